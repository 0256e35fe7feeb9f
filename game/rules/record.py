"""The record of a match, and playing it through."""

import datetime
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import msgspec

from game.rules.deal import dealt_faces
from game.rules.errors import IllegalMove, RecordError, Refusal, quote
from game.rules.games import GAMES
from game.rules.games.classic import ClassicState
from game.rules.moves import Move, Roll
from game.rules.options import Options
from game.rules.state import Events, State, replaced

LEVELS = ("easy", "normal", "sharp")
SOURCES = ("tray", "real", "deal")
NAME_LENGTH = 12
"""The longest name that the game lets people enter. A typed record may hold longer ones."""


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    computer: str | None = None
    """One of LEVELS, or None for a person."""
    profile: str | None = None
    tokens: int = 0
    keeps_score: bool = False
    colour: int | None = None
    """One of the eight player colours, from 0, for a player without a profile."""
    side: int = 0
    """Where the player sits at a flat screen, in quarter turns anticlockwise from its bottom edge."""
    hinted: bool = False
    """This player took a hint. Ask `Record.took_hint`, which also knows records from before this mark."""
    handed_over: bool = False
    """A computer plays, or has played, in this person's place."""
    wins: int = 0
    """Matches won earlier in this run of rematches."""
    extra: Mapping[str, Any] = field(default_factory=dict, hash=False)
    """Unknown keys, kept as they came."""


@dataclass(frozen=True, slots=True)
class Record:
    game: str
    players: tuple[Player, ...]
    moves: tuple[Move, ...] = ()
    options: Mapping[str, Any] = field(default_factory=dict, hash=False)
    """As in the file. `game_options` gives them typed, with the defaults filled in."""
    id: str | None = None
    started: str | None = None
    source: str = "tray"
    date: datetime.date | None = None
    pending: Any = field(default=None, hash=False)
    hints: bool = False
    abandoned: bool = False
    extra: Mapping[str, Any] = field(default_factory=dict, hash=False)
    """Unknown keys, kept as they came."""

    def took_hint(self, seat: int) -> bool:
        """A record with hints that does not say whose counts them against everyone."""
        return self.players[seat].hinted or (self.hints and not any(player.hinted for player in self.players))


def identity(player: Player) -> str:
    """The same for one person in every match. Deals are stored under it."""
    return player.profile or f"guest:{player.name.casefold()}"


def with_hint(record: Record, seat: int) -> Record:
    if record.took_hint(seat):
        return replace(record, hints=True)
    return replace(
        record, hints=True, players=replaced(record.players, seat, replace(record.players[seat], hinted=True))
    )


def carried_on(players: Sequence[Player], state: State) -> tuple[Player, ...]:
    """The players for a rematch after `state`: hints are forgotten, and a stand-in stays, but its win is nobody's."""
    winners = state.winners if len(players) > 1 else ()
    return tuple(
        replace(
            player,
            hinted=False,
            handed_over=player.handed_over and player.computer is not None,
            wins=player.wins + (seat in winners and not player.handed_over),
        )
        for seat, player in enumerate(players)
    )


def rules_of(record: Record) -> type[State]:
    return GAMES[record.game].rules_for(record.options)


def game_options(record: Record) -> Options:
    options_type = rules_of(record).options_type
    known = options_type.__struct_fields__
    for name in record.options:
        if name not in known:
            offered = "its options are " + ", ".join(known) if known else "it has none"
            raise RecordError(f"{record.game} has no option {quote(name)}; {offered}")
    try:
        return msgspec.convert(dict(record.options), options_type, strict=False)
    except msgspec.ValidationError as error:
        raise RecordError(f"options: {error}".replace("`$.", "`")) from None


def opening(record: Record) -> State:
    """The position before the record's first move. Raises RecordError."""
    if record.game not in GAMES:
        raise RecordError(f"there is no game {quote(record.game)}; the games are {', '.join(GAMES)}")
    game = rules_of(record)
    if not 1 <= len(record.players) <= game.max_players:
        raise RecordError(f"{record.game} takes 1 to {game.max_players} players, not {len(record.players)}")
    if record.source == "deal" and (game is not ClassicState or len(record.players) > 1 or record.date is None):
        raise RecordError('a deal is a solo game of classic with a "date"')
    return game.start(len(record.players), game_options(record))


def play_in(record: Record, state: State, move: Move) -> tuple[State, Events]:
    """`state.play`, held also to the record's source of dice."""
    if move.real_dice_only and record.source != "real":
        raise IllegalMove(Refusal.REAL_DICE_ONLY)
    played = state.play(move)
    if record.source == "deal" and record.date and isinstance(move, Roll) and isinstance(state, ClassicState):
        dealt = dealt_faces(record.date, state)
        if sorted(move.faces) != sorted(dealt):
            raise IllegalMove(Refusal.NOT_THE_DEAL, f"the deal of {record.date} shows others")
    return played


def steps(record: Record) -> Iterator[tuple[State, Move, State, Events]]:
    """Each move with the positions before and after it and its events. Raises RecordError."""
    state = opening(record)
    for number, move in enumerate(record.moves, 1):
        try:
            after, events = play_in(record, state, move)
        except IllegalMove as illegal:
            raise move_error(number, move, illegal) from None
        yield state, move, after, events
        state = after


def replay(record: Record) -> State:
    """The position at the end of the record. Raises RecordError, naming the move at fault."""
    state = opening(record)
    for _, _, after, _ in steps(record):
        state = after
    return state


def move_error(number: int, move: object, why: object) -> RecordError:
    return RecordError(f"move {number}, {quote(move)}: {why}", number)
