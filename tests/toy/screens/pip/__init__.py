"""Pip on the screen."""

from game.rules.games.pip import PipState

from game.rules.moves import THROW, Faces, Move
from game.ui.engine.i18n import N_, _
from game.ui.screens.shared.games import Game
from game.ui.screens.shared.howto_notes import Page, dice_note, topic


def pages() -> list[Page]:
    return [topic(_("Your turn"), dice_note(_("One die"), _("Stick on it, or throw once more."), "4"))]


def situation(state: PipState, turn: int) -> tuple[Faces, str]:
    return state.thrown[-1:], _("Turn {turn}").format(turn=turn)


def decision(state: PipState, moves: tuple[Move, ...]) -> tuple[Faces, str]:
    return ((), _("Throw again")) if moves == (THROW,) else (state.thrown[-1:], _("Stick"))


GAME = Game(
    name="pip",
    title=N_("Pip"),
    tagline=N_("One die, one choice"),
    faces=(1,),
    colour=(90, 70, 140),
    picture="🍒",
    how_to=pages,
    situation=situation,
    decision=decision,
)
