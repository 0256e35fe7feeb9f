import pygame
import pytest

from game.rules import Player, replay
from game.ui.engine.sound import Sfx
from game.ui.screens.games.ziltch.moments import READING_SECONDS, WarningScene
from game.ui.screens.table.results import MatchResultsScene
from playing import flick, play_to_the_end, sit, tap_faces, throw_showing, tray_of, wait_for_turn
from positions import record
from tests.store.matches import match

THOUSAND = ["roll 1 1 1 2 3 4", "keep 1 1 1", "stick"]
NOTHING = "roll 2 2 3 3 4 6"


def test_a_whole_game_is_played_by_touch(drive):
    driver = drive((800, 1280), computer_pace="fast")
    sit(driver, record("ziltch", players=["Red", Player("Normal", "normal")], goal=2000, pot=True))
    match = play_to_the_end(driver)
    assert isinstance(driver.scene, MatchResultsScene) and driver.sees("token")
    assert replay(match.record).over


def test_a_pick_is_a_draft_that_shows_its_worth(drive):
    driver = drive()
    table = sit(driver, record("ziltch", *THOUSAND, "roll 1 2 3 5 5 6"))
    assert len(tray_of(driver).marks) == 3
    tap_faces(driver, (1, 5))
    assert {"+150", "Stick on 200", "Taking all makes 1200", "Roll 4 dice"} <= set(driver.texts())
    assert str(table.match.record.moves[-1]) == "roll 1 2 3 5 5 6"
    throw_showing(driver, 1, 2, 3, 4)
    wait_for_turn(driver)
    assert table.match.state.go.aside == ((1, 5),)
    driver.tap(tray_of(driver).die_rect(tray_of(driver).kept[0]))
    assert driver.sees("stay there") and len(tray_of(driver).kept) == 2


def test_the_marks_can_be_turned_off(drive):
    driver = drive(mark_scoring_dice=False)
    sit(driver, record("ziltch", "roll 1 2 3 5 5 6"))
    assert not tray_of(driver).marks and not driver.can_tap("take")


@pytest.mark.parametrize(
    ("thrown", "picked", "why"),
    [
        ("4 4 4 2 3 6", (4, 4), "take all three"),
        ("2 2 3 3 6 6", (2, 2), "all six for 1500"),
    ],
)
def test_an_illegal_pick_that_was_saved_is_explained_and_cannot_be_thrown(drive, thrown, picked, why):
    driver = drive()
    sit(driver, match("ziltch", [f"roll {thrown}"], picked=picked))
    driver.tap("roll")
    assert driver.sees(why) and not tray_of(driver).rolling


@pytest.mark.parametrize(
    ("thrown", "picked", "face", "why"),
    [("1 2 3 5 5 6", (1,), 2, "A 2 scores only as one of three"), ("2 2 2 2 3 6", (2, 2, 2), 2, "Only three 2s")],
)
def test_a_die_that_cannot_score_is_marked_where_it_lies(drive, thrown, picked, face, why):
    driver = drive()
    table = sit(driver, record("ziltch", f"roll {thrown}"))
    tap_faces(driver, picked)
    wait_for_turn(driver)
    tray = tray_of(driver)
    die = next(die for die in tray.loose if tray.values[die] == face)
    driver.tap(tray.die_rect(die))
    assert driver.sees(why) and table.panel.pick == picked and die in tray.loose
    assert tray.crossed == die
    tap_faces(driver, picked[:1], tray.kept)
    assert not driver.sees(why) and tray.crossed is None


@pytest.mark.parametrize("opening", [350, 500])
def test_the_opening_rule_is_shown_and_held(drive, opening):
    driver = drive()
    table = sit(driver, record("ziltch", "roll 1 2 3 4 6 6", opening=opening))
    tap_faces(driver, (1,))
    assert driver.sees(f"{opening - 100} to open") and driver.sees(f"You need {opening - 100} more to get started")
    driver.tap("stick")
    assert driver.sees(f"You need {opening} in one go") and table.match.state.totals == (0,)


def test_a_1500_and_all_scoring_bring_all_six_dice_back(drive):
    driver = drive()
    table = sit(driver, record("ziltch"))
    throw_showing(driver, 2, 2, 3, 3, 4, 4)
    driver.until(lambda: driver.sees("1500!"), limit=2)
    wait_for_turn(driver)
    driver.tap("take")
    driver.until(lambda: driver.sees("All six dice come back"), limit=2)
    wait_for_turn(driver)
    throw_showing(driver, 1, 2, 3, 4, 6, 6)
    assert (table.match.state.go.hand, len(tray_of(driver).loose)) == (1500, 6)


