"""Short notices that show over any scene, where they hide least, until they time out or are tapped."""

from collections import deque
from collections.abc import Iterable, Iterator

from pygame import Rect

from game.ui.engine.clearing import clearest
from game.ui.engine.motion import clamp
from game.ui.engine.painter import Painter, Point
from game.ui.engine.theme import TARGET, Theme
from game.ui.engine.tree import Tree

_FADE = 0.15
_MARGINS = 96
_LEAST_WIDTH = 524
_SECONDS_A_LETTER = 0.055
_LOYALTY = 0.6  # a notice stays where it is while it hides no more than a heading
_STEP = 20  # units between the places that are tried


class Toasts:
    def __init__(self) -> None:
        self.waiting: deque[str] = deque(maxlen=8)
        self.rect = Rect()
        """Where the first was last painted."""
        self._age = 0.0
        self._refusals: set[str] = set()
        self._placed_for: tuple[str, Theme] | None = None
        self._placed_over: object = None

    @property
    def _seconds(self) -> float:
        return 2.0 + len(self.waiting[0]) * _SECONDS_A_LETTER

    def add(self, text: str, is_refusal: bool = False) -> None:
        if text not in self.waiting:
            self.waiting.append(text)
        if is_refusal:
            self._refusals.add(text)

    def withdraw(self, texts: Iterable[str]) -> None:
        for text in {*texts} & {*self.waiting}:
            if text == self.waiting[0]:
                self._age = 0.0
            self.waiting.remove(text)

    def withdraw_refusals(self) -> None:
        self.withdraw(self._refusals)
        self._refusals.clear()

    def update(self, dt: float) -> None:
        self._age = self._age + dt if self.waiting else 0.0
        if self.waiting and self._age > self._seconds:
            self.waiting.popleft()
            self._age = 0.0

    def dismiss(self, position: Point) -> bool:
        """A press on the notice takes it away, and returns True."""
        if not (self.waiting and self._age > _FADE and self.rect.collidepoint(position)):
            return False
        self._age = 0.0
        self.waiting.popleft()
        return True

    def paint(self, painter: Painter, over: Tree) -> None:
        if not self.waiting:
            self.rect, self._placed_for = Rect(), None
            return
        self._place(painter, over)
        rect, px, colours = self.rect, painter.px, painter.colours
        painter.alpha = round(255 * clamp(min(self._age, self._seconds - self._age) / _FADE))
        painter.box(rect, colours.paper, 24, colours.accent, 4)
        words = Rect(rect.x + px(24), rect.y + px(10), rect.width - px(_MARGINS - 12), rect.height - px(20))
        painter.text(self.waiting[0], words, 24, colours.ink, wrap=True, passing=True)
        painter.icon("x", Rect(rect.right - px(48), rect.centery - px(13), px(26), px(26)), colours.ink_muted)
        painter.alpha = 255

    def _place(self, painter: Painter, over: Tree) -> None:
        theme = painter.theme
        if self._placed_for != (self.waiting[0], theme):
            self.rect, self._placed_for, self._placed_over = self._at_top(painter), (self.waiting[0], theme), None
        if self._placed_over is not over.widgets:
            self._placed_over = over.widgets
            self.rect = clearest(self.rect, self._places(painter), over.landmarks(), _LOYALTY)

    def _places(self, painter: Painter) -> Iterator[Rect]:
        """Down the middle, and in a narrower shape down either side, where a tray may have room."""
        step, screen = max(1, painter.px(_STEP)), Rect((0, 0), painter.theme.size)
        shapes = [self._at_top(painter)]
        if painter.theme.width > _LEAST_WIDTH + 200:
            narrow = self._shape(painter, _LEAST_WIDTH)
            shapes += narrow.move_to(left=step), narrow.move_to(right=screen.right - step)
        for shape in shapes:
            yield from (shape.move_to(top=top) for top in range(step, screen.bottom - shape.height, step))

    def _shape(self, painter: Painter, widest: float) -> Rect:
        px, text = painter.px, self.waiting[0]
        width = min(painter.text_width(text, 24) + px(_MARGINS), px(widest))
        return Rect(0, 0, width, px(36) + min(painter.text_height(text, 24, width - px(_MARGINS - 12)), px(240)))

    def _at_top(self, painter: Painter) -> Rect:
        theme, between_corners = painter.theme, min(900, painter.theme.width - 200)
        shape = self._shape(painter, max(between_corners, _LEAST_WIDTH))
        # Where it would cover Back or Pause, it goes beneath them.
        top = 14 if shape.width <= theme.px(between_corners) else 26 + TARGET
        return shape.move((theme.size[0] - shape.width) // 2, theme.px(top))
