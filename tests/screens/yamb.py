from dataclasses import replace
from functools import cache, partial
from random import Random

from club import CLUB, filled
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


def real_dice(driver):
    sit(
        driver,
        record("yamb", "dice 1 2 3 4 5 5", players=LONGEST_NAMES[:2], columns=ALL_COLUMNS, dice=6, source="real"),
    )


@cache
def club_match(players):
    return filled(record("yamb", players=LONGEST_NAMES[:players], **CLUB), 90)


def club_table(players, driver):
    played = club_match(players)
    sit(driver, replace(played, moves=(*played.moves, Roll((1, 2, 3, 4, 5, 5)))))


def club_cards(driver):
    club_table(2, driver)
    driver.tap(("chip", 1))


def directed(driver):
    moves = "roll 1 1 1 2 3 5", "call three_of_a_kind", "score call three_of_a_kind", "roll 1 1 1 2 3 5"
    sit(driver, record("yamb", *moves, players=LONGEST_NAMES[:2], **CLUB))


def on_a_phone(first, *taps):
    """Only a phone opens the card, which then stays open wherever it would not fit beside the tray."""

    def screen(driver):
        driver.screen.is_handheld = True
        driver.resize(PHONES[0])
        first(driver)
        for name in taps:
            driver.tap(name)

    return screen


def club_pad(driver):
    moves = "points call three_of_a_kind 38", "points directed three_of_a_kind 35", "points call four_of_a_kind 64"
    sit(driver, record("yamb", *moves, players=LONGEST_NAMES[:2], source="real", **CLUB))


def club_pad_cards(driver):
    club_pad(driver)
    driver.tap(("chip", 0))


def cards(driver):
    busiest_table(driver)
    driver.tap(("chip", 1))


def set_up(driver):
    driver.open(SetupScene(driver.app, "yamb"))
    driver.tap("own card")
    driver.tap(("column", "hand"))


SCREENS = {
    "set-up": set_up,
    "set-up: house rules": on_a_phone(set_up, "House rules"),
    "set-up: a card of one's own": on_a_phone(set_up, "Done"),
    "how to play: the columns": partial(how_to, "Yamb", 1),
    "how to play: the Club card": partial(how_to, "Yamb", 6),
    "how to play: Directed": partial(how_to, "Yamb", 7),
    "how to play: the club's rules": partial(how_to, "Yamb", 8),
    "the club card for eight": partial(club_table, 8),
    "the club card open": on_a_phone(partial(club_table, 2), "card"),
    "the club's cards": club_cards,
    "a directed turn": directed,
    "a column explained": on_a_phone(directed, "card", ("heading", "call")),
    "the club card as a pad": club_pad,
    "everyone's card to correct": club_pad_cards,
    "how to play: a turn": partial(how_to, "Classic", 0),
    "how to play: Max and Min": partial(how_to, "Yamb", 4),
    "how to play: Ziltch scores": partial(how_to, "Ziltch", 1),
    "a box selected": selected,
    "the card open": on_a_phone(selected),
    "real dice": real_dice,
    "a box called": called,
    "everyone's card": cards,
}
