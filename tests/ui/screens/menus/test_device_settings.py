from game.play.policy import Policy
from game.ui.screens.menus.backup import BackupScene


def test_a_desktop_is_offered_nothing_that_it_lacks(drive):
    driver = drive()
    driver.tap("Settings")
    assert driver.can_tap("Full screen")
    assert not any(map(driver.can_tap, ("Shake to throw", "Vibration", "On this device")))


def test_a_phone_can_turn_shaking_and_vibration_off_and_is_asked_again_for_its_sensor(drive):
    driver, asked = drive(), []
    driver.device.senses_shaking = driver.device.vibrates = True
    driver.device.can_fill_screen, driver.device.ask_to_sense_shaking = False, lambda: asked.append(True)
    for tap in ("Settings", "Shake to throw", "Vibration"):
        driver.tap(tap)
    assert not driver.can_tap("Full screen")
    assert (driver.app.settings.shake_to_throw, driver.app.settings.vibration, asked) == (False, False, [])
    driver.tap("Shake to throw")
    assert (driver.app.settings.shake_to_throw, asked) == (True, [True])


def test_a_devices_advice_leads_to_the_backup(drive):
    driver = drive()
    driver.device.advice = lambda: ["It forgets."]
    driver.tap("Settings")
    driver.tap("On this device")
    assert driver.sees("It forgets.")
    driver.tap("Backup")
    assert isinstance(driver.scene, BackupScene)


def test_where_the_game_cannot_be_closed_home_has_no_way_out(drive):
    driver = drive(policy=Policy(can_quit=False))
    home = driver.scene
    home.back()
    driver.settle()
    assert driver.scene is home and driver.app.running and not driver.can_tap("power")
