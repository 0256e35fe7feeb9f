from dataclasses import replace
from functools import cache

from driver import LONGEST_NAMES, PHONES
from game.rules.moves import FinalHand
from game.ui.screens.review.review import ReviewScene
from played_games import played


def review(game, *levels, **options):
    record = cache(lambda: played(game, *levels, names=LONGEST_NAMES, **options))
    return lambda driver: driver.open(ReviewScene(driver.app, record()))


def slips(screen):
    def drive(driver):
        screen(driver)
        driver.screen.is_handheld = True
        driver.resize(PHONES[0])
        driver.tap("Costliest decisions")

    return drive


def review_of_typed_goes(driver):
    record = replace(
        played("ziltch", "easy"), moves=(FinalHand(5000),), source="real", options={"distinct_doubles": True}
    )
    driver.open(ReviewScene(driver.app, record))


SCREENS = {
    "review of classic": review("classic", "easy", "normal", "sharp", "easy"),
    "review's slips on a phone": slips(review("yamb", "easy", columns=["down", "call"], dice=6)),
    "review's slips in ziltch on a phone": slips(review("ziltch", "easy", "easy", goal=10000)),
    "review without a slip": review("classic", "sharp"),
    "review of yamb": review("yamb", "easy", columns=["down", "call"], dice=6),
    "review of ziltch for two": review("ziltch", "easy", "easy", goal=10000),
    "review of ziltch for eight": review("ziltch", *["easy"] * 8, goal=2000),
    "review of typed goes": review_of_typed_goes,
}
