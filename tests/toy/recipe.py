"""Adds Pip to the running program by the recipe in docs/architecture.md, and takes it away again."""

import contextlib
import sys
from pathlib import Path

import pytest

import game.players
import game.rules.games
import game.ui.routes
import game.ui.screens.games
from game.ui.screens.shared.games import GAMES, register

_FOLDERS = {game.rules.games: "rules", game.players: "players", game.ui.screens.games: "screens"}


@contextlib.contextmanager
def pip_added():
    with pytest.MonkeyPatch.context() as patch:
        # Steps 1 to 3: its files are where the recipe puts them, and the program starts.
        for package, folder in _FOLDERS.items():
            patch.setattr(package, "__path__", [*package.__path__, str(Path(__file__).parent / folder)])
        game.rules.games.GAMES.update(game.rules.games.find_games())

        # Step 4: the entry in game/ui/routes.py.
        from game.ui.screens.games import pip

        @register(pip.GAME)
        def _pip_panel():
            from game.ui.screens.games.pip.panel import PipPanel

            return PipPanel

        try:
            yield
        finally:
            del GAMES["pip"], game.rules.games.GAMES["pip"]
            for package in _FOLDERS:
                vars(package).pop("pip", None)
            for name in [name for name in sys.modules if name.startswith("game.") and "pip" in name.split(".")]:
                del sys.modules[name]
