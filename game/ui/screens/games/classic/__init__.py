"""Classic on the screen."""

from game.ui.engine.i18n import N_
from game.ui.screens.games.classic.howto import pages
from game.ui.screens.games.five_dice_phrases import decision, situation
from game.ui.screens.shared.games import Game

GAME = Game(
    name="classic",
    title=N_("Classic"),
    tagline=N_("Five dice, 13 boxes"),
    faces=(3, 3, 3),
    colour=(22, 112, 78),
    picture="🎲",
    how_to=pages,
    situation=situation,
    decision=decision,
)
