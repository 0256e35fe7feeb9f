"""What a kiosk shows to passers-by: real dice, the high scores and an invitation."""

import itertools
import math
from collections.abc import Iterator

from game.kiosk.venue import Standings
from game.store.kiosk import PLACES, Period
from game.store.outcome import Leaderboard
from game.ui.engine.i18n import _
from game.ui.screens.kiosk.banner import ONE_LINE_TITLE, has_banner, under_banner
from game.ui.screens.kiosk.desk import Desk
from game.ui.screens.kiosk.invitation import Invitation
from game.ui.screens.kiosk.resting import TouchAnywhere, plain_invitation
from game.ui.screens.kiosk.scores import LeaderboardView, board_title, games_on_offer
from game.ui.screens.kiosk.show import Show
from game.ui.screens.kiosk.switch_hold import hold_hint
from game.ui.screens.shared.language import GLOBE
from game.ui.screens.shared.stage.view import StageView
from game.ui.widgets import Button, Column, Emoji, Gap, Label, Row, Widget
from game.ui.widgets.loading import LoadingScene

BOARD_SECONDS = 6.0
_INVITATION = 136
_PODIUM, _PODIUM_HEIGHT = 3, 290
_GLOBE_SIDE = 88
_GLOBE_SECONDS = 8.0  # then the focus leaves it, or a passer-by's nudge would send the next visitor there


class AttractScene(LoadingScene[Standings]):
    def __init__(self, kiosk: Desk) -> None:
        super().__init__(kiosk.app)
        self.kiosk = kiosk
        self.show = Show(self.app, kiosk.venue.stages, self.refresh)
        self._invitation = Invitation(self.app.policy).sized(height=_INVITATION)
        self._shown: tuple[Leaderboard, LeaderboardView] | None = None
        self._turns = itertools.count()
        self._on_globe = 0.0
        self._shown_until = math.inf

    def read(self) -> Standings:
        return self.kiosk.venue.standings(games_on_offer(self.kiosk))

    def loaded(self) -> None:
        """They are read again for each turn, so that midnight empties today's."""
        self._shown_until = self.app.time + BOARD_SECONDS
        if choices := list(self._worth_showing()):
            board, period = choices[next(self._turns) % len(choices)]
            self._shown = board, LeaderboardView(self.kiosk, self.held[board][period], period, slides_in=True)

    def stand_in(self) -> Widget:
        return plain_invitation(self.kiosk)

    def build(self) -> Widget:
        theme, words, look = self.theme, self.app.policy.title, self.kiosk.venue.config.look
        title = None
        if not has_banner(look):
            title = Label(words, 92, theme.colours.accent, weight="black", wrap=len(words) > ONE_LINE_TITLE)
            title.sized(height=96 if theme.compact else 124)
        stage, scores = Widget(self.show.tray, self.show.moments, *self._globe()), self._scores()
        hint = hold_hint(self.app)
        invitation = Column(self._invitation, hint, gap=0).sized(height=_INVITATION + ((hint and hint.height) or 0))
        body: Widget
        if scores and not theme.portrait:
            side = Column(title, scores, gap=0).sized(min(520, max(340, theme.width * 0.32)))
            body = Row(Column(stage, invitation, gap=16), side, gap=24, pad=20)
        else:
            # An upright Arcade stage needs the whole height.
            has_room = not isinstance(self.show.tray, StageView) and (title or not theme.compact)
            height = max(350 if theme.compact else 400, theme.height * (0.34 if title else 0.3))
            below = scores.sized(680, _PODIUM_HEIGHT if self._is_cramped else height) if scores and has_room else None
            body = Column(title, stage, below, invitation, pad=20)
        return TouchAnywhere(self.kiosk.wake, under_banner(look, theme, words, body, invites=True).as_section())

    def update(self, dt: float) -> None:
        self.show.update(dt)
        focused = self.tree.focused if self.app.shows_focus else None
        self._on_globe = self._on_globe + dt if focused and focused.key == "language" else 0.0
        if self._on_globe > _GLOBE_SECONDS:
            self.tree.focus(None)
        if self.app.time >= self._shown_until:
            self._shown_until = math.inf
            self.reload()

    def _globe(self) -> list[Widget]:
        """In the tray's corner. A scan would make every other first press a choice of language."""
        if len(self.app.policy.languages) < 2 or self.app.scans:
            return []
        globe = Button("", self.kiosk.wake_for_language, GLOBE, "paper", 44)
        globe.keyed("language").saying(_("Language")).sized(_GLOBE_SIDE, _GLOBE_SIDE)
        return [Column(Gap(), Row(Gap(), globe).sized(height=_GLOBE_SIDE))]

    @property
    def _is_cramped(self) -> bool:
        """A banner and a whole table would leave the dice a strip."""
        return self.theme.portrait and self.theme.height < 1200 and has_banner(self.kiosk.venue.config.look)

    def _scores(self) -> Widget | None:
        if self._shown is None:
            return None
        board, view = self._shown
        view.places = _PODIUM if self._is_cramped else PLACES
        heading = Column(
            Label(_("High scores"), 30, align="left", weight="black").sized(height=38),
            Label(board_title(board), 24, self.theme.colours.muted, "left", wrap=True),
            gap=0,
        )
        trophy = None if self.theme.compact and not self.theme.portrait else Emoji("🏆").sized(70, 70)
        return Column(Row(trophy, heading, pad=(14, 0)).sized(height=84), view, gap=8)

    def _worth_showing(self) -> Iterator[tuple[Leaderboard, Period]]:
        first = next(iter(self.held), None)
        for board, periods in self.held.items():
            for period, scores in periods.items():
                if scores or (board, period) == (first, Period.TODAY):
                    yield board, period
