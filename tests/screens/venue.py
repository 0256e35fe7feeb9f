from pathlib import Path

from game.kiosk.config import Config
from game.kiosk.hours import Hours
from game.kiosk.own import Look
from game.kiosk.picture import read_picture
from kiosk_driver import start_kiosk_on, wake

LOGO = Path(__file__).parents[1] / "samples" / "kiosk-2" / "logo.png"
LONGEST_TEXT = "Become a member of the Maritime Museum today, and bring a friend along for free!"


def branded(driver, **config):
    """The longest of everything, on the grey where neither black nor white text has contrast to spare."""
    look = Look(read_picture(LOGO), (118, 118, 118), (0, 0, 255), LONGEST_TEXT, "https://" + "w" * 92)
    start_kiosk_on(
        driver,
        Config(title="Maritime Museum Welcomes Players", look=look, inputs=("touch", "buttons"), **config),
        pin=None,
    )


def menu(driver):
    branded(driver)
    wake(driver)


SCREENS = {
    "venue-attract": branded,
    "venue-menu": menu,
    "venue-closed": lambda driver: branded(driver, hours=Hours(daily="09:00-10:00")),
}
