"""Making a backup of everything, restoring one, and going back to what a restore replaced."""

import datetime
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from game.store import backup, swap
from game.store.backup_file import Refused
from game.store.files import set_aside
from game.store.notices import RestoreCutShort
from game.store.swap import Replaced
from game.ui.engine.app import App
from game.ui.engine.i18n import _
from game.ui.engine.notices import notice_text
from game.ui.screens.menus.backup_words import Failure, disk_text, making_text, restoring_text
from game.ui.screens.shared.files import Entry, choose_file, entry_tile, export_files
from game.ui.screens.shared.wording import day_text
from game.ui.widgets import Column, Grid, Label, Pages, Row, Widget, icon_button, page
from game.ui.widgets.busy import BusyScene, while_busy
from game.ui.widgets.dialog import Answer, Dialog, confirm
from game.ui.widgets.loading import LoadingScene

_ROW = 104

_Result = TypeVar("_Result")


class BackupScene(LoadingScene[list[Replaced] | OSError]):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pages = Pages(self.refresh)

    def read(self) -> list[Replaced] | OSError:
        try:
            return swap.replaced(self.app.store.folder)
        except OSError as error:
            return error

    def build(self) -> Widget:
        make = Entry(
            "export",
            _("Make a backup"),
            _("One file of everything: players, matches, progress, settings, PINs and your own levels."),
            partial(_make, self.app),
        )
        restore = Entry(
            "download-simple",
            _("Restore a backup"),
            _("It takes the place of what is here now, which is kept so that you can go back."),
            partial(choose_file, self.app, _("Choose a backup"), (".zip",), self.on_drop),
        )
        tiles = [entry_tile(entry, self).sized(height=120) for entry in (make, restore)]
        return page(self, _("Backup"), Column(*tiles, *self._earlier(), gap=14).sized(900))

    def on_drop(self, path: Path) -> None:
        offer_restore(self.app, path)

    def _earlier(self) -> list[Widget | None]:
        if isinstance(self.held, OSError):
            words = _("What earlier restores replaced could not be listed.")
            return [Label(f"{words} {disk_text(self.held)}", 24, wrap=True).sized(height=_ROW)]
        if not self.held:
            return []
        fit = max(1, int((self.theme.height - 460) // (_ROW + 8)))
        rows = [self._row(earlier) for earlier in self._pages.showing(self.held, fit)]
        return [Grid(rows, 1, fit, 8), self._pages.controls()]

    def _row(self, earlier: Replaced) -> Widget:
        app, title = self.app, _title(earlier)
        job = partial(backup.bring_back, app.store, earlier)
        go_back = partial(_confirm_restore, app, _("Go back?"), title, _("Go back"), job)
        words = (_("Go back"), title) if self.theme.width < 780 else (title, _("Touch to go back to it."))
        entry = Entry("clock-counter-clockwise", *words, go_back)
        warning = _("“{title}” will be gone for good, with its players and their progress.").format(title=title)
        delete = partial(confirm, app, _("Delete it?"), warning, _("Delete"), partial(self._delete, earlier))
        trash = icon_button("trash", delete, "quiet").saying(_("Delete “{title}”").format(title=title))
        return Row(entry_tile(entry, self), trash.keyed(("delete", title)))

    def _delete(self, earlier: Replaced) -> None:
        def done(failure: Failure | None) -> None:
            if isinstance(failure, OSError):
                self.app.push(Dialog(self.app, _("It could not be deleted"), disk_text(failure)))

        while_busy(self.app, _("Deleting…"), partial(_attempt, earlier.delete), done)


class RestoringScene(BusyScene):
    """The only scene while the data changes hands, so that none is left showing, or saving, the old data."""

    def __init__(self, app: App, job: Callable[[], Replaced], then: Callable[[Replaced | Failure], object]) -> None:
        super().__init__(app, _("Restoring…"))
        self._begin: Callable[[], None] | None = partial(app.wait_for, partial(_attempt, job), then)

    def update(self, dt: float) -> None:
        # The workers of the scenes that have just closed may still be reading.
        if self._begin and not self.app.workers.busy:
            begin, self._begin = self._begin, None
            begin()


def offer_restore(app: App, path: Path) -> None:
    def ask(made: datetime.datetime | Failure) -> None:
        if isinstance(made, Failure):
            app.push(_not_restored(app, made))
            return
        what = _("Backup of {day}, {time}").format(day=day_text(made), time=f"{made:%H:%M}")
        _confirm_restore(app, _("Restore this backup?"), what, _("Restore"), partial(backup.restore, app.store, path))

    app.wait_for(partial(_attempt, partial(backup.made_at, path)), ask)


def _confirm_restore(app: App, title: str, what: str, label: str, job: Callable[[], Replaced]) -> None:
    words = _("Its players, matches, settings and PINs take the place of those here. What is here now is kept.")
    confirm(app, title, f"{what}\n{words}", label, partial(_restore, app, job), "primary")


def _restore(app: App, job: Callable[[], Replaced]) -> None:
    ordinary = app.regime

    def done(kept: Replaced | Failure) -> None:
        app.adopt(ordinary)
        if isinstance(kept, Failure):
            app.push(_not_restored(app, kept))
            return
        app.fullscreen = app.settings.fullscreen
        words = _("What was here is kept in Settings, under Backup, as “{title}”.").format(title=_title(kept))
        app.push(Dialog(app, _("Restored"), words, picture="✅"))

    app.adopt(replace(ordinary, home=lambda app: RestoringScene(app, job, done)))


def _make(app: App, first: Callable[[], object] = lambda: None) -> None:
    store = app.store

    def job() -> bytes:
        first()
        return backup.make_backup(store)

    def done(made: bytes | Failure) -> None:
        if isinstance(made, bytes):
            export_files(app, lambda: {"backup-{day}.zip": made})
            return
        answers = []
        if isinstance(made, Refused) and made.reason == "damaged":
            path = store.folder / made.file
            put_aside = partial(set_aside, path, path.parent, "database", "damaged", store.notices)
            answers = [Answer(_("Cancel")), Answer(_("Set it aside"), partial(_make, app, put_aside), "danger")]
        app.push(Dialog(app, _("No backup was made"), making_text(made), answers))

    while_busy(app, _("Packing…"), partial(_attempt, job), done)


def _attempt(job: Callable[[], _Result]) -> _Result | Failure:
    try:
        return job()
    except (Refused, OSError) as failure:
        return failure


def _title(earlier: Replaced) -> str:
    return _("As it was on {day}, {time}").format(day=day_text(earlier.at), time=f"{earlier.at:%H:%M:%S}")


def _not_restored(app: App, failure: Failure) -> Dialog:
    if isinstance(failure, swap.Stuck):
        return Dialog(app, _("Not finished"), notice_text(RestoreCutShort("stuck")))
    return Dialog(app, _("Nothing was restored"), restoring_text(failure))
