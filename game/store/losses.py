"""Remembers that a database was damaged or deleted, until an adult has dealt with that.

An empty file takes a lost one's place so that play goes on, and by itself it would pass for a class with no progress.
"""

import contextlib
import datetime
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from game import disk
from game.store import sqlite_file
from game.store.files import SET_ASIDE, move, set_aside
from game.store.marks import Mark, changed_at
from game.store.notices import Notices

Cause = Literal["damaged", "missing"]
_CAUSES: tuple[Cause, ...] = ("damaged", "missing")


@dataclass(frozen=True)
class Loss:
    path: Path
    cause: Cause
    found_at: float

    @property
    def day(self) -> datetime.date:
        return datetime.date.fromtimestamp(max(self.found_at, 86_400))  # Windows has no dates before 1970.


class LossWatch:
    """Over one database. Release 1.0.0 left no marks, so for its files `must_have_existed` may give other proof."""

    def __init__(self, path: Path, must_have_existed: Callable[[], bool] = lambda: False) -> None:
        self._path, self._must_have_existed = path, must_have_existed
        self._present, self._settled = Mark(path, "present"), Mark(path, "settled")
        self._lost = {cause: Mark(path, cause) for cause in _CAUSES}

    def loss(self) -> Loss | None:
        """Changes nothing."""
        disk.touch()
        for cause, mark in self._lost.items():
            if (since := mark.since) is not None:
                return Loss(self._path, cause, since)
        # The mark is read before the file is looked for, since another copy may be making both just now.
        was_present = self._present.is_set
        is_unmarked = not (was_present or self._settled.is_set)
        if is_unmarked and (since := changed_at(self._path.parent / SET_ASIDE / self._path.name)) is not None:
            return Loss(self._path, "damaged", since)
        if self._is_missing() and (was_present or (is_unmarked and self._must_have_existed())):
            return Loss(self._path, "missing", time.time())
        return None

    def remember(self) -> None:
        """Call before a new file hides the loss. Raises OSError."""
        if loss := self.loss():
            self._lost[loss.cause].set(loss.found_at)

    def note_present(self) -> None:
        with contextlib.suppress(OSError):
            self.remember()
            self._present.set()

    def set_aside(self, notices: Notices) -> bool:
        """Returns whether the damaged file was moved."""
        kept = set_aside(self._path, self._path.parent, "database", "damaged", notices)
        if kept:
            with contextlib.suppress(OSError):
                move(sqlite_file.journal_of(self._path), sqlite_file.journal_of(kept))
            with contextlib.suppress(OSError):
                self._lost["damaged"].set()
        return kept is not None

    def settle(self) -> None:
        """What is here now counts as whole. Raises OSError."""
        if self.loss():
            self._settled.set()
            if self._is_missing():
                self._present.clear()
            for mark in self._lost.values():
                mark.clear()

    def _is_missing(self) -> bool:
        try:
            return sqlite_file.is_missing(self._path)
        except OSError:
            return False
