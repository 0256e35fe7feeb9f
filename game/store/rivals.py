"""Head-to-heads: for any two who have finished a match together, how often each came ahead."""

import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations, product

from game.rules.record import LEVELS, Player
from game.store.database import Database
from game.store.outcome import Seat
from game.store.profiles import Profile

_GUEST, _COMPUTER = "guest:", "computer:"
_ADD = (
    "INSERT INTO rivals VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (one, other, game) DO UPDATE SET"
    " ahead = ahead + excluded.ahead, behind = behind + excluded.behind, level = level + excluded.level"
)


@dataclass(frozen=True)
class Duels:
    """From the side of a rivalry's first player."""

    ahead: int = 0
    behind: int = 0
    level: int = 0

    @property
    def played(self) -> int:
        return self.ahead + self.behind + self.level

    def __add__(self, more: "Duels") -> "Duels":
        return Duels(self.ahead + more.ahead, self.behind + more.behind, self.level + more.level)

    def turned(self) -> "Duels":
        return Duels(self.behind, self.ahead, self.level)


@dataclass(frozen=True)
class Rivalry:
    one: Player
    other: Player
    games: dict[str, Duels]

    @property
    def overall(self) -> Duels:
        return sum(self.games.values(), Duels())

    def leader_first(self) -> "Rivalry":
        if self.overall.ahead >= self.overall.behind:
            return self
        return Rivalry(self.other, self.one, {game: duels.turned() for game, duels in self.games.items()})


class Rivals:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self, profiles: Iterable[Profile]) -> list[Rivalry]:
        """Among those profiles, guests and computers; the most played first. A guest's name counts in any case."""
        players = {each.id: Player(each.name, profile=each.id) for each in profiles}
        players |= {_COMPUTER + level: Player(level, level) for level in LEVELS}
        pairs: dict[tuple[str, str], dict[str, Duels]] = {}
        for *keys, game, ahead, behind, level in self._database.rows(
            tuple[str, str, str, int, int, int], "SELECT * FROM rivals"
        ):
            for key in keys:
                if key.startswith(_GUEST):
                    players.setdefault(key.casefold(), Player(key.removeprefix(_GUEST)))
            one, other = (key.casefold() if key.startswith(_GUEST) else key for key in keys)
            if one != other and one in players and other in players:
                duels, games = Duels(ahead, behind, level), pairs.setdefault((min(one, other), max(one, other)), {})
                games[game] = games.get(game, Duels()) + (duels if one < other else duels.turned())
        found = [Rivalry(players[one], players[other], games).leader_first() for (one, other), games in pairs.items()]
        return sorted(found, key=lambda each: (-each.overall.played, each.one.name, each.other.name))


def count(connection: sqlite3.Connection, game: str, seats: Iterable[Seat]) -> None:
    """Adds a finished match."""
    rows = [
        (one, other, game, mine > theirs, mine < theirs, mine == theirs)
        for (one, mine), (other, theirs) in combinations(sorted(_results(seats).items()), 2)
        if not (one.startswith(_COMPUTER) and other.startswith(_COMPUTER))
    ]
    connection.executemany(_ADD, rows)


def take_back(connection: sqlite3.Connection, game: str, seat: Seat, others: Iterable[Seat]) -> None:
    """Undoes `count` for one seat. A pair's row may be either way round, or gone with a forgotten player."""
    for (me, mine), (rival, theirs) in product(_results([seat]).items(), _results(others).items()):
        for one, other, ahead in ((me, rival, mine > theirs), (rival, me, theirs > mine)):
            column = "level" if mine == theirs else "ahead" if ahead else "behind"
            sql = f"UPDATE rivals SET {column} = {column} - 1 WHERE one = ? AND other = ? AND game = ? AND {column} > 0"
            if connection.execute(sql, (one, other, game)).rowcount:
                break
    connection.execute("DELETE FROM rivals WHERE ahead + behind + level = 0")


def _results(seats: Iterable[Seat]) -> dict[str, tuple[bool, int]]:
    """Of two computers at one level, the better stands for it."""
    return {
        _COMPUTER + seat.computer if seat.computer else seat.profile or _GUEST + seat.name: (seat.won, seat.total)
        for seat in sorted(seats, key=lambda seat: (seat.won, seat.total))
        if not seat.handed_over
    }


def adopt(connection: sqlite3.Connection, name: str, key: str) -> None:
    """`name` is spelt exactly as the guest played under it."""
    rows = connection.execute("SELECT * FROM rivals WHERE ? IN (one, other)", (_GUEST + name,)).fetchall()
    forget_guest(connection, name)
    connection.executemany(_ADD, [[key if cell == _GUEST + name else cell for cell in row] for row in rows])


def rename_guest(connection: sqlite3.Connection, name: str, new_name: str) -> None:
    adopt(connection, name, _GUEST + new_name)


def forget(connection: sqlite3.Connection, key: str) -> None:
    connection.execute("DELETE FROM rivals WHERE ? IN (one, other)", (key,))


def forget_guest(connection: sqlite3.Connection, name: str) -> None:
    forget(connection, _GUEST + name)
