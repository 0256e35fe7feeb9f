"""Sharp: the value of every move, as the expected final total."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from game.players.advice import Advice, Measure
from game.players.hands import hands_of, keeps_from
from game.players.yamb.cards import FREE, OPEN, PLACES, RETHROWN_HAND, Cards, Endings
from game.players.yamb.directed import directed_value
from game.players.yamb.turn import FORBIDDEN, House, Turn
from game.players.yamb.values import value_after
from game.rules.games.yamb import BOXES, YambCard, YambColumn, YambOptions, YambState
from game.rules.moves import THROW, Call, Keep, Move

_DECIMALS = 8  # moves that differ only by rounding error count as equal
_REMEMBERED = 2 * YambState.max_players  # searches: a directed turn needs the one for its player's next turn


@dataclass(frozen=True)
class _Search:
    turn: Turn
    exact: bool
    elsewhere: float = 0.0
    """The points to come in the columns that this turn cannot write."""


def advise(state: YambState) -> Advice:
    """Among equal moves, writing comes first and keeping last, so that no die is moved for nothing."""
    search = _search(state.card, state.options, state.directed_box)
    total = state.card.total + search.elsewhere
    values = ((move, round(total + float(value), _DECIMALS)) for move, value in _move_values(state, search.turn))
    return Advice.ranked(values, Measure.POINTS, exact=search.exact)


def plan(state: YambState) -> list[Move]:
    moves = [advise(state).best.move]
    while isinstance(moves[-1], Call | Keep):
        state, _ = state.play(moves[-1])
        moves.append(advise(state).best.move)
    return moves


def place_of(column: str, options: YambOptions) -> int:
    """Where the search holds a column. Directed is searched apart from the others, as a card with only Free."""
    if column == "hand" and options.rethrown_hand:
        return RETHROWN_HAND
    return FREE if column == "directed" else PLACES[column]


def cards_of(columns: tuple[YambColumn, ...], options: YambOptions) -> Cards:
    return Cards.of({place_of(column.name, options): column for column in columns}, options.floor_product)


@lru_cache(maxsize=_REMEMBERED)
def _search(card: YambCard, options: YambOptions, directed_box: str | None) -> _Search:
    house = House(options.dice, options.three_of_a_kind_bonus, options.long_last_turn)
    others = tuple(column for column in card.columns if column.name != "directed")
    if "directed" not in card.unfinished:
        return _search_others(others, options, house)

    # While Directed is open, nobody knows which column the last turn will fall to.
    short = replace(house, long_last_turn=False)
    directed, is_alone = cards_of((card["directed"],), options), card.unfinished == {"directed"}
    if not (directed_box or is_alone):
        to_come = directed_value(directed.columns[:, FREE], options.floor_product, house)
        return _Search(_search_others(others, options, short).turn, False, float(to_come[0]))

    endings = Endings.of(directed, BOXES.index(directed_box) if directed_box else None)
    values = directed_value(endings.after, options.floor_product, house)
    fills_it = not endings.after[:, OPEN].any()
    if is_alone:
        return _Search(Turn(endings, values, house), fills_it)
    rest = _search_others(others, options, house if fills_it else short)
    return _Search(Turn(endings, values, short), fills_it and rest.exact, float(rest.turn.value[0]))


@lru_cache(maxsize=_REMEMBERED)
def _search_others(columns: tuple[YambColumn, ...], options: YambOptions, house: House) -> _Search:
    endings = Endings.of(cards_of(columns, options))
    values, exact = value_after(endings, house)
    return _Search(Turn(endings, values, house), exact)


def _move_values(state: YambState, turn: Turn) -> Iterator[tuple[Move, float]]:
    now, hands = state.turn, hands_of(state.dice_count)
    if not now.throws:
        yield THROW, turn.value[0]
        return
    hand, throw = hands.hand_index[now.dice], now.throws - 1
    cells = turn.cell_values(np.array([0]), np.array([hand]), np.array([throw]))[0]
    for score in state.previews():
        yield score, cells[place_of(str(score.column), state.options), BOXES.index(score.box)]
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
