"""A kiosk on the test driver's clock."""

import json
import uuid

from driver import Driver
from game.kiosk.config import Config
from game.kiosk.venue import Venue
from game.rules import read_record
from game.rules.games import classic
from game.ui.screens.kiosk.kiosk import Kiosk
from runs import lit_target, ready

PIN = "2468"


def start_kiosk_on(driver, config=None, pin=PIN):
    """Turns the driver's app into a kiosk, at its attract loop, and returns the Kiosk. Staff's Exit quits the app."""
    driver.venue = Venue(driver.store, config or Config(), driver.app.settings)
    driver.kiosk = Kiosk(driver.app, driver.venue, on_exit=driver.app.quit)
    if pin:
        driver.venue.pin.set(pin)
    driver.kiosk.start()
    driver.settle()
    return driver.kiosk


def wake(driver: Driver):
    driver.tap(driver.app.viewport.canvas.get_rect())


def hold_corner(driver: Driver, seconds=4.2):
    driver.press((20, 20), finger=99)
    driver.wait(seconds, dt=0.2)
    driver.lift((20, 20), finger=99)
    driver.settle()


def enter_pin(driver: Driver, pin=PIN):
    for key in (*pin, "check"):
        driver.tap(key)


def finished_classic(total, name="Red"):
    """A solo match with a zero in every box but the last, Chance, which holds `total` (5 to 30)."""
    moves = []
    for box in classic.BOXES[:-1]:
        worthless = next(dice for dice in ((1, 1, 2, 2, 4), (3, 3, 5, 5, 6)) if not classic.points(box, dice))
        moves += [f"roll {' '.join(map(str, worthless))}", f"score {box}"]
    moves += [f"roll {' '.join(str((total + die) // 5) for die in range(5))}", "score chance"]
    record = {"format": 1, "game": "classic", "id": uuid.uuid4().hex, "players": [{"name": name}], "moves": moves}
    return read_record(json.dumps(record).encode())


def play_arcade(driver: Driver):
    """Touches whatever is lit until the run on screen ends. Returns its last state."""
    match = driver.scene.match
    while ready(driver) and not match.state.over:
        driver.app.draw()
        driver.tap(lit_target(driver))
    return match.state
