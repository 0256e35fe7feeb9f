from dataclasses import replace
from functools import partial
from random import Random

from driver import LONGEST_NAMES, PHONES
from game.rules.games.yamb import ALL_COLUMNS
from game.rules.moves import Roll
from game.ui.screens.menus.howto import HowToScene
from game.ui.screens.menus.setup import SetupScene
from game.ui.screens.shared.launch import open_match
from playing import sit
from positions import played_on, record


def how_to(game, page, driver):
    driver.open(HowToScene(driver.app))
    driver.tap(game)
    for _ in range(page):
        driver.tap("onward")


def busiest_table(driver):
    begun = record("yamb", players=LONGEST_NAMES[:4], columns=ALL_COLUMNS[:5], dice=6, floor_product=True)
    played = played_on(begun, Random(3), lambda state: state.round == 38)
    open_match(driver.app, replace(played, moves=(*played.moves, Roll((1, 2, 3, 4, 5, 5)))))
    driver.catch_up()
    driver.until(lambda: driver.scene.takes_input)
    driver.settle()


def selected(driver):
    busiest_table(driver)
    if driver.can_tap("card"):
        driver.tap("card")
    cell = list(driver.scene.shown.previews())[-1]
    driver.tap((cell.column, cell.box))


def called(driver):
    busiest_table(driver)
    driver.tap(("call", driver.scene.shown.callable_boxes[0]))


def card_open(driver):
    """Only a phone opens the card, which then stays open wherever it would not fit beside the tray."""
    driver.screen.is_handheld = True
    driver.resize(PHONES[0])
    selected(driver)


def real_dice(driver):
    sit(
        driver,
        record("yamb", "dice 1 2 3 4 5 5", players=LONGEST_NAMES[:2], columns=ALL_COLUMNS, dice=6, source="real"),
    )


def cards(driver):
    busiest_table(driver)
    driver.tap(("chip", 1))


def set_up(driver):
    driver.open(SetupScene(driver.app, "yamb"))
    driver.tap("own card")
    driver.tap(("column", "hand"))


SCREENS = {
    "set-up": set_up,
    "how to play: a turn": partial(how_to, "Classic", 0),
    "how to play: Max and Min": partial(how_to, "Yamb", 4),
    "how to play: Ziltch scores": partial(how_to, "Ziltch", 1),
    "a box selected": selected,
    "the card open": card_open,
    "real dice": real_dice,
    "a box called": called,
    "everyone's card": cards,
}
