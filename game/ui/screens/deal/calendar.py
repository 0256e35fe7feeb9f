"""A month of deals on paper, with the scores of first attempts and the streak."""

import calendar
import datetime
from collections.abc import Callable, Iterator
from functools import partial

from game.language.formats import date_text, day_text, weekday_name
from game.play.deal_day import DealDay, read_day
from game.ui.engine.app import App
from game.ui.engine.i18n import _, ngettext
from game.ui.engine.outline import Control
from game.ui.engine.painter import Painter, part, square_in
from game.ui.engine.theme import TARGET, Theme
from game.ui.widgets import Action, Column, Emoji, Gap, Grid, Label, Pad, Panel, Row, Tappable, Widget, icon_button
from game.ui.widgets.loading import LoadingScene
from game.ui.widgets.page import page

WIDTH, HEIGHT = 600, 630
"""Units needed for six weeks of days that are large enough to touch."""
_WEEK, _EDGE = 7, 12
_OnDate = Callable[[datetime.date], object]
_DAY = datetime.timedelta(days=1)


class Day(Tappable):
    def __init__(
        self,
        date: datetime.date,
        today: bool,
        chosen: bool,
        on_tap: Action | None,
        score: int | None = None,
        unfinished: bool = False,
    ) -> None:
        super().__init__(on_tap)
        self.key, self.date, self.today, self.chosen = date, date, today, chosen
        self.score, self.unfinished = score, unfinished

    def controls(self) -> Iterator[Control]:
        name = _("Today, {date}").format(date=day_text(self.date)) if self.today else day_text(self.date)
        if self.score is not None:
            name = ngettext("{date}: {score} point", "{date}: {score} points", self.score).format(
                date=name, score=self.score
            )
        elif self.unfinished:
            name = _("{date}: not finished").format(date=name)
        yield Control("toggle", name, self.rect, (lambda _value: self.activate()) if self.on_tap else None, self.chosen)

    def paint(self, painter: Painter) -> None:
        colours, number = painter.colours, str(self.date.day)
        if not self.interactive:
            painter.text(number, self.rect, 22, colours.ink_muted, weight="medium")
            return
        score = self.score
        fill = colours.good if score is not None else colours.accent if self.today else colours.box
        border, line = (colours.ink, 5) if self.chosen or self.pressed else (colours.line, 1.5)
        painter.box(self.rect, fill, 14, border, line)
        inner = self.rect.inflate(-painter.px(10), -painter.px(8 if self.theme.compact else 12))
        if score is None and not self.unfinished:
            painter.text(number, inner, 26, colours.ink, weight="black" if self.today else "bold")
            return
        painter.text(number, part(inner, bottom=0.44), 17, colours.ink)
        if score is None:
            painter.icon("dots-three", square_in(part(inner, top=0.42)), colours.ink)
        else:
            painter.text(str(score), part(inner, top=0.42), 25, colours.ink, weight="black")


class CalendarScene(LoadingScene[DealDay]):
    """Where the month has no room beside the invitation. It closes, then gives `on_choose` the day."""

    def __init__(self, app: App, day: DealDay, on_choose: _OnDate) -> None:
        super().__init__(app)
        self._player, self._date, self._on_choose = day.player, day.date, on_choose

    def read(self) -> DealDay:
        return read_day(self.app.store, self._player, self._date, self.app.now().date())

    def build(self) -> Widget:
        app, day, paper = self.app, self.held, self.theme.colours.paper
        if self.theme.portrait:
            return page(self, _("Calendar"), Widget(month_sheet(app, day, self._choose, self._turn).sized(height=720)))
        # Six weeks need the whole height, so the rest stands beside them.
        beside = Panel(Column(_header(app, day, self._turn), _footer(app, day), gap=24), colour=paper, pad=10)
        weeks = Panel(_weeks(app, day, self._choose), colour=paper, pad=10).as_section()
        return Row(
            page(self, _("Calendar"), beside).sized(440).as_section(), Pad(weeks, pad=(0, _EDGE)), Gap(_EDGE), gap=0
        )

    def _turn(self, date: datetime.date) -> None:
        self._date = date
        self.reload()

    def _choose(self, date: datetime.date) -> None:
        self.app.pop()
        self._on_choose(date)


def month_sheet(app: App, day: DealDay, on_choose: _OnDate, on_turn: _OnDate) -> Widget:
    """Turning the page gives the nearest day of the other month."""
    parts = Column(_header(app, day, on_turn), _weeks(app, day, on_choose), _footer(app, day), gap=8)
    return Panel(parts, colour=app.theme.colours.paper, pad=(6, 12) if app.theme.compact else 16).as_section()


def weekday_names(theme: Theme) -> Widget:
    names = [weekday_name(day, "abbreviated") for day in range(_WEEK)]
    return Row(*(Label(name, 17, theme.colours.ink_muted) for name in names), gap=3).sized(height=28)


def _header(app: App, day: DealDay, on_turn: _OnDate) -> Widget:
    first, last = day.date.replace(day=1), day.date.replace(day=calendar.monthrange(day.date.year, day.date.month)[1])
    title = date_text(first, "yMMMM")
    earlier = partial(on_turn, first - _DAY) if first > datetime.date.min else None
    return Row(
        icon_button("caret-left", earlier, "paper").saying(_("Previous month")),
        Label(title, 32, app.theme.colours.ink, weight="black"),
        icon_button("caret-right", partial(on_turn, last + _DAY), "paper").saying(_("Next month"))
        if last < app.now().date()
        else Widget().sized(TARGET),
    ).sized(height=TARGET)


def _weeks(app: App, day: DealDay, on_choose: _OnDate) -> Widget:
    today, chosen = app.now().date(), day.date
    blanks, length = calendar.monthrange(chosen.year, chosen.month)
    cells = [Widget() for _blank in range(blanks)]
    for date in (chosen.replace(day=number + 1) for number in range(length)):
        attempt = day.month.get(date)
        # After flying west a deal that was begun can lie in tomorrow.
        on_tap = partial(on_choose, date) if date <= today or attempt or date == chosen else None
        score = attempt.score if attempt else None
        if score is None and date == chosen:
            score = day.waiting_score
        cells.append(Day(date, date == today, date == chosen, on_tap, score, bool(attempt) and score is None))
    return Column(weekday_names(app.theme), Grid(cells, _WEEK, gap=3 if app.theme.compact else 6), gap=6)


def _footer(app: App, day: DealDay) -> Widget:
    streak = day.streak + (day.waiting_score is not None and day.date == app.now().date())
    flame = Emoji("🔥" if streak else "🎲").sized(40, 40)
    words = Label(streak_text(streak), 26, app.theme.colours.ink, "left", wrap=True)
    return Row(flame, words, pad=(8, 0)).sized(height=64 if app.theme.compact else 52)


def streak_text(days: int) -> str:
    if not days:
        return _("Play today to start a streak")
    return ngettext("Streak: {days} day", "Streak: {days} days", days).format(days=days)
