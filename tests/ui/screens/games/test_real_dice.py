import pygame
import pytest

from game.rules import Player
from game.rules.games.yamb import ALL_COLUMNS, BOXES
from game.rules.moves import Score
from game.store.outcome import Leaderboard
from game.ui.screens.shared.launch import open_match
from playing import sit, wait_for_turn
from positions import record


def moves(table):
    return [str(move) for move in table.match.record.moves]


def offered(driver, kind="points"):
    keys = (widget.key for widget in driver.targets())
    return [key[1] for key in keys if isinstance(key, tuple) and key[0] == kind]


def tap(driver, *names):
    for name in names:
        driver.tap(name)


@pytest.mark.parametrize("keeps_score", [False, True])
def test_a_classic_turn_is_a_box_and_a_score_and_can_be_undone(drive, keeps_score):
    driver = drive()
    table = sit(driver, record("classic", source="real", players=[Player("Ana", keeps_score=keeps_score), "Bo"]))
    driver.tap("fours")
    assert offered(driver) == [0, 4, 8, 12, 16, 20] and driver.sees("3 × 4") != keeps_score
    driver.tap(("points", 12))
    wait_for_turn(driver)
    assert (moves(table), table.seat) == (["points fours 12"], 1)
    driver.tap("Undo")
    assert (moves(table), table.seat) == ([], 0)


def test_an_extra_five_of_a_kind_is_two_taps_as_well(drive):
    driver = drive()
    table = sit(driver, record("classic", "points five_of_a_kind 50", source="real"))
    driver.tap("large_straight")
    assert (offered(driver), offered(driver, "extra")) == ([0, 40], [40])
    driver.tap(("extra", 40))
    assert table.match.state.totals == (190,)


def test_a_score_can_be_typed(drive):
    driver = drive()
    table = sit(driver, record("classic", source="real"))
    driver.tap("chance")
    for code in (pygame.K_2, pygame.K_3, pygame.K_RETURN):
        driver.key(code)
    assert moves(table) == ["points chance 23"]


def test_a_save_that_ends_on_typed_faces_goes_on(drive):
    driver = drive()
    table = sit(driver, record("classic", "dice 3 3 3 4 4", source="real"))
    driver.tap("full_house")
    wait_for_turn(driver)
    tap(driver, "ones", ("points", 2))
    assert moves(table) == ["dice 3 3 3 4 4", "score full_house", "points ones 2"]


def test_any_entry_is_corrected_from_its_box_or_from_the_list_and_saved(drive):
    driver = drive()
    written = [f"points {box} 0" for box in ("ones", "twos", "threes") for _seat in range(2)]
    table = sit(driver, record("classic", *written, source="real", players=2))
    tap(driver, "twos", ("points", 6))
    tap(driver, ("entry", 1, 1), "move")
    assert driver.can_tap("Sixes") and not driver.can_tap("Twos")
    tap(driver, "Sixes", ("points", 18))
    tap(driver, "caret-down", ("entry", 0, 1), ("points", 4))
    assert moves(table) == ["points ones 4", "points sixes 18", "points twos 6", *written[3:]]
    assert driver.scene is table and table.shown.totals == (10, 18)
    assert driver.store.saves.unfinished()[0].moves == table.match.record.moves


def test_the_scores_screen_leads_to_any_players_entries_and_shows_the_correction(drive):
    driver = drive()
    table = sit(driver, record("classic", "points sixes 0", "points fives 20", source="real", players=3))
    tap(driver, ("chip", 0), ("correct", 2))
    assert driver.sees("Nothing is written")
    tap(driver, ("correct", 1), "Fives: 20", ("points", 25))
    assert moves(table) == ["points sixes 0", "points fives 25"]
    assert "Upper sum: Red 0, Blue 25, Green 0" in [control.name for control in driver.controls()]


def test_every_view_of_a_classic_card_says_when_the_bonus_is_out_of_reach(drive):
    driver = drive()
    written = "points sixes 0", "points sixes 24", "points fives 10", "points fives 20"
    sit(driver, record("classic", *written, source="real", players=2))
    assert driver.sees("Bonus out of reach") and driver.sees("10 so far")
    assert driver.texts().count("×") == 1 and "44" in driver.texts()
    driver.tap(("chip", 0))
    assert "Bonus: Red Out of reach, Blue empty" in [control.name for control in driver.controls()]


