"""Past matches, and the high scores, tallies and face counts that come from them."""

import datetime
import sqlite3
import zlib
from collections.abc import Iterable
from dataclasses import astuple, dataclass
from typing import Any, Literal

from game.rules.errors import RecordError
from game.rules.moves import FACES
from game.rules.record import Record, game_options
from game.rules.record_json import read_record
from game.store import deals, rivals
from game.store.database import DamagedRow, Database, select
from game.store.outcome import Leaderboard, Outcome, Seat, board_of, outcome_of

Measure = Literal["total", "best_go", "goes"]

_ORDER: dict[Measure, str] = {"total": "total DESC", "best_go": "best_go DESC", "goes": "goes"}
_BOARD = "(SELECT board FROM boards WHERE game = ? AND variant = ? AND play = ?)"
_GUEST = "profile IS NULL AND (computer IS NULL OR handed_over)"


@dataclass(frozen=True)
class HighScore:
    name: str
    profile: str | None
    value: int
    match_id: str
    ended: datetime.datetime
    seat: int = 0


@dataclass(frozen=True)
class PastMatch:
    id: str
    board: Leaderboard
    ended: datetime.datetime
    finished: bool
    """False for a match that was ended early."""
    seats: tuple[Seat, ...]


@dataclass(frozen=True)
class Tally:
    """One player's finished matches on one board."""

    board: Leaderboard
    played: int
    contested: int
    """Those with an opponent. Only these can be won."""
    won: int
    points: int
    best: int

    @property
    def average(self) -> float:
        return self.points / self.played


@dataclass(frozen=True)
class FaceCounts:
    """How often each face from 1 to 6 came up."""

    people: tuple[int, ...]
    computers: tuple[int, ...]


