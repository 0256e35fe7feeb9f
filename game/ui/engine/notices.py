"""The store's notices in plain words."""

from game.store.notices import Blocked, CannotSave, Notice, RestoreCutShort, Unusable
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
    if notice.moved:
        fate = _("It is kept as {file} in the {folder} folder.")
    elif notice.kind == "saves":
        fate = _("Check “{file}” in the game's data folder.")
    elif notice.kind == "database":
        fate = _("{file} is left as it is, and nothing new is kept in it.")
    else:
        fate = _("{file} is left as it is.")
    words = " ".join((_fault_text(notice), fate.format(file=notice.path.name, folder=notice.path.parent.name)))
    return f"{words} ({notice.detail})" if notice.detail and notice.fault != "newer" else words


def blocked_text(blocked: Blocked) -> str:
    return {
        "another_program": _("Another program has {file} open."),
        "its_attribute": _("{file} is marked read-only."),
    }[blocked.by].format(file=blocked.path.name)


def _fault_text(notice: Unusable) -> str:
    return {
        ("save", "damaged"): _("A saved match could not be read."),
        ("save", "newer"): _("A saved match needs a newer Dice Tray."),
        ("save", "unreadable"): _("A saved match could not be opened."),
        ("saves", "unreadable"): _("The folder of saved matches could not be opened."),
        ("settings", "unreadable"): _("The settings file could not be opened."),
        ("database", "unreadable"): _("A file of players or scores could not be opened."),
        ("settings", "damaged"): _("The settings file could not be read in full."),
        ("settings", "newer"): _("The settings file is from a newer Dice Tray."),
        ("database", "damaged"): _("A file of players or scores is damaged."),
        ("database", "newer"): _("A file of players or scores is from a newer Dice Tray."),
    }[notice.kind, notice.fault]
