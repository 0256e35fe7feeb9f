"""The public high-score tables."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.kiosk.block_list import is_blocked
from game.store.kiosk import PLACES, Period, Score
from game.store.outcome import Leaderboard
from game.ui.engine.i18n import N_, _
from game.ui.engine.motion import ease_out
from game.ui.engine.painter import Painter, part, square_in
from game.ui.engine.scene import Scene
from game.ui.engine.theme import TARGET
from game.ui.screens.shared.leaderboard_words import board_name
from game.ui.screens.shared.leaderboards import board_button
from game.ui.widgets import Column, Label, Line, Widget, page

if TYPE_CHECKING:
    from game.ui.screens.kiosk.kiosk import Kiosk

PERIOD_NAMES = {Period.TODAY: N_("Today"), Period.WEEK: N_("This week"), Period.ALL_TIME: N_("All time")}
_MEDALS = "🥇🥈🥉"
_UNSIGNED = "???"
_ROW_SECONDS, _ROW_DELAY = 0.35, 0.07


def boards_on_offer(kiosk: "Kiosk") -> list[Leaderboard]:
    """Arcade first. Before anyone has scored, the first game's empty table stands as an invitation."""
    games = [game for game in kiosk.app.policy.games if game not in ("deal", "practice")]
    boards = [board for game in games for board in kiosk.ledger.boards() if board.game == game]
    return boards or [Leaderboard(game) for game in games[:1]]


def board_title(board: Leaderboard) -> str:
    return _("{game} · best go").format(game=board_name(board)) if board.game == "ziltch" else board_name(board)


class LeaderboardView(Widget):
    """One period's places on a paper card. The score whose id is `lit` stands out."""

    def __init__(
        self, kiosk: "Kiosk", board: Leaderboard, period: Period, lit: str = "", slides_in: bool = False
    ) -> None:
        super().__init__()
        self.period, self.lit, self.animated = period, lit, slides_in
        self.scores = kiosk.ledger.table(board, period, kiosk.today)
        self._blocked = kiosk.config.blocked_initials
        self._age = 0.0

    def look(self) -> object:
        return min(self._age, PLACES * _ROW_DELAY + _ROW_SECONDS)

    def update(self, dt: float) -> None:
        self._age += dt

    def paint(self, painter: Painter) -> None:
        colours, inner = painter.colours, self.rect.inflate(-painter.px(24), -painter.px(20))
        painter.box(self.rect, colours.paper, 28)
        slots = [part(inner, 0, row / (PLACES + 1), 1, (row + 1) / (PLACES + 1)) for row in range(PLACES + 1)]
        painter.text(_(PERIOD_NAMES[self.period]), slots[0], 36, colours.ink_accent, weight="black")
        for place, slot in enumerate(slots[1:]):
            row = slot.inflate(0, -painter.px(8))
            if place < len(self.scores):
                self._paint_score(painter, row, place, self.scores[place])
            else:
                painter.box(row, colours.written, 16)
                self._paint_place(painter, row, str(place + 1))
                if place == len(self.scores) and not self.lit:
                    painter.text(_("You?"), part(row, 0.22, right=0.96), 30, colours.ink_muted, "left")

    def _paint_score(self, painter: Painter, row: Rect, place: int, score: Score) -> None:
        colours = painter.colours
        if self.animated and not self.theme.reduced_motion:
            arrived = ease_out((self._age - place * _ROW_DELAY) / _ROW_SECONDS)
            row, painter.alpha = row.move(0, round(painter.px(24) * (1 - arrived))), round(255 * arrived)
        is_lit = score.id == self.lit
        ground = colours.accent if is_lit else colours.box if place else colours.highlight
        painter.box(row, ground, 16, colours.ink if is_lit else colours.written, 4 if is_lit else 2)
        self._paint_place(painter, row, _MEDALS[place] if place < len(_MEDALS) else str(place + 1))
        # Initials that staff blocked later go out of sight too.
        initials = "" if is_blocked(score.initials, self._blocked) else score.initials
        painter.text(initials or _UNSIGNED, part(row, 0.22, right=0.55), 40, colours.ink, "left", "black")
        painter.text(f"{score.points:,}", part(row, 0.56, right=0.96), 38, colours.ink, "right", "black")
        painter.alpha = 255

    def _paint_place(self, painter: Painter, row: Rect, mark: str) -> None:
        spot = square_in(part(row, 0.02, right=0.2), 0.86)
        if mark.isdigit():
            painter.text(mark, spot, 30, painter.colours.ink_muted, weight="black")
        else:
            painter.emoji(mark, spot)


class ScoresScene(Scene):
    def __init__(self, kiosk: "Kiosk", board: Leaderboard | None = None, lit: str = "") -> None:
        super().__init__(kiosk.app)
        self.kiosk, self.lit = kiosk, lit
        self.boards = boards_on_offer(kiosk)
        self.board = board or self.boards[0]

    def build(self) -> Widget:
        tables = [LeaderboardView(self.kiosk, self.board, period, self.lit) for period in Period]
        chooser = board_button(self.app, self.boards, self.board, partial(setattr, self, "board"))
        note = Label(_("The most points in a single go"), 22, self.theme.colours.muted).sized(height=34)
        body = Column(
            chooser.sized(640, TARGET + 4),
            note if self.board.game == "ziltch" else None,
            Line(*tables, across=not self.theme.portrait, gap=16),
        )
        return page(self, _("High scores"), body)
