"""What a kiosk takes, by its `inputs`."""

from dataclasses import replace
from random import Random

import pygame
import pytest

from game.kiosk.config import Config, IdleTimes
from game.rules import Player
from game.ui.engine import scanning
from game.ui.screens.kiosk.initials import InitialsScene
from game.ui.screens.kiosk.resting import StillPlayingScene
from game.ui.screens.kiosk.staff import StaffScene
from game.ui.screens.shared.pin import EnterPinScene
from kiosk_driver import PIN, finished_classic, hold_corner, start_kiosk_on, wake
from pad_driver import Pad, Switch
from playing import sit, tray_of, wait_for_turn
from positions import record


@pytest.fixture
def kiosk(drive):
    def make(*inputs, **config):
        driver = drive((800, 480))
        start_kiosk_on(driver, Config(inputs=inputs, **config))
        return driver

    return make


def keys(driver, kind, *codes):
    driver.step([pygame.Event(kind, key=code, mod=0) for code in codes])


@pytest.mark.parametrize("inputs", [("touch",), ("buttons",), ("touch", "mouse"), ("touch", "buttons")])
def test_only_what_is_listed_wakes_it(kiosk, inputs):
    driver = kiosk(*inputs)
    pad, woken = Pad(driver), []
    for attempt in (
        lambda: wake(driver),
        pad.press,
        lambda: driver.key(pygame.K_RETURN),
        lambda: driver.key(pygame.K_a),
    ):
        attempt()
        woken.append(driver.kiosk.has_visitor)
        driver.kiosk.end_visit()
        driver.settle()
    assert woken == ["touch" in inputs, "buttons" in inputs, "buttons" in inputs, False]
    assert driver.screen.shows_pointer == ("mouse" in inputs)


def test_an_encoders_keys_throw_and_keep_and_count_as_somebody_playing(kiosk):
    driver = kiosk("buttons", idle=IdleTimes(menu=5, play=5))
    assert driver.sees("Press a button")
    driver.key(pygame.K_SPACE)
    Pad(driver).choose("classic")
    table, tray = driver.scene, tray_of(driver)
    keys(driver, pygame.KEYDOWN, pygame.K_SPACE)
    driver.wait(0.3)
    assert tray.is_held_by_button
    keys(driver, pygame.KEYUP, pygame.K_SPACE)
    tray.skip()
    wait_for_turn(driver)
    for code in (pygame.K_UP, pygame.K_RETURN):
        driver.wait(3, dt=0.25)
        driver.key(code)
    assert len(tray.kept) == 1 and driver.scene is table


def test_staff_reach_their_menu_with_two_buttons_held_and_the_stick(kiosk):
    driver = kiosk("buttons")
    keys(driver, pygame.KEYDOWN, pygame.K_RETURN, pygame.K_SPACE)
    driver.wait(4.2, dt=0.2)
    keys(driver, pygame.KEYUP, pygame.K_RETURN, pygame.K_SPACE)
    driver.settle()
    assert isinstance(driver.scene, EnterPinScene) and not driver.kiosk.has_visitor
    Pad(driver).choose(*PIN, "check")
    assert isinstance(driver.scene, StaffScene)


def test_no_key_or_button_leads_out(kiosk):
    driver, chance = kiosk("buttons"), Random(1)
    pad = Pad(driver)
    codes = [pygame.K_ESCAPE, pygame.K_F11, pygame.K_RETURN, pygame.K_SPACE, pygame.K_DOWN, pygame.K_RIGHT, pygame.K_F4]
    for _ in range(120):
        pad.press("back") if chance.random() < 0.2 else driver.key(chance.choice(codes), pygame.KMOD_ALT)
        assert driver.app.running and driver.app.policy.kiosk and driver.screen.fullscreen


def test_any_pad_answers_still_playing_and_the_pin_pad_whosever_turn_it_is(kiosk):
    driver = kiosk("touch", "buttons")
    wake(driver)
    table = sit(driver, replace(record("classic"), players=(Player("Mia"), Player("Leo", colour=1))))
    mias, leos = Pad(driver, 0), Pad(driver, 1)
    mias.press()
    driver.step(dt=121)
    driver.settle()
    assert isinstance(driver.scene, StillPlayingScene)
    leos.press()
    assert driver.scene is table
    driver.settle()
    hold_corner(driver)
    assert isinstance(driver.scene, EnterPinScene) and driver.app.buttons.turn is None


