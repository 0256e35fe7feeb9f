"""The store's notices in plain words."""

from game.store.notices import Blocked, CannotSave, Notice, RestoreCutShort, Unusable
from game.ui.engine.database_words import about, naming
from game.ui.engine.i18n import _


def notice_text(notice: Notice) -> str:
    if isinstance(notice, CannotSave):
        cause = {
            "full": _("The disk is full."),
            "read_only": _("The game may not write to its folder."),
            "browser_full": _("The browser's storage is full."),
            "browser_refused": _("The browser refused to save."),
            "other": _("The disk refused to save."),
        }[notice.cause]
        return " ".join((cause, _("You can play on, but your progress is not being saved.")))
    if isinstance(notice, Blocked):
        return " ".join((blocked_text(notice), _("Changes to it are not being saved.")))
    if isinstance(notice, RestoreCutShort):
        return {
            "undone": _("Restoring a backup was interrupted. Everything is as it was before."),
            "finished": _("Restoring a backup was interrupted, and has now been finished."),
            "stuck": _("Restoring a backup was interrupted. Nothing is lost: close other programs and start again."),
        }[notice.outcome]
    file = f"{notice.path.parent.name}/{notice.path.name}" if notice.moved else notice.path.name
    if notice.detail and notice.fault != "newer":
        file = f"{file}: {notice.detail}"
    return naming(_database_text(notice) if notice.kind == "database" else _file_text(notice), file)


def blocked_text(blocked: Blocked) -> str:
    return {
        "another_program": _("Another program has {file} open."),
        "its_attribute": _("{file} is marked read-only."),
    }[blocked.by].format(file=blocked.path.name)


def _database_text(notice: Unusable) -> str:
    sentences = about(notice.path)
    if notice.fault == "newer":
        return " ".join((sentences.unread, _("Update Dice Tray. Until then, nothing new is kept.")))
    fate = _("An adult can bring them back from a backup.") if notice.moved else _("Nothing new is kept.")
    if notice.moved and notice.path.stem.startswith("kiosk"):  # where no backup can be restored
        fate = sentences.afresh
    return " ".join((sentences.damaged if notice.fault == "damaged" else sentences.unread, fate))


def _file_text(notice: Unusable) -> str:
    fate = _("It has not been deleted.") if notice.moved else _("Look for it in the game's data folder.")
    fault = {
        ("save", "damaged"): _("A saved match could not be read."),
        ("save", "newer"): _("A saved match needs a newer Dice Tray."),
        ("save", "unreadable"): _("A saved match could not be opened."),
        ("saves", "unreadable"): _("The folder of saved matches could not be opened."),
        ("settings", "unreadable"): _("The settings file could not be opened."),
        ("settings", "damaged"): _("The settings file could not be read in full."),
        ("settings", "newer"): _("The settings file is from a newer Dice Tray."),
    }[notice.kind, notice.fault]
    return " ".join((fault, fate))
