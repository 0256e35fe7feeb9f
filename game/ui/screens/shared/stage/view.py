"""A stage's tray: its furniture lights up, and dice leave the release pad for the spot that is aimed at."""

import math
from collections.abc import Mapping

from pygame import Rect, Surface

from game.levels.stage import DEPTH, PAD, WIDTH, Stage
from game.rules.arcade_scoring import HIT_POINTS, STAR_POINTS
from game.rules.ziltch_scoring import DICE
from game.tray.aiming import turned, turned_area, turned_point, velocity_toward
from game.tray.cube import Point, Pose, about, multiply
from game.tray.furniture import Area, Bumper, Portal, Star, Zone
from game.tray.impacts import Impact
from game.tray.impacts import Surface as Struck
from game.tray.launch import Launch, Tray
from game.tray.placing import gather, resting
from game.ui.engine import images
from game.ui.engine.app import App
from game.ui.engine.compositor import paint
from game.ui.engine.input import Pointer
from game.ui.engine.motion import clamp, ease_in_out, lerp
from game.ui.engine.painter import Painter
from game.ui.engine.sound import Sfx
from game.ui.engine.theme import WHITE, mix
from game.ui.screens.shared.stage import furniture_art, glow
from game.ui.screens.shared.stage.furniture_art import Plan
from game.ui.screens.shared.stage.guide import paint_guide, paint_ring
from game.ui.screens.shared.stage.sparks import Sparks
from game.ui.screens.shared.stage.worlds import GOLD, LOOKS, ZONE_COLOURS
from game.ui.tray.demonstration import paint_hand
from game.ui.tray.view import TrayView

OVERSHOOT = 6.0  # edges beyond the far rim at which keys and taps can aim, for a harder throw
_SAME_SPOT = 0.7  # edges, like the next
_HARDER = 2.0
_LEAD = 0.25  # seconds: a moving finger aims this far ahead of itself
_STEADY = 4.0  # edges/s; a slower finger aims at where it is
_STALE = 0.08  # seconds without an event, after which a finger has stopped
_LIT_SECONDS = 0.35  # also keeps a bumper from flashing over three times a second
_GUIDE_SECONDS = 2.0
_LESSON_SECONDS = 2.8
_LESSONS = 3  # then the hand stands still


