"""Turning the app into a kiosk from the settings, and telling systemd that its frames go on."""

from collections.abc import Callable
from functools import partial

from filelock import BaseFileLock

from game.kiosk.config import Config
from game.kiosk.venue import Venue, claim
from game.kiosk.watchdog import Watchdog
from game.store.pin import STAFF_PIN_FILE
from game.store.settings import Settings
from game.ui.engine.app import App, Watcher
from game.ui.engine.i18n import _, ngettext
from game.ui.screens.kiosk.configuring import ConfigurationScene, Found, find_usable
from game.ui.screens.kiosk.corner import HOLD_SECONDS
from game.ui.screens.kiosk.kiosk import Kiosk
from game.ui.screens.shared.pin import SetPinScene
from game.ui.widgets.dialog import Answer, Dialog, confirm


class FeedWatchdog(Watcher):
    def __init__(self, app: App, watchdog: Watchdog) -> None:
        self.app, self.watchdog = app, watchdog

    def update(self, dt: float) -> None:
        self.watchdog.feed(self.app.time)


def _warn_of_no_pin(app: App) -> None:
    app.notify(_("No staff PIN is set, so the staff menu stays shut. Set one with Start kiosk in Settings."))


class _FirstPinScene(SetPinScene):
    def back(self) -> None:
        super().back()
        _warn_of_no_pin(self.app)


def start_kiosk(app: App) -> None:
    """`Start kiosk` in the settings. It never starts without a PIN, which is the only way back."""

    def go_on(found: Found) -> None:
        if not found.mistake:
            _ask(app, found.config or _plain(app))
            return
        answers = [Answer(_("OK"), style="primary")]
        if app.host.device.published_kiosk:
            answers.append(Answer(_("Configuration"), lambda: app.push(ConfigurationScene(app, lambda: None))))
        app.push(Dialog(app, _("The kiosk cannot start"), found.mistake, answers))

    app.wait_for(partial(find_usable, app), go_on)


def open_kiosk(app: App, offers_pin: bool = False) -> None:
    """For a host that has no command line. It starts despite a mistake, or visitors would get the ordinary game."""
    pin = app.store.pin(STAFF_PIN_FILE)

    def go_on(answer: tuple[Found, bool]) -> None:
        found, has_pin = answer

        def greet() -> None:
            if offers_pin and not has_pin:
                app.push(_FirstPinScene(app, pin, lambda: None, _("Choose a staff PIN")))
            elif not has_pin:
                _warn_of_no_pin(app)
            if found.mistake:
                app.push(Dialog(app, _("The kiosk has started without this file"), found.mistake))

        _begin(app, found.config or _plain(app), None, greet)

    app.wait_for(lambda: (find_usable(app), pin.is_set), go_on)


def _plain(app: App) -> Config:
    return Config(games=("practice",), classroom_lock=True) if app.settings.classroom_lock else Config()


def _begin(app: App, config: Config, looks: Settings | None, then: Callable[[], object] = lambda: None) -> None:
    def open_venue() -> tuple[BaseFileLock, Venue] | None:
        lock = claim(app.store.folder)
        return None if lock is None else (lock, Venue(app.store, config, looks))

    app.wait_for(open_venue, partial(_take_over, app, then))


def _ask(app: App, config: Config) -> None:
    begin = partial(_begin, app, config, app.settings)
    choose_pin = SetPinScene(app, app.store.pin(STAFF_PIN_FILE), begin, _("Choose a staff PIN"))
    seconds = round(HOLD_SECONDS)
    message = ngettext(
        "To leave the kiosk, hold the top left corner for {seconds} second and enter the PIN you choose next.",
        "To leave the kiosk, hold the top left corner for {seconds} seconds and enter the PIN you choose next.",
        seconds,
    ).format(seconds=seconds)
    confirm(app, _("Start the kiosk?"), message, _("Choose a PIN"), lambda: app.push(choose_pin), "primary")


def _take_over(app: App, then: Callable[[], object], opened: tuple[BaseFileLock, Venue] | None) -> None:
    if opened is None:
        app.push(Dialog(app, _("The kiosk cannot start"), _("Another kiosk is using this data folder.")))
        return
    lock, venue = opened

    def close() -> None:
        venue.visit.discard().wait()
        venue.close()
        lock.release()

    def leave() -> None:
        kiosk.stop()
        app.store.writer.submit(close)

    kiosk = Kiosk(app, venue, leave)
    kiosk.start()
    then()
