"""The learned value of a card: a plain estimate for each column, corrected by a small network that sees them all.

The plain estimate treats every open box as an independent draw. The network learns what that leaves out: the
columns compete for the same throws, so each box is worth more while there are many places for a bad turn.
"""

from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from math import comb
from typing import Self

import numpy as np

from game.players.tables import load_array
from game.players.yamb.cards import (
    ALL_BOXES,
    BASIC_COLUMN_COUNT,
    BOX_COUNT,
    COLUMN_COUNT,
    FIELD_COUNT,
    MAX_BOX,
    MIN_BOX,
    ONES_BOX,
    PRODUCT_BOXES,
    UPPER_BOXES,
    Cards,
    Endings,
    Flags,
    Floats,
    Ints,
)
from game.rules.games.yamb import BONUS, BONUS_AT

FEATURE_COUNT = 26  # for each column
LATER_LAYERS = (256, 64, 32, 1)
# By the number of dice and of columns seen: a basic network knows only the first five.
NETWORK_TABLES = {
    (5, BASIC_COLUMN_COUNT): "yamb_five_dice",
    (6, BASIC_COLUMN_COUNT): "yamb_six_dice",
    (5, COLUMN_COUNT): "yamb_club_five_dice",
    (6, COLUMN_COUNT): "yamb_club_six_dice",
}
POINTS_PER_UNIT = 20.0  # of the network's output

# The plain estimate. The network was trained on these numbers: change one and it must be rebuilt.
_TYPICAL_POINTS = (3.0, 5.5, 8.5, 11.5, 14.5, 17.5, 0.0, 0.0, 45.0, 22.0, 40.0, 38.0, 20.0)
_TYPICAL_ONES, _TYPICAL_MAX, _TYPICAL_MIN = 3.3, 24.0, 11.0
_HIT_RATES = (0.3, 0.42, 0.55, 0.68, 0.8)  # a die's chance to end on the wanted face, from unlucky to choosy


def bonus_chances(hit_rate: float, dice: int = 5) -> Floats:
    """[open upper boxes, upper total]: the chance of the bonus if each open box is one binomial draw."""
    totals = np.arange(BONUS_AT + 1)
    chances = np.zeros((UPPER_BOXES + 1, BONUS_AT + 1), np.float32)
    chances[0, BONUS_AT] = 1
    for boxes in range(1, UPPER_BOXES + 1):
        face = boxes.bit_length()
        rest = chances[boxes ^ 1 << face - 1]
        for hits in range(dice + 1):
            weight = comb(dice, hits) * hit_rate**hits * (1 - hit_rate) ** (dice - hits)
            chances[boxes] += weight * rest[np.minimum(totals + face * min(hits, 5), BONUS_AT)]
    return chances


