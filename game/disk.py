"""Keeps the disk out of the frame loop, where one slow commit or a locked file would freeze the picture.

Every way in to the player's files calls `touch` first. The game's own fonts and sounds are exempt: nothing locks them.
"""

import contextlib
import threading
from collections.abc import Callable, Iterator
from typing import Protocol


class DiskInFrameLoop(RuntimeError):
    """A fault in the program: the work belongs in `LoadingScene.read`, `Scene.work` or `App.wait_for`."""


class _ThisThread(threading.local):
    in_frame = False


_thread = _ThisThread()


@contextlib.contextmanager
def frame_loop(inside: bool = True) -> Iterator[None]:
    """Marks what runs in the block. A job that is run at once, for want of threads, steps outside for its length."""
    before, _thread.in_frame = _thread.in_frame, inside
    try:
        yield
    finally:
        _thread.in_frame = before


def in_frame_loop() -> bool:
    return _thread.in_frame


def touch() -> None:
    if _thread.in_frame:
        raise DiskInFrameLoop("the frame loop may not wait for the disk")


class Medium(Protocol):
    """For a platform whose files are only memory until they have been copied somewhere that lasts."""

    def when_safe(self, then: Callable[[OSError | None], object]) -> None: ...


_medium: Medium | None = None


def use(medium: Medium | None) -> None:
    global _medium
    _medium = medium


def when_safe(then: Callable[[OSError | None], object]) -> None:
    """Calls back once all that has been written would outlast a kill, or with the reason why it would not."""
    if _medium:
        _medium.when_safe(then)
    else:
        then(None)