def test_a_correction_that_makes_a_later_entry_impossible_names_it_and_changes_nothing(drive):
    driver = drive()
    written = ["points down ones 3", "points free max 20", "points down twos 4"]
    table = sit(driver, record("yamb", *written, source="real"))
    tap(driver, ("entry", 0, 1), "move", "Free", "Ones", ("points", 3))
    assert driver.sees("Nothing is changed")
    assert "4 in Twos (Down), written by Red on turn 3. That column is filled in order." in " ".join(driver.texts())
    assert moves(table) == written
    tap(driver, "Correct it too", "Free", "Twos", "x")
    assert driver.scene is table and moves(table) == written


def test_a_call_and_its_directed_answer_move_together_and_one_undo_takes_both_back(drive):
    driver = drive()
    written = ["points call sixes 24", "points directed sixes 12", "points up yamb 0"]
    table = sit(driver, record("yamb", *written, source="real", players=3, columns=ALL_COLUMNS))
    tap(driver, "swap", ("entry", 0, 1), "move", "Call", "Fives", ("points", 20), "Correct it too")
    assert driver.sees("Fives (Directed)") and driver.sees("Blue, turn 1: was 12")
    driver.tap(("points", 10))
    assert moves(table) == ["points call fives 20", "points directed fives 10", written[2]]
    driver.tap("Undo")
    assert moves(table) == written and table.shown.totals == (24, 12, 0) and driver.sees("correction was taken back")
    driver.tap("Undo")
    assert moves(table) == written[:2]


def test_a_later_entry_that_loses_its_extra_is_corrected_in_its_own_box(drive):
    driver = drive()
    table = sit(driver, record("classic", "points five_of_a_kind 50", "points sixes 30 extra", source="real"))
    tap(driver, "five_of_a_kind", ("points", 0))
    assert "100 extra while" in " ".join(driver.texts())
    tap(driver, "Correct it too", ("points", 30))
    assert moves(table) == ["points five_of_a_kind 0", "points sixes 30"]


def test_two_entries_can_exchange_boxes(drive):
    driver = drive()
    table = sit(driver, record("classic", "points chance 22", "points three_of_a_kind 17", source="real"))
    tap(driver, "chance", "move", "3 of a kind: 17", ("points", 22), "Correct it too", "Chance", ("points", 17))
    assert moves(table) == ["points three_of_a_kind 22", "points chance 17"]


def test_cards_too_wide_to_stand_beside_the_entries_take_turns_with_them(drive):
    driver = drive()
    sit(driver, record("yamb", "points free sixes 24", source="real", players=3, columns=ALL_COLUMNS))
    for cards_shown in True, False, True:
        assert driver.can_tap("all cards") == cards_shown != driver.can_tap(("entry", 0, 1))
        driver.tap("swap")


def test_yamb_offers_each_straight_but_refuses_a_box_out_of_order(drive):
    driver = drive()
    table = sit(driver, record("yamb", source="real"))
    table.panel.pad_tap(Score("twos", "down"))
    assert driver.scene is table and "in order" in table.objection
    table.panel.pad_tap(Score("straight", "call"))
    driver.settle()
    assert offered(driver) == [0, 46, 56, 66]
    driver.tap(("points", 56))
    assert moves(table) == ["points call straight 56"]


def test_a_ziltch_match_is_kept_by_hands_warns_and_stays_off_the_high_scores(drive):
    driver = drive()
    table = sit(driver, record("ziltch", source="real", goal=2000))

    def stick(*keys):
        for key in keys:
            driver.tap(("digits", key))
        driver.tap("stick")

    stick("3", "00")
    assert driver.sees("350") and table.match.state.totals == (0,)
    driver.tap("ziltch")
    wait_for_turn(driver)
    stick("4", "00")
    wait_for_turn(driver)
    for _ in range(2):
        driver.tap("ziltch")
        wait_for_turn(driver, past_warnings=False)
    assert driver.sees("two ziltches in a row")
    wait_for_turn(driver)
    stick("1", "6", "50")
    wait_for_turn(driver)
    driver.wait(3, dt=0.25)
    assert driver.sees("2050") and driver.sees("real dice")
    driver.tap("Home")
    assert driver.store.history.count() == 1 and not driver.store.history.high_scores(
        Leaderboard("ziltch", '{"goal": 2000}')
    )


def test_a_typed_record_that_stops_within_a_go_is_explained(drive):
    driver = drive()
    table = sit(driver, record("ziltch", "roll 1 2 3 4 6 6", source="real"))
    driver.tap("ziltch")
    assert driver.sees("Undo it") and len(table.match.record.moves) == 1


