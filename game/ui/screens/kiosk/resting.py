"""The screens for when nobody seems to be there."""

import math
from collections.abc import Iterator

from pygame import Rect

from game.ui.engine.i18n import _, ngettext
from game.ui.engine.input import Pointer
from game.ui.engine.outline import Control
from game.ui.engine.painter import Painter
from game.ui.engine.scene import Scene
from game.ui.engine.sound import Sfx
from game.ui.screens.kiosk.corner import in_corner
from game.ui.screens.kiosk.desk import Desk
from game.ui.screens.kiosk.invitation import invitation_text
from game.ui.screens.kiosk.switch_hold import hold_hint
from game.ui.widgets import (
    Action,
    Button,
    Canvas,
    Column,
    Emoji,
    Heading,
    Label,
    Meter,
    Pad,
    Panel,
    Row,
    Tappable,
    Widget,
)


class TouchAnywhere(Widget):
    """Acts on the press itself, except in the staff's corner, where a press may be the start of a hold."""

    interactive = True

    def __init__(self, action: Action, *children: Widget) -> None:
        super().__init__(*children)
        self.action, self.key, self.takes_focus_first = action, "anywhere", True

    def controls(self) -> Iterator[Control]:
        yield Control("button", _("Touch to play"), self.rect, lambda _value: self.action())

    def press(self, pointer: Pointer) -> None:
        if not in_corner(pointer.position, self.theme):
            self.action()

    def release(self, pointer: Pointer) -> None:
        self.action()


class PlainAttractScene(Scene):
    """Stands in when the attract loop itself fails, so it needs neither dice nor scores."""

    def __init__(self, kiosk: Desk) -> None:
        super().__init__(kiosk.app)
        self.kiosk = kiosk

    def build(self) -> Widget:
        return plain_invitation(self.kiosk)


def plain_invitation(kiosk: Desk) -> Widget:
    title = Label(kiosk.app.policy.title, 96, weight="black", wrap=kiosk.app.theme.compact).sized(height=150)
    invitation = Label(invitation_text(kiosk.app.policy), 56, kiosk.app.theme.colours.accent).sized(height=100)
    return TouchAnywhere(kiosk.wake, Column(title, invitation, pad=30).as_section())


class StillPlayingScene(Scene):
    """A touch anywhere says yes. Somebody new can start afresh without waiting."""

    modal = is_everybodys = True

    def __init__(self, kiosk: Desk) -> None:
        super().__init__(kiosk.app)
        self.kiosk = kiosk
        self._ends_at = self.app.time + kiosk.venue.config.idle.warning
        self.app.sounds.play(Sfx.HAND_OVER)

    @property
    def seconds_left(self) -> int:
        return max(0, math.ceil(self._ends_at - self.app.time))

    def build(self) -> Widget:
        answers = Row(
            Button(_("New player"), self.kiosk.new_player),
            Button(_("Keep playing"), self.back, "play-fill", "primary", 32).sized(grow=1.4),
        )
        content = Column(
            Emoji("👋").sized(height=90 if self.theme.compact else 130),
            Heading(_("Still playing?"), 60, weight="black").sized(height=90),
            Label(self._countdown, 28, self.theme.colours.muted).sized(height=44),
            Canvas(self._paint_time_left).following(lambda: self.seconds_left).sized(height=20),
            answers.sized(height=100),
            hint := hold_hint(self.app),
            gap=10 if hint else 20,
        )
        panel = Panel(content, pad=32, radius=36).sized(720, 540)
        return Tappable(self.back, Pad(panel.as_section(), pad=12)).keyed("anywhere").saying(_("Keep playing"))

    def update(self, dt: float) -> None:
        if not self.seconds_left:
            self.kiosk.end_visit()

    def _countdown(self) -> str:
        words = ngettext("Starting afresh in {count} second", "Starting afresh in {count} seconds", self.seconds_left)
        return words.format(count=self.seconds_left)

    def _paint_time_left(self, painter: Painter, rect: Rect) -> None:
        meter = Meter(self.seconds_left / self.kiosk.venue.config.idle.warning, painter.colours.accent)
        meter.place(rect, self.theme)
        meter.paint(painter)
