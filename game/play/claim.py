"""Taking a match for this running copy, so that no other plays it too. All of this waits for the disk."""

from collections.abc import Callable
from enum import Enum, auto

from game.play.match import Match
from game.rules.record import Record
from game.store.store import Store


class Unplayable(Enum):
    ELSEWHERE = auto()
    """Another copy has it, or has played on since it was listed."""
    ENDED = auto()
    """Its file says that it was ended early, so it has now gone to the history."""


def claim(store: Store, record: Record) -> Match | Unplayable:
    if not store.saves.claim(record):
        return Unplayable.ELSEWHERE
    if record.abandoned:
        store.finalise(record)
        return Unplayable.ENDED
    return Match(record, store)


def resumable(store: Store, wanted: Callable[[Record], bool]) -> list[Record]:
    """The one last played comes first."""
    return [record for record in store.saves.unfinished() if not record.abandoned and wanted(record)]


def claim_newest(store: Store, game: str) -> Record | None:
    """The game's last played ordinary match that no other copy has."""
    ordinary = resumable(store, lambda record: record.game == game and record.source != "deal")
    return next(filter(store.saves.claim, ordinary), None)
