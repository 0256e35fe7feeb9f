"""The players' words for games, boxes, levels and refusals."""

from enum import Enum

from game.rules.errors import Refusal
from game.rules.games.yamb import COLUMN_NAMES
from game.rules.record import Record, replay
from game.ui.engine.i18n import N_, _
from game.ui.screens.shared.games import GAMES
from game.ui.screens.shared.modes import MODES

_BOXES = {
    # Translators: a box of the score card, as are those below. Use the words of dice players; about 12 letters fit.
    "ones": N_("Ones"),
    "twos": N_("Twos"),
    "threes": N_("Threes"),
    "fours": N_("Fours"),
    "fives": N_("Fives"),
    "sixes": N_("Sixes"),
    "three_of_a_kind": N_("3 of a kind"),
    "four_of_a_kind": N_("4 of a kind"),
    "five_of_a_kind": N_("5 of a kind"),
    "full_house": N_("Full house"),
    # Translators: no word of more than 9 letters.
    "small_straight": N_("Small straight"),
    "large_straight": N_("Large straight"),
    # Translators: the box that takes any dice.
    "chance": N_("Chance"),
    # Translators: a box of Yamb, as is Min. Three letters.
    "max": N_("Max"),
    "min": N_("Min"),
    # Translators: the box for five numbers in a row.
    "straight": N_("Straight"),
    "yamb": N_("Yamb"),
}
_REFUSALS: dict[Enum, str] = {
    Refusal.TURN_UNDER_WAY: N_("This turn was begun throw by throw. Undo it to enter it whole."),
    Refusal.THROW_FIRST: N_("Throw the dice first."),
    Refusal.NO_THROWS_LEFT: N_("No throws left. Choose a box."),
    Refusal.ALL_KEPT: N_("You are keeping every die. Choose a box, or let a die go."),
    Refusal.BOX_WRITTEN: N_("That box is already filled."),
    Refusal.OUT_OF_ORDER: N_("That column is filled in order."),
    # Translators: Call, Hand and Directed, with a capital, are columns of the Yamb card.
    Refusal.NOT_CALLED: N_("A Call box must be called, straight after the first throw."),
    Refusal.CALL_BINDS: N_("You made a call, so only that box can be filled."),
    Refusal.ALREADY_CALLED: N_("You have already called this turn."),
    Refusal.TOO_LATE_TO_CALL: N_("A call must come before the second throw."),
    Refusal.MUST_CALL: N_("No box would be left for a second throw. Call a box first."),
    Refusal.ONLY_HAND_LEFT: N_("Only Hand is open, and it takes the first throw. Choose a box."),
    Refusal.HAND_CLOSED: N_("Hand takes only the first throw."),
    Refusal.MUST_THROW_ALL: N_("Only Hand is left for this turn. Throw all the dice, or choose a box."),
    Refusal.HAND_NOT_WHOLE: N_("Hand takes only a throw of all the dice, with none kept."),
    Refusal.DIRECTED_BINDS: N_("This turn is directed, so only the marked box can be filled."),
    Refusal.NOT_DIRECTED: N_("Directed waits for a call in the turn before yours, or until the rest is full."),
    Refusal.IMPOSSIBLE_POINTS: N_("That box cannot hold those points."),
    Refusal.SET_ASIDE_FIRST: N_("Choose at least one scoring die first."),
    Refusal.DOES_NOT_SCORE: N_("Every die you set aside must score."),
    Refusal.NOT_OPEN: N_("That is too little to get started."),
    Refusal.IMPOSSIBLE_HAND: N_("Points come in steps of 50."),
}


def game_name(game: str) -> str:
    """Of a game at the table, or of another way to play."""
    return _((GAMES.get(game) or MODES[game]).title)


def game_picture(game: str) -> str:
    return (GAMES.get(game) or MODES[game]).picture


def column_name(column: str) -> str:
    return _(COLUMN_NAMES[column])


def box_name(box: str) -> str:
    return _(_BOXES[box])


def result_waits_text(record: Record) -> str:
    """For a match that was left on its results, and so is not yet final. Empty for any other."""
    # Translators: short.
    return _("Finished. The result is waiting.") if replay(record).over else ""


def refusal_text(refusal: Enum) -> str:
    return _(_REFUSALS.get(refusal, N_("That is not allowed now.")))
