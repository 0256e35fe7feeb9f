from fractions import Fraction
from itertools import product

import pytest

from game.play.highlights import BestTurn, Comeback, Highlights, LuckyThrow
from game.play.match import Match
from game.rules.games.classic import BOXES
from game.rules.moves import FinalHand
from game.rules.record import steps
from game.rules.ziltch_scoring import picks
from played_games import played
from tests.store.matches import match

TWO = [{"name": "Ada"}, {"name": "Bo"}]
BLANK = "roll 2 2 3 3 4 6"


def found(record, kind):
    return next((each for each in Highlights(record).found() if isinstance(each, kind)), None)


@pytest.mark.parametrize(
    ("moves", "box", "chance"),
    [
        (["roll 6 6 6 6 6", "score five_of_a_kind"], "five_of_a_kind", "1/1296"),
        (["roll 6 6 6 1 2", "keep 6 6 6", "roll 6 6", "score five_of_a_kind"], "five_of_a_kind", "1/36"),
        (["roll 1 2 3 4 5", "score large_straight"], "large_straight", "240/7776"),
        (["roll 2 2 2 2 5", "keep 2 2 2 2", "roll 1", "score four_of_a_kind"], "four_of_a_kind", "156/7776"),
        (["roll 1 2 3 4 5", "keep 1 2 3 4", "roll 5", "score large_straight"], "large_straight", "1/6"),
    ],
)
def test_the_luckiest_throw_has_the_odds_of_the_dice_that_were_thrown(moves, box, chance):
    assert found(match("classic", moves), LuckyThrow) == LuckyThrow(0, Fraction(chance), box)


@pytest.mark.parametrize(
    "moves",
    [
        ["roll 1 2 3 4 5", "score chance"],
        ["roll 2 3 4 5 5", "keep 2 3 4 5", "roll 6", "score large_straight"],
        ["dice 6 6 6 6 6", "score five_of_a_kind"],
        ["points five_of_a_kind 50"],
    ],
)
def test_a_throw_that_was_wasted_likely_or_never_recorded_is_not_lucky(moves):
    assert found(match("classic", moves, source="real"), LuckyThrow) is None


def test_six_dice_make_a_yamb_more_often_than_five():
    record = match("yamb", ["roll 3 3 3 3 3 1", "score free yamb"], options={"dice": 6})
    assert found(record, LuckyThrow) == LuckyThrow(0, Fraction(6 * 31, 6**6), "yamb")


def test_a_ziltch_throw_is_lucky_only_if_its_go_was_banked():
    lost = ["roll 1 2 3 4 5 6", "keep 1 2 3 4 5 6", BLANK]
    banked = ["roll 1 2 2 3 4 6", "keep 1", "roll 6 6 6 5 2", "keep 6 6 6 5", "stick"]
    ways = sum(max((value for _, value in picks(faces)), default=0) >= 650 for faces in product(range(1, 7), repeat=5))
    assert found(match("ziltch", lost + banked, TWO), LuckyThrow) == LuckyThrow(
        1, Fraction(ways, 6**5), points=650, dice=5
    )


def test_the_best_turn_counts_its_bonus_and_names_all_who_share_it():
    upper = ["points sixes 24", "points fives 20", "points fours 20"]
    assert found(match("classic", upper, source="real"), BestTurn) == BestTurn((0,), 55, "fours", with_bonus=True)
    shared = match("classic", ["points large_straight 40"] * 2, TWO, source="real")
    assert found(shared, BestTurn) == BestTurn((0, 1), 40, "large_straight")
    product = ["points free max 26", "points free min 9", "points free ones 4"]
    assert found(match("yamb", product, source="real"), BestTurn) == BestTurn((0,), 72, "ones", with_product=True)


def test_a_match_of_noughts_has_no_highlights():
    noughts = [f"points {box} 0" for box in BOXES if box != "chance" for _ in TWO]
    assert Highlights(match("classic", noughts, TWO, source="real")).found() == []


def test_a_comeback_is_measured_after_whole_rounds_and_follows_a_correction():
    goes = ["hand 1500", "hand 400", "ziltch", "hand 1700", "ziltch"]
    game = Match(match("ziltch", goes, TWO, source="real", options={"goal": 2000}), None)
    assert Highlights(game.record).found() == [BestTurn((1,), 1700), Comeback(1, 1100, 1)]
    game.correct(game.entries[0], FinalHand(350))
    assert found(game.record, Comeback) is None


@pytest.mark.parametrize(("game", "options"), [("classic", {}), ("ziltch", {}), ("yamb", {"columns": ["free"]})])
def test_a_search_in_steps_finds_the_largest_gain_of_a_whole_match(game, options):
    record = played(game, "easy", "easy", "easy", **options)
    search, calls = Highlights(record), 0
    while not search.done:
        search.advance()
        calls += 1
    gains = [after.totals[before.seat] - before.totals[before.seat] for before, _, after, _ in steps(record)]
    assert calls > 3 and search.found()[0].points == max(gains)
