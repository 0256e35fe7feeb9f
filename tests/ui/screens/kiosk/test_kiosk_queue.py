"""One visitor after another: who is playing, and what becomes of their scores."""

import datetime
import json
from dataclasses import replace

import pytest

import positions
from game.hosts import folders
from game.kiosk.config import Config
from game.kiosk.hours import Hours
from game.rules import read_record
from game.rules.moves import parse_move
from game.rules.record import replay
from game.rules.run.state import RunState
from game.store.kiosk import Period
from game.store.kiosk_use import Use
from game.ui.engine.claims import Turn
from game.ui.screens.arcade.playing import PlayScene
from game.ui.screens.kiosk.attract import AttractScene
from game.ui.screens.kiosk.closing import ClosedScene
from game.ui.screens.kiosk.initials import InitialsScene
from game.ui.screens.kiosk.menu import MenuScene
from game.ui.screens.kiosk.scores import ScoresScene
from game.ui.screens.kiosk.switch_notice import SwitchNotice
from game.ui.screens.kiosk.who import WhoPlaysScene
from game.ui.screens.table.table import TableScene
from kiosk_driver import PIN, finished_classic, hold_corner, start_kiosk_on, wake
from pad_driver import Pad
from runs import MISS, run_with

both_ways = pytest.mark.parametrize("way", ["touch", "buttons"])
TILL_FIVE = Hours(daily="09:00-17:00")


@pytest.fixture
def visitor(drive):
    """Makes a driver at a woken kiosk, whose `choose` goes by touch or by the stick."""

    def make(way="touch", **config):
        driver = drive((800, 480))
        start_kiosk_on(driver, Config(inputs=(way,), **config))
        if way == "touch":
            driver.choose = lambda *keys: [driver.tap(key) for key in keys]
            wake(driver)
        else:
            driver.pad = Pad(driver)
            driver.choose = driver.pad.choose
            driver.pad.press()
        return driver

    return make


def shows(driver, kind):
    return isinstance(driver.scene, kind)


def under_way(driver, game):
    """Puts the visitor in a game with points banked, and returns its record."""
    if game == "arcade":
        record = run_with(driver, items=["umbrella"], way="short")
    else:
        record = replace(match := finished_classic(27), moves=match.moves[-2:])
    driver.store.saves.write(record)
    driver.choose(game)
    assert driver.scene.match.record.id == record.id
    return record


def points_of(record):
    (points,) = replay(record).totals
    assert points
    return points


def scores(driver):
    ledger, today = driver.venue.ledger, driver.venue.today
    tables = (ledger.leaders(board, Period.ALL_TIME, today) for board in ledger.boards())
    return [(score.initials, score.points) for table in tables for score in table]


def visits(driver):
    return driver.venue.usage.by_day(driver.venue.today, 1)[driver.venue.today].visits


def set_clock(driver, hour, minute=0):
    driver.epoch += driver.now().replace(hour=hour, minute=minute, second=0) - driver.now()
    driver.step()


def leave_for_later(driver):
    driver.scene.back()
    driver.settle()
    driver.choose("Leave for later")
    driver.settle()


def lose_the_run(driver):
    """Brings the run on screen to its results, where Play again is."""
    match = driver.scene.match
    while not match.state.over:
        match.play(parse_move(MISS, RunState.move_kinds))
    driver.scene.go_on()
    driver.until(lambda: driver.can_tap("Play again") and not driver.app.ignores_presses, dt=0.25)


def sign_in_as_staff(driver):
    if driver.app.policy.can_touch:
        hold_corner(driver)
    else:
        driver.pad.buttons |= {"press", "back"}
        driver.pad.send()
        driver.wait(4.2, dt=0.2)
        driver.pad.buttons.clear()
        driver.pad.send()
        driver.settle()
    driver.choose(*PIN, "check")


def staff_at(visitor, way="touch", totals=()):
    """`totals` pairs a Classic score with how many days ago it was made."""
    driver = visitor(way)
    for total, back in totals:
        driver.venue.ledger.enter(finished_classic(total), driver.venue.today - datetime.timedelta(days=back))
    driver.kiosk.end_visit()
    driver.settle()
    sign_in_as_staff(driver)
    return driver


