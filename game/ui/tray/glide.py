"""Carries a die from where it was drawn to where it now belongs, even if that place is itself moving."""

import math

from game.tray.cube import about, inverse, multiply
from game.ui.engine.motion import ease_out
from game.ui.tray.camera import Placement


class Glide:
    def __init__(self, start: Placement, target: Placement, seconds: float, hop: float = 0.0) -> None:
        """`hop` is how many edges it rises on the way."""
        self._gaps = [before - after for before, after in zip(start[:6], target[:6], strict=True)]
        w, x, y, z = multiply(start.orientation, inverse(target.orientation))
        self._axis = (x, y, z) if w >= 0 else (-x, -y, -z)
        self._angle = 2 * math.acos(min(1.0, abs(w)))
        self._seconds, self._hop = seconds, hop
        self._elapsed = 0.0

    @property
    def done(self) -> bool:
        return self._elapsed >= self._seconds

    def update(self, dt: float) -> None:
        self._elapsed += dt

    def toward(self, target: Placement) -> Placement:
        left = 1 - ease_out(self._elapsed / self._seconds)
        x, y, z, edge, lean_x, lean_y = (value + gap * left for value, gap in zip(target[:6], self._gaps, strict=True))
        turned = multiply(about(self._axis, self._angle * left), target.orientation)
        return Placement(x, y, z + self._hop * 4 * left * (1 - left), edge, lean_x, lean_y, turned)
