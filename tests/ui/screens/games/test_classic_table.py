from dataclasses import replace
from random import Random

import pygame
import pytest

from game.play.controllers import UNDO_SECONDS
from game.rules import Player, replay
from game.rules.moves import Roll
from game.store.outcome import Leaderboard
from game.ui.engine.sound import Sfx
from game.ui.screens.shared.launch import play
from game.ui.screens.table.results import MatchResultsScene
from playing import flick, play_to_the_end, sit, tap_faces, throw_showing, tray_of, wait_for_turn
from positions import played_on, record

FIRST = "roll 2 2 3 4 6"


def moves(table):
    return [str(move) for move in table.match.record.moves]


def last_turn(**details):
    almost = lambda state: state.round == 12 and state.seat == len(state.cards) - 1  # noqa: E731
    begun = played_on(record("classic", **details), Random(3), almost)
    return replace(begun, moves=(*begun.moves, Roll((1, 2, 2, 4, 6))))


def test_a_whole_game_is_played_by_touch_from_the_home_screen(drive):
    driver = drive((800, 480))
    driver.tap("classic")
    driver.tap("Add person")
    driver.tap("Start")
    wait_for_turn(driver)
    match = play_to_the_end(driver)

    assert isinstance(driver.scene, MatchResultsScene)
    assert replay(match.record).over
    assert {str(total) for total in match.state.totals} <= set(driver.texts())
    assert Sfx.WIN in driver.app.sounds.names
    driver.tap("Play again")
    assert [player.name for player in driver.scene.match.record.players] == ["Blue", "Red"]
    assert sorted(each.value for each in driver.store.history.high_scores(Leaderboard("classic"))) == sorted(
        match.state.totals
    )


def test_the_rules_receive_the_faces_that_lie_in_the_tray(drive):
    driver = drive()
    table = sit(driver, record("classic", FIRST, "keep 2 2"))
    flick(driver)
    wait_for_turn(driver)
    assert table.match.state.turn.dice == tuple(sorted(tray_of(driver).values.values()))
    assert [tray_of(driver).values[die] for die in tray_of(driver).kept] == [2, 2]


def test_of_two_equal_dice_the_one_tapped_is_kept_and_released(drive):
    driver = drive()
    table, tray = sit(driver, record("classic", FIRST)), tray_of(driver)
    first, second = (die for die, face in tray.values.items() if face == 2)
    for die, kept in ((second, [second]), (first, [second, first]), (second, [first])):
        driver.tap(tray.die_rect(die))
        wait_for_turn(driver)
        assert tray.kept == kept
    assert moves(table) == [FIRST, "keep 2"]


def test_space_throws_and_the_number_keys_keep(drive):
    driver = drive()
    table = sit(driver, record("classic"))
    driver.key(pygame.K_SPACE)
    wait_for_turn(driver)
    driver.key(pygame.K_3)
    assert table.match.state.turn.kept == (tray_of(driver).values[2],)


@pytest.mark.parametrize(("by_key", "gap"), [(False, 0.15), (True, 0.15), (False, 0.6)])
def test_drumming_on_roll_spends_one_throw(drive, by_key, gap):
    driver = drive()
    table = sit(driver, record("classic"))
    for _ in range(25):
        driver.key(pygame.K_SPACE) if by_key else driver.tap("roll")
        driver.wait(gap)
    assert table.match.state.turn.throws == 1 and not tray_of(driver).rolling
    driver.wait(1)
    driver.tap("roll")
    assert tray_of(driver).rolling


def test_a_tap_skips_an_animation_and_does_nothing_else(drive):
    driver = drive()
    table = sit(driver, record("classic", "roll 1 2 3 4 5", players=2))
    driver.tap("large_straight")
    assert driver.sees("Large straight!") or table.moments.busy
    driver.tap("roll")
    assert (table.seat, table.moments.busy, tray_of(driver).rolling) == (1, False, False)
    assert table.totals[0].value == 40


