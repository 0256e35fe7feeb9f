"""Which die is which. The rules and the record know only faces; the tray knows each die by an id."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from game.rules.moves import Faces

Values = Mapping[int, int]
"""The face on each die, by id."""


class Spread(NamedTuple):
    """The faces in the tray. With none at all, the dice stand ready to be picked up."""

    loose: Faces = ()
    chosen: Faces = ()
    """On the rail, and free to be taken back."""
    locked: tuple[Faces, ...] = ()

    @property
    def faces(self) -> Faces:
        """Those on the rail first, from its left."""
        return (*(face for group in self.locked for face in group), *self.chosen, *self.loose)


class KeptDice:
    """The ids of the dice on the rail."""

    def __init__(self) -> None:
        self.locked: list[list[int]] = []
        """Set aside for good, grouped by throw."""
        self.chosen: list[int] = []

    @property
    def groups(self) -> list[list[int]]:
        return [*self.locked, self.chosen]

    def is_locked(self, die: int) -> bool:
        return any(die in group for group in self.locked)

    def in_play(self, values: Values) -> list[int]:
        """The dice that are not locked, the chosen ones first."""
        return [die for die in dict.fromkeys([*self.chosen, *values]) if die in values and not self.is_locked(die)]

    def clear(self) -> None:
        self.locked, self.chosen = [], []

    def toggle(self, die: int) -> None:
        self.chosen = [other for other in self.chosen if other != die] if die in self.chosen else [*self.chosen, die]

    def lock(self) -> None:
        if self.chosen:
            self.locked, self.chosen = self.groups, []

    def lay(self, spread: Spread, flying: Collection[int] = ()) -> dict[int, int]:
        """Gives each face a die afresh. The dice of a throw in flight, `flying`, get the loose ones."""
        ids = sorted(range(len(spread.faces)), key=lambda die: die in flying)
        values = dict(zip(ids, spread.faces, strict=True))
        self.clear()
        self.follow(spread, values)
        return values

    def follow(self, spread: Spread, values: Values) -> None:
        """Finds the spread's rail among dice that show its faces. Of two equal dice, one on the rail stays there."""
        free = list(dict.fromkeys([*(die for group in self.groups for die in group), *values]))
        groups = []
        for faces in (*spread.locked, spread.chosen):
            groups.append(dice_showing(faces, values, free))
            free = [die for die in free if die not in groups[-1]]
        *self.locked, self.chosen = groups


def dice_showing(faces: Faces, values: Values, among: Iterable[int]) -> list[int]:
    """The first of those dice that make up `faces`."""
    wanted, found = Counter(faces), []
    for die in among:
        if wanted[values[die]] > 0:
            wanted[values[die]] -= 1
            found.append(die)
    return found
