"""A child's island. A piece is moved by sliding it, or by touching it and then a place."""

import math
from functools import partial

from pygame import Rect, Vector2

from game.practice.island import FULL, ME, PLACES, Island
from game.practice.island_pieces import Manner, Piece
from game.ui.engine.i18n import _
from game.ui.engine.input import Pointer
from game.ui.engine.motion import clamp, ease_in_out
from game.ui.engine.painter import Painter, square_in
from game.ui.engine.scene import Scene
from game.ui.engine.sound import MAX_STEP, Sfx
from game.ui.engine.theme import WHITE, faded
from game.ui.screens.practice import art
from game.ui.screens.practice.guide import hand_at
from game.ui.screens.practice.island import life
from game.ui.screens.practice.island.ground import Chart, climate_of, paint_ground, paint_weather
from game.ui.screens.practice.island.offer import OfferScene
from game.ui.screens.practice.island.present import IslandKey, present_text
from game.ui.screens.practice.keys import BigKey, Spot, child_button, listen_button
from game.ui.screens.practice.pupil import Pupil
from game.ui.screens.practice.sizes import child_side, margin
from game.ui.screens.practice.words import sentences
from game.ui.widgets import Action, Canvas, Column, Gap, Row, Widget

_HOP_SECONDS = 0.45
_GROW_SECONDS, _GROW_STEPS = 0.6, 4
_SLIDE = 0.25  # of a place; any less is a touch
_FRAMES = 30  # a second


class _Place(Spot):
    clicks = False
    focus_radius = 99

    def __init__(self, scene: "IslandScene", number: int) -> None:
        super().__init__(("place", number), partial(scene.touch, number))
        self.scene, self.number, self.picture = scene, number, scene.island.at(number)
        if self.picture:
            self.spoken = scene.pupil.name if self.picture == ME else self.picture
            self.is_picked = self.picture == scene.picked
        else:
            # Translators: a numbered place on the island: on dry land, or in the sea.
            words = (
                _("Empty place {number}, on land") if scene.island.is_dry(number) else _("Empty place {number}, at sea")
            )
            self.spoken = words.format(number=number + 1)

    def drag(self, pointer: Pointer) -> None:
        if self.picture and (self.picture in self.scene.carried or pointer.distance > _SLIDE * min(self.rect.size)):
            self.scene.carried[self.picture] = Vector2(pointer.position)

    def release(self, pointer: Pointer) -> None:
        if self.picture in self.scene.carried:
            self.scene.put(self.picture, self.scene.chart.nearest(Vector2(pointer.position)))
        else:
            super().release(pointer)

    def cancel(self, pointer: Pointer) -> None:
        self.scene.carried.pop(self.picture or "", None)


class _Honeycomb(Widget):
    """The places, with a key in each of the bottom corners."""

    is_section = keeps_order = True

    def __init__(self, scene: "IslandScene", left: Widget, right: Widget) -> None:
        super().__init__(*(_Place(scene, number) for number in range(len(PLACES))), left, right)

    def arrange(self) -> None:
        chart = Chart(self.theme)
        boxes = [chart.box(chart.centre(number)) for number in range(len(PLACES))]
        corners = [square_in(chart.corner(right)) for right in (False, True)]
        for child, box in zip(self.children, boxes + corners, strict=True):
            child.place(box, self.theme)


class _Sun(Spot):
    def __init__(self, is_night: bool, on_tap: Action) -> None:
        super().__init__("sun", on_tap)
        self.is_picked, self.spoken = is_night, _("Night")

    def paint(self, painter: Painter) -> None:
        painter.emoji("🌛" if self.is_picked else "🌞", square_in(self.rect, 0.8 if self.pressed else 0.9))


