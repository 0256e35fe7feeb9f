"""The tray of a practice game. The dice that land glide into a row, large enough to be touched and explained."""

from collections.abc import Callable, Collection, Hashable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

import msgspec
from pygame import Rect, Vector2

from game.levels.level import Level
from game.levels.skills import Skill
from game.practice.activities.base import Faces
from game.practice.handfuls import Handful, Strength, cube_showing
from game.practice.help import Help
from game.tray.cube import REST_HEIGHT, FaceSet, Pose, side_up
from game.tray.furniture import Peg
from game.tray.launch import Tray
from game.ui.engine.app import App
from game.ui.engine.i18n import _
from game.ui.engine.input import Pointer
from game.ui.engine.motion import clamp, ease_out
from game.ui.engine.outline import Control
from game.ui.engine.painter import Painter, Point
from game.ui.engine.theme import CHILD_TARGET, WHITE, Colour, Theme, faded
from game.ui.screens.practice import art, big_dice
from game.ui.screens.practice.handed_dice import HandedDice, along_the_wall, shown_rect, upright
from game.ui.screens.practice.help_view import HelpView
from game.ui.screens.practice.keys import BigKey, Spot
from game.ui.screens.practice.sizes import child_side
from game.ui.screens.practice.words import listed
from game.ui.tray.die import Look
from game.ui.tray.glide import Glide
from game.ui.tray.markings import pip_centres
from game.ui.tray.sprites import DiceSprites, top_face
from game.ui.tray.styles import dice_style
from game.ui.tray.view import TrayView
from game.ui.widgets import Action

THROW = "throw"
GLIDE = 0.5  # seconds
_CUP_DROPS = 0.3  # seconds into a throw: no die has shown its face by then
_BODIES: dict[Strength, Colour] = {Strength.EASIER: (196, 240, 186), Strength.HARDER: (226, 204, 255)}
NOT_THROWN: Colour = (200, 232, 255)
_SPENT: Colour = (168, 186, 176)


class PlaceSpot(Spot):
    """Tells where it was touched."""

    clicks = False

    def __init__(self, key: Hashable, on_touch: Callable[[Point], object]) -> None:
        super().__init__(key, lambda: on_touch(self._touched or self.rect.topleft))
        self._touched: Point | None = None

    def is_pressed_by(self, pointer: Pointer) -> bool:
        """A child may carry a die to the board rather than tap it."""
        return not pointer.is_palm(pointer.time) if self.is_picked is False else super().is_pressed_by(pointer)

    def release(self, pointer: Pointer) -> None:
        self._touched = pointer.position
        super().release(pointer)


