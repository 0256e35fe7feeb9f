"""Tells a shake of the device from carrying it, tilting it or putting it down."""

import math
from collections import deque
from dataclasses import dataclass

Vector = tuple[float, float, float]

_GRAVITY_SECONDS = 0.25  # slower changes are the device being tilted
_JOLT = 9.0  # m/s²: a child's shake passes it, and walking does not
_JOLTS = 3  # each against the one before; a knock gives two at most
_JOLTS_SECONDS = 0.8
_STILL_SECONDS = 0.3
_HARDEST = 25.0  # m/s²


@dataclass(frozen=True)
class Shake:
    push: tuple[float, float] = (0.0, 0.0)
    """Right and down the screen, each from -1 to 1."""
    ended: bool = False


class ShakeSensor:
    def __init__(self) -> None:
        self._gravity: Vector | None = None
        self._read_at = self._jolted_at = 0.0
        self._jolts: deque[tuple[float, Vector]] = deque(maxlen=_JOLTS)
        self._shaking = False

    def read(self, reading: Vector, now: float) -> Shake | None:
        """`reading` is in m/s² with gravity included: x to the right of the screen, y down it."""
        share = 1 - math.exp((self._read_at - now) / _GRAVITY_SECONDS)
        gravity, self._read_at = self._gravity or reading, now
        x, y, z = (felt - steady for felt, steady in zip(reading, gravity, strict=True))
        self._gravity = gravity[0] + x * share, gravity[1] + y * share, gravity[2] + z * share
        if math.hypot(x, y, z) >= _JOLT:
            self._jolted_at = now
            if not self._jolts or sum(a * b for a, b in zip(self._jolts[-1][1], (x, y, z), strict=True)) < 0:
                self._jolts.append((now, (x, y, z)))
            self._shaking |= len(self._jolts) == _JOLTS and now - self._jolts[0][0] <= _JOLTS_SECONDS
        return Shake((_share(x), _share(y + z))) if self._shaking else None

    def has_ended(self, now: float) -> bool:
        """True once for each shake, when the device has come to rest or its readings have stopped."""
        if not self._shaking or now - self._jolted_at < _STILL_SECONDS:
            return False
        self._shaking = False
        self._jolts.clear()
        return True


def _share(acceleration: float) -> float:
    return max(-1.0, min(1.0, acceleration / _HARDEST))
