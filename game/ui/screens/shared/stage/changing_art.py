"""Pictures of the furniture that changes, each centred on its piece, and the outlines that say what comes next."""

import itertools
import math
from collections.abc import Iterator

import pygame
from pygame import Surface

from game.tray.cube import Point
from game.tray.furniture import Area, Bumper, Peg, Piece, Pit, Target, Wall, Zone
from game.ui.engine import fonts, images
from game.ui.engine.theme import WHITE, Colour, mix
from game.ui.screens.shared.stage import glow
from game.ui.screens.shared.stage.worlds import BLACK, DANGER, GOLD, LINK, ZONE_COLOURS

LINK_RADIUS = 0.46
OUTLINED = Zone | Pit | Wall | Bumper | Peg | Target
_DASH = 0.42  # edges from one to the next
_RED: Colour = (240, 48, 64)


def target(edge: float, radius: float) -> Surface:
    soft = 1 / edge
    rings = [(0, _RED), (0.24, WHITE), (0.48, _RED), (0.72, WHITE), (0.9, mix(_RED, BLACK, 0.2))]
    ends = [start for start, _ in rings[1:]] + [1]
    stops = [
        (max(0.0, radius * share + nudge), colour, 255)
        for (start, colour), end in zip(rings, ends, strict=True)
        for share, nudge in ((start, min(soft, radius / 25)), (end, 0.0))
    ]
    return glow.disc(edge, *stops, (radius + soft, _RED, 130), (radius + soft + 0.35, _RED, 0))


def link(edge: float, number: int, lit: bool, is_next: bool) -> Surface:
    """The next one glows, one that is lit has a tick, and the rest are dark."""

    def draw() -> Surface:
        rim = GOLD if lit else LINK
        fill = mix(GOLD, BLACK, 0.15) if lit else mix(LINK, WHITE, 0.6) if is_next else mix(LINK, BLACK, 0.82)
        radius = LINK_RADIUS * (1.15 if is_next else 0.75 if lit else 1)
        shine = (radius + 0.02, rim, 170 if is_next else 50), (radius + (0.6 if is_next else 0.15), rim, 0)
        picture = glow.disc(edge, (radius - 0.09, fill, 255), (radius - 0.07, rim, 255), (radius, rim, 255), *shine)
        picture, size, ink = picture.copy(), max(4, round(edge * radius * 1.35)), BLACK if lit or is_next else WHITE
        mark = fonts.icon("check", size, ink) if lit else lettering(str(number), size, ink)
        picture.blit(mark, mark.get_rect(center=picture.get_rect().center))
        return picture

    return images.cache.get(("link", edge, number, lit, is_next), draw)


def pit(edge: float, size: Point) -> Surface:
    """A black hole with a striped lip."""
    corner, deep = min(0.7, min(size) / 2), mix(DANGER, BLACK, 0.72)
    hole = glow.box(edge, size, corner, (-0.6, BLACK, 255), (-0.16, deep, 255), (-0.13, deep, 0), (0.25, deep, 0))
    lip = (-0.17, DANGER, 0), (-0.15, DANGER, 255), (-0.02, DANGER, 255), (0, DANGER, 90), (0.25, DANGER, 0)
    picture = _striped(glow.box(edge, size, corner, *lip), edge)
    picture.blit(hole)
    sign = fonts.icon("warning-fill", max(4, round(edge * min(0.6, min(size) * 0.4))), mix(DANGER, BLACK, 0.35))
    picture.blit(sign, sign.get_rect(center=picture.get_rect().center))
    return picture


def gate(edge: float, wall: Wall, radius: float) -> Surface:
    """A striped bar, with a padlock if it opens only once the stage is unlocked."""
    span = wall.end[0] - wall.start[0], wall.start[1] - wall.end[1]
    stops = (0, mix(GOLD, WHITE, 0.4), 255), (radius, GOLD, 255), (radius + 0.025, GOLD, 70), (0.5, GOLD, 0)
    picture = _striped(glow.capsule(edge, span, *stops), edge)
    if wall.when == "locked":
        lock = padlock(edge)
        picture.blit(lock, lock.get_rect(center=picture.get_rect().center))
    return picture


def padlock(edge: float) -> Surface:
    plate = glow.disc(edge, (0.34, BLACK, 255), (0.36, GOLD, 255), (0.42, GOLD, 255), (0.45, GOLD, 0)).copy()
    lock = fonts.icon("lock-fill", max(4, round(edge * 0.5)), GOLD)
    plate.blit(lock, lock.get_rect(center=plate.get_rect().center))
    return plate


def lettering(text: str, size: int, ink: Colour) -> Surface:
    return fonts.fit_text(text, (size * (1 + len(text)), size * 2), (size, size), ink, "center", "black", False).image


def tag(edge: float, text: str, colour: Colour, icon: str) -> Surface:
    """A small plate, such as a padlock and the multiplier that waits behind it."""
    size = max(4, round(edge * 0.44))
    sign, words = fonts.icon(icon, size, colour), lettering(text, size, colour)
    shape = sign.width + words.width + size, round(size * 1.55)
    plate = images.rounded_box(shape, BLACK, shape[1] // 2, colour, max(1, size // 12)).copy()
    plate.blit(sign, sign.get_rect(midleft=(size * 0.42, shape[1] / 2)))
    plate.blit(words, words.get_rect(midright=(shape[0] - size * 0.42, shape[1] / 2)))
    return plate


def colour_of(piece: Piece) -> Colour:
    if isinstance(piece, Zone):
        return ZONE_COLOURS[piece.times]
    return DANGER if isinstance(piece, Pit) else GOLD if isinstance(piece, Wall) else WHITE


def dot(edge: float, colour: Colour) -> Surface:
    return glow.disc(edge, (0.045, colour, 230), (0.045 + 1 / edge, colour, 0))


def outline(piece: OUTLINED) -> Iterator[Point]:
    """Evenly spaced places round the piece."""
    x, y = piece.at
    if isinstance(piece, Wall):
        yield from along(piece.start, piece.end, _DASH * 0.7)
    elif isinstance(piece, Area):
        dx, dy = piece.size[0] / 2 - 0.05, piece.size[1] / 2 - 0.05
        corners = [(x - dx, y - dy), (x + dx, y - dy), (x + dx, y + dy), (x - dx, y + dy)]
        for start, end in itertools.pairwise([*corners, corners[0]]):
            yield from along(start, end, _DASH * 0.7)[1:]
    else:
        for step in range(12):
            yield x + piece.radius * math.cos(step * math.tau / 12), y + piece.radius * math.sin(step * math.tau / 12)


def along(start: Point, end: Point, step: float = _DASH) -> list[Point]:
    count = max(1, round(math.dist(start, end) / step))
    return [
        (start[0] + (end[0] - start[0]) * n / count, start[1] + (end[1] - start[1]) * n / count)
        for n in range(count + 1)
    ]


def _striped(picture: Surface, edge: float) -> Surface:
    stripes, width = Surface(picture.size, 0, 32), max(2, round(edge * 0.22))
    stripes.fill(WHITE)
    for x in range(-picture.height, picture.width, 2 * width):
        corners = (
            (x, 0),
            (x + width, 0),
            (x + width + picture.height, picture.height),
            (x + picture.height, picture.height),
        )
        pygame.draw.polygon(stripes, (70, 60, 60), corners)
    picture.blit(stripes, special_flags=pygame.BLEND_RGB_MULT)
    return picture
