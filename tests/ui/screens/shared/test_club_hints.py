from dataclasses import replace

import pytest

from game.rules.games.yamb import ALL_COLUMNS, BOXES, YambCard, YambColumn, YambOptions, YambState
from game.rules.record import steps
from game.ui.screens.shared.coach.hints import hint
from played_games import after, played

RULES = {"three_of_a_kind_bonus": 20, "rethrown_hand": True, "long_last_turn": True}


def only_open(column, *boxes):
    card = YambCard((YambColumn(column, boxes=tuple(None if each in boxes else 0 for each in BOXES)),))
    return replace(YambState.start(1, YambOptions((column,), **RULES)), cards=(card,), round=len(BOXES) - len(boxes))


def directed_to_yamb():
    start = YambState.start(2, YambOptions(ALL_COLUMNS, **RULES))
    return after(start, "roll 6 6 6 6 6", "call yamb", "score call yamb")


@pytest.mark.parametrize(
    ("state", "moves", "text"),
    [
        (directed_to_yamb(), ["roll 2 2 2 2 5"], "Keep the four 2s: 11 chances in 36 of a yamb. (Sharp's estimate)"),
        (
            directed_to_yamb(),
            ["roll 2 3 4 5 6"] * 3,
            "Write 0 in Yamb (Directed): the last call sends you there.",
        ),
        (only_open("hand", "straight"), ["roll 2 3 4 5 5"], "Throw them all again: that keeps Hand open."),
        # 1 − (5/6)^4 is 0.52.
        (only_open("to_middle", "yamb"), ["roll 2 2 2 2 5"], "Keep the four 2s: about 1 chance in 2 of a yamb."),
        (only_open("to_middle", "yamb"), ["roll 2 2 2 2 5"] * 4, "Keep the four 2s: 1 chance in 6 of a yamb."),
    ],
)
def test_a_hint_knows_the_club_rules_and_marks_an_estimate(state, moves, text):
    assert hint(after(state, *moves)).text == text


def test_a_box_is_not_the_only_one_while_another_may_be_called():
    given = hint(after(only_open("call", "ones", "sixes"), "roll 6 6 6 6 6"))
    assert given.text == "Call Sixes. Write 30 in Sixes (Call): it is the best use for these dice."


def test_a_hint_that_breaks_up_a_straight_says_so():
    start = YambState.start(1, YambOptions(ALL_COLUMNS, 6, **RULES))
    given = hint(after(start, "roll 1 1 2 3 4 5"))
    assert given.text.startswith("The straight can wait. Keep the two 1s")


def test_every_position_on_a_club_card_has_a_short_hint_with_legal_moves():
    columns = ["call", "hand", "from_middle", "directed"]
    for state, *_ in steps(played("yamb", "easy", columns=columns, **RULES)):
        given = hint(state)
        assert len(given.text) < 140
        for move in given.moves[:-1]:
            state = state.play(move)[0]
        assert state.refusal(given.moves[-1]) is None
