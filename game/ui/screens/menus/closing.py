"""The question before the game closes."""

from game.store.store import Safety
from game.ui.engine.app import App
from game.ui.engine.i18n import _
from game.ui.widgets.dialog import Answer, Dialog


def close_question(app: App, safety: Safety) -> Dialog:
    words = {
        "saved": _("Unfinished matches are saved."),
        "backed_up": _(
            "Your latest progress could not be saved here, but it is in the backup you made. Restore that next time."
        ),
        "at_risk": _(
            "Your latest progress could not be saved, and closing loses it. A backup from Settings would keep it."
        ),
    }[safety]
    is_lost = safety == "at_risk"
    close = Answer(_("Close anyway"), app.quit, "danger") if is_lost else Answer(_("Close"), app.quit, "primary")
    return Dialog(app, _("Close Dice Tray?"), words, [Answer(_("Cancel")), close])
