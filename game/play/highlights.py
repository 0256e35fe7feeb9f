"""What stood out in a finished match: the best turn, the comeback and the luckiest throw."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from itertools import islice

from game.players.hands import throws as outcomes
from game.players.reasons import PATTERNS
from game.rules.events import BonusEarned, ExtraFiveOfAKind, Scored, Stuck, ends_turn, scored_in
from game.rules.five_dice import FiveDiceState
from game.rules.games.yamb import YambState
from game.rules.games.ziltch import ZiltchState
from game.rules.moves import Faces, Move, Roll
from game.rules.record import Record, steps
from game.rules.state import Events, State, without
from game.rules.ziltch_scoring import idle_dice, pick_value

LUCKY = Fraction(1, 6)
"""A likelier throw is not worth a mention."""
COMEBACK = Fraction(1, 10)
"""Nor is a deficit below this share of the winner's final total."""
_MOVES_A_STEP = 20
_HANDS = ("five_of_a_kind", "yamb", "large_straight", "straight", "four_of_a_kind", "full_house")
"""The boxes for which a throw can be lucky."""


@dataclass(frozen=True)
class BestTurn:
    seats: tuple[int, ...]
    """Everyone who had a turn as good."""
    points: int
    """What it added to the total, with any bonus."""
    box: str | None = None
    """What was written, in Classic and Yamb; for several players, by the first."""
    with_bonus: bool = False
    with_product: bool = False


@dataclass(frozen=True)
class Comeback:
    """The winner's largest deficit at the end of a round, when everyone had had as many turns."""

    seat: int
    behind: int
    round: int


@dataclass(frozen=True)
class LuckyThrow:
    """The least likely throw that its player went on to score. Of equals, the first."""

    seat: int
    chance: Fraction
    """That those dice, with those kept, make the hand of `box`; in Ziltch, that they are worth `points` or more."""
    box: str | None = None
    points: int = 0
    dice: int = 0
    """How many made those `points`."""


Highlight = BestTurn | Comeback | LuckyThrow


class Highlights:
    """Goes through a record a few moves at a time, so that a frame loop can ask without stalling."""

    def __init__(self, record: Record) -> None:
        self._steps = steps(record)
        self._stood_in = {seat for seat, player in enumerate(record.players) if player.handed_over}
        """A computer played part of these seats, so nothing of theirs is credited."""
        self._throws: list[tuple[State, Faces]] = []
        """Those of the turn under way, each with the position before it."""
        self._rounds: list[tuple[int, ...]] = []
        self._best: BestTurn | None = None
        self._luckiest: LuckyThrow | None = None
        self._last: State | None = None
        self.done = False

    def advance(self) -> None:
        some = list(islice(self._steps, _MOVES_A_STEP))
        for step in some:
            self._see(*step)
        self.done = len(some) < _MOVES_A_STEP

    def found(self) -> list[Highlight]:
        """Finishes the search if need be. What the match did not have is left out."""
        while not self.done:
            self.advance()
        return [each for each in (self._best, self._comeback(), self._luckiest) if each]

    def _see(self, before: State, move: Move, after: State, events: Events) -> None:
        self._last = after
        if isinstance(move, Roll):
            self._throws.append((before, move.faces))
        if not ends_turn(events):
            return
        seat = before.seat
        if seat not in self._stood_in:
            self._note_turn(seat, after.totals[seat] - before.totals[seat], after, events)
            for throw in _scored_throws(self._throws, events):
                if throw.chance <= LUCKY and (not self._luckiest or throw.chance < self._luckiest.chance):
                    self._luckiest = throw
        self._throws.clear()
        if after.seat == 0:
            self._rounds.append(after.totals)

    def _note_turn(self, seat: int, points: int, after: State, events: Events) -> None:
        best = self._best
        if points > (best.points if best else 0):
            self._best = _best_turn(seat, points, after, events)
        elif best and points == best.points and seat not in best.seats:
            self._best = replace(best, seats=(*best.seats, seat))

    def _comeback(self) -> Comeback | None:
        if not self._last or len(self._last.winners) != 1 or not self._rounds:
            return None
        (seat,) = self._last.winners
        if seat in self._stood_in:
            return None
        behind, number = max((max(totals) - totals[seat], number) for number, totals in enumerate(self._rounds, 1))
        return Comeback(seat, behind, number) if behind > 0 and behind >= COMEBACK * self._last.totals[seat] else None


def _best_turn(seat: int, points: int, after: State, events: Events) -> BestTurn:
    scored = scored_in(events)
    if not scored:
        return BestTurn((seat,), points)
    with_bonus = any(isinstance(event, BonusEarned | ExtraFiveOfAKind) for event in events)
    with_product = (
        isinstance(after, YambState)
        and scored.box in ("ones", "max", "min")
        and bool(after.cards[seat][str(scored.column)].product)
    )
    return BestTurn((seat,), points, scored.box, with_bonus, with_product)


def _scored_throws(throws: list[tuple[State, Faces]], events: Events) -> Iterator[LuckyThrow]:
    if any(isinstance(event, Stuck) for event in events):
        for state, faces in throws:
            if not isinstance(state, ZiltchState):  # another game may stick too
                continue
            distinct = state.options.distinct_doubles
            points = _worth(faces, distinct)
            ways = sum(ways for worth, ways in _worths(len(faces), distinct).items() if worth >= points)
            yield LuckyThrow(state.seat, Fraction(ways, 6 ** len(faces)), points=points, dice=len(faces))
    for event in events:
        if isinstance(event, ExtraFiveOfAKind):
            yield from _throw_that_made("five_of_a_kind", throws)
        elif isinstance(event, Scored) and event.points and event.box in _HANDS:
            yield from _throw_that_made(event.box, throws)


def _throw_that_made(box: str, throws: list[tuple[State, Faces]]) -> Iterator[LuckyThrow]:
    """The last throw before which the kept dice did not hold the hand. A joker fills a box without one."""
    for state, faces in reversed(throws):
        assert isinstance(state, FiveDiceState)
        kept = state.turn.kept
        if not PATTERNS[box](kept):
            if PATTERNS[box](kept + faces):
                yield LuckyThrow(state.seat, _chance_of(box, kept, len(faces)), box)
            return


@cache
def _chance_of(box: str, kept: Faces, thrown: int) -> Fraction:
    return Fraction(sum(ways for faces, ways in outcomes(thrown).items() if PATTERNS[box](kept + faces)), 6**thrown)


def _worth(faces: Faces, distinct_doubles: bool) -> int:
    return pick_value(without(faces, idle_dice(faces, distinct_doubles)), distinct_doubles) or 0


@cache
def _worths(thrown: int, distinct_doubles: bool) -> Counter[int]:
    """In how many ways a Ziltch throw is worth each sum."""
    found: Counter[int] = Counter()
    for faces, ways in outcomes(thrown).items():
        found[_worth(faces, distinct_doubles)] += ways
    return found
