"""Sparks and floating points, at places in the tray."""

import math
from dataclasses import dataclass

from pygame import Rect

from game.tray.cube import Point
from game.ui.engine.motion import clamp, ease_out
from game.ui.engine.painter import Painter
from game.ui.engine.theme import WHITE, Colour
from game.ui.screens.shared.stage import glow
from game.ui.screens.shared.stage.furniture_art import Plan
from game.ui.screens.shared.stage.worlds import BLACK

_SPARK_SECONDS = 0.45
_WORD_SECONDS = 0.9
_MOST = 5  # bursts at once; older ones give way, which bounds the cost of a frame
_GOLDEN_ANGLE = 2.4


@dataclass
class _Burst:
    at: Point
    colour: Colour
    sparks: int
    words: str
    age: float = 0.0


class Sparks:
    def __init__(self) -> None:
        self._bursts: list[_Burst] = []

    def add(self, at: Point, colour: Colour, sparks: int, words: str = "") -> None:
        self._bursts = [*self._bursts[1 - _MOST :], _Burst(at, colour, sparks, words)]

    def update(self, dt: float) -> None:
        for burst in self._bursts:
            burst.age += dt
        self._bursts = [each for each in self._bursts if each.age < (_WORD_SECONDS if each.words else _SPARK_SECONDS)]

    def paint(self, painter: Painter, plan: Plan, thrifty: bool) -> None:
        calm = painter.theme.reduced_motion
        painter.clip = plan.rect
        for burst in self._bursts:
            if burst.age < _SPARK_SECONDS and not calm:
                _paint_sparks(painter, plan, burst, burst.sparks // (3 if thrifty else 1))
            if burst.words:
                x, y = plan.at(burst.at)
                lift = plan.edge * (0.7 + (0 if calm else 0.6 * ease_out(burst.age / _WORD_SECONDS)))
                place = (
                    Rect(0, 0, painter.px(24 + 18 * len(burst.words)), painter.px(40))
                    .move_to(center=(x, y - lift))
                    .clamp(plan.rect)
                )
                painter.alpha = round(255 * clamp((_WORD_SECONDS - burst.age) / 0.25))
                painter.box(place, BLACK, 99, burst.colour)
                painter.text(burst.words, place, 26, WHITE, weight="black", enlarge=False, passing=True)
                painter.alpha = 255
        painter.clip = None


def _paint_sparks(painter: Painter, plan: Plan, burst: _Burst, count: int) -> None:
    share, (x, y) = burst.age / _SPARK_SECONDS, plan.at(burst.at)
    size = max(2, round(plan.edge * (0.19 if share < 0.5 else 0.13)))
    spark = glow.disc(size, (0, WHITE, 255), (0.3, WHITE, 255), (0.5, burst.colour, 220), (1, burst.colour, 0))
    for index in range(count):
        angle = index * _GOLDEN_ANGLE + x
        reach = plan.edge * (0.6 + 0.15 * count * (index + 1) / count) * ease_out(share)
        painter.centred(
            spark, (x + reach * math.cos(angle), y + reach * math.sin(angle)), round(255 * clamp(2.5 * (1 - share)))
        )
