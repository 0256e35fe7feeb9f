"""One match in play: its record and position, undo, and saving after every change."""

import datetime
import uuid
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from game.play.corrections import Change, Entry, corrected, played_through
from game.rules.deal import dealt_faces
from game.rules.errors import IllegalMove, Refusal
from game.rules.events import ends_turn
from game.rules.five_dice import FiveDiceState
from game.rules.games.classic import ClassicState
from game.rules.games.ziltch import ZiltchState
from game.rules.moves import Call, Faces, Forfeit, Keep, Move, Score, Stick
from game.rules.record import Player, Record, carried_on, play_in, replay, with_hint
from game.rules.state import Events, State, replaced
from game.store.store import Store
from game.store.writer import Ticket
from game.tray.launch import Launch

_PICKED = "picked"


def new_record(
    game: str,
    players: Sequence[Player],
    now: datetime.datetime,
    options: Mapping[str, Any] | None = None,
    source: str = "tray",
    date: datetime.date | None = None,
) -> Record:
    started = now.isoformat(timespec="seconds")
    return Record(game, tuple(players), (), options or {}, uuid.uuid4().hex, started, source, date)


def rematch(record: Record, now: datetime.datetime) -> Record:
    """The same game again, with the next player starting and each pot balance carried on."""
    state = replay(record)
    players = carried_on(record.players, state)
    if isinstance(state, ZiltchState) and state.over:
        changes = zip(players, state.token_changes, strict=True)
        players = tuple(replace(player, tokens=player.tokens + change) for player, change in changes)
    return new_record(record.game, (*players[1:], players[0]), now, record.options, record.source, record.date)


