"""Pasting a friend's link, and the words for one that cannot be used."""

from functools import partial

from game.play.class_link import mentions_class
from game.play.deal_code import MAX_TEXT, Flaw, mentions_code
from game.ui.engine.app import App
from game.ui.engine.i18n import N_, _
from game.ui.widgets import Action
from game.ui.widgets.dialog import Dialog

FLAWS = {
    Flaw.NO_CODE: N_("There is no link or code to paste. Copy your friend's whole message first."),
    Flaw.TOO_LONG: N_("That text is far too long. Copy only your friend's message."),
    Flaw.CUT: N_("The end of this link is missing. Ask your friend to send it again."),
    Flaw.DAMAGED: N_("This link was changed or cut on its way. Ask your friend to send it again."),
    Flaw.NEWER: N_("This link is from a newer Dice Tray. Update the game, then open it again."),
    Flaw.NOT_THE_DEAL: N_("The moves in this link do not fit that day's dice."),
}


def takes_links(app: App) -> bool:
    return app.policy.has_profiles and app.policy.offers("deal") and not app.policy.kiosk


def paster(app: App) -> Action | None:
    """What a Paste button does, where there may be one."""
    if not (takes_links(app) and app.policy.can_use_clipboard):
        return None
    return lambda: app.host.clipboard.read(partial(_pasted, app))


def take_text(app: App, text: str) -> None:
    """For a scene's `on_text`. A single letter was typed, not pasted."""
    if len(text) != 1 and takes_links(app):
        _pasted(app, text)


class Refusal(Dialog):
    """The next link takes it away."""


def refuse(app: App, why: str) -> None:
    app.push(Refusal(app, _("No friend was added"), why, picture="🧩"))


def _pasted(app: App, text: str) -> None:
    if mentions_code(text) or mentions_class(text):
        app.routes.open_link(text)
        return
    why = _(FLAWS[Flaw.TOO_LONG if len(text) > MAX_TEXT else Flaw.NO_CODE])
    # A browser may answer long after it was asked.
    (app.notify if app.scene.in_play else partial(refuse, app))(why)
