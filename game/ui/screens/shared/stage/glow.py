"""Smooth, glowing shapes. Each pixel takes its colour from its distance to a point, a line or a box."""

import math
from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from game.tray.cube import Point
from game.ui.engine import images
from game.ui.engine.theme import WHITE, Colour, mix

Stop = tuple[float, Colour, int]  # a distance in edges, and the colour and opacity there
Stops = tuple[Stop, ...]
_SHADES = 512


def disc(edge: float, *stops: Stop) -> Surface:
    """`edge` is the pixels in one unit of the stops' distances."""
    return images.cache.get(("disc", edge, stops), lambda: _shade(np.hypot(*_grid((0, 0), edge, stops)), stops))


def capsule(edge: float, span: Point, *stops: Stop) -> Surface:
    """Around a line that runs `span` across and down the image, through its centre."""
    x, y = _grid(span, edge, stops)
    along = np.clip((x * span[0] + y * span[1]) / (span[0] ** 2 + span[1] ** 2 or 1), -0.5, 0.5)
    return _shade(np.hypot(x - along * span[0], y - along * span[1]), stops)


def box(edge: float, size: Point, corner: float, *stops: Stop) -> Surface:
    """Distances are from the rim of a rounded box, and negative inside it."""
    x, y = _grid(size, edge, stops)
    x, y = np.abs(x) - (size[0] / 2 - corner), np.abs(y) - (size[1] / 2 - corner)
    outside = np.sqrt(np.maximum(x, 0) ** 2 + np.maximum(y, 0) ** 2)
    return _shade(outside + np.minimum(np.maximum(x, y), 0) - corner, stops)


def halo(radius: float, colour: Colour, opacity: int = 170) -> Surface:
    return disc(
        round(radius), (0, colour, opacity), (0.45, colour, opacity // 2), (0.75, colour, opacity // 8), (1, colour, 0)
    )


def star(side: int, fill: Colour, rim: Colour) -> Surface:
    """A five-pointed star with lit and shaded facets."""

    def draw(large: Surface) -> None:
        middle = pygame.Vector2(large.width / 2, large.height * 0.54)
        points = [
            middle + pygame.Vector2(0, -large.width * (0.25 if turn % 2 else 0.5)).rotate(36 * turn)
            for turn in range(10)
        ]
        pygame.draw.polygon(large, rim, points)
        inner = [middle.lerp(point, 0.84) for point in points]
        for turn in range(10):
            facet = mix(fill, WHITE, 0.45) if turn % 2 else fill
            pygame.draw.polygon(large, facet, (middle, inner[turn], inner[(turn + 1) % 10]))

    return images.cache.get(("star", side, fill, rim), lambda: images.smooth((side, side), draw, rim))


def arrow_head(side: int, heading: float, colour: Colour) -> Surface:
    """A chevron that points `heading` radians anticlockwise from the right, to the nearest 5 degrees."""
    degrees = round(math.degrees(heading) / 5) * 5 % 360

    def draw(large: Surface) -> None:
        outline = ((0.36, 0), (-0.08, 0.42), (-0.3, 0.34), (0.04, 0), (-0.3, -0.34), (-0.08, -0.42))
        points = [(pygame.Vector2(point).rotate(-degrees) + pygame.Vector2(0.5)) * large.width for point in outline]
        pygame.draw.polygon(large, colour, points)

    return images.cache.get(("arrow", side, degrees, colour), lambda: images.smooth((side, side), draw, colour))


def _grid(size: Point, edge: float, stops: Stops) -> tuple[NDArray[np.floating], NDArray[np.floating]]:
    def axis(length: float) -> NDArray[np.float32]:
        pixels = math.ceil((abs(length) + 2 * stops[-1][0]) * edge) + 2
        return ((np.arange(pixels) - (pixels - 1) / 2) / edge).astype(np.float32)

    return axis(size[0])[None, :], axis(size[1])[:, None]


def _shade(distance: NDArray[np.floating], stops: Stops) -> Surface:
    low, high = stops[0][0], stops[-1][0]
    shades = np.clip((distance - low) * ((_SHADES - 1) / (high - low)), 0, _SHADES - 1).astype(np.int16)
    return pygame.image.frombytes(_ramp(stops)[shades].tobytes(), (distance.shape[1], distance.shape[0]), "BGRA")


@lru_cache(maxsize=64)
def _ramp(stops: Stops) -> NDArray[np.uint32]:
    places = np.linspace(stops[0][0], stops[-1][0], _SHADES)
    channels = zip(*((*colour[2::-1], opacity) for _, colour, opacity in stops), strict=True)
    ramp = np.stack([np.interp(places, [stop[0] for stop in stops], channel) for channel in channels], axis=1)
    return ramp.astype(np.uint8).view(np.uint32)[:, 0]
