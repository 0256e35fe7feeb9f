"""Gamepads, and a cabinet's encoder that sends keys, as one kind of thing: a stick and a few buttons."""

import math
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

import pygame

from game.ui.engine.painter import Point

PAD_CHANGED = pygame.event.custom_type()
KEYS = "keys"
"""The pad that the arrows, Enter and Space make up."""

PadButton = Literal["press", "back", "throw"]
"""All of the game can be played with the first. The others are short cuts."""
Direction = tuple[int, int]
"""Right and down."""

CENTRE = (0, 0)
ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
_KEY_BUTTONS: dict[int, PadButton] = {pygame.K_RETURN: "press", pygame.K_KP_ENTER: "press", pygame.K_SPACE: "throw"}
_NUMBERED: dict[int, PadButton] = {1: "back", 4: "throw", 5: "throw", 8: "back", 9: "back"}
_DEAD_ZONE = 0.25  # a worn stick rests this far off centre
_PUSHED, _LET_GO = 0.55, 0.35  # two thresholds, so that a stick trembling at one does not step twice


@dataclass(frozen=True)
class PadEvent:
    pad: Hashable
    kind: Literal["plugged", "lost", "down", "up", "pushed", "leaned"]
    """`pushed` is the stick taking a new direction, and `leaned` any other movement of it."""
    button: PadButton | None = None
    stick: Point = CENTRE
    direction: Direction = CENTRE

    @property
    def is_deliberate(self) -> bool:
        return self.kind in ("down", "pushed")


class HeldButtons:
    def __init__(self) -> None:
        self._held: set[tuple[Hashable, PadButton | None]] = set()

    def follow(self, event: PadEvent) -> int:
        """Returns how many of that pad's buttons are now down."""
        if event.kind == "down":
            self._held.add((event.pad, event.button))
        elif event.kind == "up":
            self._held.discard((event.pad, event.button))
        elif event.kind == "lost":
            self._held = {held for held in self._held if held[0] != event.pad}
        return sum(pad == event.pad for pad, _button in self._held)


def numbered_button(number: int) -> PadButton:
    """In the Gamepad API's standard order, which also serves for a joystick whose buttons have no names."""
    return _NUMBERED.get(number, "press")


def pad_changed(pad: Hashable, sticks: Iterable[Point] = (), buttons: Iterable[PadButton] = ()) -> pygame.Event:
    """For a host to post. Of the pad's sticks, hats and d-pads, the one pushed furthest counts."""
    stick = max(sticks, key=lambda each: math.hypot(*each), default=CENTRE)
    return pygame.Event(PAD_CHANGED, pad=pad, stick=stick, buttons=frozenset(buttons))


def pad_lost(pad: Hashable) -> pygame.Event:
    return pygame.Event(PAD_CHANGED, pad=pad, stick=CENTRE, buttons=None)


@dataclass
class _Pad:
    stick: Point = CENTRE
    direction: Direction = CENTRE
    buttons: frozenset[PadButton] = frozenset()


class PadReader:
    def __init__(self) -> None:
        self._pads: dict[Hashable, _Pad] = {}
        self._keys: set[int] = set()

    def read(self, name: Hashable, stick: Point, buttons: frozenset[PadButton] | None) -> Iterator[PadEvent]:
        """What has changed. With no `buttons`, the pad has gone."""
        if buttons is None:
            if self._pads.pop(name, None):
                yield PadEvent(name, "lost")
            return
        if name not in self._pads:
            self._pads[name] = _Pad()
            yield PadEvent(name, "plugged")
        before = self._pads[name]
        now = self._pads[name] = _Pad(_steadied(stick), _direction(stick, before.direction), buttons)
        if now.direction not in (before.direction, CENTRE):
            yield PadEvent(name, "pushed", None, now.stick, now.direction)
        elif (now.stick, now.direction) != (before.stick, before.direction):
            yield PadEvent(name, "leaned", None, now.stick, now.direction)
        yield from (PadEvent(name, "up", button) for button in sorted(before.buttons - buttons))
        yield from (PadEvent(name, "down", button) for button in sorted(buttons - before.buttons))

    def read_key(self, code: int, is_down: bool) -> Iterator[PadEvent]:
        """Any key but the arrows, Enter and Space gives nothing."""
        if code in ARROWS or code in _KEY_BUTTONS:
            self._keys = self._keys | {code} if is_down else self._keys - {code}
            across, down = (sum(ARROWS.get(key, CENTRE)[axis] for key in self._keys) for axis in (0, 1))
            buttons = frozenset(_KEY_BUTTONS[key] for key in self._keys if key in _KEY_BUTTONS)
            yield from self.read(KEYS, (across, down), buttons)

    def forget_keys(self) -> Iterator[PadEvent]:
        """Their releases will not be heard of."""
        self._keys.clear()
        return self.read(KEYS, CENTRE, None)


def _steadied(stick: Point) -> Point:
    """No longer than 1, and growing from nothing at the edge of the dead zone."""
    reach = math.hypot(*stick)
    if reach <= _DEAD_ZONE:
        return CENTRE
    scale = (min(reach, 1.0) - _DEAD_ZONE) / (1 - _DEAD_ZONE) / reach
    return stick[0] * scale, stick[1] * scale


def _direction(stick: Point, before: Direction) -> Direction:
    """One of four. A stick that rolls on to a diagonal keeps the direction that it had."""
    x, y = stick
    if x * before[0] + y * before[1] >= _LET_GO:
        return before
    if math.hypot(x, y) < _PUSHED:
        return CENTRE
    return (1 if x > 0 else -1, 0) if abs(x) > abs(y) else (0, 1 if y > 0 else -1)
