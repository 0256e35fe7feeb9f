"""Notices and tips keep clear of what a player needs, and go when they no longer hold."""

import pytest

from game.ui.screens.menus.settings import SettingsScene
from pad_driver import Pad
from playing import sit
from positions import record
from screens import every_screen


def hidden_by(driver, rect):
    controls = [stop.control.name or stop.name for stop in driver.scene.tree.stops() if stop.rect.colliderect(rect)]
    return controls + [sprite.caption.text for sprite in driver.captions() if sprite.rect.colliderect(rect)]


@pytest.mark.parametrize("screen", ["table: classic-first-turn", "deal: no friends yet"])
def test_on_a_phone_a_notice_covers_no_score_and_no_control(drive, screen):
    every_screen()[screen](driver := drive())
    driver.screen.is_handheld = True
    driver.resize((360, 640))
    driver.app.notify("That is your own game. Send the link to a friend!")
    driver.wait(0.5)
    driver.app.draw()
    place = driver.app.toasts.rect
    assert place and place.collidelist([stop.rect for stop in driver.scene.tree.stops()]) < 0


@pytest.mark.parametrize("seed", range(4))
def test_on_a_tablet_a_long_notice_touches_no_button_and_no_box(drive, seed):
    driver = drive((1180, 820), seed=seed)
    sit(driver, record("classic"))
    driver.tap("roll")
    driver.app.notify("The browser's storage is full. You can play on, but your progress is not being saved.")
    for _frame in range(12):
        driver.wait(0.2)
        driver.app.draw()
    buttons = [stop.rect for stop in driver.scene.tree.stops() if not stop.control.row]
    assert driver.app.toasts.rect and driver.app.toasts.rect.collidelist(buttons) < 0


def test_a_refusal_goes_with_its_screen_and_news_stays(drive):
    driver = drive()
    driver.app.refuse("Not here.")
    driver.app.notify("The disk is full.")
    driver.open(SettingsScene(driver.app))
    assert [*driver.app.toasts.waiting] == ["The disk is full."]


@pytest.mark.parametrize("size", [(1280, 800), (800, 1280)])
def test_the_tip_about_holding_hides_nothing(drive, size):
    every_screen()["arcade: arcade: first throw"](driver := drive(size))
    Pad(driver).push((0, 1))
    (tip,) = (each for each in driver.app.sprites() if each.caption and "Hold the button" in each.caption.text)
    assert not hidden_by(driver, tip.rect)


def test_after_a_ziltch_throw_the_ring_is_on_take_all_and_roll_reads_as_out_of_use(drive):
    driver = drive(seed=3)
    sit(driver, record("ziltch"))
    pad = Pad(driver)
    assert any("350 to open" in control.name for control in driver.controls())
    pad.choose("roll")
    driver.until(lambda: driver.can_tap("take") and not driver.app.ignores_presses)
    assert driver.scene.tree.focused.key == "take"
    assert [control.name for control in driver.controls() if control.is_dim] == ["Roll"]
    driver.wait(1)
    pad.press()
    assert not any(control.is_dim and "Roll" in control.name for control in driver.controls())


def test_on_a_phones_open_yamb_card_a_notice_leaves_write_in_view(drive):
    driver = drive((360, 640))
    sit(driver, record("yamb", "roll 1 2 2 4 6"))
    driver.tap("card")
    driver.app.notify("This browser may forget your games after a week. Install Dice Tray, or keep a backup.")
    driver.wait(0.5)
    driver.app.draw()
    (write,) = (each for each in driver.scene.tree.widgets if each.key == "write")
    assert driver.app.toasts.rect and not driver.app.toasts.rect.colliderect(write.rect)
