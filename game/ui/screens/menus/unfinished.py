"""The matches that were left for later."""

import datetime
from functools import partial

from game.language.formats import day_text, time_text
from game.rules import Record, replay
from game.ui.engine.app import App
from game.ui.engine.i18n import _
from game.ui.engine.theme import TARGET
from game.ui.screens.shared.launch import end_match, open_match
from game.ui.screens.shared.seats import seats_of
from game.ui.screens.shared.wording import game_name, result_waits_text
from game.ui.widgets import Column, Grid, Label, Line, Pages, Row, Tile, Widget, body_size, icon_button, page
from game.ui.widgets.loading import LoadingScene

_ROW, _NARROW_ROW = 104, 160
_NAMED = 4


def waiting_matches(app: App) -> list[Record]:
    """The one last played comes first."""
    offered = app.policy.offers
    return [each for each in app.store.saves.unfinished() if offered("deal" if each.source == "deal" else each.game)]


def none_waiting(app: App) -> str:
    return _("The saved matches could not be read.") if app.store.saves.unlisted else _("Nothing is waiting.")


def match_title(record: Record) -> str:
    if record.source == "deal" and record.date:
        return _("Deal of {day}").format(day=day_text(record.date))
    return game_name(record.game)


def _begun_text(record: Record) -> str:
    try:
        begun = datetime.datetime.fromisoformat(record.started or "")
    except ValueError:
        return ""
    return _("Begun {day}, {time}").format(day=day_text(begun), time=time_text(begun.time()))


class UnfinishedScene(LoadingScene[list[Record]]):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pages = Pages(self.refresh)

    def read(self) -> list[Record]:
        self.app.store.profiles.all()  # for `seats_of`
        return waiting_matches(self.app)

    @property
    def _is_narrow(self) -> bool:
        return self.theme.width < 780

    def build(self) -> Widget:
        fit = int((body_size(self.theme)[1] - TARGET) // (_NARROW_ROW if self._is_narrow else _ROW + 4))
        rows = [self._row(record) for record in self._pages.showing(self.held, fit)]
        listing = Grid(rows, 1, fit) if rows else Label(none_waiting(self.app), 30, self.theme.colours.muted, wrap=True)
        return page(self, _("Unfinished matches"), Column(listing, self._pages.controls()).sized(1000))

    def _row(self, record: Record) -> Widget:
        scores = zip(seats_of(self.app, record.players), replay(record).totals, strict=True)
        listed = [f"{seat.name} {total}" for seat, total in scores]
        if len(listed) > _NAMED:
            listed[_NAMED:] = ["…"]
        narrow = self._is_narrow
        heading = Line(
            Label(match_title(record), 28, align="left", weight="black").sized(grow=1.4 if narrow else 1),
            Label(
                result_waits_text(record) or _begun_text(record),
                20,
                self.theme.colours.text,
                "left" if narrow else "right",
                "medium",
            ),
            across=not narrow,
            gap=0,
        )
        totals = Label("  ·  ".join(listed), 21, None, "left", "medium", wrap=True)
        words = Column(heading, totals.sized(grow=1.3), gap=0, pad=(16 if narrow else 22, 8))
        end = partial(end_match, self.app, record, self.reload)
        resume = Tile(partial(open_match, self.app, record, replacing=True), words).keyed(("resume", record.id))
        # Translators: a button: stop that match for good. {begun} is "Begun" with its date.
        spoken = _("End {match}. {begun}").format(match=match_title(record), begun=_begun_text(record))
        return Row(resume, icon_button("trash", end, "quiet").keyed(("end", record.id)).saying(spoken))
