"""A score's sum, line by line, which stays in view until the next throw."""

from collections.abc import Mapping, Sequence

from pygame import Rect

from game.rules.run.account import Line
from game.rules.run.terms import ITEMS, TWISTS
from game.rules.run.wording import label
from game.ui.engine.i18n import _
from game.ui.engine.painter import Painter, square_in
from game.ui.engine.theme import WHITE, Colour, faded
from game.ui.screens.shared.stage.worlds import BLACK, DANGER, GOLD, ZONE_COLOURS
from game.ui.widgets import Widget
from game.ui.widgets.fitting import fits

MULTIPLIED: Colour = (255, 150, 190)
_PICTURES = {"hits": "💥", "stars": "⭐", "lit": "💡"}
_ROW = (26, 36)  # units: the least and the most
_WIDE, _NARROW = 250, 128  # units of a column with words, and without


def times_text(line: Line) -> str:
    return f"×{line.times:g}" if line.times else ""


def line_name(line: Line) -> str:
    if line.number:
        return _("{name} ({count})").format(name=_(label(line)), count=line.number)
    return f"{_(label(line))} {times_text(line)}".strip()


def line_colour(line: Line) -> Colour:
    return MULTIPLIED if line.times else WHITE if line.source == "combination" else GOLD


def spoken_sum(lines: Sequence[Line]) -> str:
    return " ".join(f"{line_name(line)}: {line.plus:+,}." for line in merged(lines))


def merged(lines: Sequence[Line]) -> list[Line]:
    """What the same combination, zone or charm did for several dice is one line."""
    found: dict[object, Line] = {}
    for index, line in enumerate(lines):
        key = (line.source, line.name, line.slot) if line.dice else index
        if earlier := found.get(key):
            times = line.times if line.times == earlier.times else None
            number = max(1, earlier.number) + 1 if line.source == "combination" else 0
            line = line._replace(plus=line.plus + earlier.plus, times=times, number=number)
        found[key] = line
    return list(found.values())


def _at_most(lines: list[Line], count: int) -> list[Line]:
    if len(lines) <= count:
        return lines
    by_worth = sorted(range(len(lines)), key=lambda index: (index > 0, -abs(lines[index].plus)))
    rest = Line("bonus", "", (), sum(lines[index].plus for index in by_worth[count - 1 :]), 0)
    return [*(lines[index] for index in sorted(by_worth[: count - 1])), rest]


def paint_line_picture(painter: Painter, rect: Rect, line: Line, faces: Mapping[int, int]) -> None:
    if item := ITEMS.get(line.name) or TWISTS.get(line.name):
        painter.emoji(item.picture, rect)
    elif line.source == "combination":
        painter.face(faces[line.dice[0]], square_in(rect, 0.92))
    elif line.source == "zone":
        colour = ZONE_COLOURS.get(round(line.times or 2), GOLD)
        painter.box(square_in(rect, 0.9), faded(colour, 90), 6, colour, 3)
    elif line.name == "broke":
        painter.icon("target", rect, DANGER)
    else:
        painter.emoji(_PICTURES.get(line.name, "✨"), rect)


class Receipt(Widget):
    """With no lines it shows `advice`. Lines that outgrow it lose their words, and then the least are added up."""

    is_section = True

    def __init__(self, lines: Sequence[Line], faces: Mapping[int, int], advice: str) -> None:
        super().__init__()
        self.lines, self.faces, self.advice = merged(lines), faces, advice
        self.key, self.spoken = "receipt", spoken_sum(lines)

    def paint(self, painter: Painter) -> None:
        px = painter.px
        painter.box(self.rect, faded(BLACK, 150), 16)
        inner = self.rect.inflate(-px(16), -px(6))
        if not self.lines:
            painter.text(self.advice, inner, 23, wrap=True)
            return
        rows = max(1, inner.height // px(_ROW[0]))
        columns = min(-(-len(self.lines) // rows), max(1, inner.width // px(_NARROW)))
        lines = _at_most(self.lines, rows * columns)
        rows = -(-len(lines) // columns)
        width, height = min(inner.width // columns, px(400)), min(inner.height // rows, px(_ROW[1]))
        left = inner.centerx - width * columns // 2
        top = inner.y if inner.height > px(130) else inner.centery - rows * height // 2
        for index, line in enumerate(lines):
            cell = Rect(left + index // rows * width, top + index % rows * height, width, height).inflate(-px(8), 0)
            self._paint_line(painter, cell, line, has_words=width >= px(_WIDE) and bool(line.name))

    def _paint_line(self, painter: Painter, cell: Rect, line: Line, has_words: bool) -> None:
        px, colour = painter.px, line_colour(line)
        picture = Rect(cell.topleft, (cell.height, cell.height)).inflate(-px(5), -px(5))
        paint_line_picture(painter, picture, line, self.faces)
        room = Rect(picture.right + px(6), cell.y, cell.right - picture.right - px(6), cell.height)
        points = f"{line.plus:+,}"
        if line.times and not (has_words or fits(self.theme, points, room.width)):
            points = times_text(line)
        ink = painter.text(points, room, 23, colour, "right" if has_words else "left", "black")
        words = Rect(room.topleft, (ink.left - px(6) - room.x, room.height))
        if has_words and (
            name := next((n for n in (line_name(line), times_text(line)) if fits(self.theme, n, words.width)), "")
        ):
            painter.text(name, words, 21, painter.colours.text, "left")
