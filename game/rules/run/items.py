"""What a charm, a special die and a boss's twist have in common, and what their effects may look at."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from game.rules.run.moves import Landing


class Die(NamedTuple):
    face: int
    kind: str
    landing: Landing


class Scoring(NamedTuple):
    """A pick from a throw, as it is being scored."""

    kept: tuple[Die, ...]
    thrown: tuple[Die, ...]
    sums: Landing
    """Each count and flag, added up over the thrown dice."""
    throws: int
    """In this go, this one included."""
    last_go: bool
    special_dice: int


@dataclass(frozen=True)
class Item:
    id: str
    name: str
    picture: str
    text: str
    die_times: Callable[[Die], float] | None = None
    """Multiplies a scoring die, on top of its zone."""
