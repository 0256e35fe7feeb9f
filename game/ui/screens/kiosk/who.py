"""The question between two games: at a kiosk, the next touch is often somebody else's."""

from game.ui.engine.app import App
from game.ui.engine.i18n import _
from game.ui.engine.scene import Scene
from game.ui.engine.theme import TARGET, WHITE, Colour
from game.ui.screens.kiosk.switch_hold import hold_hint
from game.ui.widgets import Action, Button, Column, Emoji, Heading, Label, Line, Row, Tile, Widget

_SAME, _NEW = (22, 112, 72), (34, 92, 178)


class WhoPlaysScene(Scene):
    is_everybodys = True

    def __init__(self, app: App, same: Action, new: Action, other: Action | None, left: str = "") -> None:
        """`left` names a game left for later. `other` leads the same player to the menu, unless `same` does."""
        super().__init__(app)
        self._same, self._new, self._other, self._left = same, new, other, left

    def build(self) -> Widget:
        compact = self.theme.compact
        same = self._tile(self._same, "👍", _("Continue"), self._left or _("I am the same player"), _SAME)
        # Translators: said by the next person in the queue.
        new = self._tile(self._new, "👋", _("New player"), _("It is my turn now"), _NEW)
        same.takes_focus_first = True
        tiles = (780 if compact else 860) if self.theme.portrait else 350 if compact else 460
        return Column(
            Heading(_("Who is playing?"), 56, weight="black").sized(height=64 if compact else 100),
            Line(same, new, across=not self.theme.portrait, gap=20).sized(1100, tiles),
            Button(_("Menu"), self._other, "squares-four", "quiet").sized(360, TARGET + 8) if self._other else None,
            hold_hint(self.app),
            gap=12 if compact else 24,
            pad=16 if compact else 28,
        )

    def back(self) -> None:
        (self._other or self._same)()

    def _tile(self, action: Action, picture: str, title: str, detail: str, colour: Colour) -> Widget:
        words = Label(title, 52, WHITE, weight="black"), Label(detail, 28, WHITE, wrap=True)
        content = Column(Row(Emoji(picture)).sized(grow=2), *words, gap=6, pad=24)
        return Tile(action, content, colour=colour, radius=32).keyed(title)
