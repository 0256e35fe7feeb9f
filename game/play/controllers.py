"""Who decides a seat's moves."""

from collections import deque
from collections.abc import Callable
from functools import partial
from random import Random
from typing import TypeVar

from game.play.match import Match
from game.players import StrategyError, plan
from game.rules.moves import Move

UNDO_SECONDS = 2.5  # how long a person has to take back their move, at any pace
_HURRIED_UNDO_SECONDS = 1.0
_PAUSE = {"slow": 1.4, "normal": 0.7, "fast": 0.2}

Plan = tuple[Move, ...]
_Result = TypeVar("_Result")
Work = Callable[[Callable[[], _Result], Callable[[_Result], object], Callable[[Exception], object]], object]
"""Runs a job off the frame loop, and then in it one of two callbacks: for its result, or for its error."""


class Controller:
    """By default a person at the screen, whose moves arrive as touches and keys."""

    automatic = False
    """It makes its own moves, so touches can only hurry it."""
    hurried = False

    @property
    def thinking(self) -> bool:
        return False

    @property
    def intended(self) -> Move | None:
        """The move that it will make next, once it knows."""
        return None

    def next_move(self, dt: float, pace: str) -> Move | None:
        """Time passes with the dice at rest. Returns a move when one is due."""
        return None

    def hurry(self) -> None:
        """Drops the pauses for the rest of this turn."""

    def nudge(self) -> None:
        """A tap on the dice or the card hurries too, but not while it may be someone fumbling to mend a slip."""

    def reset(self) -> None:
        """The turn has ended, or been taken back."""


class Computer(Controller):
    """Plays the mover's seat one visible step at a time, at the level that the record gives it."""

    automatic = True

    def __init__(
        self,
        match: Match,
        chance: Random,
        work: Work[Plan],
        on_decided: Callable[[], object],
        on_error: Callable[[Exception], object],
    ) -> None:
        self._match, self._chance, self._work = match, chance, work
        self._on_decided, self._on_error = on_decided, on_error
        self._moves: deque[Move] = deque()
        self._request: object = None
        self._waited = 0.0
        self._without_strategy = False

    @property
    def thinking(self) -> bool:
        return self._request is not None

    @property
    def intended(self) -> Move | None:
        return self._moves[0] if self._moves else None

    def next_move(self, dt: float, pace: str) -> Move | None:
        self._waited += dt
        if not self._moves:
            self._think()
        elif self._waited >= self._pause(pace):
            self._waited = 0.0
            return self._moves.popleft()
        return None

    def hurry(self) -> None:
        self.hurried = True

    def nudge(self) -> None:
        if not self._match.can_undo:
            self.hurry()

    def reset(self) -> None:
        self._moves.clear()
        self._request, self._waited, self.hurried = None, 0.0, False

    def _pause(self, pace: str) -> float:
        if self._match.can_undo:
            return _HURRIED_UNDO_SECONDS if self.hurried else UNDO_SECONDS
        return 0.0 if self.hurried else _PAUSE[pace]

    def _think(self) -> None:
        if self.thinking:
            return
        request = self._request = object()
        level = self._match.player.computer or "normal"
        level = "normal" if self._without_strategy and level == "sharp" else level
        chance = Random(self._chance.getrandbits(64))
        self._work(partial(plan, self._match.state, level, chance), partial(self._decided, request), self._failed)

    def _decided(self, request: object, moves: Plan) -> None:
        if request is self._request:
            self._request = None
            self._moves.extend(moves)
            self._on_decided()

    def _failed(self, error: Exception) -> None:
        self._on_error(error)
        self._request, self._without_strategy = None, isinstance(error, StrategyError)


class Controllers:
    """Follows the record, so a seat changes hands as soon as its player does."""

    def __init__(self, match: Match, computer: Controller) -> None:
        self._match, self._person, self._computer = match, Controller(), computer

    def of(self, seat: int) -> Controller:
        """Real dice are typed in by a person, whoever they were thrown for."""
        by_computer = self._match.record.players[seat].computer and not self._match.real_dice
        return self._computer if by_computer else self._person

    def reset(self) -> None:
        for controller in (self._person, self._computer):
            controller.reset()
