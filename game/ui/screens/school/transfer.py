"""Export and import, by touch alone."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from game.practice.attempts import Attempt
from game.store import practice_file, practice_merge
from game.store.faults import DatabaseFault, strictly
from game.store.practice_csv import skills_csv, tasks_csv
from game.store.practice_file import BadClassFile, ClassFile
from game.store.practice_merge import Merged
from game.store.profiles import Profile
from game.ui.engine.app import App
from game.ui.engine.i18n import _, ngettext
from game.ui.engine.scene import Scene
from game.ui.screens.shared.files import Entry, choose_file, entry_tile, export_files
from game.ui.screens.shared.losses import after_warning
from game.ui.widgets import Column, Widget, page
from game.ui.widgets.busy import while_busy
from game.ui.widgets.dialog import Answer, Dialog
from game.ui.widgets.faults import fault_text

_NAMES_SHOWN = 6


class TransferScene(Scene):
    def build(self) -> Widget:
        entries = [
            Entry(
                "table",
                _("Export for a spreadsheet"),
                _("Two CSV files: each child's skills, and every task."),
                partial(self._export, self._spreadsheets),
            ),
            Entry(
                "export",
                _("Export the class"),
                _("One file with all children and their progress, as a backup or for another device."),
                partial(self._export, self._class_file),
            ),
            Entry(
                "download-simple",
                _("Import a class"),
                _("Adds what is new in a class file. Nothing here is lost or counted twice."),
                partial(choose_class_file, self.app),
            ),
        ]
        tiles = [entry_tile(entry, self, 150).sized(900, 150) for entry in entries]
        return page(self, _("Files"), Column(*tiles, gap=20))

    def on_drop(self, path: Path) -> None:
        import_class(self.app, path)

    def _export(self, files: Callable[[], dict[str, bytes]]) -> None:
        app, title = self.app, _("Some of the class is missing")
        after_warning(app, app.store.class_losses, title, _("Export the rest"), partial(export_files, app, files))

    def _class_file(self) -> dict[str, bytes]:
        return {"class-{day}.json": practice_file.export_class(self.app.store.profiles, self.app.store.practice).data}

    @strictly()
    def _spreadsheets(self) -> dict[str, bytes]:
        store = self.app.store
        everyone = practice_file.whole_class(store.profiles, store.practice)

        def children() -> Iterator[tuple[str, list[Attempt]]]:
            return ((profile.name, store.practice.attempts(profile.id)) for profile in everyone)

        return {"skills-{day}.csv": skills_csv(children()), "tasks-{day}.csv": tasks_csv(children())}


def choose_class_file(app: App) -> None:
    choose_file(app, _("Choose a class file"), (".json",), partial(import_class, app))


def import_class(app: App, path: Path) -> None:
    profiles, practice = app.store.profiles, app.store.practice

    def run(job: Callable[[], Dialog]) -> None:
        def outcome() -> Dialog:
            try:
                return job()
            except DatabaseFault as fault:
                words = " ".join((fault_text(fault), _("Put that right, and import the file again.")))
                return Dialog(app, _("The import failed"), words)

        while_busy(app, _("Importing…"), outcome, app.push)

    def merge(file: ClassFile, same: dict[str, Profile]) -> Dialog:
        merged = practice_merge.merge_class(file, profiles, practice, same)
        return Dialog(app, _("Imported"), _what_was_added(merged), picture="✅")

    def read() -> Dialog:
        try:
            file = practice_file.read_class(path)
        except BadClassFile as error:
            return Dialog(app, _("Nothing was imported"), _explanation(error))
        same = practice_merge.namesakes(file, profiles, practice)
        if not same:
            return merge(file, same)
        names = ", ".join(profile.name for profile in list(same.values())[:_NAMES_SHOWN])
        words = ngettext(
            "{count} name in the file is also here, entered separately: {names}",
            "{count} names in the file are also here, entered separately: {names}",
            len(same),
        ).format(count=len(same), names=names + (", …" if len(same) > _NAMES_SHOWN else "."))
        answers = [
            Answer(_("The same: join their progress"), partial(run, partial(merge, file, same)), "primary"),
            Answer(_("Different: keep them apart"), partial(run, partial(merge, file, {}))),
            Answer(_("Cancel")),
        ]
        return Dialog(app, _("The same children?"), words, answers)

    run(read)


def _what_was_added(merged: Merged) -> str:
    children = ngettext("{count} new child", "{count} new children", merged.children).format(count=merged.children)
    tasks = ngettext("{count} new task", "{count} new tasks", merged.attempts).format(count=merged.attempts)
    return _("{children} and {tasks}.").format(children=children, tasks=tasks)


def _explanation(error: BadClassFile) -> str:
    return {
        "unreadable": _("The file could not be read: {detail}."),
        "too_big": _("A class file is at most {most} MB, and this one is larger."),
        "not_a_class": _("This is not a class file. Choose one that “Export the class” made."),
        "backup": _("This is a backup, not a class file. Restore it in Settings, under Backup."),
        "newer": _("The file comes from a newer version of the game. Update the game here first."),
        "damaged": _("The file is damaged: {detail}. Export it again."),
    }[error.reason].format(detail=error.detail, most=practice_file.MAX_BYTES // 1_000_000)
