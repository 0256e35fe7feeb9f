"""A versioned SQLite file that no fault of the file or the disk can make raise, except under `faults.strictly`.

Each operation opens its own connection. That costs a fraction of a millisecond, and in return any thread may call,
and a file that another running copy has set aside or upgraded is noticed at once.
"""

import contextlib
import errno
import sqlite3
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import is_dataclass
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from game import disk
from game.store import sqlite_file
from game.store.faults import NotSaved, Reason, Unreadable, is_strict, report, strictly
from game.store.losses import LossWatch
from game.store.notices import CannotSave, Notices, Unusable
from game.store.sqlite_file import DamagedRow as DamagedRow
from game.store.sqlite_file import NewerSchema, transaction
from game.store.writer import Ticket, Writer

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]
Parameters = Sequence[object] | Mapping[str, object]

BUSY_TIMEOUT_S = 5.0
RETRY_AFTER_S = 30.0
"""How long after a failure not to wait for a lock again, nor to repeat writes that the disk refused."""

_SQLITE_REASONS: dict[int, Reason] = {
    sqlite3.SQLITE_CORRUPT: "damaged",
    sqlite3.SQLITE_NOTADB: "damaged",
    sqlite3.SQLITE_FULL: "full",
    sqlite3.SQLITE_READONLY: "read_only",
    sqlite3.SQLITE_PERM: "read_only",
    sqlite3.SQLITE_CANTOPEN: "read_only",
    sqlite3.SQLITE_IOERR: "other",
    sqlite3.SQLITE_BUSY: "locked",
    sqlite3.SQLITE_PROTOCOL: "locked",
}
_FAILURES = (NewerSchema, OSError, sqlite3.DatabaseError, DamagedRow, UnicodeDecodeError)


class _Unavailable(Exception):
    """The file cannot be used for now. `Database._trouble` says why."""


