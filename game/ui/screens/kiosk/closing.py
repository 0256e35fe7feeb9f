"""Closing time: the warnings before it, and the screen until the kiosk opens again."""

import math
from collections.abc import Iterator
from datetime import datetime, timedelta

from pygame import Rect

from game.kiosk.hours import Hours
from game.language.formats import time_text, weekday_name
from game.ui.engine.app import App
from game.ui.engine.i18n import _, ngettext, pgettext
from game.ui.engine.painter import Painter
from game.ui.engine.scene import Scene
from game.ui.screens.kiosk.banner import night_logo, night_notice
from game.ui.screens.kiosk.desk import Desk
from game.ui.widgets import Column, Emoji, Gap, Label, Widget

_WARNINGS = (1, 2, 5, 10)  # minutes before closing
_DIM = (150, 156, 170)
_PLACES = 7  # on the screen, one a minute, so that nothing burns in


class ClosingWarnings:
    def __init__(self, app: App) -> None:
        self._app = app
        self._followed: tuple[datetime, Hours] | None = None
        self._last_warning: int | None = None

    def start_afresh(self) -> None:
        """Someone who comes late is told at once."""
        self._followed = self._last_warning = None

    def follow(self, hours: Hours) -> None:
        now = self._app.now()
        if (followed := (now.replace(second=0, microsecond=0), hours)) == self._followed:
            return
        self._followed, closes = followed, hours.next_change(now) if hours.is_open(now) else None
        left = math.ceil((closes - now) / timedelta(minutes=1)) if closes else math.inf
        warning = next((each for each in _WARNINGS if left <= each), None)
        if warning and warning != self._last_warning:
            words = ngettext("Closing in {count} minute.", "Closing in {count} minutes.", int(left))
            self._app.notify(words.format(count=left))
        self._last_warning = warning


class ClosedScene(Scene):
    def __init__(self, kiosk: Desk) -> None:
        super().__init__(kiosk.app)
        self.kiosk, self._minute = kiosk, self.app.now().minute

    def build(self) -> Widget:
        above = self._minute % _PLACES + 1
        return Column(Gap().sized(grow=above), *self._sign(), Gap().sized(grow=_PLACES + 1 - above), gap=8, pad=20)

    def update(self, dt: float) -> None:
        if (minute := self.app.now().minute) != self._minute:
            self._minute = minute
            self.refresh()

    def paint_ground(self, painter: Painter) -> None:
        painter.box(Rect((0, 0), self.theme.size), (0, 0, 0), 0)

    def _sign(self) -> Iterator[Widget | None]:
        now, look = self.app.now(), self.kiosk.venue.config.look
        yield night_logo(look, self.theme) or Emoji("🌙").sized(height=100)
        yield Label(pgettext("kiosk", "Closed"), 56, _DIM, weight="black").sized(height=80)
        if opens := self.kiosk.venue.config.hours.next_change(now):
            today, tomorrow = _("Opens again today at {time}"), _("Opens again tomorrow at {time}")
            words = {0: today, 1: tomorrow}.get((opens.date() - now.date()).days, _("Opens again: {weekday}, {time}"))
            text = words.format(time=time_text(opens.time()), weekday=weekday_name(opens.weekday()))
            yield Label(text, 36, _DIM, wrap=True).sized(height=100)
        yield night_notice(look, self.theme, _DIM)
