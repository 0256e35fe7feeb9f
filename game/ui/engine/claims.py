"""Whose pad is whose. A player claims one by pressing a button of it in their own turn."""

from collections.abc import Hashable
from typing import Literal, NamedTuple

from game.ui.engine.pads import KEYS
from game.ui.engine.theme import Colour

Standing = Literal["plays", "free", "borrowed", "barred"]
"""What a pad is to the player whose turn it is: one to play with, one to claim, one to share by asking, or none."""


class Turn(NamedTuple):
    """The person to play, among several."""

    name: str
    colour: Colour


class Claims:
    def __init__(self) -> None:
        self.plugged: set[Hashable] = set()
        self._pads: dict[Turn, Hashable] = {}

    @property
    def can_be_redone(self) -> bool:
        return bool(self._pads) and len(self.plugged) > 1

    def standing(self, pad: Hashable, turn: Turn | None) -> Standing:
        """The keys, like the screen, are everybody's. So is every pad, for a player who has none left to claim."""
        if turn is None or pad == KEYS:
            return "plays"
        if turn in self._pads:
            return "plays" if self._pads[turn] == pad else "barred"
        if pad in self._free:
            return "free"
        return "borrowed" if self._free else "plays"

    def awaits(self, turn: Turn | None) -> bool:
        """That player has a pad to choose."""
        return turn is not None and turn not in self._pads and len(self.plugged) > 1 and bool(self._free)

    def turn_of(self, name: str) -> Turn | None:
        """None unless a player of that name has claimed a pad."""
        return next((turn for turn in self._pads if turn.name == name), None)

    def claim(self, pad: Hashable, turn: Turn) -> None:
        self._pads[turn] = pad

    def unplug(self, pad: Hashable) -> list[Turn]:
        """Returns who had it."""
        self.plugged.discard(pad)
        owners = [turn for turn, own in self._pads.items() if own == pad]
        for turn in owners:
            del self._pads[turn]
        return owners

    def clear(self) -> None:
        self._pads.clear()

    @property
    def _free(self) -> set[Hashable]:
        return self.plugged.difference(self._pads.values())
