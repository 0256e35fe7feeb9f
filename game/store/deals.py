"""First attempts at Today's deal: one for each player and date, taken from its first throw."""

import datetime
import sqlite3
from dataclasses import dataclass

from game.rules.record import Player, Record, identity
from game.store.database import Database

_DAY = datetime.timedelta(days=1)
_COLUMNS = "date, match_id, name, profile, score"


@dataclass(frozen=True)
class Attempt:
    date: datetime.date
    match_id: str
    name: str
    profile: str | None
    score: int | None
    """None while the match is unfinished, and for good if it was ended early."""


class Deals:
    """A player is known by its profile or, for a guest, by its name in any letter case."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._begun: set[str | None] = set()

    def note_throw(self, record: Record) -> None:
        """Spend the player's first attempt if this match has thrown. Saving a match does this."""
        if _could_count(record) and (record.moves or record.pending) and record.id not in self._begun:
            self._database.write(lambda connection: begin(connection, record))
            self._begun.add(record.id)

    def counts(self, record: Record) -> bool:
        """Whether this match is its player's first attempt, or will be from its first throw."""
        if record.date is None or not _could_count(record):
            return False
        first = self.attempt(record.date, record.players[0])
        return first is None or first.match_id == record.id

    def attempt(self, date: datetime.date, player: Player) -> Attempt | None:
        return next(iter(self._select("player = ? AND date = ?", identity(player), str(date))), None)

    def results(self, date: datetime.date) -> list[Attempt]:
        """Everyone's finished first attempt on that date, best first."""
        return self._select("date = ? AND score IS NOT NULL ORDER BY score DESC, name", str(date))

    def days(self, player: Player, first: datetime.date, last: datetime.date) -> dict[datetime.date, Attempt]:
        found = self._select("player = ? AND date BETWEEN ? AND ?", identity(player), str(first), str(last))
        return {attempt.date: attempt for attempt in found}

    def streak(self, player: Player, today: datetime.date) -> int:
        """Days in a row with a finished first attempt. A day that is not over yet does not break it."""
        return self._run_to(player, today) or self._run_to(player, today - _DAY)

    def streak_with(self, player: Player, date: datetime.date) -> int:
        """The streak that finishing on that date makes, whether or not the history has heard of it yet."""
        return 1 + self._run_to(player, date - _DAY)

    def _run_to(self, player: Player, last: datetime.date) -> int:
        def count(connection: sqlite3.Connection) -> int:
            rows = connection.execute(
                "SELECT date FROM deals WHERE player = ? AND date <= ? AND score IS NOT NULL ORDER BY date DESC",
                (identity(player), str(last)),
            )
            days = 0
            for (date,) in rows:
                if date != str(last - days * _DAY):
                    break
                days += 1
            return days

        return self._database.read(count)

    def _select(self, condition: str, *values: str) -> list[Attempt]:
        return self._database.rows(Attempt, f"SELECT {_COLUMNS} FROM deals WHERE {condition}", values)


def begin(connection: sqlite3.Connection, record: Record) -> bool:
    """Take the attempt if it is free. Returns whether it is this match's."""
    if not _could_count(record):
        return False
    player = record.players[0]
    key = (identity(player), str(record.date))
    connection.execute(
        "INSERT OR IGNORE INTO deals VALUES (?, ?, ?, ?, ?, NULL)", (*key, record.id, player.name, player.profile)
    )
    (first,) = connection.execute("SELECT match_id FROM deals WHERE player = ? AND date = ?", key).fetchone()
    return bool(first == record.id)


def set_score(connection: sqlite3.Connection, record: Record, score: int) -> None:
    connection.execute(
        "UPDATE deals SET score = ? WHERE player = ? AND date = ?",
        (score, identity(record.players[0]), str(record.date)),
    )


def adopt(connection: sqlite3.Connection, name: str, profile_id: str) -> None:
    """Gives a guest's attempts, and so their streak, to a profile."""
    connection.execute(
        "UPDATE OR IGNORE deals SET player = ?1, profile = ?1 WHERE player = ?2", (profile_id, identity(Player(name)))
    )


def rename_guest(connection: sqlite3.Connection, name: str, new_name: str) -> None:
    connection.execute(
        "UPDATE OR IGNORE deals SET player = ?, name = ? WHERE player = ?",
        (identity(Player(new_name)), new_name, identity(Player(name))),
    )


def _could_count(record: Record) -> bool:
    # `started` carries its own offset, so its date is the one the device showed then, whatever the zone is now.
    on_the_day = (record.started or "").startswith(str(record.date))
    return record.source == "deal" and on_the_day and not record.hints and not record.players[0].computer
