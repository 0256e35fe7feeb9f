"""Everyone's total, at the top of the table. A tap on one opens that player's card."""

from collections.abc import Callable, Iterator
from functools import partial
from math import dist

from pygame import Rect

from game.ui.engine.i18n import ngettext
from game.ui.engine.input import Pointer
from game.ui.engine.outline import Control
from game.ui.engine.painter import Painter, part, square_in
from game.ui.engine.theme import Colour
from game.ui.screens.table.part import Table
from game.ui.widgets import Action, Canvas, Grid, Tappable
from game.ui.widgets.fitting import fits, shortened


def _total_text(table: Table, seat: int) -> str:
    return ngettext("{name}: {total} point", "{name}: {total} points", table.shown.totals[seat]).format(
        name=table.seats[seat].name, total=table.shown.totals[seat]
    )


class Chip(Tappable):
    """A player's name and total. It opens everyone's cards."""

    animated = True
    focus_radius = 34

    def __init__(self, table: Table, seat: int, on_tap: Action) -> None:
        super().__init__(on_tap)
        self.table, self.seat, self.key = table, seat, ("chip", seat)
        self.badge = table.seats[seat].badge()
        self.spoken = _total_text(table, seat)

    def look(self) -> int:
        return self.table.total(self.seat)

    def paint(self, painter: Painter) -> None:
        colours, px, name = painter.colours, painter.px, self.badge.name
        playing, total = self.seat == self.table.seat, str(self.look())
        ink = colours.ink if playing else colours.text
        fill = _playing_fill(painter) if playing else colours.raised if self.pressed else colours.panel
        roomy = self.rect.width >= px(226)
        painter.box(self.rect, fill, 34 if roomy else 20)
        inner = self.rect.inflate(-px(20 if roomy else 14), -px(8))
        above, below = part(inner, bottom=0.44), part(inner, top=0.44)
        if roomy:
            mark = square_in(Rect(inner.x, inner.y, px(50), inner.height))
            words = Rect(mark.right + px(8), inner.y, inner.width - mark.width - px(18), inner.height)
            needed = painter.text_width(name, 25) + painter.text_width("0" * max(3, len(total)), 32, "black")
            one_line = needed + px(8) < words.width
            painter.text(name, words if one_line else above.clip(words), 25, ink, "left")
            painter.text(
                total, words if one_line else below.clip(words), 32, ink, "right" if one_line else "left", "black"
            )
        elif inner.width >= px(150 if painter.theme.point else 128):
            mark = square_in(part(below, right=0.26))
            painter.text(name, above, 20, ink, "left")
            painter.text(total, part(below, 0.3), 30, ink, "right", "black")
        else:
            mark = square_in(above)
            painter.text(total, below, 30, ink, weight="black")
        if playing:
            painter.disc(mark.inflate(px(6), px(6)), colours.ink)
        self.badge.paint_in(painter, mark)


def _playing_fill(painter: Painter) -> Colour:
    """A venue's accent could pass for another player's colour."""
    return painter.colours.paper if painter.theme.accent else painter.colours.accent


class Scoreboard(Tappable):
    """For more players than there is room for chips: one target, on which a tap means the nearest total."""

    def __init__(self, table: Table, on_choose: Callable[[int], object]) -> None:
        self._places = [
            Canvas(partial(self._paint_total, seat)).following(partial(table.total, seat)).keyed(("chip", seat))
            for seat in range(len(table.seats))
        ]
        super().__init__(partial(on_choose, table.seat), Grid(self._places, -(-len(self._places) // 2), gap=3))
        self.table, self._on_choose = table, on_choose

    def controls(self) -> Iterator[Control]:
        for seat, place in enumerate(self._places):
            yield Control("button", _total_text(self.table, seat), place.rect, partial(self._use, seat), key=place.key)

    def release(self, pointer: Pointer) -> None:
        if self.is_pressed_by(pointer):
            distances = [dist(place.rect.center, pointer.position) for place in self._places]
            self._on_choose(distances.index(min(distances)))

    def paint(self, painter: Painter) -> None:
        if self.pressed:
            painter.box(self.rect, painter.colours.raised, 16)

    def _use(self, seat: int, _value: str) -> None:
        self._on_choose(seat)

    def _paint_total(self, seat: int, painter: Painter, rect: Rect) -> None:
        colours, px, who = painter.colours, painter.px, self.table.seats[seat]
        playing, total = seat == self.table.seat, str(self.table.total(seat))
        ink = colours.ink if playing else colours.text
        painter.box(rect, _playing_fill(painter) if playing else colours.panel, 16)
        mark = Rect(rect.x + px(2), rect.centery - px(13), px(26), px(26))
        words = Rect(mark.right + px(1), rect.y, rect.right - mark.right - px(4), rect.height)
        if fits(painter.theme, total, words.width):
            painter.disc(mark.inflate(px(3), px(3)), colours.ink)
            who.badge().paint_in(painter, mark)
        else:
            mark.width = px(10)
            painter.box(mark, who.colour, 5, colours.ink, 1.5)
            words = Rect(mark.right + px(2), rect.y, rect.right - mark.right - px(6), rect.height)
        digits = max(3, len(str(max(self.table.shown.totals))), len(total))
        name = Rect(words.x + px(4), words.y, words.width - px(12 + 13 * digits), words.height)
        if all(shortened(painter.theme, each.name, name.width) for each in self.table.seats):
            painter.text(shortened(painter.theme, who.name, name.width), name, 20, ink, "left")
            words = Rect(name.right + px(2), words.y, words.right - name.right - px(6), words.height)
        painter.text(total, words, 22, ink, "right" if words.x > name.x else "center")
