"""What a run's moves cause, beside Ziltched, AllScoring, TurnBegan and GameEnded."""

from dataclasses import dataclass

from game.rules.events import Event
from game.rules.run.account import Account


@dataclass(frozen=True, slots=True)
class Tallied(Event):
    """Dice were set aside, and this joined the hand."""

    account: Account


@dataclass(frozen=True, slots=True)
class Banked(Event):
    account: Account


@dataclass(frozen=True, slots=True)
class Rescued(Event):
    """Nothing scored, but the hand is doubled and the go goes on."""

    charm: str


@dataclass(frozen=True, slots=True)
class DieLost(Event):
    die: int
    kind: str


@dataclass(frozen=True, slots=True)
class Robbed(Event):
    """By a boss, from the bank toward its target. The score keeps the points."""

    points: int


@dataclass(frozen=True, slots=True)
class StageCleared(Event):
    stage: int
    points: int
    """Banked in the stage, with the bonus for goes to spare."""
    stars: int
    account: Account
    """The bonuses, if any."""


@dataclass(frozen=True, slots=True)
class LifeLost(Event):
    short_by: int


@dataclass(frozen=True, slots=True)
class StageMissed(Event):
    """At a party, which has no lives."""

    short_by: int


@dataclass(frozen=True, slots=True)
class Picked(Event):
    item: str
    instead_of: str | None


@dataclass(frozen=True, slots=True)
class StageBegan(Event):
    stage: int
