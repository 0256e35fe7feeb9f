"""Plays a throw against the clock. How the time is cut into frames changes nothing but what is seen."""

from collections.abc import Callable, Generator

from game.tray.impacts import Impact
from game.tray.last_turn import LastTurn
from game.tray.launch import Launch
from game.tray.throw import Throw
from game.ui.engine.motion import clamp, lerp

UNSAVED_SECONDS = 0.35  # no result can be read this early, so quitting here buys nothing
_STEERED_BY = 0.1  # seconds; the pips are still turning then, so a change of their turn cannot be seen
_SLICES_A_FRAME = 5
_LOOK_AHEAD = 6  # times as fast as the throw, so the last turn is known before any die lands
_SLOWEST = 0.2
_SLOW_BEFORE, _SLOW_AFTER, _EASING = 0.24, 0.12, 0.08  # the throw's own seconds, about the last turn


class Flight:
    def __init__(
        self, launch: Launch, wind_up: float = 0.0, steering: Generator[None, None, Launch] | None = None
    ) -> None:
        """The dice wait `wind_up` seconds at the start. `steering` is still working out their pips' turn."""
        self.throw = Throw(launch)
        self.seconds = -wind_up
        self.hurried = False
        self.steering = steering
        self.poses = self.throw.poses()
        self.last_turn: LastTurn | None = None
        """Set for a throw whose last die is to fall slowly."""

    @property
    def slowness(self) -> float:
        """From 0, at full speed, to 1."""
        if not (self.last_turn and self.last_turn.known):
            return 0.0
        since = self.seconds - self.last_turn.seconds
        return clamp(min(since + _SLOW_BEFORE, _SLOW_AFTER - since) / _EASING)

    @property
    def pace(self) -> float:
        return lerp(1.0, _SLOWEST, self.slowness)

    def steer(self, dt: float) -> bool:
        """Works for a frame's share of time. True when the launch has just been settled."""
        slices = 0
        while self.steering and (slices < _SLICES_A_FRAME or self.hurried or self.seconds + dt > _STEERED_BY):
            slices += 1
            try:
                next(self.steering)
            except StopIteration as settled:
                self.steering, self.throw = None, Throw(settled.value)
                self.throw.advance_to(self.seconds)
                self.poses = self.throw.poses()
                return True
        return False

    def advance(self, dt: float, saved: Callable[[], bool]) -> list[Impact]:
        self.seconds += dt
        if (self.hurried or self.seconds > UNSAVED_SECONDS) and not saved():
            self.seconds = min(self.seconds, UNSAVED_SECONDS)
        elif self.hurried:
            self.throw.finish()
        if self.last_turn and not self.hurried:
            self.last_turn.look_until(self.seconds * _LOOK_AHEAD)
        impacts = self.throw.advance_to(self.seconds)
        self.poses = self.throw.poses()
        return impacts
