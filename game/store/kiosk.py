"""A kiosk's database, and the public high scores in it."""

from dataclasses import dataclass
from datetime import date, timedelta
from enum import Enum, auto
from typing import NamedTuple

from game.rules.record import Record, game_options
from game.store.database import Database
from game.store.kiosk_limits import forget_beaten_scores
from game.store.outcome import Leaderboard, board_of, outcome_of

PLACES = 5

MIGRATIONS = (
    """
    CREATE TABLE scores (
        id TEXT PRIMARY KEY, game TEXT NOT NULL, variant TEXT NOT NULL,
        day TEXT NOT NULL, points INTEGER NOT NULL, initials TEXT NOT NULL DEFAULT ''
    );
    CREATE INDEX scores_by_board ON scores (game, variant, points DESC);
    CREATE TABLE use (
        day TEXT PRIMARY KEY, visits INTEGER NOT NULL, matches INTEGER NOT NULL, seconds INTEGER NOT NULL
    );
    """,
    "",  # leaderboards gain Arcade's `way`, which release 1.0.0 would take for damage
    """
    CREATE TABLE use_by_hour (
        day TEXT NOT NULL, hour INTEGER NOT NULL, game TEXT NOT NULL,
        visits INTEGER NOT NULL, started INTEGER NOT NULL, finished INTEGER NOT NULL, seconds INTEGER NOT NULL,
        PRIMARY KEY (day, hour, game)
    ) WITHOUT ROWID;
    """,
)


class Period(Enum):
    TODAY = auto()
    WEEK = auto()
    ALL_TIME = auto()

    def days(self, today: date) -> tuple[date, date]:
        """The first and the last. All time takes in the future too, which a wrongly set clock may have reached."""
        if self is Period.ALL_TIME:
            return date.min, date.max
        return today - timedelta(days=today.weekday() if self is Period.WEEK else 0), today


@dataclass(frozen=True)
class Score:
    id: str
    points: int
    initials: str
    """Empty until they are typed."""


@dataclass(frozen=True)
class NewScore:
    """A score that has just entered a table. `period` is the longest one whose table it is in."""

    id: str
    board: Leaderboard
    player: str
    """Empty if they played alone."""
    points: int
    period: Period
    place: int


class Contender(NamedTuple):
    seat: int
    points: int


def match_of(score_id: str) -> str:
    return score_id.rpartition("/")[0]


def _contenders(record: Record, today: date) -> list[Contender]:
    """The highest first.

    Only dice thrown in the tray compete, and no player who took a hint. In Ziltch it is the best go that counts.
    A match that was broken off competes with its points so far, but not one that its players gave up.
    """
    outcome, board = outcome_of(record), board_of(record)
    is_given_up = record.abandoned and not outcome.counts
    if is_given_up or board.play != "tray" or not game_options(record).ranked_on(today):
        return []
    contenders = [
        Contender(number, (seat.best_go or 0) if board.is_race else seat.total)
        for number, seat in enumerate(outcome.seats)
        if seat.competes and not record.took_hint(number)
    ]
    return sorted(contenders, key=lambda contender: -contender.points)


class Ledger:
    def __init__(self, database: Database) -> None:
        self._database = database

    def enter(self, record: Record, today: date) -> list[NewScore]:
        """Save each person's score that makes a table, without waiting for initials: a power cut must not cost it."""
        board, entered = board_of(record), []
        for seat, points in _contenders(record, today):
            if points <= self._to_beat(board, today):
                continue
            score_id, player = f"{record.id}/{seat}", record.players[seat].name if len(record.players) > 1 else ""
            row = (score_id, board.game, board.variant, today.isoformat(), points)
            if self._database.execute("INSERT OR IGNORE INTO scores VALUES (?, ?, ?, ?, ?, '')", row):
                entered.append(NewScore(score_id, board, player, points, *self._standing(score_id, board, today)))
        if entered:
            self._database.write(forget_beaten_scores)
        return entered

    def high_scorers(self, record: Record, today: date) -> list[Contender]:
        """Whose scores `enter` would save."""
        taken = [score.points for score in self.leaders(board_of(record), Period.TODAY, today)]
        return [
            each
            for better, each in enumerate(_contenders(record, today))
            if each.points > 0 and better + sum(points >= each.points for points in taken) < PLACES
        ]

    def holds(self, score_id: str) -> bool:
        return bool(self._database.query("SELECT 1 FROM scores WHERE id = ?", (score_id,)))

    def sign(self, score_id: str, initials: str) -> None:
        sql = "UPDATE scores SET initials = ? WHERE id = ?"
        self._database.write_later(lambda connection: connection.execute(sql, (initials, score_id)))

    def leaders(self, board: Leaderboard, period: Period, today: date) -> list[Score]:
        """Best first. Of equal scores the earlier stands higher."""
        first, last = period.days(today)
        return self._database.rows(
            Score,
            "SELECT id, points, initials FROM scores WHERE game = ? AND variant = ? AND day BETWEEN ? AND ?"
            " ORDER BY points DESC, rowid LIMIT ?",
            (board.game, board.variant, first.isoformat(), last.isoformat(), PLACES),
        )

    def boards(self) -> list[Leaderboard]:
        """Those with a score, the most played first."""
        sql = "SELECT game, variant FROM scores GROUP BY 1, 2 ORDER BY count(*) DESC, 1, 2"
        boards = (Leaderboard(*row) for row in self._database.rows(tuple[str, str], sql))
        return [board for board in boards if board.known]

    def clear_scores(self, period: Period, today: date) -> None:
        days = [day.isoformat() for day in period.days(today)]
        self._database.execute("DELETE FROM scores WHERE day BETWEEN ? AND ?", days)

    def remove(self, score_id: str) -> None:
        self._database.execute("DELETE FROM scores WHERE id = ?", (score_id,))

    def all_time_places_in(self, period: Period, today: date) -> list[tuple[int, Leaderboard, Score]]:
        """What clearing the period would take off the all-time tables, the highest places first."""
        found = []
        for board in self.boards():
            going = self.leaders(board, period, today)
            standing = enumerate(self.leaders(board, Period.ALL_TIME, today), 1)
            found += [(place, board, score) for place, score in standing if score in going]
        return sorted(found, key=lambda each: each[0])

    def _to_beat(self, board: Leaderboard, today: date) -> int:
        todays = self.leaders(board, Period.TODAY, today)
        return todays[-1].points if len(todays) == PLACES else 0

    def _standing(self, score_id: str, board: Leaderboard, today: date) -> tuple[Period, int]:
        return next(
            (period, place)
            for period in reversed(Period)
            for place, score in enumerate(self.leaders(board, period, today), 1)
            if score.id == score_id
        )
