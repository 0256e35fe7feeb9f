"""Whether a throw could decide something big. It sees only the position before the throw, never the result."""

from enum import Enum, auto
from itertools import combinations_with_replacement
from typing import Any

from game.play.feats import Feat, has_box, landed
from game.play.ziltch_ends import goes_last
from game.rules.five_dice import FiveDiceState, of_a_kind
from game.rules.games.classic import ClassicState
from game.rules.games.ziltch import WIPE_AT, ZiltchState
from game.rules.moves import FACES, THROW, Roll
from game.rules.state import State
from game.rules.ziltch_scoring import ALL_SIX, DICE, pick_value

LARGE_HANDS = {1: 600, 2: 1000}
"""By the number of dice that it rides on."""
LARGE_TOTAL = 1000
_FEW_DICE = 3  # with more, a wipe is too unlikely to fear
_MOST_DICE_TRIED = 4  # with more, trying every result would hold up a frame


class Stake(Enum):
    WIN = auto()
    LEAD = auto()
    FIVE_EQUAL = auto()
    STRAIGHT = auto()
    TOTAL = auto()
    """A third ziltch would wipe it."""
    HAND = auto()


def at_stake(state: State) -> Stake | None:
    """For a position in which the dice are about to be thrown, with any that are kept already aside."""
    if state.refusal(THROW):
        return None
    if isinstance(state, FiveDiceState):
        return _five_dice(state)
    return _ziltch(state) if isinstance(state, ZiltchState) else None


def _five_dice(state: FiveDiceState[Any]) -> Stake | None:
    kept, count, is_last = state.turn.kept, state.dice_to_throw, state.throws_left == 1
    if is_last and _decides_the_match(state):
        return Stake.WIN
    if (face := of_a_kind(kept, 4)) and not of_a_kind(kept, 5):
        made = state.play(Roll((face,) * count))[0]
        if has_box(made, "five_of_a_kind") or has_box(made, "yamb") or (isinstance(made, ClassicState) and made.joker):
            return Stake.FIVE_EQUAL
    if is_last and count == 1 and len(set(kept)) >= 4:
        results = (landed(state.play(Roll((face,)))[0]) for face in FACES)
        if any(news and news.feat in (Feat.LARGE_STRAIGHT, Feat.STRAIGHT) for news in results):
            return Stake.STRAIGHT
    return None


def _decides_the_match(state: FiveDiceState[Any]) -> bool:
    """In the last turn of all: some results win and some do not."""
    seats = len(state.cards)
    if seats == 1 or (state.round, state.seat) != (state.rounds - 1, seats - 1):
        return False
    if state.dice_to_throw > _MOST_DICE_TRIED:
        return False
    results = (state.play(Roll(faces))[0] for faces in combinations_with_replacement(FACES, state.dice_to_throw))
    by_points = {tuple(result.previews().items()): result for result in results}
    wins = {any(state.seat in each.play(box)[0].winners for box, _ in boxes) for boxes, each in by_points.items()}
    return len(wins) > 1


def _ziltch(state: ZiltchState) -> Stake | None:
    hand, count, racer = state.go.hand, state.dice_to_throw, state.racer
    if state.needed_to_win:
        most = ALL_SIX if count == DICE else pick_value((1,) * count) or 0
        if hand < state.needed_to_win <= hand + most:
            return Stake.WIN if goes_last(state) else Stake.LEAD
    elif racer.run == WIPE_AT - 1 and racer.total >= LARGE_TOTAL and count <= _FEW_DICE:
        return Stake.TOTAL
    return Stake.HAND if count in LARGE_HANDS and hand >= LARGE_HANDS[count] else None
