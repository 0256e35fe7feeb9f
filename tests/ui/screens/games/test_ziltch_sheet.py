import pytest

from game.ui.screens.table.results import MatchResultsScene
from playing import sit, wait_for_turn
from positions import record


def real(drive, *moves, size=(1280, 800), **details):
    driver = drive(size)
    return driver, sit(driver, record("ziltch", *moves, source="real", **{"players": 2, **details}))


def correct(driver, seat, number, *keys):
    driver.tap("correct")
    driver.tap(("go", seat, number))
    for key in keys:
        driver.tap(("digits", key))
    driver.tap("stick" if keys else "ziltch")


def said(driver):
    return [control.name for control in driver.controls()]


def moves(table):
    return [str(move) for move in table.match.record.moves]


def test_the_sheet_has_each_go_with_the_total_that_it_made(drive):
    driver = drive()
    thousand, nothing = ["roll 1 1 1 2 3 4", "keep 1 1 1", "stick"], "roll 2 2 3 3 4 6"
    sit(driver, record("ziltch", *thousand * 2, nothing, *thousand, nothing, *thousand, nothing, players=2))
    driver.tap(("chip", 0))
    assert {"Blue, go 2: 1000, making 2000", "Red, go 2: ziltch", "Red, go 4: ziltch, wiped out"} <= set(said(driver))
    assert not driver.can_tap(("go", 0, 1))
    driver.tap("Summary")
    assert driver.sees("Best go")


@pytest.mark.parametrize("players", [1, 8])
def test_every_go_of_a_long_match_can_be_reached_on_a_phone(drive, players):
    driver, _table = real(drive, *["hand 350"] * 13 * players, players=players)
    driver.screen.is_handheld = True
    driver.resize((360, 640))
    driver.tap("correct")
    seen = set()
    for turn in ("earlier", "later"):
        while True:
            seen |= {target.key for target in driver.targets() if target.key[0] == "go"}
            if not driver.can_tap(turn):
                break
            driver.tap(turn)
        if players > 1:
            driver.tap("Other players")
    assert len(seen) == 13 * players


def test_an_earlier_go_is_corrected_and_later_ones_stay(drive):
    driver, table = real(drive, "hand 400", "hand 500", "hand 100", "ziltch")
    correct(driver, 0, 1, "6", "50")
    assert "Red, go 2: 100, making 750" in said(driver)
    driver.tap("back")
    wait_for_turn(driver)
    assert moves(table) == ["hand 650", "hand 500", "hand 100", "ziltch"] and table.shown.totals == (750, 500)


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        ((), "the 100 of Red on go 2 would be too little"),
        (("2", "0", "00"), "ended before go 2 of Red"),
        (("3", "00"), "You need 350"),
        (("4", "2", "0"), "steps of 50"),
    ],
)
def test_a_correction_that_cannot_stand_says_why_and_changes_nothing(drive, keys, why):
    driver, table = real(drive, "hand 400", "hand 500", "hand 100", goal=2000)
    correct(driver, 0, 1, *keys)
    assert driver.sees(why) and moves(table) == ["hand 400", "hand 500", "hand 100"]


def test_the_sheet_beside_the_keypad_opens_for_correcting(drive):
    driver, _table = real(drive, "hand 400")
    driver.tap("goes")
    assert driver.can_tap(("go", 0, 1))


def test_a_correction_can_end_the_match(drive):
    driver, _table = real(drive, "hand 400", "hand 500", goal=2000)
    correct(driver, 0, 1, "2", "0", "00")
    driver.tap("back")
    driver.until(lambda: isinstance(driver.scene, MatchResultsScene), limit=3)
    assert driver.sees("Red wins")
