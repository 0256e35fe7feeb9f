"""Yamb: a card of up to five columns, each with its own rule for which box is available."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum
from functools import cache
from itertools import combinations
from typing import Annotated, Any, Self

from game.rules.errors import IllegalMove, Refusal
from game.rules.events import BonusEarned, Scored
from game.rules.five_dice import (
    UPPER_BOXES,
    Boxes,
    FiveDiceState,
    Turn,
    has_run,
    is_full_house,
    of_a_kind,
    upper_points,
    written_sum,
)
from game.rules.moves import Call, Faces, FinalDice, Keep, Move, Roll, Score
from game.rules.options import OneOf, Options, SomeOf, Switch
from game.rules.state import Events, SheetRow, replaced
from game.words import N_

COLUMN_NAMES = {"down": N_("Down"), "up": N_("Up"), "free": N_("Free"), "call": N_("Call"), "hand": N_("Hand")}
COLUMNS = tuple(COLUMN_NAMES)
LOWER_BOXES = ("straight", "three_of_a_kind", "full_house", "four_of_a_kind", "yamb")
BOXES = (*UPPER_BOXES, "max", "min", *LOWER_BOXES)
BONUS, BONUS_AT = 30, 60
STRAIGHT_BY_THROWS = {1: 66, 2: 56, 3: 46}
EQUAL_DICE = {"three_of_a_kind": 3, "four_of_a_kind": 4, "yamb": 5}
"""How many each of these boxes needs."""
_EXTRA_BY_EQUAL_DICE = {3: 10, 4: 40, 5: 50}


class YambOptions(Options, frozen=True):
    columns: Annotated[tuple[str, ...], SomeOf(name=N_("Columns"), choices=COLUMN_NAMES, shown_in_play=False)] = (
        COLUMNS[:4]
    )
    dice: Annotated[
        int,
        OneOf(
            name=N_("Dice"),
            choices={5: N_("5 dice"), 6: N_("6 dice, best 5 count")},
            tag=N_("Six dice"),
            shown_in_play=False,
        ),
    ] = 5
    floor_product: Annotated[
        bool, Switch(name=N_("No minus points"), about=N_("(Max − Min) × Ones stops at 0"), tag=N_("No minus"))
    ] = False


def _five_dice_points(box: str, dice: Faces, throws: int) -> int:
    if box in UPPER_BOXES:
        return upper_points(box, dice)
    if box == "straight":
        return STRAIGHT_BY_THROWS[throws] if has_run(dice, 5) else 0
    if box == "full_house":
        return sum(dice) + 30 if is_full_house(dice) else 0
    if count := EQUAL_DICE.get(box):
        face = of_a_kind(dice, count)
        return count * face + _EXTRA_BY_EQUAL_DICE[count] if face else 0
    return sum(dice)


@cache
def counted_dice(box: str, dice: Faces) -> Faces:
    """The five of `dice` that are best for `box`."""
    best = min if box == "min" else max
    return best(combinations(sorted(dice), 5), key=lambda five: _five_dice_points(box, five, 1))


def points(box: str, dice: Faces, throws: int) -> int:
    """What five or six `dice` are worth in `box` when the turn has had that many throws."""
    return _five_dice_points(box, counted_dice(box, dice), throws)


@dataclass(frozen=True, slots=True)
class YambColumn(Boxes):
    names = BOXES
    bonus_points, bonus_at = BONUS, BONUS_AT

    name: str
    floor_product: bool = False
    boxes: tuple[int | None, ...] = (None,) * len(BOXES)

    @property
    def product(self) -> int | None:
        """(Max − Min) × Ones, once all three are written."""
        ones, high, low = self["ones"], self["max"], self["min"]
        if ones is None or high is None or low is None:
            return None
        product = (high - low) * ones
        return max(product, 0) if self.floor_product else product

    @property
    def lower(self) -> int:
        return written_sum(self.boxes[-len(LOWER_BOXES) :])

    @property
    def total(self) -> int:
        return self.upper + self.bonus + (self.product or 0) + self.lower


@dataclass(frozen=True, slots=True)
class YambCard:
    columns: tuple[YambColumn, ...]

    def __getitem__(self, name: str) -> YambColumn:
        return next(column for column in self.columns if column.name == name)

    @property
    def total(self) -> int:
        return sum(column.total for column in self.columns)


@dataclass(frozen=True, slots=True, kw_only=True)
class YambState(FiveDiceState[YambCard]):
    game = "yamb"
    move_kinds = (Roll, Keep, Call, Score, FinalDice)
    options_type = YambOptions

    options: YambOptions

    @classmethod
    def start(cls, players: int, options: Any = None) -> Self:
        options = options or YambOptions()
        card = YambCard(tuple(YambColumn(name, options.floor_product) for name in options.columns))
        return cls(cards=(card,) * players, options=options)

    @property
    def dice_count(self) -> int:
        return self.options.dice

    @property
    def rounds(self) -> int:
        return len(BOXES) * len(self.options.columns)

    @property
    def callable_boxes(self) -> tuple[str, ...]:
        """The boxes that may be called right now."""
        may_call = self.turn.throws == 1 and self.throws_left and not self.turn.called
        return self.card["call"].open_boxes if may_call and "call" in self.options.columns else ()

    def previews(self) -> dict[Score, int]:
        return {
            Score(box, column.name): points(box, self.turn.dice, self.turn.throws)
            for column in self.card.columns
            for box in self._reachable(column)
            if self.turn.throws and self._turn_refusal(column.name, box) is None
        }

    def sheet(self) -> list[SheetRow]:
        rows: list[SheetRow] = []
        for name in self.options.columns:
            columns = [card[name] for card in self.cards]
            rows += [(f"{name} {box}", tuple(column[box] for column in columns)) for box in BOXES]
            for part in ("bonus", "product", "total"):
                rows.append((f"{name} {part}", tuple(getattr(column, part) for column in columns)))
        return rows

    def _throw_refusal(self) -> Enum | None:
        if self.turn.throws == 1 and self.throws_left and not self.turn.called:
            unfinished = {column.name for column in self.card.columns if None in column.boxes}
            if unfinished <= {"call", "hand"}:
                return Refusal.MUST_CALL if "call" in unfinished else Refusal.ONLY_HAND_LEFT
        # Bare super() does not work in a dataclass with slots.
        return FiveDiceState._throw_refusal(self)

    def _candidates(self) -> Iterator[Move]:
        yield from FiveDiceState._candidates(self)
        yield from map(Call, self.callable_boxes)

    def _between_throws(self, move: Move) -> Turn:
        if not isinstance(move, Call):
            return FiveDiceState._between_throws(self, move)
        if self.turn.called:
            raise IllegalMove(Refusal.ALREADY_CALLED)
        self._column_with_open("call", move.box)
        if self.turn.throws > 1:
            raise IllegalMove(Refusal.TOO_LATE_TO_CALL)
        return replace(self.turn, called=move.box)

    def _write(self, move: Score) -> tuple[YambCard, Events]:
        before = self._column_with_open(move.column, move.box)
        if refusal := self._turn_refusal(before.name, move.box):
            raise IllegalMove(refusal)
        if move.box not in self._reachable(before):
            raise IllegalMove(Refusal.OUT_OF_ORDER, f"the next is {self._reachable(before)[0]}")
        won = points(move.box, self.turn.dice, self.turn.throws)
        column = replace(before, boxes=replaced(before.boxes, BOXES.index(move.box), won))
        events: Events = (Scored(self.seat, move.box, column.name, won),)
        if column.bonus > before.bonus:
            events += (BonusEarned(self.seat, column.name, BONUS),)
        return YambCard(replaced(self.card.columns, self.options.columns.index(column.name), column)), events

    def _column_with_open(self, name: str | None, box: str) -> YambColumn:
        if name is None or name not in self.options.columns:
            raise IllegalMove(Refusal.NO_SUCH_BOX, "its columns are " + ", ".join(self.options.columns))
        if box not in BOXES:
            raise IllegalMove(Refusal.NO_SUCH_BOX, "the boxes are " + ", ".join(BOXES))
        if self.card[name][box] is not None:
            raise IllegalMove(Refusal.BOX_WRITTEN)
        return self.card[name]

    @staticmethod
    def _reachable(column: YambColumn) -> tuple[str, ...]:
        boxes = column.open_boxes
        return boxes[:1] if column.name == "down" else boxes[-1:] if column.name == "up" else boxes

    def _turn_refusal(self, column: str, box: str) -> Refusal | None:
        turn = self.turn
        if turn.called:
            return None if (column, box) == ("call", turn.called) else Refusal.CALL_BINDS
        # With real dice the call was made aloud.
        if column == "call" and not turn.typed:
            return Refusal.NOT_CALLED
        return Refusal.HAND_CLOSED if column == "hand" and turn.throws > 1 else None
