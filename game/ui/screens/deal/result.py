"""A finished deal: its score, and how it compares."""

from functools import partial
from typing import NamedTuple

from game.play.deal_ranking import Computers, Placing, Scored, computers_on, ranking, rivals_of
from game.play.match import Match
from game.rules import Player
from game.rules.record import LEVELS
from game.ui.engine.app import App
from game.ui.engine.i18n import _
from game.ui.engine.sound import Sfx
from game.ui.engine.theme import TARGET
from game.ui.screens.deal.calendar import streak_text
from game.ui.screens.deal.entry import DealScene
from game.ui.screens.shared import deal_status
from game.ui.screens.shared.coach.hints import strategy_notice
from game.ui.screens.shared.launch import undo_last
from game.ui.screens.shared.seats import seats_of
from game.ui.screens.shared.wording import day_text, level_name
from game.ui.widgets import Button, Canvas, Column, Emoji, Gap, Label, Line, Pages, Panel, Row, Widget, page
from game.ui.widgets.charts import Histogram, Marker
from game.ui.widgets.effects import confetti
from game.ui.widgets.loading import LoadingScene
from game.ui.widgets.page import message

_BIN = 10
_ROWS = 7
_PARTY_SECONDS = 2.6
_LEVEL_COLOURS = {"easy": 2, "normal": 1, "sharp": 4}


class Comparison(NamedTuple):
    is_practice: bool
    rivals: list[Scored]
    streak: int


