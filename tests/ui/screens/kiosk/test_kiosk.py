import datetime
import shutil

import pygame
import pytest

from game.kiosk.config import Config, IdleTimes
from game.kiosk.hours import Hours
from game.kiosk.venue import Venue
from game.play.chase import board_of_way
from game.play.match import new_record
from game.rules import Player
from game.store.kiosk import Period
from game.store.kiosk_use import Use
from game.store.outcome import Leaderboard
from game.store.settings import Settings
from game.ui.screens.kiosk.attract import AttractScene
from game.ui.screens.kiosk.closing import ClosedScene
from game.ui.screens.kiosk.initials import InitialsScene
from game.ui.screens.kiosk.menu import MenuScene
from game.ui.screens.kiosk.resting import PlainAttractScene, StillPlayingScene
from game.ui.screens.kiosk.scores import ScoresScene
from game.ui.screens.kiosk.staff import StaffScene
from game.ui.screens.menus.home import HomeScene
from game.ui.screens.shared import launch
from game.ui.screens.shared.pin import EnterPinScene
from game.ui.screens.table.table import TableScene
from kiosk_driver import PIN, enter_pin, finished_classic, hold_corner, play_arcade, start_kiosk_on, wake

SMALL = (800, 480)


@pytest.fixture
def kiosk(drive):
    """Makes a driver whose app is a kiosk."""

    def make(folder=None, pin=PIN, **config):
        driver = drive(SMALL, folder)
        start_kiosk_on(driver, Config(**config), pin)
        return driver

    return make


@pytest.fixture
def visitor(kiosk):
    driver = kiosk()
    wake(driver)
    return driver


def shows(driver, kind):
    return type(driver.scene) is kind


def leave_alone(driver, seconds):
    driver.step(dt=seconds)


def walk_away(driver):
    leave_alone(driver, 121)
    leave_alone(driver, 31)
    assert shows(driver, AttractScene)
    driver.settle()


def throw_once(driver):
    driver.tap("classic")
    driver.until(lambda: driver.scene.takes_input)
    driver.tap("roll")
    driver.until(lambda: driver.scene.match.record.moves, dt=0.25)


def table(driver, board=Leaderboard("classic")):  # noqa: B008
    scores = driver.venue.ledger.leaders(board, Period.TODAY, driver.venue.today)
    return [(score.initials, score.points) for score in scores]


def sign_in_as_staff(driver):
    hold_corner(driver)
    enter_pin(driver)
    assert shows(driver, StaffScene)


def after_power_cut(kiosk, driver, tmp_path):
    """Another kiosk on the disk as it is now, with nothing closed."""
    return kiosk(shutil.copytree(driver.store.folder, tmp_path / "after"))


def test_the_attract_loop_throws_real_dice_in_silence_and_shows_the_scores(kiosk):
    driver = kiosk()
    (score,) = driver.venue.ledger.enter(finished_classic(27), driver.venue.today)
    driver.venue.ledger.sign(score.id, "ZOE")
    show = driver.scene.show
    first_tray = show.tray
    driver.until(lambda: driver.sees("ZOE"), dt=0.25)
    driver.until(lambda: show.tray is not first_tray and show.tray.last_throw, limit=60, dt=0.25)
    assert first_tray.last_throw.at_rest
    assert not driver.app.sounds.played
    assert shows(driver, AttractScene)


def test_one_touch_wakes_it_and_does_nothing_else(kiosk):
    driver = kiosk()
    where_arcade_will_be = (150, 240)
    driver.press(where_arcade_will_be)
    driver.wait(1)
    driver.lift(where_arcade_will_be)
    assert shows(driver, MenuScene)
    assert driver.targets()[0].key == "arcade"


def test_a_short_touch_in_the_staff_corner_wakes_it_too(kiosk):
    driver = kiosk()
    driver.tap((20, 20))
    assert shows(driver, MenuScene)


@pytest.mark.parametrize("game", ["arcade", "classic", "yamb", "ziltch"])
def test_a_visitor_is_throwing_within_two_more_touches(visitor, game):
    visitor.tap(game)
    visitor.tap("throw" if game == "arcade" else "roll")
    assert visitor.scene.match.record.pending
    assert visitor.app.sounds.played


def test_only_the_games_on_offer_are_shown(kiosk):
    driver = kiosk(games=("yamb", "practice"))
    wake(driver)
    assert [game for game in Config().games if driver.can_tap(game)] == ["yamb", "practice"]


