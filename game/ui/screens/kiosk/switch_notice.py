"""One-switch scanning makes every touch the switch, which would trap the next visitor. This is their way out."""

from pygame import Rect

from game.ui.engine.app import App, Watcher
from game.ui.engine.i18n import _
from game.ui.engine.input import Input, Touch
from game.ui.engine.pads import Direction, PadEvent
from game.ui.engine.painter import Painter
from game.ui.engine.theme import TARGET
from game.ui.screens.kiosk.corner import in_corner
from game.ui.screens.kiosk.switch_hold import scanning_text

_SHOWN_SECONDS = 4.0
_WAGGLE: list[Direction] = [(-1, 0), (1, 0)] * 2  # more than a hand that brushes the stick does by chance


class SwitchNotice(Watcher):
    """It shows only after a touch or a push of the stick, so it is never in the way of someone who uses a button."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._until = 0.0
        self._pushes: list[Direction] = []
        """The latest, since the notice appeared. Empty after a touch."""

    @property
    def rect(self) -> Rect:
        theme = self._app.theme
        return Rect(0, theme.px(8), theme.px(400), theme.px(TARGET + 12)).move_to(right=theme.size[0] - theme.px(8))

    @property
    def _is_shown(self) -> bool:
        return self._app.scans and self._app.time < self._until

    def see(self, event: Input) -> bool:
        if not self._app.scans:
            return False
        if isinstance(event, Touch) and event.phase == "press":
            position, self._pushes = event.pointer.position, []
            is_way_out = self._is_shown and self.rect.collidepoint(position)
            is_taken = is_way_out or in_corner(position, self._app.theme)  # the staff's hold must not play a move
        elif isinstance(event, PadEvent) and event.kind == "pushed" and any(event.direction):
            earlier = self._pushes[1 - len(_WAGGLE) :] if self._is_shown else []
            self._pushes = [*earlier, event.direction]
            is_way_out = self._pushes == _WAGGLE
            is_taken = True  # a stick is never the switch here: whoever pushes it expects to move the ring
        else:
            return False
        self._until = self._app.time + _SHOWN_SECONDS
        self._app.toasts.withdraw([scanning_text()])
        if is_way_out:
            self._app.change_settings(one_switch=False)
            self._app.buttons.use(event.pad if isinstance(event, PadEvent) else None)
            self._app.shows_focus = isinstance(event, PadEvent)
        return is_taken

    def paint(self, painter: Painter) -> None:
        if self._is_shown:
            colours, words = painter.colours, _("One switch is on. Touch here to turn it off.")
            if self._pushes:
                # Translators: the arrows are pushes of a joystick.
                words = _("One switch is on. To turn it off, push ← → ← →")
            painter.box(self.rect, colours.paper, 24, colours.accent, 4)
            painter.text(words, self.rect.inflate(-painter.px(32), -painter.px(12)), 24, colours.ink, wrap=True)
