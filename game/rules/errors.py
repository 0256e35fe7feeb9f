"""The ways in which a move or a record can be wrong."""

from enum import Enum


class Refusal(Enum):
    """Why a move is not allowed. The values are for `replay`; the ui words its own."""

    GAME_OVER = "the game is over"
    WRONG_GAME = "this game has no such move"
    REAL_DICE_ONLY = 'this move is only for matches whose source is "real"'
    TURN_UNDER_WAY = "the turn has already begun"
    THROW_FIRST = "the dice have not been thrown yet"
    NO_THROWS_LEFT = "the turn has no throw left"
    ALL_KEPT = "every die is kept, so there is nothing to throw"
    WRONG_DICE_COUNT = "that is the wrong number of dice"
    DICE_NOT_SHOWING = "those faces are not on the table"
    NOT_THE_DEAL = "those are not the dealt faces"
    NO_SUCH_BOX = "the card has no such box"
    BOX_WRITTEN = "that box is already written"
    OUT_OF_ORDER = "that column is filled in order, and that box is not the next"
    NOT_CALLED = "a box in Call must be called first"
    CALL_BINDS = "only the called box may be written this turn"
    ALREADY_CALLED = "a turn has only one call"
    TOO_LATE_TO_CALL = "a call must come before the second throw"
    MUST_CALL = "no box would be available after a second throw, so it needs a call"
    ONLY_HAND_LEFT = "only Hand has open boxes, so there is no second throw"
    HAND_CLOSED = "Hand may be written only after the first throw"
    MUST_THROW_ALL = "only Hand would be available, so the throw must be of all the dice"
    HAND_NOT_WHOLE = "Hand may be written only after a throw of all the dice"
    DIRECTED_BINDS = "the turn is directed, so it has no call and only that box in Directed may be written"
    NOT_DIRECTED = "a box in Directed needs a call in the turn before, while another column has an open box"
    IMPOSSIBLE_POINTS = "that box cannot hold those points"
    SET_ASIDE_FIRST = "at least one scoring die must be set aside first"
    ALREADY_SET_ASIDE = "dice are set aside only once a throw"
    DOES_NOT_SCORE = "every die set aside must score"
    NOT_OPEN = "a player with no points may stick only on the opening or more"
    IMPOSSIBLE_HAND = "a hand is 50 or more, in steps of 50"


class IllegalMove(ValueError):
    """A well-formed move that the rules do not allow in this position."""

    def __init__(self, refusal: Enum, detail: str = "") -> None:
        super().__init__(f"{refusal.value} ({detail})" if detail else refusal.value)
        self.refusal = refusal


class UnreadableMove(ValueError):
    """Text that is no move at all."""


class RecordError(ValueError):
    """A record that cannot be used. `move` counts from 1, where a move is at fault."""

    def __init__(self, message: str, move: int | None = None) -> None:
        super().__init__(message)
        self.move = move


class NewerFormat(RecordError):
    """A record written by a later release."""


def quote(value: object, limit: int = 40) -> str:
    """Someone's text, short and printable enough to stand in a message."""
    text = "".join(char if char.isprintable() else "?" for char in str(value)[: limit + 1])
    return f'"{text[:limit]}…"' if len(text) > limit else f'"{text}"'
