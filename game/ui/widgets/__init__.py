"""The shared widgets."""

from game.ui.engine.widget import Action, Tappable, Widget
from game.ui.widgets.controls import Button, Choice, Pages, Slider, Tile, Toggle, icon_button
from game.ui.widgets.display import (
    Badge,
    Canvas,
    Emoji,
    Faces,
    Heading,
    Icon,
    Label,
    Meter,
    squares_in_row,
    text_height,
)
from game.ui.widgets.layout import Column, Gap, Grid, Line, Pad, Panel, Row
from game.ui.widgets.page import body_size, page

__all__ = [
    "Action",
    "Badge",
    "Button",
    "Canvas",
    "Choice",
    "Column",
    "Emoji",
    "Faces",
    "Gap",
    "Grid",
    "Heading",
    "Icon",
    "Label",
    "Line",
    "Meter",
    "Pad",
    "Pages",
    "Panel",
    "Row",
    "Slider",
    "Tappable",
    "Tile",
    "Toggle",
    "Widget",
    "body_size",
    "icon_button",
    "page",
    "squares_in_row",
    "text_height",
]
