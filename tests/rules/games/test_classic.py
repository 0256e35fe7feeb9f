from collections import Counter
from itertools import product
from math import comb

import pytest

from game.rules.games.classic import BOXES, points
from positions import position, refusal

THROWS = list(product(range(1, 7), repeat=5))


def spread(box):
    return Counter(points(box, dice) for dice in THROWS)


@pytest.mark.parametrize("face", range(1, 7))
def test_an_upper_box_follows_the_binomial_law(face):
    assert spread(BOXES[face - 1]) == {face * count: comb(5, count) * 5 ** (5 - count) for count in range(6)}


@pytest.mark.parametrize(
    ("box", "worth", "ways"),
    [
        ("full_house", 25, 6 * 5 * comb(5, 2)),
        ("large_straight", 40, 2 * 120),
        # Each of three runs: 4 x 60 orders with a repeat and 2 x 120 without; two long runs are counted twice.
        ("small_straight", 30, 3 * (4 * 60 + 2 * 120) - 2 * 120),
        ("five_of_a_kind", 50, 6),
    ],
)
def test_a_fixed_box_is_hit_as_often_as_counting_says(box, worth, ways):
    assert spread(box) == {worth: ways, 0: 6**5 - ways}


@pytest.mark.parametrize(("box", "equal"), [("three_of_a_kind", 3), ("four_of_a_kind", 4), ("chance", 0)])
def test_a_sum_box_takes_all_five_dice_as_often_as_counting_says(box, equal):
    ways = 6 * sum(comb(5, count) * 5 ** (5 - count) for count in range(equal, 6)) if equal else 6**5
    hits = [dice for dice in THROWS if points(box, dice)]
    assert len(hits) == ways
    assert all(points(box, dice) == sum(dice) and max(Counter(dice).values()) >= equal for dice in hits)


UPPER_62 = ["roll 6 6 6 6 1", "score sixes", "roll 5 5 5 5 1", "score fives", "roll 4 4 4 1 1", "score fours"]
UPPER_62 += ["roll 3 3 1 1 2", "score threes"]


def test_the_bonus_counts_as_soon_as_the_upper_boxes_reach_63():
    assert position("classic", *UPPER_62).totals == (62,)
    assert position("classic", *UPPER_62, "roll 1 2 2 3 4", "score ones").totals == (98,)


def test_an_extra_five_of_a_kind_earns_100_in_any_box():
    fifty = ["roll 6 6 6 6 6", "score five_of_a_kind"]
    assert position("classic", *fifty, "roll 2 2 2 2 2", "score ones").totals == (150,)
    assert position("classic", *fifty, "roll 2 2 2 2 2", "score full_house").totals == (175,)


def test_kept_dice_stay_kept_until_released():
    start = ["roll 1 2 3 6 6", "keep 6 6", "roll 1 1 6"]
    assert position("classic", *start).dice_to_throw == 3
    assert position("classic", *start, "keep 1 1", "roll 2 3 4").turn.dice == (1, 1, 2, 3, 4)


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        (["keep"], "not been thrown"),
        (["score chance"], "not been thrown"),
        (["roll 1 2 3 4"], "5 expected, 4 given"),
        (["roll"], "5 expected, 0 given"),
        (["roll 1 2 3 4 5", "keep 1 1"], "not on the table"),
        (["roll 1 2 3 4 5", "keep 1 2 3 4 5", "roll"], "every die is kept"),
        (["roll 1 2 3 4 5"] * 3 + ["keep 1"], "between throws"),
        (["roll 1 2 3 4 5", "score chance"] * 2, "already written"),
        (["roll 1 2 3 4 5", "score free chance"], "no such box"),
        (["dice 1 2 3 4 5"], "real"),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(moves, reason):
    assert reason in refusal("classic", *moves)


def test_equal_totals_share_the_win():
    moves = [move for box in BOXES for move in ["roll 1 2 3 4 6", f"score {box}"] * 2]
    assert position("classic", *moves, players=2).winners == (0, 1)
    assert "over" in refusal("classic", *moves, "roll 1 2 3 4 5", players=2)
