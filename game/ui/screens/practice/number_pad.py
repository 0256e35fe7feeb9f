"""Large keys for entering a whole number."""

from collections.abc import Callable, Hashable
from functools import partial

import pygame
from pygame import Rect

from game.ui.engine.input import Key
from game.ui.engine.painter import Painter
from game.ui.engine.theme import CHILD_TARGET, WHITE
from game.ui.screens.practice import art
from game.ui.screens.practice.keys import GO, BigKey, go_key
from game.ui.widgets import Action, Widget

GAP = 8
WIDTH = 5 * CHILD_TARGET + 4 * GAP + 6
HEIGHT = 3 * CHILD_TARGET + 2 * GAP + 4
DELETE = "delete"


class NumberPad(Widget):
    """Its scene keeps it, and passes `refresh` as `on_change`. The keys are ("digit", n), DELETE and GO."""

    def __init__(self, on_enter: Callable[[int], object], on_change: Action, digits: int = 5) -> None:
        super().__init__()
        self.sized(WIDTH, HEIGHT)
        self.on_enter, self.on_change, self.digits = on_enter, on_change, digits
        self.typed = ""
        self.enabled = True
        self._display = Rect(0, 0, 0, 0)

    def clear(self) -> None:
        self._show("")

    def on_key(self, key: Key) -> bool:
        """Takes digits, Backspace and, once something is typed, Enter."""
        if not self.enabled:
            return False
        if key.digit is not None:
            self._type(key.digit)
        elif key.code == pygame.K_BACKSPACE:
            self._delete()
        elif key.code in (pygame.K_RETURN, pygame.K_KP_ENTER) and self.typed:
            self._enter()
        else:
            return False
        return True

    def next_key(self, answer: int) -> Hashable:
        """What to touch next to enter `answer`."""
        wanted = str(answer)
        if not wanted.startswith(self.typed):
            return DELETE
        return GO if self.typed == wanted else ("digit", int(wanted[len(self.typed)]))

    def arrange(self) -> None:
        places = art.cells(self.rect, 15, 5, self.theme.px(GAP))
        ready = self.enabled and bool(self.typed)
        self.children = [
            BigKey(DELETE, self._delete if ready else None, icon="backspace", colour=art.BRIGHT[2]),
            go_key(self._enter if ready else None),
            *(
                BigKey(("digit", digit), partial(self._type, digit) if self.enabled else None, str(digit))
                for digit in (1, 2, 3, 4, 5, 6, 7, 8, 9, 0)
            ),
        ]
        self._display = places[1].union(places[3])
        for child, place in zip(self.children, [places[0], *places[4:]], strict=True):
            child.place(place, self.theme)

    def paint(self, painter: Painter) -> None:
        painter.box(self._display, WHITE, 24, art.GOLD if self.enabled else painter.colours.line, 6)
        ink = painter.colours.ink if self.typed else painter.colours.ink_muted
        art.number(painter, self.typed or "?" * self.enabled, self._display, 0.66, ink)

    def _type(self, digit: int) -> None:
        if len(self.typed) < self.digits:
            self._show(self.typed.lstrip("0") + str(digit))

    def _delete(self) -> None:
        self._show(self.typed[:-1])

    def _enter(self) -> None:
        # Two fingers can lift in one frame, after the first has emptied the display.
        if self.typed:
            self.on_enter(int(self.typed))

    def _show(self, typed: str) -> None:
        self.typed = typed
        self.on_change()
