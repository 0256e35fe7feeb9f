"""The score pad of Classic and Yamb, and its picker."""

from driver import LONGEST_NAMES
from game.rules.moves import Score
from playing import sit
from positions import record

CLASSIC = (
    *("points five_of_a_kind 50", "points sixes 0", "points fives 25 extra", "points fives 0"),
    *("points chance 22", "points small_straight 30"),
)
COLUMNS = ["down", "up", "free", "call", "hand"]
YAMB = "points hand min 8", "points call three_of_a_kind 28"


def classic(*taps, moves=CLASSIC):
    def screen(driver):
        sit(driver, record("classic", *moves, players=LONGEST_NAMES[:2], source="real"))
        for name in taps:
            driver.tap(name)

    return screen


def yamb(place, *taps):
    def screen(driver):
        table = sit(driver, record("yamb", *YAMB, players=LONGEST_NAMES[:2], source="real", columns=COLUMNS))
        table.panel.pad_tap(place, 0 if taps else None)
        driver.settle()
        for name in taps:
            driver.tap(name)

    return screen


SCREENS = {
    "first-turn": classic(moves=()),
    "out-of-reach": classic(moves=CLASSIC[:5]),
    "pad": classic(moves=CLASSIC[:4]),
    "upper-box": classic("fours"),
    "most-scores": classic("chance", "move", "3 of a kind"),
    "move": classic("chance", "move"),
    "contradiction": classic("five_of_a_kind", ("points", 0)),
    "straight": yamb(Score("straight", "free")),
    "yamb": yamb(Score("yamb", "up")),
    "columns": yamb(Score("min", "hand"), "move"),
}
