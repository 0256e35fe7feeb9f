from dataclasses import replace
from random import Random

import pygame
import pytest

from game.players import plan
from game.rules import Player, replay
from game.rules.games.yamb import ALL_COLUMNS, BOXES, YambOptions
from game.rules.moves import THROW, Call, Keep, Score
from game.ui.screens.games.yamb.cells import Cell, Offer
from game.ui.screens.games.yamb.options import minutes
from game.ui.screens.menus.setup import SetupScene
from game.ui.screens.shared.launch import open_match
from positions import record


def table(drive, *moves, size=(1280, 800), **details):
    driver = drive(size)
    open_match(driver.app, record("yamb", *moves, **details))
    driver.catch_up()
    ready(driver)
    return driver


def ready(driver):
    driver.until(lambda: driver.scene.takes_input, dt=0.25)
    driver.wait(0.6, dt=0.2)


def moves(driver):
    return [str(move) for move in driver.scene.match.record.moves]


def offers(driver, offer):
    cells = [widget for widget in driver.targets() if isinstance(widget, Cell)]
    return {cell.key: cell.showing.points for cell in cells if cell.showing.offer is offer}


def roll(driver):
    driver.tap("roll")
    ready(driver)


def keep(driver, faces):
    tray = driver.scene.source.tray
    wanted = list(faces)
    for die, face in sorted(tray.values.items(), key=lambda item: item[0] not in tray.kept):
        if face in wanted:
            wanted.remove(face)
            changes = die not in tray.kept
        else:
            changes = die in tray.kept
        if changes:
            driver.tap(tray.die_rect(die))
            driver.until(lambda: not tray.busy)


def test_a_whole_game_is_played_by_touch(drive):
    driver, chance = table(drive, columns=["up", "call"], size=(800, 480)), Random(1)
    scene = driver.scene
    while not scene.match.state.over:
        ready(driver)
        for move in plan(scene.match.state, "normal", chance):
            if move == THROW:
                roll(driver)
            elif isinstance(move, Keep):
                keep(driver, move.faces)
                assert scene.match.state.turn.kept == move.faces
            elif isinstance(move, Call):
                driver.tap(("call", move.box))
            else:
                driver.tap((move.column, move.box))
                driver.tap("write")
    driver.until(lambda: driver.scene is not scene)
    driver.wait(4, dt=0.5)
    assert sum(isinstance(move, Score) for move in scene.match.record.moves) == 26
    assert driver.sees(str(replay(scene.match.record).totals[0]))


def test_the_card_shows_what_is_available_and_what_it_would_score(drive):
    driver = table(drive, "roll 1 1 4 4 4", columns=["down", "up", "call"])
    assert offers(driver, Offer.WRITE) == {("down", "ones"): 2, ("up", "yamb"): 0}
    assert offers(driver, Offer.CALL)["call", "full_house"] == 44
    assert len(offers(driver, Offer.CALL)) == len(BOXES)


def test_one_tap_selects_and_a_second_on_the_same_cell_writes(drive):
    driver = table(drive, "roll 1 1 4 4 4")
    driver.tap(("free", "fours"))
    driver.tap(("free", "full_house"))
    assert moves(driver) == ["roll 1 1 4 4 4"]
    assert driver.sees("Write 44")
    driver.tap(("free", "full_house"))
    assert moves(driver)[-1] == "score free full_house"


def test_a_selection_does_not_outlive_its_dice(drive):
    driver = table(drive, "roll 1 1 4 4 4")
    driver.tap(("free", "fours"))
    roll(driver)
    assert not offers(driver, Offer.SELECTED)
    assert not driver.can_tap("write")


def test_a_cell_that_is_not_available_says_why(drive):
    driver = table(drive, "roll 1 1 4 4 4", "roll 2 2 3 3 6", columns=ALL_COLUMNS)
    for column, why in [("down", "in order"), ("call", "must be called"), ("hand", "only the first throw")]:
        driver.tap((column, "sixes"))
        assert driver.sees(why)
    assert len(moves(driver)) == 2


def test_a_call_is_one_tap_and_can_be_moved_or_taken_back_until_the_second_throw(drive):
    driver = table(drive, "roll 1 1 4 4 4")
    driver.tap(("call", "fours"))
    keep(driver, (4, 4, 4))
    driver.tap(("free", "fours"))
    assert driver.sees("Take it back")
    driver.tap(("call", "yamb"))
    assert moves(driver)[1:] == ["keep 4 4 4", "call yamb"]
    driver.tap("take back")
    assert moves(driver)[1:] == ["keep 4 4 4"]

    driver.tap(("call", "fours"))
    roll(driver)
    driver.tap(("call", "yamb"))
    assert not driver.can_tap("take back")
    assert not driver.can_tap("Undo")
    assert list(offers(driver, Offer.CALLED)) == [("call", "fours")]


