"""The games that the table plays, as the screens know them. `game.ui.routes` registers each."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from game.rules.moves import Faces, Move
from game.ui.engine.theme import Colour
from game.ui.engine.widget import Widget
from game.ui.screens.shared.house_rules import OptionsForm, plain_editor
from game.ui.screens.shared.howto_notes import Page

if TYPE_CHECKING:
    from game.ui.screens.table.panel import GamePanel

PanelLoader = Callable[[], "type[GamePanel[Any]]"]


def _unregistered() -> "type[GamePanel[Any]]":
    raise LookupError("a game gets its panel from `register`")


@dataclass(frozen=True, kw_only=True)
class Game:
    """The home screen loads each of these, so nothing in one may import a panel or a computer player."""

    name: str
    """As in a record."""
    title: str
    tagline: str
    faces: Faces
    colour: Colour
    picture: str
    """An emoji, for where its tile's dice would be too small."""
    how_to: Callable[[], list[Page]]
    situation: Callable[[Any, int], tuple[Faces, str]]
    """For the coach, from a position and the number of its turn: the dice to decide on, and where the turn stood."""
    decision: Callable[[Any, tuple[Move, ...]], tuple[Faces, str]]
    """For the coach, from a position and a plan: the dice that it keeps, and the rest of it in a few words."""
    options_editor: Callable[[OptionsForm[Any]], Widget | None] = plain_editor
    panel: PanelLoader = _unregistered


GAMES: dict[str, Game] = {}
"""In the order of their tiles."""


def register(game: Game) -> Callable[[PanelLoader], PanelLoader]:
    """Decorates the function that imports the game's panel, which is called only once a card is to be shown."""

    def add(panel: PanelLoader) -> PanelLoader:
        GAMES[game.name] = replace(game, panel=panel)
        return panel

    return add