@pytest.mark.parametrize(
    ("played", "box", "points", "words", "sound"),
    [
        ([], "large_straight", 40, "Large straight!", Sfx.STRAIGHT),
        ([], "five_of_a_kind", 50, "Five of a kind!", Sfx.FIVE_OF_A_KIND),
        (["points sixes 24", "points fives 20"], "fours", 20, "Bonus!", Sfx.BONUS),
    ],
)
def test_each_feat_of_real_dice_has_its_moment_as_it_is_written(drive, played, box, points, words, sound):
    driver = drive()
    sit(driver, record("classic", *played, source="real"))
    driver.tap(box)
    driver.tap(("points", points))
    driver.until(lambda: driver.sees(words), limit=4)
    assert sound in driver.app.sounds.names


def test_a_score_can_be_undone_until_the_next_throw(drive):
    driver = drive()
    table = sit(driver, record("classic", FIRST, "keep 2 2", players=2))
    driver.tap("chance")
    wait_for_turn(driver)
    driver.tap("Undo")
    assert (table.seat, moves(table), len(tray_of(driver).kept)) == (0, [FIRST, "keep 2 2"], 2)
    driver.tap("twos")
    wait_for_turn(driver)
    flick(driver)
    assert not driver.can_tap("Undo")
    wait_for_turn(driver)
    assert not driver.can_tap("Undo")


def test_the_last_score_is_undone_from_the_results_and_counted_once(drive):
    driver = drive()
    table = sit(driver, last_turn())
    for leave_by in ("Undo", "Home"):
        driver.tap(table.match.state.card.open_boxes[0])
        wait_for_turn(driver)
        driver.wait(3, dt=0.25)
        assert driver.store.history.count() == 0
        driver.tap(leave_by)
    assert driver.store.history.count() == 1
    assert not driver.store.saves.unfinished()


def test_a_throw_is_saved_before_its_result_and_continue_gives_the_same_dice(drive, tmp_path):
    driver = drive(folder=tmp_path / "data")
    table = sit(driver, record("classic", FIRST, "keep 2 6"))
    flick(driver)
    [saved] = (tmp_path / "data" / "games").glob("*.json")
    killed = tmp_path / "killed" / "games"
    killed.mkdir(parents=True)
    (killed / saved.name).write_bytes(saved.read_bytes())
    wait_for_turn(driver)

    again = drive((800, 1280), folder=killed.parent, seed=99)
    again.tap("continue")
    wait_for_turn(again)
    assert again.scene.match.state == table.match.state
    assert sorted(tray_of(again).values.values()) == list(table.match.state.turn.dice)
    assert sorted(tray_of(again).values[die] for die in tray_of(again).kept) == [2, 6]


def test_a_pending_throw_in_another_form_is_still_finished(drive):
    driver = drive()
    table = sit(driver, replace(record("classic", FIRST), pending={"seed": 4}))
    assert (table.match.state.turn.throws, table.match.record.pending) == (2, None)
    assert driver.sees("could not be read")


def test_starting_another_match_keeps_the_unfinished_one(drive):
    driver = drive()
    first = sit(driver, record("classic"))
    throw_showing(driver, 1, 1, 2, 3, 4)
    wait_for_turn(driver)
    for name in ("menu", "Leave for later", "classic", "Start", "roll"):
        driver.tap(name)
    assert len(driver.store.saves.unfinished()) == 2
    driver.app.go_home()
    driver.settle()
    driver.tap("unfinished")
    driver.tap(("resume", first.match.record.id))
    assert moves(driver.scene) == ["roll 1 1 2 3 4"]


def test_play_resumes_the_newest_ordinary_match_of_that_game(drive):
    driver = drive()
    driver.store.saves.write(record("classic", FIRST))
    play(driver.app, "ziltch")
    driver.catch_up()
    assert moves(driver.scene) == []
    driver.app.go_home()
    play(driver.app, "classic")
    driver.catch_up()
    assert moves(driver.scene) == [FIRST]


def test_a_match_ended_early_leaves_the_saves_and_wins_nothing(drive):
    driver = drive()
    sit(driver, record("classic", FIRST, "score chance"))
    for name in ("menu", "End the match", "End it"):
        driver.tap(name)
    assert not driver.store.saves.unfinished()
    assert [match.finished for match in driver.store.history.matches()] == [False]


