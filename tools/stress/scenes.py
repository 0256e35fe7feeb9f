"""Which of the game's kinds of scene a run has left out."""

import importlib
import inspect
import pkgutil
from collections.abc import Iterable

import game.ui
from game.ui.engine.scene import Scene


def unvisited(visited: Iterable[type[Scene]]) -> list[str]:
    """Their names. A base class counts as visited with any scene that is built on it."""
    covered = {base for kind in visited for base in kind.__mro__}
    return sorted(
        f"{module.name}.{name}"
        for module in pkgutil.walk_packages(game.ui.__path__, "game.ui.")
        for name, kind in inspect.getmembers(importlib.import_module(module.name), inspect.isclass)
        if issubclass(kind, Scene) and kind.__module__ == module.name and kind not in covered
    )
