"""What players read on each line of an account."""

from game.rules.run.account import Line
from game.rules.run.terms import ITEMS, TWISTS
from game.words import N_

_LABELS = {
    "one": N_("A one"),
    "five": N_("A five"),
    "three_1s": N_("Three ones"),
    "three_2s": N_("Three twos"),
    "three_3s": N_("Three threes"),
    "three_4s": N_("Three fours"),
    "three_5s": N_("Three fives"),
    "three_6s": N_("Three sixes"),
    "three_pairs": N_("Three pairs"),
    "two_triples": N_("Two triples"),
    "run": N_("One to six"),
    "zone": N_("Zone"),
    "hits": N_("Bumpers"),
    "stars": N_("Stars"),
    "broke": N_("Targets"),
    "lit": N_("Links"),
    "pit": N_("In a pit"),
    "hand": N_("Hand"),
    "goes": N_("Goes to spare"),
    "target": N_("Target reached"),
    "earlier": N_("Earlier throws"),
    "left_out": N_("Left out"),
    "lives": N_("Lives left"),
}


def label(line: Line) -> str:
    """Still to be translated."""
    return _LABELS.get(line.name) or (ITEMS.get(line.name) or TWISTS[line.name]).name
