"""Line and bar charts, for the dark panel or, with `on_paper`, for a card."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.language.formats import number
from game.ui.engine.i18n import _
from game.ui.engine.images import blank, cache
from game.ui.engine.outline import Control
from game.ui.engine.painter import Painter, Point, part
from game.ui.engine.theme import Colour, faded, mix
from game.ui.engine.widget import Widget

_TYPE = 18
_LINE_HEIGHT = 28
_MOST_DOTS = 40


class Series(NamedTuple):
    values: Sequence[float]
    colour: Colour
    label: str = ""
    """Shown in a key above the chart."""
    dashed: bool = False


class Marker(NamedTuple):
    """A labelled upright line on a histogram."""

    value: float
    label: str
    colour: Colour


def round_steps(low: float, high: float, most: int = 4) -> list[int]:
    """Evenly spaced round numbers that take in `low` to `high`, in about `most` steps."""
    rough = max(high - low, 1) / most
    magnitude = 10 ** max(0, math.floor(math.log10(rough)))
    step = next(size * magnitude for size in (1, 2, 5, 10) if size * magnitude >= rough)
    first = math.floor(low / step)
    return [step * index for index in range(first, max(math.ceil(high / step), first + 1) + 1)]


class _Chart(Widget):
    """Has a scale up its left side."""

    def __init__(self, steps: list[int], on_paper: bool) -> None:
        super().__init__()
        self.steps, self.on_paper = steps, on_paper

    def controls(self) -> Iterator[Control]:
        yield Control("text", self.spoken or " ".join((_("A chart."), *self.sentences())), self.rect)

    def sentences(self) -> Iterator[str]:
        """What it shows, for a screen reader."""
        yield from ()

    @property
    def ink(self) -> Colour:
        return self.theme.colours.ink_muted if self.on_paper else self.theme.colours.muted

    @property
    def ground(self) -> Colour:
        return self.theme.colours.paper if self.on_paper else self.theme.colours.panel

    @property
    def line_height(self) -> int:
        return self.theme.px(_LINE_HEIGHT)

    def y_of(self, value: float, plot: Rect) -> int:
        return round(plot.bottom - plot.height * (value - self.steps[0]) / (self.steps[-1] - self.steps[0]))

    def paint_scale(self, painter: Painter, above: int, below: int) -> Rect:
        """Returns the area left for plotting."""
        width = max(painter.text_width(number(step), _TYPE, "medium") for step in self.steps) + 2
        left, top = width + painter.px(10), above + self.line_height // 2
        plot = Rect(self.rect.x + left, self.rect.y + top, self.rect.width - left, self.rect.height - top - below)
        plot.size = max(1, plot.width), max(1, plot.height)
        crowded = plot.height < self.line_height * (len(self.steps) - 1)
        ends = self.steps[:1] if plot.height < self.line_height else (self.steps[0], self.steps[-1])
        for step in ends if crowded else self.steps:
            y = self.y_of(step, plot)
            painter.box(Rect(plot.x, y, plot.width, max(1, painter.px(1.5))), mix(self.ground, self.ink, 0.22), 0)
            place = Rect(self.rect.x, y - self.line_height // 2, width, self.line_height)
            painter.text(number(step), place, _TYPE, self.ink, "right", "medium")
        return plot

    def label_place(self, painter: Painter, text: str, x: float, y: int) -> Rect:
        """Centred on `x`, but never past the chart's sides."""
        width = min(self.rect.width, painter.text_width(text, _TYPE) + painter.px(8))
        return Rect(round(x - width / 2), y, width, self.line_height).clamp(self.rect)

    def paint_labels(self, painter: Painter, labels: Mapping[float, str], plot: Rect) -> None:
        """Along the foot, by their x. If any would touch, only every second is shown, or every third, and so on."""
        top = self.rect.bottom - self.line_height
        placed = [(text, self.label_place(painter, text, x, top)) for x, text in sorted(labels.items())]
        thinned = (placed[::every] for every in range(1, len(placed) + 1))
        fitting = (each for each in thinned if all(one.right <= other.x for (_a, one), (_b, other) in pairwise(each)))
        for text, place in next(fitting, []):
            painter.text(text, place, _TYPE, self.ink, weight="medium")