@pytest.mark.parametrize(("column", "why"), [("call", "Call a box"), ("hand", "Only Hand is open")])
def test_the_table_says_why_a_second_throw_is_refused(drive, column, why):
    driver = table(drive, "roll 1 1 4 4 4", columns=[column])
    driver.tap("roll")
    assert why in driver.scene.objection
    assert driver.sees(why)
    assert not driver.scene.source.rolling


@pytest.mark.parametrize(
    ("box", "left_out"),
    [
        ("max", [1]),
        ("min", [6]),
        ("full_house", [1]),
        ("sixes", [1, 4, 4, 4]),
        ("three_of_a_kind", [1, 6, 6]),
        ("yamb", [1, 4, 4, 4, 6, 6]),
    ],
)
def test_with_six_dice_those_that_count_light_up(drive, box, left_out):
    driver = table(drive, "roll 1 4 4 4 6 6", dice=6)
    driver.tap(("free", box))
    driver.step()
    tray = driver.scene.source.tray
    assert sorted(face for die, face in tray.values.items() if die not in tray.marks) == left_out


@pytest.mark.parametrize(("throws", "worth"), [(0, "66"), (1, "66"), (2, "56"), (3, "46")])
def test_the_straight_shows_what_it_is_worth_now(drive, throws, worth):
    driver = table(drive, *["roll 1 1 2 2 4"] * throws)
    assert {"66", "56", "46"} & set(driver.texts()) == {worth}


def test_the_product_is_foreseen_and_then_celebrated(drive):
    written = ["roll 4 5 5 6 6", "score free max", "roll 1 1 2 2 3", "score free min"]
    driver = table(drive, *written, "roll 1 1 1 1 5", columns=["free"])
    assert "17×?" in driver.texts()
    driver.tap(("free", "ones"))
    assert {"68", "72"} <= set(driver.texts())
    driver.tap("write")
    driver.until(lambda: driver.sees("(26 − 9) × 4"))


def test_the_widest_figures_fit_the_narrowest_cells(drive):
    backwards = [("roll 1 1 1 1 1", "max"), ("roll 6 6 6 6 6", "min")]
    written = [move for roll, box in backwards for move in (roll, f"score free {box}")]
    driver = table(drive, *written, "roll 1 1 1 1 1", columns=ALL_COLUMNS, size=(800, 1280))
    assert driver.audit() == []
    driver.tap(("free", "ones"))
    assert {"-125", "-120"} <= {text.replace("−", "-") for text in driver.texts()}
    assert driver.audit() == []


def test_a_player_who_keeps_the_score_is_shown_no_sums(drive):
    driver = table(drive, "roll 5 5 6 6 6", players=[Player("Ada", keeps_score=True)])
    driver.tap(("free", "full_house"))
    assert not driver.sees("58")


def test_with_real_dice_a_call_cell_is_simply_written(drive):
    driver = table(drive, source="real")
    driver.tap(("call", "four_of_a_kind"))
    driver.tap(("points", 48))
    assert driver.scene.match.state.totals == (48,)


def test_a_box_can_be_chosen_and_written_from_the_keyboard(drive):
    driver = table(drive, "roll 1 1 4 4 4", columns=["down"])
    for _ in range(10):
        driver.key(pygame.K_TAB)
        if driver.scene.tree.focused.key == ("down", "ones"):
            break
    driver.key(pygame.K_RETURN)
    driver.key(pygame.K_RETURN)
    assert moves(driver)[-1] == "score down ones"


def test_everyones_card_is_one_tap_away(drive):
    driver = table(drive, "roll 6 6 6 6 6", "score up yamb", players=2)
    driver.tap(("chip", 1))
    assert [each.written for each in driver.scene.tree.widgets if each.key == ("up", "yamb")] == [80, None]


def test_set_up_remembers_the_card_and_never_leaves_it_without_a_column(drive):
    driver = drive()
    driver.open(SetupScene(driver.app, "yamb"))
    driver.tap("own card")
    for column in ("down", "up", "free", "call", "hand"):
        driver.tap(("column", column))
    driver.tap("6 dice, best 5 count")
    driver.tap("No minus points")
    driver.tap("Done")
    assert driver.sees("26 turns each, about 9 minutes")
    driver.tap("back")
    driver.open(SetupScene(driver.app, "yamb"))
    driver.tap("Start")
    assert driver.scene.shown.options == YambOptions(("call", "hand"), 6, floor_product=True)


def test_the_time_estimate_grows_with_columns_and_players():
    ada = Player("Ada")
    assert minutes(YambOptions(("free",)), [ada]) == 4
    assert minutes(YambOptions(), [ada, replace(ada, computer="sharp")]) == 25
