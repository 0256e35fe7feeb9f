"""Whoever is not playing can still follow: totals, cards, whose turn it is and what was last written."""

import pytest
from pygame import Rect

from driver import LONGEST_NAMES, PHONES
from game.rules import Player
from game.ui.engine.painter import Painter
from game.ui.screens.games.yamb.cells import Cell
from game.ui.screens.table.reused import Reused
from game.ui.tray.rail import Rail
from game.ui.widgets import Label
from playing import sit, throw_showing, wait_for_turn
from positions import record

NOTHING = "roll 2 2 3 3 4 6"
OPENED = "roll 1 1 1 2 3 4", "keep 1 1 1", "stick"


def texts_in(driver, widget):
    return [sprite.caption.text for sprite in driver.captions() if widget.rect.collidepoint(sprite.rect.center)]


@pytest.mark.parametrize(
    ("game", "moves", "line"),
    [
        ("classic", ["roll 2 2 5 5 5", "score full_house"], "Ana wrote 25 in Full house"),
        ("yamb", ["roll 2 2 5 5 5", "score free full_house"], "Ana wrote 49 in Full house (Free)"),
        ("ziltch", OPENED, "Ana stuck and scored 1000"),
        ("ziltch", [NOTHING], "Ana ziltched"),
        ("ziltch", [*OPENED[:2], "roll 2 3 4"], "Ana ziltched and lost 1000"),
    ],
)
def test_a_resumed_match_says_how_the_last_turn_ended_and_who_is_next(drive, game, moves, line):
    driver = drive()
    sit(driver, record(game, *moves, players=["Ana", "Bo"]))
    assert texts_in(driver, driver.find("news")) == [line]
    assert driver.find("prompt").text.startswith("Bo: ")


def test_the_line_follows_a_score_its_undoing_and_a_computer(drive):
    driver = drive(reduced_motion=True)
    sit(driver, record("classic", "roll 2 2 5 5 5", players=[Player("Ana"), Player("Robo", "easy")]))
    driver.tap("fives")
    driver.until(lambda: driver.can_tap("Undo"))
    assert driver.sees("Ana wrote 15 in Fives")
    driver.tap("Undo")
    assert not driver.sees("wrote")
    driver.tap("twos")
    wait_for_turn(driver)
    assert driver.sees("Robo wrote ")


@pytest.mark.parametrize("size", [(1280, 800), *PHONES[:2]], ids=str)
def test_eight_totals_are_in_view_and_each_opens_its_card(drive, size):
    driver = drive(large_text=True)
    driver.screen.is_handheld = size in PHONES
    driver.resize(size)
    throws = [(6,) * 5, (5,) * 5, (4,) * 5, (3,) * 5, (2,) * 5, (1,) * 5, (1, 2, 3, 4, 6)]
    moves = [move for faces in throws for move in ("roll " + " ".join(map(str, faces)), "score up yamb")]
    sit(driver, record("yamb", *moves, players=LONGEST_NAMES))
    assert [texts_in(driver, driver.find(("chip", seat)))[-1] for seat in range(8)] == [
        *("80", "75", "70", "65", "60", "55", "0", "0")
    ]
    driver.tap(("chip", 5))
    assert driver.scene.seat == 5 and driver.sees(LONGEST_NAMES[5])


def test_the_other_cards_stand_beside_a_tray_that_keeps_its_size_as_the_table_turns(drive):
    driver = drive(tabletop=True)
    players = [Player("Ana"), Player("Bo", side=1)]
    table = sit(driver, record("yamb", "roll 6 6 6 6 6", players=players))
    tray = table.source.tray.rect
    for name in ("up", "yamb"), "write":
        driver.tap(name)
    wait_for_turn(driver)
    assert driver.app.theme.portrait and not driver.audit()
    assert {"Ana", "80"} <= set(texts_in(driver, driver.find("all cards")))
    throw_showing(driver, 1, 1, 2, 3, 5)
    wait_for_turn(driver)
    for name in ("down", "ones"), "write":
        driver.tap(name)
    wait_for_turn(driver)
    assert table.source.tray.rect == tray
    assert {"Bo", "2"} <= set(texts_in(driver, driver.find("all cards")))


@pytest.mark.parametrize("size", [(1280, 800), (800, 1280), *PHONES[:2]], ids=str)
def test_each_yamb_card_on_the_scores_screen_is_whole_under_one_name(drive, size):
    driver = drive()
    driver.screen.is_handheld = size in PHONES
    driver.resize(size)
    sit(driver, record("yamb", "roll 6 6 6 6 6", "score up yamb", players=["Ana", "Bo"]))
    driver.tap(("chip", 0))
    names = {sprite.caption.text: sprite.rect for sprite in driver.captions() if sprite.caption.text in ("Ana", "Bo")}
    cells = [widget for widget in driver.scene.tree.widgets if isinstance(widget, Cell)]
    assert len(cells) == 52 * len(names) and all(cell.rect.left > names["Ana"].left for cell in cells)
    if "Bo" in names:
        assert (
            max(cell.rect.right for cell in cells[:52]) < names["Bo"].left < min(cell.rect.left for cell in cells[52:])
        )


def test_what_is_reused_is_built_again_only_for_another_look_or_place(drive):
    theme, built = drive().app.theme, []

    def paint(look, left):
        widget, painter = Reused(look, lambda: built.append(look) or Label(look)), Painter(theme)
        widget.place(Rect(left, 0, 200, 50), theme)
        widget.paint(painter)
        return [sprite.caption.text for sprite in painter.sprites]

    assert [paint("a", 0), paint("a", 0), paint("b", 0), paint("a", 9)] == [["a"], ["a"], ["b"], ["a"]]
    assert built == ["a", "b", "a"]


def test_long_names_do_not_take_everyones_off_the_totals(drive):
    driver = drive()
    names = ["Mum", "Mia", "Max", "Maximilian", "Grandma Rose", "Grandpa Joe", "Dad", "Daddy"]
    sit(driver, record("classic", players=names))
    for seat, name in enumerate(names):
        assert any(text.startswith(name[:7]) for text in texts_in(driver, driver.find(("chip", seat))))


def test_an_upright_tablet_names_the_rows_of_three_cards(drive):
    driver = drive(size=(800, 1280))
    sit(driver, record("classic", players=3))
    assert {"Full house", "Upper sum"} <= set(texts_in(driver, driver.find("all cards")))


def test_the_rails_caption_hides_no_slot(drive):
    driver = drive()
    sit(driver, record("classic", "roll 1 2 3 4 6", players=3))
    tray = driver.scene.source.tray
    caption = next(sprite for sprite in driver.captions() if sprite.caption.text == "Kept")
    assert Rail().slots(tray.camera, 5)[-1].contains(caption.rect)
