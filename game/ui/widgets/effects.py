"""Banners, flying points and confetti. Each is a function of time alone, and stands still under reduced motion."""

import math
import random
from collections.abc import Callable, Sequence
from functools import cache
from itertools import product

import pygame
from pygame import Rect

from game.ui.engine import images
from game.ui.engine.motion import clamp, ease_in_out, lerp, overshoot
from game.ui.engine.painter import Painter, part, square_in
from game.ui.engine.theme import PLAYER_COLOURS, Colour
from game.ui.widgets.display import Badge
from game.ui.widgets.moments import Effect

Place = Callable[[], Rect]
"""Asked every frame, since the window may change size during an effect."""
Obstacles = Callable[[], list[Rect]]

_SLIM = 64  # units: the height of a sign of one line
_SHADOW = 9
_TRIES = 8  # places for a sign, each way from the middle
_SPINS = 12  # pictures of each piece of confetti


def banner(
    place: Place,
    title: str,
    detail: str = "",
    colour: Colour | None = None,
    picture: str | Badge | None = None,
    clear_of: Obstacles = list,
) -> Effect:
    """A sign that drops onto the middle of `place`. `picture` is an emoji or a player.

    With something to keep clear of, it appears where there is room, on one line if need be, or else outside `place`.
    """
    settled: dict[tuple[int, ...], Rect] = {}

    def paint(painter: Painter, share: float) -> None:
        area, px, obstacles = place(), painter.px, clear_of()
        mark = px(104) if picture else 0
        words = max(painter.text_width(title, 54, "black"), painter.text_width(detail, 28))
        sign = Rect(0, 0, min(area.width - px(24), words + mark + px(80)), px(148 if detail else 116))
        sign.center = area.center
        if obstacles:
            if tuple(area) not in settled:
                slim = Rect(0, 0, min(area.width, _slim_width(painter, title, detail)), px(_SLIM))
                settled[tuple(area)] = _clear_place(area, (sign, slim), obstacles, px(_SHADOW))
            sign = settled[tuple(area)]
        elif not painter.theme.reduced_motion:
            sign.y -= round(px(70) * (1 - overshoot(share / 0.22)))
        painter.alpha = round(255 * clamp(min(share / 0.07, (1 - share) / 0.1)))
        painter.box(sign.move(0, px(_SHADOW)), (0, 0, 0, 110), 36)
        painter.box(sign, colour or painter.colours.accent, 36, (255, 255, 255), 5)
        _paint_sign(painter, sign, title, detail, picture)
        painter.alpha = 255

    return paint


def _slim_width(painter: Painter, title: str, detail: str) -> int:
    return painter.text_width(title, 38, "black") + painter.text_width(detail, 24) + painter.px(130 if detail else 110)


def _paint_sign(painter: Painter, sign: Rect, title: str, detail: str, picture: str | Badge | None) -> None:
    px, ink, slim = painter.px, painter.colours.ink, sign.height == painter.px(_SLIM)
    inner = sign.inflate(-px(40), -px(14)) if slim else sign.inflate(-px(56), -px(28))
    if slim:
        inner = inner.inflate(min(0, _slim_width(painter, title, detail) - sign.width), 0)
    spot = square_in(Rect(inner.x, inner.y, px(48 if slim else 88), inner.height))
    if isinstance(picture, Badge):
        painter.disc(spot.inflate(px(8), px(8)), ink)
        picture.paint_in(painter, spot, passing=True)
    elif picture:
        painter.emoji(picture, spot)
    mark = px(56 if slim else 104) if picture else 0
    inner = Rect(inner.x + mark, inner.y, inner.width - mark, inner.height)
    if slim:
        wide = painter.text_width(title, 38, "black")
        rest = Rect(inner.x + wide + px(16), inner.y, inner.width - wide - px(16), inner.height)
        both = bool(detail) and rest.width >= painter.text_width(detail, 24)
        painter.text(title, inner, 38, ink, "left" if both else "center", "black", passing=True)
        painter.text(detail if both else "", rest, 24, ink, passing=True)
    else:
        heading = part(inner, bottom=0.6) if detail else inner
        painter.text(title, heading, 54, ink, weight="black", wrap=painter.theme.compact, passing=True)
        painter.text(detail, part(inner, top=0.6), 28, ink, wrap=True, passing=True)


