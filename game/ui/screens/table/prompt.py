"""The lines over the dice: what has just happened, and what to do next, why not, or what the coach advises."""

import math
from collections.abc import Sequence

from pygame import Rect

from game.ui.engine import fonts
from game.ui.engine.i18n import _
from game.ui.engine.painter import Painter
from game.ui.engine.theme import Theme
from game.ui.screens.table.part import Table
from game.ui.widgets import Widget
from game.ui.widgets.fitting import fits, least_size

LEAST_HEIGHT = 48
NEWS_HEIGHT = 24
_ICON = 36
_LARGE_ROOM = 1.45  # for two lines of large text, which on a phone would otherwise shrink back to one
_RAGGED = 0.88  # the share of a line that wrapped words fill


def prompt_text(table: Table) -> str:
    if table.objection:
        return table.objection
    if table.awaits_hint:
        return _("Thinking…")
    if table.hint:
        return table.hint.text
    if table.computer_playing:
        return _("{name} is playing.").format(name=table.seats[table.seat].name)
    return table.prompt() if table.still else ""


class News(Widget):
    """Shows the first of its wordings that fits."""

    def __init__(self, wordings: Sequence[str]) -> None:
        super().__init__()
        self.key, self._wordings = "news", wordings

    def paint(self, painter: Painter) -> None:
        if wordings := self._wordings:
            text = next((each for each in wordings if fits(self.theme, each, self.rect.width)), wordings[-1])
            painter.text(text, self.rect, 21, painter.colours.muted)


class Prompt(Widget):
    def __init__(self, table: Table) -> None:
        super().__init__()
        colours = table.app.theme.colours
        self.key, self.text = "prompt", prompt_text(table)
        self.colour, self.icon = colours.muted if table.computer_playing else colours.text, ""
        if table.objection:
            self.colour, self.icon = colours.accent, "warning-circle-fill"
        elif table.hint or table.awaits_hint:
            self.colour, self.icon = colours.good, "lightbulb-fill"
        elif not table.computer_playing:
            name = table.seats[table.seat].name
            if self.text:
                self.text = _("{name}: {prompt}").format(name=name, prompt=self.text)
            elif table.rolling:
                self.text, self.colour = _("{name} throws…").format(name=name), colours.muted

    def fitting(self, width: float, theme: Theme) -> Widget:
        """Two lines high, or more where a long hint needs them at that width."""
        size = least_size(theme)
        room = theme.px(width - (2 * _ICON if self.icon else 0))
        lines = math.ceil(fonts.text_width(self.text, size) / (room * _RAGGED))
        least = LEAST_HEIGHT * (_LARGE_ROOM if theme.large_text and theme.compact and theme.portrait else 1)
        return self.sized(height=max(least, lines * size * fonts.LINE_HEIGHT / theme.unit))

    def paint(self, painter: Painter) -> None:
        side, rect = painter.px(_ICON), self.rect
        ink = painter.text(self.text, rect.inflate(-2 * side if self.icon else 0, 0), 26, self.colour, wrap=True)
        if self.icon:
            mark = Rect(ink.x - side, rect.centery - side * 2 // 5, side * 4 // 5, side * 4 // 5)
            painter.icon(self.icon, mark, self.colour)
