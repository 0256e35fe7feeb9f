"""Easing, and numbers that count toward their value."""

import math


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    return max(low, min(high, value))


def lerp(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def ease_out(share: float) -> float:
    return 1 - (1 - clamp(share)) ** 3


def ease_in_out(share: float) -> float:
    share = clamp(share)
    return share * share * (3 - 2 * share)


def overshoot(share: float) -> float:
    """Eases out to 1 by way of about 1.1, as something springy would."""
    left = clamp(share) - 1
    return 1 + left * left * (2.7 * left + 1.7)


class Counter:
    """A shown number that runs toward its target."""

    def __init__(self, value: int = 0, seconds: float = 0.5) -> None:
        self.target = self._start = value
        self._seconds = self._elapsed = seconds

    @property
    def running(self) -> bool:
        return self._elapsed < self._seconds

    @property
    def value(self) -> int:
        return math.floor(lerp(self._start, self.target, ease_out(self._elapsed / self._seconds)) + 0.5)

    def run_to(self, target: int) -> None:
        if target != self.target:
            self._start, self.target, self._elapsed = self.value, target, 0.0

    def update(self, dt: float) -> None:
        self._elapsed += dt

    def finish(self) -> None:
        self._elapsed = self._seconds
