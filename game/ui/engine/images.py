"""Small smooth shapes, and the one bounded cache that holds every drawn image."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

import numpy as np
import pygame
from pygame import Rect, Surface

from game.ui.engine.theme import Colour, faded

_Cached = TypeVar("_Cached")
_BYTES_PER_ENTRY = 600  # the key and the surface's header, so that tiny images count too
PIPS: dict[int, tuple[tuple[int, int], ...]] = {
    0: (),
    1: ((0, 0),),
    2: ((-1, -1), (1, 1)),
    3: ((-1, -1), (0, 0), (1, 1)),
    4: ((-1, -1), (1, -1), (-1, 1), (1, 1)),
    5: ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)),
    6: ((-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)),
    7: ((-1, -1), (1, -1), (-1, 0), (0, 0), (1, 0), (-1, 1), (1, 1)),
    8: ((-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)),
    9: ((-1, -1), (0, -1), (1, -1), (-1, 0), (0, 0), (1, 0), (-1, 1), (0, 1), (1, 1)),
}


class ImageCache:
    """Forgets the least recently used images beyond `budget` bytes."""

    def __init__(self) -> None:
        self.budget = 24_000_000
        self._entries: OrderedDict[Hashable, tuple[Any, int]] = OrderedDict()
        self._held = 0

    def get(self, key: Hashable, make: Callable[[], _Cached]) -> _Cached:
        """`make` returns a surface, or a tuple that starts with one."""
        if entry := self._entries.get(key):
            self._entries.move_to_end(key)
            known: _Cached = entry[0]
            return known
        made = make()
        surface: Any = made[0] if isinstance(made, tuple) else made
        size = surface.width * surface.height * 4 + _BYTES_PER_ENTRY
        self._entries[key] = made, size
        self._held += size
        while self._held > self.budget and len(self._entries) > 1:
            self._held -= self._entries.popitem(last=False)[1][1]
        return made


cache = ImageCache()


def blank(size: tuple[int, int], colour: Colour = (0, 0, 0)) -> Surface:
    """A clear surface. Giving it the colour to come keeps dark fringes off smoothed edges."""
    surface = Surface((max(1, size[0]), max(1, size[1])), pygame.SRCALPHA)
    surface.fill(faded(colour, 0))
    return surface


def smooth(size: tuple[int, int], draw: Callable[[Surface], object], colour: Colour, factor: int = 4) -> Surface:
    """Scales down what `draw` puts on a surface `factor` times too large. Powers of two keep colours exact."""
    large = blank((size[0] * factor, size[1] * factor), colour)
    draw(large)
    return pygame.transform.smoothscale(large, (max(1, size[0]), max(1, size[1])))


def rounded_box(size: tuple[int, int], fill: Colour | None, radius: int, border: Colour | None, width: int) -> Surface:
    """Only the corners are smoothed, so a large box costs no more than filling it."""
    box = Surface(size, pygame.SRCALPHA)
    area = box.get_rect()
    if fill:
        box.fill(fill)
    if border:
        across, down = area.width - width, area.height - width
        for shift in ((0, -down), (0, down), (-across, 0), (across, 0)):
            box.fill(border, area.move(shift).clip(area))
    radius = min(radius, area.width // 2, area.height // 2)

    def draw_corner(large: Surface) -> None:
        side = 8 * max(radius, width + 1)
        if fill:
            pygame.draw.rect(large, fill, (0, 0, side, side), border_radius=radius * 4)
        if border:
            pygame.draw.rect(large, border, (0, 0, side, side), width * 4, border_radius=radius * 4)

    if radius > 0:
        look = "corner", radius, fill, border, width
        corner = cache.get(look, lambda: smooth((radius, radius), draw_corner, border or fill or (0, 0, 0)))
        for right, bottom in ((False, False), (True, False), (False, True), (True, True)):
            target = Rect(right * (area.width - radius), bottom * (area.height - radius), radius, radius)
            box.fill((0, 0, 0, 0), target)
            box.blit(pygame.transform.flip(corner, right, bottom), target, None, pygame.BLEND_RGBA_MAX)
    return box


def flat_die(value: int, side: int, body: Colour, pips: Colour, border: Colour | None) -> Surface:
    """One face seen square on, with 0 to 9 pips."""

    def draw(large: Surface) -> None:
        area, edge = large.get_rect(), large.width
        pygame.draw.rect(large, body, area, border_radius=round(edge * 0.22))
        if border:
            pygame.draw.rect(large, border, area, max(3, round(edge * 0.04)), border_radius=round(edge * 0.22))
        for across, down in PIPS[value]:
            centre = edge * (0.5 + 0.255 * across), edge * (0.5 + 0.255 * down)
            pygame.draw.circle(large, pips, centre, edge * (0.125 if value == 1 else 0.098))

    return smooth((side, side), draw, border or body, 4 if side < 80 else 2)


def backdrop(size: tuple[int, int], edge: Colour, middle: Colour) -> Surface:
    """An opaque ground, a little brighter toward the upper middle."""
    along = (np.arange(32) + 0.5) / 32
    dimness = np.minimum(1, 3 * np.add.outer((along - 0.5) ** 2, (along - 0.35) ** 2))[..., None]
    small = Surface((32, 32), 0, 32)
    pygame.surfarray.pixels3d(small)[:] = np.rint(dimness * edge[:3] + (1 - dimness) * middle[:3])
    return pygame.transform.smoothscale(small, size)