class Database:
    """`migrations[n]` is the SQL script that takes the schema from version n to n + 1.

    A damaged file is set aside and a fresh one begun. While the file is newer than this game, or the disk refuses
    writes, work goes to a copy in memory and is repeated on the file once that takes it. So `work` may run more than
    once: it should touch only the connection, and make its own ids rather than use row numbers.
    Each such answer is reported to `faults`.
    """

    def __init__(
        self, path: Path, migrations: Sequence[str], writer: Writer, notices: Notices, watch: LossWatch | None = None
    ) -> None:
        self.path = path
        self._watch = watch or LossWatch(path)
        self._migrations = migrations
        self._writer = writer
        self._notices = notices
        self._guard = threading.RLock()
        self._memory: sqlite3.Connection | None = None
        self._blind: Reason | None = None
        """Why the copy in memory lacks what the file holds, if it does."""
        self._unwritten: list[Work[object]] = []
        self._trouble: Reason = "other"
        self._retry_at = 0.0
        self._had_file = False
        self._queued: Ticket | None = None

    @property
    def durable(self) -> bool:
        """Whether all that was written so far is on the disk."""
        return not self._unwritten

    @property
    def writes_held_back(self) -> int:
        return len(self._unwritten)

    def settle_loss(self) -> None:
        """What the file holds now counts as whole. Raises NotSaved."""
        try:
            self._watch.settle()
        except OSError as error:
            raise NotSaved(self.path, self._reason(error)) from error

    def query(self, sql: str, parameters: Parameters = ()) -> list[Any]:
        return self.read(lambda connection: connection.execute(sql, parameters).fetchall())

    def rows(self, shape: type[T], sql: str, parameters: Parameters = ()) -> list[T]:
        """As `query`, checked as by `select`."""
        return self.read(lambda connection: select(connection, shape, sql, parameters))

    def execute(self, sql: str, parameters: Parameters = ()) -> int:
        """Write with one statement. Returns how many rows it changed."""
        return self.write(lambda connection: connection.execute(sql, parameters).rowcount)

    def read(self, work: Work[T]) -> T:
        """Run queries on one consistent view, which includes all writes asked for before."""
        disk.touch()
        self._writer.wait_for(self._queued)
        with self._guard:
            with contextlib.suppress(_Unavailable):
                return self._catch_up_then(work, writing=False)
            result = self._in_memory(work)
            if self._blind:
                report(Unreadable(self.path, self._blind))
            return result

    def write(self, work: Work[T]) -> T:
        """Run `work` as one transaction: all of it or, if it raises, none."""
        disk.touch()
        self._writer.wait_for(self._queued)
        with self._guard:
            with contextlib.suppress(_Unavailable):
                return self._catch_up_then(work, writing=True)
            report(NotSaved(self.path, self._trouble))
            if self._trouble not in ("newer", "damaged"):  # Those have notices of their own.
                self._notices.post(CannotSave(self._trouble if self._trouble in ("full", "read_only") else "other"))
            result = self._in_memory(work)
            self._unwritten.append(work)
            return result

    def write_later(self, work: Work[object]) -> Ticket:
        """As `write`, off the frame loop."""
        return self.later(lambda: self.write(work))

    def later(self, job: Callable[[], object]) -> Ticket:
        """Run a job off the frame loop. Reads and writes asked for after it wait for it."""
        self._queued = self._writer.submit(job)
        return self._queued

    def check(self) -> None:
        """Look for damage in the whole file."""
        self.read(sqlite_file.check)

    def snapshot(self) -> bytes:
        """A consistent copy as an SQLite file, with what is still only in memory. Raises Unreadable."""

        def serialize(connection: sqlite3.Connection) -> bytes:
            sqlite_file.check(connection)
            return connection.serialize()

        with strictly():
            return self.read(serialize)

    def catch_up(self) -> bool:
        """Try now to write what is only in memory. Returns `durable`."""
        self._writer.wait_for(self._queued)
        with self._guard, contextlib.suppress(_Unavailable):
            if self._unwritten:
                disk.touch()
                self._retry_at = 0.0
                self._catch_up_then(lambda connection: None, writing=True)
        return self.durable

    def close(self) -> None:
        """Give what is only in memory a last try."""
        self.catch_up()
        with self._guard:
            self._drop_memory()

    def _catch_up_then(self, work: Work[T], writing: bool) -> T:
        patient = is_strict() or time.monotonic() >= self._retry_at
        if self._unwritten and not (patient or self._blind or self._trouble == "locked"):
            raise _Unavailable
        timeout = BUSY_TIMEOUT_S if patient else 0
        try:
            if self._unwritten:
                self._on_disk(self._repeat_unwritten, True, timeout, mend=writing or not is_strict())
                self._unwritten.clear()
                self._drop_memory()
            # A strict read leaves damage where it lies, so that asking twice does not turn a refusal into "empty".
            result = self._on_disk(work, writing, timeout, mend=writing or not is_strict())
        except _Unavailable:
            if patient:
                self._retry_at = time.monotonic() + RETRY_AFTER_S
            raise
        self._retry_at = 0.0
        self._drop_memory()
        return result

    def _repeat_unwritten(self, connection: sqlite3.Connection) -> None:
        for earlier in self._unwritten:
            # Another copy may have written a clashing row meanwhile. That one stands.
            with contextlib.suppress(sqlite3.IntegrityError):
                earlier(connection)

    def _on_disk(self, work: Work[T], writing: bool, timeout: float, mend: bool) -> T:
        identity = self._identity()
        try:
            if is_missing := sqlite_file.is_missing(self.path):
                self._watch.remember()
                sqlite_file.create(self.path, self._migrations)
            if is_missing or not self._had_file:
                self._watch.note_present()
            self._had_file = True
            with contextlib.closing(sqlite_file.connect(self.path, timeout)) as connection:
                sqlite_file.migrate(connection, self._migrations)
                with transaction(connection, writing):
                    return work(connection)
        except _FAILURES as error:
            self._trouble = self._reason(error)
        # Only here is the file closed, as Windows needs to move it: the traceback's cursors held it open.
        if self._trouble == "newer":
            self._notices.post(Unusable("database", "newer", self.path, moved=False))
        elif self._trouble == "damaged" and mend and (self._identity() != identity or self._set_aside()):
            self._had_file = False
            self._drop_memory()
            if not is_strict():
                report(Unreadable(self.path, "damaged"))
            return self._on_disk(work, writing, timeout, mend=False)
        raise _Unavailable

    def _identity(self) -> int | None:
        """Tells the file that failed from a fresh one which another copy has put in its place."""
        try:
            return self.path.stat().st_ino
        except OSError:
            return None

    def _reason(self, error: Exception) -> Reason:
        """Raises the error again if it is a mistake in the SQL."""
        if isinstance(error, NewerSchema):
            return "newer"
        if isinstance(error, OSError):
            if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
                return "full"
            return "read_only" if error.errno in (errno.EROFS, errno.EACCES, errno.EPERM) else "other"
        if reason := _SQLITE_REASONS.get(getattr(error, "sqlite_errorcode", 0) & 0xFF):
            return reason
        if not isinstance(error, sqlite3.DatabaseError) or "UTF-8" in str(error):
            return "damaged"
        misuse = isinstance(error, sqlite3.IntegrityError | sqlite3.ProgrammingError)
        if misuse or sqlite_file.is_sound(self.path, self._migrations, BUSY_TIMEOUT_S):
            raise error
        return "damaged"

    def _set_aside(self) -> bool:
        return self._watch.set_aside(self._notices) or self._identity() is None

    def _in_memory(self, work: Work[T]) -> T:
        try:
            memory = self._refreshed_memory()
            with transaction(memory, writing=True):
                return work(memory)
        except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
            raise
        except (sqlite3.DatabaseError, DamagedRow, UnicodeDecodeError):
            # The copy has the damage of a file that could not be moved.
            memory = self._work_from(sqlite_file.empty(self._migrations), "damaged")
            with transaction(memory, writing=True):
                return work(memory)

    def _refreshed_memory(self) -> sqlite3.Connection:
        """A copy of the file as soon as that can be read, and until then an empty stand-in."""
        if self._memory is not None and self._blind in (None, "damaged"):
            return self._memory
        try:
            is_new = not self._had_file and sqlite_file.is_missing(self.path)
            memory = sqlite_file.empty(self._migrations) if is_new else sqlite_file.copy(self.path, self._migrations)
        except _FAILURES as error:
            self._blind = self._reason(error)
            return self._memory or self._work_from(sqlite_file.empty(self._migrations), self._blind)
        return self._work_from(memory, None)

    def _work_from(self, memory: sqlite3.Connection, blind: Reason | None) -> sqlite3.Connection:
        self._drop_memory()
        self._memory, self._blind = memory, blind
        with transaction(memory, writing=True):
            self._repeat_unwritten(memory)
        return memory

    def _drop_memory(self) -> None:
        if self._memory is not None:
            self._memory.close()
            self._memory = self._blind = None


def select(connection: sqlite3.Connection, shape: type[T], sql: str, parameters: Parameters = ()) -> list[T]:
    """Rows as `shape`: a tuple type, or a dataclass whose fields are the columns. One that does not fit is damage."""
    cursor = connection.execute(sql, parameters)
    names = [column[0] for column in cursor.description]
    try:
        return [
            msgspec.convert(dict(zip(names, row, strict=True)) if is_dataclass(shape) else row, shape, strict=False)
            for row in cursor
        ]
    except msgspec.DecodeError as error:
        raise DamagedRow from error
