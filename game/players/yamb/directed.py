"""What a Directed column is worth. Its boxes come as others call them, each with a whole turn of its own.

So it takes no throw from the rest of the card and gives none, and is valued apart: each open box as an independent
draw. That is an estimate, since a player who knows the boxes written so far can do slightly better.
"""

from functools import cache

import numpy as np

from game.players.hands import hands_of
from game.players.yamb.cards import BOX_COUNT, MAX_BOX, MIN_BOX, ONES_BOX, UPPER_BOXES, Floats, Ints
from game.players.yamb.network import bonus_chances
from game.players.yamb.turn import House, Values, scoring
from game.rules.five_dice import THROWS
from game.rules.games.yamb import BONUS, BONUS_AT


def directed_value(columns: Ints, floored: bool, house: House) -> Values:
    """The points still to come in each of columns[n, field]."""
    boxes, upper, ones, gap = columns.T
    to_come = (boxes[:, None] >> np.arange(BOX_COUNT) & 1) * _usual_points(house.dice, house.triple_bonus)
    high, low = to_come[:, MAX_BOX], to_come[:, MIN_BOX]
    gap = gap + high - low
    # A negative product can be escaped by the house rule, or by writing 0 in Ones.
    gap = np.where(floored | (to_come[:, ONES_BOX] > 0), np.maximum(gap, 0), gap)
    bonus = BONUS * _bonus_chances(house.dice)[boxes & UPPER_BOXES, upper] * (upper < BONUS_AT)
    return np.asarray(to_come.sum(axis=1) - high - low + bonus + (ones + to_come[:, ONES_BOX]) * gap)


@cache
def _usual_points(dice: int, triple_bonus: int) -> Values:
    """[box]: the average of a turn played for that box alone."""
    hands = hands_of(dice)
    sign = np.where(np.arange(BOX_COUNT) == MIN_BOX, -1.0, 1.0)
    *earlier, best = scoring(dice, triple_bonus).won.transpose(0, 2, 1) * sign
    for writing in reversed(earlier):
        best = np.maximum(writing, hands.best_keep(hands.after_throw(best)))
    return np.asarray(hands.first_throw @ best * sign)


@cache
def _bonus_chances(dice: int) -> Floats:
    return bonus_chances(1 - (5 / 6) ** THROWS, dice)