def test_a_refused_throw_says_why(drive):
    driver = drive()
    sit(driver, record("classic", FIRST))
    tap_faces(driver, (2, 2, 3, 4, 6))
    driver.tap("roll")
    assert driver.sees("keeping every die") and not tray_of(driver).rolling


def test_a_computer_leaves_time_for_an_undo_then_plays_its_turn(drive):
    driver = drive(computer_pace="fast")
    table = sit(driver, record("classic", FIRST, players=["Red", Player("Sharp", "sharp")]))
    driver.tap("chance")
    driver.until(lambda: table.seat == 1 and table.still)
    driver.wait(UNDO_SECONDS - 0.2)
    assert driver.can_tap("Undo")
    wait_for_turn(driver)
    assert (table.seat, table.match.state.round, driver.can_tap("Undo")) == (0, 1, False)


def test_fumbling_at_the_card_does_not_hurry_the_undo_away(drive):
    driver = drive()
    sit(driver, record("classic", FIRST, players=["Red", Player("Easy", "easy")]))
    for box in ("fives", "sixes", "sixes", "sixes"):
        driver.tap(box)
        driver.wait(0.6)
    assert driver.can_tap("Undo")


def test_undo_drops_what_the_computer_was_about_to_do(drive):
    driver = drive()
    table = sit(driver, record("classic", FIRST, players=["Red", Player("Easy", "easy")]))
    driver.tap("chance")
    driver.until(lambda: table.seat == 1 and table.still)
    driver.wait(1)
    driver.tap("Undo")
    driver.wait(5, dt=0.25)
    assert moves(table) == [FIRST]


def test_the_first_hint_asks_first_and_marks_the_match(drive):
    driver = drive()
    table = sit(driver, record("classic", "roll 6 6 6 6 1"))
    driver.tap("Hint")
    driver.tap("Cancel")
    assert not table.match.record.hints
    driver.tap("Hint")
    driver.tap("Show hint")
    assert table.match.record.hints and driver.sees("11 chances in 36")
    assert len(tray_of(driver).marks) == 4


def test_the_table_turns_to_face_the_player_and_touches_follow(drive):
    driver = drive()
    table = sit(driver, record("classic", FIRST, players=["Red", Player("Blue", side=1)]))
    driver.tap("chance")
    wait_for_turn(driver)
    assert driver.app.theme.size == (800, 1280)
    # Blue sits at the right-hand edge, so that is where Roll is on the glass.
    assert driver.app.viewport.to_finger(driver.find("roll").rect.center)[0] > 0.9
    flick(driver)
    wait_for_turn(driver)
    assert table.match.state.turn.throws == 1


def test_a_still_table_redraws_nothing(drive):
    driver = drive()
    sit(driver, record("classic", FIRST))
    for _ in range(8):
        driver.step()
        driver.app.draw()
    shown = driver.screen.presented
    for _ in range(30):
        driver.step()
        assert driver.app.draw() == []
    assert driver.screen.presented == shown


@pytest.mark.parametrize(
    ("before", "prompt"),
    [
        ([], "Tap 5 of a kind for 50!"),
        (["roll 6 6 6 6 6", "score five_of_a_kind"], "Now tap a box"),
        (["roll 1 2 3 4 6", "score five_of_a_kind"], "Throw the rest"),
    ],
)
def test_five_equal_dice_that_would_be_rewarded_are_not_to_be_thrown_again(drive, before, prompt):
    driver = drive()
    sit(driver, record("classic", *before, "roll 1 1 1 1 2", "keep 1 1 1 1", "roll 1"))
    assert driver.sees(prompt)


def test_the_first_tap_on_the_results_counts_while_the_confetti_falls(drive):
    driver = drive((800, 480))
    finished = played_on(record("classic", players=2), Random(1))
    table = sit(driver, replace(finished, moves=finished.moves[:-1]))
    table.play(finished.moves[-1])
    driver.until(lambda: isinstance(driver.scene, MatchResultsScene))
    driver.settle()
    assert driver.scene.moments.busy
    driver.tap("Play again")
    assert not driver.scene.match.record.moves
