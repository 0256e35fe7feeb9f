"""The start of a throw: all that is needed to run it, now or after a restart, with the same result."""

import math
import random
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.tray.cube import REACH, REST_HEIGHT, ROTATIONS, Point, Pose, Vector, normalised
from game.tray.furniture import Link, Piece, Target, on_throw
from game.tray.kinds import PLAIN, TRAITS, Kind

# A throw is written in the oldest version that can hold it.
_BARE_VERSION, _FURNISHED_VERSION, VERSION = 1, 2, 3
GRAVITY = 120.0  # edges/s²
MAX_SPEED = 50.0  # edges/s; at 80 a die can pass into another within one step
MAX_DICE = 8
MAX_PIECES = 80
MAX_HEIGHT = 4.0
AIR_SECONDS = 0.28  # no die lands sooner, so the pips have finished turning by then
MIN_TUMBLE = 14.0  # rad/s
_LIVELY_FROM, _LIVELIEST_FROM = 10.0, 17.0  # edges/s
_LIVELIEST = 0.95  # elasticity; at a plain die's own, dice that reach the far wall stop each other there

_Side = Annotated[float, Meta(ge=4, le=40)]
_Within = Annotated[float, Meta(ge=0, le=40)]
_Unit = Annotated[float, Meta(ge=-1.001, le=1.001)]
_Rate = Annotated[float, Meta(ge=-MAX_SPEED - 1, le=MAX_SPEED + 1)]


class BadLaunch(ValueError):
    """A saved throw that cannot be run."""


