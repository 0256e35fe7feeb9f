"""The games, by the name that a record gives them. Each module here is one, and has the name of its game."""

import pkgutil
from importlib import import_module

from game.rules.state import State


def find_games() -> dict[str, type[State]]:
    names = sorted(module.name for module in pkgutil.iter_modules(__path__))
    return {name: _state_of(name) for name in names}


def table_games() -> list[str]:
    return [name for name, state in GAMES.items() if state.at_table]


def _state_of(name: str) -> type[State]:
    for member in vars(import_module(f"{__name__}.{name}")).values():
        if isinstance(member, type) and issubclass(member, State) and getattr(member, "game", None) == name:
            return member
    raise ImportError(f'{__name__}.{name} needs a State whose `game` is "{name}"')


GAMES = find_games()
