from game.kiosk.config import Config
from game.kiosk.hours import Hours
from game.ui.screens.kiosk.running.overview import RunningScene
from game.ui.screens.kiosk.staff import StaffScene
from kiosk_driver import start_kiosk_on

HOURS = Hours(
    daily="09:00-12:30, 14:00-18:00",
    friday="08:00-09:00, 10:00-11:00, 12:00-13:00, 14:00-15:00, 18:00-01:00",
    saturday="00:00-24:00",
    sunday="closed",
    thursday="09:00-11:00, 12:00-16:00, 20:00-01:30",
)


def week(driver):
    venue = start_kiosk_on(driver, Config(hours=Hours(daily="closed"))).venue
    driver.open(StaffScene(driver.kiosk))
    venue.override(hours=HOURS)
    driver.open(RunningScene(driver.kiosk))


def day(driver):
    week(driver)
    driver.tap("friday")


def span(driver):
    week(driver)
    driver.tap("thursday")
    driver.tap(("change", (1200, 1530)))


def games(driver):
    week(driver)
    driver.tap("Games")
    driver.tap("Yamb")


def volume(driver):
    week(driver)
    driver.tap("Volume")


SCREENS = {f"kiosk-running-{screen.__name__}": screen for screen in (week, day, span, games, volume)}
