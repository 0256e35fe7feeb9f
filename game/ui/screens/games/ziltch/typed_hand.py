"""Real dice in Ziltch: the scorer enters the hand's points, or a ziltch."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect

from game.rules.moves import FinalHand, FinalZiltch, Move
from game.ui.engine.i18n import _
from game.ui.engine.input import Key
from game.ui.screens.shared.wording import refusal_text
from game.ui.screens.table.part import Table
from game.ui.screens.table.source import Source
from game.ui.widgets import Button, Column, Grid, Label, Panel, Row, Widget

# Every hand ends in 00 or 50, so most take two taps.
_KEYS = ("1", "2", "3", "00", "4", "5", "6", "50", "7", "8", "9", "0")
_LONGEST = 5


class TypedHand(Source):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.digits = ""
        self._panel = Widget()

    @property
    def area(self) -> Rect:
        return self._panel.rect

    def widget(self) -> Widget:
        colours = self.theme.colours
        field = Panel(Label(self.digits or "0", 56, colours.ink, weight="black"), colour=colours.paper, pad=4)
        erase = Button("", self._erase if self.digits else None, "backspace", size=32, radius=18).sized(130)
        keys = [Button(key, partial(self._type, key), size=38, radius=18).keyed(("digits", key)) for key in _KEYS]
        for key in keys:
            key.types_ahead = True
        pad = Column(Row(field, erase, gap=8).sized(grow=0.33), Grid(keys, 4, gap=8), gap=8).sized(640, 480)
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
        self.digits = ""

    def undone(self, move: Move) -> None:
        self.digits = str(move.points) if isinstance(move, FinalHand) else ""

    def on_key(self, key: Key) -> bool:
        if key.digit is not None:
            self.table.skip()
            self._type(str(key.digit))
        elif key.code == pygame.K_BACKSPACE:
            self._erase()
        elif key.code in (pygame.K_RETURN, pygame.K_KP_ENTER) and self.digits and not self.app.shows_focus:
            self._stick()
        else:
            return False
        return True

    def _type(self, digits: str) -> None:
        if len(self.digits + digits) <= _LONGEST:
            self._set((self.digits + digits).lstrip("0"))

    def _erase(self) -> None:
        self._set(self.digits[:-1])

    def _set(self, digits: str) -> None:
        if self.table.still:
            self.digits, self.table.objection = digits, ""
            self.table.refresh()

    def _stick(self) -> None:
        self._enter(FinalHand(int(self.digits)), self.table.score)

    def _enter(self, move: Move, play: Callable[[Move], None]) -> None:
        if refusal := self.table.shown.refusal(move):
            self.table.refuse(refusal_text(refusal))
        elif self.table.still:
            play(move)
