"""A hand that shows a newcomer how to throw: press on the dice, drag, and let go."""

from pygame import Rect, Vector2

from game.tray.cube import Point
from game.ui.engine.motion import clamp, ease_in_out
from game.ui.engine.painter import Painter
from game.ui.engine.theme import WHITE

_LOOP = 2.4  # seconds
SECONDS = 3 * _LOOP  # then it stands still, so that a table left alone costs nothing
_DOTS = 9
_HAND = 96  # units
_FINGERTIP = Vector2(0.46, 0.08)  # where it is in the icon


def paint_hand(painter: Painter, fingertip: Point | Vector2, size: float = _HAND) -> None:
    hand = Rect(0, 0, painter.px(size), painter.px(size))
    hand.move_ip(Vector2(fingertip) - _FINGERTIP * hand.width)
    painter.icon("hand-pointing-fill", hand, WHITE)
    painter.icon("hand-pointing", hand, painter.colours.ink)


def paint_demonstration(painter: Painter, felt: Rect, dice: Point, seconds: float) -> None:
    """`dice` is the pixel where the loose dice lie."""
    frozen = painter.theme.reduced_motion or seconds >= SECONDS
    moment = 1.7 if frozen else seconds % _LOOP
    inside = felt.inflate(-painter.px(_HAND) * 1.2, -painter.px(_HAND) * 1.1)
    start = Vector2(dice)
    end = Vector2(inside.right if start.x <= felt.centerx + felt.width / 8 else inside.left, inside.top)
    end = start.lerp(end, 0.85)
    bend = Vector2(end.x * 0.7 + start.x * 0.3, start.y)

    def along(share: float) -> Vector2:
        return start.lerp(bend, share).lerp(bend.lerp(end, share), share)

    share = ease_in_out((moment - 0.7) / 0.8)
    painter.alpha = round(255 * clamp(min(moment / 0.25, (_LOOP - 0.2 - moment) / 0.3)))
    for dot in range(1, int(share * _DOTS) + 1):
        spot = Rect(0, 0, painter.px(10 + dot), painter.px(10 + dot))
        painter.disc(
            spot.move(along(dot / (_DOTS + 0.5)) - spot.center), painter.colours.accent, painter.colours.ink, 1
        )
    tip = along(share)
    if 0.35 < moment < 1.5:
        ring = Rect(0, 0, painter.px(56), painter.px(56))
        painter.disc(ring.move(tip - ring.center), (255, 196, 61, 110), painter.colours.accent, 4)
    paint_hand(painter, tip)
    painter.alpha = 255
