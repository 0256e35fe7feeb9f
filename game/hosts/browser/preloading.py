"""Imports the screens' code while nothing moves, so that opening one need not stop for it."""

import gc
import importlib
import time

from game.paths import ASSETS

_SLICE = 0.012  # seconds of a still frame


class Preloader:
    def __init__(self) -> None:
        # tools/web.py lists each module after those that it imports, so that no single import takes long.
        self._waiting = (ASSETS.parent / "import-order.txt").read_text("utf-8").split()[::-1]

    def go_on(self) -> None:
        if not self._waiting:
            return
        until = time.perf_counter() + _SLICE
        while self._waiting and time.perf_counter() < until:
            importlib.import_module(self._waiting.pop())
        if not self._waiting:
            gc.freeze()  # or each full collection would look through all that code
