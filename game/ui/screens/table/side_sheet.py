"""The cards that stand beside the dice, small but legible: rows named by a sign, and columns under each player."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.rules.five_dice import UPPER_BOXES
from game.ui.engine import fonts
from game.ui.engine.painter import Painter, part, square_in
from game.ui.engine.theme import WHITE, Theme, mix
from game.ui.screens.shared.seats import Seat
from game.ui.screens.table.reused import Reused
from game.ui.widgets import Canvas, Column, Panel, Row, Widget
from game.ui.widgets.fitting import fits, least_size

SIGNS = {
    "three_of_a_kind": "3×",
    "four_of_a_kind": "4×",
    "five_of_a_kind": "5×",
    "yamb": "5×",
    "full_house": "3+2",
    "small_straight": "1–4",
    "large_straight": "1–5",
    "straight": "1–5",
    "chance": "?",
}
"""For boxes whose rows are too narrow for a name."""
_PAD, _GAP = 6, 3
_HEAD, _ICONS, _TOTAL = 34, 22, 30
_LOWEST_ROW = 1.25  # times the least size of text
_WIDEST_CARD, _WIDEST_CELL = 60, 36
_NAMES_WIDTH = 118


class SheetCard(NamedTuple):
    who: Seat
    columns: tuple[tuple[int | str | None, ...], ...]
    """Each has an entry for every row."""
    total: int
    playing: bool = False
    latest: tuple[int, int] | None = None
    """The column and row of the table's last entry, if it is on this card."""


def side_sheet(
    theme: Theme,
    room: tuple[float, float],
    rows: Sequence[tuple[str, str]],
    cards: Sequence[SheetCard],
    icons: Sequence[str] = (),
) -> Widget | None:
    """None if it would not fit. `rows` has each row's box or sign, and its name; `icons` head a card's columns."""
    least = least_size(theme)

    def width_of(text: str) -> float:
        return fonts.text_width(text, least) / theme.unit

    signs = max(width_of(SIGNS.get(row, row)) for row, _name in rows if row not in UPPER_BOXES) + 4
    spare = room[0] - 2 * _PAD - _GAP * len(cards)
    narrowest = max(len(icons) * (width_of("88") + 4), width_of("888") + 2)
    height = 2 * _PAD + _HEAD + _ICONS * bool(icons) + _TOTAL + len(rows) * _LOWEST_ROW * least / theme.unit
    if not cards or signs + len(cards) * narrowest > spare or height > room[1]:
        return None
    widest = max(_WIDEST_CARD, _WIDEST_CELL * len(icons))
    # A card of one column gives up some width so that the rows can have names.
    names = _NAMES_WIDTH if spare - len(cards) * (widest if icons else narrowest) >= _NAMES_WIDTH else signs
    width = min(widest, (spare - names) / len(cards))
    look = tuple(rows), tuple(icons)
    labels = Canvas(partial(_paint_labels, *look, names == _NAMES_WIDTH))
    columns = [Reused((card, look), partial(_card, card, icons)).sized(width) for card in cards]
    line = Row(Reused(look, lambda: labels).sized(names), *columns, gap=_GAP)
    sheet = Panel(line, colour=theme.colours.paper, pad=_PAD, radius=18)
    return sheet.sized(names + len(cards) * (width + _GAP) + 2 * _PAD)


def _card(card: SheetCard, icons: Sequence[str]) -> Widget:
    return Column(
        Canvas(partial(_paint_head, card.who)).sized(height=_HEAD),
        Canvas(partial(_paint_icons, icons)).sized(height=_ICONS) if icons else None,
        Canvas(partial(_paint_entries, card)),
        Canvas(partial(_paint_total, card)).sized(height=_TOTAL),
        gap=0,
    )


def _paint_labels(
    rows: Sequence[tuple[str, str]], icons: Sequence[str], named: bool, painter: Painter, rect: Rect
) -> None:
    colours, top = painter.colours, painter.px(_HEAD + _ICONS * bool(icons))
    body = Rect(rect.x, rect.y + top, rect.width, rect.height - top - painter.px(_TOTAL))
    for index, (row, name) in enumerate(rows):
        line = part(body, top=index / len(rows), bottom=(index + 1) / len(rows))
        if named and fits(painter.theme, name, line.width):
            painter.text(name, line, 18, colours.ink, "left")
        elif row in UPPER_BOXES:
            painter.face(UPPER_BOXES.index(row) + 1, square_in(line, 0.9), colours.raised, WHITE)
        else:
            painter.text(SIGNS.get(row, row), line, 17, colours.ink, "left" if named else "center")


def _paint_head(who: Seat, painter: Painter, rect: Rect) -> None:
    band = part(rect, bottom=0.92)
    painter.box(band, who.colour, 10)
    if fits(painter.theme, who.name, band.width - painter.px(4)):
        painter.text(who.name, band.inflate(-painter.px(4), 0), 20, painter.colours.ink)
    else:
        who.badge().paint_in(painter, band)


def _paint_icons(icons: Sequence[str], painter: Painter, rect: Rect) -> None:
    for index, icon in enumerate(icons):
        place = part(rect, index / len(icons), right=(index + 1) / len(icons))
        painter.icon(icon, square_in(place, 0.85), painter.colours.ink)


def _paint_entries(card: SheetCard, painter: Painter, rect: Rect) -> None:
    colours, across = painter.colours, len(card.columns)
    for x, column in enumerate(card.columns):
        for y, entry in enumerate(column):
            cell = part(rect, x / across, y / len(column), (x + 1) / across, (y + 1) / len(column))
            picture = Rect(cell.topleft, (cell.width - 1, cell.height - max(1, painter.px(2))))
            if (x, y) == card.latest:
                painter.box(picture, colours.accent, 5)
            elif entry is None:
                painter.box(picture, colours.box, 5, mix(colours.paper, colours.line, 0.4), 1)
            else:
                painter.box(picture, colours.written, 5)
            if entry is not None:
                painter.text(str(entry), cell, 17 if across > 1 else 20, colours.ink)


def _paint_total(card: SheetCard, painter: Painter, rect: Rect) -> None:
    colours = painter.colours
    painter.box(rect, colours.accent if card.playing else colours.raised, 8)
    painter.text(str(card.total), rect, 22, colours.ink if card.playing else WHITE)
