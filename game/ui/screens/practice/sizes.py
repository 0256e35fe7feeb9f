"""How practice fits a phone: a child's targets stay as large as there is room for, and a board is drawn smaller."""

from dataclasses import dataclass, fields
from functools import cached_property

from pygame import Rect

from game.ui.engine.theme import CHILD_TARGET, Theme

_OF_SHORTER_SIDE = 0.165  # a child's target on a phone: 59 points of 360


def child_side(theme: Theme) -> float:
    """The units in a child's target."""
    return min(CHILD_TARGET, _OF_SHORTER_SIDE * min(theme.width, theme.height))


def margin(theme: Theme) -> float:
    return 8 if theme.compact else 16


@dataclass(frozen=True, kw_only=True)
class _Zoomed(Theme):
    whole: Theme
    zoom: float

    @cached_property
    def unit(self) -> float:
        return self.whole.unit * self.zoom

    @cached_property
    def legible(self) -> int:
        return self.whole.legible


def fitting(theme: Theme, rect: Rect, size: tuple[float, float]) -> Theme:
    """A theme whose units are so small that `rect` holds `size` of them. The least size of text stays as it is."""
    zoom = min(rect.width / size[0], rect.height / size[1]) / theme.unit
    if not theme.compact or not 0 < zoom < 1:
        return theme
    return _Zoomed(**{field.name: getattr(theme, field.name) for field in fields(Theme)}, whole=theme, zoom=zoom)
