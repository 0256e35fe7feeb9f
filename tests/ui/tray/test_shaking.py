import math

import pygame
import pytest

from game.play.match import new_record
from game.rules import Player
from game.ui.engine.input import DEVICE_MOVED
from game.ui.engine.sound import Sfx
from game.ui.screens.shared import launch


def move(driver, acceleration, seconds):
    """`acceleration(t)` is along the screen's width, on top of gravity."""
    for frame in range(round(seconds * 60)):
        driver.step([pygame.Event(DEVICE_MOVED, reading=(acceleration(frame / 60), 0.0, 9.8))])


def shake(driver, seconds=1.0):
    move(driver, lambda t: 18 * math.sin(math.tau * 4 * t), seconds)


def rest(driver, seconds=0.5):
    move(driver, lambda t: 0.0, seconds)


def at_table(drive, players=(Player("Ana"),), **settings):  # noqa: B008
    driver = drive(**settings)
    launch.open_match(driver.app, new_record("classic", players, driver.now()))
    driver.settle()
    return driver, driver.scene.match


def test_the_dice_rattle_while_it_is_shaken_and_are_thrown_when_it_stops(drive):
    driver, match = at_table(drive)
    shake(driver)
    assert driver.sees("Stop shaking") and driver.app.sounds.names.count(Sfx.RATTLE) > 2 and not match.record.pending
    rest(driver)
    assert match.record.pending


def test_a_shake_throws_in_arcade_too(drive):
    driver = drive()
    launch.play(driver.app, "arcade")
    driver.settle()
    driver.until(lambda: driver.scene.deciding)
    shake(driver)
    rest(driver)
    assert driver.scene.match.record.pending


@pytest.mark.parametrize(
    "motion",
    [lambda t: 4 * math.sin(math.tau * 2 * t), lambda t: 9.8 * min(1, t), lambda t: 30 * (0.5 < t < 0.53)],
    ids=["walking", "tilting", "a knock"],
)
def test_other_movement_throws_nothing(drive, motion):
    driver, match = at_table(drive)
    move(driver, motion, 2)
    rest(driver)
    assert not (match.record.pending or match.record.moves)


def test_shaking_can_be_turned_off(drive):
    driver, match = at_table(drive, shake_to_throw=False)
    shake(driver)
    rest(driver)
    assert not (match.record.pending or match.record.moves)


def test_a_shake_that_a_menu_interrupts_puts_the_dice_back(drive):
    driver, match = at_table(drive)
    shake(driver)
    driver.tap("menu")
    rest(driver, 1.2)
    driver.tap("Keep playing")
    assert not (driver.sees("Stop shaking") or match.record.pending)


@pytest.mark.parametrize("vibration", [True, False])
def test_one_tick_of_vibration_marks_the_landing_unless_it_is_turned_off(drive, vibration):
    driver, match = at_table(drive, vibration=vibration)
    ticks = []
    driver.device.vibrate = ticks.append
    driver.tap("roll")
    driver.until(lambda: match.record.moves)
    assert len(ticks) == vibration