@cache
def _lookups() -> tuple[Floats, Floats, Floats, Floats]:
    """Features and plain estimates: by a column's open boxes, then by its open upper boxes and upper total."""
    bits = (np.arange(ALL_BOXES + 1)[:, None] >> np.arange(BOX_COUNT) & 1).astype(np.float32)
    box_features = np.column_stack([bits, np.sqrt(bits.sum(axis=1)) / 2])
    chances = np.stack([bonus_chances(rate) for rate in _HIT_RATES], axis=-1)
    # Differences vanish both when the bonus is safe and when it is lost, which are alike for the rest of the game.
    bonus_features = 3 * np.diff(chances, axis=-1)
    bonus_points = BONUS * chances[..., len(_HIT_RATES) // 2]
    bonus_points[:, BONUS_AT] = 0
    return box_features, bits @ np.array(_TYPICAL_POINTS, np.float32), bonus_features, bonus_points


def describe(columns: Ints, floored: Flags) -> tuple[Floats, Floats]:
    """The network's inputs [n, feature] and the plain estimate [n] for columns[n, field]."""
    box_features, box_points, bonus_features, bonus_points = _lookups()
    boxes, upper, ones, written_gap = columns.T
    features = np.empty((len(columns), FEATURE_COUNT), np.float32)
    features[:, :14] = box_features[boxes]
    features[:, 14:18] = bonus_features[boxes & UPPER_BOXES, upper]

    ones_open, max_open, min_open = features[:, ONES_BOX], features[:, MAX_BOX], features[:, MIN_BOX]
    factor = ones + _TYPICAL_ONES * ones_open
    gap = written_gap + _TYPICAL_MAX * max_open - _TYPICAL_MIN * min_open
    unusual_gap = (gap - (_TYPICAL_MAX - _TYPICAL_MIN)) / 4
    unusual_factor = (factor - _TYPICAL_ONES) / 1.5
    gap_open = np.maximum(max_open, min_open)
    features[:, 18] = ones_open * unusual_gap
    features[:, 19] = max_open * unusual_factor
    features[:, 20] = min_open * unusual_factor
    features[:, 21] = ones_open * gap_open * unusual_gap
    features[:, 22] = ones_open * np.minimum(gap, 0) * ~floored / 4
    features[:, 23] = ones_open * np.minimum(gap, 0) * floored / 4
    features[:, 24] = floored * gap_open * factor * np.clip(7 - gap, 0, 7) / 20
    features[:, 25] = floored * (boxes & PRODUCT_BOXES != 0) / 4

    # A negative product can be escaped by the house rule, or by writing 0 in Ones.
    product = factor * np.where(floored | (ones_open > 0), np.maximum(gap, 0), gap)
    plain = box_points[boxes] + bonus_points[boxes & UPPER_BOXES, upper] + product
    return features, plain.astype(np.float32)


def describe_cards(cards: Cards, width: int) -> tuple[Floats, Floats]:
    """The features [card, column, feature] and plain estimates [card, column] of the first `width` columns."""
    features, plain = describe(cards.columns[:, :width].reshape(-1, FIELD_COUNT), cards.floored.repeat(width))
    return features.reshape(len(cards), width, FEATURE_COUNT), plain.reshape(len(cards), width)


def layer_shapes(width: int) -> list[tuple[int, int]]:
    return list(pairwise((width * FEATURE_COUNT, *LATER_LAYERS)))


@dataclass(frozen=True)
class Network:
    """Fully connected layers with ReLU between them."""

    weights: list[Floats]
    biases: list[Floats]

    @classmethod
    def load(cls, dice: int, width: int) -> Self:
        name, shapes = NETWORK_TABLES[dice, width], list(enumerate(layer_shapes(width)))
        return cls(
            [load_array(name, f"weights_{depth}", shape) for depth, shape in shapes],
            [load_array(name, f"biases_{depth}", shape[1:]) for depth, shape in shapes],
        )

    @property
    def width(self) -> int:
        """How many columns it sees."""
        return len(self.weights[0]) // FEATURE_COUNT

    def arrays(self) -> dict[str, Floats]:
        """What `load` reads."""
        kinds = {"weights": self.weights, "biases": self.biases}
        return {f"{kind}_{depth}": array for kind, arrays in kinds.items() for depth, array in enumerate(arrays)}

    def value(self, cards: Cards) -> Floats:
        """The points still to come on each card."""
        features, plain = describe_cards(cards, self.width)
        return np.asarray((plain.sum(axis=1) + self._finish(self._first_layer(features))) * ~cards.full)

    def value_after(self, endings: Endings) -> Floats:
        """`value` after each ending. An ending changes one column, so the first layer is only updated."""
        card, column = endings.card, endings.column
        features, plain = describe_cards(endings.cards, self.width)
        change, plain_after = describe(endings.after, endings.cards.floored[card])
        change -= features[card, column]
        hidden = self._first_layer(features)[card]
        starts = np.searchsorted(column, np.arange(self.width + 1))
        for index, weights in enumerate(self.weights[0].reshape(self.width, FEATURE_COUNT, -1)):
            rows = slice(starts[index], starts[index + 1])
            hidden[rows] += change[rows] @ weights
        last_turn = endings.cards.open_boxes().sum(axis=(1, 2)) == 1
        value = plain.sum(axis=1)[card] - plain[card, column] + plain_after + self._finish(hidden)
        return np.asarray(value * ~last_turn[card])

    def _first_layer(self, features: Floats) -> Floats:
        return features.reshape(len(features), -1) @ self.weights[0] + self.biases[0]

    def _finish(self, hidden: Floats) -> Floats:
        for weights, biases in zip(self.weights[1:], self.biases[1:], strict=True):
            hidden = np.maximum(hidden, 0, out=hidden) @ weights
            hidden += biases
        return hidden[:, 0] * np.float32(POINTS_PER_UNIT)
