"""How much a data folder or a backup holds, for telling one from another."""

import contextlib
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from game import disk
from game.store import sqlite_file

TABLES = {"profiles.sqlite3": "profiles", "practice.sqlite3": "attempts", "history.sqlite3": "matches"}


class Contents(NamedTuple):
    """A count is None if its file cannot be read."""

    players: int | None
    tasks: int | None
    matches: int | None
    """Past and unfinished."""


def counted(rows: Callable[[str], int | None], unfinished: int) -> Contents:
    """`rows` counts in the file of that name."""
    players, tasks, matches = map(rows, TABLES)
    return Contents(players, tasks, None if matches is None else matches + unfinished)


def counting_sql(file: str) -> str:
    return f"SELECT count(*) FROM {TABLES[file]}"


def rows_in(path: Path) -> int | None:
    """Without a Database, which would make, upgrade or set aside the file."""
    disk.touch()
    try:
        if sqlite_file.is_missing(path):
            return 0
        with contextlib.closing(sqlite_file.connect(path, timeout=1)) as connection:
            return int(connection.execute(counting_sql(path.name)).fetchone()[0])
    except (OSError, sqlite3.DatabaseError, UnicodeDecodeError):
        return None
