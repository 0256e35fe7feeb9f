"""What every game's position offers to the match, the computers and the commands."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum
from itertools import combinations
from typing import Any, ClassVar, Self, TypeVar

from game.rules.errors import IllegalMove, Refusal
from game.rules.events import Event
from game.rules.moves import THROW, Faces, Move, Roll
from game.rules.options import Options

Events = tuple[Event, ...]
SheetRow = tuple[str, tuple[int | None, ...]]
_Item = TypeVar("_Item")


@dataclass(frozen=True, slots=True, kw_only=True)
class State(ABC):
    """One position of a game. Playing a move gives a new one."""

    game: ClassVar[str]
    max_players: ClassVar[int]
    move_kinds: ClassVar[tuple[type[Move], ...]]
    options_type: ClassVar[type[Options]] = Options
    record_format: ClassVar[int] = 1
    """The oldest format that can hold any of its records."""
    counts_if_ended_early: ClassVar[bool] = False
    """Its totals compete for high scores even then."""
    at_table: ClassVar[bool] = True
    """Played at the table, against computers and with the coach. Arcade has screens of its own instead."""
    is_race: ClassVar[bool] = False
    """Every winner ends near one goal, so a total says little: `best_go` and `goes_to_goal` compete as well."""

    options: Options = field(default_factory=Options)
    seat: int = 0
    """Whose turn it is, from 0."""

    @classmethod
    def rules_for(cls, options: Mapping[str, Any]) -> "type[State]":
        """For a game with more than one set of rules: the one that a record with those options follows."""
        return cls

    @classmethod
    @abstractmethod
    def start(cls, players: int, options: Any = None) -> Self:
        """The opening position; `options` is an `options_type`, or None for the defaults."""

    @property
    @abstractmethod
    def totals(self) -> tuple[int, ...]: ...

    @property
    @abstractmethod
    def over(self) -> bool: ...

    @property
    @abstractmethod
    def winners(self) -> tuple[int, ...]:
        """Empty until the game is over."""

    @property
    @abstractmethod
    def dice_to_throw(self) -> int: ...

    @abstractmethod
    def sheet(self) -> list[SheetRow]:
        """The score sheet above the totals: each row's name and its entry for each seat."""

    @abstractmethod
    def _throw_refusal(self) -> Enum | None: ...

    @abstractmethod
    def _apply(self, move: Move) -> tuple[Self, Events]:
        """Plays a move of this game; a roll has already been checked."""

    @abstractmethod
    def _candidates(self) -> Iterator[Move]:
        """At least every legal decision other than throwing."""

    def best_go(self, seat: int) -> int | None:
        """In a race: the most points from one go, once there has been one that scored."""
        return None

    def goes_to_goal(self, seat: int) -> int | None:
        """In a race: how many goes it took, for a player who has reached the goal."""
        return None

    def play(self, move: Move) -> tuple[Self, Events]:
        """The position after `move` and what happened. Raises IllegalMove."""
        if self.over:
            raise IllegalMove(Refusal.GAME_OVER)
        if not isinstance(move, self.move_kinds):
            raise IllegalMove(Refusal.WRONG_GAME)
        if isinstance(move, Roll):
            if refusal := self._throw_refusal():
                raise IllegalMove(refusal)
            require_dice(move.faces, self.dice_to_throw)
        return self._apply(move)

    def refusal(self, move: Move) -> Enum | None:
        """Why `move` is not allowed, or None if it is. THROW asks whether the dice may be thrown."""
        if move == THROW:
            return Refusal.GAME_OVER if self.over else self._throw_refusal()
        try:
            self.play(move)
        except IllegalMove as illegal:
            return illegal.refusal
        return None

    def legal_moves(self) -> list[Move]:
        """Every decision open to the player, with THROW for a throw."""
        return [move for move in (THROW, *self._candidates()) if self.refusal(move) is None]


def require_dice(faces: Faces, count: int) -> None:
    if len(faces) != count:
        raise IllegalMove(Refusal.WRONG_DICE_COUNT, f"{count} expected, {len(faces)} given")
    if min(faces) < 1 or max(faces) > 6:
        raise IllegalMove(Refusal.DICE_NOT_SHOWING, "a face is 1 to 6")


def require_showing(faces: Faces, showing: Faces) -> None:
    if any(faces.count(face) > showing.count(face) for face in faces):
        raise IllegalMove(Refusal.DICE_NOT_SHOWING, "it shows " + " ".join(map(str, showing)))


def subsets(faces: Faces) -> list[Faces]:
    """Each distinct choice among `faces`, sorted, from none to all."""
    ordered = sorted(faces)
    return list(dict.fromkeys(pick for size in range(len(faces) + 1) for pick in combinations(ordered, size)))


def without(faces: Faces, taken: Faces) -> Faces:
    return tuple(sorted((Counter(faces) - Counter(taken)).elements()))


def replaced(items: tuple[_Item, ...], index: int, item: _Item) -> tuple[_Item, ...]:
    return (*items[:index], item, *items[index + 1 :])
