"""Saying that a database could not be read or written."""

from collections.abc import Callable
from typing import TypeVar

from game.store.faults import DatabaseFault, Unreadable, watching
from game.ui.engine.app import App
from game.ui.engine.database_words import about, naming
from game.ui.engine.i18n import _
from game.ui.engine.theme import TARGET, Theme
from game.ui.widgets import Action, Button, Column, Icon, Label, Panel, Widget

_Result = TypeVar("_Result")


def fault_text(fault: DatabaseFault) -> str:
    what = about(fault.path).unread if isinstance(fault, Unreadable) else about(fault.path).unsaved
    why = {
        "locked": _("Another program is using the file."),
        "newer": _("The file is from a newer Dice Tray."),
        "damaged": _("The file is damaged."),
        "full": _("The disk is full."),
        "read_only": _("The disk or the folder is read-only, or shut to this user."),
        "other": _("The disk refused."),
    }[fault.reason]
    return naming(" ".join((what, why)), fault.path.name)


def unreadable_panel(theme: Theme, title: str, fault: DatabaseFault, try_again: Action) -> Widget:
    parts = Column(
        Icon("warning-fill", theme.colours.accent).sized(110, 110),
        Label(title, 36, weight="black").sized(height=56),
        Label(fault_text(fault), 25, theme.colours.muted, weight="medium", wrap=True).sized(
            680, 140 if theme.width < 700 else 96
        ),
        Button(_("Try again"), try_again, "arrows-clockwise", "primary").sized(380, TARGET + 12),
    )
    return Panel(parts, radius=28)


def wait_for_write(app: App, job: Callable[[], _Result], then: Callable[[_Result], object], success: str = "") -> None:
    """As `App.wait_for`. It says `success` if the job's writes are on the disk, and otherwise why they are not."""

    def write() -> tuple[_Result, str]:
        with watching() as faults:
            return job(), (fault_text(faults[-1]) if faults else success)

    def finish(outcome: tuple[_Result, str]) -> None:
        result, words = outcome
        if words:
            app.notify(words)
        then(result)

    app.wait_for(write, finish)
