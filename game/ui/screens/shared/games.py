"""The games that the table plays. A new one needs its rules, a computer player, a panel and a line here."""

from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from game.rules.moves import Faces
from game.ui.engine.i18n import N_
from game.ui.engine.theme import Colour

if TYPE_CHECKING:
    from game.ui.screens.table.panel import GamePanel


class Game(NamedTuple):
    name: str
    tagline: str
    faces: Faces
    colour: Colour

    def panel(self) -> "type[GamePanel[Any]]":
        """NamePanel in game/ui/table/name.py, loaded when first needed so that the home screen opens quickly."""
        panel: type[GamePanel[Any]] = getattr(
            import_module(f"game.ui.screens.games.{self.name}.panel"), f"{self.name.title()}Panel"
        )
        return panel


GAMES = {
    game.name: game
    for game in (
        Game("classic", N_("Five dice, 13 boxes"), (3, 3, 3), (22, 112, 78)),
        Game("yamb", N_("A big card for planners"), (4, 5, 6), (36, 92, 168)),
        Game("ziltch", N_("Stick, or risk it all"), (1, 5, 1), (172, 52, 60)),
    )
}