class IslandScene(Scene):
    def __init__(self, pupil: Pupil) -> None:
        super().__init__(pupil.app)
        self.pupil, self.islands = pupil, pupil.islands
        self.island = self.islands.found[-1]
        self.picked: str | None = None
        self.carried: dict[str, Vector2] = {}
        self.is_night = False
        self.clock = 0.0
        self._is_placing = False
        """What is picked is new, and has not been told where to go."""
        self._touched: dict[int, float] = {}
        self._hops: dict[str, tuple[Vector2, float]] = {}
        """Where each set out from, and when."""
        self._grew = self.island.land, 0.0
        self._cheered_at = -math.inf

    @property
    def chart(self) -> Chart:
        return Chart(self.theme)

    def greet(self) -> None:
        if self.pupil.pieces_waiting:
            self._open_present()
        else:
            self._explain()

    def update(self, dt: float) -> None:
        self.clock += dt

    def build(self) -> Widget:
        theme, side, found = self.theme, child_side(self.theme), self.islands.found
        back = child_button(theme, "arrow-left", self.back, "back")
        sun = _Sun(self.is_night, self._turn_the_sky).sized(side)
        about = sentences(_("My island."), _("To move a piece, choose it and then an empty place."))
        header = Row(back, sun, Gap().saying(about), listen_button(self.app, self._explain))
        present = IslandKey(self.pupil, self._open_present, "🎁").keyed("present").saying(present_text(self.pupil))
        beyond = found[(self.island.number + 1) % len(found)]
        sail = BigKey("sail", partial(self._show, beyond), icon=climate_of(beyond.number).emblem)
        sail.saying(_("Sail to my next island"))
        is_new = beyond is found[-1] and beyond.count == 0 and beyond is not self.island
        wanted = None if self.picked else sail if is_new else present if self.pupil.pieces_waiting else None
        screen = Widget(
            Canvas(self._paint_life).following(lambda: int(self.clock * _FRAMES)),
            Column(header.sized(height=side), Gap(), pad=margin(theme) / 2),
            _Honeycomb(self, sail if len(found) > 1 else Widget(), present),
            hand_at(self.app, wanted) if wanted and self is self.app.scene else None,
        )
        screen.keeps_order = True  # the places lie under the heading too, but are read after it
        return screen.as_section()

    def touch(self, place: int) -> None:
        there = self.island.at(place)
        if self.picked and (there is None or (self._is_placing and there == self.picked)):
            self.put(self.picked, place)
            return
        self._stir(place, self.clock)
        if not self._is_placing:
            self.picked = None if there == self.picked else there
        self.refresh()

    def put(self, picture: str, place: int) -> None:
        island = self.island
        for mover in filter(None, (picture, island.at(place))):
            self._hops[mover] = self._position(mover), self.clock
        if self.carried.pop(picture, None):
            del self._hops[picture]
        self.islands.move(island, picture, place)
        self._stir(place, self.clock + _HOP_SECONDS * (picture in self._hops))
        if self._is_placing and island.count >= FULL:
            self._cheered_at = self.clock
            self.app.sounds.play(Sfx.WIN)
            self.app.speech.say(("island_new",))
            self.app.announce(_("You have found a new island!"))
        elif self._is_placing:
            self.app.speech.say(("piece_placed", "island_boat") if island.count <= 2 else ("piece_placed",))
        self.picked, self._is_placing = None, False
        self.refresh()

    def _stir(self, place: int, when: float) -> None:
        """Each place has its note, so an island can be played like a xylophone."""
        self._touched[place] = when
        note = round((PLACES[place][0] + 3.5) / 7 * MAX_STEP)
        self.app.sounds.play(Sfx.STAR if self.island.at(place) else Sfx.PEG, step=note)

    def _explain(self) -> None:
        self.app.speech.say(("piece_place",) if self._is_placing else ("island", "island_earn", "island_boat"))

    def _turn_the_sky(self) -> None:
        self.is_night = not self.is_night
        self.refresh()

    def _show(self, island: Island) -> None:
        self.island, self.picked, self._is_placing = island, None, False
        self._grew, self._touched, self._hops = (island.land, self.clock), {}, {}
        self.carried.clear()
        self.refresh()

    def _open_present(self) -> None:
        self.app.push(OfferScene(self.pupil, self._take, self._play_on))
        self.refresh()

    def _play_on(self) -> None:
        self.app.pop_to(self)
        self.back()

    def _take(self, piece: Piece) -> None:
        self._show(self.islands.found[-1])
        self.islands.take(piece)
        self._hops[piece.picture] = Vector2(self.chart.corner(right=True).center), self.clock
        self.picked, self._is_placing = piece.picture, True
        self.app.sounds.play(Sfx.KEEP)
        self.app.announce(_("Touch the place where it shall go."))
        self._explain()

    def _piece(self, picture: str) -> Piece:
        return Piece(self.pupil.picture, Manner.WALKS, "🎉") if picture == ME else self.island.pieces[picture]

    def _position(self, picture: str) -> Vector2:
        if picture in self.carried:
            return self.carried[picture]
        home = self.chart.centre(self.island.places[picture])
        start, when = self._hops.get(picture, (home, -math.inf))
        if self.clock - when >= _HOP_SECONDS or self.theme.reduced_motion:
            return home
        return art.arc(start, home, ease_in_out((self.clock - when) / _HOP_SECONDS), self.chart.side * 0.7)

    def paint_ground(self, painter: Painter) -> None:
        before, when = self._grew
        grown = math.ceil(clamp((self.clock - when) / _GROW_SECONDS) * _GROW_STEPS) / _GROW_STEPS
        land = before + (self.island.land - before) * grown
        paint_ground(painter, self.chart, self.island.number, land, self.is_night)

    def _paint_life(self, painter: Painter, rect: Rect) -> None:
        island, chart, side = self.island, self.chart, self.chart.side
        clock = 0.0 if self.theme.reduced_motion else self.clock
        paint_weather(painter, chart, island, clock, self.is_night)
        self._paint_marks(painter, clock)
        for picture, place in island.places.items():
            if picture not in self.carried:
                life.paint_footing(painter, self._piece(picture), chart.centre(place), side, island.is_dry(place))
        for picture in sorted(island.places, key=lambda each: (each in self.carried, self._position(each).y)):
            self._paint_piece(painter, picture, clock)
        for place, when in self._touched.items():
            if there := island.at(place):
                life.paint_gifts(painter, self._piece(there).gives, chart.centre(place), side, self.clock - when)
            else:
                life.paint_ripple(painter, chart.centre(place), side, self.clock - when)
        for volley in range(6):
            middle = art.spot(rect, 0.2 + volley * 0.37 % 0.6, 0.25 + volley % 3 * 0.15)
            art.burst(painter, middle, self.clock - self._cheered_at - volley * 0.35, 260)

    def _paint_marks(self, painter: Painter, clock: float) -> None:
        """Where the picked or carried piece is, and where it could go."""
        chart, side = self.chart, self.chart.side
        aimed = [chart.nearest(point) for point in self.carried.values()]
        if not aimed and self.picked:
            aimed = [self.island.places[self.picked]]
        for place in range(len(PLACES)) if aimed else ():
            foot = chart.centre(place) + Vector2(0, side * 0.26)
            if place in aimed:
                painter.box(art.around(foot, side * 1.06, side * 0.5), faded(WHITE, 150), 99, art.GOLD, 7)
            elif not self.island.at(place):
                painter.alpha = round(190 + 60 * math.sin(clock * 4 + place)) if self._is_placing else 140
                dot = side * (0.2 if self._is_placing else 0.11)
                painter.box(art.around(foot, dot * 1.3, dot), WHITE, 99, faded(art.NIGHT, 70), 2)
                painter.alpha = 255

    def _paint_piece(self, painter: Painter, picture: str, clock: float) -> None:
        piece, position, side = self._piece(picture), self._position(picture), self.chart.side
        is_held = picture in self.carried or (self._is_placing and picture == self.picked)
        if is_held:
            position = position - (0, side * (0.22 + 0.06 * math.sin(clock * 5)))
        sleeps = self.is_night and piece.manner is Manner.WALKS
        touched = self.clock - self._touched.get(self.island.places[picture], -math.inf)
        if picture == ME:
            self._paint_flag(painter, position, clock, touched)
            return
        life.paint_piece(painter, piece, position, side * (1.2 if is_held else 1), 0 if sleeps else clock, touched)
        if sleeps or self.island.is_happy(picture):
            life.paint_mood(painter, "💤" if sleeps else "💖", position, side, clock)

    def _paint_flag(self, painter: Painter, position: Vector2, clock: float, touched: float) -> None:
        side, badge = self.chart.side, self.pupil.badge()
        flutter = math.sin(clock * (14 if 0 <= touched < life.TOUCH_SECONDS and clock else 2.5))
        cloth = art.around(position + Vector2(0.12, -0.32 + 0.02 * flutter) * side, side * 0.8, side * 0.62)
        painter.box(cloth, badge.colour, 12, WHITE, 4)
        badge.paint_in(painter, square_in(cloth, 0.86))
        pole = art.around(position + Vector2(-0.28, -0.16) * side, side * 0.07, side * 1.04)
        painter.box(pole, art.CREAM, 99, (150, 110, 70), 2)
        painter.disc(art.around(pole.midtop, side * 0.14), art.GOLD)


def visit_island(pupil: Pupil) -> None:
    pupil.app.push(scene := IslandScene(pupil))
    scene.greet()
