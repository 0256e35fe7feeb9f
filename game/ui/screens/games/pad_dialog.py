"""The dialogs of the score pad: whose card and which box at the top, and keys below."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from game.rules.moves import Score
from game.ui.engine.app import App
from game.ui.engine.scene import Scene
from game.ui.engine.theme import TARGET
from game.ui.screens.shared.seats import Seat
from game.ui.screens.shared.wording import column_name
from game.ui.widgets import Action, Button, Column, Grid, Label, Panel, Row, Widget, icon_button

_GAP = 8
_WIDTH, _LOW_WIDTH = 760, 964
_LEAST_NAMED_KEY, _WIDEST_KEY = 164, 230


class PadDialog(Scene):
    modal = in_play = True

    def __init__(self, app: App, who: Seat, title: str, about: str) -> None:
        super().__init__(app)
        self.who, self.title, self.about = who, title, about

    @abstractmethod
    def parts(self, room: float) -> list[Widget]:
        """What stands under the title, in that width. Each has a height."""

    def build(self) -> Widget:
        theme = self.theme
        pad, gap = (12, _GAP) if theme.compact else (24, 16)
        width = min(_LOW_WIDTH if theme.compact and not theme.portrait else _WIDTH, theme.width - 24)
        words = Column(
            Label(self.title, 34, align="left", weight="black").sized(grow=1.3),
            Label(self.about, 22, theme.colours.muted, "left"),
            gap=0,
        )
        top = Row(self.who.badge().sized(52, 52), words.as_section(), icon_button("x", self.back), gap=_GAP)
        parts = [top.sized(height=TARGET + 4), *self.parts(width - 2 * pad)]
        height = sum((each.height or 0) + gap for each in parts) - gap + 2 * pad
        return Panel(Column(*parts, gap=gap), pad=pad, radius=32).sized(width, height + 2)


class BoxChooser(PadDialog):
    """One of some boxes, each with its label: first the column, if they are in several. `on_choose` closes it."""

    def __init__(
        self,
        app: App,
        who: Seat,
        title: str,
        labels: Mapping[Score, str],
        on_choose: Callable[[Score], object],
        on_cancel: Action,
    ) -> None:
        super().__init__(app, who, title, who.name)
        self._labels, self._on_choose, self._on_cancel = labels, on_choose, on_cancel
        self._columns = list(dict.fromkeys(place.column for place in labels))
        self._open(self._columns)

    def parts(self, room: float) -> list[Widget]:
        choices: dict[str, Action]
        if len(self._opened) > 1:
            choices = {column_name(str(column)): partial(self._open, [column]) for column in self._opened}
        else:
            places = (place for place in self._labels if place.column in self._opened)
            choices = {self._labels[place]: partial(self._on_choose, place) for place in places}
        keys = [Button(name, action, None, "paper", 25, radius=18) for name, action in choices.items()]
        return [key_grid(keys, room, _LEAST_NAMED_KEY, 84)]

    def back(self) -> None:
        if self._opened == self._columns:
            self._on_cancel()
        else:
            self._open(self._columns)

    def _open(self, columns: list[str | None]) -> None:
        self._opened, column = columns, columns[0] if len(columns) == 1 else None
        self.about = f"{self.who.name} · {column_name(column)}" if column else self.who.name
        self.refresh()


def key_grid(keys: Sequence[Widget], room: float, least_width: float, height: float) -> Widget:
    """In as few rows as the keys fit, filled evenly."""
    rows = -(-len(keys) // int((room + _GAP) // (least_width + _GAP)))
    columns = -(-len(keys) // rows)
    return Grid(keys, columns, gap=_GAP).sized(min(room, _WIDEST_KEY * columns), rows * (height + _GAP) - _GAP)
