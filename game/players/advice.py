"""What every game's computer players hand back. Light to import: no numpy, no tables."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Literal

from game.rules.moves import Move

StrategyFault = Literal["missing", "damaged", "from another version of Dice Tray"]


class StrategyError(Exception):
    """A strategy table cannot be used. Only Sharp and the coach of that game are affected."""

    def __init__(self, path: Path, fault: StrategyFault) -> None:
        super().__init__(f"The strategy table {path} is {fault}. Install Dice Tray again to restore it.")
        self.path = path
        self.fault = fault

    def __reduce__(self) -> tuple[object, ...]:
        """In a browser it is pickled on its way from the second Python."""
        return type(self), (self.path, self.fault)


class Measure(StrEnum):
    """What the value of a move counts. More is always better, so goes still to play are negative."""

    POINTS = "points"
    WIN_CHANCE = "win_chance"
    GOES = "goes"


@dataclass(frozen=True, slots=True)
class Choice:
    move: Move
    value: float


@dataclass(frozen=True, slots=True)
class Advice:
    """The mover's moves, best first. A keep's value assumes the throw that follows it."""

    choices: tuple[Choice, ...]
    measure: Measure = Measure.POINTS
    exact: bool = True

    @classmethod
    def ranked(cls, values: Iterable[tuple[Move, float]], measure: Measure, *, exact: bool) -> Advice:
        """Sorts the moves by value; equal ones stay in the order given."""
        choices = (Choice(move, float(value)) for move, value in values)
        return cls(tuple(sorted(choices, key=lambda choice: -choice.value)), measure, exact)

    @property
    def best(self) -> Choice:
        return self.choices[0]

    def value_of(self, move: Move) -> float:
        return {choice.move: choice.value for choice in self.choices}[move]
