"""A Ziltch match go by go, as a score sheet has it."""

from collections.abc import Sequence
from typing import NamedTuple

from game.play.corrections import Entry
from game.rules.events import Stuck, Wiped


class WrittenGo(NamedTuple):
    number: int
    points: int
    """0 for a ziltch."""
    total: int
    wiped: bool


def written(entry: Entry) -> WrittenGo:
    points = sum(event.points for event in entry.events if isinstance(event, Stuck))
    wiped = any(isinstance(event, Wiped) and event.lost for event in entry.events)
    return WrittenGo(entry.number, points, entry.after.totals[entry.seat], wiped)


def by_seat(entries: Sequence[Entry], seats: int) -> list[list[Entry]]:
    return [list(entries[seat::seats]) for seat in range(seats)]