class History:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.deals = deals.Deals(database)
        self.rivals = rivals.Rivals(database)

    def add(self, record: Record, ended: datetime.datetime) -> bool:
        """Count a match, unless its id has been counted. Returns whether it is safely on the disk."""
        if not (record.moves or record.pending):
            return True
        outcome = outcome_of(record)

        def work(connection: sqlite3.Connection) -> None:
            try:
                insert(connection, record, outcome, ended)
            except sqlite3.IntegrityError as error:
                raise DamagedRow from error

        self._database.write(work)
        return self._database.durable

    def boards(self) -> list[Leaderboard]:
        """Those with a person's score on them, the most played first."""
        scored = "EXISTS (SELECT 1 FROM seats WHERE ranked_on = board AND NOT struck)"
        return self._database.read(lambda connection: list(_known_boards(connection, scored).values()))

    def high_scores(
        self, board: Leaderboard, measure: Measure = "total", limit: int = 10, since: datetime.date | None = None
    ) -> list[HighScore]:
        """People's best results in matches that count. Of two equal ones the earlier comes first."""
        return self._database.rows(
            HighScore,
            f"SELECT name, profile, {measure} AS value, id AS match_id, ended, seat FROM seats"
            f" CROSS JOIN matches USING (match) WHERE ranked_on = {_BOARD} AND {measure} IS NOT NULL AND ended >= ?"
            f" AND NOT struck ORDER BY {_ORDER[measure]}, seats.match, seat LIMIT ?",
            (*astuple(board), str(since or ""), limit),
        )

    def strike(self, score: HighScore) -> None:
        """Take a result off the high scores and its player's tallies and head-to-heads. The match stays."""

        def work(connection: sqlite3.Connection) -> None:
            sql = "SELECT match, game, matches.finished FROM matches JOIN boards USING (board) WHERE id = ?"
            for match, game, finished in select(connection, tuple[int, str, bool], sql, (score.match_id,)):
                standing = "FROM seats WHERE match = ? AND NOT struck AND seat"
                own = select(connection, Seat, f"SELECT * {standing} = ?", (match, score.seat))
                others = select(connection, Seat, f"SELECT * {standing} != ?", (match, score.seat))
                connection.execute("UPDATE seats SET struck = 1 WHERE match = ? AND seat = ?", (match, score.seat))
                if own and finished:
                    rivals.take_back(connection, game, own[0], others)
            if connection.execute("SELECT 1 FROM tallies WHERE profile = ?", (score.profile,)).fetchone():
                _recount(connection, score.profile)

        self._database.write(work)

    def adopt(self, name: str, profile_id: str) -> int:
        """Give a new profile the results of the guest with that name, in any case. Returns how many of them count."""

        def work(connection: sqlite3.Connection) -> int:
            for spelling in _spellings(connection, name):
                sql = f"UPDATE seats SET profile = ? WHERE name = ? AND {_GUEST}"
                connection.execute(sql, (profile_id, spelling))
                rivals.adopt(connection, spelling, profile_id)
            _recount(connection, profile_id)
            deals.adopt(connection, name, profile_id)
            sql = "SELECT total(played) FROM tallies WHERE profile = ?"
            return int(connection.execute(sql, (profile_id,)).fetchone()[0])

        return self._database.write(work)

    def knows_guest(self, name: str) -> bool:
        """Whether a guest has played under that name, in any case."""
        return bool(self._database.read(lambda connection: _spellings(connection, name)))

    def rename_guest(self, name: str, new_name: str) -> None:
        """With their results, head-to-heads and streak."""

        def work(connection: sqlite3.Connection) -> None:
            for spelling in _spellings(connection, name):
                connection.execute(f"UPDATE seats SET name = ? WHERE name = ? AND {_GUEST}", (new_name, spelling))
                rivals.rename_guest(connection, spelling, new_name)
            deals.rename_guest(connection, name, new_name)

        self._database.write(work)

    def count(self) -> int:
        def work(connection: sqlite3.Connection) -> int:
            sql = f"SELECT total(matches) FROM boards WHERE {_among(_known_boards(connection))}"
            return int(connection.execute(sql).fetchone()[0])

        return self._database.read(work)

    def matches(self, skip: int = 0, limit: int = 20) -> list[PastMatch]:
        """The latest first."""
        return self._matches("ORDER BY match DESC LIMIT ? OFFSET ?", limit, skip)

    def match(self, match_id: str) -> PastMatch | None:
        return next(iter(self._matches("AND id = ?", match_id)), None)

    def record(self, match_id: str) -> Record | None:
        """None if there is no such match, or its record can no longer be read."""
        rows = self._database.query("SELECT record FROM records JOIN matches USING (match) WHERE id = ?", (match_id,))
        try:
            return read_record(zlib.decompress(rows[0][0])) if rows else None
        except (zlib.error, TypeError, RecordError):
            return None

    def tallies(self, profile_id: str) -> list[Tally]:
        """The most played board first."""

        def work(connection: sqlite3.Connection) -> list[Tally]:
            rows = select(
                connection,
                tuple[int, int, int, int, int, int],
                "SELECT board, played, contested, won, points, best FROM tallies WHERE profile = ? AND played > 0"
                " ORDER BY played DESC, board",
                (profile_id,),
            )
            boards = _known_boards(connection)
            return [Tally(boards[board], *numbers) for board, *numbers in rows if board in boards]

        return self._database.read(work)

    def trend(self, profile_id: str, board: Leaderboard, limit: int = 30) -> list[int]:
        """The player's latest totals on that board, the oldest first."""
        rows = self._database.rows(
            tuple[int],
            f"SELECT total FROM seats WHERE profile = ? AND ranked_on = {_BOARD} AND NOT struck"
            " ORDER BY match DESC LIMIT ?",
            (profile_id, *astuple(board), limit),
        )
        return [total for (total,) in reversed(rows)]

    def faces(self) -> FaceCounts:
        rows = self._database.rows(tuple[bool, int, int], "SELECT computer, face, thrown FROM faces WHERE thrown > 0")
        thrown = {(computer, face): count for computer, face, count in rows}
        return FaceCounts(*(tuple(thrown.get((computer, face), 0) for face in FACES) for computer in (False, True)))

    def forget(self, profile_id: str) -> None:
        """Drop a deleted profile's tallies, head-to-heads and streak. Its matches were also others', and stay."""

        def work(connection: sqlite3.Connection) -> None:
            connection.execute("DELETE FROM tallies WHERE profile = ?", (profile_id,))
            connection.execute("DELETE FROM deals WHERE player = ?", (profile_id,))
            rivals.forget(connection, profile_id)

        self._database.write(work)

    def forget_guest(self, name: str) -> None:
        """Drop a guest's head-to-heads."""

        def work(connection: sqlite3.Connection) -> None:
            for spelling in _spellings(connection, name):
                rivals.forget_guest(connection, spelling)

        self._database.write(work)

    def clear(self) -> None:
        """Erase every match and score."""

        def work(connection: sqlite3.Connection) -> None:
            for table in ("boards", "matches", "records", "seats", "tallies", "faces", "deals", "rivals"):
                connection.execute(f"DELETE FROM {table}")

        self._database.write(work)

    def _matches(self, clauses: str, *values: object) -> list[PastMatch]:
        def work(connection: sqlite3.Connection) -> list[PastMatch]:
            boards = _known_boards(connection)
            rows = select(
                connection,
                tuple[int, str, int, datetime.datetime, bool],
                f"SELECT match, id, board, ended, finished FROM matches WHERE {_among(boards)} {clauses}",
                values,
            )
            return [
                PastMatch(match_id, boards[board], ended, finished, _seats(connection, match))
                for match, match_id, board, ended, finished in rows
            ]

        return self._database.read(work)


