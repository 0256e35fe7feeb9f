"""A versioned SQLite file that no fault of the file or the disk can make raise.

Each operation opens its own connection. That costs a fraction of a millisecond, and in return any thread may call,
and a file that another running copy has set aside or upgraded is noticed at once.
"""

import contextlib
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import is_dataclass
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from game import disk
from game.store.files import set_aside
from game.store.notices import CannotSave, Cause, Notices, Unusable
from game.store.writer import Ticket, Writer

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]
Parameters = Sequence[object] | Mapping[str, object]

BUSY_TIMEOUT_S = 5.0
RETRY_AFTER_S = 30.0
"""How long to work from memory before trying a disk that refused a write again."""

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_DISK_FAULTS: dict[int, Cause] = {
    sqlite3.SQLITE_FULL: "full",
    sqlite3.SQLITE_READONLY: "read_only",
    sqlite3.SQLITE_PERM: "read_only",
    sqlite3.SQLITE_CANTOPEN: "read_only",
    sqlite3.SQLITE_IOERR: "other",
    sqlite3.SQLITE_BUSY: "other",
    sqlite3.SQLITE_PROTOCOL: "other",
}


class DamagedRow(Exception):
    """For work to raise when a stored value makes no sense: the file is then treated as damaged."""


class _NewerSchema(Exception):
    pass


class _Unavailable(Exception):
    """The file cannot be used for now, and the player has been told."""