def test_one_press_too_many_of_back_does_not_give_the_initials_up(kiosk):
    driver = kiosk("touch", "buttons")
    wake(driver)
    driver.venue.visit.finalise(finished_classic(25))
    driver.until(lambda: isinstance(driver.scene, InitialsScene))
    driver.settle()
    driver.tap("A")
    assert driver.sees("2 more letters")
    pad = Pad(driver)
    for _press in range(3):
        pad.press("back")
    assert isinstance(driver.scene, InitialsScene) and driver.scene.typing.text == ""


@pytest.mark.parametrize("button", ["press", "back", "throw"])
@pytest.mark.parametrize("games", [("classic",), ("classic", "yamb")])
def test_a_visitor_with_one_switch_holds_it_down_and_plays(kiosk, button, games):
    driver = kiosk("buttons", games=games)
    assert driver.sees("Only one switch? Hold it down.")
    pad = Pad(driver)
    pad.down(button)
    driver.wait(3.2, dt=0.2)
    pad.up(button)
    assert driver.kiosk.has_visitor and driver.app.settings.one_switch
    Switch(driver).choose(*["classic"] * (len(games) > 1), "roll")
    assert tray_of(driver).rolling
    driver.kiosk.end_visit()
    assert not driver.app.settings.one_switch


def test_a_hold_that_is_let_go_too_soon_starts_no_game(kiosk):
    driver = kiosk("buttons")
    pad = Pad(driver)
    pad.press()
    menu = driver.scene
    pad.throw(seconds=2)
    assert driver.scene is menu and not driver.app.settings.one_switch and driver.sees("Hold it down")


def test_neither_the_staffs_hold_nor_dice_held_long_turn_one_switch_on(kiosk):
    driver = kiosk("buttons", games=("classic",))
    pad = Pad(driver)
    for button in ("press", "back"):
        pad.down(button)
    driver.wait(3.5, dt=0.25)
    for button in ("press", "back"):
        pad.up(button)
    assert not driver.app.settings.one_switch
    driver.kiosk.wake()
    driver.settle()
    pad.throw(seconds=4)
    assert tray_of(driver).rolling and not driver.app.settings.one_switch


def test_a_screen_reader_has_the_attract_loops_title_and_whose_scores_they_are(kiosk):
    names = [control.name for control in kiosk("touch", title="Town Library").controls()]
    assert {"Town Library", "High scores"} <= {*names}


@pytest.mark.parametrize("is_held_there", [True, False])
def test_a_new_player_chosen_by_switch_keeps_it_and_no_other_setting(kiosk, is_held_there):
    driver = kiosk("buttons")
    pad = Pad(driver)
    pad.press()
    driver.app.change_settings(one_switch=not is_held_there, large_text=True)
    driver.step(dt=61)
    driver.settle()
    if is_held_there:
        pad.throw(seconds=3)
    Switch(driver).choose("New player")
    assert (driver.app.settings.one_switch, driver.app.settings.large_text) == (True, False)
    assert driver.sees("One switch is on")


def test_initials_are_typed_once_a_visit(kiosk):
    driver, offered = kiosk("touch"), []
    wake(driver)
    for total, is_new in ((20, False), (21, False), (22, True)):
        if is_new:
            driver.kiosk.new_player()
        driver.venue.visit.finalise(finished_classic(total))
        driver.until(lambda: isinstance(driver.scene, InitialsScene))
        driver.settle()
        offered.append(driver.scene.typing.text)
        for key in (*"MIA"[len(offered[-1]) :], "Done", "Done"):
            driver.tap(key)
    assert offered == ["", "MIA", ""]


@pytest.mark.parametrize("size", [(800, 480), (1280, 800), (1920, 1080)])
def test_the_stick_goes_from_tile_to_tile_and_not_along_the_small_buttons(kiosk, size):
    driver, reached = kiosk("buttons"), []
    driver.resize(size)
    pad = Pad(driver)
    pad.press()
    for _push in range(3):
        pad.push((1, 0))
        reached.append(driver.scene.tree.focused.key)
    assert reached == ["classic", "yamb", "ziltch"]


