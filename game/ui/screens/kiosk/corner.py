"""The staff's way in: one finger held in the top left corner, or two buttons held together."""

from pygame import Rect

from game.store.pin import Pin
from game.ui.engine.app import App, Watcher
from game.ui.engine.input import Input, Pointer, Touch
from game.ui.engine.pads import HeldButtons, PadEvent
from game.ui.engine.painter import Painter, Point, square_in
from game.ui.engine.theme import Theme
from game.ui.engine.widget import Action

SIDE = 110
HOLD_SECONDS = 4.0  # longer than any tap, so that a button in the corner does not act as well
_SHOWN_FROM = 0.5  # share of the hold; before that, nothing gives the corner away
_CHORD_SECONDS = 0.35


def in_corner(position: Point, theme: Theme) -> bool:
    return max(position) < theme.px(SIDE)


def paint_hold(painter: Painter, place: Rect, progress: float, icon: str) -> None:
    painter.disc(place, painter.colours.paper, painter.colours.ink, 3)
    painter.disc(square_in(place, min(progress, 0.92)), painter.colours.accent)
    painter.icon(icon, square_in(place, 0.5), painter.colours.ink)


class StaffCorner(Watcher):
    def __init__(self, app: App, pin: Pin, on_hold: Action, is_shut: Action) -> None:
        self.app, self.pin, self.on_hold, self.is_shut = app, pin, on_hold, is_shut
        self._pointer: Pointer | None = None
        self._buttons = HeldButtons()
        self._both_since: float | None = None

    @property
    def _progress(self) -> float:
        since = self._pointer.pressed_at if self._pointer else self._both_since
        return 0.0 if since is None else (self.app.time - since) / HOLD_SECONDS

    def see(self, event: Input) -> bool:
        if isinstance(event, Touch):
            inside = in_corner(event.pointer.position, self.app.theme)
            if event.phase == "press":
                # A press elsewhere means that someone is playing, and what lies in the corner is their other hand.
                self._pointer = event.pointer if inside and not self.is_shut() else None
                if self._pointer:
                    self.app.workers.start(lambda: self.pin.is_set, self._drop_unless)
            elif event.pointer is self._pointer and not (event.phase == "drag" and inside):
                self._pointer = None
        elif isinstance(event, PadEvent) and event.kind in ("down", "up", "lost"):
            self._follow_buttons(event)
        return False

    def update(self, dt: float) -> None:
        if self._progress >= 1:
            self._pointer = self._both_since = None
            self.on_hold()

    def paint(self, painter: Painter) -> None:
        if self._progress > _SHOWN_FROM:
            # Beside the corner, where the finger does not hide it.
            place = Rect(painter.px(SIDE), painter.px(SIDE * 0.6), painter.px(84), painter.px(84))
            paint_hold(painter, place, self._progress, "lock-key")

    def _follow_buttons(self, event: PadEvent) -> None:
        self._both_since = None
        if self._buttons.follow(event) > 1 and event.kind == "down" and not self.is_shut():
            self._both_since = self.app.time
            self.app.workers.start(lambda: self.pin.is_set, self._drop_unless)

    def _drop_unless(self, has_pin: bool) -> None:
        if not has_pin:
            self._pointer = self._both_since = None


class PatientSwitch(Watcher):
    """While scanning, a press waits a moment for the staff's second button, so that their hold plays no move."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._picks_at: float | None = None

    def see(self, event: Input) -> bool:
        app, kind = self._app, event.kind if isinstance(event, PadEvent) else None
        if kind == "up":
            self._pick()
        elif kind == "down" and app.scans:
            self._picks_at = app.time + _CHORD_SECONDS if self._picks_at is None else None
            app.scanner.linger()
            return True
        return False

    def update(self, dt: float) -> None:
        if self._picks_at is not None and self._app.time >= self._picks_at:
            self._pick()

    def _pick(self) -> None:
        was_due, self._picks_at = self._picks_at is not None, None
        if was_due and self._app.scans:
            self._app.scanner.switch()
