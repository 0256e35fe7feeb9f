"""What a move caused, for the table to show. Events never change the state."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.rules.moves import Faces


@dataclass(frozen=True, slots=True)
class Event:
    seat: int


@dataclass(frozen=True, slots=True)
class Scored(Event):
    box: str
    column: str | None
    points: int


@dataclass(frozen=True, slots=True)
class BonusEarned(Event):
    column: str | None
    points: int


@dataclass(frozen=True, slots=True)
class ExtraFiveOfAKind(Event):
    points: int


@dataclass(frozen=True, slots=True)
class SetAside(Event):
    faces: Faces
    points: int


@dataclass(frozen=True, slots=True)
class AllScoring(Event):
    pass


@dataclass(frozen=True, slots=True)
class Stuck(Event):
    points: int


@dataclass(frozen=True, slots=True)
class Ziltched(Event):
    lost: int
    run: int
    """1, 2 or 3: the ziltches in a row, this one included."""
    on_purpose: bool


@dataclass(frozen=True, slots=True)
class Wiped(Event):
    lost: int


@dataclass(frozen=True, slots=True)
class GoalReached(Event):
    """The last go has begun for everyone else."""

    total: int


@dataclass(frozen=True, slots=True)
class LeadStolen(Event):
    victim: int


@dataclass(frozen=True, slots=True)
class TurnBegan(Event):
    pass


@dataclass(frozen=True, slots=True)
class GameEnded(Event):
    """`seat` made the last move."""


def ends_turn(events: Iterable[Event]) -> bool:
    return any(isinstance(event, TurnBegan | GameEnded) for event in events)


def scored_in(events: Iterable[Event]) -> Scored | None:
    """In Classic and Yamb, what was written."""
    return next((event for event in events if isinstance(event, Scored)), None)
