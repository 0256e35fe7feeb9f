"""The coach's review of a match: what the dice gave and what the decisions cost.

Sharp's value of a position changes in only two ways: a throw moves it by luck, and a decision lowers it by its cost.
"""

from dataclasses import dataclass, replace
from random import Random

from game.players import Measure, advise, plan
from game.rules import Record
from game.rules.events import ends_turn
from game.rules.games.classic import ClassicState
from game.rules.moves import THROW, Call, Keep, Move, Roll
from game.rules.record import opening, steps
from game.rules.state import State

COSTLIEST = 3
# A smaller loss is not worth a word, and would be shown as 0.
_NOTICEABLE = {Measure.POINTS: 0.05, Measure.WIN_CHANCE: 0.0005, Measure.GOES: 0.005}


@dataclass(frozen=True, slots=True)
class Slip:
    """A decision that cost something. `state` is the position just after the throw."""

    state: State
    turn: int
    played: tuple[Move, ...]
    better: tuple[Move, ...]
    cost: float


@dataclass(frozen=True, slots=True)
class SeatReview:
    """par + luck + gifts − cost = result."""

    prospects: tuple[float, ...]
    """The value before the match, after each of the player's turns as the next begins, and at the end."""
    decisions: int
    slips: int
    cost: float
    gifts: float
    """In a race for two, what the rival's slips handed over."""
    costliest: tuple[Slip, ...]

    @property
    def par(self) -> float:
        return self.prospects[0]

    @property
    def result(self) -> float:
        return self.prospects[-1]

    @property
    def luck(self) -> float:
        return self.result - self.par + self.cost - self.gifts


@dataclass(frozen=True, slots=True)
class Review:
    measure: Measure
    exact: bool
    complete: bool
    """False when only the ends of some turns were entered: what was decided within them then counts as luck."""
    seats: tuple[SeatReview, ...]

    def prospects_beside(self, seat: int, other: int) -> tuple[float, ...]:
        """`other`'s, to chart with `seat`'s. In a race for two they are of the same moments, and so add up to 1."""
        if _is_duel(self.measure, len(self.seats)) and other != seat:
            return tuple(1 - chance for chance in self.seats[seat].prospects)
        return self.seats[other].prospects


def _is_duel(measure: Measure, seats: int) -> bool:
    return measure is Measure.WIN_CHANCE and seats == 2


def review(record: Record) -> Review:
    """Judges every decision of a finished match. Raises StrategyError."""
    end = opening(record)
    seats = range(len(record.players))
    first = advise(_judged(end))
    prospects: list[list[float]] = [[] for _ in seats]
    slips: list[list[Slip]] = [[] for _ in seats]
    decisions = [0 for _ in seats]
    thrown: State | None = None
    played: list[Move] = []
    for before, move, end, events in steps(record):
        if thrown is None:
            prospects[before.seat].append(advise(_judged(before)).best.value)
        else:
            played.append(THROW if isinstance(move, Roll) else move)
            if isinstance(move, Keep | Call):
                continue
            decisions[before.seat] += 1
            cost = _cost(thrown, before, played[-1])
            if cost >= _NOTICEABLE[first.measure]:
                slips[before.seat].append(Slip(thrown, len(prospects[before.seat]), tuple(played), (), cost))
        turn_ended = ends_turn(events)
        thrown, played = None if turn_ended else end, []

    costs = [sum(slip.cost for slip in slips[seat]) for seat in seats]
    duel = _is_duel(first.measure, len(seats))
    reviews = tuple(
        SeatReview(
            (
                _par(first.best.value, first.measure, seat, len(seats)),
                *prospects[seat][1:],
                _result(end, first.measure, seat),
            ),
            decisions[seat],
            len(slips[seat]),
            costs[seat],
            costs[1 - seat] if duel else 0.0,
            _costliest(slips[seat]),
        )
        for seat in seats
    )
    return Review(first.measure, first.exact, not any(move.real_dice_only for move in record.moves), reviews)


def _judged(state: State) -> State:
    """Classic is reviewed in points throughout, so each card is looked at as if it were played alone."""
    return replace(state, cards=(state.card,), seat=0) if isinstance(state, ClassicState) else state


def _cost(thrown: State, deciding: State, last: Move) -> float:
    # Giving up points for a better chance to win is no slip.
    loss = _loss(thrown, deciding, last)
    if loss > 0 and isinstance(thrown, ClassicState):
        return _loss(_judged(thrown), _judged(deciding), last)
    return loss


def _loss(thrown: State, deciding: State, last: Move) -> float:
    advice = advise(thrown)
    return advice.best.value - (advice if deciding is thrown else advise(deciding)).value_of(last)


def _costliest(slips: list[Slip]) -> tuple[Slip, ...]:
    """The better move is worked out only for those that are shown."""
    shown = sorted(slips, key=lambda slip: -slip.cost)[:COSTLIEST]
    return tuple(replace(slip, better=plan(_judged(slip.state), "sharp", Random())) for slip in shown)


def _par(first_value: float, measure: Measure, seat: int, players: int) -> float:
    if measure is not Measure.WIN_CHANCE:
        return first_value
    if players > 2:
        return 1 / players
    return 1 - first_value if seat else first_value


def _result(end: State, measure: Measure, seat: int) -> float:
    if measure is Measure.GOES:
        return -(end.goes_to_goal(seat) or 0)
    return float(seat in end.winners) if measure is Measure.WIN_CHANCE else end.totals[seat]
