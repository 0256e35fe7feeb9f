"""The tray of a practice game. Once thrown, its dice grow into large flat ones that can be touched and explained."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace

from pygame import Rect, Vector2

from game.levels.level import Level
from game.levels.skills import Skill
from game.practice.help import Help
from game.ui.engine.app import App
from game.ui.engine.i18n import _
from game.ui.engine.input import Pointer
from game.ui.engine.motion import clamp, ease_in_out, ease_out, lerp
from game.ui.engine.outline import Control
from game.ui.engine.painter import Painter, Point
from game.ui.engine.theme import CHILD_TARGET, WHITE, Colour, Theme
from game.ui.screens.practice import art, big_dice
from game.ui.screens.practice.help_view import HelpView
from game.ui.screens.practice.keys import BigKey, Spot
from game.ui.screens.practice.sizes import child_side
from game.ui.tray.view import TrayView
from game.ui.widgets import Action

THROW = "throw"
_GLIDE = 0.4  # seconds
_CUP_DROPS = 0.3  # seconds into a throw: no die has shown its face by then


class _DieSpot(Spot):
    clicks = False

    def __init__(self, die: int, on_touch: Callable[[int, Point], object]) -> None:
        super().__init__(("die", die), lambda: on_touch(die, self._touched or self.rect.topleft))
        self._touched: Point | None = None

    def release(self, pointer: Pointer) -> None:
        self._touched = pointer.position
        super().release(pointer)


class FeltDice(HelpView):
    def __init__(self, app: App, numerals: bool) -> None:
        super().__init__(app, numerals)
        self.on_touch: Callable[[int, Point], object] | None = None
        self.picked: Collection[int] = ()
        self.are_picked = False
        """A touch picks a die or puts it back."""
        self.spent: Collection[int] = ()
        self.counted: list[tuple[int, int]] = []
        """The die and the pip of each that has been touched, in order."""
        self.covered: int | None = None
        self.cup_lift = 0.0
        self._origins: list[Rect] = []
        self._glided = 0.0

    def take(self, help: Help, origins: list[Rect]) -> None:
        """Takes over from the dice that lie at `origins`."""
        self.show(help)
        self._origins, self.counted, self.cup_lift = origins, [], 0.0

    def show(self, help: Help | None, misses: int = 0) -> None:
        self._origins, self._glided = self.die_places(), 0.0
        super().show(help, misses)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._glided += dt

    def look(self) -> object:
        return super().look(), min(self._glided, _GLIDE), self.cup_lift

    def die_places(self) -> list[Rect]:
        places = super().die_places()
        if self._glided >= _GLIDE or self.theme.reduced_motion or len(self._origins) != len(places):
            return places
        share = ease_in_out(self._glided / _GLIDE)
        return [
            art.around(Vector2(start.center).lerp(end.center, share), lerp(start.width, end.width, share))
            for start, end in zip(self._origins, places, strict=True)
        ]

    def arrange(self) -> None:
        self.children = []
        for die, place in enumerate(super().die_places()):
            if self.on_touch and die not in self.spent:
                spot = _DieSpot(die, self.on_touch).saying(_("Die showing {face}").format(face=self.face_text(die)))
                spot.is_picked = die in self.picked if self.are_picked else None
                spot.place(place, self.theme)
                self.children.append(spot)

    def face_text(self, die: int) -> str:
        return _("a die under the cup") if die == self.covered else super().face_text(die)

    def pip_place(self, die: int, pip: int) -> Vector2:
        return big_dice.pip_places(self._faces[die], self.die_places()[die])[pip]

    def body_of(self, die: int) -> Colour | None:
        return art.GOLD if die in self.picked else (168, 186, 176) if die in self.spent else super().body_of(die)

    def paint_die(self, painter: Painter, die: int, place: Rect) -> None:
        if die == self.covered:
            self._paint_covered(painter, die, place)
            return
        if die in self.picked:
            painter.box(place.inflate(painter.px(12), painter.px(12)), WHITE, place.width * 0.23 / self.theme.unit)
        super().paint_die(painter, die, place)
        # The numbers go once all are counted, or the last would only have to be copied.
        numbered = len(self.counted) < sum(self._faces)
        for order, (touched, pip) in enumerate(self.counted if not self.misses else (), 1):
            if touched == die:
                label = order if numbered else ""
                big_dice.paint_counter(painter, self.pip_place(die, pip), place.width * 0.26, art.GOLD, label)

    def _paint_covered(self, painter: Painter, die: int, place: Rect) -> None:
        small = place.inflate(-place.width // 4, -place.width // 4)
        if self.cup_lift:
            super().paint_die(painter, die, small)
        painter.clip = self.rect
        big_dice.paint_cup(painter, small.move(0, -place.height * 0.95 * ease_out(self.cup_lift)))
        painter.clip = None


class PracticeTray(TrayView):
    min_target = CHILD_TARGET
    is_section = True

    def __init__(self, app: App, level: Level) -> None:
        super().__init__(app, level.dice.count, rail=False, die_size=112)
        # Where the task is to see or to count the pips, the numerals setting would give the answer.
        self.is_about_pips = level.skill is Skill.GLANCE or level.activity == "count"
        self.numerals = level.dice.show == "numerals" or (app.theme.numerals and not self.is_about_pips)
        self.big = FeltDice(app, self.numerals)
        self.on_button: Action | None = None
        """While it is set, a throw button stands in the corner."""

    def controls(self) -> Iterator[Control]:
        """Dice that wait to be thrown mean nothing, and those that have landed are `big`'s to name."""
        return iter(())

    def place(self, rect: Rect, theme: Theme) -> None:
        super().place(rect, replace(theme, numerals=self.numerals))

    def arrange(self) -> None:
        super().arrange()
        felt, px = self.camera.felt, self.theme.px
        inset = px(8 if self.theme.compact else 20)
        self.big.place(felt.inflate(-inset, -inset), self.theme)
        self.children = [self.big]
        if self.on_button:
            button = BigKey(THROW, self.on_button, icon="dice-five-fill", colour=art.GOLD).saying(_("Throw the dice"))
            button.takes_focus_first = True
            side = px(child_side(self.theme) + 8)
            corner = Rect(0, 0, side, side)
            inside = felt.inflate(-px(24), -px(24))
            corner.bottomright = inside.bottomright
            button.place(corner.move_to(left=inside.left) if self.theme.left_handed else corner, self.theme)
            self.children.append(button)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.big.covered is not None and self.rolling and self._cup_drop >= 1:
            self.hidden = {self.big.covered}

    @property
    def _cup_drop(self) -> float:
        return clamp(self.last_throw.seconds / _CUP_DROPS) if self.last_throw else 0.0

    def paint_over(self, painter: Painter) -> None:
        if self.big.covered is not None and self.rolling:
            die = self.die_rect(self.big.covered)
            over = art.around(die.center, self.camera.edge).move(0, -self.camera.edge * (1 - self._cup_drop))
            painter.alpha = round(255 * self._cup_drop)
            big_dice.paint_cup(painter, over)
            painter.alpha = 255
