"""What the Ziltch table says about a position. None of it may point to a loss."""

from enum import Enum

from game.play.ziltch_ends import End, Sticking, goes_last, leaves_much, sticking
from game.rules.errors import Refusal
from game.rules.games.ziltch import WIPE_AT, ZiltchState
from game.rules.moves import Faces
from game.rules.state import State
from game.rules.ziltch_scoring import idle_dice, is_1500
from game.ui.engine.i18n import N_, _, ngettext
from game.ui.screens.shared.wording import refusal_text
from game.ui.screens.table.asking import HOW_TO_THROW, asked


def prompt(state: ZiltchState, drafted: ZiltchState, hides_sums: bool, by_buttons: bool = False) -> str:
    """`drafted` is the position with the pick, which is legal or empty, set aside."""
    whole, go = sticking(state), drafted.go
    if not go.throws:
        if state.needed_to_win:
            # Translators: {needed} is a sentence such as "You need 300 to win".
            return _("{needed}. Throw the dice!").format(needed=needed(state, 0))
        if state.racer.run == WIPE_AT - 1 and state.racer.total:
            return _("Careful: one more ziltch wipes your total.")
        return asked(HOW_TO_THROW, by_buttons)
    if go.thrown:
        if whole.end is End.WINS:
            return _("The win is on the felt! Take the scoring dice.")
        return asked(N_("Tap the scoring dice you want to set aside."), by_buttons)
    leaves_some, counted = go.hand < whole.hand, 0 if hides_sums else go.hand
    match whole.end:
        case End.WINS:
            return _("Stick to win! It takes the other scoring dice too.") if leaves_some else _("Stick to win!")
        case End.LEADS if leaves_some:
            return _("Stick to lead! It takes the other scoring dice too.")
        case End.LOSES | End.REFUSED if leaves_much(state, drafted):
            return _("More dice score! Take them too, or just throw again.")
        case End.LEADS:
            return _("Stick to lead, or throw for a bigger lead.")
        case End.LOSES | End.REFUSED if state.needed_to_win:
            # Translators: {needed} is a sentence such as "You need 300 to win".
            return _("{needed}, so throw again.").format(needed=needed(state, counted))
        case End.REFUSED:
            words = (
                _("You need {points} more to get started, so throw again.")
                if counted
                else _("You need {points} to get started, so throw again.")
            )
            return words.format(points=state.needed_to_open - counted)
    if leaves_much(state, drafted):
        return _("More dice score! Take them too, or stick with them all.")
    if leaves_some:
        return _("Throw the rest, or stick with every scoring die.")
    return _("All Scoring! Throw all six again, or stick.") if go.all_scoring else _("Throw the rest, or stick.")


def needed(state: ZiltchState, hand: int) -> str:
    """In the last go, with that much in hand."""
    assert state.needed_to_win
    if goes_last(state):
        words = _("You need {points} more to win") if hand else _("You need {points} to win")
    else:
        words = _("You need {points} more to lead") if hand else _("You need {points} to lead")
    return words.format(points=state.needed_to_win - hand)


def hand_note(state: ZiltchState, drafted: ZiltchState) -> str:
    """Under the hand on the card."""
    whole, hand = sticking(state), drafted.go.hand
    if state.needed_to_win and whole.hand < state.needed_to_win:
        return needed(state, hand)
    if hand < (state.needed_to_win or whole.hand) and whole.end is End.WINS:
        return _("The win is on the felt")
    if state.needed_to_win and hand < state.needed_to_win:
        return _("The lead is on the felt")
    if not hand:
        return _("Dice set aside add up here.")
    if drafted.go.thrown or whole.end is End.REFUSED:
        return ""
    # Translators: the total after stopping now, which also takes the scoring dice that are left on the felt. Short.
    words = _("Taking all makes {total}") if hand < whole.hand else _("Stick makes {total}")
    return words.format(total=state.racer.total + whole.hand)


def stick_label(stick: Sticking, hides_sums: bool = False) -> str:
    if stick.end is End.WINS:
        return _("Stick to win")
    if stick.end is End.LEADS:
        return _("Stick to lead")
    # Translators: a button: stop throwing and keep these points. Very short.
    return _("Stick on {hand}").format(hand=stick.hand) if stick.end is End.BANKS and not hides_sums else _("Stick")


def hand_refused(state: State, refusal: Enum) -> str:
    if refusal is Refusal.NOT_OPEN and isinstance(state, ZiltchState):
        return _("You need {points} in one go to get started.").format(points=state.needed_to_open)
    return refusal_text(refusal)


def cannot_score(thrown: Faces, face: int) -> str:
    if thrown.count(face) > 3:
        # Translators: {face} is a digit: "three 4s".
        return _("Only three {face}s score, so that one cannot.").format(face=face)
    return _("A {face} scores only as one of three.").format(face=face)


def unfinished_pick(state: ZiltchState, pick: Faces) -> str:
    thrown, distinct = state.go.thrown, state.options.distinct_doubles
    if is_1500(thrown, distinct):
        return _("Those score together: take all six for 1500.")
    face = idle_dice(pick, distinct)[0]
    if pick.count(face) < 3 <= thrown.count(face):
        # Translators: {face} is a digit: "4s".
        return _("{face}s score only in threes: take all three.").format(face=face)
    return _("Put back the {face} that does not score.").format(face=face)


def pot_result(change: int, brought: int) -> str:
    """`brought` is the balance from earlier matches."""
    count, balance = abs(change), brought + change
    if change > 0:
        now = ngettext("Wins {count} token", "Wins {count} tokens", count)
    else:
        now = ngettext("Pays {count} token", "Pays {count} tokens", count) if change else _("Pays no tokens")
    now = now.format(count=count)
    if not brought:
        return now
    if not balance:
        # Translators: {result} is such as "Wins 2 tokens".
        return _("{result}, now even").format(result=now)
    # Translators: {result} is such as "Wins 2 tokens", and {count} is tokens.
    words = _("{result}, now has {count}") if balance > 0 else _("{result}, now owes {count}")
    return words.format(result=now, count=abs(balance))
