"""Each child's attempts, and what an adult has set: opened levels and today's level."""

import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import Literal

from game.levels.skills import Skill
from game.practice.assignment import Assignment
from game.practice.attempts import Attempt, Mode
from game.store.database import DamagedRow, Database

EVERYONE = ""
"""Stands in place of a profile's id for a choice that holds for the whole class, and for guests."""

MIGRATIONS = (
    """
    CREATE TABLE attempts (
        id TEXT PRIMARY KEY NOT NULL,
        child TEXT NOT NULL,
        moment REAL NOT NULL,
        at TEXT NOT NULL,
        level TEXT NOT NULL,
        skill TEXT NOT NULL,
        fact TEXT NOT NULL,
        misses INTEGER NOT NULL,
        mode TEXT NOT NULL,
        run TEXT NOT NULL,
        last INTEGER NOT NULL
    );
    CREATE INDEX attempts_by_child ON attempts (child, moment);
    CREATE TABLE choices (
        child TEXT NOT NULL,
        kind TEXT NOT NULL,
        subject TEXT NOT NULL,
        value TEXT NOT NULL,
        moment REAL NOT NULL,
        PRIMARY KEY (child, kind, subject)
    );
    CREATE TABLE aliases (id TEXT PRIMARY KEY NOT NULL, child TEXT NOT NULL);
    """,
)
_OPEN = "open"


@dataclass(frozen=True)
class Choice:
    """Something an adult set. Of two choices about one subject the later stands, on whichever device it was made."""

    kind: Literal["level", "day"]
    subject: str
    """A level's id, or a date."""
    value: str
    """For a level "open", for a day its level; empty once taken back."""
    moment: float


@dataclass(frozen=True)
class Work:
    """All that is stored about one child, or about EVERYONE."""

    attempts: Sequence[Attempt] = ()
    choices: Sequence[Choice] = ()
    aliases: Sequence[str] = ()
    """The ids that the same child has on other devices."""


class PracticeStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def record(self, child: str, attempt: Attempt) -> None:
        """Save a finished task, off the frame loop."""
        self._database.write_later(lambda connection: _add_attempts(connection, child, [attempt]))

    def attempts(self, child: str) -> list[Attempt]:
        """Oldest first."""
        return self._database.read(lambda connection: _attempts(connection, child))

    def opened(self, child: str | None) -> frozenset[str]:
        """The levels that an adult opened for this child or for everyone."""
        rows = self._database.query(
            "SELECT subject FROM choices WHERE kind = 'level' AND value = ? AND child IN (?, ?)",
            (_OPEN, child, EVERYONE),
        )
        return frozenset(level for (level,) in rows)

    def set_opened(self, child: str, levels: Iterable[str], opened: bool, now: datetime) -> None:
        self._choose(child, "level", dict.fromkeys(levels, _OPEN if opened else ""), now)

    def todays_level(self, day: date) -> str | None:
        rows = self._database.query("SELECT value FROM choices WHERE kind = 'day' AND subject = ?", (day.isoformat(),))
        return (rows[0][0] or None) if rows else None

    def assignment(self, child: str | None, day: date) -> Assignment:
        return Assignment(self.opened(child), day, self.todays_level(day))

    def set_todays_level(self, level: str | None, now: datetime) -> None:
        self._choose(EVERYONE, "day", {now.date().isoformat(): level or ""}, now)

    def aliases(self) -> dict[str, str]:
        """The child here that each id from another device stands for."""
        return dict(self._database.query("SELECT id, child FROM aliases ORDER BY id"))

    def work(self, child: str) -> Work:
        def read(connection: sqlite3.Connection) -> Work:
            choices = connection.execute(
                "SELECT kind, subject, value, moment FROM choices WHERE child = ? ORDER BY kind, subject", (child,)
            )
            aliases = connection.execute("SELECT id FROM aliases WHERE child = ? ORDER BY id", (child,))
            return Work(_attempts(connection, child), [Choice(*row) for row in choices], [row[0] for row in aliases])

        return self._database.read(read)

    def merge(self, works: Sequence[tuple[str, Work]]) -> int:
        """Add, in one step, whatever is not here yet. Returns how many attempts that was."""

        def write(connection: sqlite3.Connection) -> int:
            for child, work in works:
                _add_choices(connection, child, work.choices)
                others = [(alias, child) for alias in work.aliases if alias != child]
                connection.executemany("INSERT OR IGNORE INTO aliases VALUES (?, ?)", others)
            return sum(_add_attempts(connection, child, work.attempts) for child, work in works)

        return self._database.write(write)

    def forget(self, child: str) -> None:
        def delete(connection: sqlite3.Connection) -> None:
            for relation in ("attempts", "choices", "aliases"):
                connection.execute(f"DELETE FROM {relation} WHERE child = ?", (child,))

        self._database.write(delete)

    def _choose(self, child: str, kind: Literal["level", "day"], values: Mapping[str, str], now: datetime) -> None:
        def write(connection: sqlite3.Connection) -> None:
            # What is chosen here and now must stand, even against a device whose clock runs ahead.
            (latest,) = connection.execute("SELECT coalesce(max(moment), 0) FROM choices").fetchone()
            moment = max(now.timestamp(), latest + 0.001)
            _add_choices(connection, child, [Choice(kind, *pair, moment) for pair in values.items()])

        self._database.write_later(write)


def _add_attempts(connection: sqlite3.Connection, child: str, attempts: Iterable[Attempt]) -> int:
    rows = (
        (a.id, child, a.at.timestamp(), a.at.isoformat(), a.level, a.skill, a.fact, a.misses, a.mode, a.run, a.last)
        for a in attempts
    )
    return connection.executemany("INSERT OR IGNORE INTO attempts VALUES (?,?,?,?,?,?,?,?,?,?,?)", rows).rowcount


def _add_choices(connection: sqlite3.Connection, child: str, choices: Iterable[Choice]) -> None:
    connection.executemany(
        """
        INSERT INTO choices VALUES (?, ?, ?, ?, ?)
        ON CONFLICT (child, kind, subject) DO UPDATE SET value = excluded.value, moment = excluded.moment
        WHERE (excluded.moment, excluded.value) > (moment, value)
        """,
        ((child, choice.kind, choice.subject, choice.value, choice.moment) for choice in choices),
    )


def _attempts(connection: sqlite3.Connection, child: str) -> list[Attempt]:
    rows = connection.execute(
        "SELECT id, at, level, skill, fact, misses, mode, run, last FROM attempts"
        " WHERE child = ? ORDER BY moment, rowid",
        (child,),
    )
    try:
        return [
            Attempt(
                key, datetime.fromisoformat(at), level, Skill(skill), fact, int(misses), Mode(mode), run, bool(last)
            )
            for key, at, level, skill, fact, misses, mode, run, last in rows
        ]
    except (ValueError, TypeError) as error:
        raise DamagedRow from error
