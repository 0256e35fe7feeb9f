"""Where one player stands with one date's deal."""

import calendar
import datetime
from collections.abc import Sequence
from dataclasses import dataclass, field

from game.rules.record import Player, Record, replay
from game.store.deals import Attempt
from game.store.store import Store


@dataclass(frozen=True)
class DealDay:
    player: Player
    date: datetime.date
    in_progress: Record | None
    finished: Record | None = None
    """The first attempt, once it has been played to its end."""
    month: dict[datetime.date, Attempt] = field(default_factory=dict)
    """The player's first attempts in the month of `date`."""
    streak: int = 0

    @property
    def attempt(self) -> Attempt | None:
        return self.month.get(self.date)

    @property
    def waiting_score(self) -> int | None:
        """Of a first attempt that was left on its result, and so is not in the history yet."""
        record, attempt = self.in_progress, self.attempt
        if record and attempt and record.id == attempt.match_id and (end := replay(record)).over:
            return end.totals[0]
        return None


def read_day(store: Store, player: Player, date: datetime.date, today: datetime.date) -> DealDay:
    deals, (_, length) = store.history.deals, calendar.monthrange(date.year, date.month)
    month = deals.days(player, date.replace(day=1), date.replace(day=length))
    attempt = month.get(date)
    finished = store.history.record(attempt.match_id) if attempt and attempt.score is not None else None
    return DealDay(player, date, deal_in_progress(store, player, date), finished, month, deals.streak(player, today))


def deal_in_progress(store: Store, player: Player, date: datetime.date) -> Record | None:
    return next((record for record in _unfinished(store) if record.date == date and _plays(player, record)), None)


def next_up(
    store: Store, people: Sequence[Player], guest: Player, today: datetime.date
) -> tuple[Player, datetime.date]:
    """Whoever has left a first attempt unfinished, or else someone who has yet to play today."""
    deals = store.history.deals
    for record in _unfinished(store):
        player = next((each for each in (*people, guest) if _plays(each, record)), None)
        if player and record.date and deals.counts(record):
            return player, record.date
    waiting = (player for player in people if deals.attempt(today, player) is None)
    return next(waiting, people[0] if people else guest), today


def _unfinished(store: Store) -> list[Record]:
    return [record for record in store.saves.unfinished() if record.source == "deal"]


def _plays(player: Player, record: Record) -> bool:
    seated = record.players[0]
    return (player.profile or player.name) == (seated.profile or seated.name)
