"""Arcade's first rules: Ziltch goes against a row of targets, with three lives. Today's are in rules/run."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import Annotated, Any, Self

from msgspec import Meta, Struct

from game.rules.arcade_scoring import ArcadeRoll
from game.rules.errors import IllegalMove, Refusal
from game.rules.events import AllScoring, Event, GameEnded, SetAside, Stuck, TurnBegan, Ziltched
from game.rules.moves import Keep, Move, Stick
from game.rules.options import Options, Switch
from game.rules.run import state as run
from game.rules.state import Events, SheetRow, State
from game.rules.ziltch_go import Go
from game.rules.ziltch_scoring import picks
from game.words import N_

LIVES = 3
MAX_STARS = 3
SPARE_GO_POINTS = 500
SPARE_LIFE_POINTS = 2000  # for each life left at the end of a whole run


class ArcadeRefusal(Enum):
    SHORT_OF_TARGET = "on a stage's last go, a player may stick only on reaching the target"


class Terms(Struct, frozen=True, forbid_unknown_fields=True):
    """What the rules need to know of a stage."""

    id: Annotated[str, Meta(min_length=1, max_length=120)]
    target: Annotated[int, Meta(ge=50, le=100_000)]
    goes: Annotated[int, Meta(ge=1, le=6)] = 3


class ArcadeOptions(Options, frozen=True):
    stages: Annotated[tuple[Terms, ...], Meta(min_length=1, max_length=100)] = (Terms("plain", 1000),)
    alone: Annotated[bool, Switch(name=N_("One stage"))] = False
    """A stage played from the map: one life, and no place among the runs."""

    @property
    def ranked(self) -> bool:
        """Stages played alone differ too much to share a leaderboard."""
        return not self.alone


@dataclass(frozen=True, slots=True)
class StageCleared(Event):
    stage: int
    points: int
    spare_goes: int
    stars: int


@dataclass(frozen=True, slots=True)
class LifeLost(Event):
    short_by: int


@dataclass(frozen=True, slots=True, kw_only=True)
class ArcadeState(State):
    game = "arcade"
    max_players = 1
    move_kinds = (ArcadeRoll, Keep, Stick)
    options_type = ArcadeOptions
    at_table = False

    options: ArcadeOptions
    lives: int
    score: int = 0
    stars: tuple[int, ...] = ()
    """Earned on each stage cleared so far."""
    banked: int = 0
    """Toward this stage's target."""
    goes_used: int = 0
    go: Go = field(default_factory=Go)
    roll: ArcadeRoll = field(default_factory=ArcadeRoll)
    """The last throw, for its zones."""

    @classmethod
    def rules_for(cls, options: Mapping[str, Any]) -> type[State]:
        return run.RunState if "way" in options else cls

    @classmethod
    def start(cls, players: int, options: Any = None) -> Self:
        options = options or ArcadeOptions()
        return cls(options=options, lives=1 if options.alone else LIVES)

    @property
    def stage(self) -> int:
        """The stage in play, from 0; the last one once all are cleared."""
        return min(len(self.stars), len(self.options.stages) - 1)

    @property
    def terms(self) -> Terms:
        return self.options.stages[self.stage]

    @property
    def goes_left(self) -> int:
        """Including the one in play."""
        return self.terms.goes - self.goes_used

    @property
    def needed(self) -> int:
        """The smallest hand that clears the stage."""
        return self.terms.target - self.banked

    @property
    def completed(self) -> bool:
        return len(self.stars) == len(self.options.stages)

    @property
    def totals(self) -> tuple[int, ...]:
        return (self.score,)

    @property
    def over(self) -> bool:
        return self.completed or not self.lives

    @property
    def winners(self) -> tuple[int, ...]:
        return (0,) if self.over else ()

    @property
    def dice_to_throw(self) -> int:
        return self.go.dice_to_throw

    def picks(self) -> list[tuple[tuple[int, ...], int]]:
        """Every legal pick from the last throw, with its points in the zones."""
        return [(pick, value + self.roll.zone_bonus(pick)) for pick, value in picks(self.go.thrown)]

    def sheet(self) -> list[SheetRow]:
        return [("stages_cleared", (len(self.stars),)), ("stars", (sum(self.stars),)), ("lives", (self.lives,))]

    def _throw_refusal(self) -> Enum | None:
        return Refusal.SET_ASIDE_FIRST if self.go.thrown else None

    def _candidates(self) -> Iterator[Move]:
        return self.go.candidates()

    def _apply(self, move: Move) -> tuple[Self, Events]:
        go = self.go
        if isinstance(move, ArcadeRoll):
            go = replace(go.after_throw(move.faces), hand=go.hand + move.collected)
            if picks(move.faces):
                return replace(self, go=go, roll=move), ()
            return self._end_go(0, Ziltched(0, go.hand, run=1, on_purpose=False))
        if isinstance(move, Keep):
            after = go.after_pick(move.faces)
            after = replace(after, hand=after.hand + self.roll.zone_bonus(move.faces))
            events: Events = (SetAside(0, after.aside[-1], after.hand - go.hand),)
            if after.all_scoring:
                events += (AllScoring(0),)
            return replace(self, go=after), events
        go.require_picked()
        if self.goes_left == 1 and go.hand < self.needed:
            raise IllegalMove(ArcadeRefusal.SHORT_OF_TARGET, f"{self.needed - go.hand} short")
        return self._end_go(go.hand, Stuck(0, go.hand))

    def _end_go(self, hand: int, cause: Event) -> tuple[Self, Events]:
        after = replace(self, score=self.score + hand, go=Go(), roll=ArcadeRoll(), banked=0, goes_used=0)
        events: Events = (cause,)
        spare = self.goes_left - 1
        if hand >= self.needed:
            stars = max(1, MAX_STARS - self.goes_used)
            after = replace(after, score=after.score + spare * SPARE_GO_POINTS, stars=(*self.stars, stars))
            if after.completed and not self.options.alone:
                after = replace(after, score=after.score + self.lives * SPARE_LIFE_POINTS)
            events += (StageCleared(0, self.stage, self.banked + hand, spare, stars),)
        elif spare:
            after = replace(after, banked=self.banked + hand, goes_used=self.goes_used + 1)
        else:
            after = replace(after, lives=self.lives - 1)
            events += (LifeLost(0, self.needed),)
        return after, (*events, GameEnded(0) if after.over else TurnBegan(0))
