import pytest

from game.rules.games.yamb import BOXES, points
from game.rules.moves import Score
from positions import position, refusal


def free(*moves, **options):
    return position("yamb", *moves, columns=["free"], **options)


@pytest.mark.parametrize(
    ("box", "dice", "throws", "worth"),
    [
        ("straight", (1, 2, 3, 4, 5), 1, 66),
        ("straight", (2, 3, 4, 5, 6, 6), 3, 46),
        ("straight", (1, 2, 3, 4, 6, 6), 1, 0),
        ("three_of_a_kind", (2, 2, 2, 5, 5, 5), 1, 25),
        ("full_house", (2, 2, 2, 5, 5, 5), 1, 49),
        ("full_house", (6, 6, 6, 6, 1, 1), 1, 50),
        ("full_house", (4, 4, 4, 4, 4), 1, 0),
        ("four_of_a_kind", (3, 3, 3, 3, 3), 2, 52),
        ("yamb", (1, 6, 6, 6, 6, 6), 2, 80),
        ("max", (1, 2, 3, 4, 5, 6), 2, 20),
        ("min", (1, 2, 3, 4, 5, 6), 2, 15),
    ],
)
def test_a_box_takes_the_five_dice_that_are_best_for_it(box, dice, throws, worth):
    assert points(box, dice, throws) == worth


def test_the_product_waits_for_all_three_boxes_and_may_be_negative():
    two = ["roll 1 1 1 2 2", "score free max", "roll 6 6 6 5 5", "score free min"]
    ones = ["roll 1 1 3 4 6", "score free ones"]
    assert free(*two).totals == (0,)
    assert free(*two, *ones).totals == (2 + (7 - 28) * 2,)
    assert free(*two, *ones, floor_product=True).totals == (2,)


def test_a_column_earns_30_at_60():
    moves = ["roll 6 6 6 6 6", "score free sixes", "roll 5 5 5 5 5", "score free fives"]
    assert free(*moves, "roll 4 1 1 1 1", "score free fours").totals == (59,)
    assert free(*moves, "roll 1 1 1 1 1", "score free ones").totals == (90,)


def test_down_and_up_offer_one_box_each_and_call_none():
    offered = position("yamb", "roll 1 2 3 4 6", columns=["up", "call", "down"]).previews()
    assert set(offered) == {Score("ones", "down"), Score("yamb", "up")}
    assert "the next is ones" in refusal("yamb", "roll 1 2 3 4 6", "score down twos")


def test_a_call_may_follow_keeping_and_be_written_at_once():
    assert position("yamb", "roll 4 4 1 4 6", "keep 4 4", "call fours", "score call fours").totals == (12,)
    assert "before the second throw" in refusal("yamb", "roll 4 4 1 4 6", "roll 4 4 1 4 6", "call fours")
    assert "called first" in refusal("yamb", "roll 4 4 1 4 6", "score call fours")


def test_with_only_hand_open_there_is_no_second_throw():
    filled = [move for box in BOXES for move in ("roll 1 2 3 4 6", f"score free {box}")]
    assert "only Hand" in refusal("yamb", *filled, "roll 1 2 3 4 6", "roll 1 2 3 4 6", columns=["free", "hand"])


def test_real_dice_need_no_call_and_carry_the_throw_number():
    real = {"source": "real", "columns": ["call", "hand"]}
    assert position("yamb", "dice 1 2 3 4 5 throw 2", "score call straight", **real).totals == (56,)
    assert position("yamb", "dice 1 2 3 4 5 throw 1", "score hand straight", **real).totals == (66,)
    assert "first throw" in refusal("yamb", "dice 1 2 3 4 5", "score hand straight", **real)
