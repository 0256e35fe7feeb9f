"""The turn that Classic and Yamb share: a few throws with keeping between, then one box."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum
from itertools import combinations_with_replacement
from typing import ClassVar, Generic, Protocol, Self, TypeVar

from game.rules.errors import IllegalMove, Refusal
from game.rules.events import GameEnded, TurnBegan
from game.rules.moves import FACES, Faces, FinalDice, Keep, Move, Points, Roll, Score
from game.rules.state import Events, State, replaced, require_dice, require_showing, subsets

THROWS = 3
UPPER_BOXES = ("ones", "twos", "threes", "fours", "fives", "sixes")
EVERY_FIVE_DICE = tuple(combinations_with_replacement(FACES, 5))


class Boxes:
    """A run of boxes that starts with Ones to Sixes and their bonus: Classic's card, or one column of Yamb's."""

    __slots__ = ()
    names: ClassVar[tuple[str, ...]]
    bonus_points: ClassVar[int]
    bonus_at: ClassVar[int]
    boxes: tuple[int | None, ...]
    """In the order of `names`; None while open."""

    def __getitem__(self, box: str) -> int | None:
        return self.boxes[self.names.index(box)]

    @property
    def open_boxes(self) -> tuple[str, ...]:
        return tuple(box for box, written in zip(self.names, self.boxes, strict=True) if written is None)

    @property
    def upper(self) -> int:
        return written_sum(self.boxes[: len(UPPER_BOXES)])

    @property
    def bonus(self) -> int:
        return self.bonus_points if self.upper >= self.bonus_at else 0

    @property
    def bonus_out_of_reach(self) -> bool:
        """Five of each face whose box is open would not be enough."""
        to_come = sum(5 * face for face, written in zip(FACES, self.boxes, strict=False) if written is None)
        return self.upper + to_come < self.bonus_at


class Card(Protocol):
    @property
    def total(self) -> int: ...


CardT = TypeVar("CardT", bound=Card)


@dataclass(frozen=True, slots=True)
class Turn:
    dice: Faces = ()
    """Every face on the table, kept ones too, sorted. Empty before the first throw."""
    kept: Faces = ()
    throws: int = 0
    called: str | None = None
    typed: bool = False
    """Only the end of the turn was entered, from real dice."""
    whole: bool = True
    """The latest throw was of all the dice. A typed turn is taken at its word."""


@dataclass(frozen=True, slots=True, kw_only=True)
class FiveDiceState(State, Generic[CardT]):
    max_players = 8

    cards: tuple[CardT, ...]
    turn: Turn = Turn()
    round: int = 0
    """How many boxes every player has written."""

    @property
    @abstractmethod
    def dice_count(self) -> int: ...

    @property
    @abstractmethod
    def rounds(self) -> int: ...

    @abstractmethod
    def previews(self) -> dict[Score, int]:
        """Each box that may be written now, with the points it would take."""

    @abstractmethod
    def places(self) -> list[Score]:
        """Every box of a card, open or not."""

    @abstractmethod
    def possible_points(self, place: Score) -> list[Points]:
        """All that some turn could write in that box of the mover's card, were it available."""

    @abstractmethod
    def _require_available(self, place: Score) -> None:
        """Raises IllegalMove unless this turn may write there."""

    @abstractmethod
    def _worth(self, place: Score) -> Points:
        """What the dice on the table would write there."""

    @abstractmethod
    def _write(self, entry: Points) -> tuple[CardT, Events]:
        """The mover's card with that entry, which has been checked."""

    def enterable_places(self) -> list[Score]:
        """Real dice: the boxes in which the coming turn can be entered."""
        return [place for place in self.places() if not self.entry_refusal(place)]

    def entry_refusal(self, place: Score) -> Enum | None:
        """Real dice: why the coming turn cannot be entered in that box, or None if it can."""
        if self.over:
            return Refusal.GAME_OVER
        try:
            self._require_enterable(place)
        except IllegalMove as illegal:
            return illegal.refusal
        return None

    @property
    def card(self) -> CardT:
        return self.cards[self.seat]

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(card.total for card in self.cards)

    @property
    def over(self) -> bool:
        return self.round == self.rounds

    @property
    def winners(self) -> tuple[int, ...]:
        totals = self.totals
        return tuple(seat for seat, total in enumerate(totals) if self.over and total == max(totals))

    @property
    def dice_to_throw(self) -> int:
        return self.dice_count - len(self.turn.kept)

    @property
    def throws_allowed(self) -> int:
        """In this turn."""
        return THROWS

    @property
    def throws_left(self) -> int:
        return 0 if self.turn.typed else self.throws_allowed - self.turn.throws

    @property
    def has_five_equal_to_write(self) -> bool:
        """Five equal dice lie on the table, and a box that rewards them is available."""
        if not of_a_kind(self.turn.dice, 5):
            return False
        return any(place.box in ("five_of_a_kind", "yamb") or self._worth(place).extra for place in self.previews())

    def _throw_refusal(self) -> Enum | None:
        if not self.throws_left:
            return Refusal.NO_THROWS_LEFT
        return None if self.dice_to_throw else Refusal.ALL_KEPT

    def _candidates(self) -> Iterator[Move]:
        yield from map(Keep, subsets(self.turn.dice))
        yield from self.previews()

    def _apply(self, move: Move) -> tuple[Self, Events]:
        turn = self.turn
        if isinstance(move, Roll):
            dice = tuple(sorted(turn.kept + move.faces))
            return replace(self, turn=Turn(dice, turn.kept, turn.throws + 1, turn.called, whole=not turn.kept)), ()
        if isinstance(move, Points):
            self._require_enterable(move.place)
            if move not in (possible := self.possible_points(move.place)):
                listed = ", ".join(f"{each.points}{' extra' * each.extra}" for each in possible)
                raise IllegalMove(Refusal.IMPOSSIBLE_POINTS, f"it takes {listed}")
            return self._end_turn(move)
        if isinstance(move, FinalDice):
            if turn.throws:
                raise IllegalMove(Refusal.TURN_UNDER_WAY)
            require_dice(move.faces, self.dice_count)
            return replace(self, turn=Turn(tuple(sorted(move.faces)), throws=move.throws, typed=True)), ()
        if not turn.throws:
            raise IllegalMove(Refusal.THROW_FIRST)
        if isinstance(move, Score):
            self._require_available(move)
            return self._end_turn(self._worth(move))
        return replace(self, turn=self._between_throws(move)), ()

    def _require_enterable(self, place: Score) -> None:
        if self.turn.throws:
            raise IllegalMove(Refusal.TURN_UNDER_WAY)
        replace(self, turn=Turn(throws=1, typed=True))._require_available(place)

    def _between_throws(self, move: Move) -> Turn:
        assert isinstance(move, Keep)
        if not self.throws_left:
            raise IllegalMove(Refusal.NO_THROWS_LEFT, "dice are kept only between throws")
        require_showing(move.faces, self.turn.dice)
        return replace(self.turn, kept=tuple(sorted(move.faces)))

    def _end_turn(self, entry: Points) -> tuple[Self, Events]:
        card, events = self._write(entry)
        seat = (self.seat + 1) % len(self.cards)
        cards = replaced(self.cards, self.seat, card)
        after = replace(self, cards=cards, seat=seat, turn=Turn(), round=self.round + (seat == 0))
        return after, (*events, GameEnded(self.seat) if after.over else TurnBegan(seat))


def of_a_kind(dice: Faces, count: int) -> int:
    """The highest face that shows at least `count` times, or 0."""
    return max((face for face in dice if dice.count(face) >= count), default=0)


def is_full_house(dice: Faces) -> bool:
    return sorted(map(dice.count, set(dice))) == [2, 3]


def has_run(dice: Faces, length: int) -> bool:
    return any(all(low + step in dice for step in range(length)) for low in dice)


def upper_points(box: str, dice: Faces) -> int:
    face = UPPER_BOXES.index(box) + 1
    return face * dice.count(face)


def written_sum(boxes: tuple[int | None, ...]) -> int:
    return sum(filter(None, boxes))
