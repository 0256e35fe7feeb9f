"""A visitor with one switch cannot steer to the setting for it, so holding that switch down turns scanning on."""

from collections.abc import Callable, Hashable

from game.ui.engine.app import App, Watcher
from game.ui.engine.i18n import _
from game.ui.engine.input import Input
from game.ui.engine.pads import PadButton, PadEvent
from game.ui.engine.theme import Theme
from game.ui.widgets import Action, Label, Widget

HOLD_SECONDS = 3.0


def hold_hint(theme: Theme) -> Widget:
    # Translators: for a visitor who can use only a single button. One line.
    words = _("Only one switch? Hold it down.")
    return Label(words, 22, theme.colours.muted).sized(height=34)


class SwitchHold(Watcher):
    def __init__(self, app: App, is_allowed: Callable[[], bool], on_hold: Action) -> None:
        self._app, self._is_allowed, self._on_hold = app, is_allowed, on_hold
        self._held: set[tuple[Hashable, PadButton | None]] = set()
        self._since: float | None = None

    def see(self, event: Input) -> bool:
        """Anything else that is done meanwhile calls it off: a second button is the staff's hold."""
        if isinstance(event, PadEvent) and event.kind != "leaned":
            self._since = None
            self._held = {held for held in self._held if held[0] != event.pad or event.kind != "lost"}
            if event.kind == "up":
                self._held.discard((event.pad, event.button))
            elif event.kind == "down":
                self._held.add((event.pad, event.button))
                if len(self._held) == 1 and not self._app.settings.one_switch and self._is_allowed():
                    self._since = self._app.time
        return False

    def update(self, dt: float) -> None:
        if self._since is not None and self._app.time - self._since >= HOLD_SECONDS:
            self._since = None
            if self._is_allowed():
                self._app.buttons.cancel()
                self._on_hold()
