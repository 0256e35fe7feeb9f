"""One player's part of a run: the build, and how far this stage has come."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.rules.run.charms import CHARMS, SLOTS, Charm, Growth
from game.rules.run.dice import KINDS, PLAIN
from game.rules.state import replaced
from game.rules.ziltch_scoring import DICE


class Working(NamedTuple):
    """A charm at work. A parrot's `does` is the charm that it repeats."""

    slot: int
    id: str
    does: Charm
    grown: float


@dataclass(frozen=True, slots=True)
class Runner:
    lives: int
    score: int = 0
    charms: tuple[str, ...] = ()
    growth: tuple[int, ...] = ()
    """How often each charm has grown."""
    dice: tuple[str, ...] = (PLAIN,) * DICE
    """The kind of each die, by id."""
    stars: tuple[int, ...] = ()
    """For each stage behind the player; 0 for one missed at a party."""
    banked: int = 0
    goes: int = 0
    goes_left: int = 0
    """Including the one in play."""
    goes_used: int = 0
    rescued: bool = False
    bumper: tuple[float, float] | None = None
    spent: tuple[int, ...] = ()
    """The pieces of this stage's furniture that the go in play has used up."""

    def grown(self, slot: int) -> float:
        """The multiplier that a charm has grown to; 1 for one that does not grow."""
        return CHARMS[self.charms[slot]].grown_to(self.growth[slot])

    def working(self, first: int) -> Iterator[Working]:
        for slot in range(first, len(self.charms)):
            source = slot - 1 if self.charms[slot] == "parrot" and slot > first else slot
            yield Working(slot, self.charms[slot], CHARMS[self.charms[source]], self.grown(source))

    def after_growth(self, cause: Growth, count: int = 1) -> "Runner":
        gains = [count * (CHARMS[charm].grows_on == cause) for charm in self.charms]
        return replace(self, growth=tuple(map(int.__add__, self.growth, gains))) if any(gains) else self

    def must_give_up(self, item: str) -> tuple[str, ...]:
        """What may make room for the item. Empty if there is room."""
        if item in KINDS:
            return () if PLAIN in self.dice else tuple(dict.fromkeys(self.dice))
        return self.charms if len(self.charms) == SLOTS else ()

    def with_item(self, item: str, instead_of: str | None = None) -> "Runner":
        if item in KINDS:
            return replace(self, dice=replaced(self.dice, self.dice.index(instead_of or PLAIN), item))
        slot = self.charms.index(instead_of) if instead_of else len(self.charms)
        return replace(self, charms=replaced(self.charms, slot, item), growth=replaced(self.growth, slot, 0))