def test_a_switch_that_came_to_the_table_unscanned_can_still_turn_scanning_on(kiosk):
    driver = kiosk("buttons", games=("classic",))
    pad = Pad(driver)
    pad.press()
    for _hold in range(4):
        assert not driver.app.scans
        wait_for_turn(driver)
        driver.wait(1)
        pad.throw(seconds=3)
    assert driver.app.scans


@pytest.mark.parametrize("apart", [0.05, 0.25])
def test_the_staffs_two_buttons_play_no_move_for_a_switch(kiosk, apart):
    driver = kiosk("buttons", games=("classic",))
    pad = Pad(driver)
    pad.throw(seconds=3)
    table = driver.scene
    driver.until(lambda: not driver.app.ignores_presses)
    pad.down("press")
    driver.wait(apart)
    pad.down("back")
    driver.wait(4.2, dt=0.2)
    assert isinstance(driver.scene, EnterPinScene) and not (table.match.record.moves or table.match.record.pending)


@pytest.mark.parametrize("size", [(1280, 800), (1920, 1080), (800, 1280)])
@pytest.mark.parametrize(("game", "players"), [("classic", 2), ("ziltch", 1)])
def test_up_from_the_main_button_reaches_the_dice_before_the_sheet_beside_them(drive, size, game, players):
    driver = drive(size)
    sit(driver, record(game, "roll 1 2 3 4 6" + " 6" * (game == "ziltch"), players=players))
    pad = Pad(driver)
    pad.go_to("take" if game == "ziltch" else "roll")
    pad.push((0, -1))
    assert driver.scene.tree.focused.key == "tray"


def test_the_ring_of_a_scanned_group_takes_in_nothing_that_is_not_of_it(kiosk, monkeypatch):
    driver, rings = kiosk("buttons"), []
    driver.resize((1280, 800))
    Pad(driver).throw(seconds=3)
    monkeypatch.setattr(scanning, "paint_mark", lambda painter, rect, *look, **more: rings.append(rect))
    for _step in range(24):
        driver.wait(0.5, dt=0.25)
        rings.clear()
        driver.app.sprites()
        ringed = {stop.name for stop in driver.scene.tree.stops() if stop.rect.collidelist(rings) >= 0}
        assert ringed == set(driver.app.scanner.lit.names)


def test_down_from_a_dialogs_rows_comes_to_its_main_button(drive):
    driver = drive()
    driver.tap("Classic")
    driver.tap("Add person")
    driver.tap(("seat", 0))
    pad = Pad(driver)
    pad.go_to("Done")
    pad.push((0, -1))
    pad.push((0, 1))
    assert driver.scene.tree.focused.key == "Done"


@pytest.mark.parametrize("seconds", [0.05, 1.0])
def test_a_hold_that_ends_the_next_players_banner_goes_on_to_pick_up_the_dice(drive, seconds):
    driver = drive()
    table = sit(driver, record("classic", "roll 1 2 3 4 6", players=2))
    pad = Pad(driver)
    pad.choose("chance")
    driver.until(lambda: "Blue to play" in [each.caption.text for each in driver.app.sprites() if each.caption])
    pad.go_to("roll")
    pad.down()
    driver.wait(seconds)
    pad.up()
    assert bool(table.match.record.pending) == (seconds == 1.0)


def test_a_hold_that_hurries_a_throw_never_throws_its_result_away(drive):
    driver = drive()
    table = sit(driver, record("classic"))
    pad = Pad(driver)
    pad.go_to("roll")
    pad.press()
    driver.wait(0.6)
    assert tray_of(driver).rolling
    pad.throw(seconds=2)
    assert len(table.match.record.moves) == 1 and not table.match.record.pending


def test_a_hold_through_all_scoring_risks_no_hand(drive):
    driver = drive()
    table = sit(driver, record("ziltch", "roll 1 1 1 5 5 5"))
    pad = Pad(driver)
    pad.choose("take")
    driver.until(lambda: driver.sees("All Scoring!") and driver.app.ignores_presses)
    driver.scene.tree.focus(driver.find("roll"))
    pad.throw(seconds=2)
    assert not table.match.record.pending and table.match.state.go.throws == 1
