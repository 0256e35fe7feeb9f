"""A stage's tray: its furniture lights up, and dice leave the release pad for the spot that is aimed at."""

import math
from collections.abc import Callable, Collection, Mapping

from game.levels.stage import DEPTH, PAD, WIDTH, Stage
from game.rules.arcade_scoring import HIT_POINTS, STAR_POINTS
from game.rules.run.dice import KINDS
from game.rules.ziltch_scoring import DICE
from game.tray.aiming import turned, turned_area, turned_point, velocity_toward
from game.tray.cube import Point, Pose, about, multiply
from game.tray.furniture import Area, Bumper, Link, Piece, Pit, Portal, Solid, Star, Target, Zone, distance_to, on_throw
from game.tray.impacts import Impact
from game.tray.impacts import Surface as Struck
from game.tray.kinds import Kind
from game.tray.launch import MAX_DICE, Launch, Tray
from game.tray.own_bumper import RADIUS, free_places
from game.tray.placing import gather, resting
from game.ui.engine.app import App
from game.ui.engine.i18n import _
from game.ui.engine.input import Pointer
from game.ui.engine.motion import clamp, ease_in_out, lerp
from game.ui.engine.painter import Painter
from game.ui.engine.sound import Sfx
from game.ui.engine.theme import Colour
from game.ui.screens.shared.stage import describing, dice_looks, furniture_art, glow
from game.ui.screens.shared.stage.dice_looks import STYLES, Fall, Spotlight, plain_style
from game.ui.screens.shared.stage.floor import Floor
from game.ui.screens.shared.stage.furniture_art import Plan
from game.ui.screens.shared.stage.guide import paint_guide, paint_ring
from game.ui.screens.shared.stage.placing import Placing
from game.ui.screens.shared.stage.sparks import Sparks
from game.ui.screens.shared.stage.worlds import DANGER, GOLD, LINK, LOOKS, ZONE_COLOURS
from game.ui.tray.demonstration import paint_hand
from game.ui.tray.display import GLIDE_SECONDS
from game.ui.tray.flight import Flight
from game.ui.tray.styles import dice_style
from game.ui.tray.view import TrayView

_SIGHT_SPEED = 6.0  # edges a second, with the stick right over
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
_SCORING: dict[type[Piece], tuple[Sfx, Colour, int]] = {
    Star: (Sfx.ARCADE_STAR, GOLD, 7),
    Link: (Sfx.STAR, LINK, 9),
    Target: (Sfx.TILE_FLIP, DANGER, 12),
}