class LineChart(_Chart):
    """`x_labels` are by index into the values. The first series is drawn on top, and with `filled` shaded beneath."""

    def __init__(
        self,
        series: Sequence[Series],
        x_labels: Mapping[int, str] | None = None,
        *,
        span: tuple[float, float] | None = None,
        filled: bool = False,
        on_paper: bool = False,
    ) -> None:
        values = [value for each in series for value in each.values]
        super().__init__(round_steps(*(span or (min(values, default=0), max(values, default=1)))), on_paper)
        self.series, self.x_labels, self.filled = series, x_labels or {}, filled

    def sentences(self) -> Iterator[str]:
        for values, _colour, label, _dashed in self.series:
            if values:
                # Translators: read aloud. {line} is a player's name or another label.
                yield _("{line} starts at {first}, peaks at {most} and ends at {last}.").format(
                    line=label or _("The line"),
                    first=number(values[0]),
                    most=number(max(values)),
                    last=number(values[-1]),
                )

    def paint(self, painter: Painter) -> None:
        plot = self.paint_scale(painter, self._paint_key(painter), round(self.line_height * 1.3))
        inner = plot.inflate(-painter.px(28), 0)
        last = max((len(each.values) for each in self.series), default=0) - 1

        def x_of(index: int) -> float:
            return inner.x + inner.width * (index / last if last > 0 else 0.5)

        for each in reversed(self.series):
            points = [(x_of(index), self.y_of(value, plot)) for index, value in enumerate(each.values)]
            self._paint_line(painter, each, points, plot)
        self.paint_labels(painter, {x_of(index): text for index, text in self.x_labels.items()}, plot)

    def _paint_key(self, painter: Painter) -> int:
        """Returns its height."""
        x, y, px = self.rect.x, self.rect.y, painter.px
        named = [each for each in self.series if each.label]
        for each in named:
            width = min(painter.text_width(each.label, _TYPE) + 2, self.rect.width - px(44))
            if x + px(44) + width > self.rect.right:
                x, y = self.rect.x, y + self.line_height
            for start, length in ((0, 9), (13, 9), (26, 9)) if each.dashed else ((0, 35),):
                painter.box(Rect(x + px(start), y + self.line_height // 2 - px(2), px(length), px(5)), each.colour, 3)
            painter.text(each.label, Rect(x + px(44), y, width, self.line_height), _TYPE, self.ink, "left")
            x += px(68) + width
        return y + self.line_height + px(6) - self.rect.y if named else 0

    def _paint_line(self, painter: Painter, series: Series, points: Sequence[Point], plot: Rect) -> None:
        if len(points) > 1:
            area = plot.inflate(0, painter.px(12))
            local = tuple((x - area.x, y - area.y) for x, y in points)
            floor = plot.bottom - area.y if self.filled and series is self.series[0] else None
            look = local, series.colour, painter.px(3 if series.dashed else 4.5), series.dashed, floor
            painter.image(cache.get(("line", area.size, look), lambda: _line(area.size, *look)), area.topleft)
        if not series.dashed and len(points) <= _MOST_DOTS:
            for point in points:
                dot = Rect(0, 0, *(painter.px(18 if point is points[-1] else 12),) * 2)
                dot.center = round(point[0]), round(point[1])
                painter.disc(dot, series.colour)


def _line(
    size: tuple[int, int], points: Sequence[Point], colour: Colour, width: int, dashed: bool, floor: int | None
) -> Surface:
    image = blank(size, colour)
    if floor is not None:
        pygame.draw.polygon(image, faded(colour, 40), [*points, (points[-1][0], floor), (points[0][0], floor)])
    for start, end in pairwise(map(pygame.Vector2, points)):
        pieces = max(1, round(start.distance_to(end) / (3.5 * max(1, width)))) * 2 if dashed else 1
        for piece in range(0, pieces, 2):
            ends = start.lerp(end, piece / pieces), start.lerp(end, (piece + 1) / pieces)
            pygame.draw.aaline(image, colour, *ends, max(2, width))
    return image


class BarChart(_Chart):
    """`labels` are by the index of a bar. `band` shades a range of values behind the bars."""

    def __init__(
        self,
        values: Sequence[float],
        colour: Colour,
        labels: Mapping[int, str] | None = None,
        *,
        band: tuple[float, float] | None = None,
        on_paper: bool = False,
    ) -> None:
        super().__init__(round_steps(0, max([*values, *(band or ()), 1])), on_paper)
        self.values, self.colour, self.labels, self.band = values, colour, labels or {}, band

    def sentences(self) -> Iterator[str]:
        return (f"{label}: {number(self.values[index])}." for index, label in self.labels.items())

    def paint(self, painter: Painter) -> None:
        plot = self.paint_scale(painter, 0, round(self.line_height * 1.3))
        slots = self.paint_bars(painter, plot)
        self.paint_labels(painter, {slots[index].centerx: text for index, text in self.labels.items()}, plot)

    def paint_bars(self, painter: Painter, plot: Rect, fill: float = 0.84) -> list[Rect]:
        """Returns each bar's full-height slot."""
        if self.band:
            top, bottom = self.y_of(self.band[1], plot), self.y_of(self.band[0], plot)
            paint_band(painter, Rect(plot.x, top, plot.width, max(painter.px(5), bottom - top)), self.ink)
        count = len(self.values)
        slots = [part(plot, index / count, right=(index + 1) / count) for index in range(count)]
        for slot, value in zip(slots, self.values, strict=True):
            top, width = self.y_of(value, plot), max(1, round(plot.width / count * fill))
            painter.box(Rect(slot.centerx - width // 2, top, width, plot.bottom - top), self.colour, 6)
        return slots


def paint_band(painter: Painter, rect: Rect, colour: Colour) -> None:
    painter.box(rect, faded(colour, 56), 4, colour, 1.5)


class Histogram(BarChart):
    """How many of `samples` fall in each span of `bin_width`."""

    def __init__(
        self,
        samples: Sequence[float],
        bin_width: int,
        colour: Colour,
        markers: Sequence[Marker] = (),
        *,
        on_paper: bool = False,
    ) -> None:
        bins = [int(value // bin_width) for value in samples]
        reach = [*bins, *(int(marker.value // bin_width) for marker in markers)] or [0]
        shown = range(min(reach), max(reach) + 1)
        super().__init__([bins.count(index) for index in shown], colour, on_paper=on_paper)
        self.low, self.high, self.markers = shown.start * bin_width, shown.stop * bin_width, markers

    def sentences(self) -> Iterator[str]:
        yield _("It runs from {low} to {high}.").format(low=number(self.low), high=number(self.high))
        yield from (f"{marker.label}." for marker in self.markers)

    def paint(self, painter: Painter) -> None:
        below = round(self.line_height * 1.3)
        # The markers' labels need the plot's width before its height is known, and do not change the width.
        across = self.paint_scale(Painter(self.theme), 0, below)

        def x_of(value: float) -> float:
            return across.x + across.width * (value - self.low) / (self.high - self.low)

        places: list[Rect] = []
        for marker in self.markers:
            place = self.label_place(painter, f" {marker.label} ", x_of(marker.value), self.rect.y)
            while place.collidelist(places) >= 0:
                place.y += self.line_height + painter.px(4)
            places.append(place)
        above = max((place.bottom - self.rect.y for place in places), default=0)
        plot = self.paint_scale(painter, above, below)
        self.paint_bars(painter, plot)
        for marker, place in zip(self.markers, places, strict=True):
            x = round(x_of(marker.value)) - painter.px(2)
            painter.box(Rect(x, place.centery, painter.px(4), plot.bottom - place.centery), marker.colour, 2)
        for marker, place in zip(self.markers, places, strict=True):
            painter.box(place, marker.colour, 99)
            painter.text(marker.label, place, _TYPE, self.ground if self.on_paper else painter.colours.ink)
        steps = [step for step in round_steps(self.low, self.high, 8) if self.low <= step <= self.high]
        self.paint_labels(painter, {x_of(step): number(step) for step in steps}, plot)
