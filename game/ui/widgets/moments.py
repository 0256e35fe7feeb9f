"""One queue of short animations, which a tap skips."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from game.ui.engine.painter import Painter
from game.ui.engine.sound import Sfx, Sounds
from game.ui.engine.widget import Action, Widget

Effect = Callable[[Painter, float], object]
"""Paints one frame, given how far through the moment is, from 0 to 1."""


@dataclass(frozen=True)
class Moment:
    seconds: float = 0.0
    effect: Effect | None = None
    sound: Sfx | None = None
    begin: Action | None = None
    """Runs even if the moment is skipped."""
    hold: float = 0.0
    """Seconds for which it cannot be skipped, because it must be read."""


class Moments(Widget):
    """Plays its moments one after another. Keep it as the scene's last widget, so that it paints on top."""

    animated = True

    def __init__(self, sounds: Sounds, on_idle: Action | None = None) -> None:
        super().__init__()
        self._sounds, self._on_idle = sounds, on_idle
        self._waiting: deque[Moment] = deque()
        self._playing: Moment | None = None
        self._age = 0.0

    @property
    def busy(self) -> bool:
        return self._playing is not None

    def add(self, *moments: Moment) -> None:
        self._waiting.extend(moments)
        if self._waiting and not self._playing:
            self._move_on(skipping=False)

    def then(self, action: Action) -> None:
        self.add(Moment(begin=action))

    def clear(self) -> None:
        self._waiting.clear()
        self._playing = None

    def skip(self) -> bool:
        """Runs on to the next moment that must be read. Returns whether anything was playing."""
        if not self._playing:
            return False
        if self._age >= self._playing.hold:
            self._move_on(skipping=True)
        return True

    def update(self, dt: float) -> None:
        self._age += dt
        if self._playing and self._age >= self._playing.seconds:
            self._move_on(skipping=False)

    def paint(self, painter: Painter) -> None:
        if self._playing and self._playing.effect:
            self._playing.effect(painter, min(1.0, self._age / (self._playing.seconds or 1)))

    def _move_on(self, skipping: bool) -> None:
        while self._waiting:
            moment = self._playing = self._waiting.popleft()
            self._age = 0.0
            shown = moment.hold > 0 or not skipping
            if moment.sound and shown:
                self._sounds.play(moment.sound)
            if moment.begin:
                moment.begin()
            if shown and moment.seconds:
                return
        self._playing = None
        if self._on_idle:
            self._on_idle()
