import pytest

from game.rules import RecordError
from game.rules.errors import Refusal
from game.rules.games.yamb import BOXES, points
from game.rules.moves import THROW, Score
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


def filled(column, boxes=BOXES):
    return [f"points {column} {box} {20 if box in ('max', 'min') else 0}" for box in boxes]


def test_directed_needs_call_on_the_card():
    with pytest.raises(RecordError, match="directed needs the column call"):
        position("yamb", columns=["free", "directed"])


@pytest.mark.parametrize(
    ("column", "written", "available"),
    [
        ("from_middle", [], {"max", "min"}),
        ("from_middle", ["min", "max", "sixes"], {"fives", "straight"}),
        ("from_middle", BOXES[7:], {"max"}),
        ("to_middle", [], {"ones", "yamb"}),
        ("to_middle", BOXES[:7], {"yamb"}),
        ("to_middle", BOXES[:6] + BOXES[:7:-1], {"max", "min"}),
    ],
)
def test_a_middle_column_fills_each_half_in_its_own_order(column, written, available):
    state = position("yamb", *filled(column, written), "roll 1 2 3 4 6", columns=[column], source="real")
    assert {place.box for place in state.previews()} == available


def test_a_directed_turn_has_all_its_throws_and_no_hand():
    card = {"columns": ["call", "hand", "directed"], "source": "real", "rethrown_hand": True}
    state = position("yamb", "points call max 20", "roll 1 2 3 4 6", "keep 6", "roll 1 2 3 4", "roll 6 6 6 6", **card)
    assert (state.directed_box, state.hand_available) == ("max", False)
    assert state.previews() == {Score("max", "directed"): 30}


def test_directed_opens_like_free_once_it_is_the_last_column():
    card = {"columns": ["call", "directed"], "source": "real", "players": 2}
    rounds = zip(filled("call"), filled("directed"), strict=True)
    moves = [move for both in rounds for move in both]
    assert "needs a call" in refusal("yamb", *moves[:2], "roll 1 2 3 4 6", "roll 1 2 3 4 6", **card)
    red = position("yamb", *moves, "roll 1 2 3 4 6", "roll 1 2 3 4 6", **card)
    assert red.directed_box is None and len(red.previews()) == len(BOXES)
    # Blue now calls. Red is still directed, but not to a box that is already written.
    assert position("yamb", *moves, "points directed ones 0", "points call twos 0", **card).directed_box == "twos"
    assert position("yamb", *moves, "points directed ones 0", "points call ones 0", **card).directed_box is None


def test_a_rethrown_hand_follows_the_latest_throw_and_not_what_is_kept_after_it():
    def state(*moves, columns=("free", "hand")):
        return position("yamb", "roll 1 2 3 4 6", *moves, columns=columns, rethrown_hand=True)

    assert state("roll 1 2 3 4 5", "keep 1").hand_available
    assert state("keep 1 2 3 4", "roll 5", "keep").refusal(Score("straight", "hand")) is Refusal.HAND_NOT_WHOLE
    previews = state("keep 1", "roll 2 2 2 2", "keep", "roll 1 2 3 4 5").previews()
    assert (previews[Score("straight", "hand")], previews[Score("straight", "free")]) == (66, 46)
    assert state("keep 1", columns=["call", "hand"]).refusal(THROW) is Refusal.MUST_CALL
    assert state("roll 1 2 3 4 6", "keep 1", columns=["call", "hand"]).refusal(THROW) is Refusal.MUST_THROW_ALL


def test_every_players_last_turn_is_long_and_no_other():
    moves = [move for move in filled("free") for _seat in range(2)]
    card = {"columns": ["free"], "source": "real", "players": 2, "long_last_turn": True}
    assert [position("yamb", *moves[:made], **card).throws_allowed for made in (23, 24, 25)] == [3, 5, 5]