def test_a_minute_in_a_menu_brings_a_question_and_half_a_minute_more_the_attract_loop(visitor):
    leave_alone(visitor, 59)
    assert shows(visitor, MenuScene)
    leave_alone(visitor, 1)
    assert visitor.sees("Still playing?")
    leave_alone(visitor, 29)
    assert shows(visitor, StillPlayingScene)
    leave_alone(visitor, 1.1)
    assert shows(visitor, AttractScene)


def test_play_may_stand_for_two_minutes_and_any_touch_then_keeps_it(visitor):
    throw_once(visitor)
    leave_alone(visitor, 110)
    assert shows(visitor, TableScene)
    leave_alone(visitor, 10)
    visitor.settle()
    record = visitor.app.scenes[-2].match.record
    visitor.tap((780, 460))
    leave_alone(visitor, 110)
    assert visitor.scene.match.record == record


def test_a_computers_turn_is_not_idleness(kiosk):
    driver = kiosk(idle=IdleTimes(play=5))
    wake(driver)
    launch.open_match(driver.app, new_record("classic", [Player("Easy", "easy"), Player("Red")], driver.now()))
    leave_alone(driver, 100)
    assert shows(driver, TableScene)
    driver.until(lambda: shows(driver, StillPlayingScene), limit=60, dt=0.25)
    assert driver.app.scenes[-2].match.player.name == "Red"


def test_a_match_of_computers_alone_does_not_hold_the_kiosk(kiosk):
    driver = kiosk(idle=IdleTimes(play=5))
    wake(driver)
    launch.open_match(
        driver.app, new_record("yamb", [Player("Easy", "easy"), Player("Normal", "normal")], driver.now())
    )
    driver.until(lambda: shows(driver, StillPlayingScene), limit=7, dt=0.25)


def test_start_kiosk_again_keeps_what_staff_set_and_takes_the_felt(drive):
    store = drive(SMALL).store
    for felt, staffs in (("blue", {"high_contrast": True}), ("red", {})):
        venue = Venue(store, Config(), Settings(felt_style=felt, numerals=felt == "blue"))
        venue.house.change_settings(**staffs)
        venue.close()
    assert venue.house.settings == Settings(felt_style="red", numerals=True, high_contrast=True)


def test_staff_see_and_undo_what_visitors_start_with_whatever_this_one_chose(visitor):
    visitor.venue.house.change_settings(one_switch=True)
    visitor.app.change_settings(one_switch=True, large_text=True)
    sign_in_as_staff(visitor)
    for key in ("Settings", "Sight and sound"):
        visitor.tap(key)
    assert not visitor.find("Large text").on
    visitor.tap("Play with one switch")
    assert visitor.find("One switch").on
    visitor.tap("One switch")
    assert not visitor.venue.house.settings.one_switch
    visitor.app.go_home()
    assert visitor.app.settings.one_switch and visitor.app.settings.large_text


def test_a_trembling_smudge_does_not_keep_it_awake(visitor):
    visitor.press((400, 20))
    for second in range(61):
        visitor.step([visitor.finger(pygame.FINGERMOTION, (400 + second % 2, 20))], dt=1)
    assert shows(visitor, StillPlayingScene)


def test_nothing_of_a_visitor_is_left_for_the_next(visitor):
    visitor.tap("Sight and sound")
    visitor.tap("Large text")
    visitor.tap("back")
    visitor.store.finalise(finished_classic(9, "Zebedee"))
    launch.open_match(visitor.app, match := new_record("classic", [Player("Zebedee")], visitor.now()))
    visitor.store.saves.write(match)
    visitor.catch_up()
    assert visitor.app.theme.large_text
    walk_away(visitor)
    wake(visitor)
    assert not visitor.app.theme.large_text
    assert not visitor.store.saves.unfinished()
    assert not [file for file in visitor.store.folder.rglob("*.*") if b"Zebedee" in file.read_bytes()]


def test_the_kiosk_keeps_its_matches_apart_from_the_owners(drive):
    driver = drive(SMALL)
    own_store, own = driver.store, new_record("yamb", [Player("Ana")], driver.now())
    own_store.saves.write(own)
    start_kiosk_on(driver)
    assert shows(driver, AttractScene)
    wake(driver)
    throw_once(driver)
    walk_away(driver)
    assert [record.id for record in own_store.saves.unfinished()] == [own.id]


