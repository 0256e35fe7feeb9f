"""Widgets that only show something."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Self

from pygame import Rect

from game.letters import initial
from game.ui.engine.fonts import Align, Weight
from game.ui.engine.i18n import _
from game.ui.engine.motion import clamp
from game.ui.engine.outline import Control
from game.ui.engine.painter import Painter, part, square_in
from game.ui.engine.theme import PLAYER_COLOURS, WHITE, Colour, Theme
from game.ui.engine.widget import Widget


class Label(Widget):
    """Text that shrinks to fit. Given a function, it follows that function every frame."""

    def __init__(
        self,
        text: str | Callable[[], str],
        size: float = 26,
        colour: Colour | None = None,
        align: Align = "center",
        weight: Weight = "bold",
        wrap: bool = False,
    ) -> None:
        super().__init__()
        self.text, self.size, self.colour, self.wrap = text, size, colour, wrap
        self.align: Align = align
        self.weight: Weight = weight
        self.animated = callable(text)

    def look(self) -> str:
        return self.text() if callable(self.text) else self.text

    def paint(self, painter: Painter) -> None:
        painter.text(self.look(), self.rect, self.size, self.colour, self.align, self.weight, wrap=self.wrap)


class Heading(Label):
    """One that a screen reader can jump to."""

    def controls(self) -> Iterator[Control]:
        yield Control("text", self.look(), self.rect, is_heading=True)


def text_height(theme: Theme, text: str, size: float, width: float, weight: Weight = "bold") -> float:
    """The units that a wrapping label `width` units wide needs, to show `text` at its full size."""
    return Painter(theme).text_height(text, size, theme.px(width) - 2, weight) / theme.unit + 2


class Canvas(Widget):
    """Paints by a function of the painter and its own rectangle."""

    def __init__(self, paint: Callable[[Painter, Rect], object], animated: bool = False) -> None:
        super().__init__()
        self._paint, self.animated = paint, animated
        self._look: Callable[[], object] = object

    def following(self, look: Callable[[], object]) -> Self:
        """Paints again only when that function's value changes."""
        self.animated, self._look = True, look
        return self

    def look(self) -> object:
        return self._look()

    def paint(self, painter: Painter) -> None:
        self._paint(painter, self.rect)


class Icon(Canvas):
    def __init__(self, name: str, colour: Colour | None = None) -> None:
        super().__init__(lambda painter, rect: painter.icon(name, rect, colour))


class Emoji(Canvas):
    def __init__(self, character: str) -> None:
        super().__init__(lambda painter, rect: painter.emoji(character, rect))


class Faces(Widget):
    """A row of flat dice, as large as fits. Those at the positions in `lit` are gold, those in `dim` faded."""

    def __init__(
        self,
        values: Sequence[int],
        align: Align = "center",
        lit: Collection[int] = (),
        dim: Collection[int] = (),
        body: Colour = WHITE,
        pips: Colour | None = None,
        border: Colour | None = None,
    ) -> None:
        super().__init__()
        self.values, self.lit, self.dim, self.body, self.pips, self.border = values, lit, dim, body, pips, border
        self.align: Align = align

    def controls(self) -> Iterator[Control]:
        if faces := ", ".join(str(value) for value in self.values if value):
            lit = ", ".join(str(self.values[index]) for index in sorted(self.lit))
            # Translators: read aloud. The marked dice are those drawn in gold.
            words = _("Dice: {faces}. Marked: {marked}") if lit else _("Dice: {faces}")
            yield Control("text", self.spoken or words.format(faces=faces, marked=lit), self.rect)

    def paint(self, painter: Painter) -> None:
        for index, place in enumerate(squares_in_row(self.rect, len(self.values), self.align)):
            painter.alpha = 110 if index in self.dim else 255
            body = painter.colours.accent if index in self.lit else self.body
            painter.face(self.values[index], place, body, self.pips, self.border)
        painter.alpha = 255


def squares_in_row(rect: Rect, count: int, align: Align = "center", gap: float = 0.14) -> list[Rect]:
    """The largest `count` squares that fit in a row, `gap` of a side apart."""
    span = count + gap * (count - 1)
    side = int(min(rect.height, rect.width / span)) if count else 0
    left = rect.x + (rect.width - side * span) * {"left": 0, "center": 0.5, "right": 1}[align]
    return [
        Rect(round(left + index * side * (1 + gap)), rect.centery - side // 2, side, side) for index in range(count)
    ]


class Meter(Widget):
    """A bar filled to a share of its length."""

    def __init__(self, share: float, colour: Colour | None = None, track: Colour | None = None) -> None:
        super().__init__()
        self.share, self.colour, self.track = clamp(share), colour, track

    def paint(self, painter: Painter) -> None:
        painter.box(self.rect, self.track or painter.colours.raised, 99)
        if self.share > 0:
            filled = part(self.rect, right=self.share)
            filled.width = max(filled.width, filled.height)
            painter.box(filled, self.colour or painter.colours.good, 99)


class Badge(Widget):
    """A player's round mark: their picture, or else the initial of their name, on their colour."""

    def __init__(self, name: str, colour: int, picture: str | None = None) -> None:
        super().__init__()
        self.name, self.colour, self.picture = name, PLAYER_COLOURS[colour % len(PLAYER_COLOURS)], picture

    def paint(self, painter: Painter) -> None:
        self.paint_in(painter, self.rect)

    def paint_in(self, painter: Painter, rect: Rect, passing: bool = False) -> None:
        painter.disc(rect, self.colour)
        inner = square_in(rect, 0.74)
        if self.picture:
            painter.emoji(self.picture, inner)
        else:
            size = max(inner.height * 0.72, painter.theme.legible) / painter.theme.unit
            letter, ink = initial(initial(self.name).upper()), painter.colours.ink
            painter.text(
                letter, square_in(rect), size, ink, weight="black", enlarge=False, passing=passing, silent=True
            )
