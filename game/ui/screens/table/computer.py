"""Plays a computer's seat one visible step at a time, in the same tray as everyone else."""

from collections import deque
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from game.players import StrategyError, plan
from game.rules.moves import THROW, Keep, Move, Score
from game.ui.engine.sound import Sfx
from game.ui.screens.table.thrown import ThrownDice

if TYPE_CHECKING:
    from game.ui.screens.table.table import TableScene

_PAUSE = {"slow": 1.4, "normal": 0.7, "fast": 0.2}
UNDO_SECONDS = 2.5  # how long a person has to take back their move, at any pace
_HURRIED_UNDO_SECONDS = 1.0


class Computer:
    def __init__(self, table: "TableScene") -> None:
        self._table = table
        self._moves: deque[Move] = deque()
        self._thinking: object = None
        self._waited = 0.0
        self._hurried = False
        self._without_strategy = False

    @property
    def playing(self) -> bool:
        table = self._table
        return isinstance(table.source, ThrownDice) and table.match.record.players[table.seat].computer is not None

    @property
    def thinking(self) -> bool:
        return self._thinking is not None

    @property
    def about_to_score(self) -> Score | None:
        return self._moves[0] if self._moves and isinstance(self._moves[0], Score) else None

    def hurry(self) -> None:
        """Drops the pauses for the rest of this turn."""
        self._hurried = True

    def nudge(self) -> None:
        """A tap on the dice or the card hurries too, but not while it may be someone fumbling to mend a slip."""
        self._hurried |= not self._table.match.can_undo

    def reset(self) -> None:
        self._moves.clear()
        self._thinking, self._waited, self._hurried = None, 0.0, False

    def update(self, dt: float) -> None:
        table, source = self._table, self._table.source
        if not (self.playing and isinstance(source, ThrownDice)) or table.moments.busy or table.match.state.over:
            return
        source.tray.speed = 2.5 if self._hurried and source.rolling else source.tray.speed
        if source.tray.busy:
            return
        self._waited += dt
        if table.match.can_undo:
            pause = _HURRIED_UNDO_SECONDS if self._hurried else UNDO_SECONDS
        else:
            pause = 0 if self._hurried else _PAUSE[table.app.settings.computer_pace]
        if not self._moves:
            self._think()
        elif self._waited >= pause:
            self._waited = 0.0
            self._make(self._moves.popleft(), source)
            table.refresh()

    def _think(self) -> None:
        if self._thinking:
            return
        table = self._table
        token = self._thinking = object()
        level = table.match.player.computer or "normal"
        level = "normal" if self._without_strategy and level == "sharp" else level
        chance = Random(table.app.computer_random.getrandbits(64))
        table.work(partial(plan, table.match.state, level, chance), partial(self._decided, token), self._failed)

    def _decided(self, token: object, moves: tuple[Move, ...]) -> None:
        if token is self._thinking:
            self._thinking = None
            self._moves.extend(moves)
            self._table.refresh()

    def _failed(self, error: Exception) -> None:
        self._table.coach.report(error)
        self._thinking, self._without_strategy = None, isinstance(error, StrategyError)

    def _make(self, move: Move, source: ThrownDice) -> None:
        table = self._table
        if move == THROW:
            source.tray.throw()
        elif isinstance(move, Keep):
            table.app.sounds.play(Sfx.KEEP)
            table.panel.choose(move.faces)
        else:
            table.play(*table.panel.draft(), move)
