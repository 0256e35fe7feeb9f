"""One backup file of everything in the data folder, and the way back from it. All of it raises Refused or OSError."""

import contextlib
import datetime
import sqlite3
import stat
import tempfile
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from game.store import arcade, backup_file, friends, history_schema, kiosk, practice, profiles, sqlite_file
from game.store.backup_file import Member, Refused
from game.store.contents import TABLES, Contents, counted, counting_sql, rows_in
from game.store.database import BUSY_TIMEOUT_S
from game.store.faults import Unreadable, strictly
from game.store.files import DRAFT_SUFFIX, SET_ASIDE, read_whole
from game.store.store import Store
from game.store.swap import Replaced, is_data, swap

_SCHEMAS = {
    "arcade": arcade.MIGRATIONS,
    "friends": friends.MIGRATIONS,
    "history": history_schema.MIGRATIONS,
    "kiosk": kiosk.MIGRATIONS,
    "practice": practice.MIGRATIONS,
    "profiles": profiles.MIGRATIONS,
}
_PASSING = (".lock", DRAFT_SUFFIX, ".sqlite3-journal", ".sqlite3-wal", ".sqlite3-shm")
_KEPT_AS_FOUND = (SET_ASIDE, "levels")
_NO_FAULT_OF_THE_FILE = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY)


def make_backup(store: Store) -> bytes:
    """What a full disk has refused is in it too."""
    store.save_all()
    return backup_file.pack(_members(store), store.now())


def describe(path: Path) -> tuple[datetime.datetime, Contents]:
    """When a backup was made, and what it holds."""
    with backup_file.opened(path) as backup:
        try:
            with tempfile.TemporaryDirectory() as scratch:
                backup.unpack(Path(scratch), only=TABLES)
                return backup.made, counted(lambda file: rows_in(Path(scratch, file)), _unfinished(backup.names))
        except OSError:  # No room to count in is no reason to refuse it.
            return backup.made, Contents(None, None, None)


def contents_kept(earlier: Replaced) -> Contents:
    return counted(lambda file: rows_in(earlier.path / file), _unfinished(_saves_in(earlier.path)))


def contents_here(store: Store) -> Contents:
    """With what a full disk has refused."""
    store.flush()
    behind = {database.path.name: database for database in store.databases if not database.durable}

    def rows(file: str) -> int | None:
        if file not in behind:
            return rows_in(store.folder / file)
        with contextlib.suppress(Unreadable), strictly():
            return int(behind[file].query(counting_sql(file))[0][0])
        return None

    held = (path.relative_to(store.folder).as_posix() for path in store.saves.unsaved_files())
    return counted(rows, _unfinished({*_saves_in(store.folder), *held}))


def _saves_in(folder: Path) -> list[str]:
    return [f"games/{path.name}" for path in folder.glob("games/*")]


def _unfinished(names: Iterable[str]) -> int:
    return sum(name.startswith("games/") and name.endswith(".json") for name in names)


def restore(store: Store, path: Path) -> Replaced:
    """Returns what was there before. No scene may be using the store."""

    def fill(folder: Path) -> None:
        with backup_file.opened(path) as backup:
            backup.unpack(folder)
        for name, file in _files(folder):
            if _is_database(name):
                with _checked_database(name, file):
                    pass

    return _exchange(store, fill)


def bring_back(store: Store, earlier: Replaced) -> Replaced:
    """As `restore`, from what an earlier restore replaced."""
    return _exchange(store, earlier.copy_to)


def _exchange(store: Store, fill: Callable[[Path], object]) -> Replaced:
    if not store.save_all():
        raise Refused("unsaved")
    with store.shut() as is_alone:
        if not is_alone:
            raise Refused("other_copy")
        return swap(store.folder, fill, store.now())


def _members(store: Store) -> Iterator[Member]:
    found, size = {}, 0
    for name, path in _files(store.folder):
        found[name] = status = path.stat()
        size += status.st_size
        backup_file.check_size(len(found), size)
    held = {path.relative_to(store.folder).as_posix(): data for path, data in store.unsaved_files().items()}
    databases = {database.path.name: database for database in store.databases}
    unwritten = {name for name, database in databases.items() if not database.durable}
    for name in sorted(found.keys() | held.keys() | unwritten):
        modified = found[name].st_mtime if name in found and name not in held else store.now().timestamp()
        if name in databases:
            try:
                data = databases[name].snapshot()
            except Unreadable as fault:
                raise Refused(fault.reason if fault.reason in ("newer", "damaged") else "in_use", name) from fault
        elif _is_database(name):
            with _checked_database(name, store.folder / name) as connection:
                data = connection.serialize()
        else:
            data = held.get(name) or read_whole(store.folder / name)
        yield Member(name, data, modified)


def _files(folder: Path, prefix: str = "") -> Iterator[tuple[str, Path]]:
    """Links are followed: levels/ may be one to a folder that a school shares."""
    if not prefix and sqlite_file.is_missing(folder):
        return
    for path in sorted(folder.iterdir()):
        name = prefix + path.name
        if (prefix or is_data(name)) and (_is_kept_as_found(name) or not name.endswith(_PASSING)):
            mode = path.stat().st_mode
            if stat.S_ISDIR(mode):
                yield from _files(path, f"{name}/")
            elif stat.S_ISREG(mode):
                yield name, path


def _is_kept_as_found(name: str) -> bool:
    return any(part.casefold() in _KEPT_AS_FOUND for part in name.split("/")[:-1])


def _is_database(name: str) -> bool:
    return name.endswith(".sqlite3") and not _is_kept_as_found(name)


@contextlib.contextmanager
def _checked_database(name: str, path: Path) -> Iterator[sqlite3.Connection]:
    """Under a read lock, so that another copy's write is wholly in it or not at all."""
    try:
        with contextlib.closing(sqlite_file.connect(path, BUSY_TIMEOUT_S)) as connection:
            connection.execute("BEGIN")
            version = connection.execute("PRAGMA user_version").fetchone()[0]
            if path.stem in _SCHEMAS and not 1 <= version <= len(_SCHEMAS[path.stem]):
                raise Refused("damaged" if version < 1 else "newer", name)
            sqlite_file.check(connection)
            yield connection
    except (sqlite3.DatabaseError, sqlite_file.DamagedRow, UnicodeDecodeError) as error:
        is_shut = getattr(error, "sqlite_errorcode", 0) & 0xFF in _NO_FAULT_OF_THE_FILE
        raise Refused("in_use" if is_shut else "damaged", name) from error
