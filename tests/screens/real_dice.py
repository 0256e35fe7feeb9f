"""The score pad of Classic and Yamb, and its picker."""

from driver import LONGEST_NAMES
from game.rules.games.yamb import ALL_COLUMNS
from game.rules.moves import Score
from playing import sit
from positions import record

CLASSIC = (
    *("points five_of_a_kind 50", "points sixes 0", "points fives 25 extra", "points fives 0"),
    *("points chance 22", "points small_straight 30"),
)
YAMB = "points from_middle min 8", "points call three_of_a_kind 28", "points directed three_of_a_kind 0"
EIGHT = (*["points sixes 0", "points sixes 30"] * 4, *["points fives 0", "points fives 25"] * 4, "points ones 3")


def classic(*taps, moves=CLASSIC, players=2):
    def screen(driver):
        sit(driver, record("classic", *moves, players=LONGEST_NAMES[:players], source="real"))
        for name in taps:
            driver.tap(name)

    return screen


def yamb(place, *taps):
    def screen(driver):
        table = sit(driver, record("yamb", *YAMB, players=LONGEST_NAMES[:2], source="real", columns=ALL_COLUMNS))
        table.panel.pad_tap(place)
        driver.settle()
        for name in taps:
            driver.tap(name)

    return screen


SCREENS = {
    "first-turn": classic(moves=()),
    "out-of-reach": classic(moves=("points sixes 0", "points fives 0", "points fours 20"), players=1),
    "bonus-won": classic(moves=("points sixes 30", "points fives 25", "points fours 20"), players=1),
    "pad": classic(moves=CLASSIC[:4]),
    "upper-box": classic("fours"),
    "most-scores": classic("chance", "move", "3 of a kind"),
    "move": classic("chance", "move"),
    "contradiction": classic("five_of_a_kind", ("points", 0)),
    "correcting-both": classic("five_of_a_kind", ("points", 0), "Correct it too"),
    "eight": classic(moves=EIGHT, players=8),
    "scores-for-eight": classic(("chip", 1), moves=EIGHT, players=8),
    "scores": classic(("chip", 0)),
    "entries": classic(("chip", 0), ("correct", 1)),
    "straight": yamb(Score("straight", "free")),
    "yamb": yamb(Score("yamb", "up")),
    "columns": yamb(Score("three_of_a_kind", "call"), "move"),
}