class DealResultScene(LoadingScene[Comparison]):
    """The match becomes final when this is left, or when its review or sharing opens. Until then Undo works."""

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        assert match.record.date is not None
        self.match, self.date, self.score = match, match.record.date, match.state.totals[0]
        self.player = match.record.players[0]
        self.computers: Computers | None = None
        self._computers_asked = False
        self._problem = ""
        self._pages = Pages(self._page_turned)
        self._follows_own_row = True
        self._party: float | None = None

    def read(self) -> Comparison:
        if not self.app.policy.has_profiles:
            return Comparison(False, [], 0)
        record, deals = self.match.record, self.app.store.history.deals
        self.app.store.profiles.all()  # for the seats' pictures
        is_practice = deal_status.is_practice(self.app, record)
        streak = 0 if is_practice else deals.streak_with(self.player, self.date)
        return Comparison(is_practice, rivals_of(record, deals), streak)

    def enter(self) -> None:
        if not self._computers_asked:
            self._computers_asked = True
            self.think(partial(computers_on, self.date), self._compared, self._failed)

    def leave(self) -> None:
        if self.match.state.over:
            self.match.finalise()

    def update(self, dt: float) -> None:
        if self._party is not None:
            self._party += dt / _PARTY_SECONDS
            if self._party >= 1:
                self._party = None
                self.refresh()

    def _compared(self, computers: Computers) -> None:
        self.computers = computers
        if computers.half_beaten_by(self.score):
            self._party = 0.0
            self.app.sounds.play(Sfx.WIN)
        self.refresh()

    def _failed(self, error: Exception) -> None:
        self._problem = strategy_notice(error)
        self.refresh()

    def _page_turned(self) -> None:
        self._follows_own_row = False
        self.refresh()

    def build(self) -> Widget:
        story = Column(self._headline().sized(height=170), self._chart(), gap=14).sized(grow=1.4)
        body = Line(
            story, self._ranking().sized(grow=1.3 if self.theme.portrait else 1), across=not self.theme.portrait, gap=14
        )
        screen = page(
            self, deal_status.caption(self.match.record, self.held.is_practice), Column(body, self._buttons(), gap=16)
        )
        if self._party is None:
            return screen
        burst = confetti(lambda: screen.rect)
        return Widget(screen, Canvas(lambda painter, _rect: burst(painter, self._party or 0.0), animated=True))

    def _headline(self) -> Widget:
        colours, (seat,) = self.theme.colours, seats_of(self.app, [self.player])
        note: list[Widget] = []
        if self.held.is_practice:
            note = [Label(_("Practice does not count."), 23, colours.muted, "left", wrap=True)]
        elif self.held.streak:
            note = [Emoji("🔥").sized(38, 38), Label(streak_text(self.held.streak), 23, align="left", wrap=True)]
        words = Column(Label(seat.name, 36, align="left", weight="black"), Row(*note, gap=6) if note else None, gap=0)
        score = Label(str(self.score), 104, colours.accent, "right", "black").sized(230)
        return Panel(Row(seat.badge().sized(104, 104), words.sized(height=110), score, gap=18), pad=(24, 12))

    def _chart(self) -> Widget:
        colours = self.theme.colours
        if self.computers is None:
            waiting = _("A hundred computers are playing the same dice…")
            return Panel(message("🧩" if self._problem else "🤖", self._problem or waiting))
        (seat,) = seats_of(self.app, [self.player])
        title = _("Better than {beaten} of {count} computer players").format(
            beaten=self.computers.beaten_by(self.score), count=len(self.computers.field)
        )
        about = _("They range from Easy to Sharp, had the same dice and could not look ahead.")
        return Panel(
            Column(
                Label(title, 28, align="left", weight="black").sized(height=38),
                Label(about, 18, colours.muted, "left", "medium").sized(height=26),
                Histogram(self.computers.field, _BIN, colours.muted, [Marker(self.score, seat.name, colours.accent)]),
                gap=4,
            ),
            pad=(22, 16),
        )

    def _placings(self) -> list[Placing]:
        levels = self.computers.levels if self.computers else {}
        computers = [
            (Player(level_name(level), level, colour=_LEVEL_COLOURS[level]), levels[level]) for level in levels
        ]
        return ranking((self.player, self.score), [*self.held.rivals, *computers], self.held.is_practice)

    def _ranking(self) -> Widget:
        entries = self._placings()
        per_page = _ROWS if len(entries) <= _ROWS else _ROWS - 1
        if self._follows_own_row:
            self._pages.index = [entry.own for entry in entries].index(True) // per_page
        rows = [self._row(entry) for entry in self._pages.showing(entries, per_page)]
        rows += [Gap() for _row in range(max(1 + len(LEVELS), min(per_page, len(entries))) - len(rows))]
        if controls := self._pages.controls():
            rows.append(Panel(controls, pad=4).sized(height=TARGET + 8))
        title = Label(_("On the same dice"), 28, self.theme.colours.ink, "left", "black").sized(height=42)
        return Panel(Column(title, *rows, gap=8), colour=self.theme.colours.paper, pad=16)

    def _row(self, entry: Placing) -> Widget:
        colours, (seat,) = self.theme.colours, seats_of(self.app, [entry.player])
        name, place = seat.name, entry.place
        if place is None:
            name, medal = _("{name} (practice)").format(name=name), Widget()
        else:
            medal = Emoji("🥇🥈🥉"[place - 1]) if place <= 3 else Label(str(place), 24, colours.ink_muted)
        return Panel(
            Row(
                medal.sized(48, 48),
                seat.badge().sized(56, 56),
                Label(name, 28, colours.ink, "left", wrap=True),
                Label(str(entry.score), 36, colours.ink, "right", "black").sized(96),
            ),
            colour=colours.highlight if entry.own else colours.box,
            pad=(14, 5),
            radius=18,
            border=colours.ink_accent if entry.own else None,
        )

    def _buttons(self) -> Widget:
        can_undo = self.match.can_undo
        onward = Button(_("Done"), self.back, "check")
        if self.app.policy.has_profiles:
            onward = Button(_("Calendar"), self._calendar, "calendar-dots")
        return Row(
            Button(_("Undo"), partial(undo_last, self.app, self.match), "arrow-counter-clockwise")
            if can_undo
            else None,
            Button(_("Share"), self._share, "copy") if self.app.policy.can_use_clipboard else None,
            onward,
            Button(_("Review"), self._review, "chart-line-up", "primary"),
        ).sized(height=84)

    def _calendar(self) -> None:
        self.app.pop()
        # A deal can also be finished by way of Continue on the home screen.
        if not isinstance(self.app.scene, DealScene):
            self.app.push(DealScene(self.app, self.player))

    def _review(self) -> None:
        self.match.finalise()
        self.app.push(self.app.routes.review(self.match.record))

    def _share(self) -> None:
        self.match.finalise()
        self.refresh()
        if not self.app.host.clipboard.write(self.share_text()):
            self.app.notify(_("The clipboard cannot be used here."))
        else:
            self.app.notify(_("Copied. It gives away no dice."))

    def share_text(self) -> str:
        """No box is named: even a five of a kind would tell a friend what to chase."""
        lines = [_("Dice Tray, the deal of {date}: {score} points").format(date=day_text(self.date), score=self.score)]
        if self.held.is_practice:
            lines[0] = _("{result} (practice)").format(result=lines[0])
        if self.computers:
            beaten, count = self.computers.beaten_by(self.score), len(self.computers.field)
            lines.append(_("Better than {beaten} of {count} computer players").format(beaten=beaten, count=count))
        if self.held.streak > 1:
            lines.append(streak_text(self.held.streak))
        return "\n".join(lines)
