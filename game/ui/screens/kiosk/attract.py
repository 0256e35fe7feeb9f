"""What a kiosk shows to passers-by: real dice, the high scores and an invitation."""

import itertools
from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.store.kiosk import Period
from game.store.outcome import Leaderboard
from game.ui.engine.i18n import _
from game.ui.engine.scene import Scene
from game.ui.screens.kiosk.invitation import Invitation
from game.ui.screens.kiosk.resting import TouchAnywhere
from game.ui.screens.kiosk.scores import LeaderboardView, board_title, boards_on_offer
from game.ui.screens.kiosk.show import Show
from game.ui.screens.shared.stage.view import StageView
from game.ui.widgets import Column, Emoji, Label, Row, Widget

if TYPE_CHECKING:
    from game.ui.screens.kiosk.kiosk import Kiosk

TABLE_SECONDS = 6.0
_ONE_LINE_TITLE = 12  # letters


class AttractScene(Scene):
    def __init__(self, kiosk: "Kiosk") -> None:
        super().__init__(kiosk.app)
        self.kiosk = kiosk
        self.show = Show(self.app, self.refresh)
        self._invitation = Invitation().sized(height=136)
        self._tables = self._tables_for_ever()
        self._turn_table()

    def build(self) -> Widget:
        theme, words = self.theme, self.app.policy.title
        title = Label(words, 92, theme.colours.accent, weight="black", wrap=len(words) > _ONE_LINE_TITLE)
        title.sized(height=124)
        stage, scores = Widget(self.show.tray, self.show.moments), self._scores()
        body: Widget
        if scores and not theme.portrait:
            side = Column(title, scores, gap=0).sized(min(520, theme.width * 0.32))
            body = Row(Column(stage, self._invitation, gap=16), side, gap=24, pad=20)
        else:
            # An upright Arcade stage needs the whole height.
            has_room = not isinstance(self.show.tray, StageView)
            below = scores.sized(680, max(400, theme.height * 0.34)) if scores and has_room else None
            body = Column(title, stage, below, self._invitation, pad=20)
        return TouchAnywhere(self.kiosk.wake, body)

    def update(self, dt: float) -> None:
        self.show.update(dt)
        if self.app.time >= self._table_until:
            self._turn_table()

    def _scores(self) -> Widget | None:
        if self._shown is None:
            return None
        board, table = self._shown
        heading = Column(
            Label(_("High scores"), 30, align="left", weight="black"),
            Label(board_title(board), 24, self.theme.colours.muted, "left", wrap=True),
            gap=0,
        )
        return Column(Row(Emoji("🏆").sized(70, 70), heading, pad=(14, 0)).sized(height=84), table, gap=8)

    def _turn_table(self) -> None:
        self._shown = next(self._tables, None)
        self._table_until = self.app.time + TABLE_SECONDS
        self.refresh()

    def _tables_for_ever(self) -> Iterator[tuple[Leaderboard, LeaderboardView]]:
        """Each is read as its turn comes, so that midnight empties today's."""
        while boards := boards_on_offer(self.kiosk):
            for board, period in itertools.product(boards, Period):
                table = LeaderboardView(self.kiosk, board, period, slides_in=True)
                if table.scores or (board, period) == (boards[0], Period.TODAY):
                    yield board, table