def test_the_classroom_lock_keeps_profiles_between_visits(kiosk):
    driver = kiosk(classroom_lock=True)
    wake(driver)
    driver.store.profiles.create("Mia")
    walk_away(driver)
    wake(driver)
    driver.tap("practice")
    assert driver.sees("Mia")


def test_no_key_drop_or_close_request_does_anything(visitor, tmp_path):
    visitor.step([pygame.Event(pygame.QUIT), pygame.Event(pygame.WINDOWCLOSE)])
    visitor.step([pygame.Event(pygame.DROPFILE, file=str(tmp_path))])
    for code in (value for name, value in vars(pygame).items() if name.startswith("K_")):
        for held in (0, pygame.KMOD_CTRL, pygame.KMOD_ALT):
            visitor.step([pygame.Event(pygame.KEYDOWN, key=code, mod=held)])
    assert visitor.app.running
    assert [type(scene) for scene in visitor.app.scenes] == [MenuScene]


def test_an_arcade_run_ends_with_initials_on_the_table(visitor):
    visitor.tap("arcade")
    run = play_arcade(visitor)
    visitor.until(lambda: shows(visitor, InitialsScene), dt=0.25)
    visitor.settle()
    for key in (*"ZOE", "Done"):
        visitor.tap(key)
    assert shows(visitor, ScoresScene)
    assert visitor.texts().count("ZOE") == 3
    assert table(visitor, board_of_way("short")) == [("ZOE", run.score)]
    visitor.kiosk.end_visit()
    visitor.settle()
    wake(visitor)
    visitor.tap("arcade")
    assert visitor.sees("Beat no. 1")
    assert visitor.sees(f"{run.score:,}")


def test_arcades_together_button_starts_a_party(visitor):
    visitor.tap(("arcade", "together"))
    visitor.tap("3 players")
    assert (visitor.scene.state.options.way, len(visitor.scene.seats)) == ("party", 3)


@pytest.mark.parametrize("letters", ["ASS", "BAD"])
def test_blocked_initials_cannot_be_entered(kiosk, letters):
    driver = kiosk(blocked_initials=("bad",))
    wake(driver)
    driver.store.finalise(finished_classic(20))
    driver.wait(1, dt=0.25)
    for letter in letters:
        driver.tap(letter)
    assert driver.sees("other letters")
    assert not driver.can_tap("Done")


def test_a_score_left_on_the_results_screen_still_counts(visitor):
    match = finished_classic(22)
    visitor.store.saves.write(match)
    launch.open_match(visitor.app, match)
    walk_away(visitor)
    assert table(visitor) == [("", 22)]
    assert visitor.venue.usage.by_game(visitor.venue.today, 1)["classic"].finished == 1


def test_a_power_cut_resumes_the_match_with_the_visitors_settings(kiosk, visitor, tmp_path):
    visitor.app.change_settings(high_contrast=True)
    throw_once(visitor)
    again = after_power_cut(kiosk, visitor, tmp_path)
    again.tap("Continue")
    assert again.scene.match.record.moves == visitor.scene.match.record.moves
    assert again.app.theme.high_contrast
    walk_away(again)


def test_a_power_cut_before_the_initials_loses_no_score(kiosk, visitor, tmp_path):
    visitor.store.finalise(finished_classic(25))
    assert table(after_power_cut(kiosk, visitor, tmp_path)) == [("", 25)]


def test_holding_the_corner_and_the_pin_open_the_staff_menu_and_its_exit(kiosk):
    driver = kiosk()
    hold_corner(driver)
    enter_pin(driver, "1111")
    assert shows(driver, EnterPinScene)
    enter_pin(driver)
    driver.tap("Exit")
    driver.tap("Exit")
    assert not driver.app.running


def test_without_a_pin_the_staff_menu_stays_shut(kiosk):
    driver = kiosk(pin=None)
    hold_corner(driver, 10)
    assert [type(scene) for scene in driver.app.scenes] == [MenuScene]


def test_a_hand_resting_in_the_corner_during_play_opens_nothing(visitor):
    visitor.press((20, 20), finger=99)
    visitor.tap("classic")
    visitor.wait(6, dt=0.25)
    assert shows(visitor, TableScene)


