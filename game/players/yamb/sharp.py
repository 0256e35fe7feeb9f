"""Sharp: the value of every move, as the expected final total."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from game.players.advice import Advice, Measure
from game.players.hands import hands_of, keeps_from
from game.players.yamb.cards import Cards, Endings
from game.players.yamb.turn import FORBIDDEN, Turn
from game.players.yamb.values import value_after
from game.rules.games.yamb import BOXES, COLUMNS, YambCard, YambState
from game.rules.moves import THROW, Call, Keep, Move, Score

_DECIMALS = 8  # moves that differ only by rounding error count as equal


def advise(state: YambState) -> Advice:
    """Among equal moves, writing comes first and keeping last, so that no die is moved for nothing."""
    turn, exact = _search(state.card, state.dice_count)
    total = state.card.total
    values = ((move, round(total + float(value), _DECIMALS)) for move, value in _move_values(state, turn))
    return Advice.ranked(values, Measure.POINTS, exact=exact)


def plan(state: YambState) -> list[Move]:
    moves = [advise(state).best.move]
    while isinstance(moves[-1], Call | Keep):
        state, _ = state.play(moves[-1])
        moves.append(advise(state).best.move)
    return moves


@lru_cache(maxsize=8)
def _search(card: YambCard, dice: int) -> tuple[Turn, bool]:
    endings = Endings.of(Cards.of(card))
    values, exact = value_after(endings, dice)
    return Turn(endings, values, dice), exact


def _move_values(state: YambState, turn: Turn) -> Iterator[tuple[Move, float]]:
    now, hands = state.turn, hands_of(state.dice_count)
    if not now.throws:
        yield THROW, turn.value[0]
        return
    hand, throw = hands.hand_index[now.dice], now.throws - 1
    cells = turn.cell_values(np.array([0]), np.array([hand]), np.array([throw]))[0]
    for score in state.previews():
        yield score, cells[_place(score)]
    if not state.throws_left:
        return

    calls = {box: turn.call_lane[0, BOXES.index(box)] for box in state.callable_boxes}
    for box, call_lane in calls.items():
        yield Call(box), turn.after_first_throw[hand, call_lane]
    lane = turn.call_lane[0, BOXES.index(now.called)] if now.called else 0
    if state.refusal(THROW) is None:
        yield THROW, turn.keeping[throw][hands.keep_index[now.kept], lane]
    # A call can still be made after keeping.
    keeping = turn.keeping[throw][:, [lane, *calls.values()]].max(axis=1)
    for keep in keeps_from(now.dice):
        value = keeping[hands.keep_index[keep]]
        if keep != now.kept and value > FORBIDDEN / 2:
            yield Keep(keep), value


def _place(score: Score) -> tuple[int, int]:
    assert score.column
    return COLUMNS.index(score.column), BOXES.index(score.box)