class FeltDice(HelpView):
    """Plays a task's help on the tray's own dice, and draws none itself."""

    lit_pip = 0.21

    def __init__(self, tray: "PracticeTray", numerals: bool) -> None:
        super().__init__(tray.app, numerals)
        self._tray = tray
        self.on_touch: Callable[[int, Point], object] | None = None
        self.picked: Collection[int] = ()
        self.are_picked = False
        """A touch picks a die or puts it back."""
        self.spent: Collection[int] = ()
        self.counted: list[tuple[int, int]] = []
        """The die and the pip of each that has been touched, in order."""
        self.covered: int | None = None
        self.cup_lift = 0.0
        self.on_board: Callable[[], Mapping[int, Rect]] = dict
        """Where any of the help's dice stand on the board. They glide there, and follow a place that moves."""
        self.ids: list[int] = []
        """Which of the tray's dice shows each of the help's faces."""

    def take(self, help: Help) -> None:
        self.counted, self.cup_lift = [], 0.0
        self.ids = self._tray.dice_showing(help.faces)
        self.show(help)

    def show(self, help: Help | None, misses: int = 0) -> None:
        super().show(help, misses)
        self.ids = self.ids if help else []
        self._tray.line_up()

    def look(self) -> object:
        return super().look(), self.die_places(), list(self.picked), list(self.counted)

    def places_in_line(self) -> dict[int, Rect]:
        """Where the help's dice are to stand, by their ids in the tray."""
        on_board, row = self.on_board(), self.places_in_tray()
        return {each: on_board.get(die, row[die]) for die, each in enumerate(self.ids)}

    def places_in_tray(self) -> list[Rect]:
        return super().die_places()

    @property
    def holds_dice(self) -> bool:
        return self.are_picked or len(self.on_board()) < len(self._faces)

    def die_places(self) -> list[Rect]:
        return [self._tray.shown_rect(die) for die in self.ids]

    def pip_places(self, die: int) -> list[Vector2]:
        return [Vector2(pip) for pip in self._tray.pip_positions(self.ids[die])]

    def pip_place(self, die: int, pip: int) -> Vector2:
        return self.pip_places(die)[pip]

    def arrange(self) -> None:
        self.children = []
        places = self.places_in_tray() if self._tray.lines_up else self.die_places()
        for die, place in enumerate(places):
            if self.on_touch and die not in self.spent:
                spot = PlaceSpot(("die", die), partial(self.on_touch, die))
                spot.saying(_("Die showing {face}").format(face=self.face_text(die)))
                spot.is_picked = die in self.picked if self.are_picked else None
                spot.place(place, self.theme)
                self.children.append(spot)

    def face_text(self, die: int) -> str:
        return _("a die under the cup") if die == self.covered else super().face_text(die)

    def body_of(self, die: int) -> Colour | None:
        return art.GOLD if die in self.picked else _SPENT if die in self.spent else super().body_of(die)

    def paint_die(self, painter: Painter, die: int, place: Rect) -> None:
        # The numbers go once all are counted, or the last would only have to be copied.
        numbered = len(self.counted) < sum(self._faces)
        for order, (touched, pip) in enumerate(self.counted if not self.misses else (), 1):
            if touched == die:
                label = order if numbered else ""
                big_dice.paint_counter(painter, self.pip_place(die, pip), place.width * self.lit_pip, art.GOLD, label)


class _OwnLooks(DiceSprites):
    def __init__(self, look_of: Callable[[int, Look], Look]) -> None:
        super().__init__()
        self._look_of = look_of

    def show(self, looks: Mapping[int, Look], *args: Any, **kwargs: Any) -> None:
        super().show({die: self._look_of(die, look) for die, look in looks.items()}, *args, **kwargs)


