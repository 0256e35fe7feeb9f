"""The boss beside the tray, who watches the bank and answers back."""

import math

from pygame import Rect

from game.levels.bosses import BOSSES
from game.ui.engine.i18n import _
from game.ui.engine.motion import Counter
from game.ui.engine.painter import Painter, square_in
from game.ui.engine.theme import WHITE
from game.ui.screens.arcade.boss_faces import Mood, paint_boss
from game.ui.screens.shared.stage.view import StageView
from game.ui.screens.shared.stage.worlds import HEART
from game.ui.widgets import Widget

_SPEECH_SECONDS = 2.4
_SHAKE_SECONDS = 0.6
_BUBBLE = 170, 290  # units wide: on the rail, and over an upright screen's charms


class BossCorner(Widget):
    """At the free end of the rail, or on an upright screen at `perch`. It is still while dice roll."""

    animated = is_section = True

    def __init__(self, tray: StageView, banked: Counter, target: int) -> None:
        super().__init__()
        self._tray, self._target, self.banked = tray, target, banked
        self.boss, self.perch = BOSSES[tray.stage.id], Widget()
        self.key, self.spoken = "boss", _("Boss: {name}").format(name=_(self.boss.name))
        self._reaction: Mood = "stern"
        self._words, self._since = "", -math.inf

    def react(self, mood: Mood) -> None:
        boss = self.boss
        words = {"hurt": boss.hurt, "gloating": boss.gloating, "beaten": boss.beaten}.get(mood, boss.greeting)
        self._reaction, self._words, self._since = mood, _(words), self._tray.app.time
        self._tray.app.announce(f"{_(boss.name)}: {self._words}")

    @property
    def mood(self) -> Mood:
        if self._speech:
            return self._reaction
        share = self.banked.target / self._target
        return "beaten" if share >= 1 else "worried" if share >= 0.5 else "stern"

    def look(self) -> object:
        return self._tray.camera, self.mood, self._speech, self._shake

    def paint(self, painter: Painter) -> None:
        px, rail = painter.px, self._tray.camera.rail
        if self.theme.portrait or not rail:
            face = square_in(self.perch.rect)
            bubble = Rect(0, 0, px(_BUBBLE[1]), px(60)).move_to(midbottom=(face.centerx, face.top - px(8)))
            bubble.clamp_ip(Rect((0, 0), self.theme.size).inflate(-px(16), 0))
        else:
            face = Rect(0, 0, rail.height, rail.height).move_to(midright=rail.move(-px(4), 0).midright)
            bubble = Rect(0, 0, px(_BUBBLE[0]), min(px(76), rail.height)).move_to(midright=face.midleft)
        paint_boss(painter, face.move(px(self._shake), 0), self._tray.stage.id, self.mood)
        if self._speech:
            painter.box(bubble, WHITE, 22, HEART, 3)
            room = bubble.inflate(-px(16), -px(6))
            painter.text(self._speech, room, 24, painter.colours.ink, weight="black", wrap=True, passing=True)

    @property
    def _speech(self) -> str:
        return self._words if self._tray.app.time - self._since < _SPEECH_SECONDS and not self._tray.rolling else ""

    @property
    def _shake(self) -> int:
        age = self._tray.app.time - self._since
        if age > _SHAKE_SECONDS or self.theme.reduced_motion:
            return 0
        return round(7 * (1 - age / _SHAKE_SECONDS) * math.sin(age * 30))
