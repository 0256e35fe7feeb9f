from dataclasses import replace

from driver import LONGEST_NAMES
from game.play.match import Match
from game.play.policy import Policy
from game.rules.record import LEVELS
from game.ui.screens.deal.entry import DealScene
from game.ui.screens.deal.result import DealResultScene
from game.ui.screens.shared.site_address import site_address_button
from played_deals import code_from, dealt, follow, member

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


def on_a_phone(screen, *taps):
    def drive(driver):
        driver.screen.is_handheld = True
        driver.resize((360, 640))
        screen(driver)
        for key in taps:
            driver.tap(key)
        driver.screen.is_handheld = False

    return drive


def six_weeks(driver):
    driver.epoch = driver.epoch.replace(day=30)
    calendar(driver)


def friends(driver, *taps, played=True, count=7):
    player = member(driver, LONGEST_NAMES[0])
    driver.store.finalise(dealt(driver, player, days_ago=0 if played else 1))
    for number, name in enumerate(LONGEST_NAMES[1 : count + 1]):
        for days_ago in (2, 0) if number < 2 else (0,):
            follow(driver, code_from(driver, name, number, LEVELS[number % 3], days_ago))
    driver.app.toasts.waiting.clear()
    for key in taps:
        driver.tap(key)


def bad_link(driver):
    follow(driver, code_from(driver, "Ana")[:-9])


def site(driver):
    driver.app.change_settings(site_address="https://example.org/dice/")
    site_address_button(driver.app).activate()
    driver.settle()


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
    "deal calendar by itself": on_a_phone(six_weeks, "Calendar"),
    "deal result's chart": on_a_phone(result, "chart-bar"),
    "deal result among friends": lambda driver: friends(driver, "back", "Result", count=2),
    "no friends yet": lambda driver: (first_deal(driver), driver.tap("Friends")),
    "friends of a day": lambda driver: friends(driver, played=False),
    "friends of a week": lambda driver: friends(driver, "Week", count=3),
    "a friend": lambda driver: friends(driver, "0000000001", count=2),
    "a friend before playing": lambda driver: friends(driver, "0000000001", played=False, count=2),
    "a bad link": bad_link,
    "the site's address": site,
    "deal on a kiosk": on_a_kiosk(first_deal),
    "deal result on a kiosk": on_a_kiosk(result),
}
