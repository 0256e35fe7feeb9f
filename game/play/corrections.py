"""A match as a list of entries, one a turn, and correcting one of them while keeping the rest."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum

from game.rules.errors import IllegalMove, RecordError
from game.rules.events import GameEnded, Scored, TurnBegan, scored_in
from game.rules.moves import Move, Score
from game.rules.record import Record, move_error, opening, play_in
from game.rules.state import Events, State


@dataclass(frozen=True, slots=True)
class Entry:
    """One turn or go: the record's moves from `start` up to `stop`."""

    number: int
    """Among that player's turns, from 1."""
    start: int
    stop: int
    before: State
    after: State
    events: Events
    """Those of its last move. Empty for a turn that is still under way."""

    @property
    def seat(self) -> int:
        return self.before.seat

    @property
    def scored(self) -> Scored | None:
        """In Classic and Yamb, what it wrote."""
        return scored_in(self.events)

    @property
    def place(self) -> Score | None:
        scored = self.scored
        return Score(scored.box, scored.column) if scored else None


Change = tuple[Entry, Move]
"""An entry, and the whole turn to put in its place."""


class Contradicted(ValueError):
    """A correction after which that later entry could not have been made. Its `before` is the corrected position."""

    def __init__(self, entry: Entry, refusal: Enum) -> None:
        super().__init__(f"turn {entry.number} of seat {entry.seat} would be impossible: {refusal.value}")
        self.entry, self.refusal = entry, refusal


def entries(record: Record) -> list[Entry]:
    """Every finished turn. Raises RecordError."""
    return played_through(record)[0]


def played_through(record: Record, known: Sequence[Entry] = ()) -> tuple[list[Entry], State]:
    """The record's entries and its last position. `known` are its first entries, which are not played again."""
    done = list(known)
    turn = _under_way(record, done)
    state = turn.before
    for number, move in enumerate(record.moves[turn.start :], turn.start + 1):
        try:
            state, events = play_in(record, state, move)
        except IllegalMove as illegal:
            raise move_error(number, move, illegal) from illegal
        if events and isinstance(events[-1], TurnBegan | GameEnded):
            done.append(Entry(turn.number, turn.start, number, turn.before, state, events))
            turn = _under_way(record, done)
    return done, state


def corrected(record: Record, made: list[Entry], changes: Sequence[Change]) -> tuple[Record, list[Entry], State]:
    """Replaces some of the entries `made`, which are given in order. Gives the record, as played through.

    Raises IllegalMove if the first move was not possible then, and Contradicted if a later entry becomes impossible.
    """
    first, moves = changes[0][0], list(record.moves)
    play_in(record, first.before, changes[0][1])
    for entry, move in reversed(changes):
        moves[entry.start : entry.stop] = [move]
    mended, known = replace(record, moves=tuple(moves)), [each for each in made if each.start < first.start]
    try:
        return mended, *played_through(mended, known)
    except RecordError as error:
        assert error.move and isinstance(error.__cause__, IllegalMove)
        sound = played_through(replace(mended, moves=mended.moves[: error.move - 1]), known)[0]
        later = (*made, _under_way(record, made))[len(sound)]
        raise Contradicted(replace(later, before=sound[-1].after), error.__cause__.refusal) from None


def _under_way(record: Record, done: Sequence[Entry]) -> Entry:
    start, before = (done[-1].stop, done[-1].after) if done else (0, opening(record))
    return Entry(len(done) // len(record.players) + 1, start, len(record.moves), before, before, ())
