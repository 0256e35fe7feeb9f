"""Today's deal between friends: who a code is from, taking one in, and the table of a day and of its week."""

import datetime
import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.play.deal_code import SENDER_BYTES, SharedDeal, write_code
from game.play.deal_ranking import Placing, ranking
from game.rules.record import Player, Record
from game.store.deals import Deals
from game.store.friends import Friends, FriendsGame
from game.store.profiles import COLOURS
from game.store.store import Store

DAYS_AHEAD = 2
"""Time zones lie up to 26 hours apart."""
DAYS_BACK = 366
_DAY = datetime.timedelta(days=1)


class Welcome(Enum):
    ADDED = auto()
    KNOWN = auto()
    SECOND = auto()
    """Another game of that friend and day came first."""
    OWN = auto()
    TOO_EARLY = auto()
    TOO_OLD = auto()


class Arrival(NamedTuple):
    welcome: Welcome
    name: str
    date: datetime.date
    score: int


class Entry(NamedTuple):
    """One finished first attempt. A friend's has a code."""

    player: Player
    date: datetime.date
    score: int
    code: str = ""


@dataclass(frozen=True)
class Week:
    """Monday to Sunday, for everyone on this device and their friends."""

    days: Sequence[datetime.date]
    entries: Sequence[Entry]

    def of(self, player: Player) -> dict[datetime.date, Entry]:
        return {entry.date: entry for entry in self.entries if _who(entry.player) == _who(player)}

    def is_friend(self, player: Player) -> bool:
        return any(entry.code for entry in self.of(player).values())

    def table(self, viewer: Player, date: datetime.date | None = None) -> list[Placing]:
        """Of that day, or without one by the week's total."""
        totals: dict[str, tuple[Player, int]] = {}
        for entry in self.entries:
            if date in (None, entry.date):
                _, so_far = totals.get(_who(entry.player), (None, 0))
                totals[_who(entry.player)] = entry.player, so_far + entry.score
        own = totals.pop(_who(viewer), None)
        return ranking(own, totals.values())


def read_week(store: Store, date: datetime.date) -> Week:
    monday = date - date.weekday() * _DAY
    days = [monday + offset * _DAY for offset in range(7)]
    here = [
        Entry(Player(each.name, profile=each.profile), day, each.score or 0)
        for day in days
        for each in store.history.deals.results(day)
    ]
    away = [Entry(_player(game), game.date, game.score, game.code) for game in Friends(store).between(monday, days[-1])]
    return Week(days, here + away)


def code_for(record: Record, deals: Deals) -> str:
    """Of a finished first attempt."""
    return write_code(record, _sender(record.players[0], record.id or "", deals))


def receive(store: Store, shared: SharedDeal, today: datetime.date) -> Arrival:
    arrival = Arrival(Welcome.OWN, shared.name, shared.date, shared.score)
    deals, ahead = store.history.deals, (shared.date - today).days
    if not -DAYS_BACK <= ahead <= DAYS_AHEAD:
        return arrival._replace(welcome=Welcome.TOO_EARLY if ahead > 0 else Welcome.TOO_OLD)
    played_here = deals.results(shared.date)
    if any(_sender(Player(one.name, profile=one.profile), one.match_id, deals) == shared.sender for one in played_here):
        return arrival
    code = write_code(shared.record(Player("")), shared.sender)
    game = FriendsGame(shared.sender, shared.name, shared.date, shared.score, code)
    names_here = [each.name for each in store.profiles.all()] + [each.name for each in played_here]
    standing, is_new = Friends(store).add(game, names_here)
    welcome = Welcome.ADDED if is_new else Welcome.KNOWN if standing.code == code else Welcome.SECOND
    return Arrival(welcome, standing.name, standing.date, standing.score)


def _sender(player: Player, match_id: str, deals: Deals) -> str:
    """A guest has no id, and goes by that of the first deal which a guest began on this device."""
    known_by = player.profile
    if known_by is None:
        attempts = deals.days(player, datetime.date.min, datetime.date.max)
        known_by = attempts[min(attempts)].match_id if attempts else match_id
    return hashlib.sha256(f"dice-tray/sender/{known_by}".encode()).digest()[:SENDER_BYTES].hex()


def _player(game: FriendsGame) -> Player:
    return Player(game.name, profile=game.friend, colour=sum(game.friend.encode()) % COLOURS)


def _who(player: Player) -> str:
    return player.profile or f"guest:{player.name.casefold()}"
