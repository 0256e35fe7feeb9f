"""What the history keeps of a match, worked out from its record."""

import json
import zlib
from collections import Counter
from dataclasses import dataclass
from typing import Any, Literal

import msgspec

from game.rules.games import GAMES
from game.rules.games.ziltch import ZiltchState
from game.rules.moves import Roll
from game.rules.record import Record, game_options, opening, steps
from game.rules.record_json import write_record

Play = Literal["tray", "hints", "real", "deal", "deal_practice"]
"""How a match was played. Scores are compared only within one of these."""

_SHARE_A_LEADERBOARD = ("pot", "stages")


@dataclass(frozen=True)
class Leaderboard:
    """One high-score table: matches whose scores can be compared."""

    game: str
    variant: str = "{}"
    """The options that differ from the game's defaults, as JSON with sorted keys."""
    play: Play = "tray"

    def __post_init__(self) -> None:
        if self.game not in GAMES:
            raise ValueError(f"there is no game {self.game}")
        msgspec.json.decode(self.variant, type=GAMES[self.game].options_type)

    @property
    def options(self) -> dict[str, Any]:
        options: dict[str, Any] = json.loads(self.variant)
        return options

    @property
    def ranked(self) -> bool:
        """Arcade stages played alone differ too much to share a table."""
        return not self.options.get("alone")


@dataclass(frozen=True)
class Seat:
    name: str
    profile: str | None
    computer: str | None
    total: int
    won: bool
    best_go: int | None = None
    goes: int | None = None
    """Ziltch: the goes it took to reach the goal, for a player who reached it."""


@dataclass(frozen=True)
class Outcome:
    finished: bool
    seats: tuple[Seat, ...]
    faces: Counter[tuple[bool, int]]
    """Random throws, by whether a computer threw and by face."""
    packed_record: bytes


def board_of(record: Record, first_attempt: bool = False) -> Leaderboard:
    chosen = msgspec.to_builtins(game_options(record))
    usual = msgspec.to_builtins(GAMES[record.game].options_type())
    changed = {key: value for key, value in chosen.items() if key not in _SHARE_A_LEADERBOARD and value != usual[key]}
    return Leaderboard(record.game, json.dumps(changed, sort_keys=True), _play(record, first_attempt))


def _play(record: Record, first_attempt: bool) -> Play:
    if record.source == "deal":
        return "deal" if first_attempt else "deal_practice"
    if record.source == "real":
        return "real"
    return "hints" if record.hints else "tray"


def outcome_of(record: Record) -> Outcome:
    faces: Counter[tuple[bool, int]] = Counter()
    state = opening(record)
    for before, move, after, _ in steps(record):
        if isinstance(move, Roll) and record.source == "tray":
            faces.update((record.players[before.seat].computer is not None, face) for face in move.faces)
        state = after
    finished = state.over and not record.abandoned
    seats = []
    for number, player in enumerate(record.players):
        best_go = goes = None
        if isinstance(state, ZiltchState):
            racer = state.racers[number]
            best_go = racer.best_go or None
            goes = racer.goes if racer.total >= state.options.goal else None
        won = finished and number in state.winners
        seats.append(Seat(player.name, player.profile, player.computer, state.totals[number], won, best_go, goes))
    return Outcome(finished, tuple(seats), faces, zlib.compress(write_record(record)))