@pytest.mark.parametrize(("way", "players"), [("touch", 8), ("buttons", 2)])
def test_runs_by_play_again_and_new_player_are_as_many_visits_with_no_settings_handed_on(visitor, way, players):
    driver = visitor(way)
    driver.choose("arcade")
    for _ in range(players - 1):
        driver.app.change_settings(high_contrast=True)
        lose_the_run(driver)
        driver.choose("Play again", "New player")
        assert shows(driver, PlayScene) and not driver.scene.match.record.moves
        assert not driver.app.settings.high_contrast
    assert visits(driver) == players
    use = driver.venue.usage.by_game(driver.venue.today, 1)["arcade"]
    assert (use.started, use.finished) == (players, players - 1)


@both_ways
def test_the_same_player_goes_again_in_the_same_visit_after_signing(visitor, way):
    driver = visitor(way)
    driver.app.change_settings(high_contrast=True)
    driver.store.saves.write(first := finished_classic(22))
    driver.choose("classic")
    driver.until(lambda: driver.can_tap("Play again") and not driver.app.ignores_presses, dt=0.25)
    driver.choose("Play again")
    driver.until(lambda: shows(driver, InitialsScene) and not driver.app.ignores_presses, dt=0.25)
    driver.choose("Skip", "Continue")
    assert shows(driver, TableScene) and driver.scene.match.record.id != first.id
    assert (visits(driver), driver.app.settings.high_contrast, scores(driver)) == (1, True, [("", 22)])


@both_ways
def test_nobody_is_put_into_a_run_that_was_left_for_later_unasked(visitor, way):
    driver = visitor(way)
    left = under_way(driver, "arcade")
    leave_for_later(driver)
    driver.choose("Continue")
    assert driver.scene.match.record.id == left.id and visits(driver) == 1
    leave_for_later(driver)
    driver.choose("Menu", "arcade")
    assert shows(driver, WhoPlaysScene)
    driver.choose("New player")
    assert shows(driver, PlayScene) and not driver.scene.match.record.moves
    assert (visits(driver), scores(driver)) == (2, [("", points_of(left))])


@both_ways
@pytest.mark.parametrize(("game", "scene"), [("arcade", PlayScene), ("yamb", TableScene)])
def test_the_only_game_starts_at_once_and_the_menu_is_behind_it(visitor, way, game, scene):
    driver = visitor(way, games=(game,))
    assert shows(driver, scene) and not driver.scene.match.record.pending
    leave_for_later(driver)
    assert shows(driver, MenuScene) and visits(driver) == 1


@pytest.mark.parametrize("game", ["arcade", "classic"])
def test_walking_away_keeps_the_score(visitor, game):
    driver = visitor()
    record = under_way(driver, game)
    driver.until(lambda: shows(driver, AttractScene), limit=200, dt=10)
    assert scores(driver) == [("", points_of(record))]


def test_finish_asks_for_the_initials_of_a_run_that_was_left(visitor):
    driver = visitor()
    record = under_way(driver, "arcade")
    leave_for_later(driver)
    driver.choose("Menu", "Finish", "Finish")
    driver.choose(*"ZOE", "Done", "back")
    assert shows(driver, AttractScene) and scores(driver) == [("ZOE", points_of(record))]


@pytest.mark.parametrize(("way", "game"), [("touch", "classic"), ("buttons", "arcade")])
def test_closing_time_is_announced_and_the_score_is_kept_and_signed(visitor, way, game):
    driver = visitor(way, hours=TILL_FIVE)
    record, said = under_way(driver, game), []
    for minute in range(45, 60):
        driver.app.toasts.waiting.clear()
        set_clock(driver, 16, minute)
        said += driver.app.toasts.waiting
    assert said == [f"Closing in {left}." for left in ("10 minutes", "5 minutes", "2 minutes", "1 minute")]
    set_clock(driver, 17)
    driver.until(lambda: shows(driver, InitialsScene) and not driver.app.toasts.waiting, dt=0.25)
    driver.choose(*"ABC", "Done", "back")
    assert driver.sees("Opens again tomorrow at 09:00")
    assert scores(driver) == [("ABC", points_of(record))]


