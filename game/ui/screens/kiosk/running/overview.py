"""The week's hours, the games on offer and the volume, a tab each."""

from functools import partial

from game.kiosk.hours import DAYS
from game.kiosk.week import spans_on
from game.language.formats import date_text, percent, weekday_name
from game.play.policy import activities
from game.ui.engine.i18n import _, pgettext
from game.ui.engine.sound import Sfx
from game.ui.engine.theme import TARGET
from game.ui.screens.kiosk.desk import Desk
from game.ui.screens.kiosk.running.day import DayScene, day_name, span_text
from game.ui.screens.kiosk.running.overriding import OverridingScene, Topic
from game.ui.screens.shared.wording import game_name
from game.ui.widgets import Button, Choice, Column, Grid, Label, Slider, Tile, Toggle, Widget, page
from game.ui.widgets.dialog import confirm

_LINES = 3  # of spans on a day's tile


class RunningScene(OverridingScene):
    def __init__(self, kiosk: Desk) -> None:
        super().__init__(kiosk.app, kiosk.venue, "hours")
        self._in_play = kiosk.game_in_play

    def build(self) -> Widget:
        topics: dict[Topic, str] = {
            "hours": pgettext("opening hours", "Hours"),
            "games": _("Games"),
            "max_volume": _("Volume"),
        }
        tabs = Choice(topics, self.topic, self._show).sized(height=TARGET)
        body = {"hours": self._week, "games": self._games, "max_volume": self._volume}[self.topic]()
        return page(self, _("Hours and games"), Column(tabs, body.as_section(), self.footer()))

    def _show(self, topic: Topic) -> None:
        self.topic = topic
        self.refresh()

    def _week(self) -> Widget:
        state = Label(self._state_now(), 26, self.theme.colours.muted, wrap=True)
        return Grid([*map(self._day, range(len(DAYS))), state], 2 if self.theme.portrait else 4, gap=8)

    def _day(self, weekday: int) -> Widget:
        colours, compact = self.theme.colours, self.theme.compact
        spans = [span_text(span) for span in spans_on(self.venue.config.hours, weekday)]
        lines = [*spans[: _LINES - 1], "…"] if len(spans) > _LINES else spans or [pgettext("kiosk", "Closed")]
        size, height = (22, 29) if compact else (28, 42)
        content = Column(
            Label(day_name(weekday), size + 4, weight="black").sized(height=height + 6),
            *(Label(line, size, weight="medium").sized(height=height) for line in lines),
            gap=0,
            pad=(10, 6),
        )
        tile = Tile(partial(self._open_day, weekday), content, colour=colours.raised if spans else colours.panel)
        return tile.keyed(DAYS[weekday])

    def _open_day(self, weekday: int) -> None:
        self.app.push(DayScene(self.app, self.venue, weekday))

    def _state_now(self) -> str:
        hours, now = self.venue.config.hours, self.app.now()
        is_open, change = hours.is_open(now), hours.next_change(now)
        if change is None:
            return _("Always open") if is_open else _("Closed all week")
        # Translators: {weekday} cannot be declined: "Open now. Closes: {weekday}, {time}" will do.
        words = _("Open now, until {weekday} {time}") if is_open else _("Closed now, until {weekday} {time}")
        is_next_week = (change.date() - now.date()).days >= len(DAYS)
        day = date_text(change.date(), "MMMEd") if is_next_week else weekday_name(change.weekday())
        return words.format(weekday=day, time=f"{change:%H:%M}")

    def _games(self) -> Widget:
        offers = self.app.policy.offers
        switches = [Toggle(game_name(game), offers(game), partial(self._offer, game)) for game in activities()]
        columns = 1 if self.theme.portrait else 2
        return Column(Grid(switches, columns).sized(height=-(-len(switches) // columns) * 116))

    def _offer(self, game: str, on: bool) -> None:
        games = tuple(each for each in activities() if (on if each == game else self.app.policy.offers(each)))
        if not games:
            self.app.refuse(_("At least one game must stay on."))
        elif game == self._in_play and not on:
            message = _("Their game ends as you leave this menu. Their score is kept.")
            confirm(self.app, _("A visitor is playing this"), message, _("Switch off"), partial(self.change, games))
        else:
            self.change(games)

    def _volume(self) -> Widget:
        volume = self.venue.config.max_volume
        figure = percent(volume) if volume else _("Silent")
        return Column(
            Label(figure, 48, weight="black").sized(height=64),
            Slider(_("Loudest"), volume, self._set_volume).sized(height=TARGET + 12),
            Label(_("Visitors can turn the sound down, but never up past this."), 24, wrap=True).sized(height=64),
            Button(_("Play a sound"), self._sound if volume else None, "speaker-high").sized(340, TARGET),
            gap=4 if self.theme.compact and not self.theme.portrait else 16,
        )

    def _set_volume(self, volume: float) -> None:
        self.change(volume)
        self._sound()

    def _sound(self) -> None:
        self.app.sounds.play(Sfx.STAR)
