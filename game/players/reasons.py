"""Why Sharp makes a move, as typed values with the real odds. Only the ui words them."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from functools import cache, partial
from random import Random
from typing import TypeVar

import numpy as np

from game.players import Measure, advise, plan
from game.players.hands import Values, hands_of, keeps_from
from game.players.ziltch.go import ziltch_risk
from game.rules.events import BonusEarned
from game.rules.five_dice import UPPER_BOXES, has_run, of_a_kind
from game.rules.games import classic, yamb
from game.rules.games.classic import ClassicState
from game.rules.games.yamb import YambState
from game.rules.games.ziltch import WIPE_AT, ZiltchState
from game.rules.moves import Faces, Keep, Move, Roll, Score, Stick
from game.rules.state import State
from game.rules.ziltch_scoring import picks

CardState = ClassicState | YambState
_Position = TypeVar("_Position", bound=State)

_EQUAL_DICE = yamb.EQUAL_DICE | {"five_of_a_kind": 5}
# With six dice a pattern needs only five of them.
PATTERNS: dict[str, Callable[[Faces], object]] = {
    "large_straight": lambda dice: has_run(dice, 5),
    "straight": lambda dice: has_run(dice, 5),
    "small_straight": lambda dice: has_run(dice, 4),
    "full_house": lambda dice: of_a_kind(dice, 3) and sum(dice.count(face) >= 2 for face in set(dice)) >= 2,
    **{box: partial(of_a_kind, count=count) for box, count in _EQUAL_DICE.items()},
}
_SUM_BOXES = {"chance", "max", "three_of_a_kind", "four_of_a_kind"}
# A keep is said to be for a box only if it is nearly the best keep for that box.
_NEARLY = 0.85


@dataclass(frozen=True, slots=True)
class Chase:
    """Keep `kept` and throw for `box`. `chance` is of making it in the throws left, or of one more of its face."""

    kept: Faces
    box: str
    chance: Fraction


class Aim(Enum):
    HIGH = auto()
    LOW = auto()
    HAND = auto()
    """Nothing is kept, and so a rethrown Hand stays available."""
    OPEN = auto()
    """No one box: the keep serves several."""


@dataclass(frozen=True, slots=True)
class Improve:
    kept: Faces
    aim: Aim


class Why(Enum):
    BONUS = auto()
    TOWARDS_BONUS = auto()
    FITS = auto()
    ONLY_BOX = auto()
    DIRECTED = auto()
    CHEAPEST_ZERO = auto()
    SAVES_BETTER_BOXES = auto()
    BEST_ON_OFFER = auto()
    MUST_OPEN = auto()
    MUST_PASS_LEADER = auto()
    WORTH_THE_RISK = auto()
    WIDEN_LEAD = auto()
    NOT_WORTH_THE_RISK = auto()
    AVOIDS_WIPE = auto()
    REACHES_GOAL = auto()
    WINS = auto()


@dataclass(frozen=True, slots=True)
class Write:
    score: Score
    points: int
    why: Why


@dataclass(frozen=True, slots=True)
class Gamble:
    """Ziltch: set `pick` aside, if any is due, then stick on `hand` or throw `dice` at that `risk` of a ziltch."""

    pick: Faces
    leaves_scorers: bool
    sticks: bool
    hand: int
    dice: int
    risk: Fraction
    why: Why
    needed: int
    """The hand that opens, or that passes the leader."""


Reason = Chase | Improve | Write | Gamble


@dataclass(frozen=True, slots=True)
class Explained:
    moves: tuple[Move, ...]
    reason: Reason | None
    """None before the first throw, when there is nothing to decide, and in a game for which none is worked out."""
    for_the_win: bool = False
    """In the last round of a card game: the move is chosen to win, whatever the points."""
    exact: bool = True
    """False where the move rests on estimated values."""
    passed_up: str | None = None
    """In Yamb: a box that the dice already fit, and that the move breaks them up instead of writing."""


def explain(state: State) -> Explained:
    """Sharp's next moves and their reason. Raises StrategyError."""
    moves = plan(state, "sharp", Random())
    if isinstance(state, ZiltchState) and state.go.throws:
        return Explained(moves, _gamble(state, moves), exact=advise(state).exact)
    if isinstance(state, CardState) and state.turn.throws:
        advice = advise(state)
        in_doubt = advice.measure is Measure.WIN_CHANCE and 1e-6 < advice.best.value < 1 - 1e-6
        reason, is_forced = _card_reason(state, moves), len(advice.choices) == 1
        for_the_win = in_doubt and state.throws_left > 0
        return Explained(moves, reason, for_the_win, advice.exact or is_forced, _passed_up(state, reason))
    return Explained(moves, None)


def _card_reason(state: CardState, moves: tuple[Move, ...]) -> Reason:
    could_call = isinstance(state, YambState) and bool(state.callable_boxes)
    for move in moves[:-1]:
        state = state.play(move)[0]
    last = moves[-1]
    if isinstance(last, Score):
        return Write(last, state.previews()[last], _why_write(state, last, could_call))
    kept, boxes = state.turn.kept, _boxes_after_a_throw(state)
    aim = Aim.OPEN
    if not kept and isinstance(state, YambState) and _after_a_throw(state).hand_available:
        aim = Aim.HAND
    elif kept and min(kept) >= 4 and boxes & _SUM_BOXES:
        aim = Aim.HIGH
    elif kept and max(kept) <= 3 and "min" in boxes:
        aim = Aim.LOW
    if aim is not Aim.OPEN and len(set(kept)) > 1:
        # Mixed faces may well make three of a kind, but that is not why they are kept.
        boxes -= set(_EQUAL_DICE)
    box = _chased_box(state, boxes)
    return Chase(kept, box, _chance(state, box)) if box else Improve(kept, aim)


