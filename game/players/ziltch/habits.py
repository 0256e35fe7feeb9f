"""Easy and Normal at Ziltch: rules of thumb, with no table."""

from game.rules.games.ziltch import WIPE_AT, ZiltchState
from game.rules.moves import Faces
from game.rules.ziltch_scoring import DICE, picks

_EASY_STICKS_ON = 400
# Normal sticks on this hand when that many dice are left. With six it always goes on.
_NORMAL_STICKS_ON = {1: 300, 2: 300, 3: 300, 4: 500, 5: 500}
_COMFORTABLE_LEAD, _FAIR_LEAD = 1000, 600


def pick(state: ZiltchState, level: str) -> Faces:
    """Easy takes all that scores. Normal throws its spare 5s again when it is going on."""
    go = state.go
    offers = dict(picks(go.thrown, state.options.distinct_doubles))
    biggest = max(offers, key=offers.__getitem__)
    dice_left = len(go.thrown) - len(biggest)
    if level == "easy" or not dice_left or sticks(state, level, go.hand + offers[biggest], dice_left):
        return biggest
    without_fives = tuple(face for face in biggest if face != 5)
    return without_fives if without_fives and biggest.count(5) < 3 else biggest


def sticks(state: ZiltchState, level: str, hand: int, dice_left: int) -> bool:
    racer = state.racer
    if hand < state.needed_to_open:
        return False
    if state.needed_to_win is not None:
        return hand >= state.needed_to_win
    total = racer.total + hand
    best_rival = max((rival for seat, rival in enumerate(state.totals) if seat != state.seat), default=0)
    if total >= state.options.goal and (level == "easy" or total - best_rival >= _COMFORTABLE_LEAD):
        return True
    if dice_left == DICE:
        return False
    if level == "easy":
        return hand >= _EASY_STICKS_ON
    if total >= state.options.goal:
        # Crossing the goal by a little invites a steal.
        return total - best_rival >= _FAIR_LEAD or dice_left < 3
    facing_wipe = racer.run + 1 == WIPE_AT and racer.total > 0
    return facing_wipe or hand >= _NORMAL_STICKS_ON[dice_left]
