"""The public high scores."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.kiosk.block_list import is_blocked
from game.kiosk.venue import Standings
from game.language.formats import number
from game.rules.games import GAMES
from game.store.kiosk import PLACES, Period, Score, match_of
from game.store.outcome import Leaderboard
from game.ui.engine.i18n import N_, _
from game.ui.engine.motion import ease_out
from game.ui.engine.painter import Painter, part, square_in
from game.ui.engine.theme import TARGET
from game.ui.screens.kiosk.desk import Desk
from game.ui.screens.shared.leaderboard_words import board_name
from game.ui.screens.shared.leaderboards import board_button
from game.ui.widgets import Button, Column, Label, Line, Widget, page
from game.ui.widgets.loading import LoadingScene

PERIOD_NAMES = {Period.TODAY: N_("Today"), Period.WEEK: N_("This week"), Period.ALL_TIME: N_("All time")}
_MEDALS = "🥇🥈🥉"
UNSIGNED = "???"
_ROW_SECONDS, _ROW_DELAY = 0.35, 0.07


def games_on_offer(kiosk: Desk) -> list[str]:
    return [game for game in kiosk.app.policy.games if game in GAMES]


def board_title(board: Leaderboard) -> str:
    return _("{game} · best go").format(game=board_name(board)) if board.is_race else board_name(board)


class LeaderboardView(Widget):
    """One period's places on a paper card. The score whose id is `lit` stands out, with the others of its match."""

    is_section = True

    def __init__(
        self, kiosk: Desk, scores: Sequence[Score], period: Period, lit: str = "", slides_in: bool = False
    ) -> None:
        super().__init__()
        self.period, self.lit, self.animated = period, lit, slides_in
        self.scores, self.places = scores, PLACES
        self._blocked = kiosk.venue.config.blocked_initials
        self._age = 0.0
        places = (f"{place}. {self._initials(each)}: {number(each.points)}." for place, each in enumerate(scores, 1))
        self.spoken = f"{_(PERIOD_NAMES[period])}. " + (" ".join(places) or _("No scores yet."))

    def look(self) -> object:
        return min(self._age, PLACES * _ROW_DELAY + _ROW_SECONDS)

    def update(self, dt: float) -> None:
        self._age += dt

    def paint(self, painter: Painter) -> None:
        colours, inner = painter.colours, self.rect.inflate(-painter.px(24), -painter.px(20))
        painter.box(self.rect, colours.paper, 28)
        rows = self.places + 1
        slots = [part(inner, 0, row / rows, 1, (row + 1) / rows) for row in range(rows)]
        painter.text(_(PERIOD_NAMES[self.period]), slots[0], 36, colours.ink_accent, weight="black")
        for place, slot in enumerate(slots[1:]):
            row = slot.inflate(0, -min(painter.px(8), slot.height // 12))
            if place < len(self.scores):
                self._paint_score(painter, row, place, self.scores[place])
            else:
                painter.box(row, colours.written, 16)
                self._paint_place(painter, row, str(place + 1))
                if place == len(self.scores) and not self.lit:
                    # Translators: in the first empty place of the high scores.
                    painter.text(_("You?"), part(row, 0.22, right=0.96), 30, colours.ink_muted, "left")

    def _paint_score(self, painter: Painter, row: Rect, place: int, score: Score) -> None:
        colours = painter.colours
        if self.animated and not self.theme.reduced_motion:
            arrived = ease_out((self._age - place * _ROW_DELAY) / _ROW_SECONDS)
            row, painter.alpha = row.move(0, round(painter.px(24) * (1 - arrived))), round(255 * arrived)
        is_lit = bool(self.lit) and match_of(score.id) == match_of(self.lit)
        ground = colours.accent if is_lit else colours.box if place else colours.highlight
        painter.box(row, ground, 16, colours.ink if is_lit else colours.written, 4 if is_lit else 2)
        self._paint_place(painter, row, _MEDALS[place] if place < len(_MEDALS) else str(place + 1))
        size = min(40, 0.72 * row.height / self.theme.unit / self.theme.text_scale)  # clear of the row's outline
        painter.text(self._initials(score), part(row, 0.22, right=0.55), size, colours.ink, "left", "black")
        painter.text(number(score.points), part(row, 0.56, right=0.96), size - 2, colours.ink, "right", "black")
        painter.alpha = 255

    def _initials(self, score: Score) -> str:
        """Those that staff blocked later go out of sight too."""
        return score.initials if score.initials and not is_blocked(score.initials, self._blocked) else UNSIGNED

    def _paint_place(self, painter: Painter, row: Rect, mark: str) -> None:
        spot = square_in(part(row, 0.02, right=0.2), 0.86)
        if mark.isdigit():
            painter.text(mark, spot, 30, painter.colours.ink_muted, weight="black")
        else:
            painter.emoji(mark, spot)


class ScoresScene(LoadingScene[Standings]):
    needs_whole = True

    def __init__(self, kiosk: Desk, board: Leaderboard | None = None, lit: str = "") -> None:
        super().__init__(kiosk.app)
        self.kiosk, self.lit = kiosk, lit
        self.board = board

    def read(self) -> Standings:
        """Staff may have switched off the game that was just signed for."""
        games = games_on_offer(self.kiosk)
        return self.kiosk.venue.standings(list(dict.fromkeys([*games, self.board.game])) if self.board else games)

    def build(self) -> Widget:
        board = self.board if self.board in self.held else next(iter(self.held))
        periods = [LeaderboardView(self.kiosk, scores, period, self.lit) for period, scores in self.held[board].items()]
        chooser = board_button(self.app, list(self.held), board, partial(setattr, self, "board"))
        note = Label(_("The most points in a single go"), 22, self.theme.colours.muted).sized(height=34)
        body = Column(
            chooser.sized(640, TARGET + 4),
            note if board.is_race else None,
            Line(*periods, across=not self.theme.portrait, gap=16),
        )
        go_on = Button(_("Done"), self.back, "check", "primary").sized(200) if self.lit else None
        return page(self, _("High scores"), body, go_on)
