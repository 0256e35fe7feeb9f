"""Large keys for entering a whole number."""

from collections.abc import Callable, Hashable, Iterator

from pygame import Rect

from game.ui.engine.i18n import _
from game.ui.engine.input import Key
from game.ui.engine.outline import Control
from game.ui.engine.painter import Painter
from game.ui.engine.theme import CHILD_TARGET, WHITE
from game.ui.screens.practice import art
from game.ui.screens.practice.keys import GO, BigKey, go_key
from game.ui.widgets import Action, Widget
from game.ui.widgets.keypad import KeyGrid, Typing, as_number

GAP = 8
WIDTH = 5 * CHILD_TARGET + 4 * GAP + 6
HEIGHT = 3 * CHILD_TARGET + 2 * GAP + 4
DELETE = "delete"


class NumberPad(Widget):
    """Its scene keeps it, and passes `refresh` as `on_change`. The keys are ("digit", n), DELETE and GO."""

    is_section = True

    def __init__(self, on_enter: Callable[[int], object], on_change: Action, digits: int = 5) -> None:
        super().__init__()
        self.sized(WIDTH, HEIGHT)
        self.on_enter = on_enter
        self._typing = Typing(digits, on_change, as_number)
        self.enabled = True
        self._display = Rect(0, 0, 0, 0)

    @property
    def typed(self) -> str:
        return self._typing.text

    def clear(self) -> None:
        self._typing.set("")

    def on_key(self, key: Key) -> bool:
        """Takes digits, Backspace and, once something is typed, Enter."""
        if not self.enabled:
            return False
        if key.digit is not None:
            self._typing.add(str(key.digit))
            return True
        return self._typing.on_key(key, self._enter if self.typed else None)

    def next_key(self, answer: int) -> Hashable:
        """What to touch next to enter `answer`."""
        wanted = str(answer)
        if not wanted.startswith(self.typed):
            return DELETE
        return GO if self.typed == wanted else ("digit", int(wanted[len(self.typed)]))

    def arrange(self) -> None:
        ready, display = self.enabled and bool(self.typed), [Widget() for _ in range(3)]
        delete = BigKey(DELETE, self._typing.erase if ready else None, icon="backspace", colour=art.BRIGHT[2])
        keys: list[str | Widget] = [delete, *display, go_key(self._enter if ready else None), *"1234567890"]
        grid = KeyGrid(keys, 5, self._typing.add if self.enabled else None, _digit_key, GAP)
        squares = art.cells(self.rect, len(keys), 5, self.theme.px(GAP))
        grid.place(squares[0].union(squares[-1]), self.theme)
        self.children, self._display = [grid], display[0].rect.union(display[-1].rect)

    def controls(self) -> Iterator[Control]:
        if self.enabled:
            words = _("Your answer: {number}").format(number=self.typed) if self.typed else _("Type your answer")
            yield Control("text", words, self._display, key="typed")

    def paint(self, painter: Painter) -> None:
        painter.box(self._display, WHITE, 24, art.GOLD if self.enabled else painter.colours.line, 6)
        ink = painter.colours.ink if self.typed else painter.colours.ink_muted
        art.number(painter, self.typed or ("?" if self.enabled else ""), self._display, 0.66, ink)

    def _enter(self) -> None:
        # Two fingers can lift in one frame, after the first has emptied the display.
        if self.typed:
            self.on_enter(int(self.typed))


def _digit_key(digit: str, action: Action | None) -> Widget:
    return BigKey(("digit", int(digit)), action, digit)
