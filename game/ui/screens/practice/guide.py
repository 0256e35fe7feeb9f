"""The demonstrating hand, which taps at what to touch next."""

import math

from pygame import Rect, Vector2

from game.ui.engine.app import App
from game.ui.engine.painter import Painter
from game.ui.screens.practice import art
from game.ui.tray.demonstration import paint_hand
from game.ui.widgets import Canvas, Widget

_HAND = 104  # units
_DOWN = 0.7  # of the target's height, to the fingertip


def point_at(painter: Painter, target: Rect, seconds: float, down: float = _DOWN) -> None:
    """It points from below and to one side, so that the number on the target stays in view."""
    px = painter.px
    lift = 0.0 if painter.theme.reduced_motion else (1 + math.cos(seconds * 5)) / 2
    ring = target.inflate(px(14), px(14))
    painter.box(ring.inflate(px(5), px(5)), None, 32, painter.colours.ink, 11)
    painter.box(ring, None, 30, art.GOLD, 6)
    tip = art.spot(target, 0.78, down) + Vector2(px(8), px(20)) * lift
    lowest = painter.theme.size[1] - px(_HAND * 0.7 + 20 - 20 * lift)  # so that the hand stays on the screen
    paint_hand(painter, (tip.x, min(tip.y, lowest)), _HAND)


def hand_at(app: App, target: Widget, down: float = _DOWN) -> Widget:
    """To be laid over the screen that holds `target`."""
    return Canvas(lambda painter, _rect: point_at(painter, target.rect, app.time, down), animated=True)
