"""What a throw has just landed that is worth a cheer."""

from enum import Enum, auto
from typing import Any, NamedTuple

from game.play.ziltch_ends import sticking
from game.rules.five_dice import FiveDiceState, has_run, of_a_kind
from game.rules.games.yamb import YambState
from game.rules.games.ziltch import ZiltchState
from game.rules.moves import Faces, Score
from game.rules.state import State
from game.rules.ziltch_scoring import is_1500


class Feat(Enum):
    FIVE_OF_A_KIND = auto()
    YAMB = auto()
    LARGE_STRAIGHT = auto()
    STRAIGHT = auto()
    FIFTEEN_HUNDRED = auto()
    STEAL = auto()
    """The dice are enough to pass the leader in the last go."""


_BOXES = {
    Feat.FIVE_OF_A_KIND: "five_of_a_kind",
    Feat.YAMB: "yamb",
    Feat.LARGE_STRAIGHT: "large_straight",
    Feat.STRAIGHT: "straight",
}


class Landed(NamedTuple):
    feat: Feat
    faces: Faces
    """The dice that make it."""


def landed(state: State) -> Landed | None:
    """For the position straight after a throw. What was there before the throw is no news."""
    if isinstance(state, FiveDiceState):
        return _five_dice(state)
    return _ziltch(state) if isinstance(state, ZiltchState) and state.go.thrown else None


def box_for_feat(state: State) -> Score | None:
    """Where the feat that lies on the table can be written, if anywhere."""
    if not isinstance(state, FiveDiceState) or not (news := _five_dice(state)):
        return None
    return next(
        (place for place, points in state.previews().items() if points and place.box == _BOXES[news.feat]), None
    )


def _five_dice(state: FiveDiceState[Any]) -> Landed | None:
    dice, kept, is_yamb = state.turn.dice, state.turn.kept, isinstance(state, YambState)
    if (face := of_a_kind(dice, 5)) and not of_a_kind(kept, 5):
        return Landed(Feat.YAMB if is_yamb else Feat.FIVE_OF_A_KIND, (face,) * 5)
    # A straight is too common to cheer where the card has no use for it.
    if has_run(dice, 5) and not has_run(kept, 5) and has_box(state, "straight" if is_yamb else "large_straight"):
        low = 2 if 6 in dice else 1
        return Landed(Feat.STRAIGHT if is_yamb else Feat.LARGE_STRAIGHT, tuple(range(low, low + 5)))
    return None


def has_box(state: FiveDiceState[Any], box: str) -> bool:
    """Whether that box can be written now, or called."""
    may_call = isinstance(state, YambState) and box in state.callable_boxes
    return may_call or any(place.box == box for place in state.previews())


def _ziltch(state: ZiltchState) -> Landed | None:
    whole = sticking(state)
    if state.needed_to_win and state.go.hand < state.needed_to_win <= whole.hand:
        return Landed(Feat.STEAL, whole.pick)
    if is_1500(state.go.thrown, state.options.distinct_doubles):
        return Landed(Feat.FIFTEEN_HUNDRED, state.go.thrown)
    return None
