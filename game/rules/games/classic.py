"""Classic five dice: thirteen boxes, the upper bonus and the extra five of a kind."""

from dataclasses import dataclass
from functools import cache
from typing import Any, Self

from game.rules.errors import IllegalMove, Refusal
from game.rules.events import BonusEarned, ExtraFiveOfAKind, Scored
from game.rules.five_dice import (
    EVERY_FIVE_DICE,
    UPPER_BOXES,
    Boxes,
    FiveDiceState,
    has_run,
    is_full_house,
    of_a_kind,
    upper_points,
    written_sum,
)
from game.rules.moves import Faces, FinalDice, Keep, Points, Roll, Score
from game.rules.state import Events, SheetRow, replaced

LOWER_BOXES = (
    "three_of_a_kind",
    "four_of_a_kind",
    "full_house",
    "small_straight",
    "large_straight",
    "five_of_a_kind",
    "chance",
)
BOXES = UPPER_BOXES + LOWER_BOXES
BONUS, BONUS_AT = 35, 63
FIVE_OF_A_KIND, EXTRA_FIVE_OF_A_KIND = 50, 100


def points(box: str, dice: Faces, joker: bool = False) -> int:
    """What `dice` are worth in `box`. A joker is an extra five of a kind, which fits the house and the straights."""
    match box:
        case "three_of_a_kind":
            return sum(dice) if of_a_kind(dice, 3) else 0
        case "four_of_a_kind":
            return sum(dice) if of_a_kind(dice, 4) else 0
        case "full_house":
            return 25 if joker or is_full_house(dice) else 0
        case "small_straight":
            return 30 if joker or has_run(dice, 4) else 0
        case "large_straight":
            return 40 if joker or has_run(dice, 5) else 0
        case "five_of_a_kind":
            return FIVE_OF_A_KIND if of_a_kind(dice, 5) else 0
        case "chance":
            return sum(dice)
    return upper_points(box, dice)


@cache
def _possible(box: str, earns_extras: bool) -> list[tuple[bool, int]]:
    """Whether the dice are an extra five of a kind, and their points, for all that `box` can hold."""
    hands = ((dice, earns_extras and of_a_kind(dice, 5) > 0) for dice in EVERY_FIVE_DICE)
    return sorted({(joker, points(box, dice, joker)) for dice, joker in hands})


@dataclass(frozen=True, slots=True)
class ClassicCard(Boxes):
    names = BOXES
    bonus_points, bonus_at = BONUS, BONUS_AT

    boxes: tuple[int | None, ...] = (None,) * len(BOXES)
    extra: int = 0
    """Points from extra fives of a kind."""

    @property
    def earns_extras(self) -> bool:
        return self["five_of_a_kind"] == FIVE_OF_A_KIND

    @property
    def total(self) -> int:
        return written_sum(self.boxes) + self.bonus + self.extra


@dataclass(frozen=True, slots=True, kw_only=True)
class ClassicState(FiveDiceState[ClassicCard]):
    game = "classic"
    move_kinds = (Roll, Keep, Score, Points, FinalDice)

    @classmethod
    def start(cls, players: int, options: Any = None) -> Self:
        return cls(cards=(ClassicCard(),) * players)

    @property
    def dice_count(self) -> int:
        return 5

    @property
    def rounds(self) -> int:
        return len(BOXES)

    @property
    def joker(self) -> bool:
        """The dice are an extra five of a kind."""
        return self.card.earns_extras and of_a_kind(self.turn.dice, 5) > 0

    def previews(self) -> dict[Score, int]:
        joker = self.joker
        return {Score(box): points(box, self.turn.dice, joker) for box in self.card.open_boxes if self.turn.throws}

    def sheet(self) -> list[SheetRow]:
        rows: list[SheetRow] = [(box, tuple(card[box] for card in self.cards)) for box in BOXES]
        for part in ("bonus", "upper"):
            rows.insert(len(UPPER_BOXES), (part, tuple(getattr(card, part) for card in self.cards)))
        return [*rows, ("extra_five_of_a_kind", tuple(card.extra for card in self.cards))]

    def places(self) -> list[Score]:
        return [Score(box) for box in BOXES]

    def possible_points(self, place: Score) -> list[Points]:
        return [Points(place, won, extra) for extra, won in _possible(place.box, self.card.earns_extras)]

    def _require_available(self, place: Score) -> None:
        if place.column is not None or place.box not in BOXES:
            raise IllegalMove(Refusal.NO_SUCH_BOX, "the boxes are " + ", ".join(BOXES))
        if self.card[place.box] is not None:
            raise IllegalMove(Refusal.BOX_WRITTEN)

    def _worth(self, place: Score) -> Points:
        joker = self.joker
        return Points(place, points(place.box, self.turn.dice, joker), joker)

    def _write(self, entry: Points) -> tuple[ClassicCard, Events]:
        before, box = self.card, entry.place.box
        card = ClassicCard(
            replaced(before.boxes, BOXES.index(box), entry.points), before.extra + entry.extra * EXTRA_FIVE_OF_A_KIND
        )
        events: Events = (Scored(self.seat, box, None, entry.points),)
        if entry.extra:
            events += (ExtraFiveOfAKind(self.seat, EXTRA_FIVE_OF_A_KIND),)
        if card.bonus > before.bonus:
            events += (BonusEarned(self.seat, None, BONUS),)
        return card, events