def test_a_scoreless_throw_lies_long_enough_to_be_read(drive):
    driver = drive()
    table = sit(driver, record("ziltch", players=2))
    throw_showing(driver, 2, 2, 3, 3, 4, 6)
    landed = driver.time
    while tray_of(driver).values:
        driver.tap("roll")
    assert driver.time - landed >= READING_SECONDS - 0.15
    assert table.seat == 1 and not tray_of(driver).rolling


def test_the_warning_outlasts_stray_taps_and_is_repeated(drive):
    driver = drive()
    sit(driver, record("ziltch", *THOUSAND, *THOUSAND, NOTHING, *THOUSAND, players=2))
    throw_showing(driver, 2, 2, 3, 3, 4, 6)
    for _ in range(100):
        if not isinstance(driver.scene, WarningScene):
            driver.tap((5, 5))
    button = driver.find("I understand")
    driver.tap(button)
    driver.key(pygame.K_ESCAPE)
    driver.wait(2)
    driver.tap((5, 5))
    assert driver.sees("your 1000 points go back to 0")
    driver.tap(button)
    wait_for_turn(driver, past_warnings=False)
    throw_showing(driver, 2, 2, 3, 3, 4, 6)
    wait_for_turn(driver, past_warnings=False)
    assert driver.sees("Red: two ziltches in a row")
    wait_for_turn(driver)
    throw_showing(driver, 2, 2, 3, 3, 4, 6)
    driver.until(lambda: driver.sees("Wiped out!"), limit=5)


def test_ziltching_on_purpose_asks_first(drive):
    driver = drive()
    table = sit(driver, record("ziltch", "roll 1 2 3 4 6 6"))
    for answer, run in (("Cancel", 0), ("Ziltch", 1)):
        driver.tap("forfeit")
        driver.tap(answer)
        assert table.match.state.racer.run == run


def test_an_undone_stick_returns_to_the_same_pick(drive):
    driver = drive()
    table = sit(driver, record("ziltch", "roll 1 1 1 2 3 4", players=2))
    tap_faces(driver, (1, 1, 1))
    driver.tap("stick")
    wait_for_turn(driver)
    driver.tap("Undo")
    assert table.match.state.totals == (0, 0) and driver.sees("Stick on 1000")
    assert len(tray_of(driver).kept) == 3


def test_the_last_go_says_what_is_needed_and_a_steal_has_its_moment(drive):
    driver = drive()
    sit(driver, record("ziltch", *THOUSAND * 3, players=2, goal=2000))
    assert driver.sees("You need 1050")
    throw_showing(driver, 1, 1, 1, 5, 3, 4)
    wait_for_turn(driver)
    driver.tap("take")
    driver.tap("stick")
    assert not driver.scene.match.state.over, "a double tap on Take all must not stick"
    wait_for_turn(driver)
    driver.wait(0.5)
    driver.tap("stick")
    driver.until(lambda: driver.sees("Blue steals the win!"), limit=4)


def test_one_last_die_for_a_large_hand_says_what_rides_on_it(drive):
    driver = drive()
    sit(driver, record("ziltch", "roll 1 1 1 5 5 4"))
    driver.tap("take")
    wait_for_turn(driver)
    flick(driver)
    assert driver.sees("1100 points ride on a 1 or a 5") and Sfx.TENSION in driver.app.sounds.names


@pytest.mark.parametrize(("thrown", "picked"), [("1 1 1 5 5 2", (1, 1, 1)), ("1 1 1 5 5 5", (1, 1, 1, 5, 5, 5))])
def test_continue_restores_a_draft_and_a_throw_in_flight(drive, thrown, picked):
    driver = drive()
    sit(driver, record("ziltch", f"roll {thrown}"))
    tap_faces(driver, picked)
    wait_for_turn(driver)

    def leave_and_continue():
        driver.app.go_home()
        driver.settle()
        driver.tap("continue")

    leave_and_continue()
    assert driver.scene.panel.pick == picked
    flick(driver)
    flying = tray_of(driver).last_throw
    leave_and_continue()
    driver.until(lambda: not tray_of(driver).rolling)
    flying.finish()
    assert driver.scene.match.record.moves[-1].faces == tuple(flying.values((1, 2, 3, 4, 5, 6)).values())


BEHIND = ["roll 1 1 1 2 3 4", "keep 1 1 1", "stick", "roll 1 2 3 4 5 6", "keep 1 2 3 4 5 6", "stick", *THOUSAND]
"""To 2000: Red has 2000, and Blue, on 1500, has the last go."""


def test_sticking_takes_the_win_that_lies_on_the_felt(drive):
    driver = drive()
    table = sit(driver, record("ziltch", *BEHIND, "roll 1 1 1 5 3 4", players=2, goal=2000))
    tap_faces(driver, (5,))
    assert not driver.sees("You need") and not driver.sees("Stick on")
    driver.tap("Stick to win")
    assert table.match.state.totals == (2000, 2550) and table.match.state.winners == (1,)