def _passed_up(state: CardState, reason: Reason) -> str | None:
    if not (isinstance(state, YambState) and isinstance(reason, Chase | Improve)):
        return None
    on_offer = {score.box for score in state.previews()} | set(state.callable_boxes)
    if isinstance(reason, Chase):
        on_offer.discard(reason.box)
    for box in ("yamb", "straight", "full_house"):
        if box in on_offer and PATTERNS[box](state.turn.dice) and not PATTERNS[box](reason.kept):
            return box
    return None


def _why_write(state: CardState, score: Score, could_call: bool) -> Why:
    offers = state.previews()
    points = offers[score]
    if any(isinstance(event, BonusEarned) for event in state.play(score)[1]):
        return Why.BONUS
    if isinstance(state, YambState) and state.directed_box:
        return Why.DIRECTED
    if points and score.box in PATTERNS:
        return Why.FITS
    if len(offers) == 1 and not could_call:
        return Why.ONLY_BOX
    if not points:
        return Why.CHEAPEST_ZERO
    if score.box in UPPER_BOXES and points >= 3 * _face(score.box) and _bonus_in_reach(state, score):
        return Why.TOWARDS_BONUS
    return Why.BEST_ON_OFFER if points == max(offers.values()) or score.box == "min" else Why.SAVES_BETTER_BOXES


def _bonus_in_reach(state: CardState, score: Score) -> bool:
    card, target = (
        (state.card, classic.BONUS_AT)
        if isinstance(state, ClassicState)
        else (state.card[str(score.column)], yamb.BONUS_AT)
    )
    others = sum(5 * _face(box) for box in card.open_boxes if box in UPPER_BOXES and box != score.box)
    return card.upper < target <= card.upper + state.previews()[score] + others


def _face(box: str) -> int:
    return UPPER_BOXES.index(box) + 1


def _after_a_throw(state: _Position) -> _Position:
    return state.play(Roll((1,) * state.dice_to_throw))[0]


def _boxes_after_a_throw(state: CardState) -> set[str]:
    later = _after_a_throw(state)
    boxes = {score.box for score in later.previews()}
    if isinstance(later, ClassicState) and later.card["five_of_a_kind"]:
        # Another one earns the extra hundred.
        boxes.add("five_of_a_kind")
    return boxes


def _chased_box(state: CardState, boxes: set[str]) -> str | None:
    kept = state.turn.kept
    if not kept:
        return None
    if len(set(kept)) == 1:
        own = UPPER_BOXES[kept[0] - 1]
        kinds = [box for box, count in _EQUAL_DICE.items() if box in boxes and count > len(kept) > 1]
        if own in boxes and len(kept) < 5 and not (len(kept) == 4 and kinds):
            return own
        if kinds:
            return kinds[0]
    hands = hands_of(state.dice_count)
    for box in PATTERNS:
        if box in boxes and not PATTERNS[box](kept):
            chances = _pattern_chances(box, state.dice_count, state.throws_left)
            best = max(chances[hands.keep_index[keep]] for keep in keeps_from(state.turn.dice))
            if chances[hands.keep_index[kept]] >= _NEARLY * best and (len(kept) > 1 or len(boxes) == 1):
                return box
    return None


def _chance(state: CardState, box: str) -> Fraction:
    if box in UPPER_BOXES:
        return 1 - Fraction(5, 6) ** (state.dice_to_throw * state.throws_left)
    keep = hands_of(state.dice_count).keep_index[state.turn.kept]
    outcomes = 6 ** (state.dice_count * state.throws_left)
    return Fraction(round(_pattern_chances(box, state.dice_count, state.throws_left)[keep] * outcomes), outcomes)


@cache
def _pattern_chances(box: str, dice: int, throws_left: int) -> Values:
    """By keep: the chance of the pattern when playing for nothing else."""
    hands = hands_of(dice)
    chances = np.array([bool(PATTERNS[box](hand)) for hand in hands.hands], float)
    if throws_left > 1:
        chances = np.maximum(chances, hands.best_keep(_pattern_chances(box, dice, throws_left - 1)))
    return hands.after_throw(chances)


def _gamble(state: ZiltchState, moves: tuple[Move, ...]) -> Gamble:
    pick: Faces = ()
    leaves_scorers = False
    if isinstance(moves[0], Keep):
        pick = moves[0].faces
        leaves_scorers = any(
            len(other) > len(pick) for other, _ in picks(state.go.thrown, state.options.distinct_doubles)
        )
        state = state.play(moves[0])[0]
    hand, racer, sticks = state.go.hand, state.racer, moves[-1] == Stick()
    at_goal = racer.total + hand >= state.options.goal
    needed = state.needed_to_win or state.needed_to_open
    if hand < needed:
        why = Why.MUST_PASS_LEADER if state.needed_to_win else Why.MUST_OPEN
    elif not sticks:
        why = Why.WIDEN_LEAD if at_goal else Why.WORTH_THE_RISK
    elif at_goal:
        why = Why.WINS if state.play(Stick())[0].over else Why.REACHES_GOAL
    else:
        why = Why.AVOIDS_WIPE if racer.total and racer.run + 1 == WIPE_AT else Why.NOT_WORTH_THE_RISK
    risk = ziltch_risk(state.dice_to_throw, state.options.distinct_doubles)
    return Gamble(pick, leaves_scorers, sticks, hand, state.dice_to_throw, risk, why, needed)
