"""The club's card, from set-up to its last turn."""

from dataclasses import replace

import pytest

from club import CLUB, filled
from driver import PHONES
from game.rules.games.yamb import ALL_COLUMNS, YambOptions
from game.ui.screens.games.yamb.cells import Cell, Offer
from game.ui.screens.menus.setup import SetupScene
from game.ui.screens.shared.launch import open_match
from playing import sit, tap_faces, throw_showing, wait_for_turn
from positions import record

CALLED = "roll 5 5 5 1 2 3", "call fives", "score call fives"


def club(*moves, players=("Ana", "Bo"), **details):
    return record("yamb", *moves, players=players, **CLUB | details)


def offers(driver, *kinds):
    cells = (widget for widget in driver.targets() if isinstance(widget, Cell))
    return {cell.key: cell.showing.points for cell in cells if cell.showing.offer in kinds}


@pytest.fixture
def phone(drive):
    driver = drive()
    driver.screen.is_handheld = True
    driver.resize(PHONES[0])
    return driver


def set_up(driver, *taps):
    driver.open(SetupScene(driver.app, "yamb"))
    for name in (*taps, "Start"):
        driver.tap(name)
    return driver.scene.shown.options


def test_each_card_is_one_tap(phone):
    assert set_up(phone, "Club") == YambOptions(ALL_COLUMNS, 6, False, 20, True, True)
    assert set_up(phone, "Family") == YambOptions()


def test_directed_brings_call_with_it_and_goes_with_it(phone):
    call, directed = ("column", "call"), ("column", "directed")
    assert set_up(phone, "own card", call, directed, "Done").columns == ("down", "up", "free", "call", "directed")
    phone.wait(6, dt=1)
    assert set_up(phone, "own card", call, "Done").columns == ("down", "up", "free")


def test_the_middle_columns_offer_a_box_in_each_direction(drive):
    driver = drive()
    sit(driver, club("roll 1 1 2 3 4 6", columns=["from_middle", "to_middle"]))
    assert offers(driver, Offer.WRITE) == {
        ("from_middle", "max"): 16,
        ("from_middle", "min"): 11,
        ("to_middle", "ones"): 2,
        ("to_middle", "yamb"): 0,
    }


def test_a_call_is_explained_to_the_caller_and_then_to_the_player_it_directs(drive):
    driver = drive()
    table = sit(driver, club(CALLED[0]))
    assert offers(driver, Offer.CALL)["call", "three_of_a_kind"] == 35
    driver.tap(("call", "fives"))
    assert driver.sees("Bo must then fill Fives in Directed")
    driver.tap(("call", "fives"))
    driver.tap("write")
    driver.until(lambda: driver.sees("Ana called it"))
    wait_for_turn(driver)
    assert driver.sees("Bo: Throw for Fives")
    throw_showing(driver, 5, 5, 1, 2, 3, 4)
    wait_for_turn(driver)
    assert offers(driver, Offer.WRITE, Offer.CALL, Offer.DIRECTED) == {("directed", "fives"): 10}
    for cell in ("free", "straight"), ("call", "ones"):
        driver.tap(cell)
        assert driver.sees("Only Fives in Directed")
    driver.tap(("directed", "fives"))
    driver.tap("write")
    assert table.match.state.totals == (15, 10)


def test_a_call_that_directs_nobody_threatens_nothing(drive):
    driver = drive()
    calls = "roll 5 5 5 1 2 3", "call fives"
    sit(driver, club(*calls, columns=["free", "call"]))
    assert driver.sees("You called Fives") and not driver.sees("must then")


def test_hand_opens_again_only_after_a_throw_of_all_the_dice(drive):
    driver = drive()
    sit(driver, club("roll 1 1 1 2 2 2", "roll 1 2 3 4 5 5"))
    worth = offers(driver, Offer.WRITE)
    assert (worth["hand", "straight"], worth["free", "straight"]) == (66, 56) and driver.sees("Hand is open")
    tap_faces(driver, [5])
    throw_showing(driver, 1, 2, 3, 4, 4)
    wait_for_turn(driver)
    driver.tap(("hand", "straight"))
    assert driver.sees("only a throw of all the dice")


def test_a_long_last_turn_is_announced_and_has_five_throws(drive):
    driver = drive()
    open_match(driver.app, filled(club(players=1, columns=["down"]), 12))
    driver.until(lambda: driver.sees("up to five throws"))
    for used in range(1, 6):
        wait_for_turn(driver)
        driver.wait(1, dt=0.5)
        throw_showing(driver, 1, 1, 2, 2, 4, 4)
        assert driver.find("roll").dots == (used, 5) and driver.sees("Last turn: up to five throws")
    wait_for_turn(driver)
    driver.wait(1, dt=0.5)
    driver.tap("roll")
    assert driver.sees("No throws left")


def test_a_long_last_turn_is_recalled_with_real_dice(phone):
    sit(phone, replace(filled(club(columns=["down"]), 12), source="real"))
    assert phone.sees("Last turn: up to five throws") and "Turn 13 of 13" in " ".join(phone.texts())


def test_a_heading_says_what_its_column_is_under_these_rules(phone):
    sit(phone, club(CALLED[0]))
    phone.tap("card")
    phone.tap(("heading", "hand"))
    assert phone.sees("Hand (ručna)") and phone.sees("any throw of all the dice")


def test_real_dice_take_two_taps_a_turn_on_a_phone_and_can_be_corrected(phone):
    table = sit(phone, club(source="real"))
    for cell, points in (("call", "fives"), 15), (("directed", "fives"), 10):
        phone.tap(cell)
        phone.tap(("points", points))
        wait_for_turn(phone)
    assert phone.sees("Bo wrote 10 in Fives (Directed)")
    assert table.match.state.totals == (15, 10)
    for name in ("call", "fives"), ("points", 20):
        phone.tap(name)
    assert table.match.state.totals == (20, 10) and phone.find(("call", "fives")).written == 20


def test_another_players_card_is_corrected_on_the_scores_screen(drive):
    driver = drive()
    table = sit(driver, club("points free fives 15", "points free sixes 6", players=3, source="real"))
    for name in ("chip", 0), ("correct", 0), "Fives: 15", ("points", 20):
        driver.tap(name)
    assert driver.find(("free", "fives")).written == 20
    driver.tap(("free", "fives"))
    assert driver.sees("Red, turn 1: was 20")
    driver.tap("x")
    driver.tap("back")
    assert table.shown.totals == (20, 6, 0)


def test_an_upright_tablet_shows_the_club_card_whole_with_its_rows_named(drive):
    driver = drive()
    driver.resize((800, 1280))
    sit(driver, club(CALLED[0]))
    ones, yamb = (driver.find(("free", box)).rect for box in ("ones", "yamb"))
    assert ones.x == yamb.x and ones.width > 64 and driver.sees("Full house") and not driver.audit()


def test_cells_that_differ_by_a_pixel_are_drawn_in_one_style(phone):
    sit(phone, club(source="real"))
    cells = [widget for widget in phone.targets() if isinstance(widget, Cell)]
    assert len({cell.rect.width for cell in cells}) > 1 and len({cell._is_roomy for cell in cells}) == 1
