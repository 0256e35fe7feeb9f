"""What sticking would do in a Ziltch position. Every prompt and button is worded from this."""

from dataclasses import dataclass
from enum import Enum, auto

from game.rules.games.ziltch import ZiltchState
from game.rules.moves import Faces, FinalHand, Keep, Stick
from game.rules.ziltch_scoring import picks

MUCH_LEFT = 300
"""Good players often leave a single die or three 2s on the felt, and seldom more."""


class End(Enum):
    WINS = auto()
    LEADS = auto()
    """At the goal and ahead, but others still have a go."""
    BANKS = auto()
    LOSES = auto()
    REFUSED = auto()
    """Too little to open, or nothing thrown yet."""


@dataclass(frozen=True, slots=True)
class Sticking:
    """Sticking with every die that scores."""

    pick: Faces
    """What it sets aside from the last throw. Empty if that has been done."""
    hand: int
    end: End


def all_that_score(state: ZiltchState) -> Faces:
    legal = picks(state.go.thrown, state.options.distinct_doubles)
    return legal[-1][0] if legal else ()


def sticking(state: ZiltchState) -> Sticking:
    if pick := all_that_score(state):
        state = state.play(Keep(pick))[0]
    return Sticking(pick, state.go.hand, end_of(state, Stick()))


def end_of(state: ZiltchState, move: Stick | FinalHand) -> End:
    if state.refusal(move):
        return End.REFUSED
    after = state.play(move)[0]
    if after.leader == state.seat:
        return End.WINS if after.over else End.LEADS
    return End.BANKS if after.leader is None else End.LOSES


def goes_last(state: ZiltchState) -> bool:
    """In the last go: nobody follows the mover, so passing the leader wins."""
    return (state.seat + 1) % len(state.racers) == state.finisher


def may_hold_back(state: ZiltchState, drafted: ZiltchState) -> bool:
    """Whether sticking on just the pick in `drafted` stays short of the goal, which the other scoring dice would cross.

    Only then can the smaller stick be the better one.
    """
    return sticking(state).end is End.LEADS and end_of(drafted, Stick()) is End.BANKS


def leaves_much(state: ZiltchState, drafted: ZiltchState) -> bool:
    """Whether the pick in `drafted` leaves so much on the felt that it may be an oversight."""
    return not drafted.go.thrown and sticking(state).hand - drafted.go.hand >= MUCH_LEFT
