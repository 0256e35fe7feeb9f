"""Why a backup could not be made or restored."""

from pathlib import Path

from game.store.backup_file import MAX_BYTES, MAX_FILES, Reason, Refused
from game.store.notices import FileBlocked
from game.ui.engine.i18n import _
from game.ui.engine.notices import blocked_text

_LONGEST_NAME = 60

Failure = Refused | OSError


def making_text(failure: Failure) -> str:
    return _worded(
        failure,
        {
            "damaged": _("{file} is damaged. Set it aside to begin it afresh and back up all the rest."),
            "newer": _("{file} is from a newer Dice Tray. Make the backup with that version."),
            "bad_name": _("The name {file} cannot go in a backup. Rename it, and try again."),
        },
    )


def restoring_text(failure: Failure) -> str:
    return _worded(
        failure,
        {
            "damaged": _("The backup is damaged or incomplete. Copy it again, or choose another."),
            "newer": _("The backup is from a newer Dice Tray. Update the game here first."),
            "bad_name": _("The backup names a file outside the game's folder: {file}"),
        },
    )


def disk_text(error: OSError) -> str:
    if isinstance(error, FileBlocked):
        return blocked_text(error.blocked)
    cause = error.strerror or str(error)
    if error.filename:
        return _("{file}: {cause}.").format(file=Path(error.filename).name[-_LONGEST_NAME:], cause=cause)
    return _("{cause}.").format(cause=cause)


def _worded(failure: Failure, own: dict[Reason, str]) -> str:
    if isinstance(failure, OSError):
        return disk_text(failure)
    common: dict[Reason, str] = {
        "not_a_backup": _("This is not a backup. Choose a file that “Make a backup” saved."),
        "too_big": _("A backup holds at most {megabytes:,} MB in {files:,} files, and this is more."),
        "in_use": _("{file} could not be read. Close any program that is using it, and try again."),
        "unsaved": _(
            "Your latest progress is not on the disk, and would be lost. Make a backup, then restart the game."
        ),
        "other_copy": _("Dice Tray is open in another window. Close that one, and try again."),
    }
    words = (common | own)[failure.reason]
    return words.format(file=failure.file[-_LONGEST_NAME:], megabytes=MAX_BYTES // 1_000_000, files=MAX_FILES)
