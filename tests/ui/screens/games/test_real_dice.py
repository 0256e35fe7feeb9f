import pygame

from game.store.outcome import Leaderboard
from playing import sit, wait_for_turn
from positions import record


def enter(driver, *faces):
    for face in faces:
        driver.tap(("face", face))


def test_a_classic_turn_is_five_faces_and_a_box_and_a_slip_can_be_mended(drive):
    driver = drive()
    table = sit(driver, record("classic", source="real", players=2))
    enter(driver, 3, 3, 3, 4, 6)
    driver.tap(("entered", 4))
    enter(driver, 4)
    driver.tap("full_house")
    wait_for_turn(driver)
    assert [str(move) for move in table.match.record.moves] == ["dice 3 3 3 4 4", "score full_house"]
    driver.tap("Undo")
    driver.tap("threes")
    assert table.match.state.totals == (9, 0)


def test_yamb_asks_for_the_throw_only_where_it_matters(drive):
    driver = drive()
    table = sit(driver, record("yamb", source="real", columns=["free"]))
    enter(driver, 1, 2, 3, 4, 4)
    assert not driver.can_tap("1st")
    driver.key(pygame.K_BACKSPACE)
    driver.key(pygame.K_5)
    driver.tap("1st")
    assert max(table.panel.previews.values()) == 66


def test_a_ziltch_match_is_kept_by_hands_warns_and_stays_off_the_high_scores(drive):
    driver = drive()
    table = sit(driver, record("ziltch", source="real", goal=2000))

    def stick(*keys):
        for key in keys:
            driver.tap(("digits", key))
        driver.tap("stick")

    stick("3", "00")
    assert driver.sees("350") and table.match.state.totals == (0,)
    for _ in range(2):
        driver.tap("ziltch")
        wait_for_turn(driver, past_warnings=False)
    assert driver.sees("two ziltches in a row")
    wait_for_turn(driver)
    stick("2", "0", "50")
    wait_for_turn(driver)
    driver.wait(3, dt=0.25)
    assert driver.sees("2050") and driver.sees("real dice")
    driver.tap("Home")
    assert driver.store.history.count() == 1 and not driver.store.history.high_scores(
        Leaderboard("ziltch", '{"goal": 2000}')
    )


def test_a_typed_record_that_stops_within_a_go_is_explained(drive):
    driver = drive()
    table = sit(driver, record("ziltch", "roll 1 2 3 4 6 6", source="real"))
    driver.tap("ziltch")
    assert driver.sees("Undo it") and len(table.match.record.moves) == 1


def test_the_next_entry_may_start_during_the_hand_over_but_a_double_tap_ends_one_go(drive):
    driver = drive()
    table = sit(driver, record("ziltch", source="real", players=3))
    driver.tap("ziltch")
    for name in (
        "ziltch",
        ("digits", "4"),
        ("digits", "00"),
        "stick",
        ("digits", "1"),
        ("digits", "3"),
        ("digits", "50"),
        "stick",
    ):
        driver.tap(name)
    for code in (pygame.K_5, pygame.K_5, pygame.K_0, pygame.K_RETURN):
        driver.key(code)
    assert table.match.state.totals == (550, 400, 1350)
    wait_for_turn(driver)
    driver.tap("Undo")
    assert driver.sees("Stick on 550")
