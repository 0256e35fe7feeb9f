"""Everyone's card, in a match under way or one from the history."""

from game.rules.record import Record, replay
from game.ui.engine.app import App
from game.ui.engine.i18n import _
from game.ui.engine.scene import Scene
from game.ui.screens.shared.games import GAMES
from game.ui.screens.shared.seats import seats_of
from game.ui.screens.shared.wording import game_name
from game.ui.screens.table.sheet import Cards
from game.ui.widgets import Widget, page


class CardsScene(Scene):
    def __init__(self, app: App, record: Record, seat: int = 0) -> None:
        super().__init__(app)
        self.record, self.state = record, replay(record)
        self.seats = seats_of(app, record.players)
        self.seat = seat
        self.in_play = app.scene.in_play

    def choose(self, seat: int) -> None:
        self.seat = seat
        self.refresh()

    def build(self) -> Widget:
        title = _("{game} scores").format(game=game_name(self.record.game))
        cards = Cards(self.state, self.seats, self.theme, self.seat, self.choose)
        return page(self, title, Widget(GAMES[self.record.game].panel().overview(cards)))
