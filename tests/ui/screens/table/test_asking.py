import pygame
import pytest

from game.ui.engine.i18n import _
from game.ui.screens.table.asking import _BY_BUTTONS
from pad_driver import Pad
from playing import sit, tray_of
from positions import record


@pytest.mark.parametrize(
    ("game", "roll", "words"),
    [
        ("classic", "roll 1 2 2 4 6", "Choose dice to keep, or a box."),
        ("yamb", "roll 1 2 2 4 6", "Keep dice, choose a box, or make a call."),
        ("ziltch", "roll 1 2 2 4 6 6", "Choose the scoring dice to set aside."),
    ],
)
def test_a_player_with_a_pad_is_not_told_to_tap(drive, game, roll, words):
    driver = drive()
    sit(driver, record(game, roll))
    assert "tap" in driver.find("prompt").text.lower()
    Pad(driver).push((0, -1))
    assert driver.sees(words)


def test_every_prompt_that_has_other_words_for_buttons_is_still_in_use(drive):
    drive().app.ask_for_language("de")
    assert [words for words in _BY_BUTTONS if _(words) == words] == []


def test_a_tablets_back_puts_no_key_numbers_on_the_dice(drive):
    driver = drive()
    sit(driver, record("classic", "roll 1 2 2 4 6"))
    for key, is_numbered in ((pygame.K_ESCAPE, False), (pygame.K_TAB, True)):
        driver.key(key)
        if key == pygame.K_ESCAPE:
            driver.settle()
            driver.tap("Keep playing")
        driver.wait(0.2)
        assert bool(tray_of(driver).badges) == is_numbered