def insert(connection: sqlite3.Connection, record: Record, outcome: Outcome, ended: datetime.datetime) -> None:
    """Everything that a match adds. One transaction and the unique id make it count exactly once."""
    if connection.execute("SELECT 1 FROM matches WHERE id = ?", (record.id,)).fetchone():
        return
    first_attempt = deals.begin(connection, record)
    if first_attempt and outcome.finished:
        deals.set_score(connection, record, outcome.seats[0].total)
    leaderboard = board_of(record, first_attempt)
    board = _count_on(connection, leaderboard, 1, outcome.finished)
    match = connection.execute(
        "INSERT INTO matches VALUES (NULL, ?, ?, ?, ?)",
        (record.id, board, ended.isoformat(timespec="seconds"), outcome.finished),
    ).lastrowid
    connection.execute("INSERT INTO records VALUES (?, ?)", (match, outcome.packed_record))
    contested = outcome.finished and len(outcome.seats) > 1
    competes = outcome.counts and game_options(record).ranked_on(ended.date())
    for number, seat in enumerate(outcome.seats):
        ranked = competes and seat.competes
        own = board_of(record, first_attempt, number) if ranked and record.hints else leaderboard
        ranked_on = board if own == leaderboard else _count_on(connection, own, 0, False)
        connection.execute(
            "INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0)",
            (match, number, ranked_on if ranked else None, *vars(seat).values()),
        )
        if ranked and seat.profile:
            connection.execute(
                "INSERT INTO tallies VALUES (?1, ?2, 1, ?3, ?4, ?5, ?5) ON CONFLICT (profile, board) DO UPDATE SET"
                " played = played + 1, contested = contested + ?3, won = won + ?4, points = points + ?5,"
                " best = max(best, ?5)",
                (seat.profile, ranked_on, contested, contested and seat.won, seat.total),
            )
    if contested:
        rivals.count(connection, record.game, outcome.seats)
    connection.executemany(
        "INSERT INTO faces VALUES (?, ?, ?)"
        " ON CONFLICT (computer, face) DO UPDATE SET thrown = thrown + excluded.thrown",
        [(computer, face, thrown) for (computer, face), thrown in outcome.faces.items()],
    )


def _recount(connection: sqlite3.Connection, profile_id: str | None) -> None:
    connection.execute("DELETE FROM tallies WHERE profile = ?", (profile_id,))
    connection.execute(
        "INSERT INTO tallies SELECT profile, ranked_on, count(*), sum(contested), sum(contested AND won), sum(total),"
        " max(total) FROM (SELECT seats.*, finished AND EXISTS"
        " (SELECT 1 FROM seats other WHERE other.match = seats.match AND other.seat > 0) AS contested"
        " FROM seats JOIN matches USING (match) WHERE profile = ? AND ranked_on IS NOT NULL AND NOT struck)"
        " GROUP BY ranked_on",
        (profile_id,),
    )


def _count_on(connection: sqlite3.Connection, board: Leaderboard, matches: int, finished: bool) -> int:
    """Returns the board's number, which it gets here if it is new."""
    connection.execute(
        "INSERT INTO boards VALUES (NULL, ?, ?, ?, ?, ?) ON CONFLICT (game, variant, play)"
        " DO UPDATE SET matches = matches + excluded.matches, finished = finished + excluded.finished",
        (*astuple(board), matches, finished),
    )
    return int(connection.execute(f"SELECT {_BOARD}", astuple(board)).fetchone()[0])


def _spellings(connection: sqlite3.Connection, name: str) -> list[str]:
    """SQLite folds the case of ASCII letters only."""
    names = select(connection, tuple[str], f"SELECT DISTINCT name FROM seats WHERE {_GUEST}")
    return [each for (each,) in names if each.casefold() == name.casefold()]


def _seats(connection: sqlite3.Connection, match: int) -> tuple[Seat, ...]:
    return tuple(select(connection, Seat, "SELECT * FROM seats WHERE match = ? ORDER BY seat", (match,)))


def _known_boards(connection: sqlite3.Connection, condition: str = "TRUE") -> dict[int, Leaderboard]:
    """By number, the most played first. What a later release has added stays in the file, out of sight."""
    sql = f"SELECT board, game, variant, play FROM boards WHERE {condition} ORDER BY finished DESC, board"
    rows = select(connection, tuple[int, str, str, Any], sql)
    boards = {number: Leaderboard(game, variant, play) for number, game, variant, play in rows}
    return {number: board for number, board in boards.items() if board.known}


def _among(boards: Iterable[int]) -> str:
    return f"board IN ({', '.join(map(str, boards))})"
