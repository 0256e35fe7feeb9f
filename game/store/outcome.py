"""What the history keeps of a match, worked out from its record."""

import json
import zlib
from collections import Counter
from dataclasses import dataclass
from typing import Any, Literal, get_args

import msgspec

from game.rules.games import GAMES
from game.rules.moves import Roll
from game.rules.options import Options
from game.rules.record import Record, game_options, opening, steps
from game.rules.record_json import write_record

Play = Literal["tray", "hints", "real", "deal", "deal_practice"]
"""How a match was played. Scores are compared only within one of these."""


@dataclass(frozen=True)
class Leaderboard:
    """Matches whose scores can be compared."""

    game: str
    variant: str = "{}"
    """The house rules that differ from the game's defaults, as JSON with sorted keys."""
    play: Play = "tray"

    @property
    def known(self) -> bool:
        """False for one with a later release's game or house rule. Nothing else may be asked of it."""
        try:
            self.game_options()
        except (KeyError, TypeError, ValueError, msgspec.DecodeError):
            return False
        return self.play in get_args(Play)

    @property
    def ranked(self) -> bool:
        return self.game_options().ranked

    @property
    def options(self) -> dict[str, Any]:
        options: dict[str, Any] = json.loads(self.variant)
        return options

    def game_options(self) -> Options:
        return msgspec.json.decode(self.variant, type=GAMES[self.game].rules_for(self.options).options_type)

    @property
    def is_race(self) -> bool:
        return GAMES[self.game].is_race


@dataclass(frozen=True)
class Seat:
    name: str
    profile: str | None
    computer: str | None
    total: int
    won: bool
    best_go: int | None = None
    goes: int | None = None
    """In a race: the goes it took to reach the goal, for a player who reached it."""
    handed_over: bool = False

    @property
    def competes(self) -> bool:
        """A person played it all."""
        return not (self.computer or self.handed_over)


@dataclass(frozen=True)
class Outcome:
    finished: bool
    counts: bool
    """Its totals may compete: it is finished, or it is an Arcade run that was ended early with points banked."""
    seats: tuple[Seat, ...]
    faces: Counter[tuple[bool, int]]
    """Random throws, by whether a computer threw and by face. Not those of a seat that changed hands."""
    packed_record: bytes


def board_of(record: Record, first_attempt: bool = False, seat: int | None = None) -> Leaderboard:
    """For that seat's score, or else for the match, which is one with hints if all its people took them."""
    changed = {key: value for key, rule, value in game_options(record).unusual() if rule.splits_leaderboards}
    return Leaderboard(record.game, json.dumps(changed, sort_keys=True), _play(record, first_attempt, seat))


def _play(record: Record, first_attempt: bool, seat: int | None) -> Play:
    if record.source == "deal":
        return "deal" if first_attempt else "deal_practice"
    if record.source == "real":
        return "real"
    people = [number for number, player in enumerate(record.players) if player.handed_over or not player.computer]
    return "hints" if record.hints and all(map(record.took_hint, people if seat is None else [seat])) else "tray"


def outcome_of(record: Record) -> Outcome:
    faces: Counter[tuple[bool, int]] = Counter()
    state = opening(record)
    for before, move, after, _ in steps(record):
        thrower = record.players[before.seat]
        if isinstance(move, Roll) and record.source == "tray" and not thrower.handed_over:
            faces.update((thrower.computer is not None, face) for face in move.faces)
        state = after
    finished = state.over and not record.abandoned
    seats = []
    for number, player in enumerate(record.players):
        best_go, goes = state.best_go(number), state.goes_to_goal(number)
        won = finished and number in state.winners
        total = state.totals[number]
        seats.append(Seat(player.name, player.profile, player.computer, total, won, best_go, goes, player.handed_over))
    counts = finished or (state.counts_if_ended_early and any(state.totals))
    return Outcome(finished, counts, tuple(seats), faces, zlib.compress(write_record(record)))
