"""The frame that most screens share: a way back, a title, and the body beneath."""

from game.ui.engine.scene import Scene
from game.ui.engine.theme import TARGET, Theme
from game.ui.engine.widget import Widget
from game.ui.widgets.controls import icon_button
from game.ui.widgets.display import Emoji, Heading, Label
from game.ui.widgets.layout import Column, Row

MARGIN = 20


def page(scene: Scene, title: str, body: Widget, *corner: Widget | None, side: float = TARGET) -> Widget:
    """`corner` widgets stand to the right of the title, and need a width."""
    back = icon_button("arrow-left", scene.back, side=side).keyed("back")
    return framed(scene.theme, back, title, body, *corner, side=side)


def framed(theme: Theme, back: Widget | None, title: str, body: Widget, *corner: Widget | None, side: float) -> Widget:
    """A `page` with its own way back, or none."""
    margin, gap = _spacing(theme)
    heading = Heading(title, 32 if theme.compact else 38, align="left", weight="black", wrap=theme.compact)
    header = Row(back, heading, *corner, gap=gap).as_section()
    return Column(header.sized(height=side), body, gap=gap, pad=margin)


def body_size(theme: Theme, side: float = TARGET) -> tuple[float, float]:
    """The units that `page` leaves for its body."""
    margin, gap = _spacing(theme)
    return theme.width - 2 * margin, theme.height - 2 * margin - gap - side


def _spacing(theme: Theme) -> tuple[float, float]:
    return (12, 12) if theme.compact else (MARGIN, 16)


def message(picture: str, text: str) -> Widget:
    return Column(Emoji(picture).sized(height=84), Label(text, 28, wrap=True).sized(640, 130), gap=4)
