from dataclasses import replace
from functools import cache

from driver import LONGEST_NAMES
from game.play.match import Match
from game.play.policy import Policy
from game.rules.moves import FinalHand
from game.rules.record import LEVELS
from game.ui.screens.deal.entry import DealScene
from game.ui.screens.deal.result import DealResultScene
from game.ui.screens.review.review import ReviewScene
from played_deals import dealt, member
from played_games import played

KIOSK = Policy(has_profiles=False, can_use_clipboard=False)


def review(game, *levels, **options):
    record = cache(lambda: played(game, *levels, names=LONGEST_NAMES, **options))
    return lambda driver: driver.open(ReviewScene(driver.app, record()))


def review_of_typed_goes(driver):
    record = replace(
        played("ziltch", "easy"), moves=(FinalHand(5000),), source="real", options={"distinct_doubles": True}
    )
    driver.open(ReviewScene(driver.app, record))


def first_deal(driver):
    driver.open(DealScene(driver.app))


def calendar(driver):
    player = member(driver, LONGEST_NAMES[0])
    for days_ago in (0, 1, 2, 5):
        driver.store.finalise(dealt(driver, player, days_ago=days_ago))
    driver.store.finalise(replace(dealt(driver, player, days_ago=3), abandoned=True))
    driver.open(DealScene(driver.app))


def result(driver, others=0, practice=False):
    player = member(driver, LONGEST_NAMES[0])
    for number, name in enumerate(LONGEST_NAMES[1 : others + 1]):
        driver.store.finalise(dealt(driver, member(driver, name), LEVELS[number % 3]))
    driver.store.finalise(dealt(driver, player, "easy", days_ago=0 if practice else 1))
    driver.open(DealResultScene(driver.app, Match(dealt(driver, player), driver.store)))
    driver.wait(3, dt=0.25)


def on_a_kiosk(screen):
    def drive(driver):
        driver.app.adopt(replace(driver.app.regime, policy=KIOSK))
        screen(driver)

    return drive


SCREENS = {
    "review of classic": review("classic", "easy", "normal", "sharp", "easy"),
    "review without a slip": review("classic", "sharp"),
    "review of yamb": review("yamb", "easy", columns=["down", "call"], dice=6),
    "review of ziltch for two": review("ziltch", "easy", "easy", goal=10000),
    "review of ziltch for eight": review("ziltch", *["easy"] * 8, goal=2000),
    "review of typed goes": review_of_typed_goes,
    "first deal": first_deal,
    "deal calendar": calendar,
    "deal result": result,
    "deal result among many": lambda driver: result(driver, others=7, practice=True),
    "deal on a kiosk": on_a_kiosk(first_deal),
    "deal result on a kiosk": on_a_kiosk(result),
}
