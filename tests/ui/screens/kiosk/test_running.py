"""Staff set the hours, games and volume on screen, and the screen sleeps while the kiosk is closed."""

import datetime

import pytest

from game.kiosk.config import Config
from game.kiosk.hours import Hours
from game.kiosk.overrides import read_overrides
from game.kiosk.venue import Venue
from game.ui.screens.kiosk.closing import ClosedScene
from game.ui.screens.shared.stage.view import StageView
from kiosk_driver import enter_pin, hold_corner, start_kiosk_on, wake
from pad_driver import Pad

OPENS, CLOSES = 0, 1


@pytest.fixture
def kiosk(drive):
    """On a Saturday at 15:00."""

    def make(**config):
        driver = drive((800, 480))
        driver.screen_wishes = []
        driver.device.keep_screen = driver.screen_wishes.append
        start_kiosk_on(driver, Config(**config))
        return driver

    return make


def tap(driver, *keys):
    for key in keys:
        driver.tap(key)


def let_staff_in(driver, *keys):
    hold_corner(driver)
    enter_pin(driver)
    tap(driver, "Hours and games", *keys)


def leave(driver):
    while driver.kiosk._has_staff():
        driver.scene.back()
        driver.settle()


def stored(driver):
    return read_overrides(driver.venue.overrides.path)


def test_staff_are_told_when_hours_are_joined(kiosk):
    driver = kiosk(hours=Hours(daily="09:00-12:00, 13:00-17:00"))
    let_staff_in(driver, "saturday", ("change", (540, 720)), *[(CLOSES, "hour", 1)] * 2, "Save")
    assert stored(driver).hours.saturday == "09:00-17:00" and driver.sees("overlapped were joined")


def test_a_change_that_is_a_week_away_has_its_date(kiosk):
    driver = kiosk(hours=Hours(saturday="09:00-12:00"))
    let_staff_in(driver)
    assert driver.sees("21 Mar")


def test_an_arcade_kiosk_attracts_with_arcade_alone(kiosk):
    assert isinstance(kiosk(games=("arcade",)).scene.show.tray, StageView)
    assert not isinstance(kiosk().scene.show.tray, StageView)


def test_hours_act_at_once_outlast_a_restart_and_are_reset(kiosk):
    driver = kiosk(hours=Hours(daily="09:00-17:00"))
    let_staff_in(driver, "saturday")
    assert driver.sees("follows the configuration") and not driver.can_tap("Reset")
    tap(driver, ("change", (540, 1020)), *[(CLOSES, "hour", -1)] * 4, (CLOSES, "minute", -1), "Save")
    tap(driver, "Add hours", *[(OPENS, "hour", 1)] * 4, *[(CLOSES, "hour", 1)] * 9)
    assert driver.sees("after midnight")
    tap(driver, "Save")
    assert driver.sees("overrides the configuration")
    assert (stored(driver).hours.saturday, stored(driver).hours.sunday) == ("09:00-12:55, 17:55-00:55", "09:00-17:00")
    leave(driver)
    assert isinstance(driver.scene, ClosedScene) and driver.sees("today at 17:55")

    restarted = Venue(driver.data, Config())
    assert restarted.config.hours == driver.venue.config.hours
    restarted.close()

    let_staff_in(driver, "Reset", "Reset")
    leave(driver)
    assert stored(driver).hours is None and not isinstance(driver.scene, ClosedScene)


def test_a_stick_closes_the_whole_week_and_staff_still_get_in(kiosk):
    driver = kiosk(inputs=("touch", "buttons"))
    let_staff_in(driver)
    Pad(driver).choose("monday", "Closed all day", "Copy to every day", "Copy")
    assert driver.sees("Closed all week")
    leave(driver)
    driver.wait(61, dt=10)
    driver.wait(10, dt=10)
    assert driver.screen_wishes == [True, False]
    let_staff_in(driver)
    Pad(driver).choose("saturday", "Add hours", (OPENS, "minute", 1), "Save")
    leave(driver)
    assert stored(driver).hours.saturday == "09:05-17:00" and not isinstance(driver.scene, ClosedScene)


def test_a_span_of_no_length_cannot_be_saved(kiosk):
    driver = kiosk(hours=Hours(daily="09:12-10:10"))
    let_staff_in(driver, "monday", ("change", (552, 610)), (OPENS, "minute", -1), (OPENS, "hour", 1))
    assert driver.sees("two different times") and not driver.can_tap("Save")


def test_the_last_game_stays_on_and_one_switched_off_in_play_ends(kiosk):
    driver = kiosk(games=("classic", "yamb"))
    wake(driver)
    driver.tap("classic")
    let_staff_in(driver, "Games", "Classic")
    assert driver.sees("A visitor is playing this") and driver.app.policy.offers("classic")
    tap(driver, "Switch off", "Yamb")
    assert driver.sees("At least one game") and stored(driver).games == driver.app.policy.games == ("yamb",)
    leave(driver)
    driver.until(lambda: not driver.kiosk.has_visitor, limit=5)
    driver.settle()
    wake(driver)
    assert driver.scene.match.record.game == "yamb"


def test_a_visitor_hears_at_once_that_closing_has_been_moved_near(kiosk):
    driver = kiosk()
    wake(driver)
    driver.venue.override(hours=Hours(daily="09:00-15:09"))
    driver.step()
    assert driver.sees("Closing in 9 minutes.")


def test_the_volume_is_heard_at_once_and_reset_by_itself(kiosk):
    driver = kiosk(max_volume=0.8)
    let_staff_in(driver, "Games", "Yamb", "Volume")
    track = driver.find("Loudest").track
    driver.tap((track.x + 0.3 * track.width, track.centery))
    assert driver.app.sounds.max_volume == stored(driver).max_volume == 0.3 and driver.sees("30%")
    tap(driver, "Reset", "Reset")
    assert driver.app.sounds.max_volume == 0.8 and "yamb" not in stored(driver).games


def test_staff_are_told_of_a_file_that_can_be_neither_read_nor_written(drive):
    driver = drive((800, 480))
    (driver.data.folder / "kiosk" / "staff.toml").mkdir(parents=True)
    start_kiosk_on(driver)
    hold_corner(driver)
    enter_pin(driver)
    assert driver.sees("staff.toml")
    driver.app.toasts.waiting.clear()
    tap(driver, "Hours and games", "Games", "Yamb")
    assert driver.sees("could not be saved") and not driver.app.policy.offers("yamb")


def test_the_screen_sleeps_when_closed_and_wakes_for_a_touch_a_button_and_the_morning(kiosk):
    driver = kiosk(hours=Hours(daily="09:00-12:00"), inputs=("touch", "buttons"))
    wishes, pad = driver.screen_wishes, Pad(driver)
    for rouse in (lambda: wake(driver), pad.press):
        driver.wait(50, dt=10)
        assert wishes[-1]
        driver.wait(20, dt=10)
        assert not wishes[-1]
        rouse()
        assert wishes[-1] and driver.sees("tomorrow at 09:00")
    driver.wait(70, dt=10)
    driver.epoch += datetime.timedelta(hours=18)
    driver.wait(120, dt=60)
    assert wishes == [True, False] * 3 + [True]
