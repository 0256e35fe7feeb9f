"""Widgets draw by listing cached images. The compositor then repaints only where two frames' lists differ."""

from collections.abc import Callable, Hashable
from typing import NamedTuple, Protocol

from pygame import Rect, Surface

from game.ui.engine import fonts, images
from game.ui.engine.fonts import Align, Weight
from game.ui.engine.images import cache
from game.ui.engine.theme import SMALLEST_TEXT, WHITE, Colour, Theme

Point = tuple[float, float]


class Caption(NamedTuple):
    """What a sprite of text says, so that tests can read and check a screen."""

    text: str
    colour: Colour
    size: int
    clipped: bool
    passing: bool
    silent: bool


class Sketch(Protocol):
    """Stands for images that a host can make more quickly itself. See `Compositor.takes_sketches`."""

    @property
    def rect(self) -> Rect: ...

    def drawn(self) -> "list[Sprite]":
        """Those images, for when they must be painted into the picture after all."""


class Sprite(NamedTuple):
    """An image is known by its identity: never draw again on a surface that has been shown."""

    image: Surface
    x: int
    y: int
    alpha: int = 255
    clip: tuple[int, int, int, int] | None = None
    caption: Caption | None = None
    floats: bool = False
    """It often moves, so a host may lay it over the picture instead of painting it in."""
    sketch: Sketch | None = None
    """In place of the image."""

    @property
    def rect(self) -> Rect:
        rect = self.sketch.rect if self.sketch else Rect((self.x, self.y), self.image.size)
        return rect.clip(self.clip) if self.clip else rect


class Painter:
    """Places are rectangles in pixels. Text sizes, radii and line widths are in units."""

    def __init__(self, theme: Theme) -> None:
        self.theme = theme
        self.colours = theme.colours
        self.sprites: list[Sprite] = []
        self.alpha = 255
        """Fades whatever is painted while it is set."""
        self.clip: Rect | None = None
        self.floating = False

    def px(self, units: float) -> int:
        return self.theme.px(units)

    def image(self, image: Surface, at: Point, alpha: int = 255, caption: Caption | None = None) -> None:
        alpha = alpha * self.alpha // 255
        clip = None if self.clip is None else (self.clip.x, self.clip.y, self.clip.width, self.clip.height)
        if alpha > 0:
            self.sprites.append(
                Sprite(image, round(at[0]), round(at[1]), min(255, alpha), clip, caption, self.floating)
            )

    def centred(self, image: Surface, centre: Point, alpha: int = 255) -> None:
        at = centre[0] - image.width / 2, centre[1] - image.height / 2
        self.image(image, at, alpha)

    def box(
        self, rect: Rect, fill: Colour | None, radius: float = 14, border: Colour | None = None, line: float = 2
    ) -> None:
        """A rounded box; a large radius makes a pill. A fill with alpha is see-through."""
        if rect.width > 0 and rect.height > 0:
            look = rect.size, fill, self.px(radius), border, max(1, self.px(line))
            self.image(cache.get(look, lambda: images.rounded_box(*look)), rect.topleft)

    def disc(self, rect: Rect, fill: Colour | None, border: Colour | None = None, line: float = 2) -> None:
        self.box(square_in(rect), fill, 10_000, border, line)

    def text(
        self,
        text: str,
        rect: Rect,
        size: float,
        colour: Colour | None = None,
        align: Align = "center",
        weight: Weight = "bold",
        *,
        wrap: bool = False,
        enlarge: bool = True,
        passing: bool = False,
        silent: bool = False,
    ) -> Rect:
        """Sets text in `rect`, centred vertically and shrunk to fit; returns where its ink lies.

        `enlarge=False` ignores the large-text setting and the least size on a phone.
        `passing` marks text that may fly over other text, and `silent` text that would tell a screen reader nothing.
        """
        if not text.strip():
            return Rect(rect.center, (0, 0))
        least = self.theme.legible if enlarge else 0
        sizes = self.px(size * (self.theme.text_scale if enlarge else 1)), self.px(min(size, SMALLEST_TEXT))
        colour = colour or self.colours.text
        look = text, rect.size, (max(sizes[0], least), max(sizes[1], least)), colour, align, weight, wrap
        fitted = cache.get((look, self.theme.lettering), lambda: fonts.fit_text(*look))
        at = rect.x + fitted.offset[0], rect.y + fitted.offset[1]
        self.image(fitted.image, at, caption=Caption(text, colour, fitted.size, fitted.clipped, passing, silent))
        return Rect(at, fitted.image.size)

    def text_width(self, text: str, size: float, weight: Weight = "bold") -> int:
        return fonts.text_width(text, self._type_size(size), weight)

    def text_height(self, text: str, size: float, width: int, weight: Weight = "bold") -> int:
        """When wrapped at `width` pixels."""
        return fonts.wrapped_height(text, self._type_size(size), width, weight)

    def _type_size(self, size: float) -> int:
        return max(self.px(size * self.theme.text_scale), self.theme.legible)

    def icon(self, name: str, rect: Rect, colour: Colour | None = None) -> None:
        look = name, max(1, min(rect.size)), colour or self.colours.text
        self.centred(cache.get(("icon", look), lambda: fonts.icon(*look)), rect.center)

    def emoji(self, character: str, rect: Rect) -> None:
        look = character, max(1, min(rect.size))
        self.centred(cache.get(("emoji", look), lambda: fonts.picture(*look)), rect.center)

    def face(
        self, value: int, rect: Rect, body: Colour = WHITE, pips: Colour | None = None, border: Colour | None = None
    ) -> None:
        """A flat picture of a die; it shows a numeral if the player has asked for those."""
        square, pips = square_in(rect), pips or self.colours.ink
        numeral = value not in images.PIPS or (self.theme.numerals and value > 0)
        look = 0 if numeral else value, max(1, square.width), body, pips, border
        self.image(cache.get(("face", look), lambda: images.flat_die(*look)), square.topleft)
        if numeral:
            size = square.height * 0.8 / self.theme.unit
            self.text(str(value), square, size, pips, weight="black", enlarge=False, silent=value in images.PIPS)

    def drawing(self, key: Hashable, rect: Rect, draw: Callable[[Surface], object], tint: Colour = WHITE) -> None:
        """Free drawing, smoothed and cached. `draw` gets a larger surface of the same shape; `key` names its look."""
        factor = 2 if max(rect.size) > 120 else 4
        self.image(cache.get((key, rect.size), lambda: images.smooth(rect.size, draw, tint, factor)), rect.topleft)


def area_of(rect: Rect) -> int:
    return rect.width * rect.height


def square_in(rect: Rect, share: float = 1.0) -> Rect:
    """The centred square whose side is that share of the shorter one."""
    side = round(min(rect.size) * share)
    return Rect(rect.x + (rect.width - side) // 2, rect.y + (rect.height - side) // 2, side, side)


def part(rect: Rect, left: float = 0, top: float = 0, right: float = 1, bottom: float = 1) -> Rect:
    """The piece of `rect` between those shares of its width and height."""
    x, y = rect.x + round(rect.width * left), rect.y + round(rect.height * top)
    return Rect(x, y, rect.x + round(rect.width * right) - x, rect.y + round(rect.height * bottom) - y)
