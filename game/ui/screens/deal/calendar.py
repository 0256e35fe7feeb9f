"""A month of deals on paper, with the scores of first attempts and the streak."""

import calendar
import datetime
from collections.abc import Callable
from functools import partial

from game.play.deal_day import DealDay
from game.store.deals import Attempt
from game.ui.engine.app import App
from game.ui.engine.i18n import _, ngettext
from game.ui.engine.painter import Painter, part, square_in
from game.ui.engine.theme import TARGET
from game.ui.screens.shared.wording import month_name
from game.ui.widgets import Action, Column, Emoji, Grid, Label, Panel, Row, Tappable, Widget, icon_button

WIDTH, HEIGHT = 600, 630
"""Units needed for six weeks of days that are large enough to touch."""
_WEEK = 7
_DAY = datetime.timedelta(days=1)


class Day(Tappable):
    def __init__(
        self, date: datetime.date, attempt: Attempt | None, today: bool, chosen: bool, on_tap: Action | None
    ) -> None:
        super().__init__(on_tap)
        self.key, self.date, self.attempt, self.today, self.chosen = date, date, attempt, today, chosen

    def paint(self, painter: Painter) -> None:
        colours, number = painter.colours, str(self.date.day)
        if not self.interactive:
            painter.text(number, self.rect, 22, colours.ink_muted, weight="medium")
            return
        score = self.attempt.score if self.attempt else None
        fill = colours.good if score is not None else colours.accent if self.today else colours.box
        border, line = (colours.ink, 5) if self.chosen or self.pressed else (colours.line, 1.5)
        painter.box(self.rect, fill, 14, border, line)
        inner = self.rect.inflate(-painter.px(10), -painter.px(12))
        if self.attempt is None:
            painter.text(number, inner, 26, colours.ink, weight="black" if self.today else "bold")
            return
        painter.text(number, part(inner, bottom=0.42), 17, colours.ink)
        if score is None:
            painter.icon("dots-three", square_in(part(inner, top=0.42)), colours.ink)
        else:
            painter.text(str(score), part(inner, top=0.42), 25, colours.ink, weight="black")


def month_sheet(app: App, day: DealDay, on_choose: Callable[[datetime.date], object]) -> Widget:
    """Turning the page chooses the nearest day of the other month."""
    colours, today, chosen, attempts = app.theme.colours, app.now().date(), day.date, day.month
    blanks, length = calendar.monthrange(chosen.year, chosen.month)
    first, last = chosen.replace(day=1), chosen.replace(day=length)
    cells = [Widget() for _blank in range(blanks)]
    for date in (first + offset * _DAY for offset in range(length)):
        # After flying west a deal that was begun can lie in tomorrow.
        on_tap = partial(on_choose, date) if date <= today or date in attempts or date == chosen else None
        cells.append(Day(date, attempts.get(date), date == today, date == chosen, on_tap))

    title = _("{month} {year}").format(month=month_name(chosen.month), year=chosen.year)
    earlier = partial(on_choose, first - _DAY) if first > datetime.date.min else None
    header = Row(
        icon_button("caret-left", earlier, "paper"),
        Label(title, 32, colours.ink, weight="black"),
        icon_button("caret-right", partial(on_choose, last + _DAY), "paper")
        if last < today
        else Widget().sized(TARGET),
    )
    weekdays = Row(*(Label(day, 17, colours.ink_muted) for day in _("Mon Tue Wed Thu Fri Sat Sun").split()), gap=6)
    flame = Emoji("🔥" if day.streak else "📅").sized(40, 40)
    footer = Row(flame, Label(streak_text(day.streak), 26, colours.ink, "left"), pad=(8, 0))
    return Panel(
        Column(
            header.sized(height=TARGET),
            weekdays.sized(height=26),
            Grid(cells, _WEEK, gap=6),
            footer.sized(height=52),
            gap=8,
        ),
        colour=colours.paper,
        pad=16,
    )


def streak_text(days: int) -> str:
    if not days:
        return _("Play today to start a streak")
    return ngettext("Streak: {days} day", "Streak: {days} days", days).format(days=days)
