"""How long Sharp thinks, and how many games it plays a second. Times are this process's CPU time."""

import statistics
import time
from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

from game.players import plan
from game.players.selfplay import fair_dice, play_out
from game.rules import Player, Record
from game.rules.games.yamb import COLUMNS
from game.rules.moves import Move
from game.rules.record import opening
from game.rules.state import State


class Table(NamedTuple):
    name: str
    game: str
    players: int
    options: dict[str, Any]
    games: int


TABLES = (
    Table("Classic", "classic", 1, {}, 200),
    Table("Classic for four", "classic", 4, {}, 20),
    Table("Ziltch for two", "ziltch", 2, {}, 20),
    Table("Ziltch for eight to 10000", "ziltch", 8, {"goal": 10000}, 3),
    Table("Yamb", "yamb", 1, {}, 3),
    Table("Yamb, five columns, six dice", "yamb", 1, {"columns": list(COLUMNS), "dice": 6}, 1),
)


class Thinking(NamedTuple):
    name: str
    first_game_ms: float
    """The slowest decision of the first game, which loads the tables."""
    median_ms: float
    slowest_ms: float
    games_a_second: float


def measure_thinking() -> Iterator[Thinking]:
    return map(_measure, TABLES)


def _measure(table: Table) -> Thinking:
    start = opening(Record(table.game, (Player("Sharp", "sharp"),) * table.players, options=table.options))
    rng = Random(1)
    times: list[float] = []

    def timed(state: State) -> tuple[Move, ...]:
        began = time.process_time()
        moves = plan(state, "sharp", rng)
        times.append((time.process_time() - began) * 1000)
        return moves

    play_out(start, [timed] * table.players, fair_dice(rng))
    first = max(times)
    times.clear()
    began = time.process_time()
    for _ in range(table.games):
        play_out(start, [timed] * table.players, fair_dice(rng))
    return Thinking(
        table.name, first, statistics.median(times), max(times), table.games / (time.process_time() - began)
    )
