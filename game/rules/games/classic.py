"""Classic five dice: thirteen boxes, the upper bonus and the extra five of a kind."""

from dataclasses import dataclass
from typing import Any, Self

from game.rules.errors import IllegalMove, Refusal
from game.rules.events import BonusEarned, ExtraFiveOfAKind, Scored
from game.rules.five_dice import (
    UPPER_BOXES,
    Boxes,
    FiveDiceState,
    has_run,
    is_full_house,
    of_a_kind,
    upper_points,
    written_sum,
)
from game.rules.moves import Faces, FinalDice, Keep, Roll, Score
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


@dataclass(frozen=True, slots=True)
class ClassicCard(Boxes):
    names = BOXES
    bonus_points, bonus_at = BONUS, BONUS_AT

    boxes: tuple[int | None, ...] = (None,) * len(BOXES)
    extra: int = 0
    """Points from extra fives of a kind."""

    @property
    def total(self) -> int:
        return written_sum(self.boxes) + self.bonus + self.extra


@dataclass(frozen=True, slots=True, kw_only=True)
class ClassicState(FiveDiceState[ClassicCard]):
    game = "classic"
    move_kinds = (Roll, Keep, Score, FinalDice)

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
        return self.card["five_of_a_kind"] == FIVE_OF_A_KIND and of_a_kind(self.turn.dice, 5) > 0

    def previews(self) -> dict[Score, int]:
        joker = self.joker
        return {Score(box): points(box, self.turn.dice, joker) for box in self.card.open_boxes if self.turn.throws}

    def sheet(self) -> list[SheetRow]:
        rows: list[SheetRow] = [(box, tuple(card[box] for card in self.cards)) for box in BOXES]
        rows.insert(len(UPPER_BOXES), ("bonus", tuple(card.bonus for card in self.cards)))
        return [*rows, ("extra_five_of_a_kind", tuple(card.extra for card in self.cards))]

    def _write(self, move: Score) -> tuple[ClassicCard, Events]:
        if move.column is not None or move.box not in BOXES:
            raise IllegalMove(Refusal.NO_SUCH_BOX, "the boxes are " + ", ".join(BOXES))
        before, joker = self.card, self.joker
        if before[move.box] is not None:
            raise IllegalMove(Refusal.BOX_WRITTEN)
        won = points(move.box, self.turn.dice, joker)
        card = ClassicCard(
            replaced(before.boxes, BOXES.index(move.box), won), before.extra + joker * EXTRA_FIVE_OF_A_KIND
        )
        events: Events = (Scored(self.seat, move.box, None, won),)
        if joker:
            events += (ExtraFiveOfAKind(self.seat, EXTRA_FIVE_OF_A_KIND),)
        if card.bonus > before.bonus:
            events += (BonusEarned(self.seat, None, BONUS),)
        return card, events