def test_after_closing_time_nobody_is_asked_to_play_on_and_typed_initials_stand(visitor):
    driver = visitor(hours=TILL_FIVE)
    record = under_way(driver, "arcade")
    set_clock(driver, 17)
    driver.until(lambda: shows(driver, InitialsScene) and not driver.app.toasts.waiting, dt=0.25)
    driver.choose(*"ABC")
    driver.step(dt=61)
    assert shows(driver, ClosedScene) and scores(driver) == [("ABC", points_of(record))]


@both_ways
def test_the_results_ask_the_winner_for_initials_before_anybody_else_steps_up(visitor, way):
    driver = visitor(way)
    driver.store.saves.write(finished_classic(22))
    driver.choose("classic")
    driver.until(lambda: driver.can_tap("Enter your initials") and not driver.app.ignores_presses, dt=0.25)
    driver.choose("Enter your initials")
    driver.until(lambda: shows(driver, InitialsScene) and not driver.app.ignores_presses, dt=0.25)
    driver.choose(*"ABX")
    driver.scene.back()
    driver.choose("C", "Done", "Done")
    assert (
        scores(driver) == [("ABC", 22)] and driver.can_tap("Play again") and not driver.can_tap("Enter your initials")
    )


def test_the_results_offer_no_initials_to_a_score_that_makes_no_table(visitor):
    driver = visitor()
    for _ in range(5):
        driver.venue.enter(finished_classic(22))
    driver.store.saves.write(finished_classic(22))
    driver.choose("classic")
    driver.until(lambda: driver.can_tap("Play again"), dt=0.25)
    driver.settle()
    assert not driver.can_tap("Enter your initials")


@pytest.mark.parametrize(
    ("hours", "clock", "day"),
    [
        ("17:00-01:00", (0, 5), 13),
        ("17:00-01:00", (1, 4), 13),
        ("17:00-01:00", (9, 0), 14),
        ("17:00-24:00", (0, 1), 13),
        ("00:00-24:00", (0, 1), 14),
        ("09:00-17:00", (0, 5), 14),
    ],
)
def test_todays_table_lasts_through_a_night_that_runs_past_midnight(visitor, hours, clock, day):
    driver = visitor(hours=Hours(daily=hours))
    set_clock(driver, *clock)
    assert driver.venue.today == datetime.date(2026, 3, day)


@pytest.mark.parametrize(
    ("days", "games", "is_offered"), [(0, "classic", True), (4, "classic", False), (0, "yamb", False)]
)
def test_a_match_cut_off_on_an_earlier_day_or_in_a_withdrawn_game_is_scored_but_not_offered(
    visitor, days, games, is_offered
):
    driver = visitor()
    match, began = finished_classic(27), driver.now()
    driver.store.saves.write(replace(match, moves=match.moves[-2:], started=began.isoformat()))
    driver.venue.close()
    driver.app.watchers.clear()
    driver.app.regime = replace(driver.app.regime, store=driver.data)
    driver.epoch += datetime.timedelta(days=days)
    start_kiosk_on(driver, Config(games=(games,)), pin=None)
    assert shows(driver, WhoPlaysScene if is_offered else AttractScene)
    driver.kiosk.end_visit()
    (board,) = driver.venue.ledger.boards()
    assert [score.points for score in driver.venue.ledger.leaders(board, Period.TODAY, began.date())] == [27]


def test_one_switch_that_was_left_on_traps_neither_the_next_visitor_nor_staff(visitor):
    driver = visitor()
    driver.app.change_settings(one_switch=True)
    notice = next(each for each in driver.app.watchers if isinstance(each, SwitchNotice))
    driver.tap(notice.rect)
    assert driver.app.settings.one_switch
    assert any("One switch is on" in each.caption.text for each in driver.app.sprites() if each.caption)
    driver.tap(notice.rect)
    assert not driver.app.settings.one_switch
    driver.app.change_settings(one_switch=True)
    sign_in_as_staff(driver)
    assert driver.can_tap("Change PIN")


