"""The player's own bumper while it is being moved among the free places."""

import math
from collections.abc import Callable

from game.tray.cube import Point

_ON_IT = 0.7  # edges


class Placing:
    """Places have the pad on the left."""

    def __init__(self, free: list[Point], near: Point, then: Callable[[Point], object]) -> None:
        self.free, self.then = free, then
        self.at = _nearest(free, near)
        self.tapped = False
        """A finger is on the bumper, and has not moved it."""

    def press(self, place: Point) -> None:
        self.tapped = True
        self.drag(place)

    def drag(self, place: Point) -> None:
        self.tapped = self.tapped and math.dist(place, self.at) < _ON_IT
        if not self.tapped:
            self.at = _nearest(self.free, place)

    def nudge(self, along: float, across: float) -> None:
        """It jumps over whatever is in the way."""
        x, y = self.at
        ahead = [place for place in self.free if (place[0] - x) * along + (place[1] - y) * across > 0]
        self.at = _nearest(ahead or [self.at], (x + along, y + across))


def _nearest(places: list[Point], to: Point) -> Point:
    return min(places, key=lambda place: math.dist(place, to))
