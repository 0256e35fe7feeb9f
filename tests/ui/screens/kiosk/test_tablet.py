"""A kiosk on a device with no command line: its configuration and its first PIN."""

from pathlib import Path

import pytest

from game.kiosk.chosen import MOST_BYTES, chosen_file
from game.store.pin import STAFF_PIN_FILE
from game.ui.screens.shared.pin import SetPinScene
from kiosk_driver import PIN, enter_pin, hold_corner
from tablet_device import Tablet
from website.kiosk import kiosk_files
from website.toolchain import BuildError

LOGO = (Path(__file__).parents[4] / "assets" / "icon.png").read_bytes()
WITH_LOGO = b'title = "Chosen"\n[look]\nlogo = "art/logo.png"'


@pytest.fixture
def tablet(drive, tmp_path_factory):
    driver = drive()
    driver.device = Tablet(tmp_path_factory.mktemp("tablet"))
    driver.device.published_kiosk.write_text('title = "Published"')
    return driver


def open_kiosk(driver, offers_pin=False):
    driver.app.routes.open_kiosk(offers_pin)
    driver.settle()
    driver.settle()


def open_configuration(driver):
    driver.data.pin(STAFF_PIN_FILE).set(PIN)
    open_kiosk(driver)
    hold_corner(driver)
    enter_pin(driver)
    driver.tap("Configuration")


def choose(driver, files):
    driver.tap("Choose files")
    driver.device.pick(files)
    driver.settle()
    driver.settle()


def test_chosen_files_are_put_where_the_configuration_names_them_until_removed(tablet):
    open_configuration(tablet)
    assert tablet.app.policy.title == "Published"
    choose(tablet, {"Logo.PNG": LOGO, "kiosk (1).toml": WITH_LOGO, "settings.json": b"not named"})
    folder = chosen_file(tablet.data.folder).parent
    assert {file.relative_to(folder).as_posix() for file in folder.rglob("*.*")} == {"kiosk.toml", "art/logo.png"}
    assert tablet.sees("chosen on this device") and tablet.device.restarts == 1
    tablet.tap("Remove")
    tablet.tap("Remove")
    tablet.settle()
    assert tablet.sees("published with this site") and tablet.device.restarts == 2


def test_a_bad_choice_is_named_and_changes_nothing(tablet):
    open_configuration(tablet)
    choose(tablet, {"kiosk.toml": b'title = "Good"'})
    for files, words in (
        ({"kiosk.toml": b"max_volume = 3"}, "kiosk.toml: max_volume:"),
        ({"kiosk.toml": WITH_LOGO}, "art/logo.png, which was not chosen"),
        ({"kiosk.toml": WITH_LOGO, "logo.png": LOGO[:200]}, "logo"),
        ({"kiosk.toml": b'[look]\nlogo = "../logo.png"', "logo.png": LOGO}, "not named from this file's folder"),
        ({"kiosk.toml": b'inputs = ["buttons"]'}, "could not get back"),
        ({"logo.png": LOGO}, "not among the files"),
        ({"kiosk.toml": WITH_LOGO, "logo.png": bytes(MOST_BYTES)}, "limit of 20 MB"),
    ):
        choose(tablet, files)
        assert words in tablet.scene.message
        tablet.tap("OK")
    assert chosen_file(tablet.data.folder).read_bytes() == b'title = "Good"' and tablet.device.restarts == 1


def test_a_mistake_at_the_start_is_shown_for_a_while_by_a_kiosk_that_runs(tablet):
    chosen_file(tablet.data.folder).parent.mkdir()
    chosen_file(tablet.data.folder).write_text("rotation = 45")
    open_kiosk(tablet)
    assert tablet.app.policy.kiosk and tablet.app.policy.title == "Published"
    assert tablet.scene.message.startswith("kiosk.toml: rotation:")
    tablet.wait(70, dt=10)
    assert len(tablet.app.scenes) == 1


def test_the_offer_of_a_first_pin_lapses(tablet):
    open_kiosk(tablet, offers_pin=True)
    assert isinstance(tablet.scene, SetPinScene)
    tablet.wait(70, dt=10)
    assert len(tablet.app.scenes) == 1 and not tablet.data.pin(STAFF_PIN_FILE).is_set


def test_closing_the_offer_of_a_first_pin_says_that_there_is_none(tablet):
    open_kiosk(tablet, offers_pin=True)
    tablet.tap("back")
    assert tablet.sees("No staff PIN is set")


def test_no_pin_is_offered_in_place_of_one_that_is_set(tablet):
    tablet.data.pin(STAFF_PIN_FILE).set(PIN)
    open_kiosk(tablet, offers_pin=True)
    assert len(tablet.app.scenes) == 1 and tablet.app.policy.kiosk


def test_the_build_publishes_the_named_files_and_refuses_a_mistake(tmp_path):
    (tmp_path / "art").mkdir()
    (tmp_path / "art" / "logo.png").write_bytes(LOGO)
    (tmp_path / "hall.toml").write_bytes(WITH_LOGO)
    assert kiosk_files(tmp_path / "hall.toml") == {"kiosk.toml": WITH_LOGO, "art/logo.png": LOGO}
    (tmp_path / "hall.toml").write_text("rotation = 45")
    with pytest.raises(BuildError, match="rotation"):
        kiosk_files(tmp_path / "hall.toml")
