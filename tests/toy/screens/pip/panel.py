"""Pip at the table."""

from collections.abc import Iterator
from functools import partial

from game.rules.games.pip import PipState
from pygame import Rect

from game.play.kept_dice import Spread
from game.rules.events import Event, Stuck
from game.rules.moves import FACES, Faces, Roll, Stick
from game.ui.engine.i18n import _
from game.ui.engine.input import Key
from game.ui.screens.shared.house_rules import reminders
from game.ui.screens.table.panel import GamePanel
from game.ui.screens.table.sheet import Cards, score_sheet
from game.ui.screens.table.source import Source
from game.ui.widgets import Button, Column, Grid, Label, Panel, Widget
from game.ui.widgets.moments import Moment


class PipPanel(GamePanel[PipState]):
    dice = 1

    @staticmethod
    def overview(cards: Cards) -> Widget:
        return score_sheet(cards, {"turns": _("Turns")})

    def card(self) -> Widget:
        lines = [" + ".join(map(str, self.state.scores[self.table.seat])), *reminders(self.state)]
        return Panel(Column(*(Label(line, 30) for line in lines)))

    def entry(self) -> Source:
        return TypedDie(self.table)

    def prompt(self) -> str:
        return _("Stick, or throw once more.") if self.state.thrown else _("Throw the die.")

    def spread(self) -> Spread:
        return Spread(self.state.thrown[-1:])

    def choose(self, faces: Faces) -> None:
        self.table.changed()

    def buttons(self) -> list[Widget]:
        allowed = self.table.takes_input and self.state.thrown
        return [Button(_("Stick"), partial(self.table.play, Stick()) if allowed else None).keyed("stick")]

    def moments(self, event: Event, after: PipState) -> Iterator[Moment]:
        if isinstance(event, Stuck):
            yield Moment(0.3, begin=partial(self.table.reveal, after))


class TypedDie(Source):
    """Real dice: the face that was stuck on."""

    @property
    def area(self) -> Rect:
        return self._keys.rect

    def widget(self) -> Widget:
        self._keys = Grid([Button(str(face), partial(self._enter, face)) for face in FACES], 3)
        return self._keys

    def buttons(self) -> list[Widget]:
        return []

    def prompt(self) -> str:
        return _("Tap the face.")

    def show(self) -> None: ...

    def on_key(self, key: Key) -> bool:
        return False

    def _enter(self, face: int) -> None:
        if self.table.takes_input:
            self.table.play(Roll((face,)), Stick())
