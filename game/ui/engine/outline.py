"""The top scene as a screen reader meets it: named controls and plain text, in reading order."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from pygame import Rect

from game.ui.engine.painter import Sprite

Role = Literal["button", "toggle", "switch", "slider", "textbox", "text"]


@dataclass(frozen=True)
class Control:
    role: Role
    name: str
    """Left empty, it becomes the text that is drawn there."""
    rect: Rect
    use: Callable[[str], object] | None = field(default=None, compare=False)
    """Gets a slider's or a text box's new value. Without it a control is out of use."""
    on: bool = False
    value: str = ""
    is_dim: bool = False
    """It looks out of use, and using it only says why."""
    is_heading: bool = False
    is_urgent: bool = False
    is_main: bool = False
    """Where the focus goes when the control that had it is gone."""
    key: Hashable = None
    """The same from one build to the next, so that the reader keeps its place."""
    row: Hashable = None
    """Controls that share one, as scattered dice do, are gone through from the left whatever their height."""
    sign: str = ""
    """The icon by which scanning shows one that draws nothing. A stick passes these by, since it steers instead."""


def named_by_text(controls: Sequence[Control], sprites: Sequence[Sprite]) -> list[Control]:
    """Gives each unnamed control the text drawn on it, and adds the text that lies on none."""
    texts: list[list[Control]] = [[] for _ in range(len(controls) + 1)]
    places = [control.rect for control in controls]
    for sprite in sprites:
        if sprite.caption and not (sprite.caption.passing or sprite.caption.silent):
            under = Rect((place := sprite.rect).center, (1, 1)).collidelistall(places)
            texts[under[-1] if under else -1].append(Control("text", sprite.caption.text, place))
    named = [
        control if control.name else replace(control, name=", ".join(text.name for text in in_reading_order(on_it)))
        for control, on_it in zip(controls, texts, strict=False)
    ]
    return named + texts[-1]


def in_reading_order(controls: Sequence[Control]) -> list[Control]:
    """Line by line, each from the left."""
    return [control for line in _lines(controls) for control in sorted(line, key=lambda control: control.rect.x)]


def _lines(controls: Sequence[Control]) -> Iterator[list[Control]]:
    line: list[Control] = []
    for control in sorted(controls, key=lambda control: control.rect.centery):
        if line and control.rect.top >= line[0].rect.centery:
            yield line
            line = []
        line.append(control)
    yield line