class PracticeTray(TrayView):
    """Its dice are numbered from 0 in the order in which they come."""

    min_target = CHILD_TARGET
    is_section = True
    lines_up = True
    """False where it matters where the dice came to rest: they then move only to make room for help."""
    _dice: HandedDice

    def __init__(self, app: App, level: Level) -> None:
        self._set_aside = 0
        super().__init__(app, level.dice.count, rail=False, die_size=min(112, 440 / level.dice.count))
        self._dice, self._sprites = HandedDice(self.camera), _OwnLooks(self._look_of)
        self._dice.poise(level.dice.count)
        # Where the task is to see or to count the pips, the numerals setting would give the answer.
        self.is_about_pips = level.skill is Skill.GLANCE or level.activity == "count"
        self.numerals = level.dice.show == "numerals" or (app.theme.numerals and not self.is_about_pips)
        self._is_fraction = level.activity in ("pizza", "cake", "wall")
        """Two dice then stand as one is written, with the smaller on top."""
        self.big = FeltDice(self, self.numerals)
        self.on_button: Action | None = None
        """While it is set, a throw button stands in the corner."""
        self.handful = Handful(())
        self.is_laid_out = self._game_waits = False
        self._not_thrown: set[int] = set()
        self._on_board: set[int] = set()

    def read_throw(self) -> Faces:
        """What the dice that have just come to rest show."""
        if self.lines_up:
            self._dice.number_from_the_left(set(self.loose) - {self.big.covered})
        return tuple(self.values[die] for die in sorted(self.loose))

    def hand_over(self, handful: Handful, lying: int = 0) -> None:
        """Stands these dice ready. The first `lying` of those in the tray stay, and any others go."""
        dice = self._dice
        self.handful, self.is_laid_out = handful, False
        self._not_thrown &= set(range(lying))
        with dice.gliding(GLIDE, 0.9):
            dice.flight = dice.hand = None
            self._set_aside = dice.set_aside = lying
            dice.shown_at = {}
            dice.sides |= dict(enumerate(handful.dice, lying))
            dice.poise(lying + len(handful.dice))
            self._fit()

    def set_down(self, faces: Faces, sides: FaceSet) -> None:
        """More dice, not thrown, which slide out from the last one or else in from the far wall."""
        dice, tray = self._dice, self.camera.tray
        last = dice.placements().get(len(dice.poses) - 1)
        for face in faces:
            die = len(dice.poses)
            dice.sides[die] = cube_showing(face, sides)
            dice.poses[die] = Pose(tray.width / 2, tray.depth - 0.75, REST_HEIGHT, upright(0))
            self._not_thrown.add(die)
            if last:
                # Face up from the start: one that turned over on its way would look thrown.
                place = dice.placements()[die]
                dice.glides[die] = Glide(last._replace(orientation=place.orientation), place, GLIDE)

    def lay_out(self, faces: Faces, sides: FaceSet, game_waits: bool) -> None:
        """Exactly these dice, none of them thrown."""
        dice = self._dice
        dice.poses, dice.glides, dice.shown_at, dice.waiting = {}, {}, {}, False
        self._set_aside = dice.set_aside = 0
        self.is_laid_out, self._game_waits = True, game_waits
        self.set_down(faces, sides)
        self.arrange()

    def dice_showing(self, faces: Faces) -> list[int]:
        """A die for each face. One that no die shows, such as a number from an earlier throw, is set down."""
        found: list[int] = []
        for face in faces:
            die = next((die for die, value in sorted(self.values.items()) if value == face and die not in found), None)
            if die is None:
                die = len(self._dice.poses)
                self.set_down((face,), self._dice.sides_of(0))
            found.append(die)
        return found

    def line_up(self) -> None:
        """Any dice at rest glide to where the help wants them."""
        self._on_board = set(self.big.on_board())
        with self._dice.gliding(GLIDE):
            self._dice.shown_at = self._places()

    def follow_board(self) -> None:
        if set(self.big.on_board()) != self._on_board:
            self.line_up()
        elif self._on_board:
            self._dice.shown_at = self._places()

    def shown_rect(self, die: int) -> Rect:
        return shown_rect(self._dice.placements()[die])

    def pip_positions(self, die: int) -> list[Point]:
        face = top_face(self._dice.sides_of(die), self._dice.placements()[die])
        pips = (face.centre + face.across * u + face.down * v for u, v in pip_centres(face.value))
        return [(pip.x, pip.y) for pip in pips]

    def controls(self) -> Iterator[Control]:
        """Dice that have landed are `big`'s to name."""
        if self._dice.waiting and (kinds := self._kinds_in_hand):
            words = _("The sides of the dice to throw: {sides}.").format(sides="; ".join(map(listed, kinds)))
            yield Control("text", words, self.camera.felt, key="sides")
        elif self.is_laid_out:
            yield Control("text", _("These dice were laid out, not thrown."), self._sign, key="laid out")

    def place(self, rect: Rect, theme: Theme) -> None:
        super().place(rect, replace(theme, numerals=self.numerals))

    def arrange(self) -> None:
        is_resized = self._space != (self.rect, self.theme.unit)
        super().arrange()
        felt, px = self.camera.felt, self.theme.px
        inset = px(8 if self.theme.compact else 20)
        room = felt.inflate(-inset, -inset)
        if self.is_laid_out:
            room = Rect(room.x, self._sign.bottom, room.width, room.bottom - self._sign.bottom)
        self.big.place(room, self.theme)
        self.line_up()
        if is_resized:
            self._dice.glides.clear()
        self.children = [self.big]
        if self.on_button:
            button = BigKey(THROW, self.on_button, icon="dice-five-fill", colour=art.GOLD).saying(_("Throw the dice"))
            button.throwing(self).takes_focus_first = True
            button.place(self._corner, self.theme)
            self.children.append(button)

    def update(self, dt: float) -> None:
        super().update(dt)
        self.follow_board()
        self._hide_covered()

    def paint(self, painter: Painter) -> None:
        self._hide_covered()
        super().paint(painter)

    def paint_under(self, painter: Painter) -> None:
        for die, place in enumerate(self.big.places_in_tray()):
            radius = place.width * 0.2 / self.theme.unit
            if die in self._on_board and self.big.are_picked:
                painter.box(place.scale_by(0.88), faded(art.BLACK, 50), radius, faded(WHITE, 130), 3)
            elif die in self.big.picked:
                painter.box(self.shown_rect(self.big.ids[die]).inflate(painter.px(10), painter.px(10)), WHITE, radius)
        if self._is_fraction and len(self._dice.shown_at) == 2 and not self.big.misses:
            top, bottom = self._dice.shown_at.values()
            painter.box(art.around(top.union(bottom).center, top.width * 1.2, painter.px(8)), WHITE, 4)
        if self.is_laid_out:
            self._paint_sign(painter)
        elif self._dice.waiting:
            self._paint_sides(painter)

    def paint_over(self, painter: Painter) -> None:
        covered = self.big.covered
        if covered is None or not (drop := self._cup_drop):
            return
        over = self.shown_rect(covered).scale_by(0.92)
        painter.alpha, painter.clip = (
            round(255 * drop * (1 - self.big.cup_lift**3)),
            self.camera.felt if drop < 1 else None,
        )
        lift = 1 - drop + 1.3 * ease_out(self.big.cup_lift)
        big_dice.paint_cup(painter, over.move(0, -over.height * lift))
        painter.alpha, painter.clip = 255, None

    def _resting_tray(self, count: int) -> Tray:
        """A die that is thrown bounces off those that wait for it."""
        tray = super()._resting_tray(count)
        pegs = tuple(Peg((x, y), 0.6 * edge) for x, y, edge in along_the_wall(tray, self._set_aside))
        return msgspec.structs.replace(tray, furniture=tray.furniture + pegs) if pegs else tray

    def _places(self) -> dict[int, Rect]:
        dice, big = self._dice, self.big
        if dice.waiting or dice.flight or dice.hand or not (self.lines_up or self._not_thrown or big.misses):
            return {}
        places = big.places_in_line() or dict(enumerate(big.row_of(len(dice.poses))))
        if self._is_fraction and len(places) == 2:
            cells = (
                list(places.values())
                if big.misses
                else art.cells(big.rect, 2, 1, self.theme.px(22), self.theme.px(200))
            )
            places = dict(zip(sorted(places, key=dice.values.__getitem__), cells, strict=True))
        under_cup = 0.8 + 0.2 * big.cup_lift
        return {die: place.scale_by(under_cup) if die == big.covered else place for die, place in places.items()}

    def _look_of(self, die: int, look: Look) -> Look:
        big, style = self.big, look.style
        place = big.ids.index(die) if die in big.ids else None
        body = None if place is None else big.body_of(place)
        if not (body or self.theme.high_contrast):
            body = NOT_THROWN if die in self._not_thrown else _BODIES.get(self.handful.strength)
        if body:
            style = replace(dice_style("ivory", self.theme.high_contrast), body=(body[0], body[1], body[2]))
        numerals = self.numerals if place is None else big.shows_numeral(place)
        dice, faces = self._dice, self._dice.sides_of(die)
        if die in dice.shown_at and die not in dice.glides and not numerals:
            # A child who counts dots would count those on its sides too.
            top = side_up(dice.poses[die].orientation)
            faces = tuple(face if side == top else 0 for side, face in enumerate(faces))
        return look._replace(style=style, faces=faces, numerals=numerals)

    @property
    def _cup_drop(self) -> float:
        """How far the cup has come down over its die, from 0 to 1."""
        dice, covered = self._dice, self.big.covered
        if covered not in dice.poses or dice.waiting:
            return 0.0
        return clamp(dice.flight.throw.seconds / _CUP_DROPS) if dice.flight else 1.0

    def _hide_covered(self) -> None:
        covered, dice = self.big.covered, self._dice
        hidden = {covered} if covered is not None and self._cup_drop == 1 and not self.big.cup_lift else set()
        # While it lines up dice for the help, those that the help is not about would lie beneath it.
        self.hidden = hidden | (dice.poses.keys() - dice.shown_at.keys() if dice.shown_at else set())

    @property
    def _corner(self) -> Rect:
        px = self.theme.px
        side, inside = px(child_side(self.theme) + 8), self.camera.felt.inflate(-px(24), -px(24))
        corner = Rect(0, 0, side, side).move_to(bottomright=inside.bottomright)
        return corner.move_to(left=inside.left) if self.theme.left_handed else corner

    @property
    def _kinds_in_hand(self) -> list[Faces]:
        return list(dict.fromkeys(tuple(sorted(sides)) for sides in self.handful.dice))

    @property
    def _poised_rects(self) -> list[Rect]:
        return [shown_rect(self.camera.place(pose)).scale_by(1.3) for pose in self._dice.loose.values()]

    def _paint_sides(self, painter: Painter) -> None:
        """A row for each kind of die, with all six of its sides: beside the throw button, or else above the dice."""
        px, kinds, corner = painter.px, self._kinds_in_hand, self._corner
        room = self.camera.felt.inflate(-px(24), -px(24))
        side = min(px(48), (room.width - corner.width - px(16)) // 6, room.height // 4 // max(len(kinds), 1))
        if side < px(18):
            return
        body = None if self.theme.high_contrast else _BODIES.get(self.handful.strength)
        left = room.right - 6 * side if self.theme.left_handed else room.left
        strip = Rect(left, room.bottom - side * len(kinds), 6 * side, side * len(kinds))
        if not self._set_aside and strip.collidelist(self._poised_rects) >= 0:
            strip.top = room.top
        painter.box(strip.inflate(px(8), px(8)), faded(art.BLACK, 70), 10)
        for row, sides in enumerate(kinds):
            for column, face in enumerate(sides):
                cell = Rect(strip.x + column * side, strip.y + row * side, side, side)
                big_dice.paint_side(painter, face, cell.scale_by(0.9), self.numerals, body)

    @property
    def _sign(self) -> Rect:
        felt, px = self.camera.felt, self.theme.px
        width = min(felt.width - px(12), px(520))
        lines = 1 if width >= px(440) else 2 if width >= px(300) else 3
        return Rect(0, 0, width, px(10 + 30 * lines)).move_to(midtop=(felt.centerx, felt.top + px(5)))

    def _paint_sign(self, painter: Painter) -> None:
        sign, ink, px = self._sign, painter.colours.ink, painter.px
        painter.box(sign, NOT_THROWN, 20)
        icon = art.around((sign.x + px(24), sign.centery), px(30))
        painter.icon("arrow-counter-clockwise", icon, ink)
        # Translators: dice that the game has put down, to ask a missed sum again.
        words = _("Once more. The game waits.") if self._game_waits else _("Laid out again")
        painter.text(words, Rect(icon.right, sign.y, sign.right - icon.right - px(8), sign.height), 26, ink, wrap=True)
