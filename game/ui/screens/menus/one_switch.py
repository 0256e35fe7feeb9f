"""Turns one-switch scanning on and off, and sets its speed."""

from functools import partial

from game.language.formats import exact
from game.ui.engine.i18n import _
from game.ui.engine.scene import Scene
from game.ui.engine.theme import TARGET
from game.ui.widgets import Choice, Column, Label, Toggle, Widget, page

_SECONDS = (0.6, 1.0, 1.5, 2.5, 4.0)


class OneSwitchScene(Scene):
    def build(self) -> Widget:
        settings, row = self.app.settings, TARGET + 10
        about = _("A mark moves from one thing to the next. Press any key or button, or touch anywhere, to choose.")
        if not self.app.policy.can_touch:
            about = _("A mark moves from one thing to the next. Press any button to choose.")
        # Translators: playing with a single button, for those who cannot use more.
        switch = Toggle(_("One switch"), settings.one_switch, partial(self._change, "one_switch"))
        switch.takes_focus_first = True
        speeds = {seconds: exact(seconds) for seconds in _SECONDS}
        body = Column(
            Label(about, 26, weight="medium", wrap=True).sized(height=150 if self.theme.portrait else 90),
            switch.sized(height=row),
            Label(_("Seconds for each step"), 25).sized(height=44),
            Choice(speeds, settings.scan_seconds, partial(self._change, "scan_seconds")).sized(height=row),
        )
        return page(self, _("One switch"), body.sized(820))

    def _change(self, name: str, value: object) -> None:
        self.app.change_settings(**{name: value})
        self.refresh()
