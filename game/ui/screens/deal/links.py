"""A friend's link has come, on whatever screen. Only home and the deal's own screens give way to it."""

from dataclasses import replace
from functools import partial

from game.language.formats import day_text
from game.letters import letters
from game.play.deal_code import BadCode, SharedDeal, read_code
from game.play.deal_friends import Arrival, Welcome, receive
from game.ui.engine.app import App, Watcher
from game.ui.engine.fonts import can_draw
from game.ui.engine.i18n import N_, _
from game.ui.screens.deal.entry import DealScene
from game.ui.screens.deal.friends import FriendsScene
from game.ui.screens.deal.pasting import FLAWS, Refusal, refuse, takes_links
from game.ui.screens.deal.result import DealResultScene
from game.ui.screens.shared.given_names import FRIEND, shown_name
from game.ui.screens.shared.lock import as_adult, is_confined, is_locked

_WORDS = {
    Welcome.ADDED: N_("{name} scored {score} on {date}, and is now in your table."),
    Welcome.KNOWN: N_("{name} is already in your table for {date}."),
    Welcome.SECOND: N_("{name} has already sent a game for {date}. The first one counts."),
    Welcome.OWN: N_("That is your own game. Send the link to a friend!"),
    Welcome.TOO_EARLY: N_("This game is dated {date}, which is yet to come. Check the date on both devices."),
    Welcome.TOO_OLD: N_("This game is dated {date}, more than a year ago."),
}


def open_link(app: App, text: str) -> None:
    app.watchers.append(_Link(app, text))


class _Link(Watcher):
    """Waits until the app has a screen and is not on its way to another."""

    def __init__(self, app: App, text: str) -> None:
        self.app, self.text = app, text
        self._told = False

    def update(self, dt: float) -> None:
        app = self.app
        if isinstance(app.scene, Refusal):
            app.pop()
        if app.is_waiting or not app.scene.ready:
            return
        if takes_links(app) and is_locked(app) and not _is_free(app):
            if not self._told:
                app.notify(_("A friend's link is waiting at the home screen."))
            self._told = True
            return
        app.watchers.remove(self)
        if not takes_links(app):
            app.notify(_("Friends' links cannot be opened here."))
            return
        try:
            shared = read_code(self.text)
        except BadCode as bad:
            _refuse(app, _(FLAWS[bad.flaw]))
        else:
            as_adult(app, partial(_take, app, shared))


def _is_free(app: App) -> bool:
    if is_confined(app):
        return False
    return len(app.scenes) == 1 or isinstance(app.scene, DealScene | FriendsScene | DealResultScene)


def _refuse(app: App, why: str) -> None:
    (partial(refuse, app) if _is_free(app) else app.notify)(why)


def _take(app: App, shared: SharedDeal) -> None:
    kept = "".join(letter for letter in letters(shared.name) if letter[0].isalpha() or can_draw(letter))
    named = replace(shared, name=" ".join(kept.split()) or FRIEND)
    job = partial(receive, app.store, named, app.now().date())
    app.workers.start(job, partial(_arrived, app), None, partial(takes_links, app))


def _arrived(app: App, arrival: Arrival) -> None:
    words = _(_WORDS[arrival.welcome]).format(
        name=shown_name(arrival.name), score=arrival.score, date=day_text(arrival.date)
    )
    if arrival.welcome in (Welcome.TOO_EARLY, Welcome.TOO_OLD):
        _refuse(app, words)
        return
    app.notify(words)
    scene = app.scene
    if app.is_waiting or is_confined(app):
        return
    if isinstance(scene, DealScene | FriendsScene):
        scene.show_friends(arrival.date)
    elif isinstance(scene, DealResultScene):
        scene.reload()
    elif len(app.scenes) == 1:
        app.push(DealScene(app, friends_on=arrival.date))
