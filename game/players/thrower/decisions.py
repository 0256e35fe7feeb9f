"""Sensible, not perfect: which dice to take and when to stick, judged against the pace that the target sets."""

from game.rules.run.account import Account
from game.rules.run.charms import NEST_EGG_DICE
from game.rules.run.state import RunState
from game.rules.ziltch_scoring import DICE

# With this many dice left to throw, as shares of the pace: the hand worth sticking on, and what those dice are worth.
_STICK_FROM = {1: 0.25, 2: 0.28, 3: 0.5, 4: 1.2, 5: 3.0, 6: 9.0}
_DICE_WORTH = {1: 0.0, 2: 0.0, 3: 0.05, 4: 0.13, 5: 0.27, 6: 0.5}


def wise_to_stick(state: RunState, pick: Account | None = None) -> bool:
    """After that pick from the last throw, or as the position stands."""
    if state.goes_left == 1 and state.lives == 1:
        return False
    left = _left(state, pick)
    if state.sheltered:
        return False
    return state.hand + (pick.total if pick else 0) >= _STICK_FROM[left] * _daring(state, left) * _pace(state)


def decide(state: RunState) -> tuple[Account, bool]:
    """The pick from the last throw, and whether to stick on it."""
    richest = max(state.accounts(), key=lambda account: state.banking(account).total)
    if wise_to_stick(state, richest):
        return richest, True
    pace = _pace(state)
    return max(state.accounts(), key=lambda pick: pick.total + pace * _DICE_WORTH[_left(state, pick)]), False


def _left(state: RunState, pick: Account | None) -> int:
    return state.dice_to_throw - len(pick.dice if pick else ()) or DICE


def _pace(state: RunState) -> float:
    """What each go must bring. A life is too dear to spend lightly, so the last go aims high."""
    if state.is_party and state.needed <= 0:
        return state.banked / state.me.goes_used
    return state.needed / state.goes_left * (2 if state.goes_left == 1 else 1)


def _daring(state: RunState, left: int) -> float:
    reasons = (
        (state.holds("piggy"), 4.0),
        (state.holds("streak"), 1.6),
        (state.holds("daredevil") and left <= 3, 2.5),
        (state.holds("volcano") and left <= 3, 2.5),
        (state.holds("ladybird"), 1.8),
        (state.holds("cherries") and left > 1, 1.8),
        (state.holds("cactus"), 1.3),
        (state.holds("rooster"), 0.6),
        (state.holds("honey"), 0.7),
        (state.holds("tortoise") and NEST_EGG_DICE <= left < DICE, 0.25),
        ("gold" in state.me.dice, 0.7),
    )
    daring = 1.0
    for applies, times in reasons:
        daring *= times if applies else 1
    return daring
