"""One player's Yamb card, at the table and on the scores screen."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.rules.five_dice import UPPER_BOXES
from game.rules.games.yamb import BONUS, BONUS_AT, BOXES, LOWER_BOXES, YambCard, YambColumn
from game.rules.moves import Score
from game.ui.engine.i18n import _
from game.ui.engine.motion import clamp
from game.ui.engine.painter import Painter, part, square_in
from game.ui.engine.theme import WHITE, Theme
from game.ui.screens.games.yamb.cells import Cell, Look, Offer, inset, paint_box_name, paint_heading
from game.ui.screens.shared.wording import box_name, column_name
from game.ui.screens.table.part import PHONE_MARGIN
from game.ui.widgets import Canvas, Column, Icon, Label, Meter, Pad, Panel, Row, Widget
from game.ui.widgets.fitting import fits

_UPPER_ROWS = (*UPPER_BOXES, "sum", "bonus")
_LOWER_ROWS = ("max", "min", "product", *LOWER_BOXES, "total")
_PHONE_PAD = 6
_MOST_IN_A_BOX = 5  # dice


class _Measures(NamedTuple):
    heading: float
    thin: float
    """The height of a row that only adds up, as a share of a box's."""
    total: float

    def height(self, rows: tuple[str, ...]) -> float:
        return sum(1 if row in BOXES else self.total if row == "total" else self.thin for row in rows)


_ROOMY = _Measures(50, 0.72, 1)
_TIGHT = _Measures(46, 0.48, 0.6)
_MINIATURE = _Measures(26, 1, 1)
_TOUCHED_CELL, _READ_CELL = 50, 36  # widths on a phone, in units: for a finger, and for two digits
_NARROWEST_NAME = 54


@dataclass
class CardView:
    card: YambCard
    name: str
    caption: str
    total: Callable[[], int]
    looks: Mapping[Score, Look] = field(default_factory=dict)
    on_tap: Callable[[Score], object] | None = None
    foreseen: YambCard | None = None
    """The card as it would be with the selected box written."""
    straight: int | None = None
    cells: dict[Score, Cell] = field(default_factory=dict)

    def build(self, theme: Theme, in_halves: bool) -> Widget:
        """In halves, the boxes from Max down stand beside the upper ones, for a space that is wide and low."""
        name_grow = (2.1 if in_halves else 2.15) * (len(self.card.columns) + 2) / 7
        if in_halves:
            body = self._halves(theme, name_grow, _ROOMY)
        else:
            block = self._block(_UPPER_ROWS + _LOWER_ROWS, name_grow, _ROOMY)
            body = Column(self._title(theme).sized(height=48), block, gap=2)
        return Panel(body, colour=theme.colours.paper, pad=(8 if in_halves else 12, 10))

    def filling_a_phone(self, theme: Theme) -> Widget:
        """The boxes get all the room that the sums can spare."""
        width = theme.width - 2 * (PHONE_MARGIN + _PHONE_PAD)
        count = len(self.card.columns)
        name_grow = min(0.3 * (count + 2), (width if theme.portrait else width / 2 - 5) / _TOUCHED_CELL - count)
        if theme.portrait:
            name = Label(self.name, 22, theme.colours.ink, "left", "black")
            body = self._block(_UPPER_ROWS + _LOWER_ROWS, name_grow, _TIGHT, corner=Pad(name, pad=(4, 0)))
        else:
            body = self._halves(theme, name_grow, _TIGHT)
        return Panel(body, colour=theme.colours.paper, pad=_PHONE_PAD, radius=18)

    def miniature(self, theme: Theme, width: float, in_halves: bool) -> Widget:
        """Every box, to be read but not touched."""
        width, count = width - 2 * _PHONE_PAD, len(self.card.columns)
        width = width / 2 - 3 if in_halves else width
        name = clamp(width - count * _READ_CELL, _NARROWEST_NAME, 0.46 * width)
        name_grow = count * name / (width - name)
        upper, lower = (*UPPER_BOXES, "bonus"), ("max", "min", *LOWER_BOXES)
        blocks = [
            self._block(rows, name_grow, _MINIATURE) for rows in ([upper, lower] if in_halves else [upper + lower])
        ]
        title = self._title(theme, Icon("magnifying-glass-plus", theme.colours.ink_accent).sized(34, 34))
        body = Column(title.sized(height=48), Row(*blocks, gap=6), gap=0)
        return Panel(body, colour=theme.colours.paper, pad=_PHONE_PAD, radius=18)

    def _halves(self, theme: Theme, name_grow: float, measures: _Measures) -> Widget:
        title = self._title(theme).sized(grow=measures.height(_LOWER_ROWS) - measures.height(_UPPER_ROWS))
        upper = self._block(_UPPER_ROWS, name_grow, measures, below=title)
        return Row(upper.as_section(), self._block(_LOWER_ROWS, name_grow, measures).as_section(), gap=10)

    def _title(self, theme: Theme, instead_of_total: Widget | None = None) -> Widget:
        colours = theme.colours

        def paint(painter: Painter, rect: Rect) -> None:
            painter.text(self.name, part(rect, bottom=0.56) if self.caption else rect, 26, colours.ink, "left", "black")
            painter.text(self.caption, part(rect, top=0.56), 17, colours.ink_muted, "left")

        total = Label(lambda: str(self.total()), 44, colours.ink, "right", "black")
        return Row(Canvas(paint).sized(grow=2.4 if theme.point else 1.7), instead_of_total or total, pad=(6, 0))

    def _block(
        self,
        rows: tuple[str, ...],
        name_grow: float,
        measures: _Measures,
        corner: Widget | None = None,
        below: Widget | None = None,
    ) -> Widget:
        """`name_grow` is the width of the rows' names, in cells."""
        columns = self.card.columns
        chosen = next((cell for cell, look in self.looks.items() if look.offer in (Offer.SELECTED, Offer.CALLED)), None)
        headings = [Canvas(partial(paint_heading, column.name, self._selected_in(column.name))) for column in columns]
        lines = [Row(Widget(corner).sized(grow=name_grow), *headings, gap=0).sized(height=measures.heading)]
        lines[0].saying(", ".join(column_name(column.name) for column in columns))
        for row in rows:
            entries: list[Widget]
            if row in BOXES:
                lit, worth = chosen is not None and chosen.box == row, self.straight if row == "straight" else None
                name = Canvas(partial(paint_box_name, row, lit, worth)).saying(box_name(row))
                entries = [self._cell(column, row) for column in columns]
            else:
                name = Canvas(partial(_paint_sum_name, row)).saying(_sum_names(row)[0])
                pairs = zip(columns, (self.foreseen or self.card).columns, strict=True)
                entries = [
                    Canvas(partial(_paint_sum, row, now, then)).saying(_sum_said(row, now)) for now, then in pairs
                ]
            lines.append(Row(name.sized(grow=name_grow), *entries, gap=0).sized(grow=measures.height((row,))))
        return Column(*lines, below, gap=0)

    def _selected_in(self, column: str) -> bool:
        return any(cell.column == column and look.offer is Offer.SELECTED for cell, look in self.looks.items())

    def _cell(self, column: YambColumn, box: str) -> Cell:
        place = Score(box, column.name)
        on_tap = partial(self.on_tap, place) if self.on_tap else None
        self.cells[place] = Cell(column.name, box, column[box], self.looks.get(place, Look()), on_tap)
        return self.cells[place]


