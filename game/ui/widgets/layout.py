"""Widgets that only divide space. Gaps and padding are in units."""

from collections.abc import Sequence

from pygame import Rect

from game.ui.engine.painter import Painter
from game.ui.engine.theme import Colour
from game.ui.engine.widget import Widget

Padding = float | tuple[float, float]
"""All round, or (at the sides, above and below)."""


class Pad(Widget):
    def __init__(self, *children: Widget | None, pad: Padding = 0) -> None:
        super().__init__(*children)
        self.pad = pad if isinstance(pad, tuple) else (pad, pad)

    @property
    def inner(self) -> Rect:
        inner = self.rect.inflate(-2 * self.theme.px(self.pad[0]), -2 * self.theme.px(self.pad[1]))
        return Rect(inner.topleft, (max(0, inner.width), max(0, inner.height)))

    def arrange(self) -> None:
        for child in self.children:
            child.place(child.within(self.inner, self.theme), self.theme)


class Panel(Pad):
    """A rounded ground, by default the dark panel colour."""

    def __init__(
        self,
        *children: Widget | None,
        colour: Colour | None = None,
        pad: Padding = 16,
        radius: float = 24,
        border: Colour | None = None,
    ) -> None:
        super().__init__(*children, pad=pad)
        self.colour, self.radius, self.border = colour, radius, border

    def paint(self, painter: Painter) -> None:
        outline = painter.colours.muted if self.theme.high_contrast else None
        painter.box(self.rect, self.colour or painter.colours.panel, self.radius, self.border or outline)


class Line(Pad):
    """Children side by side. If none of them grows, they are centred."""

    def __init__(self, *children: Widget | None, across: bool, gap: float = 12, pad: Padding = 0) -> None:
        super().__init__(*children, pad=pad)
        self.across, self.gap = across, gap

    def arrange(self) -> None:
        inner, unit = self.inner, self.theme.unit
        wanted = [child.width if self.across else child.height for child in self.children]
        room = max(0.0, (inner.width if self.across else inner.height) - self.gap * unit * (len(wanted) - 1))
        fixed = sum(size * unit for size in wanted if size is not None)
        growth = sum(child.grow for child, size in zip(self.children, wanted, strict=True) if size is None)
        squeeze, spare = min(1.0, room / fixed) if fixed else 1.0, max(0.0, room - fixed)
        at = (inner.x if self.across else inner.y) + (0 if growth else spare / 2)
        for child, size in zip(self.children, wanted, strict=True):
            length = spare * child.grow / (growth or 1) if size is None else size * unit * squeeze
            start, span = round(at), round(at + length) - round(at)
            slot = Rect(start, inner.y, span, inner.height) if self.across else Rect(inner.x, start, inner.width, span)
            child.place(child.within(slot, self.theme), self.theme)
            at += length + self.gap * unit


class Row(Line):
    def __init__(self, *children: Widget | None, gap: float = 12, pad: Padding = 0) -> None:
        super().__init__(*children, across=True, gap=gap, pad=pad)


class Column(Line):
    def __init__(self, *children: Widget | None, gap: float = 12, pad: Padding = 0) -> None:
        super().__init__(*children, across=False, gap=gap, pad=pad)


class Grid(Column):
    """Equal cells, filled row by row. Give `rows` to keep the cells' size on a page that is not full."""

    def __init__(self, cells: Sequence[Widget], columns: int, rows: int = 0, gap: float = 12) -> None:
        rows = max(rows, -(-len(cells) // columns))
        slots = [Widget(cells[index] if index < len(cells) else None) for index in range(rows * columns)]
        super().__init__(*(Row(*slots[row * columns : (row + 1) * columns], gap=gap) for row in range(rows)), gap=gap)


class Gap(Widget):
    """Empty space: that many units, or a share of what is left."""

    def __init__(self, size: float | None = None, grow: float = 1.0) -> None:
        super().__init__()
        self.sized(size, size, grow)
