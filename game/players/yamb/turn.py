"""The exact search of one Yamb turn, calls included, for many cards at once."""

from dataclasses import dataclass
from functools import cache
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.players.hands import hands_of
from game.players.yamb.cards import (
    ANY_THROW_COLUMNS,
    BOX_COUNT,
    CALL,
    COLUMN_COUNT,
    HAND,
    MARKS,
    MAX_BOX,
    MIN_BOX,
    OPEN,
    RETHROWN_HAND,
    Endings,
    Floats,
    Ints,
)
from game.rules.five_dice import THROWS
from game.rules.games.yamb import BOXES, LONG_TURN_THROWS, THREE_OF_A_KIND_BONUS, points

Values = NDArray[Any]  # float64 in play; training uses float32 for speed

FORBIDDEN = -1e6  # finite, so that it survives being multiplied by odds of 0


@dataclass(frozen=True)
class House:
    """The rules that the search needs and `Cards` do not hold."""

    dice: int
    triple_bonus: int = THREE_OF_A_KIND_BONUS
    long_last_turn: bool = False


@dataclass(frozen=True)
class Scoring:
    """What each hand does in each box."""

    won: Ints  # [throw from 0, box, hand]
    mark: Ints  # [box, hand]
    banked: Floats  # like `won`: the points added to the total at once, which leaves out Max and Min


@cache
def scoring(dice: int, triple_bonus: int) -> Scoring:
    hands = hands_of(dice).hands
    if dice == 5:
        won = np.array(
            [
                [[points(box, hand, throw + 1, triple_bonus) for hand in hands] for box in BOXES]
                for throw in range(THROWS)
            ]
        )
    else:
        # The best five of six, as in the rules; asking them about every hand would delay the first decision.
        five_index = hands_of(5).hand_index
        choices = scoring(5, triple_bonus).won[
            ..., [[five_index[five] for five in combinations(hand, 5)] for hand in hands]
        ]
        won = choices.max(axis=-1)
        won[:, MIN_BOX] = choices[:, MIN_BOX].min(axis=-1)
    place = {mark: index for index, mark in enumerate(MARKS)}
    marks = [[place[box, each if box <= MIN_BOX else 0] for each in row] for box, row in enumerate(won[0].tolist())]
    banked = won.astype(np.float32)
    banked[:, [MAX_BOX, MIN_BOX]] = 0
    return Scoring(won, np.array(marks), banked)


@cache
def _odds(dice: int, precision: np.dtype[Any]) -> Values:
    return hands_of(dice).odds.astype(precision)


class Turn:
    """Best play for one turn on each card, given the value of the card after each ending.

    Every value counts the points still to come, this turn's included. A lane is one way to play the turn: lane n is
    card n without a call, and the lanes after those are the calls, one for each open box of a Call column.
    With a long last turn, the cards must have equally many open boxes.
    """

    def __init__(self, endings: Endings, value_after: Values, house: House) -> None:
        cards, dice = endings.cards, house.dice
        self._scoring = scoring(dice, house.triple_bonus)
        self._worth = np.full((COLUMN_COUNT, len(MARKS), len(cards)), FORBIDDEN, value_after.dtype)
        self._worth[endings.column, endings.mark, endings.card] = endings.extra + value_after
        self.call_card, self.call_box = np.nonzero(cards.open_boxes()[:, CALL])
        self.call_lane = np.full((len(cards), BOX_COUNT), -1)
        self.call_lane[self.call_card, self.call_box] = len(cards) + np.arange(len(self.call_card))

        hands, odds = hands_of(dice), _odds(dice, value_after.dtype)
        # Both lists go by throw: writing now [hand, lane], and throwing again [keep, lane].
        self.writing = self._writing()
        if house.long_last_turn and cards.open_boxes()[0].sum() == 1:
            self.writing += self.writing[-1:] * (LONG_TURN_THROWS - THROWS)
        # Writing in a rethrown Hand [hand, card], which only a throw of all the dice allows.
        self.writing_rethrown = self._best_box(self._worth[RETHROWN_HAND], 0)
        rethrowers = np.flatnonzero(cards.columns[:, RETHROWN_HAND, OPEN])
        # A throw that would leave no box available is refused, even if a further one would open Hand again.
        must_throw_all = rethrowers[self.writing[-1][0, rethrowers] < FORBIDDEN / 2]
        self.keeping: list[Values] = []
        best = self.writing[-1]
        for writing in reversed(self.writing[:-1]):
            keeping = odds @ best
            keeping[0, rethrowers] = odds[0] @ np.maximum(best[:, rethrowers], self.writing_rethrown[:, rethrowers])
            keeping[1:, must_throw_all] = FORBIDDEN
            self.keeping.insert(0, keeping)
            best = np.maximum(writing, hands.best_keep(keeping))
        self.after_first_throw: Values = best  # [hand, lane]

        with_calls = best[:, : len(cards)]
        if len(self.call_card):
            with_calls = with_calls.copy()
            callers, starts = np.unique(self.call_card, return_index=True)
            best_call = np.maximum.reduceat(best[:, len(cards) :], starts, axis=1)
            with_calls[:, callers] = np.maximum(with_calls[:, callers], best_call)
        self.value: Values = odds[0] @ with_calls  # [card], before the first throw

    def _writing(self) -> list[Values]:
        mark, banked = self._scoring.mark, self._scoring.banked
        any_throw = self._worth[ANY_THROW_COLUMNS].max(axis=0)
        first = np.maximum(any_throw, self._worth[[HAND, RETHROWN_HAND]].max(axis=0))
        called = self._worth[CALL, mark[self.call_box], self.call_card[:, None]]
        return [
            np.hstack([self._best_box(worth, throw), (called + banked[throw, self.call_box]).T])
            for throw, worth in enumerate((first, any_throw, any_throw))
        ]

    def _best_box(self, worth: Values, throw: int) -> Values:
        """[hand, card], from the worth of each mark [mark, card]."""
        values = worth[self._scoring.mark]
        values += self._scoring.banked[throw, ..., None]
        return np.asarray(values.max(axis=0))

    def cell_values(self, card: Ints, hand: Ints, throw: Ints) -> Values:
        """[n, column, box]: the value of writing each hand in each reachable cell, whether or not it was called."""
        mark = self._scoring.mark.T[hand]
        worth = self._worth[:, mark, card[:, None]].transpose(1, 0, 2)
        # Hand scores as on the first throw, and a long turn's extra throws as the third.
        scored_as = np.minimum(throw, THROWS - 1)[:, None] * (np.arange(COLUMN_COUNT) != RETHROWN_HAND)
        return np.asarray(worth + self._scoring.banked[scored_as, :, hand[:, None]])
