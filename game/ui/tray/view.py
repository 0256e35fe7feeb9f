"""The tray that a hand can throw in. It knows dice, and nothing of the game that they are for."""

import math
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.tray.cube import Point, Pose
from game.tray.impacts import Impact, Surface
from game.tray.kinds import Kind
from game.tray.last_turn import LastTurn
from game.tray.launch import Launch, Tray, casual_velocity, release, scattering
from game.tray.placing import HOLD_HEIGHT, gather
from game.tray.throw import Throw, steer
from game.ui.engine.i18n import _
from game.ui.engine.input import Pointer
from game.ui.engine.motion import lerp
from game.ui.engine.outline import Control
from game.ui.engine.painter import Painter
from game.ui.engine.shaking import Shake
from game.ui.engine.sound import Sfx
from game.ui.tray import cheer, demonstration
from game.ui.tray.display import GLIDE_SECONDS, TrayDisplay
from game.ui.tray.fingers import Finger
from game.ui.tray.flight import Flight
from game.ui.tray.hand import Hand, nearest_places

if TYPE_CHECKING:
    from game.ui.engine.app import App

SEEN_SECONDS = 0.4  # a result lies at least this long before a button can throw it away
_WIND_UP = 0.2  # seconds in which a button's throw scoops the dice up
_BLEND = 0.14  # seconds; over before any thrown die lands
_FLING = 9.0  # edges a second: a release off the felt that is any slower puts the dice back
_PACE = 0.7  # of the finger's speed; at all of it nearly every flick would end against the far wall
_SHAKEN_REACH = 1.6  # edges that the hardest shake carries the dice
_SHAKE_LOST = 1.0  # seconds unheard of: it ended while another scene was on top
_TICK_SECONDS = 0.015
_BUTTON = "button"
_STICK_SPEEDS = 0.7, 1.7  # from the least lean to the most, in the tray's mean side a second
_DRAWN_BACK = 0.3  # of the felt: how far the hand draws back from where the stick points
_FIDGET = 0.22  # edges that a hand on a held button shakes by itself
_HUSH = 0.2  # of the usual strength of a sound
_SPOTLIGHT = (255, 244, 200)
_TOUCH = 44  # units from a die's centre that count as touching it, however small it is


