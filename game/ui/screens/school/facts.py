"""The grid of a child's facts: which have come up, and which are missed."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from pygame import Rect

from game.practice.attempts import Attempt, parse_fact
from game.ui.engine.painter import Painter, square_in
from game.ui.engine.theme import Colour, Palette
from game.ui.widgets import Widget

NUMBERS = range(11)
SIGNS = {"+": "+", "-": "−", "*": "×", "/": "÷"}


@dataclass
class Facts:
    """One operation's table. A cell is (row, column)."""

    misses: Counter[tuple[int, int]] = field(default_factory=Counter)
    missed_last_time: dict[tuple[int, int], bool] = field(default_factory=dict)


def fact_grids(attempts: Iterable[Attempt]) -> dict[str, Facts]:
    """By sign. 12 − 5 stands at 5 and 7, where 5 + 7 does, and 12 ÷ 3 where 3 × 4 does."""
    tables = {sign: Facts() for sign in SIGNS}
    for attempt in attempts:
        if not (fact := parse_fact(attempt.fact)):
            continue
        first, sign, second = fact
        if sign in "+*":
            cells = {(first, second), (second, first)}
        elif sign == "-":
            cells = {(second, first - second)}
        else:
            cells = {(second, first // second)} if second else set()
        for cell in cells:
            if all(number in NUMBERS for number in cell):
                tables[sign].misses[cell] += attempt.misses > 0
                tables[sign].missed_last_time[cell] = attempt.misses > 0
    return tables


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

        painter.text(SIGNS[self.sign], cell(-1, -1), 30, colours.ink, weight="black")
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
