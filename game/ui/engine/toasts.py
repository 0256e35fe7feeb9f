"""Short notices that show at the top of any scene until they time out or are tapped."""

from collections import deque

from pygame import Rect

from game.ui.engine.motion import clamp
from game.ui.engine.painter import Painter, Point
from game.ui.engine.theme import TARGET, Theme

_FADE = 0.15
_MARGINS = 96
_LEAST_WIDTH = 524
_SECONDS_A_LETTER = 0.055


class Toasts:
    def __init__(self) -> None:
        self.waiting: deque[str] = deque(maxlen=8)
        self._age = 0.0

    @property
    def _seconds(self) -> float:
        return 2.0 + len(self.waiting[0]) * _SECONDS_A_LETTER

    def add(self, text: str) -> None:
        if text not in self.waiting:
            self.waiting.append(text)

    def update(self, dt: float) -> None:
        self._age = self._age + dt if self.waiting else 0.0
        if self.waiting and self._age > self._seconds:
            self.waiting.popleft()
            self._age = 0.0

    def dismiss(self, position: Point, theme: Theme) -> bool:
        """A press on the notice takes it away, and returns True."""
        if not (self.waiting and self._age > _FADE and self._place(Painter(theme)).collidepoint(position)):
            return False
        self._age = 0.0
        self.waiting.popleft()
        return True

    def paint(self, painter: Painter) -> None:
        if not self.waiting:
            return
        rect, px, colours = self._place(painter), painter.px, painter.colours
        painter.alpha = round(255 * clamp(min(self._age, self._seconds - self._age) / _FADE))
        painter.box(rect, colours.paper, 24, colours.accent, 4)
        words = Rect(rect.x + px(24), rect.y + px(10), rect.width - px(_MARGINS - 12), rect.height - px(20))
        painter.text(self.waiting[0], words, 24, colours.ink, wrap=True, passing=True)
        painter.icon("x", Rect(rect.right - px(48), rect.centery - px(13), px(26), px(26)), colours.ink_muted)
        painter.alpha = 255

    def _place(self, painter: Painter) -> Rect:
        theme, length = painter.theme, painter.text_width(self.waiting[0], 24)
        between_corners = min(900, theme.width - 200)
        width = min(length + theme.px(_MARGINS), theme.px(max(between_corners, _LEAST_WIDTH)))
        words = min(painter.text_height(self.waiting[0], 24, width - theme.px(_MARGINS - 12)), theme.px(240))
        # Where it would cover Back or Pause, it goes beneath them.
        top = 14 if width <= theme.px(between_corners) else 26 + TARGET
        return Rect((theme.size[0] - width) // 2, theme.px(top), width, theme.px(36) + words)