class Tray(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    width: _Side
    depth: _Side
    furniture: Annotated[tuple[Piece, ...], Meta(max_length=MAX_PIECES)] = ()
    throws: Annotated[int, Meta(ge=0, le=1000)] = 0
    """Made in it so far, counted round the cycle of its moving parts."""
    spent: Annotated[tuple[int, ...], Meta(max_length=MAX_PIECES)] = ()
    """The targets broken, links lit and zones used up, by index in the furniture."""

    def at(self, throws: int, spent: Iterable[int] = ()) -> "Tray":
        """This furniture after that many throws. Trays that play alike are equal."""
        blinks = any(piece.when in ("odd", "even") for piece in self.furniture)
        cycle = math.lcm(1 + blinks, *(len(piece.path) + 1 for piece in self.furniture))
        known = set(spent).intersection(range(len(self.furniture)))
        return msgspec.structs.replace(self, throws=throws % cycle, spent=tuple(sorted(known)))

    def after(self, spent: Iterable[int] = ()) -> "Tray":
        """The tray for the next throw."""
        return self.at(self.throws + 1, (*self.spent, *spent))

    def locks(self) -> list[int]:
        """Every target and link, by index."""
        return [index for index, piece in enumerate(self.furniture) if isinstance(piece, Target | Link)]

    def unlit(self) -> list[int]:
        """The links still to light, in order."""
        return [index for index in self.locks() if isinstance(self.furniture[index], Link) and index not in self.spent]

    @property
    def unlocked(self) -> bool:
        locks = self.locks()
        return bool(locks) and all(index in self.spent for index in locks)

    def standing(self) -> list[tuple[int, Piece]]:
        """The pieces in play for this throw, each where it now is, with its index."""
        now = ("always", "even" if self.throws % 2 else "odd", "unlocked" if self.unlocked else "locked")
        return [
            (index, on_throw(piece, self.throws))
            for index, piece in enumerate(self.furniture)
            if piece.when in now and index not in self.spent
        ]


class DieStart(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    id: Annotated[int, Meta(ge=0, le=999)]
    position: tuple[_Within, _Within, Annotated[float, Meta(ge=REST_HEIGHT, le=MAX_HEIGHT)]]
    orientation: tuple[_Unit, _Unit, _Unit, _Unit]
    velocity: tuple[_Rate, _Rate, _Rate]
    spin: tuple[_Rate, _Rate, _Rate]
    rotation: Annotated[int, Meta(ge=0, le=23)]  # index into ROTATIONS: turns the pips, never the motion
    kind: Kind = "plain"


class Launch(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    version: int
    tray: Tray
    dice: Annotated[tuple[DieStart, ...], Meta(min_length=1, max_length=MAX_DICE)]
    elasticity: Annotated[float, Meta(ge=0, le=1)] | None = None
    """Against walls and dice, in place of each die's own."""

    def to_json(self) -> dict[str, object]:
        """Plain values, exactly as they will read back from a JSON file."""
        plain: dict[str, object] = msgspec.json.decode(msgspec.json.encode(self))
        return plain

    @staticmethod
    def from_json(plain: object) -> "Launch":
        """Raises BadLaunch for anything but a sound throw of a version that is known."""
        if not isinstance(plain, dict) or plain.get("version") not in (_BARE_VERSION, _FURNISHED_VERSION, VERSION):
            raise BadLaunch(f"not a throw of version {_BARE_VERSION} to {VERSION}")
        try:
            launch = msgspec.convert(plain, Launch)
        except msgspec.ValidationError as error:
            raise BadLaunch(str(error)) from error
        if len({die.id for die in launch.dice}) < len(launch.dice):
            raise BadLaunch("two dice share an id")
        for die in launch.dice:
            if die.position[0] > launch.tray.width or die.position[1] > launch.tray.depth:
                raise BadLaunch(f"die {die.id} is outside the tray")
            if abs(math.hypot(*die.orientation) - 1) > 1e-6:
                raise BadLaunch(f"the orientation of die {die.id} is not a rotation")
        return launch

    def with_rotations(self, rotations: Sequence[int]) -> "Launch":
        dice = (msgspec.structs.replace(die, rotation=r) for die, r in zip(self.dice, rotations, strict=True))
        return msgspec.structs.replace(self, dice=tuple(dice))


def release(
    tray: Tray, held: Mapping[int, Pose], velocity: Point, rng: random.Random, kinds: Mapping[int, Kind] | None = None
) -> Launch:
    """Throws dice, by id, from where they are held or lie. `velocity` is the gesture's, in edges a second.

    In play `rng` is the system's random source: the rotations drawn from it are what makes the dice fair.
    """
    speed = min(math.hypot(*velocity), MAX_SPEED)
    heading = math.atan2(velocity[1], velocity[0])
    kinds = kinds or {}
    dice = tuple(_toss(tray, die, kinds.get(die, "plain"), pose, speed, heading, rng) for die, pose in held.items())
    bare = not tray.furniture and all(die.kind == "plain" for die in dice)
    return Launch(_BARE_VERSION if bare else _FURNISHED_VERSION, tray, dice)


def scattering(launch: Launch, velocity: Point) -> Launch:
    """The same throw, with dice that rebound more the harder the gesture was. Arcade, which is aimed, does without."""
    vigour = min(1.0, (math.hypot(*velocity) - _LIVELY_FROM) / (_LIVELIEST_FROM - _LIVELY_FROM))
    if vigour <= 0 or launch.version != _BARE_VERSION:
        return launch
    elasticity = round(PLAIN.elasticity + vigour * (_LIVELIEST - PLAIN.elasticity), 3)
    return msgspec.structs.replace(launch, version=VERSION, elasticity=elasticity)


def casual_velocity(tray: Tray, held: Mapping[int, Pose], rng: random.Random) -> Point:
    """The gesture for a throw made with a button: briskly, across the middle of the tray."""
    dx = tray.width / 2 - sum(pose.x for pose in held.values()) / len(held)
    dy = tray.depth / 2 - sum(pose.y for pose in held.values()) / len(held)
    heading = math.atan2(dy, dx) + rng.uniform(-0.45, 0.45)
    speed = rng.uniform(1.05, 1.55) * math.sqrt(tray.width * tray.depth)
    return speed * math.cos(heading), speed * math.sin(heading)


def _toss(tray: Tray, die: int, kind: Kind, pose: Pose, speed: float, heading: float, rng: random.Random) -> DieStart:
    traits = TRAITS[kind]
    x = min(max(pose.x, 0.5), tray.width - 0.5)
    y = min(max(pose.y, 0.5), tray.depth - 0.5)
    z = min(max(pose.z, REST_HEIGHT), MAX_HEIGHT)
    heading += rng.uniform(-0.14, 0.14) * traits.spread
    slack = 0.08 * (1 - traits.spread)
    speed = min(speed * traits.pace, MAX_SPEED) * rng.uniform(0.84 + slack, 1.0 - slack)
    scatter = 1.2 * traits.spread * (1 - speed / MAX_SPEED)  # so that dropped dice do not land in formation
    vx = speed * math.cos(heading) + rng.uniform(-scatter, scatter)
    vy = speed * math.sin(heading) + rng.uniform(-scatter, scatter)
    rise = max(13.0, GRAVITY * AIR_SECONDS / 2 + (REACH - z) / AIR_SECONDS + 0.5) + rng.uniform(0, 2.5)
    spin = _tumble(vx, vy, rng)
    rotation = rng.randrange(len(ROTATIONS))
    return DieStart(die, (x, y, z), normalised(pose.orientation), (vx, vy, rise), spin, rotation, kind)


def _tumble(vx: float, vy: float, rng: random.Random) -> Vector:
    """Mostly end over end in the direction of travel, as dice leave a hand."""
    speed = math.hypot(vx, vy)
    axis = math.atan2(vx, -vy) + rng.uniform(-0.9, 0.9)
    rate = MIN_TUMBLE + rng.uniform(0, 5 + 0.25 * speed)
    return rate * math.cos(axis), rate * math.sin(axis), rng.uniform(-9, 9)
