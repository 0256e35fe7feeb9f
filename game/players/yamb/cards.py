"""Many Yamb cards as arrays, holding only what still matters to the points to come."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from game.rules.games.yamb import ALL_COLUMNS, BONUS, BONUS_AT, BOXES, YambColumn

Ints = NDArray[np.intp]
Floats = NDArray[np.float32]
Flags = NDArray[np.bool_]

# Hand under the house rule rethrown_hand plays so differently that it counts as a column of its own. Directed has no
# place here: see directed.py.
COLUMN_COUNT, BOX_COUNT = 8, len(BOXES)
DOWN, UP, FREE, CALL, HAND, FROM_MIDDLE, TO_MIDDLE, RETHROWN_HAND = range(COLUMN_COUNT)
BASIC_COLUMN_COUNT = HAND + 1
PLACES = dict(zip(ALL_COLUMNS, range(RETHROWN_HAND), strict=False))
ANY_THROW_COLUMNS = [DOWN, UP, FREE, FROM_MIDDLE, TO_MIDDLE]
ONES_BOX, MAX_BOX, MIN_BOX, STRAIGHT_BOX = map(BOXES.index, ("ones", "max", "min", "straight"))
TRIPLE_BOX = BOXES.index("three_of_a_kind")

# The fields of a column. OPEN has a bit for each open box, and GAP is Max − Min with an open box as 0. Fields fall
# back to 0 once they no longer matter, so a full column and one that is not in the game are the same row of zeros.
FIELD_COUNT = 4
OPEN, UPPER, ONES, GAP = range(FIELD_COUNT)
ALL_BOXES = (1 << BOX_COUNT) - 1
UPPER_BOXES = (1 << 6) - 1
PRODUCT_BOXES = 1 << ONES_BOX | 1 << MAX_BOX | 1 << MIN_BOX

# The stretches of a column that fill in order, each from its first box.
_TOP_HALF, _BOTTOM_HALF = np.split(np.arange(BOX_COUNT), [MIN_BOX])
_RUNS = {
    DOWN: [np.arange(BOX_COUNT)],
    UP: [np.arange(BOX_COUNT)[::-1]],
    FROM_MIDDLE: [_TOP_HALF[::-1], _BOTTOM_HALF],
    TO_MIDDLE: [_TOP_HALF, _BOTTOM_HALF[::-1]],
}

# A mark is one way in which a turn can change a column. Below Min, the points written make no difference later.
MARKS = (
    [(face - 1, face * count) for face in range(1, 7) for count in range(6)]
    + [(box, total) for box in (MAX_BOX, MIN_BOX) for total in range(5, 31)]
    + [(box, 0) for box in range(STRAIGHT_BOX, BOX_COUNT)]
)
MARK_BOX, MARK_POINTS = np.array(MARKS).T


@dataclass(frozen=True)
class Cards:
    columns: Ints  # [card, column, field]
    floored: Flags  # [card]: the house rule floor_product

    @classmethod
    def empty(cls, in_game: Flags, floored: Flags) -> Self:
        """Unwritten cards; in_game[card, column] says which columns each has."""
        columns = np.zeros((len(in_game), COLUMN_COUNT, FIELD_COUNT), np.intp)
        columns[..., OPEN] = in_game * ALL_BOXES
        return cls(columns, floored)

    @classmethod
    def of(cls, placed: Mapping[int, YambColumn], floored: bool) -> Self:
        """One card, from its columns by their places here."""
        columns = np.zeros((1, COLUMN_COUNT, FIELD_COUNT), np.intp)
        for place, column in placed.items():
            boxes = sum(1 << box for box, written in enumerate(column.boxes) if written is None)
            fields = columns[0, place]
            fields[OPEN] = boxes
            if boxes & UPPER_BOXES:
                fields[UPPER] = min(column.upper, BONUS_AT)
            if boxes & PRODUCT_BOXES:
                fields[ONES], fields[GAP] = column["ones"] or 0, (column["max"] or 0) - (column["min"] or 0)
        return cls(columns, np.array([floored]))

    def __len__(self) -> int:
        return len(self.columns)

    def __getitem__(self, chosen: Ints | Flags | slice) -> Self:
        return type(self)(self.columns[chosen], self.floored[chosen])

    @property
    def full(self) -> Flags:
        return np.asarray(~self.columns[..., OPEN].any(axis=1))

    def open_boxes(self) -> Flags:
        """[card, column, box]"""
        return (self.columns[..., OPEN, None] >> np.arange(BOX_COUNT) & 1).astype(bool)

    def reachable_boxes(self) -> Flags:
        """[card, column, box]: the boxes in which the coming turn could end."""
        boxes = self.open_boxes()
        for column, runs in _RUNS.items():
            for run in runs:
                boxes[:, column, run] &= boxes[:, column, run].cumsum(axis=1) == 1
        return boxes

    def distinct(self) -> tuple[Self, Ints]:
        """These cards without repeats, and where each of them is found among those."""
        rows = np.column_stack([self.columns.reshape(len(self), -1), self.floored]).astype(np.int16)
        _, first, place = np.unique(rows.view(f"V{rows[0].nbytes}").ravel(), return_index=True, return_inverse=True)
        return self[first], place


@dataclass(frozen=True)
class Endings:
    """Every way in which the coming turn can end on some cards, sorted by column."""

    cards: Cards
    card: Ints
    column: Ints
    mark: Ints
    after: Ints  # [ending, field]: the column once it is written
    extra: Ints  # the bonus and the product that it completes

    @classmethod
    def of(cls, cards: Cards, only_box: int | None = None) -> Self:
        boxes = cards.reachable_boxes()
        if only_box is not None:
            boxes &= np.arange(BOX_COUNT) == only_box
        column, card, mark = np.nonzero(boxes.transpose(1, 0, 2)[..., MARK_BOX])
        after, extra = write(cards.columns[card, column], MARK_BOX[mark], MARK_POINTS[mark], cards.floored[card])
        return cls(cards, card, column, mark, after, extra)

    def cards_after(self) -> Cards:
        cards = self.cards[self.card]
        cards.columns[np.arange(len(cards)), self.column] = self.after
        return cards


def write(columns: Ints, box: Ints, points: Ints, floored: Flags) -> tuple[Ints, Ints]:
    """Write one box in each of columns[n, field]. Gives the new columns and the bonus and product earned."""
    was_open, upper, ones, gap = columns.T
    still_open = was_open & ~(1 << box)
    new_upper = np.minimum(upper + points * (box < MAX_BOX), BONUS_AT)
    ones = ones + points * (box == ONES_BOX)
    gap = gap + points * (box == MAX_BOX) - points * (box == MIN_BOX)
    pending = still_open & PRODUCT_BOXES != 0
    product = ones * gap * ~pending
    extra = np.where(floored, np.maximum(product, 0), product) + BONUS * ((upper < BONUS_AT) & (new_upper == BONUS_AT))
    new_upper *= still_open & UPPER_BOXES != 0
    return np.stack([still_open, new_upper, ones * pending, gap * pending], axis=1), extra
