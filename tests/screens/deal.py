from dataclasses import replace

from driver import LONGEST_NAMES
from game.play.match import Match
from game.play.policy import Policy
from game.rules.record import LEVELS
from game.ui.screens.deal.entry import DealScene
from game.ui.screens.deal.result import DealResultScene
from played_deals import dealt, member

KIOSK = Policy(has_profiles=False, can_use_clipboard=False)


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
    "first deal": first_deal,
    "deal calendar": calendar,
    "deal result": result,
    "deal result among many": lambda driver: result(driver, others=7, practice=True),
    "deal on a kiosk": on_a_kiosk(first_deal),
    "deal result on a kiosk": on_a_kiosk(result),
}
