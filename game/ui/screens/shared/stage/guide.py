"""The aim guide: a line of arrows to a ring, which grow and redden with the throw's strength."""

import math

from pygame import Rect

from game.tray.aiming import velocity_toward
from game.tray.cube import Point
from game.ui.engine.motion import clamp, lerp
from game.ui.engine.painter import Painter
from game.ui.engine.theme import WHITE, Colour, faded
from game.ui.screens.shared.stage import glow
from game.ui.screens.shared.stage.furniture_art import Plan
from game.ui.screens.shared.stage.worlds import BLACK

_BARS: tuple[Colour, ...] = (
    (110, 240, 170),
    (170, 240, 120),
    (240, 235, 100),
    (255, 200, 80),
    (255, 150, 80),
    (255, 100, 100),
)
_SPEED_A_BAR = 5.5  # edges/s
_RING = 0.85  # edges
_ARROW_STEP = 0.62


def paint_ring(painter: Painter, plan: Plan, spot: Point, colour: Colour = WHITE, alpha: int = 255) -> None:
    dot = (0, colour, 255), (0.07, colour, 255), (0.1, colour, 0), (_RING - 0.3, colour, 0)
    ring = (_RING - 0.07, colour, 70), (_RING - 0.05, colour, 255), (_RING, colour, 255), (_RING + 0.03, colour, 0)
    painter.centred(glow.disc(plan.edge, *dot, *ring), plan.at(_inside(plan, spot)), alpha)


def paint_guide(painter: Painter, plan: Plan, start: Point, spot: Point, seconds: float) -> None:
    """From the dice at `start` toward `spot`, which may be beyond the rim. `seconds` makes the arrows flow."""
    bars = round(clamp(math.hypot(*velocity_toward(start, spot)) / _SPEED_A_BAR, 1, len(_BARS)))
    colour, heading = _BARS[bars - 1], math.atan2(spot[1] - start[1], spot[0] - start[0])
    end = _inside(plan, spot, start)
    length = math.dist(start, end)
    flow = 0.0 if painter.theme.reduced_motion else seconds * 2.2 % _ARROW_STEP
    for step in range(3, int((length - _RING) / _ARROW_STEP)):
        share = (step * _ARROW_STEP + flow) / length
        arrow = glow.arrow_head(round(plan.edge * (0.34 + 0.05 * round(bars * share))), heading, colour)
        painter.centred(arrow, plan.at((lerp(start[0], end[0], share), lerp(start[1], end[1], share))))
    paint_ring(painter, plan, end, colour)
    _paint_strength(painter, plan, end, bars)


def _paint_strength(painter: Painter, plan: Plan, ring: Point, bars: int) -> None:
    """Above the ring, where the finger does not hide it."""
    px, (x, y) = painter.px, plan.at(ring)
    plate = Rect(0, 0, px(20 + 15 * len(_BARS)), px(44))
    plate = plate.move_to(midbottom=(x, y - plan.edge * (_RING + 0.12))).clamp(plan.rect)
    painter.box(plate, faded(BLACK, 190), 12)
    for index, colour in enumerate(_BARS):
        bar = Rect(0, 0, px(10), px(9 + 4 * index)).move_to(
            bottomleft=(plate.x + px(12 + 15 * index), plate.bottom - px(8))
        )
        painter.box(bar, colour if index < bars else faded(WHITE, 50), 3)


def _inside(plan: Plan, spot: Point, start: Point | None = None) -> Point:
    """`spot`, drawn back until the ring is on the felt: along the line from `start`, if that is given."""
    x, y = clamp(spot[0], _RING, plan.tray.width - _RING), clamp(spot[1], _RING, plan.tray.depth - _RING)
    if start is None:
        return x, y
    shares = [
        (near - start[axis]) / (spot[axis] - start[axis])
        for axis, near in enumerate((x, y))
        if abs(spot[axis] - start[axis]) > _RING
    ]
    share = clamp(min(shares, default=1.0))
    return _inside(plan, (lerp(start[0], spot[0], share), lerp(start[1], spot[1], share)))
