"""The menu over a match."""

from game.play.match import Match
from game.ui.engine.app import App
from game.ui.engine.i18n import _
from game.ui.engine.scene import Scene
from game.ui.screens.shared.launch import ask_to_end
from game.ui.screens.shared.lock import open_settings
from game.ui.widgets import Button, Column, Label, Panel, Widget


class PauseScene(Scene):
    modal = in_play = True

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self.match = match

    def build(self) -> Widget:
        app, record = self.app, self.match.record
        buttons = [
            Button(_("Keep playing"), self.back, "play-fill", "primary"),
            self.game_button(),
            Button(_("How to play"), lambda: app.push(app.routes.how_to(record.game)), "question"),
            Button(_("Settings"), lambda: open_settings(app), "gear-six"),
            Button(_("Leave for later"), app.go_home, "house"),
            Button(_("End the match"), lambda: ask_to_end(app, self.match, app.go_home), "flag-checkered", "quiet"),
        ]
        title = Label(_("Paused"), 40, weight="black").sized(height=60)
        return Panel(Column(title, *buttons, gap=14), colour=self.theme.colours.glow, pad=28, radius=32).sized(520, 680)

    def game_button(self) -> Widget:
        app, match = self.app, self.match
        return Button(_("All scores"), lambda: app.push(app.routes.cards(match.record, match.state.seat)), "table")
