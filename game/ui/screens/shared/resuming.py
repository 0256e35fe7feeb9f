"""Finishing a throw that was in flight when its match was saved, at the table and in Arcade alike."""

from game.play.match import Match
from game.play.saved_throw import Afresh, saved_throw
from game.tray.launch import Launch
from game.ui.engine.app import App
from game.ui.engine.i18n import _


def throw_owed(app: App, match: Match, dice: int, furnished: bool = False) -> Launch | Afresh | None:
    """As `saved_throw`, and the player is told of one that cannot be read."""
    owed = saved_throw(match, dice, furnished)
    if owed is Afresh.UNREADABLE:
        app.notify(_("The throw in progress could not be read, so it is made afresh."))
    return owed
