"""Where the parts of a run stand, on a screen of any shape."""

from typing import NamedTuple

from game.ui.engine.motion import clamp
from game.ui.engine.theme import TARGET, Theme
from game.ui.screens.arcade.parts import lit_panel
from game.ui.screens.shared.stage.worlds import Look
from game.ui.widgets import Column, Row, Widget

_TRAY_SHAPE = 1.82  # the height of an upright tray with its rail, for its width
_SLOTS = 366  # units, for five of the size of a target


class RunParts(NamedTuple):
    pause: Widget
    title: Widget
    lives: Widget | None
    charms: Widget | None
    tray: Widget
    score: Widget
    climb: Widget
    goes: Widget
    hand: Widget
    receipt: Widget
    throw: Widget
    stick: Widget
    perch: Widget | None = None
    """Room for a boss on an upright screen, whose rail has none."""


def lay_out(parts: RunParts, theme: Theme, look: Look) -> Widget:
    parts.tray.as_section()
    if theme.portrait:
        return _upright(parts, theme, look)
    return (_low if theme.compact else _lying)(parts, theme, look)


def _upright(parts: RunParts, theme: Theme, look: Look) -> Widget:
    compact, charms = theme.compact, parts.charms and parts.charms.sized(290 if theme.compact else _SLOTS)
    lives = parts.lives and parts.lives.sized(height=34 if compact else 44)
    readings = [lives, parts.climb, parts.goes.sized(height=64), parts.hand.sized(height=92 if compact else 110)]
    readings.insert(0, parts.score.sized(height=124 if compact else 140))
    readings.insert(0, parts.perch and parts.perch.sized(height=84 if compact else 140))
    side = lit_panel(look, Column(*readings, gap=4 if compact else 8), pad=6 if compact else 12).sized(
        156 if compact else 214
    )
    spare = theme.height - 200 - _TRAY_SHAPE * (theme.width - 182)  # a tall phone's tray is held back by its width
    return Column(
        Row(parts.pause, parts.title, charms, gap=8 if compact else 12).sized(height=TARGET),
        _by_hand(theme, parts.tray, side.as_section(), gap=6),
        parts.receipt.sized(height=clamp(spare, 90, 220) if compact else 116),
        _by_hand(theme, parts.stick, parts.throw).sized(height=88 if compact else 104),
        gap=8,
        pad=10 if compact else 14,
    )


def _lying(parts: RunParts, theme: Theme, look: Look) -> Widget:
    lives, charms = parts.lives and parts.lives.sized(130, 42), parts.charms and parts.charms.sized(_SLOTS)
    top = Row(parts.pause, parts.title, lives if theme.width > 1200 else None, charms, gap=14).sized(height=TARGET)
    goes = Row(parts.goes, None if theme.width > 1200 else parts.lives and parts.lives.sized(84), gap=6)
    readings = Column(
        parts.climb.sized(height=98), goes.sized(height=34), parts.receipt, parts.hand.sized(height=72), gap=8
    )
    decisions = parts.stick.sized(height=88), parts.throw.sized(height=92)
    side = Column(parts.score.sized(height=84), lit_panel(look, readings, pad=12), *decisions, gap=10)
    return _by_hand(theme, Column(top, parts.tray).as_section(), side.sized(340).as_section(), gap=16, pad=16)


def _low(parts: RunParts, theme: Theme, look: Look) -> Widget:
    """The tray's dice are as large as the height allows, so only a line of words stands above it."""
    top = Row(parts.charms or Widget(), parts.pause, gap=8).sized(height=TARGET)
    readings = Column(parts.climb.sized(height=80), parts.receipt, parts.hand.sized(height=50), gap=4)
    decisions = _by_hand(theme, parts.stick, parts.throw.sized(grow=1.15), gap=8).sized(height=88)
    side = Column(top, parts.score.sized(height=66), lit_panel(look, readings, pad=8), decisions, gap=6)
    header = Row(parts.title, parts.lives and parts.lives.sized(104, 32), parts.goes.sized(200, 32), gap=16, pad=(8, 0))
    play = Column(header.sized(height=50), parts.tray, gap=2)
    return _by_hand(theme, play.as_section(), side.sized(356).as_section(), gap=8, pad=8)


def _by_hand(theme: Theme, left: Widget, right: Widget, gap: float = 12, pad: float = 0) -> Widget:
    return Row(*((right, left) if theme.left_handed else (left, right)), gap=gap, pad=pad)
