"""How long Sharp thinks, and how many games it plays a second. Times are by the wall clock."""

import statistics
import time
from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

from game.players import plan
from game.players.selfplay import fair_dice, play_out
from game.rules import Player, Record
from game.rules.games.yamb import ALL_COLUMNS
from game.rules.moves import Move
from game.rules.record import opening
from game.rules.state import State


class LineUp(NamedTuple):
    name: str
    game: str
    players: int
    options: dict[str, Any]
    games: int


LINE_UPS = (
    LineUp("Classic", "classic", 1, {}, 200),
    LineUp("Classic for four", "classic", 4, {}, 20),
    LineUp("Ziltch for two", "ziltch", 2, {}, 20),
    LineUp("Ziltch for eight to 10000", "ziltch", 8, {"goal": 10000}, 3),
    LineUp("Yamb", "yamb", 1, {}, 3),
    LineUp("Yamb, eight columns, six dice", "yamb", 1, {"columns": list(ALL_COLUMNS), "dice": 6}, 1),
)


class Thinking(NamedTuple):
    name: str
    first_game_ms: float
    """The slowest decision of the first game, which loads the tables."""
    median_ms: float
    slowest_ms: float
    games_a_second: float


def measure_thinking() -> Iterator[Thinking]:
    return map(_measure, LINE_UPS)


def _measure(line_up: LineUp) -> Thinking:
    start = opening(Record(line_up.game, (Player("Sharp", "sharp"),) * line_up.players, options=line_up.options))
    rng = Random(1)
    times: list[float] = []

    def timed(state: State) -> tuple[Move, ...]:
        began = time.perf_counter()
        moves = plan(state, "sharp", rng)
        times.append((time.perf_counter() - began) * 1000)
        return moves

    play_out(start, [timed] * line_up.players, fair_dice(rng))
    first = max(times)
    times.clear()
    began = time.perf_counter()
    for _ in range(line_up.games):
        play_out(start, [timed] * line_up.players, fair_dice(rng))
    return Thinking(
        line_up.name, first, statistics.median(times), max(times), line_up.games / (time.perf_counter() - began)
    )
