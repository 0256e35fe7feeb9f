"""Ziltch's last go, its sheet and correcting a go."""

from driver import LONGEST_NAMES
from playing import sit, tap_faces, wait_for_turn
from positions import record
from screens.table import tapping

THOUSAND = ["roll 1 1 1 2 3 4", "keep 1 1 1", "stick"]


def last_go(thrown, *pick):
    def screen(driver):
        driver.app.change_settings(show_risk=True)
        sit(
            driver, record("ziltch", *THOUSAND * 3, f"roll {thrown}", players=LONGEST_NAMES[:2], goal=2000, opening=500)
        )
        tap_faces(driver, pick)
        wait_for_turn(driver)

    return screen


def real_for_eight(driver):
    goes = [*["hand 1050"] * 8, *["hand 50", "hand 350", "ziltch", "hand 200"] * 6, "hand 1500"]
    sit(driver, record("ziltch", *goes, players=LONGEST_NAMES, source="real", goal=10000))


SCREENS = {
    "stick-to-win": last_go("1 1 1 5 3 4", 5),
    "cannot-score": last_go("1 5 2 3 3 4", 5, 3),
    "sheet-to-correct": tapping("correct", first=real_for_eight),
    "summary": tapping("correct", "Summary", first=real_for_eight),
    "correction": tapping("correct", ("go", 0, 1), "ziltch", first=real_for_eight),
}
