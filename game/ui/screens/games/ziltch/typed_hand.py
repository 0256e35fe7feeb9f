"""Real dice in Ziltch: the scorer enters the hand's points, or a ziltch."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.rules.moves import FinalHand, FinalZiltch, Move
from game.ui.engine.i18n import _
from game.ui.engine.input import Key
from game.ui.screens.shared.wording import refusal_text
from game.ui.screens.table.part import Table
from game.ui.screens.table.source import Source
from game.ui.widgets import Action, Button, Column, Label, Panel, Row, Widget
from game.ui.widgets.keypad import KeyGrid, Typing

# Every hand ends in 00 or 50, so most take two taps.
_KEYS = ("1", "2", "3", "00", "4", "5", "6", "50", "7", "8", "9", "0")
_LONGEST = 5


class TypedHand(Source):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._typing = Typing(_LONGEST, self._typed, lambda digits: digits.lstrip("0"))
        self._panel = Widget()

    @property
    def digits(self) -> str:
        return self._typing.text

    @property
    def area(self) -> Rect:
        return self._panel.rect

    def widget(self) -> Widget:
        colours = self.theme.colours
        field = Panel(Label(self.digits or "0", 56, colours.ink, weight="black"), colour=colours.paper, pad=4)
        erase = Button("", self._erase if self.digits else None, "backspace", size=32, radius=18).sized(130)
        keys = KeyGrid(_KEYS, 4, self._type, _digits_key)
        pad = Column(Row(field, erase, gap=8).sized(grow=0.32), keys, gap=8).sized(640, 480)
        self._panel = Panel(pad, pad=12, radius=32)
        return self._panel

    def buttons(self) -> list[Widget]:
        label = _("Stick on {hand}").format(hand=self.digits) if self.digits else _("Stick")
        return [
            Button(_("Ziltch"), partial(self._enter, FinalZiltch(), self.table.play), style="danger", size=30).keyed(
                "ziltch"
            ),
            Button(label, self._stick if self.digits else None, style="primary", size=30)
            .keyed("stick")
            .sized(grow=1.5),
        ]

    def prompt(self) -> str:
        return _("Enter the hand that {name} stuck on, or a ziltch.").format(name=self.who.name)

    def show(self) -> None:
        self._typing.text = ""

    def undone(self, move: Move) -> None:
        self._typing.text = str(move.points) if isinstance(move, FinalHand) else ""

    def on_key(self, key: Key) -> bool:
        if key.digit is not None:
            self.table.skip()
            self._type(str(key.digit))
            return True
        on_enter = self._stick if self.digits and not self.app.shows_focus else None
        return self.table.still and self._typing.on_key(key, on_enter)

    def _type(self, digits: str) -> None:
        if self.table.still:
            self._typing.add(digits)

    def _erase(self) -> None:
        if self.table.still:
            self._typing.erase()

    def _typed(self) -> None:
        self.table.objection = ""
        self.app.announce(self.digits)
        self.table.refresh()

    def _stick(self) -> None:
        self._enter(FinalHand(int(self.digits)), self.table.score)

    def _enter(self, move: Move, play: Callable[[Move], None]) -> None:
        if refusal := self.table.shown.refusal(move):
            self.table.refuse(refusal_text(refusal))
        elif self.table.still:
            play(move)


def _digits_key(digits: str, action: Action | None) -> Widget:
    key = Button(digits, action, size=38, radius=18).keyed(("digits", digits))
    key.types_ahead = True
    return key
