"""Tells taps, rocking fingers and settling palms from pick-ups and throws, for any number of fingers at once."""

import math
from collections import deque

from game.ui.engine.input import Pointer

# Distances are in units.
_PICK_UP = 44  # from a press on bare felt, before the dice gather under the finger
_THROW = 96  # from the press, for a release to throw; any less is a tap that slid
_LONG_WAY = 250  # a path this long is meant, however slow or winding
_TREMBLE = 14  # smaller movements do not add to the path
_CREEP_SECONDS = 1.0  # a contact that takes longer to cover _THROW is a hand settling
_WAKING_SECONDS = 0.6  # the same for one that has been resting, which is more likely a hand
_DIRECT = 1.35  # a path this many times as long as the straight line still went straight there


class Finger:
    def __init__(self, pointer: Pointer, die: int | None, may_pick_up: bool) -> None:
        """`die` is the one that it pressed."""
        self.pointer, self.die, self.may_pick_up = pointer, die, may_pick_up
        self.went_straight = True
        self._reach = self._path = 0.0
        self._counted_to = pointer.start
        self._lately = deque([(pointer.time, pointer.start)])
        self._was_brisk = False

    def follow(self, unit: float) -> None:
        pointer, distance = self.pointer, self.pointer.distance / unit
        self._reach = max(self._reach, distance)
        step = math.dist(self._counted_to, pointer.position) / unit
        self.went_straight = self._path + step <= _DIRECT * distance
        if step >= _TREMBLE:
            self._path, self._counted_to = self._path + step, pointer.position
        if self._strides(unit) and distance >= _THROW:
            self._was_brisk = True

    def is_palm(self, now: float) -> bool:
        """A contact that rests is a palm, until it makes a brisk stroke. One that others played around stays a palm."""
        return self.pointer.is_palm(now) and (self.pointer.outlasted_another or not self._was_brisk)

    @property
    def picks_up(self) -> bool:
        return self.may_pick_up and self._has_left and not self.is_palm(self.pointer.time)

    @property
    def may_throw(self) -> bool:
        return self._was_brisk or (self._has_left and self._path >= _LONG_WAY)

    @property
    def creeps(self) -> bool:
        return self._reach >= _THROW and not self.may_throw

    def is_tap(self, now: float) -> bool:
        return self._reach < _THROW and not self.may_throw and not self.pointer.is_palm(now)

    def _strides(self, unit: float) -> bool:
        """Whether it has only just come as far as a throw."""
        pointer, lately = self.pointer, self._lately
        since = pointer.time - (_WAKING_SECONDS if pointer.is_palm(pointer.time) else _CREEP_SECONDS)
        # A still pointer sends nothing, so the last place heard of before then is where it was then.
        while len(lately) > 1 and lately[1][0] <= since:
            lately.popleft()
        lately.append((pointer.time, pointer.position))
        return any(math.dist(place, pointer.position) >= _THROW * unit for _, place in lately)

    @property
    def _has_left(self) -> bool:
        """A press on a die is most likely meant to keep it, so that has to go the whole way first."""
        return self._reach >= (_PICK_UP if self.die is None else _THROW)