def test_the_staffs_hold_plays_no_move_for_a_switch_and_gives_the_switch_back(visitor):
    driver = visitor()
    driver.tap("classic")
    table = driver.scene
    driver.app.change_settings(one_switch=True)
    driver.wait(0.5)
    hold_corner(driver)
    driver.tap("back")
    driver.wait(3)
    assert driver.scene is table and driver.app.settings.one_switch
    assert not (table.match.record.moves or table.match.record.pending)


@pytest.mark.parametrize(("pushes", "stays_on"), [((-1, 1, -1, 1), False), ((1, 1, 1, 1), True), ((-1, 1), True)])
def test_a_waggle_of_the_stick_turns_one_switch_off(drive, pushes, stays_on):
    driver = drive()
    start_kiosk_on(driver, Config(inputs=("buttons",))).wake()
    driver.settle()
    driver.app.change_settings(one_switch=True)
    pad = Pad(driver)
    for across in pushes:
        pad.push((across, 0))
        driver.wait(0.1)
    assert driver.app.settings.one_switch == stays_on and shows(driver, MenuScene)
    assert driver.app.by_buttons
    assert any("push ← → ← →" in each.caption.text for each in driver.app.sprites() if each.caption) == stays_on


def test_together_starts_with_two_and_a_party_can_be_called_off(visitor):
    driver = visitor()
    driver.choose(("arcade", "together"), "Cancel", ("classic", "together"))
    assert len(driver.scene.choice.players) == 2


@pytest.mark.parametrize(
    ("hours", "sign"),
    [
        (Hours(daily="09:00-12:00, 18:30-01:00"), ["Opens again today at 18:30"]),
        (Hours(saturday="09:00-12:00"), ["Opens again: Saturday, 09:00"]),
        (Hours(daily="closed"), []),
    ],
)
def test_the_closed_screen_says_when_it_opens(drive, hours, sign):
    driver = drive((800, 480))
    start_kiosk_on(driver, Config(hours=hours))
    assert driver.texts() == ["Closed", *sign]


@both_ways
def test_staff_remove_one_score(visitor, way):
    driver = staff_at(visitor, way, [(30, 0), (20, 0), (10, 0)])
    driver.choose("Scores", ("remove", 2))
    assert driver.sees("???: 20")
    driver.choose("Remove")
    assert scores(driver) == [("", 30), ("", 10)] and not driver.sees("???: 20")


@both_ways
def test_clearing_today_names_an_all_time_record_that_would_go(visitor, way):
    driver = staff_at(visitor, way, [(25, 30), (30, 0)])
    driver.choose("Scores", "Clear…", "Today's")
    assert driver.sees("number 1 of all time") and not driver.sees("25")
    driver.choose("Cancel")
    assert len(scores(driver)) == 2
    driver.choose("Clear…", "Today's", "Clear today's")
    assert scores(driver) == [("", 25)]


def test_clearing_today_asks_no_more_when_no_record_goes(visitor):
    driver = staff_at(visitor, totals=[(25, 30)] * 5 + [(10, 0)])
    driver.choose("Scores", "Clear…", "Today's")
    assert driver.sees("No scores yet.") and scores(driver) == [("", 25)] * 5


def test_time_goes_to_the_game_and_the_hour_in_which_it_was_spent(visitor):
    driver = visitor()
    driver.choose("yamb")
    for hour in (15, 16):
        set_clock(driver, hour, 30)
        driver.step(dt=100)
        driver.tap((400, 2))
    driver.until(lambda: shows(driver, AttractScene), limit=200, dt=10)
    usage, today = driver.venue.usage, driver.venue.today
    assert usage.by_game(today, 1) == {"yamb": Use(started=1, seconds=pytest.approx(200, abs=2))}
    assert [use.minutes for use in usage.by_hour(today, 1)[14:18]] == [0, 2, 2, 0]


