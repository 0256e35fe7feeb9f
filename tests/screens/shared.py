from functools import partial

from game.store.pin import Pin
from game.ui.screens.shared.pin import EnterPinScene
from game.ui.screens.shared.pin_reset import ResettablePinScene
from game.ui.widgets.dialog import Answer, Dialog
from game.ui.widgets.keyboard import KeyboardScene

LONG_MESSAGE = "The file could not be saved, because the disk is full. Make some room, and then try again. " * 3


def dialog(answers, driver):
    labels = ["Cancel", "Keep them both apart", "They are the same child", "Ask me about each one"][:answers]
    title = "Is this the same Maximilianus as before?"
    driver.open(Dialog(driver.app, title, LONG_MESSAGE, [Answer(label, icon="check") for label in labels], "🦉"))


def typing(has_text_fields, driver):
    driver.device.has_text_fields = has_text_fields
    driver.open(KeyboardScene(driver.app, "What is the new player's name?", print))
    driver.type("Wilhelmina漢")


def pin(driver):
    driver.open(EnterPinScene(driver.app, Pin(driver.store.folder / "pin.json"), print, "Adults only", "Ask."))
    driver.type("123")


def pin_reset(is_asked, driver):
    pin = Pin(driver.store.folder / "classroom-pin.json")
    if is_asked:
        pin.ask_for_reset()
    driver.open(ResettablePinScene(driver.app, pin, print, "For adults"))
    if not is_asked:
        driver.tap("forgotten")


SCREENS = {
    "a PIN reset on offer": partial(pin_reset, False),
    "a PIN reset under way": partial(pin_reset, True),
    **{f"dialog with {count} answers": partial(dialog, count) for count in (2, 3, 4)},
    "typing on our keys": partial(typing, False),
    "typing on the device's keys": partial(typing, True),
    "entering a PIN": pin,
}
