"""The store's notices in plain words."""

from game.store.notices import CannotSave, Notice, Unusable
from game.ui.engine.i18n import _


def notice_text(notice: Notice) -> str:
    if isinstance(notice, CannotSave):
        cause = {
            "full": _("The disk is full."),
            "read_only": _("The game may not write to its folder."),
            "other": _("The disk refused to save."),
        }[notice.cause]
        return " ".join((cause, _("You can play on, but your progress is not being saved.")))
    if notice.moved:
        fate = _("It is kept as {file} in the {folder} folder.")
    elif notice.kind == "database":
        fate = _("{file} is left as it is, and nothing new is kept in it.")
    else:
        fate = _("{file} is left as it is.")
    words = " ".join((_fault_text(notice), fate.format(file=notice.path.name, folder=notice.path.parent.name)))
    return f"{words} ({notice.detail})" if notice.detail and notice.fault == "damaged" else words


def _fault_text(notice: Unusable) -> str:
    return {
        ("save", "damaged"): _("A saved match could not be read."),
        ("save", "newer"): _("A saved match needs a newer Dice Tray."),
        ("settings", "damaged"): _("The settings file could not be read in full."),
        ("settings", "newer"): _("The settings file is from a newer Dice Tray."),
        ("database", "damaged"): _("A file of players or scores is damaged."),
        ("database", "newer"): _("A file of players or scores is from a newer Dice Tray."),
    }[notice.kind, notice.fault]
