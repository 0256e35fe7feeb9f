"""Finds the moment at which the last die tips onto its final side. Motion alone decides it, never the pips."""

from game.tray.launch import Launch
from game.tray.throw import STEP, TURN_SECONDS, Throw

_STRIDE = 4 * STEP


class LastTurn:
    """Runs a copy of the throw ahead of the one that is seen, a little at a time."""

    def __init__(self, launch: Launch) -> None:
        self._throw = Throw(launch.with_rotations([0] * len(launch.dice)))
        self._sides = self._throw.sides()
        self.die, self.seconds = launch.dice[0].id, TURN_SECONDS
        """Which die, and when. They hold once `known`."""

    @property
    def known(self) -> bool:
        return self._throw.at_rest

    def look_until(self, seconds: float) -> None:
        throw = self._throw
        while not throw.at_rest and throw.seconds < seconds:
            throw.advance_to(throw.seconds + _STRIDE)
            before, self._sides = self._sides, throw.sides()
            for die, side in self._sides.items():
                if side != before[die]:
                    self.die, self.seconds = die, throw.seconds
