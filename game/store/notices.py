"""What the store has to tell the player. The ui words these."""

import errno
import logging
from collections import deque
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

_log = logging.getLogger(__name__)
_log.addHandler(logging.NullHandler())  # Where no log is kept, Python would print these in the terminal.

Kind = Literal["save", "saves", "settings", "database"]
Fault = Literal["damaged", "newer", "unreadable"]
Cause = Literal["full", "read_only", "other", "browser_full", "browser_refused"]


@dataclass(frozen=True)
class CannotSave:
    """The disk refused a write. Play goes on from memory."""

    cause: Cause


@dataclass(frozen=True)
class Unusable:
    """A file could not be used. It is now at `path`; `moved` is false if it was left where it lay."""

    kind: Kind
    fault: Fault
    path: Path
    moved: bool
    detail: str = field(default="", compare=False)
    """What is wrong, in the words of the reader, for someone who edited the file."""


@dataclass(frozen=True)
class Blocked:
    """One file cannot be changed, although its folder can."""

    path: Path
    by: Literal["another_program", "its_attribute"]


class FileBlocked(OSError):
    def __init__(self, blocked: Blocked) -> None:
        why = "is open in another program" if blocked.by == "another_program" else "is marked read-only"
        super().__init__(errno.EBUSY, f"{blocked.path.name} {why}", str(blocked.path))
        self.blocked = blocked


@dataclass(frozen=True)
class RestoreCutShort:
    """The last run ended while it was restoring a backup."""

    outcome: Literal["undone", "finished", "stuck"]


Notice = CannotSave | Unusable | Blocked | RestoreCutShort


class Notices:
    """Collects notices from any thread, each only once a run."""

    def __init__(self) -> None:
        self._waiting: deque[Notice] = deque()
        self._given: set[object] = set()

    def post(self, notice: Notice) -> None:
        # Files and databases report one bad disk in different ways, and it is one piece of news.
        news = CannotSave if isinstance(notice, CannotSave) else notice
        if news not in self._given:
            _log.warning("%s", notice)
            self._given.add(news)
            self._waiting.append(notice)

    def write_failed(self, error: OSError) -> None:
        if isinstance(error, FileBlocked):
            self.post(error.blocked)
        elif error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            self.post(CannotSave("full"))
        elif error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
            self.post(CannotSave("read_only"))
        else:
            self.post(CannotSave("other"))

    def take(self) -> list[Notice]:
        return [self._waiting.popleft() for _ in range(len(self._waiting))]
