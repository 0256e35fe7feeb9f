import datetime

from driver import LONGEST_NAMES
from game.kiosk.config import Config
from game.kiosk.hours import Hours
from game.store.kiosk import DayOfUse
from game.ui.screens.kiosk.resting import PlainAttractScene, StillPlayingScene
from game.ui.screens.kiosk.start import start_kiosk
from kiosk_driver import enter_pin, finished_classic, hold_corner, start_kiosk_on, wake

LONGEST_TITLE = "Maritime Museum Welcomes Players"


def busy_kiosk(driver, **config):
    kiosk = start_kiosk_on(driver, Config(**config))
    for total, initials in ((30, "WWW"), (28, "ZOE"), (24, ""), (17, "MIA")):
        (score,) = kiosk.venue.ledger.enter(finished_classic(total), kiosk.venue.today)
        kiosk.venue.ledger.sign(score.id, initials)
    for back in range(10):
        day = kiosk.venue.today - datetime.timedelta(days=back)
        kiosk.venue.ledger.count(DayOfUse(day, 40 + back * 37 % 90, 30 + back * 11, 9000 + back * 1700))
    kiosk.end_visit()
    driver.settle()
    return kiosk


def attract(driver):
    busy_kiosk(driver, title=LONGEST_TITLE)
    driver.wait(1.0, dt=0.25)


def plain_attract(driver):
    driver.app.replace(PlainAttractScene(start_kiosk_on(driver, Config(title=LONGEST_TITLE))))
    driver.settle()


def closed(driver):
    start_kiosk_on(driver, Config(hours=Hours(daily="closed")))


def menu(driver):
    start_kiosk_on(driver)
    wake(driver)


def scores(driver):
    busy_kiosk(driver)
    wake(driver)
    driver.tap("High scores")


def initials(driver):
    menu(driver)
    driver.store.finalise(finished_classic(30, LONGEST_NAMES[1]))
    driver.wait(2.5, dt=0.25)
    driver.tap("W")


def still_playing(driver):
    menu(driver)
    driver.open(StillPlayingScene(driver.kiosk))


def staff(driver):
    busy_kiosk(driver)
    hold_corner(driver)
    enter_pin(driver)


def clear_scores(driver):
    staff(driver)
    driver.tap("Clear scores")


def starting(driver):
    start_kiosk(driver.app)
    driver.settle()


SCREENS = {
    f"kiosk-{screen.__name__}": screen
    for screen in (attract, plain_attract, closed, menu, scores, initials, still_playing, staff, clear_scores, starting)
}
