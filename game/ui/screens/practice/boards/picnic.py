"""Every pip that is touched sends a piece of food to the plate of a hungry friend."""

from collections.abc import Iterable, Iterator

from pygame import Rect, Vector2

from game.practice.activities.base import Task
from game.practice.activities.counting import Count
from game.practice.phrases import Speech
from game.ui.engine.i18n import _
from game.ui.engine.motion import clamp, ease_in_out
from game.ui.engine.painter import Painter, Point, part
from game.ui.engine.sound import Sfx
from game.ui.engine.theme import WHITE
from game.ui.screens.practice import art
from game.ui.screens.practice.boards.base import ChoiceBoard, Cue, narrowed
from game.ui.screens.shared.practice_wording import caption
from game.ui.widgets import Widget

FRIENDS = ("🐰🥕", "🐵🍌", "🐻🍓", "🐭🧀", "🐷🍎", "🐶🍪", "🐱🐟")
_FLIGHT = 0.5  # seconds
_MEAL = 1.0


class PicnicBoard(ChoiceBoard):
    emblem = "🍓"
    scenery = art.Scenery((130, 205, 255), (228, 246, 255), (126, 206, 104), 0.24, 0.025)
    touches_dice = True

    def set_up(self) -> None:
        self.choices = narrowed(self.session.activity, Count).choices
        self.dice.largest_die = 400
        self._sent_at: list[float] = []

    def _uncounted(self) -> list[tuple[int, int]]:
        faces = self.task.faces if self.task else ()
        pips = ((die, pip) for die, face in enumerate(faces) for pip in range(face))
        return [pip for pip in pips if pip not in self.dice.counted]

    @property
    def keys_are_live(self) -> bool:
        return self.asking and not self._uncounted()

    def prompt(self, task: Task) -> Speech:
        return task.prompt if self._uncounted() else ("how_many",)

    def hand_target(self, task: Task, widgets: Iterable[Widget]) -> Rect | None:
        if left := self._uncounted():
            return art.around(self.dice.pip_place(*left[0]), self.dice.die_places()[0].width * 0.22)
        return super().hand_target(task, widgets)

    def touch_die(self, die: int, place: Point) -> None:
        """A whole die is the target, and its nearest pip counts: but never one that has been counted."""
        left = [pip for pip in self._uncounted() if pip[0] == die]
        if not left:
            return
        self.dice.counted.append(min(left, key=lambda pip: self.dice.pip_place(*pip).distance_to(place)))
        count, app = len(self.dice.counted), self.play.app
        self._sent_at[count - 1 :] = [self.age]
        app.sounds.play(Sfx.HOP, step=count - 1)
        app.speech.say((count,) if self._uncounted() else (count, "how_many"))
        app.announce(str(count))
        if not self._uncounted():
            app.announce(caption(("how_many",)))
        self.play.refresh()

    def cues(self) -> Iterator[Cue]:
        for bite in range(len(self.dice.counted)):
            yield self._bite_starts(bite) + 0.3, Sfx.TICK, bite

    def _bite_starts(self, bite: int) -> float:
        return _MEAL * bite / len(self.dice.counted)

    @property
    def _blanket(self) -> Rect:
        return part(self.zones[0], 0.03, 0.54, 0.97, 0.99)

    @property
    def _friend(self) -> Rect:
        return part(self.zones[0], 0.2, 0.02, 0.8, 0.56)

    def describe(self) -> str:
        return _("A friend is hungry. Each touch of a die counts one of its dots.")

    def paint_game(self, painter: Painter) -> None:
        scene, friend, blanket = self.zones[0], self._friend, self._blanket
        for character, across, down, share in (
            ("🌳", 0.11, 0.3, 0.36),
            ("🌻", 0.88, 0.42, 0.2),
            ("🌞", 0.9, 0.11, 0.2),
        ):
            art.picture(painter, character, art.spot(scene, across, down), scene.height * share)
        top = art.raised(painter, blanket, (232, 86, 86), 26)
        for stripe in range(1, 12, 2):
            painter.box(part(top, stripe / 13, 0, (stripe + 1) / 13, 1), (255, 255, 255, 80), 0)
        painter.box(top.inflate(-painter.px(60), -painter.px(22)), WHITE, 60, (226, 220, 210), 6)
        hop = self.sway(4) - (0 if self.right is None else abs(self.sway(22, speed=9)))
        who = FRIENDS[self.moves // 2 % len(FRIENDS)][0]
        art.picture(painter, who, Vector2(friend.center) + Vector2(self.wobble(), hop), friend.height * 0.94)
        if love := self.cheered(0.6, 0.9):
            art.picture(painter, "❤", art.spot(friend, 0.92, 0.6 - 0.4 * love), painter.px(70))

    def paint_above(self, painter: Painter) -> None:
        if self.task is None:
            return
        food, plate = (
            FRIENDS[self.moves // 2 % len(FRIENDS)][1],
            self._blanket.inflate(-painter.px(110), -painter.px(44)),
        )
        places = art.best_cells(plate, sum(self.task.faces), painter.px(4), painter.px(96))
        for bite, (pip, place) in enumerate(zip(self.dice.counted, places, strict=False)):
            flown = 1.0 if self.theme.reduced_motion else clamp((self.age - self._sent_at[bite]) / _FLIGHT)
            at = art.arc(self.dice.pip_place(*pip), place.center, ease_in_out(flown), painter.px(110))
            eaten = self.cheered(self._bite_starts(bite), 0.35)
            at = art.arc(at, art.spot(self._friend, 0.5, 0.78), eaten, painter.px(50))
            art.picture(painter, food, at, place.width * (1 - eaten**3))
