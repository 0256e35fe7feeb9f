"""The exact value of a Classic card: what is still to come from it under best play."""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.players.hands import Values, hands_of
from game.players.tables import load_array
from game.rules.five_dice import UPPER_BOXES, of_a_kind
from game.rules.games.classic import BONUS, BONUS_AT, BOXES, EXTRA_FIVE_OF_A_KIND, FIVE_OF_A_KIND, ClassicCard, points

TABLE = "classic"
SHAPE = (1 << len(BOXES), 2, BONUS_AT + 1)
FIVE_BOX = BOXES.index("five_of_a_kind")


class Position(NamedTuple):
    """All of a card that matters to its future, and its place in the table."""

    open: int
    """A bit for each open box."""
    fifty: int
    """1 when Five of a kind holds 50."""
    upper: int
    """Ones to Sixes so far, counted up to the bonus."""

    @classmethod
    def of(cls, card: ClassicCard) -> "Position":
        open_bits = sum(1 << box for box, written in enumerate(card.boxes) if written is None)
        return cls(open_bits, int(card.boxes[FIVE_BOX] == FIVE_OF_A_KIND), min(card.upper, BONUS_AT))


def boxes_in(open_bits: int) -> list[int]:
    return [box for box in range(len(BOXES)) if open_bits >> box & 1]


@cache
def _points(fifty: int) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """Each box's points by [box, hand], and whether each hand is five of a kind."""
    hands = hands_of(5).hands
    five = [int(of_a_kind(hand, 5) > 0) for hand in hands]
    worth = [
        [points(box, hand, bool(fifty and equal)) for hand, equal in zip(hands, five, strict=True)] for box in BOXES
    ]
    return np.array(worth), np.array(five)


def box_values(to_come: NDArray[np.floating], open_bits: int, fifty: int, upper: int | NDArray[np.int64]) -> Values:
    """By [open box, hand]: the points for writing there, bonuses included, plus what is to come afterwards.

    An array of upper totals adds a last axis.
    """
    boxes = np.array(boxes_in(open_bits))
    box_points, five = _points(fifty)
    lanes = (..., *(None,) * np.ndim(upper))
    won = box_points[boxes]
    new_upper = np.minimum(np.add.outer(won * (boxes < len(UPPER_BOXES))[:, None], upper), BONUS_AT)
    new_fifty = np.outer(boxes == FIVE_BOX, five) | fifty
    new_open = (open_bits ^ (1 << boxes))[:, None]
    bonus = BONUS * ((new_upper == BONUS_AT) & (upper < BONUS_AT))
    now: NDArray[np.int64] = (won + EXTRA_FIVE_OF_A_KIND * fifty * five)[lanes] + bonus
    return np.asarray(now + to_come[new_open[lanes], new_fifty[lanes], new_upper], np.float64)


class SolvedTurn(NamedTuple):
    boxes: list[int]
    writing: Values
    """By [open box, hand]."""
    keeping: tuple[Values, Values]
    """By keep, after the first throw and after the second."""

    @classmethod
    def of(cls, open_bits: int, writing: Values) -> "SolvedTurn":
        _, first_keeps, second_keeps = hands_of(5).solve_turn(writing.max(axis=0))
        return cls(boxes_in(open_bits), writing, (first_keeps, second_keeps))

    def before_first_throw(self) -> float:
        hands = hands_of(5)
        return float(hands.first_throw @ np.maximum(self.writing.max(axis=0), hands.best_keep(self.keeping[0])))


@lru_cache(maxsize=128)
def turn_for_points(position: Position) -> SolvedTurn:
    """A turn valued by the points still to come."""
    return SolvedTurn.of(position.open, box_values(load_array(TABLE, "to_come", SHAPE), *position))