class TrayView(TrayDisplay):
    """Its owner listens by assigning the callbacks below."""

    interactive = is_section = keeps_order = True

    def __init__(
        self, app: "App", count: int = 5, *, rail: bool = True, tray: Tray | None = None, die_size: float | None = None
    ) -> None:
        super().__init__(app, count, rail=rail, tray=tray, die_size=die_size)
        self.key = "tray"
        self.may_throw: Callable[[], bool] = lambda: True
        """Asked when a finger picks the dice up and again when it lets go: the moment to explain a refusal."""
        self.wanted: Callable[[list[int]], Mapping[int, int] | None] = lambda dice: None
        """Given the ids being thrown, the values that they must land on, if any."""
        self.on_release: Callable[[Launch], object] = lambda launch: None
        self.saved: Callable[[], bool] = lambda: True
        """Whether that launch is safely stored. Until it is, the throw stops short of showing its result."""
        self.on_rest: Callable[[dict[int, int]], object] = lambda values: None
        """Gets the values of the dice that were thrown, by id."""
        self.on_impact: Callable[[Impact], object] = lambda impact: None
        self.on_tap: Callable[[int], object] = lambda die: None
        self.on_tap_felt: Callable[[Point], object] = lambda place: None
        """Gets the place in the tray. Dice that wait to be picked up count as felt."""
        self.speed = 1.0
        self.cheer: cheer.Cheer | None = None
        """It ends by itself, or with the next throw."""
        self.crossed: int | None = None
        """A die whose tap was refused. It is ringed and wears a cross."""
        self.demonstrating = False
        """Shows a hand making the gesture, whenever the dice lie still."""
        self.last_throw: Throw | None = None
        """The throw under way, or else the latest."""
        self._kinds: Mapping[int, Kind] = {}
        """The special dice, by id."""
        self._fingers: dict[Pointer, Finger] = {}
        self._shaker: Finger | None = None
        """Stands for the device while that is being shaken."""
        self._button: Finger | None = None
        """The same for a pad's button, while it is held."""
        self._stick: Point = (0.0, 0.0)
        self._has_landed = False
        self._rested_for = math.inf
        self._demonstrated_for = 0.0

    @property
    def rolling(self) -> bool:
        return self._dice.flight is not None

    @property
    def holder(self) -> Pointer | None:
        """The finger that holds the dice."""
        return self._dice.hand.finger.pointer if self._dice.hand else None

    @property
    def is_held_by_button(self) -> bool:
        return self._dice.hand is not None and self._dice.hand.finger is self._button

    @property
    def can_throw(self) -> bool:
        """Whether `throw` would throw."""
        return bool(self._dice.loose) and not self.rolling and self._rested_for >= SEEN_SECONDS

    @property
    def busy(self) -> bool:
        """Something is moving, or a result has only just appeared."""
        dice = self._dice
        return bool(dice.flight or dice.hand or dice.glides) or self._rested_for < SEEN_SECONDS

    @property
    def origin(self) -> Point:
        """The middle of the loose dice, in the tray."""
        poses = (self._dice.in_the_air or self._dice.loose).values()
        count = max(1, len(poses))
        return sum(pose.x for pose in poses) / count, sum(pose.y for pose in poses) / count

    def throw(self, velocity: Point | None = None, start: Point | None = None) -> bool:
        """Scoops the loose dice up at `start` and throws them, in edges a second. It does not ask `may_throw`."""
        if not self.can_throw:
            return False
        dice, tray, rng = self._dice, self.camera.tray, self.app.dice_random
        area = dice.release_area
        start = start or (area.at if area else (tray.width * rng.choice((0.15, 0.85)), 0.0))
        places = nearest_places(dice.loose, gather(tray, len(dice.loose), start, area))
        held = {die: Pose(x, y, HOLD_HEIGHT, dice.poses[die].orientation) for die, (x, y) in places.items()}
        self.app.sounds.play(Sfx.RATTLE, 0.8)
        self._let_go(held, velocity or casual_velocity(tray, held, rng), _WIND_UP)
        return True

    def resume(self, launch: Launch) -> None:
        """Runs a stored throw again, to the same result. Lay and keep the other dice first."""
        self._fly(Flight(launch, 2 * _WIND_UP), 2 * _WIND_UP)

    def hold_breath(self) -> None:
        """Hushes the throw under way, and slows its last die. Neither changes how it ends."""
        if flight := self._dice.flight:
            flight.last_turn = LastTurn(flight.throw.launch)
            self.app.sounds.play(Sfx.TENSION, _HUSH)

    def dice_rects(self) -> list[Rect]:
        """Room for each die, however it is turned."""
        return [self.die_rect(die).scale_by(1.5) for die in self._dice.placements()]

    def skip(self) -> bool:
        """Brings a throw to rest in the next frame, or once it is saved. False if there was none to hurry."""
        flight = self._dice.flight
        if flight is None or flight.hurried:
            return False
        flight.hurried = True
        return True

    def release_velocity(self, pointer: Pointer) -> Point | None:
        """The throw, in edges a second, if the holder let go now; None puts the dice back. A subclass may aim."""
        across, down = pointer.velocity
        edge = self.camera.edge
        if self.is_over_play(pointer.position) or math.hypot(across, down) >= _FLING * edge:
            return _PACE * across / edge, -_PACE * down / edge
        return None

    def is_over_play(self, pixel: Point) -> bool:
        """Where dice that are let go, however gently, are thrown."""
        return self.camera.felt.collidepoint(pixel)

    def shaken_velocity(self, held: Mapping[int, Pose]) -> Point:
        """The throw when a shake ends or a button is let go. A subclass may aim."""
        tray, (across, down) = self.camera.tray, self._stick
        if not (self.is_held_by_button and (lean := math.hypot(across, down))):
            return casual_velocity(tray, held, self.app.dice_random)
        speed = lerp(*_STICK_SPEEDS, lean) * math.sqrt(tray.width * tray.depth)
        return speed * across / lean, -speed * down / lean

    def take_up(self) -> bool:
        if self._dice.hand or not (self.can_throw and self.may_throw()):
            return False
        self._button = Finger(Pointer(_BUTTON, self.camera.to_screen(*self.origin), self.app.time), None, False)
        self._stick = (0.0, 0.0)
        self._pick_up(self._button)
        return True

    def sway(self, stick: Point, dt: float) -> None:
        if self._button and self.is_held_by_button:
            (x, y), time = self.aim_by_stick(stick, dt), self.app.time
            reach = 0.0 if self.theme.reduced_motion else _FIDGET * self.camera.edge
            self._button.pointer.move((x + reach * math.sin(19 * time), y + reach * math.cos(23 * time)), time)

    def aim_by_stick(self, stick: Point, dt: float) -> Point:
        """Returns where the hand should be on the screen. Here the dice fly as the stick leans; a subclass may aim."""
        self._stick, felt = stick, self.camera.felt
        return felt.centerx - stick[0] * _DRAWN_BACK * felt.width, felt.centery - stick[1] * _DRAWN_BACK * felt.height

    def let_fly(self) -> None:
        if (hand := self._dice.hand) and self.is_held_by_button and self.may_throw():
            held = hand.poses(self.camera.tray, self._dice.release_area)
            self._let_go(held, self.shaken_velocity(held), 0.0)
        self.put_down()

    def put_down(self) -> None:
        if self.is_held_by_button:
            self._put_back()
        self._button = None

    def shake(self, shake: Shake) -> None:
        dice, time = self._dice, self.app.time
        if not (self._shaker or shake.ended or dice.hand) and self.interactive and self.can_throw:
            self._shaker = Finger(Pointer("shake", self.camera.to_screen(*self.origin), time), None, False)
            if self.may_throw():
                self._pick_up(self._shaker)
        hand = dice.hand if dice.hand and dice.hand.finger is self._shaker else None
        if shake.ended:
            self._shaker = None
        elif self._shaker:
            (x, y), reach = self._shaker.pointer.start, _SHAKEN_REACH * self.camera.edge
            self._shaker.pointer.move((x + shake.push[0] * reach, y + shake.push[1] * reach), time)
        if hand and shake.ended and self.may_throw():
            held = hand.poses(self.camera.tray, dice.release_area)
            self._let_go(held, self.shaken_velocity(held), 0.0)
        elif hand and shake.ended:
            self._put_back()

    def controls(self) -> Iterator[Control]:
        """Each die at rest. The throw itself is for a button beside the tray."""
        if not self.interactive or self.rolling or self.holder:
            return
        for die in sorted(self.values):
            if die not in self.hidden:
                name, use = self.die_name(die), partial(self._use_die, die)
                is_kept = die in self.kept
                yield Control(
                    "toggle", name, self.die_rect(die), use, is_kept, key=die, row="rail" if is_kept else "felt"
                )

    def die_name(self, die: int) -> str:
        return _("Die showing {face}").format(face=self.values[die])

    def _use_die(self, die: int, _value: str) -> None:
        self.on_tap(die)

    def hit(self, position: Point) -> bool:
        return self.camera.frame.collidepoint(position)

    def press(self, pointer: Pointer) -> None:
        dice = self._dice
        die = None if dice.waiting else self._die_at(pointer.position)
        # A finger that lands during a throw was not aimed at its result.
        if not self.rolling:
            self._fingers[pointer] = Finger(pointer, die, may_pick_up=die not in dice.rail.dice)

    def drag(self, pointer: Pointer) -> None:
        if not (finger := self._fingers.get(pointer)):
            return
        finger.follow(self.theme.unit)
        if finger.picks_up:
            finger.may_pick_up = False
            if not self.rolling and self.may_throw() and self._dice.loose:
                self._pick_up(finger)

    def release(self, pointer: Pointer) -> None:
        self.drag(pointer)
        if not (finger := self._fingers.pop(pointer, None)):
            return
        dice = self._dice
        if dice.hand and dice.hand.finger is finger:
            hand, velocity = dice.hand, self._velocity(finger)
            if velocity is not None and self.may_throw() and dice.hand:
                self._let_go(hand.poses(self.camera.tray, dice.release_area), velocity, 0.0)
            else:
                self._put_back()
        if dice.hand or self.rolling:
            return
        is_tap = finger.is_tap(self.app.time)
        if finger.die is not None and finger.die in dice.values and (is_tap or self._carries_its_die(finger)):
            self.on_tap(finger.die)
        elif is_tap and self.camera.felt.collidepoint(pointer.start):
            self.on_tap_felt(self.camera.to_world(pointer.start))

    def cancel(self, pointer: Pointer) -> None:
        self._fingers.pop(pointer, None)
        if pointer is self.holder:
            self._put_back()

    def update(self, dt: float) -> None:
        dice = self._dice
        speed = self.speed * (dice.flight.pace if dice.flight and self.speed <= 1 else 1)
        super().update(dt * speed if dice.flight else dt)
        if self.cheer:
            self.cheer.age += dt
            if self.cheer.age >= cheer.SECONDS or dice.hand or dice.flight or dice.waiting:
                self.cheer = None
        self._rested_for += dt
        if self._shaker and self.app.time - self._shaker.pointer.time > _SHAKE_LOST:
            self.cancel(self._shaker.pointer)
            self._shaker = None
        shows_how = self.demonstrating and not (self.busy or self.app.by_buttons)
        self._demonstrated_for = self._demonstrated_for + dt if shows_how else 0.0
        if dice.hand and dice.hand.follow(self.camera.to_world(dice.hand.finger.pointer.position), dt):
            self.app.sounds.play(Sfx.RATTLE, 0.3 + 0.7 * dice.hand.vigour)
            self.app.buttons.rumble(0.15 + 0.25 * dice.hand.vigour, 0.06)
        if dice.flight:
            self._play(dice.flight, dt * speed)

    def look(self) -> object:
        times = min(self._demonstrated_for, demonstration.SECONDS), self.cheer and self.cheer.age
        return super().look(), self._pressed_dice(), self.crossed, times

    def paint(self, painter: Painter) -> None:
        hand = self._dice.hand
        self._paint_tray(painter, with_room=hand is None)
        self._paint_spotlight(painter)
        if self.cheer:
            self.cheer.paint_under(painter, [self.die_rect(die) for die in self.cheer.dice], self.camera.frame)
        self._paint_dice(painter, self._pressed_dice())
        if self.crossed is not None and self.crossed in self.values and not hand:
            _paint_cross(painter, self.die_rect(self.crossed))
        if self.cheer:
            self.cheer.paint_over(painter)
        if self.is_held_by_button:
            _paint_arrow(painter, self.camera.to_screen(*self.origin), self._stick, self.camera.edge, self.camera.felt)
            notice, has_rail = _("Aim with the stick, and let go"), self.camera.rail is not None
            self._dice.rail.paint_notice(painter, self.camera, self._dice.slots, notice, has_rail)
        elif hand and hand.finger is self._shaker:
            self._dice.rail.paint_notice(painter, self.camera, self._dice.slots, _("Stop shaking to throw"), True)
        elif hand and self._carries_its_die(hand.finger):
            self._dice.rail.paint_notice(painter, self.camera, self._dice.slots, _("Let go to keep that die"), True)
        elif hand:
            goes_back = hand.finger.creeps or not self.is_over_play(hand.finger.pointer.position)
            notice = _("Let go to put the dice back") if goes_back else _("Let go here to put the dice back")
            self._dice.rail.paint_notice(painter, self.camera, self._dice.slots, notice, goes_back)
        elif self._demonstrated_for and self._dice.loose:
            start = self.camera.to_screen(*self.origin)
            demonstration.paint_demonstration(painter, self.camera.felt, start, self._demonstrated_for)

    def _paint_spotlight(self, painter: Painter) -> None:
        flight = self._dice.flight
        if flight and flight.last_turn and flight.slowness:
            side = round(2.3 * self.camera.edge)
            spot = Rect(0, 0, side, side).move_to(center=self.die_rect(flight.last_turn.die).center)
            painter.alpha, painter.clip, painter.floating = round(90 * flight.slowness), self.camera.felt, True
            painter.disc(spot, _SPOTLIGHT)
            painter.alpha, painter.clip, painter.floating = 255, None, False

    def _pressed_dice(self) -> set[int]:
        return {each.die for each in self._fingers.values() if each.die is not None and each.is_tap(self.app.time)}

    def _die_at(self, pixel: Point) -> int | None:
        reached = [
            (distance, die)
            for die, placement in self._dice.placements().items()
            if (distance := math.dist(pixel, placement.centre)) <= max(0.85 * placement.edge, self.theme.px(_TOUCH))
            and die not in self.hidden
        ]
        return min(reached)[1] if reached else None

    def _velocity(self, finger: Finger) -> Point | None:
        if not finger.may_throw or self._is_at_rail(finger.pointer.position) or self._carries_its_die(finger):
            return None
        return self.release_velocity(finger.pointer)

    def _is_at_rail(self, pixel: Point, short_by: float = 0.0) -> bool:
        """Over the rail or a little past it, or within `short_by` edges of it."""
        camera = self.camera
        across = camera.frame.left <= pixel[0] <= camera.frame.right
        down = camera.felt.bottom - short_by * camera.edge <= pixel[1] <= camera.frame.bottom + camera.edge / 2
        return camera.rail is not None and across and down

    def _carries_its_die(self, finger: Finger) -> bool:
        """It drags the die that it pressed straight to the rail, or off it: another way to tap that die."""
        pointer = finger.pointer
        if finger.die is None or finger.is_palm(self.app.time):
            return False
        if finger.die in self.kept:
            return self.camera.felt.collidepoint(pointer.position)
        downward = pointer.position[1] - pointer.start[1] > pointer.distance / 4
        return finger.went_straight and downward and self._is_at_rail(pointer.position, short_by=0.5)

    def _pick_up(self, finger: Finger) -> None:
        """A second finger takes the dice from the first, which may be a palm that slid."""
        dice = self._dice
        with dice.gliding(_WIND_UP):
            dice.hand = Hand(finger, self.camera.to_world(finger.pointer.start), dice.loose, self.theme.reduced_motion)

    def _put_back(self) -> None:
        with self._dice.gliding(GLIDE_SECONDS):
            self._dice.hand = None

    def _let_go(self, held: Mapping[int, Pose], velocity: Point, wind_up: float) -> None:
        rng = self.app.dice_random
        launch = release(self.camera.tray, dict(sorted(held.items())), velocity, rng, self._kinds)
        if not self._dice.release_area:
            launch = scattering(launch, velocity)
        wanted = self.wanted(sorted(held))
        steering = steer(launch, wanted, rng, self._dice.faces) if wanted else None
        self._fly(Flight(launch, wind_up, steering), wind_up + _BLEND)
        if not steering:
            self.on_release(launch)

    def _fly(self, flight: Flight, blend: float) -> None:
        dice = self._dice
        self._fingers.clear()
        self.last_throw, self._has_landed = flight.throw, False
        with dice.gliding(blend):
            dice.hand, dice.flight, dice.waiting = None, flight, False
            dice.poses = dict(sorted((flight.poses | dice.poses).items()))
            self._fit()

    def _play(self, flight: Flight, dt: float) -> None:
        dice, sounds = self._dice, self.app.sounds
        if flight.steering:
            with dice.gliding(_BLEND):
                steered = flight.steer(dt)
            if steered:
                self.last_throw = flight.throw
                self.on_release(flight.throw.launch)
        loudness = _HUSH if flight.last_turn else 1.0
        if flight.seconds <= 0 < flight.seconds + dt:
            sounds.play(Sfx.THROW, loudness)
        for impact in flight.advance(dt, self.saved):
            if impact.surface is not Surface.FURNITURE:
                pan = 2 * impact.x / self.camera.tray.width - 1
                sounds.impact(impact.surface.name.lower(), impact.strength * loudness, pan)
            if not self._has_landed and self.app.settings.vibration and not sounds.muted:
                self.app.host.device.vibrate(_TICK_SECONDS)
            if not self._has_landed or impact.strength > 0.5:
                self.app.buttons.rumble(0.4 + 0.6 * min(1.0, impact.strength), 0.08)
            self._has_landed = True
            self.on_impact(impact)
        if flight.throw.at_rest and dice.flight is flight:
            dice.poses |= flight.poses
            dice.flight, self._rested_for = None, 0.0
            for die in flight.poses:
                dice.glides.pop(die, None)
            with dice.gliding(GLIDE_SECONDS):
                self._fit()
            values = flight.throw.values(dice.faces)
            seen = sorted(value for die, value in values.items() if die not in self.hidden)
            if self.interactive and seen:
                self.app.announce(_("Thrown: {faces}.").format(faces=", ".join(map(str, seen))))
            self.on_rest(values)


def _paint_arrow(painter: Painter, hand: Point, stick: Point, edge: float, felt: Rect) -> None:
    """Dots that grow along the way that the dice will fly."""
    if not (lean := math.hypot(*stick)):
        return
    painter.clip, painter.floating = felt, True
    for step in range(2 + round(4 * lean)):
        far, side = edge * (1.9 + 0.5 * step) / lean, painter.px(14 + 4 * step)
        dot = Rect(0, 0, side, side).move_to(center=(hand[0] + stick[0] * far, hand[1] + stick[1] * far))
        painter.disc(dot, painter.colours.accent, painter.colours.ink)
    painter.clip, painter.floating = None, False


def _paint_cross(painter: Painter, die: Rect) -> None:
    ring, colours = die.scale_by(1.6), painter.colours
    badge = Rect(0, 0, painter.px(38), painter.px(38)).move_to(center=die.scale_by(1.13).topright)
    painter.disc(ring, None, colours.bad, 6)
    painter.disc(badge, colours.bad, colours.ink, 1.5)
    painter.icon("x", badge.scale_by(0.7), colours.ink)