def signed(points: int) -> str:
    return str(points).replace("-", "−")


def _sum_names(row: str) -> tuple[str, ...]:
    """From the fullest to the shortest."""
    return {
        "sum": (_("Ones to Sixes"), _("Sum"), "="),
        "bonus": (_("Bonus at {needed}").format(needed=BONUS_AT), _("Bonus"), f"+{BONUS}"),
        "product": (_("(Max−Min)×Ones"), _("Product"), "×"),
        "total": (_("Total"), "="),
    }[row]


def _sum_said(row: str, column: YambColumn) -> str:
    figure = {"sum": column.upper, "bonus": column.bonus, "product": column.product, "total": column.total}[row]
    return f"{column_name(column.name)}: {_('empty') if figure is None else figure}"


def _paint_sum_name(row: str, painter: Painter, rect: Rect) -> None:
    words, colours, names = rect.inflate(-painter.px(10), 0), painter.colours, _sum_names(row)
    name = next((name for name in names if fits(painter.theme, name, words.width)), names[-1])
    if row == "total":
        painter.text(name, words, 23, colours.ink, "left", "black")
    else:
        painter.text(name, words, 17, colours.ink_muted, "left")


def _paint_sum(row: str, now: YambColumn, then: YambColumn, painter: Painter, rect: Rect) -> None:
    """A figure that the selected box would change is shown as it would become, on gold."""
    colours, rect = painter.colours, inset(painter, rect)
    text, ink = _sum_text(row, then), colours.ink
    if text != _sum_text(row, now):
        painter.box(rect, colours.highlight, 8, colours.ink_accent, 1.5)
    elif row == "total":
        painter.box(rect, colours.raised, 8)
        ink = WHITE
    elif row == "bonus" and then.bonus:
        painter.box(rect, colours.ink_good, 8)
        ink = WHITE
    elif row == "product":
        ink = colours.ink_muted if then.product is None else colours.ink_bad if then.product < 0 else ink
    if row == "bonus" and not text:
        meter = Meter(then.upper / BONUS_AT, colours.ink_good, colours.written)
        meter.place(part(rect, 0.08, 0.32, 0.92, 0.68), painter.theme)
        meter.paint(painter)
    if row == "bonus" and then.bonus and not fits(painter.theme, text, rect.width - painter.px(5)):
        painter.icon("check", square_in(rect, 0.8), ink)
        return
    margin = painter.px(5) if len(text) < 4 else 0
    painter.text(
        text,
        rect.inflate(-margin, 2),
        24 if row == "total" and rect.height > painter.px(30) else 20,
        ink,
        weight="black" if row == "total" else "bold",
    )


def _sum_text(row: str, column: YambColumn) -> str:
    if row == "bonus":
        faces = [face for face, box in enumerate(UPPER_BOXES, 1) if column[box] is None]
        within_reach = column.upper + _MOST_IN_A_BOX * sum(faces) >= BONUS_AT
        return f"+{BONUS}" if column.bonus else "" if within_reach else "0"
    if row != "product":
        return signed(column.total if row == "total" else column.upper)
    ones, high, low = column["ones"], column["max"], column["min"]
    if column.product is not None:
        return signed(column.product)
    if high is not None and low is not None:
        return f"{high - low}×?" if high >= low else "≤ 0"
    return "" if ones is None else f"?×{ones}"
