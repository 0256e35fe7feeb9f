"""One operation's facts, drawn as a grid."""

from pygame import Rect

from game.practice.facts import NUMBERS, Facts
from game.ui.engine.painter import Painter, square_in
from game.ui.engine.theme import Colour, Palette
from game.ui.screens.shared.practice_wording import sign_text
from game.ui.widgets import Widget


def cell_colours(misses: int, missed_last_time: bool, colours: Palette) -> tuple[Colour, Colour]:
    """The fill and the ink."""
    if missed_last_time:
        return colours.ink_bad, colours.box
    return colours.accent if misses else colours.good, colours.ink


class FactGrid(Widget):
    def __init__(self, sign: str, facts: Facts) -> None:
        super().__init__()
        self.sign, self.facts = sign, facts

    def paint(self, painter: Painter) -> None:
        colours, square = painter.colours, square_in(self.rect)
        step, gap = square.width // (len(NUMBERS) + 1), max(1, painter.px(3))

        def cell(row: int, column: int) -> Rect:
            return Rect(square.x + (column + 1) * step, square.y + (row + 1) * step, step - gap, step - gap)

        painter.text(sign_text(self.sign), cell(-1, -1), 30, colours.ink, weight="black")
        for number in NUMBERS:
            for place in cell(-1, number), cell(number, -1):
                painter.text(str(number), place, 22, colours.ink, enlarge=False)
        for row in NUMBERS:
            for column in NUMBERS:
                place, misses = cell(row, column), self.facts.misses[row, column]
                if (row, column) not in self.facts.missed_last_time:
                    painter.box(place, colours.written, 7)
                    continue
                fill, ink = cell_colours(misses, self.facts.missed_last_time[row, column], colours)
                painter.box(place, fill, 7)
                if misses:
                    painter.text(str(min(misses, 99)), place, 22, ink, weight="black", enlarge=False)
                else:
                    painter.icon("check", square_in(place, 0.55), ink)
