"""The two ways into kiosk mode, the command and the settings screen, and what they share."""

import contextlib
import os
from pathlib import Path

import filelock
import msgspec

from game.kiosk.config import Config, read_config
from game.kiosk.visit import kiosk_folder
from game.kiosk.watchdog import Watchdog
from game.levels.reading import BadFile
from game.ui.engine.app import App, Watcher
from game.ui.engine.i18n import _
from game.ui.screens.kiosk.corner import HOLD_SECONDS
from game.ui.screens.kiosk.kiosk import Kiosk, staff_pin
from game.ui.screens.shared.pin import SetPinScene
from game.ui.widgets.dialog import Dialog, confirm

CONFIG_FILE = "kiosk.toml"


def find_config(data_dir: Path, given: Path | None = None) -> Config | None:
    """From the file given, or else the data folder's if it has one. Raises BadFile."""
    file = given or data_dir / CONFIG_FILE
    return read_config(file, data_dir) if given or os.path.lexists(file) else None


def claim(data_dir: Path) -> filelock.BaseFileLock | None:
    """A lock to hold while the kiosk runs, or None if another has it: each would clear the other's visitors."""
    lock = filelock.FileLock(kiosk_folder(data_dir) / "running.lock", blocking=False)
    with contextlib.suppress(OSError):  # where no lock can be made, nothing can be saved or cleared either
        try:
            kiosk_folder(data_dir).mkdir(parents=True, exist_ok=True)
            lock.acquire()
        except filelock.Timeout:
            return None
    return lock


class FeedWatchdog(Watcher):
    def __init__(self, app: App, watchdog: Watchdog) -> None:
        self.app, self.watchdog = app, watchdog

    def update(self, dt: float) -> None:
        self.watchdog.feed(self.app.time)


def start_kiosk(app: App) -> None:
    """`Start kiosk` in the settings. It never starts without a PIN, which is the only way back."""
    try:
        config = find_config(app.store.folder) or Config(classroom_lock=app.settings.classroom_lock)
    except BadFile as error:
        app.push(Dialog(app, _("The kiosk cannot start"), str(error.problems[0])))
        return

    def begin() -> None:
        lock = claim(app.store.folder)
        if lock is None:
            app.push(Dialog(app, _("The kiosk cannot start"), _("Another kiosk is using this data folder.")))
            return

        def leave() -> None:
            kiosk.stop()
            lock.release()

        kiosk = Kiosk(app, config, leave)
        kiosk.house.change_settings(
            **msgspec.structs.asdict(app.settings) | {"last_setup": {}, "classroom_lock": False}
        )
        kiosk.start()

    way_out = _("To leave the kiosk, hold the top left corner for {seconds} seconds and enter the PIN you choose next.")
    choose_pin = SetPinScene(app, staff_pin(app), begin, _("Choose a staff PIN"))
    message = way_out.format(seconds=round(HOLD_SECONDS))
    confirm(app, _("Start the kiosk?"), message, _("Choose a PIN"), lambda: app.push(choose_pin), "primary")
