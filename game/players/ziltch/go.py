"""Best play within one go, given what each way of ending it is worth. Points are counted in steps of 50."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

import numpy as np
from numpy.typing import NDArray

from game.players.hands import Values, throws
from game.rules.games.ziltch import STEP, ZiltchState
from game.rules.moves import THROW, Forfeit, Keep, Move, Stick
from game.rules.ziltch_scoring import ALL_SIX, DICE, picks

_BIGGEST_PICK = ALL_SIX // STEP
# No go is followed further than this: 25,000 points are reached less than once in ten billion tries.
LONGEST_GO = 500
FORBIDDEN = -1e6
"""The value of a stick that the opening rule does not allow."""


@cache
def ziltch_risk(dice: int, distinct_doubles: bool = False) -> Fraction:
    """The chance that a throw of that many dice has nothing to set aside."""
    return Fraction(sum(ways for faces, ways in throws(dice).items() if not picks(faces, distinct_doubles)), 6**dice)


class GoSolver:
    """Works backwards from the largest hand. Throws that offer the same picks are counted as one kind."""

    def __init__(self, distinct_doubles: bool) -> None:
        kinds: Counter[tuple[int, frozenset[int]]] = Counter()
        for dice in range(1, DICE + 1):
            for faces, ways in throws(dice).items():
                # A pick is the row it leads to, counted from the present hand: its steps, then the dice left.
                rows = frozenset(
                    points // STEP * DICE + (dice - len(pick) - 1) % DICE
                    for pick, points in picks(faces, distinct_doubles)
                )
                if rows:
                    kinds[dice, rows] += ways
        ordered = sorted(kinds, key=lambda kind: -len(kind[1]))
        offers = [sorted(rows) for _, rows in ordered]
        self._odds = np.zeros((DICE, len(ordered)))
        for column, kind in enumerate(ordered):
            self._odds[kind[0] - 1, column] = kinds[kind] / 6 ** kind[0]
        self._risk = np.array([float(ziltch_risk(dice, distinct_doubles)) for dice in range(1, DICE + 1)])
        self._rows = np.concatenate(offers)
        self._starts = np.cumsum([0, *map(len, offers[:-1])])
        self._nth_picks = [np.array([rows[n] for rows in offers if n < len(rows)]) for n in range(len(offers[0]))]

    def solve(self, stick: Values, ziltch: Values | float) -> Values:
        """The value of throwing, by [hand, dice - 1], when sticking on a hand is worth `stick[hand]`.

        Beyond the end of `stick` a hand is worth its last entry. A further axis solves many goes at once.
        """
        hands, lanes = len(stick), stick.shape[1:]
        best = np.empty((hands + _BIGGEST_PICK, DICE, *lanes), stick.dtype)
        best[hands:] = np.maximum(stick[-1], ziltch)
        rows = best.reshape(-1, *lanes)
        throw = np.empty((hands, DICE, *lanes), stick.dtype)
        odds = self._odds.astype(stick.dtype)
        lost = np.multiply.outer(self._risk, ziltch).astype(stick.dtype)
        best_pick = self._best_pick_of_many if lanes else self._best_pick
        for hand in reversed(range(hands)):
            np.add(odds @ best_pick(rows[hand * DICE :]), lost, out=throw[hand])
            np.maximum(throw[hand], stick[hand], out=best[hand])
        return throw

    def _best_pick(self, rows: Values) -> Values:
        return np.maximum.reduceat(rows[self._rows], self._starts)

    def _best_pick_of_many(self, rows: Values) -> Values:
        # reduceat is several times slower than this along the first axis of a wide array.
        best = rows.take(self._nth_picks[0], axis=0)
        for nth in self._nth_picks[1:]:
            np.maximum(best[: len(nth)], rows.take(nth, axis=0), out=best[: len(nth)])
        return best


@cache
def go_solver(distinct_doubles: bool) -> GoSolver:
    return GoSolver(distinct_doubles)


def reach_chance(steps: NDArray[np.int64], distinct_doubles: bool = False) -> Values:
    """The chance that a fresh go, played for nothing else, reaches a hand of at least that many steps."""
    return _reach_chances(distinct_doubles)[np.clip(steps, 1, LONGEST_GO)]


@cache
def _reach_chances(distinct_doubles: bool) -> Values:
    stick = np.zeros(LONGEST_GO + 1)
    stick[-1] = 1
    return go_solver(distinct_doubles).solve(stick, 0.0)[::-1, DICE - 1]


@dataclass(frozen=True, slots=True)
class Outlook:
    """A solved go, from a hand of `first` steps upwards."""

    first: int
    stick: Values
    throw: Values
    ziltch: float

    def move_values(self, state: ZiltchState) -> list[tuple[Move, float]]:
        """Every legal move. Of equal ones the first is the natural one: the bigger pick, throwing before giving up."""
        go = state.go
        hand = go.hand // STEP - self.first
        values: list[tuple[Move, float]] = []
        if go.thrown:
            for pick, points in sorted(picks(go.thrown, state.options.distinct_doubles), key=lambda pick: -pick[1]):
                after = hand + points // STEP
                dice_left = len(go.thrown) - len(pick) or DICE
                values.append((Keep(pick), max(self.stick[after], self._throwing(after, dice_left))))
        else:
            values.append((THROW, self._throwing(hand, go.dice_to_throw)))
            if go.throws and self.stick[hand] > FORBIDDEN:
                values.append((Stick(), self.stick[hand]))
        if go.throws:
            values.append((Forfeit(), self.ziltch))
        return values

    def _throwing(self, hand: int, dice: int) -> float:
        # One can always forfeit after the throw, so only rounding could make it worth less.
        return max(float(self.throw[hand, dice - 1]), self.ziltch)
