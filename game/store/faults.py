"""How a caller learns that a database's answer was not the disk's.

Play goes on from memory whatever the disk does. Code that shows records runs under `watching`, and code that
reports success under `strictly`.
"""

import contextlib
from collections.abc import Iterator
from contextvars import ContextVar
from pathlib import Path
from typing import Literal

Reason = Literal["locked", "newer", "damaged", "full", "read_only", "other"]

_CAUSES: dict[Reason, str] = {
    "locked": "another program is using it",
    "newer": "it is from a newer Dice Tray",
    "damaged": "it is damaged",
    "full": "the disk is full",
    "read_only": "the disk or the folder is read-only, or shut to this user",
    "other": "the disk refused",
}


class DatabaseFault(Exception):
    verb = "used"

    def __init__(self, path: Path, reason: Reason) -> None:
        super().__init__(f"{path} could not be {self.verb}: {_CAUSES[reason]}")
        self.path = path
        self.reason = reason


class Unreadable(DatabaseFault):
    """An answer lacks what the file holds."""

    verb = "read"


class NotSaved(DatabaseFault):
    """A write is not on the disk."""

    verb = "written"


_strict = ContextVar("strict", default=False)
_watcher: ContextVar[list[DatabaseFault] | None] = ContextVar("watcher", default=None)


@contextlib.contextmanager
def strictly() -> Iterator[None]:
    """Inside, a read is whole or raises Unreadable, and a write is on the disk or is dropped and raises NotSaved."""
    token = _strict.set(True)
    try:
        yield
    finally:
        _strict.reset(token)


@contextlib.contextmanager
def watching() -> Iterator[list[DatabaseFault]]:
    """Collects what `strictly` would have raised, while the work goes on from memory."""
    faults: list[DatabaseFault] = []
    token = _watcher.set(faults)
    try:
        yield faults
    finally:
        _watcher.reset(token)


def is_strict() -> bool:
    return _strict.get()


def report(fault: DatabaseFault) -> None:
    if is_strict():
        raise fault
    if (faults := _watcher.get()) is not None:
        faults.append(fault)