@both_ways
def test_staff_export_use_to_a_stick(visitor, way, tmp_path, monkeypatch):
    (stick := tmp_path / "sda1").mkdir()
    monkeypatch.setattr(folders, "_drives", lambda: [stick])
    driver = staff_at(visitor, way)
    driver.choose("export", "Drive sda1")
    driver.until(lambda: driver.sees("Saved"))
    rows = (stick / "dice-tray-use-2026-03-14.csv").read_text("utf-8-sig").splitlines()
    assert rows[1:] == ['"2026-03-14",15,"menus",1,0,0,0.0']


def test_an_export_that_staff_walk_away_from_is_not_left_for_a_visitor(visitor):
    driver = staff_at(visitor)
    driver.choose("export")
    assert driver.sees("Save where?")
    driver.step(dt=61)
    assert [type(scene) for scene in driver.app.scenes] == [AttractScene]


def test_the_figures_that_staff_see_include_the_match_under_way(visitor):
    driver = visitor()
    driver.tap("classic")
    driver.step(dt=90)
    sign_in_as_staff(driver)
    assert driver.venue.usage.by_game(driver.venue.today, 1)["classic"].seconds >= 90


def test_the_menu_shows_a_game_that_was_left_for_later(visitor):
    driver = visitor()
    under_way(driver, "classic")
    driver.step()
    driver.app.go_home()
    driver.settle()
    driver.settle()
    driver.tap("Menu")
    assert driver.texts().count("Your game is waiting!") == 1 and not driver.sees("Five dice, 13 boxes")


def test_the_results_say_whose_high_score_it_is_and_which(visitor):
    driver = visitor()
    moves = ["roll 1 1 1 1 1 1", "keep 1 1 1 1 1 1", "stick", "roll 2 2 3 3 4 6"] * 2
    match = {"format": 1, "game": "ziltch", "id": "0" * 32, "options": {"goal": 2000}, "moves": moves}
    driver.store.saves.write(read_record(json.dumps(match | {"players": [{"name": "Mia"}, {"name": "Leo"}]}).encode()))
    driver.choose("ziltch")
    driver.until(lambda: driver.can_tap("Enter your initials"), dt=0.25)
    assert driver.sees("Mia: a top go of 1500!")


def test_the_ring_starts_on_cancel_where_every_other_answer_clears_scores(visitor):
    driver = visitor()
    driver.venue.enter(finished_classic(22))
    sign_in_as_staff(driver)
    driver.choose("Scores", "Clear…")
    assert driver.scene.tree.focused.key == "Cancel"


def test_a_score_that_is_walked_away_from_takes_the_initials_given_earlier_in_the_visit(visitor):
    driver = visitor()
    driver.store.finalise(finished_classic(20))
    driver.until(lambda: shows(driver, InitialsScene))
    driver.settle()
    driver.choose(*"EVE", "Done", "Done")
    under_way(driver, "classic")
    driver.kiosk.end_visit()
    assert scores(driver) == [("EVE", 27), ("EVE", 20)]


def test_initials_are_not_asked_for_a_score_that_staff_have_just_removed(visitor):
    driver = visitor()
    driver.store.finalise(finished_classic(20))
    driver.until(lambda: shows(driver, InitialsScene))
    driver.settle()
    sign_in_as_staff(driver)
    driver.choose("Scores", ("remove", 1), "Remove", "back", "back")
    driver.until(lambda: shows(driver, MenuScene), limit=2)


