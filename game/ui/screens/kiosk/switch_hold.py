"""A visitor with one switch cannot steer to the setting for it, so holding that switch down turns scanning on."""

from collections.abc import Callable

from pygame import Rect

from game.ui.engine.app import App, Watcher
from game.ui.engine.i18n import _
from game.ui.engine.input import Input
from game.ui.engine.pads import HeldButtons, PadEvent
from game.ui.engine.painter import Painter
from game.ui.screens.kiosk.corner import paint_hold
from game.ui.widgets import Action, Label, Widget

HOLD_SECONDS = 3.0
_SHOWN_FROM = 0.25  # share of the hold, so that no ordinary press shows it
_MEANT_FROM = 0.5  # a hold that is let go after this presses nothing, or it would start a game with no way to scan


def scanning_text() -> str:
    return _("One switch is on. Press when the ring is on what you want.")


def hold_hint(app: App) -> Widget | None:
    if app.settings.one_switch or not app.policy.can_use_buttons:
        return None
    # Translators: for a visitor who can use only a single button. One line.
    words = _("Only one switch? Hold it down.")
    return Label(words, 22, app.theme.colours.muted).sized(height=34)


class SwitchHold(Watcher):
    def __init__(self, app: App, is_allowed: Callable[[], bool], on_hold: Action) -> None:
        self._app, self._is_allowed, self._on_hold = app, is_allowed, on_hold
        self._buttons = HeldButtons()
        self._since: float | None = None

    def see(self, event: Input) -> bool:
        """Anything else that is done meanwhile calls it off: a second button is the staff's hold."""
        if isinstance(event, PadEvent) and event.kind != "leaned":
            begins = self._buttons.follow(event) == 1 and event.kind == "down" and not self._app.scans
            self._since = self._app.time if begins else None
        return False

    @property
    def _progress(self) -> float:
        return 0.0 if self._since is None else (self._app.time - self._since) / HOLD_SECONDS

    def paint(self, painter: Painter) -> None:
        if self._progress > _SHOWN_FROM:
            middle = Rect((0, 0), painter.theme.size).center
            place = Rect(0, 0, painter.px(150), painter.px(150)).move_to(center=middle)
            paint_hold(painter, place, self._progress, "person-arms-spread")

    def update(self, dt: float) -> None:
        if self._since is not None and not self._is_allowed():
            self._since = None
        if self._progress > _MEANT_FROM:
            self._app.buttons.cancel()
        if self._progress >= 1:
            self._since = None
            self._on_hold()
