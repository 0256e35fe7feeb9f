"""Real dice in Classic and Yamb: the scorer taps in the final faces, then the box."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect

from game.rules.five_dice import THROWS, FiveDiceState
from game.rules.moves import FACES, FinalDice
from game.ui.engine.i18n import _
from game.ui.engine.input import Key
from game.ui.engine.painter import Painter, square_in
from game.ui.engine.theme import TARGET
from game.ui.screens.table.part import Table
from game.ui.screens.table.source import Source
from game.ui.widgets import Action, Button, Choice, Column, Label, Panel, Row, Tappable, Widget


class FaceKey(Tappable):
    """A die to tap, or with no face an empty place for one."""

    def __init__(self, face: int | None, on_tap: Action | None, entered: bool = False) -> None:
        super().__init__(on_tap)
        self.face, self.entered, self.types_ahead = face, entered, not entered
        if face:
            self.spoken = (_("Take out the {face}") if entered else _("Enter a {face}")).format(face=face)

    def paint(self, painter: Painter) -> None:
        colours, square = painter.colours, square_in(self.rect, 0.92 if self.pressed else 1)
        if self.face is None:
            painter.box(square, colours.backdrop, 18, colours.muted)
        else:
            painter.face(self.face, square, colours.accent if self.entered else colours.box)


class TypedDice(Source):
    def __init__(self, table: Table, count: int, game_buttons: Callable[[], list[Widget]]) -> None:
        super().__init__(table)
        self.count, self._game_buttons = count, game_buttons
        self.faces: list[int] = []
        self.throws = THROWS
        self._panel = Widget()

    @property
    def area(self) -> Rect:
        return self._panel.rect

    def widget(self) -> Widget:
        entered: list[Widget] = [
            FaceKey(face, partial(self._remove, index), entered=True).keyed(("entered", index))
            for index, face in enumerate(self.faces)
        ]
        entered += [FaceKey(None, None) for _ in range(self.count - len(self.faces))]
        keys = [FaceKey(face, partial(self._add, face)).keyed(("face", face)) for face in FACES]
        rows = [
            Row(*entered, gap=6).sized(100 * self.count, 92),
            Row(*keys, gap=4).sized(height=124),
            self._throw_choice(),
        ]
        self._panel = Panel(
            Column(*rows, gap=22 if self.theme.portrait or self.theme.compact else 40), pad=12, radius=32
        )
        return self._panel

    def buttons(self) -> list[Widget]:
        label, others = _("Clear the dice"), self._game_buttons()
        shown = "" if others and self.theme.compact else label
        clear = Button(shown, partial(self._enter, []) if self.faces else None, "backspace")
        return [clear.keyed(label).saying(label).sized(grow=1 if shown else 0.6), *others]

    def prompt(self) -> str:
        if len(self.faces) == self.count:
            return _("Now tap a box on the card.")
        return _("Tap in the dice that {name} ended with.").format(name=self.who.name)

    def show(self) -> None:
        state = self.table.shown
        assert isinstance(state, FiveDiceState)
        if sorted(self.faces) != list(state.turn.dice):
            self.faces = list(state.turn.dice)
        self.throws = state.turn.throws or THROWS

    def on_key(self, key: Key) -> bool:
        if key.digit in FACES:
            self.table.skip()
            self._add(key.digit)
        elif key.code == pygame.K_BACKSPACE:
            self._remove(len(self.faces) - 1)
        else:
            return False
        return True

    def _throw_choice(self) -> Widget | None:
        """Asked only where the answer changes what can be written."""
        state = self.table.shown
        assert isinstance(state, FiveDiceState)
        if not state.turn.dice or not state.throw_number_matters:
            return Widget().sized(height=TARGET) if state.game == "yamb" else None
        throws = Choice({1: _("1st"), 2: _("2nd"), 3: _("3rd")}, self.throws, self._choose_throw)
        return Row(Label(_("Throw"), 26), throws.sized(grow=3)).sized(560, TARGET)

    def _choose_throw(self, throws: int) -> None:
        self.throws = throws
        self._enter(self.faces)

    def _add(self, face: int) -> None:
        if len(self.faces) < self.count:
            self._enter([*self.faces, face])
        else:
            self.table.refuse(_("All the dice are in. Tap a gold one to change it."))

    def _remove(self, index: int) -> None:
        self._enter(self.faces[:index] + self.faces[index + 1 :])

    def _enter(self, faces: list[int]) -> None:
        if not self.table.still:
            return
        whole, throws = len(faces) == self.count, self.throws
        if whole or len(self.faces) == self.count:
            self.match.retype(FinalDice(tuple(faces), throws) if whole else None)
        self.table.changed()
        self.faces, self.throws = faces, throws