def test_what_is_needed_counts_down_and_a_tie_is_not_enough(drive):
    driver = drive()
    table = sit(driver, record("ziltch", *BEHIND, "roll 4 4 4 1 2 3", players=2, goal=2000))
    assert driver.sees("You need 550 to win")
    tap_faces(driver, (4, 4, 4))
    assert driver.sees("You need 150 more to win")
    tap_faces(driver, (1,))
    assert driver.sees("You need 50 more to win, so throw again")
    driver.tap("stick")
    assert driver.sees("Stick and lose?")
    driver.tap("Cancel")
    throw_showing(driver, 5, 2)
    wait_for_turn(driver)
    tap_faces(driver, (5,))
    assert driver.sees("Stick to win") and not driver.sees("You need") and not table.match.state.over


@pytest.mark.parametrize(("answer", "total"), [("Take them", 2050), ("Leave them", 1050), ("Cancel", 1000)])
def test_sticking_asks_before_the_other_dice_carry_a_player_over_the_goal(drive, answer, total):
    driver = drive()
    table = sit(driver, record("ziltch", *THOUSAND, NOTHING, "roll 1 1 1 5 3 4", players=2, goal=2000))
    tap_faces(driver, (5,))
    driver.tap("Stick to lead")
    driver.tap(answer)
    assert table.match.state.totals[0] == total


@pytest.mark.parametrize(
    ("thrown", "taps", "pick", "put_back", "left"),
    [
        ("4 4 4 5 5 6", (5, 5, 4), (4, 4, 4, 5, 5), 4, (5, 5)),
        ("1 1 1 2 3 4", (1, 1), (1, 1), 1, (1,)),
        ("2 2 2 2 3 6", (2,), (2, 2, 2), 2, ()),
    ],
)
def test_dice_that_score_only_together_come_and_go_at_one_tap(drive, thrown, taps, pick, put_back, left):
    driver = drive()
    table = sit(driver, record("ziltch", f"roll {thrown}"))
    tap_faces(driver, taps)
    wait_for_turn(driver)
    assert table.panel.pick == pick and len(tray_of(driver).kept) == len(pick)
    tap_faces(driver, (put_back,), tray_of(driver).kept)
    assert table.panel.pick == left and len(tray_of(driver).kept) == len(left)


def test_one_tap_takes_three_doubles(drive):
    driver = drive()
    table = sit(driver, record("ziltch", "roll 2 2 3 3 6 6"))
    tap_faces(driver, (3,))
    assert table.panel.pick_value == 1500


def test_a_total_of_nothing_is_not_threatened(drive):
    driver = drive()
    table = sit(driver, record("ziltch", NOTHING))
    for sign in ("that is still 0", "No points were lost"):
        throw_showing(driver, 2, 2, 3, 3, 4, 6)
        driver.until(lambda sign=sign: driver.sees(sign), limit=5)
        wait_for_turn(driver, past_warnings=False)
        assert driver.scene is table and not driver.sees("back to 0")


@pytest.mark.parametrize("by_flick", [False, True])
@pytest.mark.parametrize(("answer", "hand"), [("Take them", 400), ("Throw anyway", 100), ("Cancel", 100)])
def test_a_throw_that_leaves_a_triple_asks_first(drive, by_flick, answer, hand):
    driver = drive()
    table = sit(driver, record("ziltch", *BEHIND, "roll 6 6 1 3 3 3", players=2, goal=2000))
    tap_faces(driver, (1,))
    wait_for_turn(driver)
    assert driver.sees("Last go: beat 2000") and driver.sees("More dice score!") and driver.can_tap("take")
    assert driver.find("roll").style != "primary"
    felt = tray_of(driver).camera.felt
    if by_flick:
        driver.drag((felt.left + 30, felt.centery), felt.center, seconds=0.05)
        driver.settle()
    else:
        driver.tap("roll")
    driver.tap(answer)
    assert (driver.scene, table.rolling, table.panel.drafted.go.hand) == (table, answer == "Throw anyway", hand)


def test_a_hint_goes_once_another_die_is_taken(drive):
    driver = drive()
    table = sit(driver, record("ziltch", "roll 1 2 3 5 5 6"))
    driver.tap("Hint")
    driver.tap("Show hint")
    driver.until(lambda: table.hint)
    tap_faces(driver, (1,))
    assert driver.sees("Throw 5 dice")
    tap_faces(driver, (5,))
    assert not table.hint


@pytest.mark.parametrize("picked", [(5,), (1, 1, 1, 5)])
def test_a_throw_that_risks_a_won_game_asks_first(drive, picked):
    driver = drive()
    table = sit(driver, record("ziltch", *BEHIND, "roll 1 1 1 5 3 4", players=2, goal=2000))
    tap_faces(driver, picked)
    driver.tap("roll")
    assert driver.sees("Risk the win?")
    driver.tap("Stick to win")
    assert table.match.state.winners == (1,)
