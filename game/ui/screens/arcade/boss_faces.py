"""The bosses' faces. Each is drawn once for a mood and a size, and is then a single image."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import Literal

import pygame
from pygame import Rect, Surface

from game.tray.cube import Point
from game.ui.engine.painter import Painter, square_in
from game.ui.engine.theme import WHITE, Colour
from game.ui.screens.shared.stage.worlds import GOLD, HEART

Mood = Literal["stern", "worried", "hurt", "gloating", "beaten"]

_INK: Colour = (28, 16, 44)
_TEAR: Colour = (90, 200, 255)


class _Pen:
    """Places and sizes are in hundredths of the picture."""

    def __init__(self, image: Surface) -> None:
        self._image, self._scale = image, image.width / 100

    def oval(self, colour: Colour, x: float, y: float, width: float, height: float | None = None) -> None:
        pygame.draw.ellipse(self._image, colour, self._rect(x, y, width, height or width))

    def box(self, colour: Colour, x: float, y: float, width: float, height: float, corner: float) -> None:
        pygame.draw.rect(self._image, colour, self._rect(x, y, width, height), 0, round(corner * self._scale))

    def shape(self, colour: Colour, *corners: Point) -> None:
        pygame.draw.polygon(self._image, colour, [(x * self._scale, y * self._scale) for x, y in corners])

    def line(self, colour: Colour, width: float, *points: Point) -> None:
        for start, end in pairwise(points):
            side = pygame.Vector2(start[1] - end[1], end[0] - start[0]).normalize() * width / 2
            self.shape(colour, *((x, y) for x, y in (start + side, end + side, end - side, start - side)))
        for point in points:
            self.oval(colour, *point, width)

    def _rect(self, x: float, y: float, width: float, height: float) -> list[float]:
        return [each * self._scale for each in (x - width / 2, y - height / 2, width, height)]


def _robot(pen: _Pen) -> None:
    pen.line((120, 134, 160), 4, (50, 24), (50, 9))
    pen.oval(HEART, 50, 8, 13)
    pen.box(GOLD, 50, 58, 98, 26, 6)
    pen.box((120, 134, 160), 50, 59, 82, 78, 16)
    pen.box((190, 206, 226), 50, 59, 72, 68, 12)


def _king(pen: _Pen) -> None:
    for x, y in ((17, 44), (83, 44), (14, 64), (86, 64), (30, 34), (70, 34)):
        pen.oval((150, 70, 240), x, y, 28)
    pen.oval((255, 140, 200), 50, 61, 76)
    pen.shape(GOLD, (28, 31), (23, 5), (38, 16), (50, 1), (62, 16), (77, 5), (72, 31))
    pen.oval(HEART, 50, 21, 9)


def _yeti(pen: _Pen) -> None:
    for side in (-1, 1):
        pen.shape((255, 214, 140), (50 + 16 * side, 22), (50 + 44 * side, 2), (50 + 38 * side, 36))
    for turn in range(12):
        x, y = pygame.Vector2(50, 55) + pygame.Vector2(34, 0).rotate(30 * turn)
        pen.oval((240, 248, 255), x, y, 22)
    pen.oval((240, 248, 255), 50, 55, 72)
    pen.box((130, 190, 240), 50, 61, 66, 56, 24)


def _mountain(pen: _Pen) -> None:
    pen.shape((150, 156, 190), (1, 97), (12, 44), (27, 18), (36, 24), (54, 1), (86, 40), (99, 97))
    pen.shape(WHITE, (19, 32), (27, 18), (36, 24), (54, 1), (79, 31), (65, 26), (55, 33), (44, 27), (33, 33))


def _alien(pen: _Pen) -> None:
    for side in (-1, 1):
        pen.line((110, 224, 110), 4, (50 + 14 * side, 28), (50 + 28 * side, 9))
        pen.oval(GOLD, 50 + 28 * side, 8, 13)
    pen.oval((170, 160, 240), 50, 86, 98, 26)
    pen.oval((110, 224, 110), 50, 56, 80, 72)


def _flame(pen: _Pen) -> None:
    middle = pygame.Vector2(50, 54)
    rays = (middle + pygame.Vector2(0, -34 if turn % 2 else -49).rotate(15 * turn) for turn in range(24))
    pen.shape((255, 120, 40), *((x, y) for x, y in rays))
    pen.oval((196, 120, 255), 50, 57, 74)


_HEADS: dict[str, Callable[[_Pen], None]] = {
    "the-vault": _robot,
    "disco-king": _king,
    "the-yeti": _yeti,
    "avalanche": _mountain,
    "mothership": _alien,
    "sun-eater": _flame,
}


def _eye(pen: _Pen, mood: Mood, side: int) -> None:
    x = 50 + 15 * side
    if mood == "beaten":
        pen.line(_INK, 4, (x - 6, 45), (x + 6, 57))
        pen.line(_INK, 4, (x - 6, 57), (x + 6, 45))
    elif mood == "hurt":
        pen.line(_INK, 4, (x + 7 * side, 44), (x - 6 * side, 51), (x + 7 * side, 57))
    elif mood == "gloating":
        pen.line(_INK, 4, (x - 7, 53), (x, 45), (x + 7, 53))
    else:
        slant = 4 if mood == "stern" else -3
        pen.oval(WHITE, x, 52, 19)
        pen.oval(_INK, x - side, 53, 10 if mood == "stern" else 6)
        pen.line(_INK, 5, (x - 9 * side, 39 + 1.5 * slant), (x + 10 * side, 41 - slant))


def _mouth(pen: _Pen, mood: Mood) -> None:
    if mood == "stern":
        pen.box(_INK, 50, 75, 36, 12, 5)
        for x in (40, 60):
            pen.shape(WHITE, (x - 4, 69), (x + 4, 69), (x, 79))
    elif mood == "gloating":
        pen.shape(_INK, (29, 64), (71, 64), (67, 78), (57, 86), (43, 86), (33, 78))
        pen.box(WHITE, 50, 67, 34, 5, 1)
        pen.oval(HEART, 50, 81, 18, 9)
    elif mood == "hurt":
        pen.oval(_INK, 50, 76, 20, 21)
    elif mood == "worried":
        pen.line(_INK, 4, (35, 78), (42, 73), (50, 78), (58, 73), (65, 78))
        pen.shape(_TEAR, (82, 28), (88, 43), (76, 43))
        pen.oval(_TEAR, 82, 44, 12)
    else:
        pen.box(HEART, 56, 80, 13, 16, 6)
        pen.line(_INK, 4, (36, 75), (50, 72), (64, 73))


def _draw(stage: str, mood: Mood, image: Surface) -> None:
    pen = _Pen(image)
    _HEADS[stage](pen)
    for side in (-1, 1):
        _eye(pen, mood, side)
    _mouth(pen, mood)


def paint_boss(painter: Painter, rect: Rect, stage: str, mood: Mood = "stern") -> None:
    painter.drawing(("boss", stage, mood), square_in(rect), partial(_draw, stage, mood), _INK)
