"""A celebration in the tray: light and confetti beneath the dice, and a sign that keeps clear of them."""

import math
from collections.abc import Sequence

import pygame
from pygame import Rect, Surface, Vector2

from game.ui.engine.motion import clamp
from game.ui.engine.painter import Painter
from game.ui.widgets.moments import Effect

SECONDS = 2.0
_GOLD = (255, 214, 90)
_RAYS = 12
_TURNS = 6  # pictures of a burst as it turns from one ray to the next
_REACH = 2.5  # edges across
_STAGGER = 0.05  # of the whole, from one die's light to the next


class Cheer:
    """Each light fades in once and out once, so nothing flashes."""

    def __init__(self, dice: Sequence[int], under: Effect, over: Effect) -> None:
        """`dice` are lit, in that order."""
        self.dice, self._under, self._over = dice, under, over
        self.age = 0.0

    def paint_under(self, painter: Painter, rects: Sequence[Rect], tray: Rect) -> None:
        share, calm = self.age / SECONDS, painter.theme.reduced_motion
        painter.clip = tray
        for index, rect in enumerate(rects):
            begun = share - (0 if calm else index * _STAGGER)
            painter.alpha = round(255 * clamp(min(begun / 0.08, (1 - share) / 0.15)))
            _paint_burst(painter, rect, 0 if calm else int(self.age * 14) % _TURNS)
        painter.alpha = 255
        self._under(painter, share)
        painter.clip = None

    def paint_over(self, painter: Painter) -> None:
        self._over(painter, self.age / SECONDS)


def _paint_burst(painter: Painter, die: Rect, turn: int) -> None:
    def draw(large: Surface) -> None:
        middle, step = Vector2(large.get_rect().center), 180 / _RAYS
        tips = (
            Vector2(0.33 if point % 2 else 0.5, 0).rotate(step * (point + 2 * turn / _TURNS))
            for point in range(2 * _RAYS)
        )
        pygame.draw.polygon(large, _GOLD, [middle + tip * large.width for tip in tips])

    side = math.ceil(die.width * _REACH)
    painter.drawing(("burst", turn), Rect(0, 0, side, side).move_to(center=die.center), draw, _GOLD)
