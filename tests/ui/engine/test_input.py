from functools import partial

import pygame
import pytest

from game.play.policy import Policy
from game.ui.engine.scene import Scene
from game.ui.widgets import Button, Grid

RED = (255, 0, 0)


class Buttons(Scene):
    def __init__(self, app):
        super().__init__(app)
        self.tapped = []

    def build(self):
        return Grid([Button(name, partial(self._tap, name), colour=RED if name == "a" else None) for name in "abcd"], 2)

    def _tap(self, name):
        self.tapped.append(name)
        self.refresh()


@pytest.fixture
def driver(drive):
    return drive(home=Buttons)


def click(driver, name, touch=False):
    at = driver.point(name)
    return [
        pygame.Event(kind, pos=at, button=1, touch=touch) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    ]


@pytest.mark.parametrize("marked", [True, False])
@pytest.mark.parametrize("order", ["fFmM", "fmFM", "mfMF", "mMfF"])
def test_one_tap_that_arrives_as_finger_and_mouse_acts_once(driver, order, marked):
    down, up = click(driver, "a", marked)
    events = {"m": down, "M": up, "f": driver.finger(pygame.FINGERDOWN, "a"), "F": driver.finger(pygame.FINGERUP, "a")}
    for letter in order:
        driver.step([events[letter]])
    assert driver.scene.tapped == ["a"]


def test_quick_taps_and_quick_clicks_all_count(driver):
    for name in "aab":
        driver.tap(name)
    driver.wait(1)
    driver.step(click(driver, "c") * 2)
    assert driver.scene.tapped == list("aabcc")


def test_fingers_work_at_once_and_a_resting_palm_neither_blocks_nor_taps(driver):
    driver.press("a", finger=100)
    driver.press("b", finger=101)
    driver.tap("a")
    driver.lift("b", finger=101)
    driver.wait(4)
    driver.lift("a", finger=100)
    assert driver.scene.tapped == ["a", "b"]


def test_sliding_off_or_losing_focus_cancels(driver):
    driver.drag("a", "d")
    driver.press("b")
    driver.step([pygame.Event(pygame.WINDOWFOCUSLOST)])
    driver.lift("b")
    assert driver.scene.tapped == []


def test_presses_are_ignored_just_after_a_scene_change(driver):
    driver.app.push(Buttons(driver.app))
    driver.tap("a")
    driver.settle()
    driver.tap("b")
    assert driver.scene.tapped == ["b"]


def test_the_keyboard_shows_its_focus_before_it_presses_anything(driver):
    for code in (pygame.K_RETURN, pygame.K_RIGHT, pygame.K_DOWN, pygame.K_RETURN, pygame.K_TAB, pygame.K_SPACE):
        driver.key(code)
    assert driver.scene.tapped == ["d", "a"] and driver.app.shows_focus


@pytest.mark.parametrize("density", [1, 2])
@pytest.mark.parametrize(("rotation", "corner"), [(0, (1, 1)), (90, (3, 1)), (180, (3, 3)), (270, (1, 3))])
def test_a_touch_lands_on_what_is_drawn_there_on_any_screen(drive, rotation, corner, density):
    driver = drive((800, 480), home=Buttons, policy=Policy(rotation=rotation), density=density)
    x, y = corner[0] / 4 + 0.1, corner[1] / 4 + 0.1
    driver.app.draw()
    assert driver.screen.surface.get_at((int(x * 800 * density), int(y * 480 * density)))[:3] == RED
    driver.step(
        [pygame.Event(kind, touch_id=1, finger_id=1, x=x, y=y) for kind in (pygame.FINGERDOWN, pygame.FINGERUP)]
    )
    driver.wait(1)
    driver.step(
        [
            pygame.Event(kind, pos=(x * 800, y * 480), button=1)
            for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        ]
    )
    assert driver.scene.tapped == ["a", "a"]


def test_a_slow_click_is_no_palm(driver):
    down, up = click(driver, "a")
    driver.step([down])
    driver.wait(4)
    driver.step([up])
    assert driver.scene.tapped == ["a"]


def test_a_tap_on_a_notice_only_dismisses_it(driver):
    driver.app.notify("A notice long enough to cover some of the buttons")
    driver.wait(0.5)
    driver.app.draw()
    place = driver.app.toasts.rect.clip(driver.find("a").rect)
    for _ in range(2):
        driver.tap(place)
    assert driver.scene.tapped == ["a"] and not driver.app.toasts.waiting
