"""What the end of a go is worth in the race, for any number of players.

Two players read it from a table of chances to win, and a solo player from a table of goes still needed.
With more players the two-player odds against each rival are added up, which is an estimate.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.players.hands import Values
from game.players.tables import load_array
from game.players.ziltch.go import FORBIDDEN, LONGEST_GO, Outlook, go_solver, reach_chance
from game.rules.games.ziltch import OPENING, STEP, WIPE_AT, ZiltchState

# Steps past the goal and every rival. A lead so large is as good as any larger one.
SAFE_LEAD = 140
# One solution serves this many steps of hand, so that a go is nearly always solved just once.
_SPAN = 60


class Standing(NamedTuple):
    steps: int
    run: int


class Race(NamedTuple):
    """All that matters to the value of a go."""

    goal: int
    opening: int
    distinct_doubles: bool
    mover: Standing
    rivals: tuple[Standing, ...]
    """Those who will have another go."""
    to_beat: int | None
    """During the last go: the leader's total."""

    @classmethod
    def of(cls, state: ZiltchState) -> "Race":
        count = len(state.racers)
        standings = [Standing(racer.total // STEP, racer.run) for racer in state.racers]
        seats = count if state.finisher is None else (state.finisher - state.seat) % count
        return cls(
            state.options.goal // STEP,
            state.options.opening // STEP,
            state.options.distinct_doubles,
            standings[state.seat],
            tuple(standings[(state.seat + later) % count] for later in range(1, seats)),
            None if state.leader is None else standings[state.leader].steps,
        )

    @property
    def solo(self) -> bool:
        return not self.rivals and self.to_beat is None

    @property
    def exact(self) -> bool:
        # The tables are for ordinary doubles and the usual opening; the last go needs none.
        usual = not self.distinct_doubles and self.opening == OPENING // STEP
        return len(self.rivals) <= 1 and (self.to_beat is not None or usual)


def table_name(goal: int) -> str:
    return f"ziltch_{goal * STEP}"


def duel_table(goal: int) -> NDArray[np.float32]:
    """The chance to win of the player about to throw, by [own total, own run, rival's total, rival's run]."""
    return load_array(table_name(goal), "duel", (goal, WIPE_AT, goal, WIPE_AT))


def solo_table(goal: int) -> NDArray[np.float32]:
    """Minus the goes that a solo player still needs, by [total, run]."""
    return load_array(table_name(goal), "solo", (goal, WIPE_AT))


def outlook(state: ZiltchState) -> Outlook:
    return _outlook(Race.of(state), state.go.hand // STEP // _SPAN * _SPAN)


@lru_cache(maxsize=64)
def _outlook(race: Race, first: int) -> Outlook:
    steps, run = race.mover
    still_needed = max(0, (race.to_beat or race.goal) - steps - first)
    hands = first + np.arange(min(max(still_needed, _SPAN) + SAFE_LEAD, LONGEST_GO))
    stick = _worth(race, steps + hands, 0)
    stick[hands < (1 if steps else max(1, race.opening))] = FORBIDDEN
    after = Standing(0, 0) if run + 1 == WIPE_AT else Standing(steps, run + 1)
    ziltch = float(_worth(race, np.array([after.steps]), after.run)[0])
    return Outlook(first, stick, go_solver(race.distinct_doubles).solve(stick, ziltch), ziltch)


def _worth(race: Race, totals: NDArray[np.int64], run: int) -> Values:
    """The mover's prospects after ending this go on each of `totals`."""
    short = totals < race.goal
    within = np.minimum(totals, race.goal - 1)
    if race.solo:
        return np.where(short, solo_table(race.goal)[within, run].astype(float), 0) - 1
    unbeaten = np.ones(len(totals))
    for rival in race.rivals:
        unbeaten *= 1 - reach_chance(totals - rival.steps + 1, race.distinct_doubles)
    if race.to_beat is not None:
        return np.where(totals > race.to_beat, unbeaten, 0.0)
    odds_against = np.zeros(len(totals))
    for rival in race.rivals:
        loses = duel_table(race.goal)[rival.steps, rival.run, within, run].astype(float)
        odds_against += loses / (1 - loses)
    return np.where(short, 1 / (1 + odds_against), unbeaten)
