"""A score's sum, line by line, which stays in view until the next throw."""

from collections.abc import Mapping, Sequence

from pygame import Rect

from game.rules.run.account import Account, Line
from game.rules.run.charms import CHARMS
from game.rules.run.dice import KINDS
from game.rules.run.items import Scoring
from game.rules.run.moves import Landing
from game.rules.run.terms import ITEMS, TWISTS
from game.rules.run.wording import label
from game.ui.engine.i18n import _
from game.ui.engine.painter import Painter, square_in
from game.ui.engine.theme import WHITE, Colour, faded
from game.ui.screens.shared.stage.worlds import BLACK, DANGER, GOLD, ZONE_COLOURS
from game.ui.widgets import Widget
from game.ui.widgets.fitting import fits, least_size

MULTIPLIED: Colour = (255, 150, 190)
_PICTURES = {"hits": "💥", "stars": "⭐", "lit": "💡"}
_ROW = (26, 36)  # units: the least and the most
_WIDE, _NARROW = 250, 128  # units of a column with words, and without
_NAMED_ROWS = 6  # with this many, names are worth more than a second column
_ONE_BOUNCE = Landing._make(int(field == "banks") for field in Landing._fields)


def times_text(line: Line) -> str:
    return f"×{line.times:g}" if line.times else ""


def on_sticking(bank: Account) -> list[Line]:
    """What charms would add to the hand, if it were banked now."""
    return [line._replace(source="bonus") for line in bank.lines if line.source == "charm"]


def _bounces(line: Line) -> int:
    """How many the line pays for, if it is of a charm or die that pays by the bounce."""
    if line.name == "rebound" and (plus := CHARMS[line.name].plus):
        return line.plus // plus(Scoring((), (), _ONE_BOUNCE, 0, False, 0))
    if line.name == "bouncy" and (collects := KINDS[line.name].collects):
        return line.plus // collects(_ONE_BOUNCE)
    return 0


def line_name(line: Line) -> str:
    if not line.name:
        return _("The rest")
    if line.source == "bonus" and line.times:
        return _("Stick: {name} {times}").format(name=_(label(line)), times=times_text(line))
    if count := line.number or _bounces(line):
        return _("{name} ({count})").format(name=_(label(line)), count=count)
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
    by_worth = sorted(
        range(len(lines)), key=lambda index: (index > 0, lines[index].source != "bonus", -abs(lines[index].plus))
    )
    rest = Line("bonus", "", (), sum(lines[index].plus for index in by_worth[count - 1 :]), 0)
    kept = [lines[index] for index in sorted(by_worth[: count - 1])]
    return [
        *(line for line in kept if line.source != "bonus"),
        rest,
        *(line for line in kept if line.source == "bonus"),
    ]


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
    """With no lines it shows `advice`. The least lines are added up if it is full, and a low one drops the words."""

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
        tight_rows = inner.height // round(1.3 * least_size(self.theme))
        if keeps_names := tight_rows >= _NAMED_ROWS and inner.width >= px(_WIDE):
            rows = max(rows, tight_rows) if len(self.lines) > rows else rows
        columns = min(-(-len(self.lines) // rows), max(1, inner.width // px(_WIDE if keeps_names else _NARROW)))
        lines = _at_most(self.lines, rows * columns)
        rows = -(-len(lines) // columns)
        width, height = min(inner.width // columns, px(400)), min(inner.height // rows, px(_ROW[1]))
        left = inner.centerx - width * columns // 2
        top = inner.y if inner.height > px(130) else inner.centery - rows * height // 2
        for index, line in enumerate(lines):
            cell = Rect(left + index // rows * width, top + index % rows * height, width, height).inflate(-px(8), 0)
            self._paint_line(painter, cell, line, has_words=width >= px(_WIDE))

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
        plain = f"{_(label(line))} {times_text(line)}".strip() if line.name else ""
        names = (line_name(line), plain, times_text(line))
        if has_words and (name := next((each for each in names if fits(self.theme, each, words.width)), "")):
            painter.text(name, words, 21, painter.colours.text, "left")
