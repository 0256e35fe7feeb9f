"""Hands the moving dice to page/moving-dice.js: where they are each frame, and their colours and print once."""

import json
from array import array
from collections.abc import Sequence

import numpy as np

from game.hosts.browser.bridge import Page
from game.ui.engine.images import PIPS
from game.ui.tray import lighting
from game.ui.tray.die import Look
from game.ui.tray.markings import TEXELS, opacity
from game.ui.tray.sketch import DieSketch

_MOST_LOOKS = 24
_SOFTNESS = 2
_RESTING = -1
_MEAN_SHEEN = 0.975  # the light that fades across a glossy die at rest is even on a moving one


class Sketches:
    def __init__(self, page: Page) -> None:
        self._dice = page.picture.dice
        self._draw = self._dice.draw
        self._numbers: dict[Look, int] = {}
        self.is_showing = False

    def show(self, sketches: Sequence[DieSketch], depth: int, density: float, has_layers: bool) -> None:
        """On one layer, at that depth among the others, with about one pixel to a CSS pixel."""
        if sketches:
            if len(self._numbers) > _MOST_LOOKS:
                self._numbers.clear()
            dice = [(_RESTING, at) for at in sketches[0].resting]
            dice += ((self._number(each.look), each.placement) for each in sketches)
            numbers = array("d", [number for look, at in dice for number in (look, *at[:6], at.size, *at.orientation)])
            self._draw(numbers.buffer_info()[0], len(dice), depth, max(1, round(density)), *sketches[0].tray)
        elif self.is_showing:
            self._dice.clear(has_layers)
        self.is_showing = bool(sketches)

    def _number(self, look: Look) -> int:
        if (number := self._numbers.get(look)) is None:
            self._numbers[look] = number = len(self._numbers)
            numerals = [look.numerals or value not in PIPS for value in look.faces]
            fine = np.stack([opacity(value, look.numerals, _SOFTNESS) for value in look.faces])
            # Every other texel is still finer than the screen, and far kinder to the processor's cache.
            prints = fine.reshape(-1, TEXELS, TEXELS)[:, ::2, ::2].copy()
            colours = lighting.colour_table(look.style, look.surroundings)
            light = _MEAN_SHEEN if look.style.gloss else 1
            about = json.dumps({"ink": look.style.ink, "light": light, "numerals": numerals})
            self._dice.learn(number, about, *(each.__array_interface__["data"][0] for each in (colours, prints)))
        return number