def _clear_place(area: Rect, shapes: Sequence[Rect], obstacles: list[Rect], shadow: int) -> Rect:
    """The first of those shapes that fits among the obstacles, as near the middle as it can be."""
    for shape in shapes:
        across, down = (area.width - shape.width) // 2, (area.height - shape.height - shadow) // 2
        shifts = sorted(product(range(-_TRIES, _TRIES + 1), repeat=2), key=lambda shift: math.hypot(*shift))
        for x, y in shifts if down >= 0 else ():
            spot = shape.move_to(center=area.center).move(across * x // _TRIES, down * y // _TRIES - shadow // 2)
            if spot.union(spot.move(0, shadow)).collidelist(obstacles) < 0:
                return spot
    height = shapes[-1].height
    below = Rect(area.x, area.bottom + shadow, area.width, height)
    if below.collidelist(obstacles) < 0:
        return below
    return Rect(area.x, max(0, area.top - shadow - height), area.width, height)


def flying(text: str, start: Place, end: Place, colour: Colour | None = None) -> Effect:
    """Points that arc from one place to another."""

    def paint(painter: Painter, share: float) -> None:
        travelled = 1.0 if painter.theme.reduced_motion else ease_in_out((share - 0.15) / 0.85)
        (x0, y0), (x1, y1) = start().center, end().center
        size = 56 - 4 * round(5 * travelled)
        chip = Rect(0, 0, painter.text_width(text, size, "black") + painter.px(size * 0.8), painter.px(size * 1.5))
        lift = painter.px(90) * math.sin(math.pi * travelled)
        chip.center = round(lerp(x0, x1, travelled)), round(lerp(y0, y1, travelled) - lift)
        painter.box(chip, colour or painter.colours.accent, 99, (255, 255, 255), 3)
        painter.text(text, chip, size, painter.colours.ink, weight="black", passing=True)

    return paint


def confetti(
    place: Place, pieces: int = 60, colours: Sequence[Colour] = PLAYER_COLOURS, clear_of: Obstacles = list
) -> Effect:
    """A burst from the middle of `place` that flutters down, behind whatever it keeps clear of."""

    def paint(painter: Painter, share: float) -> None:
        if painter.theme.reduced_motion:
            return
        area, side, obstacles = place(), painter.px(17), clear_of()
        spread = 1 - math.exp(-5 * share)
        alpha = round(255 * clamp((1 - share) / 0.2))
        for index, (across, down, spin) in enumerate(_scatter(pieces)):
            x = area.centerx + area.width * (0.55 * across * spread + 0.012 * math.sin(9 * share + spin))
            y = area.centery + area.height * (0.55 * down * spread + 0.55 * share * share - 0.12 * spread)
            turn = int(spin + share * (14 + spin)) % _SPINS
            if Rect(x, y, side, side).collidelist(obstacles) < 0:
                painter.image(_paper(colours[index % len(colours)], side, turn), (x, y), alpha)

    return paint


def celebration(place: Place, title: str, detail: str, picture: str, clear_of: Obstacles = list) -> Effect:
    sign = banner(place, title, detail, picture=picture, clear_of=clear_of)
    return together(confetti(place, clear_of=clear_of), sign)


def together(*effects: Effect) -> Effect:
    def paint(painter: Painter, share: float) -> None:
        for effect in effects:
            effect(painter, share)

    return paint


@cache
def _scatter(pieces: int) -> list[tuple[float, float, float]]:
    chance = random.Random(pieces)
    rays = [(chance.uniform(0, math.tau), chance.uniform(0.1, 1) ** 0.5) for _ in range(pieces)]
    return [(reach * math.cos(angle), reach * math.sin(angle), chance.uniform(0, _SPINS)) for angle, reach in rays]


def _paper(colour: Colour, side: int, turn: int) -> pygame.Surface:
    def draw(large: pygame.Surface) -> None:
        middle, width = pygame.Vector2(large.get_rect().center), 0.1 + 0.18 * abs(math.cos(math.tau * turn / _SPINS))
        corners = [pygame.Vector2(x * 0.4, y * width) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
        pygame.draw.polygon(
            large, colour, [middle + each.rotate(180 * turn / _SPINS) * large.width for each in corners]
        )

    return images.cache.get(("confetti", colour, side, turn), lambda: images.smooth((side, side), draw, colour))