class StageView(TrayView):
    """Stage places have the pad on the left. On an upright screen the tray is turned, so that it is at the bottom."""

    def __init__(self, app: App, stage: Stage) -> None:
        super().__init__(app, DICE, tray=stage.tray)
        self.times: Mapping[int, int] = {}
        """The multiplier to show on each die."""
        self.scoring: Collection[int] | None = None
        """The only dice that wear their multiplier, if not all."""
        self.points: Mapping[type[Piece], int] = {Star: STAR_POINTS, Bumper: HIT_POINTS}
        """What floats up from each kind of piece when it scores."""
        self.collected = 0
        """Points picked up by the throw under way."""
        self.teaching = False
        self.aiming = False
        """Whether to show where a button would throw."""
        self.on_impact = self._react
        self.on_tap_felt = self._aim_by_tap
        self._floor = Floor()
        self._spotlights: dict[int, Spotlight] = {}
        self._falls: dict[int, Fall] = {}
        self._placing: Placing | None = None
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

    @property
    def kinds(self) -> Mapping[int, Kind]:
        """How each die looks and moves. Beside special dice, plain ones are ivory whatever the player chose."""
        return self._kinds

    @kinds.setter
    def kinds(self, kinds: Mapping[int, Kind]) -> None:
        self._kinds = {die: kind for die, kind in kinds.items() if kind != "plain"}
        self._choose_styles()

    def _choose_styles(self) -> None:
        coloured = self._kinds and not self.theme.high_contrast
        plain = plain_style(dice_style(self.app.settings.dice_style, False), self._kinds.values())
        self.styles = {
            die: STYLES[self._kinds[die]] if die in self._kinds else plain for die in range(DICE) if coloured
        }

    @property
    def fallen(self) -> set[int]:
        """The dice in pits. They come out when they are next picked up."""
        return self.hidden

    @fallen.setter
    def fallen(self, dice: set[int]) -> None:
        self.hidden = set(dice)

    @property
    def placing(self) -> bool:
        return self._placing is not None

    @property
    def bumper(self) -> Point | None:
        """Where the bumper that is being placed stands."""
        return self._placing.at if self._placing else None

    def show(self, stage: Stage, tray: Tray | None = None) -> None:
        """`tray` is the stage's as play has left it."""
        self.stage, self.felt = stage, LOOKS[stage.world].felt
        self.tray = tray or stage.tray
        self._placing = None
        self._floor.change_from(None)
        self.aim: Point = (WIDTH * 0.6, DEPTH / 2)
        self._aimed_at: float | None = None
        self._tapped: Point | None = None
        self._lit.clear()
        self._taken.clear()
        self._face_screen()

    def change(self, tray: Tray) -> None:
        """Moves the furniture on for the next throw. Dice in its way, or whose zone changes, hop to the pad."""
        if not self.rolling:
            self._taken.difference_update(tray.locks())
        if tray == self.tray:
            return
        before, unlocks = self.camera.tray, tray.unlocked and not self.tray.unlocked
        self.tray = tray
        self._face_screen()
        if self.rolling or self.camera.tray.width != before.width:
            return
        self._floor.change_from(None if self.theme.reduced_motion else before)
        self._clear_the_way(before)
        if unlocks:
            self.app.sounds.play(Sfx.BONUS)
            for piece in self.camera.tray.furniture:
                if piece.when == "unlocked" or (piece.when == "locked" and isinstance(piece, Solid)):
                    self._sparks.add(piece.at, GOLD, 14)

    def describe(self) -> str:
        return describing.describe(self.tray)

    def spotlight(self, die: int, words: str = "", colour: Colour = GOLD) -> None:
        """Rings a die for a moment, wherever it is, with a few words or a number above it."""
        self._spotlights[die] = Spotlight(words, colour)

    def flash_zone(self, die: int) -> None:
        """Flashes the best zone that the die came to rest in."""
        x, y = self._dice.poses[die][:2]
        zones = [(p.times, index) for index, p in self.camera.tray.standing() if isinstance(p, Zone) and p.holds(x, y)]
        if zones:
            self._lit.setdefault(max(zones)[1], _LIT_SECONDS)

    def place_bumper(self, then: Callable[[Point], object]) -> bool:
        """A finger or the keys move a bumper among the free places, until `confirm_bumper` or a tap on it.

        False if the stage has no room for one.
        """
        free = free_places(self.tray)
        self._placing = Placing(free, self.aim, then) if free else None
        return self.placing

    def confirm_bumper(self) -> None:
        placing, self._placing = self._placing, None
        if placing:
            self.app.sounds.play(Sfx.BUMPER)
            placing.then(placing.at)

    def press(self, pointer: Pointer) -> None:
        if self._placing:
            self.app.sounds.play(Sfx.TICK)
            self._placing.press(self._under(pointer))
        else:
            super().press(pointer)

    def drag(self, pointer: Pointer) -> None:
        if self._placing:
            self._placing.drag(self._under(pointer))
        else:
            super().drag(pointer)

    def release(self, pointer: Pointer) -> None:
        if not self._placing:
            super().release(pointer)
        elif self._placing.tapped:
            self.confirm_bumper()

    def pixel(self, place: Point) -> Point:
        """Where a stage place is drawn."""
        return self.plan.at(self._in_tray(place))

    def aim_at(self, spot: Point) -> None:
        if self.aiming:
            self.aim = _within_aim(spot)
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
        if self._placing:
            self._placing.nudge(along, across)
        else:
            self.aim_at((self.aim[0] + along, self.aim[1] + across))

    def aim_by_stick(self, stick: Point, dt: float) -> Point:
        """The stick moves the sight. Further off, and on beyond the far rim, is a harder throw."""
        right, up = stick[0] * _SIGHT_SPEED * dt, -stick[1] * _SIGHT_SPEED * dt
        along, across = (up, -right) if self.upright else (right, up)
        before, self.aim = self.aim, _within_aim((self.aim[0] + along, self.aim[1] + across))
        if round(before[0]) != round(self.aim[0]):
            self.app.sounds.play(Sfx.TICK, step=round(self.aim[0] / 2))
        return self.plan.at(self._start())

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

    def die_name(self, die: int) -> str:
        name, kind = super().die_name(die), self._kinds.get(die)
        return f"{name}, {_(KINDS[kind].name)}" if kind else name

    def is_over_play(self, pixel: Point) -> bool:
        """Beyond the far rim is a harder throw."""
        along, across = self._on_stage(self.camera.to_world(pixel))
        return super().is_over_play(pixel) or (along > WIDTH and 0 <= across <= DEPTH)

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
        self._choose_styles()  # the settings may have changed
        if not self.rolling and self.upright != self.theme.portrait:
            self._face_screen()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._sparks.update(dt)
        self._floor.update(dt)
        for spotlight in self._spotlights.values():
            spotlight.age += dt
        for fall in self._falls.values():
            fall.age += dt
        self._spotlights = {die: it for die, it in self._spotlights.items() if it.age < dice_looks.SPOTLIGHT_SECONDS}
        self._falls = {die: fall for die, fall in self._falls.items() if fall.age < dice_looks.FALL_SECONDS}
        if self.holder or self._dice.waiting:
            self.hidden = set()
        self._lit = {piece: left - dt for piece, left in self._lit.items() if left > dt}
        self._taught_for = self._taught_for + dt if self.teaching and not (self.busy or self.app.by_buttons) else 0.0
        lead, share = self._finger_lead(self.holder) if self.holder else (0.0, 0.0), min(1.0, 14 * dt)
        self._lead = lerp(self._lead[0], lead[0], share), lerp(self._lead[1], lead[1], share)
        if self.aiming:
            self._taken.intersection_update(self.camera.tray.locks())
        if self.rolling:
            self._tapped = None
        else:
            self.collected = self._chain = 0
            self.arrange()

    def paint_under(self, painter: Painter) -> None:
        plan, world = self.plan, self.stage.world
        sockets = [self._in_tray(place) for place in self._placing.free] if self._placing else []
        self._floor.paint(painter, plan, self.camera.wall, self._pad(), world, sockets)
        if self._lit:
            self._paint_lit(painter)
        for index, piece in furniture_art.fleeting(plan.tray).items():
            if image := furniture_art.fleeting_picture(plan.tray, index, plan.edge, self._taken):
                at = plan.at(self._floor.place(index, piece))
                if isinstance(piece, Star):
                    painter.centred(glow.halo(plan.edge * 0.8, GOLD, 130), at)
                painter.centred(image, at)
        for fall in self._falls.values():
            fall.paint(painter, plan)
        if self._placing:
            bumper = Bumper(self._in_tray(self._placing.at), RADIUS, own=True)
            painter.centred(furniture_art.post(bumper, plan.edge, LOOKS[world]), plan.at(bumper.at))
            paint_ring(painter, plan, bumper.at)
        elif self.aiming and not (self.holder or self._guided() or self._is_teaching_aim):
            paint_ring(painter, plan, self._in_tray(self.aim), alpha=150)

    def paint_over(self, painter: Painter) -> None:
        self._paint_badges(painter)
        self._sparks.paint(painter, self.plan, self.app.low_detail)
        if line := self._guided():
            paint_guide(painter, self.plan, *line, self.app.time)
        elif self._taught_for and self._aimed_at is None:
            self._paint_lesson(painter)

    def _paint_lit(self, painter: Painter) -> None:
        plan, world = self.plan, self.stage.world
        painter.clip = plan.rect
        for index, piece in plan.tray.standing():
            alpha = round(255 * clamp(self._lit.get(index, 0) / _LIT_SECONDS * 2))
            if alpha and isinstance(piece, Bumper):
                painter.centred(furniture_art.post(piece, plan.edge, LOOKS[world], lit=True), plan.at(piece.at), alpha)
            elif alpha and isinstance(piece, Zone):
                painter.centred(furniture_art.picture(piece, plan.edge, world), plan.at(piece.at), alpha)
        painter.clip = None

    def _paint_badges(self, painter: Painter) -> None:
        in_the_air = self.holder or self.rolling
        for die in self.kept if in_the_air else self._dice.poses:
            times = 1 if self._dice.waiting else self.times.get(die, 1)
            if die in self.hidden:
                continue
            if die in self._kinds:
                dice_looks.paint_emblem(painter, self.die_rect(die), self._kinds[die])
            if times > 1 and (self.scoring is None or die in self.scoring):
                dice_looks.paint_times(painter, self.die_rect(die), times, die in self.kept)
            if die in self._spotlights:
                self._spotlights[die].paint(painter, self.die_rect(die), self.camera.frame)

    @property
    def _is_teaching_aim(self) -> bool:
        return self.teaching and self._aimed_at is None and not self.app.by_buttons

    def _guided(self) -> tuple[Point, Point] | None:
        """Where the guide runs: while the dice are held, and for a moment after the aim is set."""
        if self.is_held_by_button:
            return self.origin, self._in_tray(self.aim)
        if self.holder:
            spot = self._spot(self.holder, self._lead)
            return (self.origin, spot) if spot and self.is_over_play(self.holder.position) else None
        if self.aiming and self._aimed_at is not None and self.app.time - self._aimed_at < _GUIDE_SECONDS:
            return self._start(), self._in_tray(self.aim)
        return None

    def _paint_lesson(self, painter: Painter) -> None:
        """A hand drags from the dice to the zone and lets go."""
        zone = next((piece.at for _index, piece in self.tray.standing() if isinstance(piece, Zone)), self.aim)
        frozen = self.theme.reduced_motion or self._taught_for > _LESSON_SECONDS * _LESSONS
        moment = 1.8 if frozen else self._taught_for % _LESSON_SECONDS
        start, end, share = self.origin, self._in_tray(zone), ease_in_out((moment - 0.5) / 1.0)
        tip = lerp(start[0], end[0], share), lerp(start[1], end[1], share)
        painter.alpha = round(255 * clamp(min(moment / 0.25, (_LESSON_SECONDS - 0.2 - moment) / 0.3)))
        if share > 0.3:
            paint_guide(painter, self.plan, start, tip, moment)
        paint_hand(painter, self.plan.at(tip))
        painter.alpha = 255

    def _fly(self, flight: Flight, blend: float) -> None:
        self._taken.clear()
        self.hidden -= flight.poses.keys()
        super()._fly(flight, blend)

    def _play(self, flight: Flight, dt: float) -> None:
        if flight.hurried and self.saved():  # a hurried throw reports no impacts
            throw = flight.throw.finish()
            self.hidden |= throw.fallen
            self._taken.update(throw.spent, throw.stars)
        super()._play(flight, dt)

    def _react(self, impact: Impact) -> None:
        sounds, look, at = self.app.sounds, LOOKS[self.stage.world], (impact.x, impact.y)
        if impact.piece is None:
            if impact.surface is Struck.WOOD and impact.strength > 0.35:
                self._sparks.add(at, look.light, 3)
            return
        piece = on_throw(self.camera.tray.furniture[impact.piece], self.camera.tray.throws)
        if impact.counted:
            points = self.points.get(type(piece), 0)
            sound, colour, sparks = _SCORING.get(type(piece), (Sfx.BUMPER, look.bumper, 7))
            sounds.play(sound, step=self._chain)
            self._sparks.add(at, colour, sparks, f"+{points}" if points else "")
            self._lit[impact.piece] = _LIT_SECONDS
            self._taken.add(impact.piece)
            self._chain += 1
            self.collected += points
        elif isinstance(piece, Pit):
            sounds.play(Sfx.MISS)
            self._sparks.add(at, DANGER, 0, _("In the pit!"))
            self._drop(impact.die, at, piece)
        elif isinstance(piece, Portal):
            sounds.play(Sfx.PORTAL)
            for place in (piece.at, piece.to):
                self._sparks.add(place, furniture_art.PORTAL, 6)
        else:
            sounds.play(Sfx.PEG, 0.35 + impact.strength, step=impact.piece % 5)
            if impact.strength > 0.2:
                self._sparks.add(at, look.light, 3)

    def _drop(self, die: int, at: Point, pit: Pit) -> None:
        assert self.last_throw is not None
        x, y = (
            clamp(at[n], pit.at[n] - room, pit.at[n] + room)
            for n in (0, 1)
            if (room := max(0.01, pit.size[n] / 2 - 0.8))
        )
        style = self.styles.get(die) or dice_style(self.app.settings.dice_style, self.theme.high_contrast)
        self._falls[die] = Fall(at, (x, y), style, self.last_throw.values()[die])
        self.hidden.add(die)

    def _clear_the_way(self, before: Tray) -> None:
        """A die must not seem to lie in a zone that it missed, or to have missed one that has gone."""
        dice, tray = self._dice, self.camera.tray
        pieces = [piece for _index, piece in tray.standing()]
        with dice.gliding(GLIDE_SECONDS, 1.0):
            for die, pose in dice.poses.items():
                if any(_covers(piece, pose) for piece in pieces) or _times_at(before, pose) != _times_at(tray, pose):
                    others = [other[:2] for other in dice.loose.values()]
                    room = gather(tray, MAX_DICE, self._pad().at, self._pad())
                    x, y = max(room, key=lambda at: min((math.dist(at, other) for other in others), default=0))
                    dice.poses[die] = pose._replace(x=x, y=y)

    def _under(self, pointer: Pointer) -> Point:
        return self._on_stage(self.camera.to_world(pointer.position))

    def _face_screen(self) -> None:
        """Turns the tray to suit the screen, and the dice that lie in it too, so that they stay in their zones."""
        upright, dice = self.theme.portrait, self._dice
        poses, turning = dict(dice.poses), upright != self.upright
        tray = turned(self.tray) if upright else self.tray
        self.set_tray(tray, self._pad(tray))
        if turning:
            self._floor.change_from(None)
            self._falls.clear()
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
        return sum(x for x, _y in places) / len(places), sum(y for _x, y in places) / len(places)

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


def _within_aim(spot: Point) -> Point:
    return clamp(spot[0], PAD.size[0] + 1, WIDTH + OVERSHOOT), clamp(spot[1], 0.5, DEPTH - 0.5)


def _times_at(tray: Tray, die: Pose) -> int:
    zones = (piece for _index, piece in tray.standing() if isinstance(piece, Zone))
    return max((zone.times for zone in zones if zone.holds(die.x, die.y)), default=1)


def _covers(piece: Piece, die: Pose) -> bool:
    if isinstance(piece, Solid):
        return distance_to(piece, die[:2]) < 0.48  # a die that merely touches it is half an edge away
    return isinstance(piece, Pit) and piece.holds(die.x, die.y)
