"""What the PIN opens: use per day, settings, clearing scores, and the way out."""

from functools import partial

from game.store.kiosk import DayOfUse, Period
from game.ui.engine.i18n import _
from game.ui.engine.notices import notice_text
from game.ui.engine.theme import Colour
from game.ui.screens.kiosk.desk import Desk
from game.ui.screens.shared.pin import SetPinScene
from game.ui.screens.shared.wording import day_text
from game.ui.widgets import Button, Column, Grid, Label, Line, Pages, Panel, Row, Widget, page
from game.ui.widgets.charts import BarChart
from game.ui.widgets.dialog import Answer, Dialog, confirm
from game.ui.widgets.faults import wait_for_write
from game.ui.widgets.loading import LoadingScene

_WEEK = 7
_WEEKS_SHOWN = 53


class StaffScene(LoadingScene[list[DayOfUse]]):
    def __init__(self, kiosk: Desk) -> None:
        super().__init__(kiosk.app)
        self.kiosk, self._visit = kiosk, kiosk.venue.visit
        self._visit.is_staff = True
        self.app.sounds.muted = False  # so that volumes can be set by ear
        self._pages = Pages(self.refresh)
        for notice in kiosk.venue.house.take_notices():
            self.app.notify(notice_text(notice))

    def read(self) -> list[DayOfUse]:
        venue = self.kiosk.venue
        days = venue.ledger.use(venue.today, _WEEK * _WEEKS_SHOWN)
        oldest = max((back for back, day in enumerate(days) if day != DayOfUse(day.day)), default=0)
        return days[: _WEEK * (oldest // _WEEK + 1)]

    def build(self) -> Widget:
        app, portrait, compact = self.app, self.theme.portrait, self.theme.compact
        set_pin = SetPinScene(app, self.kiosk.venue.pin, partial(app.notify, _("The PIN is changed.")))
        leave = partial(confirm, app, _("Leave the kiosk?"), "", _("Exit"), self.kiosk.exit)
        actions = [
            Button(_("Settings"), lambda: app.push(app.routes.settings()), "gear", radius=22),
            Button(_("Clear scores"), self._ask_which_scores, "eraser", radius=22),
            Button(_("Change PIN"), partial(app.push, set_pin), "lock-key", radius=22),
            Button(_("Exit"), leave, "sign-out", "danger", radius=22),
        ]
        menu = (
            Grid(actions, 2).sized(height=200)
            if portrait
            else Grid(actions, 1, 4 if compact else 6).sized(280 if compact else 340)
        )
        return page(self, _("Staff"), Line(menu.as_section(), self._use(), across=not portrait, gap=16))

    def leave(self) -> None:
        self._visit.is_staff = False
        self.app.sounds.muted = not self.kiosk.has_visitor

    def _use(self) -> Widget:
        colours, week = self.theme.colours, self._pages.showing(self.held, _WEEK)
        labels = {index: str(day.day.day) for index, day in enumerate(reversed(week))}
        rows = [_day_row(day) for day in week]
        content = Column(
            Row(Label(_("Visits per day"), 30, align="left", weight="black", wrap=True), self._pages.controls()).sized(
                height=68
            ),
            BarChart([day.visits for day in reversed(week)], colours.accent, labels).sized(grow=4),
            _row("", _("Visits"), _("Matches"), _("Minutes"), colour=colours.muted),
            *rows,
            gap=2 if self.theme.compact else 6,
        )
        return Panel(content, pad=(14, 10) if self.theme.compact else (26, 16), radius=28).as_section()

    def _ask_which_scores(self) -> None:
        answers = [
            Answer(_("Today's"), partial(self._clear, Period.TODAY), "danger"),
            Answer(_("This week's"), partial(self._clear, Period.WEEK), "danger"),
            Answer(_("All of them"), partial(self._clear, Period.ALL_TIME), "danger"),
            Answer(_("Cancel")),
        ]
        self.app.push(Dialog(self.app, _("Clear which scores?"), _("This cannot be undone."), answers))

    def _clear(self, period: Period) -> None:
        venue = self.kiosk.venue
        clear = partial(venue.ledger.clear_scores, period, venue.today)
        wait_for_write(self.app, clear, lambda _done: None, _("The scores are cleared."))


def _day_row(use: DayOfUse) -> Widget:
    day, counts = day_text(use.day), {"visits": use.visits, "matches": use.matches, "minutes": round(use.seconds / 60)}
    spoken = _("{day}. Visits: {visits}. Matches: {matches}. Minutes: {minutes}.").format(day=day, **counts)
    return _row(day, *counts.values()).saying(spoken)


def _row(day: str, *counts: int | str, colour: Colour | None = None) -> Widget:
    cells = (Label(str(count), 23, colour, "right") for count in counts)
    return Row(Label(day, 23, colour, "left", "medium").sized(grow=2.2), *cells)