def test_two_high_scores_are_both_announced_and_each_signed_with_its_own_pad(visitor):
    driver = visitor("buttons")
    red, blue = driver.pad, Pad(driver, 1)
    moves = ["roll 1 1 1 1 1 1", "keep 1 1 1 1 1 1", "stick", "roll 1 1 1 2 3 4", "keep 1 1 1", "stick"] * 2
    driver.store.saves.write(positions.record("ziltch", *moves, players=2, goal=2000))
    red.choose("ziltch")
    driver.until(lambda: driver.can_tap("Enter your initials") and not driver.app.ignores_presses, dt=0.25)
    assert driver.sees("2 players have a high score!")
    for pad, seat in zip((red, blue), driver.scene.seats, strict=True):
        driver.app.buttons.claims.claim(pad.name, Turn(seat.name, seat.colour))
    red.choose("Enter your initials")
    signed = []
    for _score in range(2):
        driver.until(lambda: shows(driver, InitialsScene) and not driver.app.ignores_presses, dt=0.25)
        own, other = (red, blue) if driver.scene.score.player == "Red" else (blue, red)
        own.go_to("A")
        other.press()
        own.press()
        other.press("back")
        signed.append(driver.scene.typing.text)
        own.choose("Skip")
    assert signed == ["A", "A"] and shows(driver, ScoresScene)


TWO_SCORES = "roll 1 1 2 2 4", "score chance", "roll 6 6 5 5 3", "score chance"


def sign(driver, initials):
    driver.until(lambda: shows(driver, InitialsScene))
    driver.settle()
    driver.choose(*initials, "Done")


def test_each_matchs_table_is_shown_once_after_the_last_of_its_initials(visitor):
    driver = visitor()
    driver.store.saves.write(positions.record("classic", *TWO_SCORES, players=2))
    driver.store.saves.write(run_with(driver, items=["umbrella"], way="short"))
    driver.kiosk.finish()
    driver.settle()
    seen = []
    while driver.kiosk.has_visitor:
        seen.append(driver.scene.board.game if shows(driver, ScoresScene) else "initials")
        driver.choose(*([] if shows(driver, ScoresScene) else "ABC"), "Done")
        driver.wait(0.5)
    assert seen == ["initials", "arcade", "initials", "initials", "classic"]


def test_the_players_of_a_game_that_staff_switch_off_still_see_its_table(visitor):
    driver = visitor()
    under_way(driver, "classic")
    sign_in_as_staff(driver)
    driver.choose("Hours and games", "Games", "Classic", "Switch off", "back", "back")
    sign(driver, "EVE")
    assert driver.sees("EVE")


def test_the_initials_say_that_it_is_closing_time(visitor):
    driver = visitor(hours=TILL_FIVE)
    under_way(driver, "classic")
    set_clock(driver, 17)
    driver.until(lambda: shows(driver, InitialsScene))
    driver.app.toasts.waiting.clear()
    assert driver.sees("It is closing time.")


def test_a_staff_menu_left_open_over_the_results_asks_their_player(visitor):
    driver = visitor()
    driver.store.saves.write(finished_classic(22))
    driver.choose("classic")
    sign_in_as_staff(driver)
    driver.until(lambda: driver.sees("Still playing?"), limit=70, dt=1)
    driver.settle()
    driver.choose("Keep playing")
    assert driver.can_tap("Enter your initials")


def test_a_switch_gets_scanning_from_a_match_that_two_pads_have_left(visitor):
    driver = visitor("buttons")
    red, blue = driver.pad, Pad(driver, 1)
    driver.store.saves.write(positions.record("classic", *TWO_SCORES[:2], players=2))
    red.choose("classic")
    for pad, seat in zip((red, blue), driver.scene.seats, strict=True):
        driver.app.buttons.claims.claim(pad.name, Turn(seat.name, seat.colour))
    driver.wait(3)
    red.throw(seconds=3.5)
    assert driver.sees("Hold it down once more") and shows(driver, TableScene) and not driver.app.scans
    red.throw(seconds=3.5)
    assert driver.app.scans


def test_a_player_who_was_long_in_thought_at_closing_time_is_still_asked_for_initials(visitor, monkeypatch):
    driver = visitor(hours=TILL_FIVE)
    under_way(driver, "classic")
    driver.wait(100, dt=5)
    with monkeypatch.context() as slow_disk:
        slow_disk.setattr(driver.app.workers, "_launch", (jobs := []).append)
        set_clock(driver, 17)
        driver.wait(0.5)
    for job in jobs:
        job()
    driver.wait(1)
    assert shows(driver, InitialsScene)