class Database:
    """`migrations[n]` is the SQL script that takes the schema from version n to n + 1.

    A damaged file is set aside and a fresh one begun. While the file is newer than this game, or the disk refuses
    writes, work goes to a copy in memory and is repeated on the file once that takes it. So `work` may run more than
    once: it should touch only the connection, and make its own ids rather than use row numbers.
    """

    def __init__(self, path: Path, migrations: Sequence[str], writer: Writer, notices: Notices) -> None:
        self.path = path
        self._migrations = migrations
        self._writer = writer
        self._notices = notices
        self._guard = threading.RLock()
        self._memory: sqlite3.Connection | None = None
        self._unwritten: list[Work[object]] = []
        self._retry_at = 0.0
        self._queued: Ticket | None = None

    @property
    def durable(self) -> bool:
        """Whether all that was written so far is on the disk."""
        return not self._unwritten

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
            if self._memory is None:
                with contextlib.suppress(_Unavailable):
                    return self._on_disk(work, writing=False)
            return self._in_memory(work)

    def write(self, work: Work[T]) -> T:
        """Run `work` as one transaction: all of it or, if it raises, none."""
        disk.touch()
        self._writer.wait_for(self._queued)
        with self._guard:
            if self._memory is None or time.monotonic() >= self._retry_at:
                with contextlib.suppress(_Unavailable):
                    return self._catch_up_then(work)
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

    def close(self) -> None:
        """Give what is only in memory a last try."""
        with self._guard:
            if self._unwritten:
                with contextlib.suppress(_Unavailable):
                    self._catch_up_then(lambda connection: None)
            self._drop_memory()

    def _catch_up_then(self, work: Work[T]) -> T:
        def everything(connection: sqlite3.Connection) -> T:
            for earlier in self._unwritten:
                # Another copy may have written a clashing row meanwhile. That one stands.
                with contextlib.suppress(sqlite3.IntegrityError):
                    earlier(connection)
            return work(connection)

        result = self._on_disk(everything, writing=True)
        self._unwritten.clear()
        self._drop_memory()
        return result

    def _on_disk(self, work: Work[T], writing: bool, fresh: bool = False) -> T:
        identity = self._identity()
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with contextlib.closing(_connect(self.path)) as connection:
                self._migrate(connection)
                with _transaction(connection, writing):
                    return work(connection)
        except _NewerSchema:
            self._notices.post(Unusable("database", "newer", self.path, moved=False))
        except OSError as error:
            self._notices.write_failed(error)
        except (sqlite3.DatabaseError, DamagedRow, UnicodeDecodeError) as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in _DISK_FAULTS:
                self._notices.post(CannotSave(_DISK_FAULTS[code]))
            elif fresh or not (code in _DAMAGE or self._is_damage(error)):
                raise
            elif self._identity() != identity or self._set_aside():
                return self._on_disk(work, writing, fresh=True)
        self._retry_at = time.monotonic() + RETRY_AFTER_S
        raise _Unavailable

    def _identity(self) -> int | None:
        """Tells the file that failed from a fresh one which another copy has put in its place."""
        try:
            return self.path.stat().st_ino
        except OSError:
            return None

    def _is_damage(self, error: Exception) -> bool:
        """Whether an error that could also be a mistake in the SQL comes from the file."""
        if not isinstance(error, sqlite3.DatabaseError) or "UTF-8" in str(error):
            return True
        if isinstance(error, sqlite3.IntegrityError | sqlite3.ProgrammingError):
            return False
        with contextlib.closing(self._empty()) as model, contextlib.closing(_connect(self.path)) as connection:
            try:
                sound = connection.execute("PRAGMA quick_check(1)").fetchone() == ("ok",)
                return not sound or _columns(connection) != _columns(model)
            except (sqlite3.DatabaseError, UnicodeDecodeError):
                return True

    def _set_aside(self) -> bool:
        kept = set_aside(self.path, self.path.parent, "database", "damaged", self._notices)
        if kept:
            with contextlib.suppress(OSError):
                Path(f"{self.path}-journal").rename(f"{kept}-journal")
        return self._identity() is None or kept is not None

    def _migrate(self, connection: sqlite3.Connection) -> None:
        if self._version(connection) == len(self._migrations):
            return
        with _transaction(connection, writing=True):
            # Read again under the lock: another copy may just have done this.
            for script in self._migrations[self._version(connection) :]:
                for statement in _statements(script):
                    connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {len(self._migrations)}")

    def _version(self, connection: sqlite3.Connection) -> int:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > len(self._migrations):
            raise _NewerSchema
        return max(version, 0)

    def _in_memory(self, work: Work[T]) -> T:
        if self._memory is None:
            self._memory = self._copy()
        try:
            with _transaction(self._memory, writing=True):
                return work(self._memory)
        except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
            raise
        except (sqlite3.DatabaseError, DamagedRow, UnicodeDecodeError):
            # The copy has the damage of a file that could not be moved.
            self._drop_memory()
            self._memory = self._empty()
            with _transaction(self._memory, writing=True):
                return work(self._memory)

    def _copy(self) -> sqlite3.Connection:
        memory = _connect(":memory:")
        try:
            address = f"{self.path.absolute().as_uri()}?mode=ro"
            with contextlib.closing(sqlite3.connect(address, uri=True, timeout=0, isolation_level=None)) as disk:
                # Holding the read lock first keeps backup() from waiting for ever on another copy's write.
                disk.execute("BEGIN")
                self._version(disk)
                disk.backup(memory)
            self._migrate(memory)
        except (sqlite3.DatabaseError, _NewerSchema, UnicodeDecodeError):
            memory.close()
            return self._empty()
        return memory

    def _empty(self) -> sqlite3.Connection:
        memory = _connect(":memory:")
        self._migrate(memory)
        return memory

    def _drop_memory(self) -> None:
        if self._memory is not None:
            self._memory.close()
            self._memory = None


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


def _connect(path: Path | str) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=BUSY_TIMEOUT_S, isolation_level=None, check_same_thread=False)
    connection.execute("PRAGMA foreign_keys = ON")
    return connection


@contextlib.contextmanager
def _transaction(connection: sqlite3.Connection, writing: bool) -> Iterator[None]:
    connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
    with connection:
        yield


def _statements(script: str) -> Iterator[str]:
    # executescript() would commit first, and so break the migration's transaction.
    statement = ""
    for piece in script.split(";"):
        statement += f"{piece};"
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""


def _columns(connection: sqlite3.Connection) -> set[tuple[str, str]]:
    return set(connection.execute("SELECT m.name, c.name FROM sqlite_master m, pragma_table_info(m.name) c"))
