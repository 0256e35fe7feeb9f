"""A kiosk's language lasts for a visit, and the mistakes in its files follow the language in use."""

import gettext

import pygame
import pytest

from game.kiosk.config import Config, read_config
from game.kiosk.hours import Hours
from game.language import current
from game.levels.reading import BadFile
from game.ui.screens.kiosk.menu import MenuScene
from kiosk_driver import enter_pin, hold_corner, start_kiosk_on, wake


class Tagging(gettext.NullTranslations):
    def __init__(self, code):
        super().__init__()
        self.tag = "" if code == "en" else f"{code} "

    def gettext(self, message):
        return self.tag + message

    def pgettext(self, context, message):
        return self.tag + message


@pytest.fixture(autouse=True)
def tags(monkeypatch):
    monkeypatch.setattr(current, "_catalogue", Tagging)


@pytest.fixture
def kiosk(drive):
    def make(**config):
        driver = drive((800, 480), language="it")  # the owner's own
        start_kiosk_on(driver, Config(language="de", languages=("de", "fr", "it"), **config))
        return driver

    return make


def test_the_attract_loops_globe_leads_to_the_only_game_in_a_language_that_ends_with_the_visit(kiosk):
    driver = kiosk(games=("classic",))
    driver.tap("language")
    assert driver.can_tap("it") and not driver.can_tap("en")
    driver.tap("fr")
    assert driver.scene.in_play and driver.app.language == "fr"
    driver.scene.back()
    driver.settle()
    for key in ("fr Settings", "language", "it"):
        driver.tap(key)
    assert driver.sees("it Sight and sound")
    driver.kiosk.end_visit()
    driver.settle()
    assert driver.sees("de Touch to play")


def test_a_button_wakes_it_past_the_globe_and_can_reach_the_menus(kiosk):
    driver = kiosk(inputs=("touch", "buttons"))
    driver.key(pygame.K_RETURN)
    driver.settle()
    assert isinstance(driver.scene, MenuScene)
    assert driver.find("language") in [stop.widget for stop in driver.scene.tree.stops()]


def test_a_stick_reaches_the_attract_loops_globe(kiosk):
    driver = kiosk(inputs=("buttons",))
    for key in (pygame.K_RIGHT, pygame.K_DOWN, pygame.K_RETURN):
        driver.key(key)
        driver.settle()
    assert driver.can_tap("fr")


def test_the_focus_does_not_wait_on_the_globe_for_the_next_visitor(kiosk):
    driver = kiosk(inputs=("buttons",))
    for key in (pygame.K_RIGHT, pygame.K_DOWN):
        driver.key(key)
    driver.wait(10, dt=0.1)
    driver.key(pygame.K_RETURN)
    driver.settle()
    assert isinstance(driver.scene, MenuScene)


@pytest.mark.parametrize(("hours", "words"), [(Hours(), "fr Touch to play"), (Hours(daily="closed"), "fr Closed")])
def test_staff_set_the_language_that_visitors_start_with(kiosk, hours, words):
    driver = kiosk(hours=hours)
    hold_corner(driver)
    enter_pin(driver)
    for key in ("de Settings", "language", "fr", "back", "back"):
        driver.tap(key)
    assert driver.sees(words)
    driver.kiosk.end_visit()
    driver.settle()
    assert driver.sees(words)


def test_the_staff_menu_is_in_the_venues_language_and_the_visitor_gets_their_own_back(kiosk):
    driver = kiosk()
    driver.kiosk.wake()
    driver.settle()
    driver.app.choose_language("fr")
    hold_corner(driver)
    assert driver.sees("de Staff")
    enter_pin(driver)
    assert driver.sees("de Hours and games")
    driver.tap("back")
    assert driver.app.language == driver.app.settings.language == "fr"
    driver.kiosk.end_visit()
    driver.settle()
    assert driver.sees("de Touch to play")


def test_one_language_has_no_globe_and_overrules_any_other(drive):
    driver = drive((800, 480), language="it")
    driver.app.ask_for_language("de")
    start_kiosk_on(driver, Config(languages=("fr",)))
    assert not driver.can_tap("language")
    wake(driver)
    assert driver.sees("fr Choose a game") and not driver.can_tap("language")


@pytest.mark.parametrize(
    "content",
    [b"titel = 1", b"max_volume = 2", b"x = = 1", b'a = "\xff"', b'hours.daily = "9"', b'look.logo = "kiosk.toml"'],
)
def test_a_mistake_is_worded_in_the_language_in_use(tmp_path, content):
    (file := tmp_path / "kiosk.toml").write_bytes(content)
    current.use_language("de")
    with pytest.raises(BadFile) as raised:
        read_config(file, tmp_path)
    (problem,) = raised.value.problems
    assert problem.cause.removeprefix("kiosk.toml: ").startswith("de ") and problem.remedy.startswith("de ")
