"""The menu over a match."""

from game.play.match import Match
from game.ui.engine.app import App
from game.ui.engine.i18n import _
from game.ui.engine.scene import Scene
from game.ui.screens.shared.launch import ask_to_end
from game.ui.screens.shared.lock import open_settings
from game.ui.screens.shared.seats_in_play import SeatsInPlayScene
from game.ui.widgets import Button, Column, Grid, Heading, Panel, Widget

_HEIGHT = 680
_ROW = 90


class PauseScene(Scene):
    modal = in_play = is_everybodys = True

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self.match = match

    def build(self) -> Widget:
        app, record = self.app, self.match.record
        buttons = [
            Button(_("Keep playing"), self.back, "play-fill", "primary"),
            self.game_button(),
            *self._players_button(),
            *([Button(_("Swap pads"), self._swap_pads, "game-controller")] if app.buttons.claims.can_be_redone else []),
            Button(_("How to play"), lambda: app.push(app.routes.how_to(record.game)), "question"),
            Button(_("Settings"), lambda: open_settings(app), "gear-six"),
            Button(_("Leave for later"), app.go_home, "house"),
            self.end_button(),
        ]
        title = Heading(_("Paused"), 40, weight="black").sized(height=60)
        more = _ROW * max(0, len(buttons) - 6)
        low = self.theme.height < _HEIGHT + more + 20
        body = Column(title, Grid(buttons, 2, gap=14), gap=14) if low else Column(title, *buttons, gap=14)
        panel = Panel(body, colour=self.theme.colours.glow, pad=28, radius=32)
        return panel.sized(860, 410 + min(more, _ROW)) if low else panel.sized(520, _HEIGHT + more)

    def _swap_pads(self) -> None:
        """Each player claims one anew, in their turn."""
        self.app.buttons.claims.clear()
        self.back()

    def _players_button(self) -> list[Widget]:
        """A deal's attempt belongs to whoever began it."""
        app, match = self.app, self.match
        if not match.state.at_table or match.record.source == "deal" or match.is_demonstration:
            return []
        return [Button(_("Players"), lambda: app.push(SeatsInPlayScene(app, match)), "users")]

    def end_button(self) -> Widget:
        app = self.app
        return Button(_("End the match"), lambda: ask_to_end(app, self.match, app.go_home), "flag-checkered", "quiet")

    def game_button(self) -> Widget:
        app, match = self.app, self.match
        return Button(
            _("All scores"), lambda: app.push(app.routes.cards(match.record, match.state.seat, match)), "table"
        )
