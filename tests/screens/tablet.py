from game.kiosk.chosen import chosen_file
from game.store.files import write_atomic
from game.ui.screens.kiosk.configuring import ConfigurationScene
from kiosk_driver import enter_pin, hold_corner, start_kiosk_on
from tablet_device import Tablet


def staff(driver):
    driver.device = Tablet(driver.data.folder)
    start_kiosk_on(driver)
    hold_corner(driver)
    enter_pin(driver)


def configuration(driver):
    driver.device = Tablet(driver.data.folder)
    write_atomic(chosen_file(driver.data.folder), b'[hours]\ndaily = "9 to 5"')
    driver.open(ConfigurationScene(driver.app, driver.device.restart))


def first_pin(driver):
    driver.device = Tablet(driver.data.folder)
    driver.app.routes.open_kiosk(offers_pin=True)
    driver.settle()
    driver.settle()


SCREENS = {f"tablet-{screen.__name__}": screen for screen in (staff, configuration, first_pin)}
