"""Yamb on the screen."""

from game.ui.engine.i18n import N_
from game.ui.screens.games.five_dice_phrases import decision, situation
from game.ui.screens.games.yamb.howto import pages
from game.ui.screens.games.yamb.options import options_editor
from game.ui.screens.shared.games import Game

GAME = Game(
    name="yamb",
    title=N_("Yamb"),
    tagline=N_("A big card for planners"),
    faces=(4, 5, 6),
    colour=(36, 92, 168),
    picture="✏",
    how_to=pages,
    situation=situation,
    decision=decision,
    options_editor=options_editor,
)