def test_an_abandoned_staff_menu_closes_without_asking(visitor):
    sign_in_as_staff(visitor)
    leave_alone(visitor, 61)
    assert shows(visitor, AttractScene)


def test_an_abandoned_staff_menu_asks_the_player_of_a_match_under_it(visitor):
    visitor.tap("classic")
    sign_in_as_staff(visitor)
    visitor.tap("Settings")
    leave_alone(visitor, 61)
    assert shows(visitor, StillPlayingScene) and not visitor.venue.visit.is_staff
    visitor.settle()
    visitor.tap("Keep playing")
    assert shows(visitor, TableScene)


def test_staff_settings_hold_for_every_visitor_and_a_visitors_do_not(visitor):
    sign_in_as_staff(visitor)
    for key in ("Settings", "Sight and sound", "Numerals on the dice", "back", "back", "back"):
        visitor.tap(key)
    for key in ("Sight and sound", "High contrast"):
        visitor.tap(key)
    walk_away(visitor)
    assert (visitor.app.settings.numerals, visitor.app.settings.high_contrast) == (True, False)


def test_staff_see_use_per_day_and_can_clear_the_scores(visitor):
    leave_alone(visitor, 50)
    visitor.tap("High scores")
    visitor.store.finalise(finished_classic(20))
    walk_away(visitor)
    wake(visitor)
    assert visitor.venue.usage.by_day(visitor.venue.today, 1) == {visitor.venue.today: Use(2, 0, 1, 50)}
    sign_in_as_staff(visitor)
    assert visitor.sees("14 March 2026")
    for key in ("Scores", "Clear…", "All of them", "Clear them all"):
        visitor.tap(key)
    assert table(visitor) == []


def test_outside_opening_hours_it_is_dark_and_silent_but_staff_get_in(kiosk):
    driver = kiosk(hours=Hours(daily="09:00-17:00"))
    wake(driver)
    driver.tap("arcade")
    driver.epoch += datetime.timedelta(hours=2)
    driver.wait(1, dt=0.2)
    driver.tap((400, 240))
    driver.app.draw()
    assert driver.texts() == ["Closed", "Opens again tomorrow at 09:00"]
    assert pygame.surfarray.array3d(driver.screen.surface).mean() < 8
    assert driver.app.sounds.muted and driver.app.sounds.track is None
    sign_in_as_staff(driver)
    assert not driver.app.sounds.muted
    driver.tap("back")
    assert shows(driver, ClosedScene) and driver.app.sounds.muted
    driver.epoch += datetime.timedelta(hours=16)
    driver.step()
    assert shows(driver, AttractScene)


def fail(*arguments):
    raise RuntimeError("a fault in a scene")


@pytest.mark.parametrize("method", ["update", "paint_ground"])
def test_an_error_in_a_scene_is_logged_and_returns_to_the_attract_loop(visitor, monkeypatch, caplog, method):
    throw_once(visitor)
    monkeypatch.setattr(TableScene, method, fail)
    monkeypatch.setattr(TableScene, "leave", fail)
    visitor.step()
    visitor.app.draw()
    assert shows(visitor, AttractScene)
    assert "a fault in a scene" in caplog.records[0].exc_text


@pytest.mark.parametrize("method", ["__init__", "update"])
def test_a_failing_attract_loop_gives_way_to_a_plain_one_that_still_wakes(visitor, monkeypatch, method):
    monkeypatch.setattr(AttractScene, method, fail)
    leave_alone(visitor, 61)
    leave_alone(visitor, 31)
    visitor.wait(1, dt=0.2)
    assert shows(visitor, PlainAttractScene)
    wake(visitor)
    assert shows(visitor, MenuScene)


def test_start_kiosk_asks_for_a_pin_and_exit_gives_the_ordinary_game_back(drive):
    driver = drive(SMALL, felt_style="blue")
    own_store = driver.store
    for key in ("Settings", "Start kiosk", "Choose a PIN"):
        driver.tap(key)
    enter_pin(driver)
    enter_pin(driver)
    assert shows(driver, AttractScene)
    assert driver.app.policy.kiosk and driver.app.settings.felt_style == "blue"
    sign_in_as_staff(driver)
    driver.tap("Exit")
    driver.tap("Exit")
    assert shows(driver, HomeScene)
    assert driver.store is own_store
    assert not (driver.app.policy.kiosk or driver.app.sounds.muted or driver.app.watchers)