class StageView(TrayView):
    """Stage places have the pad on the left. On an upright screen the tray is turned, so that it is at the bottom."""

    def __init__(self, app: App, stage: Stage) -> None:
        super().__init__(app, DICE, tray=stage.tray)
        self.times: Mapping[int, int] = {}
        """The multiplier to show on each die."""
        self.collected = 0
        """Points picked up by the throw under way."""
        self.teaching = False
        self.aiming = False
        """Whether to show where a button would throw."""
        self.on_impact = self._react
        self.on_tap_felt = self._aim_by_tap
        self._sparks = Sparks()
        self._lit: dict[int, float] = {}
        self._taken: set[int] = set()
        self._chain = 0
        self._lead: Point = (0.0, 0.0)
        self._taught_for = 0.0
        self.show(stage)

    @property
    def upright(self) -> bool:
        return self.camera.tray.depth > self.camera.tray.width

    @property
    def plan(self) -> Plan:
        return Plan(self.camera.felt, self.camera.tray)

    def show(self, stage: Stage) -> None:
        self.stage, self.felt = stage, LOOKS[stage.world].felt
        self.aim: Point = (WIDTH * 0.6, DEPTH / 2)
        self._aimed_at: float | None = None
        self._tapped: Point | None = None
        self._lit.clear()
        self._taken.clear()
        self._face_screen()

    def pixel(self, place: Point) -> Point:
        """Where a stage place is drawn."""
        return self.plan.at(self._in_tray(place))

    def aim_at(self, spot: Point) -> None:
        if self.aiming:
            self.aim = clamp(spot[0], PAD.size[0] + 1, WIDTH + OVERSHOOT), clamp(spot[1], 0.5, DEPTH - 0.5)
            self._aimed_at = self.app.time
            self.app.sounds.play(Sfx.TICK, step=round(self.aim[0] / 2))

    def _aim_by_tap(self, place: Point) -> None:
        """Each further tap on one spot aims beyond it, so that taps can throw as hard as the keys or a flick."""
        spot = self._on_stage(place)
        again = (
            self._tapped is not None and math.dist(spot, self._tapped) < _SAME_SPOT and self.aim[0] < WIDTH + OVERSHOOT
        )
        self._tapped = spot
        self.aim_at((self.aim[0] + _HARDER, spot[1]) if again else spot)

    def nudge_aim(self, right: float, up: float) -> None:
        along, across = (up, -right) if self.upright else (right, up)
        self.aim_at((self.aim[0] + along, self.aim[1] + across))

    def throw_at_aim(self) -> bool:
        start = self._start()
        return self.throw(velocity_toward(start, self._in_tray(self.aim)), start)

    def lay_on_pad(self, values: Mapping[int, int]) -> None:
        """A saved run has its faces but not their places, and the pad is always free of furniture."""
        self.lay(values)
        places = gather(self.camera.tray, len(values), self._pad().at, self._pad())
        self._dice.poses = {die: resting(at, value) for (die, value), at in zip(values.items(), places, strict=True)}
        self._dice.glides.clear()

    def resume(self, launch: Launch) -> None:
        """The throw keeps the tray that it was made in, which may be turned the other way."""
        self.set_tray(launch.tray, self._pad(launch.tray))
        super().resume(launch)

    def release_velocity(self, pointer: Pointer) -> Point | None:
        spot = self._spot(pointer, self._finger_lead(pointer))
        if super().release_velocity(pointer) is None or spot is None:
            return None
        along, across = self._on_stage(spot)
        self.aim = min(along, WIDTH + OVERSHOOT), clamp(across, 0.5, DEPTH - 0.5)
        return velocity_toward(self.origin, spot)

    def shaken_velocity(self, held: Mapping[int, Pose]) -> Point:
        return velocity_toward(self.origin, self._in_tray(self.aim))

    def celebrate_zones(self, dice: list[int]) -> None:
        dice = [die for die in dice if self.times[die] > 1]
        for die in dice:
            self._sparks.add(self._dice.poses[die][:2], ZONE_COLOURS[self.times[die]], 7)
        if dice:
            self.app.sounds.play(Sfx.ZONE, step=len(dice) - 1)

    def arrange(self) -> None:
        super().arrange()
        if not self.rolling and self.upright != self.theme.portrait:
            self._face_screen()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._sparks.update(dt)
        self._lit = {piece: left - dt for piece, left in self._lit.items() if left > dt}
        self._taught_for = self._taught_for + dt if self.teaching and not self.busy else 0.0
        lead, share = self._finger_lead(self.holder) if self.holder else (0.0, 0.0), min(1.0, 14 * dt)
        self._lead = lerp(self._lead[0], lead[0], share), lerp(self._lead[1], lead[1], share)
        if self.aiming:
            self._taken.clear()
        if self.rolling:
            self._tapped = None
        else:
            self.collected = self._chain = 0
            self.arrange()

    def paint_under(self, painter: Painter) -> None:
        plan, look = self.plan, LOOKS[self.stage.world]
        well = plan.rect.inflate(self.camera.wall, self.camera.wall)
        key = "floor", well.size, plan.tray, self.stage.world, self.theme.high_contrast
        painter.image(images.cache.get(key, lambda: self._draw_floor(painter, well)), well.topleft)
        for index, piece in enumerate(plan.tray.furniture):
            if isinstance(piece, Star) and index not in self._taken:
                painter.centred(glow.halo(plan.edge * 0.8, GOLD, 130), plan.at(piece.at))
                painter.centred(furniture_art.star(plan.edge), plan.at(piece.at))
            elif isinstance(piece, Bumper) and index in self._lit:
                alpha = round(255 * clamp(self._lit[index] / _LIT_SECONDS * 2))
                painter.centred(furniture_art.post(piece, plan.edge, look, lit=True), plan.at(piece.at), alpha)
        if self.aiming and not (self.holder or self._guided() or (self.teaching and self._aimed_at is None)):
            paint_ring(painter, plan, self._in_tray(self.aim), alpha=150)

    def paint_over(self, painter: Painter) -> None:
        still_showing = self.kept if self.holder or self.rolling else self.values
        for die, times in self.times.items():
            if times > 1 and die in still_showing:
                chip = Rect(0, 0, painter.px(44), painter.px(28)).move_to(center=self.die_rect(die).topright)
                painter.box(chip, ZONE_COLOURS[times], 99, painter.colours.ink, 2)
                painter.text(f"×{times}", chip, 21, painter.colours.ink, weight="black", enlarge=False, passing=True)
        self._sparks.paint(painter, self.plan, self.app.low_detail)
        if line := self._guided():
            paint_guide(painter, self.plan, *line, self.app.time)
        elif self._taught_for and self._aimed_at is None:
            self._paint_lesson(painter)

    def _guided(self) -> tuple[Point, Point] | None:
        """Where the guide runs: while the dice are held, and for a moment after the aim is set."""
        if self.holder:
            spot = self._spot(self.holder, self._lead)
            return (self.origin, spot) if spot else None
        if self.aiming and self._aimed_at is not None and self.app.time - self._aimed_at < _GUIDE_SECONDS:
            return self._start(), self._in_tray(self.aim)
        return None

    def _paint_lesson(self, painter: Painter) -> None:
        """A hand drags from the dice to the zone and lets go."""
        zone = next((piece.at for piece in self.stage.tray.furniture if isinstance(piece, Zone)), self.aim)
        frozen = self.theme.reduced_motion or self._taught_for > _LESSON_SECONDS * _LESSONS
        moment = 1.8 if frozen else self._taught_for % _LESSON_SECONDS
        start, end, share = self.origin, self._in_tray(zone), ease_in_out((moment - 0.5) / 1.0)
        tip = lerp(start[0], end[0], share), lerp(start[1], end[1], share)
        painter.alpha = round(255 * clamp(min(moment / 0.25, (_LESSON_SECONDS - 0.2 - moment) / 0.3)))
        if share > 0.3:
            paint_guide(painter, self.plan, start, tip, moment)
        paint_hand(painter, self.plan.at(tip))
        painter.alpha = 255

    def _draw_floor(self, painter: Painter, well: Rect) -> Surface:
        """One opaque picture over the felt painted so far: dice are quickest to draw on that."""
        floor, plan, light = Surface(well.size, 0, 32), self.plan, LOOKS[self.stage.world].light
        beneath = [sprite._replace(x=sprite.x - well.x, y=sprite.y - well.y) for sprite in painter.sprites]
        paint(floor, beneath, [floor.get_rect()])
        on_floor, tray = Plan(plan.rect.move(-well.x, -well.y), plan.tray), plan.tray
        furniture_art.draw_stage(floor, on_floor, self._pad(), self.stage.world, plain=self.theme.high_contrast)
        tube = (
            (-0.4, light, 0),
            (-0.06, light, 70),
            (-0.02, mix(light, WHITE, 0.6), 255),
            (0.03, light, 255),
            (0.1, light, 0),
        )
        on_floor.stamp(
            floor, glow.box(plan.edge, (tray.width, tray.depth), 0.2, *tube), (tray.width / 2, tray.depth / 2)
        )
        return floor

    def _react(self, impact: Impact) -> None:
        sounds, look, at = self.app.sounds, LOOKS[self.stage.world], (impact.x, impact.y)
        if impact.piece is None:
            if impact.surface is Struck.WOOD and impact.strength > 0.35:
                self._sparks.add(at, look.light, 3)
            return
        piece = self.camera.tray.furniture[impact.piece]
        if impact.counted:
            is_star = isinstance(piece, Star)
            points = STAR_POINTS if is_star else HIT_POINTS
            sounds.play(Sfx.ARCADE_STAR if is_star else Sfx.BUMPER, step=self._chain)
            self._sparks.add(at, GOLD if is_star else look.bumper, 7, f"+{points}")
            self._lit[impact.piece] = _LIT_SECONDS
            self._taken.add(impact.piece)
            self._chain += 1
            self.collected += points
        elif isinstance(piece, Portal):
            sounds.play(Sfx.PORTAL)
            for place in (piece.at, piece.to):
                self._sparks.add(place, furniture_art.PORTAL, 6)
        else:
            sounds.play(Sfx.PEG, 0.35 + impact.strength, step=impact.piece % 5)
            if impact.strength > 0.2:
                self._sparks.add(at, look.light, 3)

    def _face_screen(self) -> None:
        """Turns the tray to suit the screen, and the dice that lie in it too, so that they stay in their zones."""
        upright, dice = self.theme.portrait, self._dice
        poses, turning = dict(dice.poses), upright != self.upright
        tray = turned(self.stage.tray) if upright else self.stage.tray
        self.set_tray(tray, self._pad(tray))
        if turning and not dice.waiting:
            quarter = about((0, 0, 1), math.pi / 2 if upright else -math.pi / 2)
            for die, (x, y, z, orientation) in poses.items():
                place = self._in_tray((x, y)) if upright else (y, DEPTH - x)
                dice.poses[die] = Pose(*place, z, multiply(quarter, orientation))
            dice.glides.clear()
            self._sparks = Sparks()

    def _pad(self, tray: Tray | None = None) -> Area:
        tray = tray or self.camera.tray
        return turned_area(PAD, self.stage.tray) if tray.depth > tray.width else PAD

    def _in_tray(self, place: Point) -> Point:
        return turned_point(place, self.stage.tray) if self.upright else place

    def _on_stage(self, place: Point) -> Point:
        return (place[1], DEPTH - place[0]) if self.upright else place

    def _start(self) -> Point:
        """The middle of the loose dice, gathered on the pad in line with the aim."""
        places = gather(self.camera.tray, max(1, len(self.loose)), self._in_tray((PAD.at[0], self.aim[1])), self._pad())
        return sum(x for x, _ in places) / len(places), sum(y for _, y in places) / len(places)

    def _finger_lead(self, pointer: Pointer) -> Point:
        across, down = (speed / self.camera.edge for speed in pointer.velocity)
        speed = math.hypot(across, down)
        if speed <= _STEADY or self.app.time - pointer.time > _STALE:
            return 0.0, 0.0
        seconds = _LEAD * (1 - _STEADY / speed)
        return across * seconds, -down * seconds

    def _spot(self, pointer: Pointer, lead: Point) -> Point | None:
        """Where the finger aims, in the tray; None while that is not beyond the pad."""
        x, y = self.camera.to_world(pointer.position)
        spot = x + lead[0], y + lead[1]
        return spot if self._on_stage(spot)[0] > PAD.size[0] else None
