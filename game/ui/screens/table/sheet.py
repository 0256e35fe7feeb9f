"""A score sheet with a column for each player."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.rules.state import State
from game.ui.engine.i18n import _
from game.ui.engine.painter import Painter, part
from game.ui.engine.theme import Theme
from game.ui.screens.shared.seats import Seat
from game.ui.widgets import Canvas, Column, Gap, Label, Panel, Row, Widget

_LABEL_GROW = 1.3
_ABREAST = 4  # more players go on a second sheet


class Cards(NamedTuple):
    """What a game needs to show everyone's card."""

    state: State
    seats: Sequence[Seat]
    theme: Theme
    seat: int
    """Whose card is open, in a game whose cards are too large to stand side by side."""
    choose: Callable[[int], object]


def score_sheet(cards: Cards, names: Mapping[str, str]) -> Widget:
    """`names` words the rows of the state's sheet."""
    seats = range(len(cards.seats))
    return Column(*(_sheet(cards, names, slice(first, first + _ABREAST)) for first in seats[::_ABREAST]))


def _sheet(cards: Cards, names: Mapping[str, str], seats: slice) -> Widget:
    colours, state = cards.theme.colours, cards.state
    heads = [
        Column(seat.badge().sized(height=40), Label(seat.name, 22, colours.ink), gap=0) for seat in cards.seats[seats]
    ]
    rows = [
        Canvas(partial(_paint_row, names[row], entries[seats], index % 2 == 0, False))
        for index, (row, entries) in enumerate(state.sheet())
    ]
    total = Canvas(partial(_paint_row, _("Total"), state.totals[seats], False, True)).sized(grow=1.4)
    sheet = Column(Row(Gap(grow=_LABEL_GROW), *heads, gap=8).sized(height=70), *rows, total, gap=0)
    return Panel(sheet, colour=colours.paper).sized(420 + 190 * len(heads), 190 + 62 * len(rows))


def _paint_row(
    name: str, entries: Sequence[int | None], shaded: bool, total: bool, painter: Painter, rect: Rect
) -> None:
    colours, span = painter.colours, _LABEL_GROW + len(entries)
    if shaded:
        painter.box(rect, colours.written, 8)
    label = part(rect, right=_LABEL_GROW / span).inflate(-painter.px(20), 0)
    painter.text(name, label, 30 if total else 23, colours.ink, "left", "black" if total else "bold")
    for index, entry in enumerate(entries):
        cell = part(rect, (_LABEL_GROW + index) / span, right=(_LABEL_GROW + index + 1) / span)
        number = "" if entry is None else str(entry)
        painter.text(number, cell.inflate(-cell.width // 6, 0), 36 if total else 26, colours.ink, weight="black")
