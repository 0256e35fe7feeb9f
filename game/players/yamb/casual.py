"""Easy and Normal: pick a cell to aim for, keep the dice that suit it, and stop when throwing promises no more."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from random import Random

from game.players.hands import throws
from game.rules.five_dice import UPPER_BOXES, of_a_kind
from game.rules.games.yamb import EQUAL_DICE, YambColumn, YambState, points
from game.rules.moves import THROW, Call, Faces, Keep, Move, Score

Style = Callable[[YambColumn, str, float], float]
"""How much a player likes those points in that box of that column."""

_FEEL_FOR_ODDS = (1.0, 0.3, 0.11, 0.03, 0.01)  # of finding that many missing dice in two throws
_USUAL_POINTS = {"straight": 40, "three_of_a_kind": 19, "full_house": 38, "four_of_a_kind": 35, "yamb": 18}
_EAGERNESS = {"down": 16, "up": 16, "free": 0, "call": 7, "hand": 20, "from_middle": 12, "to_middle": 12, "directed": 0}
_FORESIGHT = 2  # throws; the extra ones of a long last turn are taken as they come


def _easy(column: YambColumn, box: str, won: float) -> float:
    """Likes big numbers. Knows that Min should be small, but thinks of neither the bonus nor the product."""
    return {"max": 2 * (won - 17), "min": 2 * (18 - won)}.get(box, won)


def _normal(column: YambColumn, box: str, won: float) -> float:
    """Measures each box against its usual points, and fills the awkward columns whenever the dice allow."""
    ones = column["ones"]
    factor = 3.2 if ones is None else ones
    if box == "ones":
        gain = 12 * (won - 3.2)
    elif box in UPPER_BOXES:
        face = UPPER_BOXES.index(box) + 1
        gain = (won - 3 * face) * (1 if column.bonus else 2.2)
    elif box == "max":
        gain = factor * (won - 24)
    elif box == "min":
        gain = factor * (11 - won)
    else:
        gain = won - _USUAL_POINTS[box]
    return gain + _EAGERNESS[column.name]


STYLES: dict[str, Style] = {"easy": _easy, "normal": _normal}


@dataclass(frozen=True, slots=True)
class _Aim:
    keep: Faces
    hoped_points: float


@dataclass(frozen=True, slots=True)
class _Option:
    column: str
    box: str
    points: float
    moves: list[Move]

    @property
    def throws(self) -> bool:
        return self.moves[-1] == THROW


@cache
def _aim(box: str, dice: Faces, throws_left: int) -> _Aim:
    """The obvious keep for a box, and a rough idea of what it will bring."""
    if box in UPPER_BOXES:
        face = UPPER_BOXES.index(box) + 1
        keep = (face,) * min(dice.count(face), 5)
        return _Aim(keep, face * min(5, len(keep) + (len(dice) - len(keep)) * 0.16 * throws_left))
    if box in ("max", "min"):
        luck = 0.75 * (throws_left - 1) + 0.4 * (len(dice) - 5)
        if box == "max":
            keep = tuple(face for face in dice if face > 3.5 + luck)[-5:]
            return _Aim(keep, sum(keep) + (5 - len(keep)) * (3.5 + luck))
        keep = tuple(face for face in dice if face < 3.5 - luck)[:5]
        return _Aim(keep, sum(keep) + (5 - len(keep)) * (3.5 - luck))
    goal = _nearest_pattern(box, dice)
    keep = tuple(face for face in sorted(set(goal)) for _ in range(min(goal.count(face), dice.count(face))))
    missing, thrown = len(goal) - len(keep), len(dice) - len(keep)
    chance = _FEEL_FOR_ODDS[missing] * throws_left / 2 * (thrown / missing) ** 0.8 if missing else 0
    return _Aim(keep, min(chance, 0.8) * points(box, (goal * 2)[:5], 2))


@cache
def _whole_throw(box: str, dice: int) -> _Aim:
    """Throwing everything again for a rethrown Hand, which brings that box's average."""
    total = sum(ways * points(box, faces, 1) for faces, ways in throws(dice).items())
    return _Aim((), total / 6**dice)


def _nearest_pattern(box: str, dice: Faces) -> Faces:
    """The dice that would fit a box below Min with the fewest changes."""
    first, second = sorted(range(1, 7), key=lambda face: (dice.count(face), face), reverse=True)[:2]
    if box == "straight":
        return (1, 2, 3, 4, 5) if 1 in dice and 6 not in dice else (2, 3, 4, 5, 6)
    if box == "full_house":
        return (first,) * 3 + (second,) * 2
    return (first,) * EQUAL_DICE[box]


def _prized_boxes(dice: Faces) -> set[str]:
    """The boxes for which these dice are too good to break up."""
    if face := of_a_kind(dice, 4):
        return {UPPER_BOXES[face - 1], "four_of_a_kind", "yamb"}
    return {box for box in ("straight", "full_house") if points(box, dice, 1)}


def _options(state: YambState) -> Iterator[_Option]:
    turn = state.turn
    throws_left = min(state.throws_left, _FORESIGHT)
    cells: list[tuple[Score, int, list[Move]]] = [(cell, won, []) for cell, won in state.previews().items()]
    for box in state.callable_boxes:
        cell = Score(box, "call")
        cells.append((cell, state.points_in(cell, turn.dice, turn.throws), [Call(box)]))
    for cell, won, call in cells:
        column, box = str(cell.column), cell.box
        yield _Option(column, box, won, [*call, cell])
        if throws_left and (column != "hand" or state.options.rethrown_hand):
            aim = _whole_throw(box, state.dice_count) if column == "hand" else _aim(box, turn.dice, throws_left)
            # Dice that already fit are written or left alone, never thrown at the same box again.
            if len(aim.keep) < 5 and aim.hoped_points:
                keep = [Keep(aim.keep)] if aim.keep != turn.kept else []
                yield _Option(column, box, aim.hoped_points, [*call, *keep, THROW])


def plan(state: YambState, style: Style, rng: Random) -> list[Move]:
    options, prized = list(_options(state)), _prized_boxes(state.turn.dice)
    if any(option.box in prized and (option.throws or option.points) for option in options):
        options = [option for option in options if option.box in prized or (option.points and not option.throws)]
    likings = [(style(state.card[each.column], each.box, each.points), not each.throws) for each in options]
    best = max(likings)
    return rng.choice([option.moves for option, liking in zip(options, likings, strict=True) if liking == best])
