"""Playing with one switch."""

import pygame
import pytest

from game.store.store import Store
from game.ui.screens.menus.settings import AccessScene
from game.ui.screens.shared.launch import open_match
from pad_driver import Pad, Switch
from playing import sit, tray_of, wait_for_turn
from positions import record
from runs import ready, run_with

SMALL = (800, 480)


def test_it_is_turned_on_by_touch_and_sped_up_and_turned_off_with_the_switch(drive):
    driver = drive(SMALL)
    for name in ("Settings", "Sight and sound", "Play with one switch", "One switch"):
        driver.tap(name)
    switch = Switch(driver)
    switch.choose("0.6", "back", "back", "back")
    assert len(driver.app.scenes) == 1 and Store(driver.store.folder).settings.scan_seconds == 0.6
    switch.choose("Settings", "Sight and sound", "Play with one switch", "One switch")
    assert not driver.app.settings.one_switch


def test_a_key_a_button_or_a_touch_anywhere_is_the_switch_and_a_held_key_counts_once(drive):
    driver = drive(SMALL)
    for name in ("Settings", "Sight and sound"):
        driver.tap(name)
    driver.app.change_settings(one_switch=True, scan_seconds=10)
    driver.step()
    driver.key(pygame.K_ESCAPE)
    pad, down, seen = Pad(driver), pygame.Event(pygame.KEYDOWN, key=pygame.K_q), []
    for press in (lambda: driver.tap((5, 5)), lambda: pad.press("back"), *[lambda: driver.step([down])] * 2):
        driver.wait(0.3)
        press()
        seen.append(driver.app.settings.large_text)
    assert seen == [True, False, True, True]


def test_a_slider_is_two_buttons(drive):
    driver = drive(SMALL, one_switch=True)
    driver.open(AccessScene(driver.app))
    Switch(driver).choose_named(((("Music", 0), 0), 1))
    assert driver.app.settings.music_volume == 0.5


def test_a_turn_of_yamb_is_played_and_no_list_is_long(drive):
    driver = drive(SMALL, one_switch=True, scan_seconds=0.6)
    table, switch = sit(driver, record("yamb")), Switch(driver)
    switch.choose("roll")
    wait_for_turn(driver)

    def longest(items):
        return max(len(items), *(longest(item.parts) for item in items if item.parts), 0)

    assert longest(driver.app.scanner._top) <= 8 < len(table.tree.stops()) / 4
    switch.choose(("die", 1), ("die", 3))
    assert sorted(tray_of(driver).kept) == [1, 3]
    switch.choose(("free", "max"))
    assert [stop.widget.key for stop in driver.app.scanner.lit_stops] == ["write"]
    switch.choose("write")
    assert str(table.match.record.moves[-1]) == "score free max"


def test_it_aims_and_throws_in_arcade(drive):
    driver = drive(SMALL, one_switch=True, scan_seconds=0.6)
    open_match(driver.app, run_with(driver))
    driver.settle()
    scene, switch = ready(driver), Switch(driver)
    switch.choose(lambda stop: stop.control.name == "Aim at the far end")
    assert scene.tray.aim == scene.aims.named()["Aim at the far end"]
    switch.choose("throw")
    assert scene.tray.rolling


@pytest.mark.parametrize(("moves", "is_offered"), [((), False), (("roll 1 2 2 4 6",), True)])
def test_classics_boxes_are_offered_only_once_there_are_dice_to_write(drive, moves, is_offered):
    driver, offered = drive(one_switch=True), set()
    sit(driver, record("classic", *moves))
    for _step in range(30):
        driver.wait(0.5, dt=0.25)
        offered |= {stop.widget.key for stop in driver.app.scanner.lit_stops}
    assert ("chance" in offered) == is_offered
