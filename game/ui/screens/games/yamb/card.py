"""One player's Yamb card, at the table and on the scores screen."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial

from pygame import Rect

from game.rules.five_dice import UPPER_BOXES
from game.rules.games.yamb import BONUS, BONUS_AT, BOXES, LOWER_BOXES, YambCard, YambColumn
from game.rules.moves import Score
from game.ui.engine.i18n import _
from game.ui.engine.painter import Painter, part
from game.ui.engine.theme import WHITE, Theme
from game.ui.screens.games.yamb.cells import Cell, Look, Offer, inset, paint_box_name, paint_heading
from game.ui.widgets import Canvas, Column, Label, Meter, Panel, Row, Widget

_UPPER_ROWS = (*UPPER_BOXES, "sum", "bonus")
_LOWER_ROWS = ("max", "min", "product", *LOWER_BOXES, "total")
_THIN = 0.72  # the height of a row that only adds up, as a share of a box's
_HEADING = 50
_MOST_IN_A_BOX = 5  # dice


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
        if in_halves:
            title = self._title(theme).sized(grow=_height(_LOWER_ROWS) - _height(_UPPER_ROWS))
            body: Widget = Row(self._block(_UPPER_ROWS, 2.1, title), self._block(_LOWER_ROWS, 2.1), gap=10)
        else:
            body = Column(self._title(theme).sized(height=48), self._block(_UPPER_ROWS + _LOWER_ROWS, 2.15), gap=2)
        return Panel(body, colour=theme.colours.paper, pad=(8 if in_halves else 12, 10))

    def _title(self, theme: Theme) -> Widget:
        colours = theme.colours

        def paint(painter: Painter, rect: Rect) -> None:
            painter.text(self.name, part(rect, bottom=0.58) if self.caption else rect, 26, colours.ink, "left", "black")
            painter.text(self.caption, part(rect, top=0.58), 17, colours.ink_muted, "left")

        total = Label(lambda: str(self.total()), 44, colours.ink, "right", "black")
        return Row(Canvas(paint).sized(grow=1.7), total, pad=(6, 0))

    def _block(self, rows: tuple[str, ...], name_width: float, *below: Widget) -> Widget:
        """`name_width` is in cells of a five-column card; with fewer columns the names get some of the room."""
        columns = self.card.columns
        name_grow = name_width * (len(columns) + 2) / 7
        chosen = next((cell for cell, look in self.looks.items() if look.offer in (Offer.SELECTED, Offer.CALLED)), None)
        headings = [Canvas(partial(paint_heading, column.name, self._selected_in(column.name))) for column in columns]
        lines = [Row(Widget().sized(grow=name_grow), *headings, gap=0).sized(height=_HEADING)]
        for row in rows:
            entries: list[Widget]
            if row in BOXES:
                lit, worth = chosen is not None and chosen.box == row, self.straight if row == "straight" else None
                name = Canvas(partial(paint_box_name, row, lit, worth))
                entries = [self._cell(column, row) for column in columns]
            else:
                name = Canvas(partial(_paint_sum_name, row))
                pairs = zip(columns, (self.foreseen or self.card).columns, strict=True)
                entries = [Canvas(partial(_paint_sum, row, now, then)) for now, then in pairs]
            lines.append(Row(name.sized(grow=name_grow), *entries, gap=0).sized(grow=_height((row,))))
        return Column(*lines, *below, gap=0)

    def _selected_in(self, column: str) -> bool:
        return any(cell.column == column and look.offer is Offer.SELECTED for cell, look in self.looks.items())

    def _cell(self, column: YambColumn, box: str) -> Cell:
        place = Score(box, column.name)
        on_tap = partial(self.on_tap, place) if self.on_tap else None
        self.cells[place] = Cell(column.name, box, column[box], self.looks.get(place, Look()), on_tap)
        return self.cells[place]


def signed(points: int) -> str:
    return str(points).replace("-", "−")


def _height(rows: tuple[str, ...]) -> float:
    return sum(1 if row in BOXES or row == "total" else _THIN for row in rows)


def _paint_sum_name(row: str, painter: Painter, rect: Rect) -> None:
    words, colours = rect.inflate(-painter.px(10), 0), painter.colours
    if row == "total":
        painter.text(_("Total"), words, 23, colours.ink, "left", "black")
        return
    full, short = {
        "sum": (_("Ones to Sixes"), _("Sum")),
        "bonus": (_("Bonus at {needed}").format(needed=BONUS_AT), _("Bonus")),
        "product": (_("(Max−Min)×Ones"), _("Product")),
    }[row]
    fits = painter.text_width(full, 16) / painter.theme.text_scale <= words.width
    painter.text(full if fits else short, words, 17, colours.ink_muted, "left")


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
    margin = painter.px(5) if len(text) < 4 else 0
    painter.text(
        text,
        rect.inflate(-margin, 0),
        24 if row == "total" else 20,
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
