"""What a card is worth after a turn: exact where that can be had in time, and learned elsewhere."""

import numpy as np

from game.players.tables import load_array
from game.players.yamb.cards import (
    BASIC_COLUMN_COUNT,
    COLUMN_COUNT,
    DOWN,
    MARK_BOX,
    TRIPLE_BOX,
    UP,
    Cards,
    Endings,
    Ints,
)
from game.players.yamb.network import Network
from game.players.yamb.turn import House, Turn, Values
from game.rules.games.yamb import THREE_OF_A_KIND_BONUS

LONE_COLUMN_TABLE = "yamb_lone_columns"
LONE_COLUMNS = {DOWN: "down", UP: "up"}
_MOST_CARDS_SOLVED = {5: 600, 6: 250}  # by the number of dice; keeps a decision to a few tens of milliseconds
_TRIPLES_MADE = {5: 0.85, 6: 0.97}  # roughly the share of Three of a kind boxes that Sharp fills with points


def solve(cards: Cards, house: House) -> list[tuple[Cards, Values]]:
    """Exact values of cards with equally many open boxes, then of all that can follow them, a turn at a time."""
    if cards.full.all():
        return [(cards, np.zeros(len(cards)))]
    endings = Endings.of(cards)
    following, place = endings.cards_after().distinct()
    later = solve(following, house)
    return [(cards, Turn(endings, later[0][1][place], house).value), *later]


def lone_column_keys(cards: Cards, column: int) -> Ints:
    """One number for each card on which only that column is open."""
    return np.asarray(cards.columns[:, column] @ [1 << 18, 1 << 12, 1 << 8, 1 << 1] + cards.floored)


def value_after(endings: Endings, house: House) -> tuple[Values, bool]:
    """The points to come after each ending of a turn on one card, and whether those values are exact."""
    open_boxes, dice = endings.cards.open_boxes()[0], house.dice
    open_columns = np.flatnonzero(open_boxes.any(axis=1)).tolist()
    is_lone = open_columns in ([DOWN], [UP])
    # The tables and networks know only the usual three of a kind and the usual last turn.
    triples_left = open_boxes[:, TRIPLE_BOX].sum() - (MARK_BOX[endings.mark] == TRIPLE_BOX)
    dearer_triples = triples_left * (house.triple_bonus - THREE_OF_A_KIND_BONUS) * _TRIPLES_MADE[dice]
    if is_lone and not (house.long_last_turn or dearer_triples.any()):
        return _lone_value_after(endings, open_columns[0], dice), True
    if np.prod(1.0 + np.bincount(MARK_BOX)[np.nonzero(open_boxes)[1]]) <= _MOST_CARDS_SOLVED[dice]:
        following, place = endings.cards_after().distinct()
        return solve(following, house)[0][1][place], True
    if is_lone:
        return _lone_value_after(endings, open_columns[0], dice) + dearer_triples, False
    network = Network.load(dice, BASIC_COLUMN_COUNT if open_columns[-1] < BASIC_COLUMN_COUNT else COLUMN_COUNT)
    return network.value_after(endings).astype(np.float64) + dearer_triples, False


def _lone_value_after(endings: Endings, column: int, dice: int) -> Values:
    name = f"{LONE_COLUMNS[column]}_{dice}"
    keys = load_array(LONE_COLUMN_TABLE, f"{name}_keys")
    values = load_array(LONE_COLUMN_TABLE, f"{name}_values", keys.shape)
    return values[np.searchsorted(keys, lone_column_keys(endings.cards_after(), column))]
