"""The frame that most screens share: a way back, a title, and the body beneath."""

from game.ui.engine.scene import Scene
from game.ui.engine.theme import TARGET
from game.ui.engine.widget import Widget
from game.ui.widgets.controls import icon_button
from game.ui.widgets.display import Emoji, Label
from game.ui.widgets.layout import Column, Row

MARGIN = 20


def page(scene: Scene, title: str, body: Widget, *corner: Widget | None, side: float = TARGET) -> Widget:
    """`corner` widgets stand to the right of the title, and need a width."""
    back = icon_button("arrow-left", scene.back, side=side).keyed("back")
    header = Row(back, Label(title, 38, align="left", weight="black"), *corner, gap=16)
    return Column(header.sized(height=side), body, gap=16, pad=MARGIN)


def message(picture: str, text: str) -> Widget:
    return Column(Emoji(picture).sized(height=84), Label(text, 28, wrap=True).sized(640, 130), gap=4)
