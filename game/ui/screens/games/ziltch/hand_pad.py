"""The keypad on which a hand of Ziltch is typed."""

from collections.abc import Callable

from game.rules.moves import FinalHand
from game.rules.state import State
from game.ui.engine.theme import Theme
from game.ui.widgets import Action, Button, Column, Label, Panel, Row, Widget
from game.ui.widgets.controls import Style
from game.ui.widgets.keypad import KeyGrid, Typing

# Every hand ends in 00 or 50, so most take two taps.
_KEYS = ("1", "2", "3", "00", "4", "5", "6", "50", "7", "8", "9", "0")
_LONGEST = 5


def hand_typing(on_change: Action) -> Typing:
    return Typing(_LONGEST, on_change, lambda digits: digits.lstrip("0"))


def hand_pad(theme: Theme, typing: Typing, on_type: Callable[[str], object], on_erase: Action) -> Widget:
    colours = theme.colours
    field = Panel(Label(typing.text or "0", 56, colours.ink, weight="black"), colour=colours.paper, pad=4)
    erase = Button("", on_erase if typing.text else None, "backspace", size=32, radius=18).sized(130)
    return Column(Row(field, erase, gap=8).sized(grow=0.32), KeyGrid(_KEYS, 4, on_type, _digits_key), gap=8)


def _digits_key(digits: str, action: Action | None) -> Widget:
    key = Button(digits, action, size=38, radius=18).keyed(("digits", digits))
    key.types_ahead = True
    return key


def stick_style(state: State, digits: str) -> Style:
    """Grey for a hand that would be refused. It can still be tapped, to learn why."""
    return "plain" if digits and state.refusal(FinalHand(int(digits))) else "primary"
