"""Drawing that outlives a build. The table is rebuilt as the dice land, and little of it has changed by then."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator

from pygame import Rect

from game.ui.engine.outline import Control
from game.ui.engine.painter import Painter, Sprite
from game.ui.engine.theme import Theme
from game.ui.engine.widget import Widget

_MOST_KEPT = 800  # a few of the largest card, box by box

_Drawing = tuple[list[Sprite], list[Control]]


class _Drawings:
    """The most recently used, for as long as the size and the settings stay as they are."""

    def __init__(self) -> None:
        self._theme: Theme | None = None
        self._kept: OrderedDict[Hashable, _Drawing] = OrderedDict()

    def get(self, theme: Theme, look: Hashable, rect: Rect, draw: Callable[[], _Drawing]) -> _Drawing:
        if theme is not self._theme:
            self._theme, self._kept = theme, OrderedDict()
        key = look, *rect
        if drawing := self._kept.get(key):
            self._kept.move_to_end(key)
            return drawing
        drawing = self._kept[key] = draw()
        while len(self._kept) > _MOST_KEPT:
            self._kept.popitem(last=False)
        return drawing


_drawings = _Drawings()


def paint_reused(painter: Painter, look: Hashable, rect: Rect, paint: Callable[[Painter], object]) -> None:
    """Calls `paint` only if that look has not lately been painted there. `look` is all that the picture depends on."""

    def draw() -> _Drawing:
        own = Painter(painter.theme)
        paint(own)
        return own.sprites, []

    painter.sprites += _drawings.get(painter.theme, look, rect, draw)[0]


class Reused(Widget):
    """Widgets that are only read. They are built and painted again only when `look` or the place changes."""

    def __init__(self, look: Hashable, build: Callable[[], Widget]) -> None:
        super().__init__()
        self._look, self._build = look, build

    def controls(self) -> Iterator[Control]:
        yield from super().controls() if self.spoken else self._drawing()[1]

    def paint(self, painter: Painter) -> None:
        painter.sprites += self._drawing()[0]

    def _drawing(self) -> _Drawing:
        return _drawings.get(self.theme, self._look, self.rect, self._draw)

    def _draw(self) -> _Drawing:
        root, painter = Widget(self._build()), Painter(self.theme)
        root.place(self.rect, self.theme)
        widgets = list(root.walk())
        for widget in widgets:
            widget.paint(painter)
        return painter.sprites, [control for widget in widgets for control in widget.controls()]
