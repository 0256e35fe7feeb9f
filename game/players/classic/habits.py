"""Easy and Normal at Classic: what people do at a kitchen table, with no odds.

Easy collects matching dice, stays with the face it began on, stops once a box is made and writes the biggest.
Normal uses its throws, fills the hard boxes when it can, wants three of a face for the bonus and holds Chance back.
"""

from game.rules.five_dice import UPPER_BOXES, has_run, is_full_house, of_a_kind
from game.rules.games.classic import ClassicState
from game.rules.moves import Faces, Score

_KINDS = frozenset({"three_of_a_kind", "four_of_a_kind", "five_of_a_kind"})
_STRAIGHTS = frozenset({"small_straight", "large_straight"})
_HARDEST_FIRST = ("five_of_a_kind", "large_straight", "full_house", "small_straight", "four_of_a_kind")
_CHEAPEST_FIRST = (
    "ones",
    "twos",
    "five_of_a_kind",
    "threes",
    "four_of_a_kind",
    "fours",
    "large_straight",
    "full_house",
    "fives",
    "sixes",
    "three_of_a_kind",
    "small_straight",
    "chance",
)
_WORTH_CHANCE = 20


def box(state: ClassicState, level: str) -> Score:
    previews = {score.box: points for score, points in state.previews().items()}
    offers = {name: previews[name] for name in _CHEAPEST_FIRST if name in previews}
    if level == "easy":
        return Score(max(offers, key=offers.__getitem__))
    towards_bonus = [name for face, name in enumerate(UPPER_BOXES, 1) if offers.get(name, 0) >= 3 * face]
    fits = [name for name in (*_HARDEST_FIRST, *towards_bonus, "three_of_a_kind") if offers.get(name)]
    if offers.get("chance", 0) >= _WORTH_CHANCE:
        fits.append("chance")
    something = [name for name in offers if offers[name]]
    return Score([*fits, *something, *offers][0])


def keep(state: ClassicState, level: str) -> Faces:
    """The dice to keep; all five when the turn should end."""
    dice, wanted = state.turn.dice, set(state.card.open_boxes)
    if state.joker or ("full_house" in wanted and is_full_house(dice)):
        return dice
    # Four equal dice are always worth one more throw while a fifth would score.
    if (face := of_a_kind(dice, 4)) and state.card["five_of_a_kind"] != 0:
        return tuple(each for each in dice if each == face)
    run = _best_run(dice, 5 if "large_straight" in wanted else 4) if wanted & _STRAIGHTS else ()
    matching = tuple(face for face in dice if dice.count(face) >= 2)
    group = _best_group(dice, wanted, level)
    if level == "easy":
        if _is_made(state, box(state, level)):
            return dice
        if group and len(matching) == 4:
            return matching
        if group and len(group) < 4 and len(set(state.turn.kept)) == 1:
            return tuple(face for face in dice if face in state.turn.kept)
    elif run and has_run(dice, 4):
        return run if "large_straight" in wanted else dice
    elif len(run) >= 3 and len(group) < 2:
        return run
    elif "full_house" in wanted and len(matching) == 4 and len(group) < 4:
        return matching
    if group:
        return group
    if "full_house" in wanted and matching:
        return tuple(face for face in sorted(set(matching)) for _ in range(min(dice.count(face), 3)))
    if run or "chance" not in wanted:
        return run
    return tuple(face for face in dice if face >= (5 if state.throws_left == 2 else 4))


def _is_made(state: ClassicState, score: Score) -> bool:
    """Whether the dice are what that box asks for: its pattern, or three of its face."""
    if score.box in UPPER_BOXES:
        return state.turn.dice.count(UPPER_BOXES.index(score.box) + 1) >= 3
    return score.box != "chance" and state.previews()[score] > 0


def _best_run(dice: Faces, length: int) -> Faces:
    """The most faces from one straight of that length, the middle ones for choice."""
    runs = (tuple(face for face in range(low, low + length) if face in dice) for low in range(1, 8 - length))
    return max(runs, key=lambda run: (len(run), 1 not in run and 6 not in run))


def _best_group(dice: Faces, wanted: set[str], level: str) -> Faces:
    """The most equal dice that some open box can use. Of two such groups Normal prefers one whose own box is open."""
    own_box = {face: UPPER_BOXES[face - 1] in wanted for face in dice}
    useful = [face for face in own_box if own_box[face] or wanted & _KINDS]
    face = max(useful, key=lambda face: (dice.count(face), level == "normal" and own_box[face], face), default=0)
    return (face,) * dice.count(face)
