from itertools import product

import pytest

from game.rules.events import GoalReached, LeadStolen, Wiped, Ziltched
from game.rules.record import steps
from game.rules.ziltch_scoring import pick_value, picks
from positions import position, record, refusal

RUN = ["roll 1 2 3 4 5 6", "keep 1 2 3 4 5 6"]
NOTHING = "roll 2 3 4 6 2 3"


def real(*moves, **details):
    return position("ziltch", *moves, source="real", **details)


@pytest.mark.parametrize(("dice", "scoreless"), list(enumerate([4, 16, 60, 204, 600, 1080], 1)))
def test_the_scoreless_throws_number_as_published(dice, scoreless):
    assert sum(not picks(throw) for throw in product(range(1, 7), repeat=dice)) == scoreless


@pytest.mark.parametrize(
    ("faces", "worth"),
    [
        ("1111", 1100),
        ("55555", 600),
        ("111111", 1500),
        ("222222", 1500),
        ("111155", 1500),
        ("111555", 1500),
        ("111115", 1250),
        ("22215", 350),
        ("12345", None),
        ("22", None),
        ("22222", None),
        ("", None),
    ],
)
def test_what_a_pick_is_worth(faces, worth):
    assert pick_value(tuple(map(int, faces))) == worth


def test_distinct_doubles_spares_six_equal_dice_only():
    assert pick_value((1, 1, 1, 1, 5, 5), distinct_doubles=True) == 1200
    assert pick_value((4,) * 6, distinct_doubles=True) == 1500


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        (["stick"], "not been thrown"),
        (["forfeit"], "not been thrown"),
        (["roll 1 1 1 2 3 4", "stick"], "set aside first"),
        (["roll 1 1 1 2 3 4", "keep"], "set aside first"),
        (["roll 1 1 1 2 3 4", "roll 1 1 1 2 3 4"], "set aside first"),
        (["roll 1 1 1 2 3 4", "keep 1", "keep 1"], "once a throw"),
        (["roll 1 1 1 2 3 4", "keep 5"], "not on the table"),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(moves, reason):
    assert reason in refusal("ziltch", *moves)


def test_dice_from_different_throws_never_combine():
    assert position("ziltch", "roll 1 1 2 3 4 6", "keep 1 1", "roll 1 2 3 4", "keep 1").go.hand == 300


def test_a_stick_ends_the_run_of_ziltches():
    assert position("ziltch", NOTHING, NOTHING, *RUN, "stick", NOTHING).totals == (1500,)


def test_after_a_wipe_the_run_restarts_and_the_opening_rule_returns():
    wiped = [*RUN, "stick", NOTHING, NOTHING, NOTHING]
    *_, (_, _, state, events) = steps(record("ziltch", *wiped))
    assert events[:2] == (Ziltched(0, 0, 3, False), Wiped(0, 1500))
    assert state.racer.run == 0
    assert "350" in refusal("ziltch", *wiped, "roll 1 2 3 4 6 6", "keep 1", "stick")


def test_everyone_else_has_exactly_one_last_go():
    moves = ["hand 400", "hand 2000", "hand 2100", "hand 1700"]
    assert real(*moves[:3], players=3, goal=2000).needed_to_win == 1750
    assert not real(*moves[:3], players=3, goal=2000).over
    assert real(*moves, players=3, goal=2000).winners == (2,)
    events = [
        each for *_, caused in steps(record("ziltch", *moves, players=3, goal=2000, source="real")) for each in caused
    ]
    assert [each for each in events if isinstance(each, GoalReached | LeadStolen)] == [
        GoalReached(1, 2000),
        LeadStolen(2, 1),
    ]


def test_the_winner_takes_the_pot():
    moves = ["ziltch", "ziltch", "hand 2000", "ziltch"]
    assert real(*moves, players=2, goal=2000, pot=True).token_changes == (2, -2)
    assert real(*moves, players=2, goal=2000).token_changes == (0, 0)


@pytest.mark.parametrize(
    ("move", "reason"), [("hand 420", "steps of 50"), ("hand 0", "steps of 50"), ("hand 300", "350")]
)
def test_a_typed_hand_obeys_the_rules(move, reason):
    assert reason in refusal("ziltch", move, source="real")


def test_with_no_opening_any_scoring_die_may_be_stuck_on():
    assert position("ziltch", "roll 5 2 3 4 4 6", "keep 5", "stick", opening=0).totals == (50,)
    assert "must be set aside" in refusal("ziltch", "roll 5 2 3 4 4 6", "stick", opening=0)
    assert "steps of 50" in refusal("ziltch", "hand 0", opening=0, source="real")


def test_an_opening_of_500_holds_until_a_player_has_points_and_again_after_a_wipe():
    assert "the opening is 500" in refusal("ziltch", "roll 4 4 4 2 3 6", "keep 4 4 4", "stick", opening=500)
    assert real("hand 500", "hand 50", opening=500).totals == (550,)
    assert "500" in refusal("ziltch", "hand 500", *["ziltch"] * 3, "hand 450", opening=500, source="real")
