"""On a phone, Yamb's card and the tray have the screen in turn."""

import pygame
import pytest

from driver import PHONES
from game.rules.games.yamb import YambOptions
from game.ui.engine.scene import Scene
from game.ui.screens.games.yamb.options import options_editor
from game.ui.screens.shared.house_rules import OptionsForm
from game.ui.widgets import Faces
from playing import sit, tap_faces, throw_showing, wait_for_turn
from positions import record


@pytest.fixture(params=PHONES[:2], ids=str)
def phone(drive, request):
    driver = drive(large_text=True)
    driver.screen.is_handheld = True
    driver.resize(request.param)
    return driver


def is_open(driver):
    return driver.can_tap(("free", "sixes")) and not driver.can_tap("tray")


@pytest.mark.parametrize("opener", ["card", "open card"])
def test_a_box_is_written_on_the_opened_card_with_the_dice_in_view(phone, opener):
    table = sit(phone, record("yamb", "roll 6 2 6 1 6"))
    assert not is_open(phone)
    phone.tap(opener)
    assert is_open(phone) and not phone.audit()
    assert [each.values for each in phone.find("dice").walk() if isinstance(each, Faces)] == [[1, 2, 6, 6, 6]]
    phone.tap(("free", "sixes"))
    phone.tap("write")
    wait_for_turn(phone)
    assert table.match.state.totals == (18,) and phone.can_tap("tray")


@pytest.mark.parametrize(
    "leave", [lambda driver: driver.tap("dice"), lambda driver: driver.key(pygame.K_ESCAPE)], ids=["strip", "back"]
)
def test_going_back_to_the_dice_drops_the_selection(phone, leave):
    table = sit(phone, record("yamb", "roll 6 2 6 1 6"))
    phone.tap("card")
    phone.tap(("free", "sixes"))
    leave(phone)
    assert phone.scene is table and table.panel.selected is None
    tap_faces(phone, [6])
    assert table.match.state.turn.kept == (6,)


def test_the_card_opens_by_itself_only_after_the_last_throw(phone):
    sit(phone, record("yamb", "roll 6 2 6 1 6", "keep 6 6 6"))
    throw_showing(phone, 1, 2)
    phone.wait(2)
    assert not is_open(phone)
    throw_showing(phone, 3, 4)
    assert not is_open(phone)
    phone.wait(2)
    assert is_open(phone)


def test_a_call_leads_back_to_the_tray(phone):
    table = sit(phone, record("yamb", "roll 6 2 6 1 6"))
    phone.tap("card")
    phone.tap(("call", "sixes"))
    assert table.match.state.turn.called == "sixes" and phone.can_tap("tray")
    phone.tap("open card")
    assert phone.can_tap("take back")
    phone.tap(("call", "sixes"))
    assert phone.sees("Write 18")


def test_a_long_hint_is_shown_whole(phone):
    table = sit(phone, record("yamb", "roll 6 2 6 1 6"))
    table.refuse("Write 25 in Full house (Down), and save the other boxes for better dice. " * 2)
    assert not phone.audit()


@pytest.mark.parametrize("height", [256, 400, 500])
def test_the_options_fit_a_narrow_space_of_any_height(phone, height):
    class Options(Scene):
        def build(self):
            return options_editor(OptionsForm(YambOptions(), record("yamb").players, self.theme, print)).sized(
                490, height
            )

    phone.open(Options(phone.app))
    assert not phone.audit()


def test_before_a_throw_the_way_back_is_in_words(phone):
    sit(phone, record("yamb"))
    phone.tap("card")
    assert phone.sees("Back to the dice") and not phone.audit()
