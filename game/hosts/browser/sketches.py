"""Hands the moving dice to page/moving-dice.js: where they are each frame, and their colours and print once."""

import json
from collections.abc import Sequence

import numpy as np

from game.hosts.browser.bridge import Page
from game.ui.engine.images import PIPS
from game.ui.tray import lighting
from game.ui.tray.camera import Placement
from game.ui.tray.die import Look
from game.ui.tray.markings import TEXELS, opacity
from game.ui.tray.sketch import DieSketch

_MOST_LOOKS = 24
_SOFTNESS = 2


class Sketches:
    def __init__(self, page: Page) -> None:
        self._dice = page.picture.dice
        self._draw = self._dice.draw
        self._numbers: dict[Look, int] = {}
        self.is_showing = False

    def show(self, sketches: Sequence[DieSketch], depth: int, density: float) -> None:
        """On one layer, at that depth among the others, with about one pixel to a CSS pixel."""
        if sketches:
            if len(self._numbers) > _MOST_LOOKS:
                self._numbers.clear()
            moving = [(self._number(each.look), *_row(each.placement)) for each in sketches]
            tray, resting = tuple(sketches[0].tray), [_row(each) for each in sketches[0].resting]
            self._draw(json.dumps((moving, resting, tray, depth, max(1, round(density)))))
        elif self.is_showing:
            self._dice.clear()
        self.is_showing = bool(sketches)

    def _number(self, look: Look) -> int:
        if (number := self._numbers.get(look)) is None:
            self._numbers[look] = number = len(self._numbers)
            numerals = [look.numerals or value not in PIPS for value in look.faces]
            fine = np.stack([opacity(value, look.numerals, _SOFTNESS) for value in look.faces])
            # Every other texel is still finer than the screen, and far kinder to the processor's cache.
            prints = fine.reshape(-1, TEXELS, TEXELS)[:, ::2, ::2].copy()
            colours = lighting.colour_table(look.style, look.surroundings)
            about = json.dumps({"ink": look.style.ink, "isGlossy": look.style.gloss > 0, "numerals": numerals})
            self._dice.learn(number, about, *(each.__array_interface__["data"][0] for each in (colours, prints)))
        return number


def _row(at: Placement) -> tuple[float, ...]:
    return (*at[:6], at.size, *at.orientation)
