"""Where the parts of a run stand, on a screen of any shape."""

from typing import NamedTuple

from game.ui.engine.theme import TARGET, Theme
from game.ui.screens.arcade.parts import lit_panel
from game.ui.screens.shared.stage.worlds import Look
from game.ui.widgets import Column, Row, Widget


class RunParts(NamedTuple):
    pause: Widget
    title: Widget
    lives: Widget
    music: Widget
    """Left out where there is no room, since the pause menu has it too."""
    tray: Widget
    score: Widget
    climb: Widget
    goes: Widget
    hand: Widget
    advice: Widget
    throw: Widget
    stick: Widget


def lay_out(parts: RunParts, theme: Theme, look: Look) -> Widget:
    parts.tray.as_section()
    if theme.portrait:
        return _upright(parts, theme, look)
    return (_low if theme.compact else _lying)(parts, theme, look)


def _upright(parts: RunParts, theme: Theme, look: Look) -> Widget:
    readings = [parts.climb.sized(grow=1.7), parts.goes.sized(height=76), parts.hand.sized(height=116)]
    top, controls = [parts.pause, parts.title, parts.lives], _by_hand(theme, parts.stick, parts.throw)
    if not theme.compact:
        side = lit_panel(look, Column(*readings, parts.advice), pad=12).sized(214).as_section()
        header = Row(*top, parts.score.sized(214)).sized(height=TARGET)
        return Column(header, _by_hand(theme, parts.tray, side), controls.sized(height=108), pad=14)
    side = lit_panel(look, Column(parts.score.sized(height=72), *readings, gap=8), pad=6).sized(156).as_section()
    middle = _by_hand(theme, parts.tray, side, gap=6)
    return Column(
        Row(*top).sized(height=TARGET), middle, parts.advice.sized(height=60), controls.sized(height=96), gap=8, pad=10
    )


def _lying(parts: RunParts, theme: Theme, look: Look) -> Widget:
    top = Row(parts.pause, parts.title, parts.lives, parts.music, gap=16).sized(height=TARGET)
    readings = [parts.climb.sized(height=108), parts.goes.sized(height=40), parts.hand.sized(height=132)]
    panel = lit_panel(look, Column(*readings, parts.advice))
    side = Column(parts.score.sized(height=TARGET), panel, parts.stick.sized(height=100), parts.throw.sized(height=112))
    return _by_hand(theme, Column(top, parts.tray).as_section(), side.sized(330).as_section(), gap=16, pad=16)


def _low(parts: RunParts, theme: Theme, look: Look) -> Widget:
    """Nothing stands above the tray, whose dice are as large as its height allows."""
    top = Row(Column(parts.title, parts.lives, gap=0), parts.pause, gap=8).sized(height=TARGET)
    readings = Column(parts.climb.sized(grow=1.1), parts.goes.sized(height=28), parts.hand, gap=4)
    decisions = parts.stick.sized(height=82), parts.throw.sized(height=82)
    side = Column(top, parts.score.sized(height=44), lit_panel(look, readings, pad=8), *decisions, gap=6)
    play = Column(parts.tray, parts.advice.sized(height=46), gap=2)
    return _by_hand(theme, play.as_section(), side.sized(300).as_section(), pad=8)


def _by_hand(theme: Theme, left: Widget, right: Widget, gap: float = 12, pad: float = 0) -> Widget:
    return Row(*((right, left) if theme.left_handed else (left, right)), gap=gap, pad=pad)
