"""The ways onto a table."""

from game.play.campaign import Campaign, unfinished
from game.play.match import Match, new_record
from game.rules.record import Player, Record
from game.ui.engine.app import App
from game.ui.engine.i18n import _
from game.ui.engine.sound import Sfx
from game.ui.screens.shared.wording import colour_name


def open_match(app: App, record: Record, replacing: bool = False) -> None:
    """Starts or resumes a match, unless another running copy has it."""
    app.store.profiles.all()
    if not app.store.saves.claim(record):
        app.notify(_("That match is open in another window."))
        app.scene.refresh()
    elif record.abandoned:
        app.store.finalise(record)
        app.scene.refresh()
    else:
        show_match(app, Match(record, app.store), replacing)


def show_match(app: App, match: Match, replacing: bool = False) -> None:
    (app.replace if replacing else app.push)(app.routes.match(match))


def undo_last(app: App, match: Match) -> None:
    """From the results, back to the table."""
    match.undo()
    app.sounds.play(Sfx.UNDO)
    show_match(app, match, replacing=True)


def open_setup(app: App, game: str) -> None:
    app.push(app.routes.setup(game))


def play(app: App, game: str) -> None:
    """Resumes the game's newest unfinished ordinary match, or starts a solo one."""
    if game == "arcade":
        open_match(app, unfinished(app) or Campaign(app).new_run())
        return
    saves = app.store.saves
    ordinary = (
        each for each in saves.unfinished() if each.game == game and each.source != "deal" and not each.abandoned
    )
    fresh = new_record(game, [Player(colour_name(0), colour=0)], app.now())
    open_match(app, next(filter(saves.claim, ordinary), fresh))