class Match:
    """Without a store, as in a demonstration, nothing is saved or counted."""

    def __init__(self, record: Record, store: Store | None) -> None:
        self.record = record
        self.entries, self.state = played_through(record)
        self._store = store
        self._ticket: Ticket | None = None
        self._corrections: list[tuple[tuple[Move, ...], tuple[Move, ...]]] = []
        """The moves before and after each."""
        self.final = False
        self.is_practice = False
        """A deal that does not count. Only the history knows, so whoever opens the match finds out."""

    @property
    def player(self) -> Player:
        return self.record.players[self.state.seat]

    @property
    def last_turn(self) -> Events:
        """What the move that ended the latest turn caused."""
        return self.entries[-1].events if self.entries else ()

    @property
    def real_dice(self) -> bool:
        return self.record.source == "real"

    @property
    def is_demonstration(self) -> bool:
        return self._store is None

    @property
    def allows_hints(self) -> bool:
        return not self.real_dice and (self.record.source != "deal" or self.is_practice)

    @property
    def saved(self) -> bool:
        """The latest change has reached the disk, or the disk has refused it."""
        return self._ticket is None or self._ticket.done

    @property
    def dealt_faces(self) -> Faces | None:
        """What the next throw must show, in Today's deal."""
        if self.record.source == "deal" and self.record.date and isinstance(self.state, ClassicState):
            return dealt_faces(self.record.date, self.state)
        return None

    @property
    def picked(self) -> Faces:
        """Ziltch dice on the rail that are not yet set aside: a draft until the throw or the stick."""
        faces = self.record.extra.get(_PICKED)
        return tuple(face for face in faces if type(face) is int) if isinstance(faces, list) else ()

    def pick(self, faces: Faces) -> None:
        self._commit(self.record, self.state, picked=faces)

    def play(self, *moves: Move, pending: object = None) -> Events:
        """Plays all the moves or none, and saves. `pending` is a throw that starts with them. Raises IllegalMove."""
        state, played = self.state, list(self.record.moves)
        events: Events = ()
        for move in moves:
            state, caused = play_in(self.record, state, move)
            events += caused
            # Each keep replaces the choice before it, so the record needs only the last.
            if isinstance(move, Keep) and isinstance(state, FiveDiceState) and isinstance(played[-1], Keep):
                played.pop()
            played.append(move)
        record = replace(self.record, moves=tuple(played), pending=pending)
        if ends_turn(events):
            self.entries = played_through(record, self.entries)[0]
        self._commit(record, state)
        return events

    def throw(self, launch: Launch, *draft: Move) -> None:
        """Commits a throw, and any draft with it, before its result can be seen."""
        self.play(*draft, pending=launch.to_json())

    def drop_throw(self) -> None:
        self._commit(replace(self.record, pending=None), self.state, self.picked)

    @property
    def can_undo(self) -> bool:
        """A person's score or stick can be undone until the next throw; with real dice, any entry can."""
        moves = self.record.moves
        if self.final or not moves or self.record.pending:
            return False
        just_ended = self.entries and self.entries[-1].stop == len(moves)
        by_person = self.record.players[self.entries[-1].seat if just_ended else self.state.seat].computer is None
        return self.real_dice or (by_person and isinstance(moves[-1], Score | Stick | Forfeit))

    @property
    def just_corrected(self) -> bool:
        """The latest change was a correction, so that is what `undo` takes back."""
        return bool(self._corrections) and self._corrections[-1][1] == self.record.moves

    def undo(self) -> None:
        """A stick takes its pick with it, which returns to being a draft."""
        if not self.can_undo:
            return
        if self.just_corrected:
            record = replace(self.record, moves=self._corrections.pop()[0])
            self.entries, state = played_through(record)
            self._commit(record, state)
            return
        *moves, last = self.record.moves
        picked: Faces = ()
        if isinstance(last, Stick) and isinstance(keep := moves[-1], Keep) and not self.real_dice:
            picked = keep.faces
            moves.pop()
        self._rewrite(moves, picked)

    def take_back_call(self) -> None:
        """Possible until the second throw. Dice kept since the call stay kept."""
        turn = self.state.turn if isinstance(self.state, FiveDiceState) else None
        if turn and turn.called and turn.throws == 1 and not self.record.pending:
            moves = list(self.record.moves)
            del moves[max(index for index, move in enumerate(moves) if isinstance(move, Call))]
            self._rewrite(moves)

    @property
    def can_correct(self) -> bool:
        return self.real_dice and not self.final

    def correct(self, entry: Entry, move: Move, earlier: Sequence[Change] = ()) -> None:
        """Real dice: puts a whole turn in the place of an earlier one, keeping all later ones, and saves.

        `earlier` are changes that need this one, and are made with it.
        Raises IllegalMove or Contradicted, and then nothing has changed.
        """
        if not self.can_correct:
            raise IllegalMove(Refusal.GAME_OVER if self.final else Refusal.REAL_DICE_ONLY)
        record, self.entries, state = corrected(self.record, self.entries, [*earlier, (entry, move)])
        self._corrections.append((self.record.moves, record.moves))
        self._commit(record, state)

    def entry_in(self, seat: int, place: Score) -> Entry | None:
        """The one that wrote that box of that player's card."""
        return next((entry for entry in self.entries if entry.seat == seat and entry.place == place), None)

    def note_hint(self) -> None:
        self._commit(with_hint(self.record, self.state.seat), self.state, self.picked)

    def reseat(self, seat: int, player: Player) -> None:
        players = replaced(self.record.players, seat, player)
        self._commit(replace(self.record, players=players), self.state, self.picked)

    def abandon(self) -> None:
        self.record = replace(self.record, abandoned=not self.state.over)
        self.finalise()

    def finalise(self) -> None:
        """Moves the match to the history, after which nothing can be undone."""
        if self._store and not self.final:
            if self.record.moves or self._ticket or self.record.pending:
                self._store.finalise(replace(self.record, pending=None))
            else:
                self._store.saves.release(self.record)
        self.final = True

    def leave(self) -> None:
        """Keeps it for later."""
        if self._store and not self.final:
            self._store.saves.release(self.record)

    def _rewrite(self, moves: Sequence[Move], picked: Faces = ()) -> None:
        """`moves` differ from the record's only in the last turn that they reach."""
        record = replace(self.record, moves=tuple(moves))
        self.entries, state = played_through(record, [entry for entry in self.entries if entry.stop <= len(moves)])
        self._commit(record, state, picked)

    def _commit(self, record: Record, state: State, picked: Faces = ()) -> None:
        extra = {key: value for key, value in record.extra.items() if key != _PICKED}
        self.record = replace(record, extra=extra | {_PICKED: list(picked)} if picked else extra)
        self.state = state
        if self._store:
            self._ticket = self._store.saves.write(self.record)
