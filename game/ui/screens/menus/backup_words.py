"""What a backup holds, and why one could not be made or restored."""

from pathlib import Path

from game.language.causes import cause_text
from game.language.formats import number
from game.store.backup_file import MAX_BYTES, MAX_FILES, Reason, Refused
from game.store.contents import Contents
from game.store.notices import FileBlocked
from game.ui.engine.database_words import about, naming
from game.ui.engine.i18n import _, ngettext
from game.ui.engine.notices import blocked_text

_LONGEST_NAME = 60

Failure = Refused | OSError


def contents_text(contents: Contents) -> str:
    players, tasks, matches = contents
    counts = (
        (players, ngettext("{count} player", "{count} players", players or 0), _("players unknown")),
        (tasks, ngettext("{count} practice task", "{count} practice tasks", tasks or 0), _("tasks unknown")),
        (matches, ngettext("{count} match", "{count} matches", matches or 0), _("matches unknown")),
    )
    return ", ".join(
        unknown if count is None else words.replace("{count} ", "{count}\N{NO-BREAK SPACE}").format(count=number(count))
        for count, words, unknown in counts
    )


def making_text(failure: Failure) -> str:
    if isinstance(failure, Refused) and failure.file.endswith(".sqlite3"):
        sentences = about(Path(failure.file))
        parts = {
            "damaged": (sentences.damaged, _("You can go on without them, and back up the rest."), sentences.afresh),
            "newer": (sentences.unread, _("Make the backup with the newer Dice Tray that was used here.")),
            "in_use": (sentences.unread, _("Close any program that is using the file, and try again.")),
        }.get(failure.reason)
        if parts:
            return naming(" ".join(parts), failure.file[-_LONGEST_NAME:])
    return _worded(
        failure,
        {
            "damaged": _("{file} is damaged."),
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
    cause = cause_text(error)
    if error.filename:
        return f"{Path(error.filename).name[-_LONGEST_NAME:]}: {cause}."
    return f"{cause}."


def _worded(failure: Failure, own: dict[Reason, str]) -> str:
    if isinstance(failure, OSError):
        return disk_text(failure)
    common: dict[Reason, str] = {
        "not_a_backup": _("This is not a backup. Choose a file that “Make a backup” saved."),
        "password": _("This file has a password. Unpack it and zip it again without one, or choose another."),
        "too_big": ngettext(
            "A backup holds at most {megabytes} MB in {files} file, and this is more.",
            "A backup holds at most {megabytes} MB in {files} files, and this is more.",
            MAX_FILES,
        ),
        "in_use": _("{file} could not be read. Close any program that is using it, and try again."),
        "unsaved": _(
            "Your latest progress is not on the disk, and would be lost. Make a backup, then restart the game."
        ),
        "other_copy": _("Dice Tray is open in another window. Close that one, and try again."),
    }
    words = (common | own)[failure.reason]
    return words.format(
        file=failure.file[-_LONGEST_NAME:], megabytes=number(MAX_BYTES // 1_000_000), files=number(MAX_FILES)
    )