def test_the_next_entry_may_start_during_the_hand_over_but_a_double_tap_ends_one_go(drive):
    driver = drive()
    table = sit(driver, record("ziltch", source="real", players=3))
    driver.tap("ziltch")
    for name in (
        "ziltch",
        ("digits", "4"),
        ("digits", "00"),
        "stick",
        ("digits", "1"),
        ("digits", "3"),
        ("digits", "50"),
        "stick",
    ):
        driver.tap(name)
    for code in (pygame.K_5, pygame.K_5, pygame.K_0, pygame.K_RETURN):
        driver.key(code)
    assert table.match.state.totals == (550, 400, 1350)
    wait_for_turn(driver)
    driver.tap("Undo")
    assert driver.sees("Stick on 550")


@pytest.mark.parametrize("size", [(1280, 800), (360, 640), (640, 360)], ids=str)
def test_each_turn_on_the_club_card_is_two_taps(drive, size):
    driver = drive()
    driver.screen.is_handheld = min(size) < 480
    driver.resize(size)
    table = sit(driver, record("yamb", source="real", players=2, columns=ALL_COLUMNS))
    for cell, points in ((("call", "yamb"), 80), (("directed", "yamb"), 0), (("from_middle", "min"), 7)):
        tap(driver, cell, ("points", points))
        assert table.is_playing_out
    assert moves(table) == ["points call yamb 80", "points directed yamb 0", "points from_middle min 7"]


def test_a_classic_box_may_be_tapped_during_a_hand_over_or_a_celebration(drive):
    driver = drive()
    table = sit(driver, record("classic", source="real", players=2))
    tap(driver, "fours", ("points", 12), "fours", ("points", 8))
    tap(driver, "large_straight", ("points", 40), "ones", ("points", 3))
    assert table.match.state.totals == (52, 11)


def test_a_correction_from_the_results_can_change_the_winner(drive):
    driver = drive()
    written = [f"points free {box} {5 if box in ('max', 'min') else 0}" for box in BOXES for _seat in range(2)]
    open_match(driver.app, record("yamb", *written, source="real", players=["Ana", "Bo"], columns=["free"]))
    driver.settle()

    def give_bo_sixes():
        tap(driver, "Review", "back")
        driver.tap("Scores")
        _anas, bos = (each for each in driver.scene.tree.widgets if each.key == ("free", "sixes"))
        tap(driver, bos, ("points", 18), "back")

    assert driver.sees("A shared win!")
    driver.wait(3, dt=0.25)
    give_bo_sixes()
    assert driver.sees("Bo wins!")
    match = driver.scene.match
    driver.tap("Undo")
    assert driver.sees("A shared win!") and not match.final
    give_bo_sixes()
    driver.tap("Home")
    assert match.final and match.state.totals == (0, 18) and driver.store.history.count() == 1


def test_a_correction_from_the_results_that_leaves_the_goal_unreached_resumes_the_match(drive):
    driver = drive()
    open_match(driver.app, record("ziltch", "hand 1500", "hand 500", source="real", goal=2000))
    driver.settle()
    driver.wait(3, dt=0.25)
    tap(driver, "Scores", ("go", 0, 1), ("digits", "5"), ("digits", "00"), "stick", "back")
    wait_for_turn(driver)
    assert driver.scene.shown.totals == (1000,) and driver.can_tap("ziltch")
    driver.tap("Undo")
    assert driver.sees("Well played") and driver.scene.state.totals == (2000,)


def test_a_correction_from_the_menu_during_the_hand_over_reaches_the_table(drive):
    driver = drive()
    table = sit(driver, record("classic", source="real", players=2))
    tap(driver, "fours", ("points", 12))
    driver.until(lambda: table.seat == 1)
    driver.key(pygame.K_ESCAPE)
    tap(driver, "All scores", ("correct", 0), "Fours: 12", ("points", 16), "back", "Keep playing")
    driver.wait(2, dt=0.25)
    assert table.shown.totals == (16, 0) and table.takes_input


def test_stick_is_gold_only_for_a_possible_hand(drive):
    driver = drive()
    sit(driver, record("ziltch", source="real"))
    for key, style in ("9", "plain"), ("50", "primary"), ("9", "plain"):
        driver.tap(("digits", key))
        assert driver.find("stick").style == style


def test_the_results_say_why_a_ziltch_tie_was_won(drive):
    driver = drive()
    open_match(driver.app, record("ziltch", "hand 2000", "hand 2000", source="real", players=2, goal=2000))
    driver.settle()
    assert driver.sees("Red wins!") and driver.texts().count("Got there first") == 1
