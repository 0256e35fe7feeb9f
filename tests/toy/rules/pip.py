"""Pip: three turns each with one die. Stick on the first throw, or throw once more and stick on that."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum
from typing import Annotated, Any, Self

from game.rules.errors import IllegalMove, Refusal
from game.rules.events import GameEnded, Stuck, TurnBegan
from game.rules.moves import Move, Roll, Stick
from game.rules.options import Options, Switch
from game.rules.state import Events, SheetRow, State, replaced
from game.words import N_

TURNS, THROWS = 3, 2


class PipOptions(Options, frozen=True):
    lucky_one: Annotated[bool, Switch(name=N_("Lucky one"), about=N_("A 1 scores 10"))] = False


@dataclass(frozen=True, slots=True, kw_only=True)
class PipState(State):
    game = "pip"
    max_players = 3
    move_kinds = (Roll, Stick)
    options_type = PipOptions

    options: PipOptions
    scores: tuple[tuple[int, ...], ...]
    thrown: tuple[int, ...] = ()

    @classmethod
    def start(cls, players: int, options: Any = None) -> Self:
        return cls(options=options or PipOptions(), scores=((),) * players)

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(map(sum, self.scores))

    @property
    def over(self) -> bool:
        return len(self.scores[-1]) == TURNS

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, total in enumerate(self.totals) if self.over and total == max(self.totals))

    @property
    def dice_to_throw(self) -> int:
        return 1

    def points(self, face: int) -> int:
        return 10 if face == 1 and self.options.lucky_one else face

    def sheet(self) -> list[SheetRow]:
        return [("turns", tuple(map(len, self.scores)))]

    def _throw_refusal(self) -> Enum | None:
        return Refusal.NO_THROWS_LEFT if len(self.thrown) == THROWS else None

    def _candidates(self) -> Iterator[Move]:
        yield Stick()

    def _apply(self, move: Move) -> tuple[Self, Events]:
        if isinstance(move, Roll):
            return replace(self, thrown=self.thrown + move.faces), ()
        if not self.thrown:
            raise IllegalMove(Refusal.THROW_FIRST)
        won = self.points(self.thrown[-1])
        scores = replaced(self.scores, self.seat, (*self.scores[self.seat], won))
        after = replace(self, scores=scores, thrown=(), seat=(self.seat + 1) % len(scores))
        return after, (Stuck(self.seat, won), GameEnded(self.seat) if after.over else TurnBegan(after.seat))
