import datetime
from dataclasses import replace

from driver import LONGEST_NAMES
from game.kiosk.config import Config
from game.kiosk.hours import Hours
from game.store.kiosk_use import MENUS, Use
from game.ui.screens.kiosk.resting import PlainAttractScene, StillPlayingScene
from game.ui.screens.kiosk.start import start_kiosk
from kiosk_driver import enter_pin, finished_classic, hold_corner, start_kiosk_on, wake

LONGEST_TITLE = "Maritime Museum Welcomes Players"


def busy_kiosk(driver, **config):
    kiosk = start_kiosk_on(driver, Config(inputs=("touch", "buttons"), **config))
    for total, initials in ((30, "WWW"), (28, "ZOE"), (24, ""), (17, "MIA")):
        (score,) = kiosk.venue.ledger.enter(finished_classic(total), kiosk.venue.today)
        kiosk.venue.ledger.sign(score.id, initials)
    for back in range(10):
        when = driver.now().replace(hour=8 + back * 5 % 14) - datetime.timedelta(days=back)
        kiosk.venue.usage.count(when, MENUS, Use(visits=40 + back * 37 % 90))
        use = Use(started=50 + back * 13, finished=30 + back * 11, seconds=9000 + back * 1700)
        kiosk.venue.usage.count(when, Config().games[back % len(Config().games)], use)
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
    start_kiosk_on(driver, Config(hours=Hours(wednesday="09:00-17:00")))


def menu(driver):
    start_kiosk_on(driver, Config(inputs=("touch", "buttons")))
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


def use_by_game(driver):
    staff(driver)
    driver.tap("Games")


def use_by_hour(driver):
    staff(driver)
    driver.tap("Hours")


def remove_scores(driver):
    staff(driver)
    driver.tap("Scores")


def clear_scores(driver):
    remove_scores(driver)
    driver.tap("Clear…")


def records_would_go(driver):
    clear_scores(driver)
    driver.tap("Today's")


def who_plays(driver):
    menu(driver)
    driver.store.saves.write(left := replace(match := finished_classic(20), moves=match.moves[:2]))
    driver.venue.broken_off = left
    driver.kiosk.stop()
    driver.kiosk.start()
    driver.settle()


def results_to_sign(driver):
    menu(driver)
    driver.store.saves.write(finished_classic(20))
    driver.tap("classic")
    driver.until(lambda: driver.can_tap("Enter your initials"), dt=0.25)
    driver.wait(2.5, dt=0.25)


def signed(driver):
    initials(driver)
    for key in (*"XY", "Done"):
        driver.tap(key)


def starting(driver):
    start_kiosk(driver.app)
    driver.settle()


SCREENS = {
    f"kiosk-{screen.__name__}": screen
    for screen in (attract, plain_attract, closed, menu, scores, initials, still_playing, staff, clear_scores, starting)
}
SCREENS |= {
    f"kiosk-{screen.__name__}": screen
    for screen in (use_by_game, use_by_hour, remove_scores, records_would_go, who_plays, results_to_sign, signed)
}
