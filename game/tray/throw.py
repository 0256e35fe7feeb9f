"""A throw, one fixed step at a time. The same launch always gives the same throw on one machine."""

import math
import random
from collections.abc import Generator, Mapping

import pymunk

from game.tray.cube import ROTATIONS, STANDARD_FACES, FaceSet, Pose, Vector, about, inverse, multiply, rotate, side_up
from game.tray.die import STEP, Die
from game.tray.effects import Effects
from game.tray.furniture import WALL_RADIUS, Bumper, Peg, Target, Wall
from game.tray.impacts import Impact, Surface
from game.tray.launch import DieStart, Launch, Tray
from game.tray.outcome import Outcome

__all__ = ["STEP", "Throw", "steer"]

TURN_SECONDS = 0.25  # the pips' rotation is blended in over this much of the toss
GIVE_UP_SECONDS = 6.0  # only dice wedged by impossible furniture get this far
RIM = 5.0  # half the thickness of the tray's walls: too much for any die to cross
QUIET_SPEED = 1.5  # edges/s; gentler touches are not reported
LOUDEST_SPEED = 35.0
_TARGETS = 0b10  # a category of shapes, which heavy dice pass through


class Throw:
    def __init__(self, launch: Launch) -> None:
        self.launch = launch
        self.steps = 0
        self.at_rest = False
        self._dice = [Die(start) for start in launch.dice]
        self._pip_turns = [_pip_turn(start) for start in launch.dice]
        self._effects = Effects(launch.tray, self._dice)
        self._space = pymunk.Space()
        if hasattr(pymunk, "SolverMode"):  # its default is due to change, which would change saved throws
            self._space.solver_mode = pymunk.SolverMode.BASELINE
        self._space.collision_slop = 0.004
        self._space.collision_bias = 0.3**60
        self._pieces = _build_tray(self._space, launch.tray)
        self._die_of: dict[pymunk.Shape, Die] = {die.shape: die for die in self._dice}
        for die in self._dice:
            if launch.elasticity is not None:
                die.shape.elasticity = launch.elasticity
            if die.kind == "heavy":
                die.shape.filter = pymunk.ShapeFilter(mask=pymunk.ShapeFilter.ALL_MASKS() ^ _TARGETS)
            self._space.add(die.body, die.shape)
        self._touches: list[tuple[pymunk.Shape, pymunk.Shape, float, pymunk.Vec2d]] = []
        self._space.on_collision(begin=_note_touch, data=self._touches)

    @property
    def seconds(self) -> float:
        return self.steps * STEP

    def step(self) -> list[Impact]:
        """Advances by STEP, and returns what was struck."""
        if self.at_rest:
            return []
        self.steps = steps = self.steps + 1
        self._space.step(STEP)
        impacts = self._answer_touches() if self._touches else []
        self._effects.apply(steps, impacts)
        if impacts and self._effects.spent:
            self._clear_broken()
        at_rest = True
        for die in self._dice:
            if die.flat:
                die.slide()
            elif landing := die.tumble(steps):
                impacts.append(Impact(Surface.FELT, min(1.0, landing / LOUDEST_SPEED), die.x, die.y, die.id))
            at_rest = at_rest and die.still
        self.at_rest = at_rest or steps * STEP > GIVE_UP_SECONDS
        return impacts

    def advance_to(self, seconds: float) -> list[Impact]:
        """Takes every whole step up to that time since the release."""
        impacts = []
        while not self.at_rest and (self.steps + 1) * STEP <= seconds + 1e-9:
            impacts += self.step()
        return impacts

    def finish(self) -> "Throw":
        while not self.at_rest:
            self.step()
        return self

    def poses(self) -> dict[int, Pose]:
        """The dice as they are to be drawn, by id. Each orientation includes the pips' turn so far."""
        blend = 1 - (1 - min(1.0, self.seconds / TURN_SECONDS)) ** 2
        return {
            die.id: Pose(die.x, die.y, die.z, multiply(die.orientation, about(axis, angle * blend)))
            for die, (axis, angle) in zip(self._dice, self._pip_turns, strict=True)
        }

    def sides(self) -> dict[int, int]:
        """The side (0 to 5) that is up on each die, by id: the result, once at rest."""
        return {die: side_up(pose.orientation) for die, pose in self.poses().items()}

    def values(self, faces: FaceSet = STANDARD_FACES) -> dict[int, int]:
        return {die: faces[side] for die, side in self.sides().items()}

    @property
    def hits(self) -> int:
        """Bumper kicks so far."""
        return self.outcome().hits

    @property
    def stars(self) -> tuple[int, ...]:
        """The stars collected so far, by index in the tray's furniture."""
        return tuple(self._effects.stars)

    def multipliers(self) -> dict[int, int]:
        """The best zone under each die, by id; 1 on plain felt."""
        return {die: landing.times for die, landing in self.outcome().dice.items()}

    def outcome(self) -> Outcome:
        """What the throw did, once at rest."""
        return self._effects.outcome()

    @property
    def spent(self) -> tuple[int, ...]:
        """The targets broken and the links lit so far, by index in the tray's furniture."""
        return tuple(self._effects.spent)

    @property
    def fallen(self) -> set[int]:
        """The dice in pits so far, by id."""
        return {die.id for die in self._dice if die.fell}

    def _clear_broken(self) -> None:
        for shape, index in self._pieces.items():
            if index in self._effects.spent and shape.space:
                self._space.remove(shape)

    def _answer_touches(self) -> list[Impact]:
        impacts = []
        for shape, other, speed, place in self._touches:
            if shape not in self._die_of:
                shape, other = other, shape
            die = self._die_of[shape]
            piece = self._pieces.get(other)
            counted = other not in self._die_of and self._effects.touch(die, piece, speed, self.steps)
            if counted or speed > QUIET_SPEED:
                surface = Surface.DIE if other in self._die_of else Surface.WOOD if piece is None else Surface.FURNITURE
                impacts.append(Impact(surface, min(1.0, speed / LOUDEST_SPEED), *place, die.id, piece, counted))
        self._touches.clear()
        return impacts


def steer(
    launch: Launch,
    wanted: Mapping[int, int],
    rng: random.Random,
    faces: FaceSet = STANDARD_FACES,
    slice_steps: int = 12,
) -> Generator[None, None, Launch]:
    """Finds the pip rotations with which this same motion lands the wanted value on each die, by id.

    It yields after every `slice_steps` steps (about a millisecond) and returns the launch to play.
    """
    trial = Throw(launch)
    while not trial.at_rest:
        trial.advance_to(trial.seconds + slice_steps * STEP)
        yield
    poses = trial.poses()
    rotations = []
    for die in launch.dice:
        unturned = multiply(poses[die.id].orientation, inverse(ROTATIONS[die.rotation]))
        landed = [faces[side_up(multiply(unturned, rotation))] for rotation in ROTATIONS]
        fitting = [index for index, value in enumerate(landed) if value == wanted.get(die.id)]
        rotations.append(rng.choice(fitting) if die.id in wanted else die.rotation)
    return launch.with_rotations(rotations)


def _pip_turn(start: DieStart) -> tuple[Vector, float]:
    """The die's rotation as an axis and an angle, taken the way round that it is already spinning."""
    w, x, y, z = ROTATIONS[start.rotation]
    angle = 2 * math.acos(w)
    sx, sy, sz = rotate(inverse(start.orientation), start.spin)
    return (x, y, z), angle if x * sx + y * sy + z * sz >= 0 else angle - math.tau


def _note_touch(
    arbiter: pymunk.Arbiter, _: pymunk.Space, touches: list[tuple[pymunk.Shape, pymunk.Shape, float, pymunk.Vec2d]]
) -> None:
    # pymunk swallows errors raised here, so this only takes a note.
    first, second = arbiter.bodies
    contact = arbiter.contact_point_set
    speed = abs((first.velocity - second.velocity).dot(contact.normal))
    touches.append((*arbiter.shapes, speed, contact.points[0].point_a))


def _build_tray(space: pymunk.Space, tray: Tray) -> dict[pymunk.Shape, int]:
    """Adds the walls and the solid furniture. Returns each solid's index in the furniture."""
    ground = space.static_body
    right, back = tray.width + RIM, tray.depth + RIM
    corners = [(-RIM, -RIM), (right, -RIM), (right, back), (-RIM, back)]
    rim = [pymunk.Segment(ground, corners[index - 1], corner, RIM) for index, corner in enumerate(corners)]
    pieces: dict[pymunk.Shape, int] = {}
    for index, piece in tray.standing():
        if isinstance(piece, Peg | Bumper | Target):
            post = pymunk.Circle(ground, piece.radius, piece.at)
            pieces[post] = index
            if isinstance(piece, Target):
                post.filter = pymunk.ShapeFilter(categories=_TARGETS)
        elif isinstance(piece, Wall):
            pieces[pymunk.Segment(ground, piece.start, piece.end, WALL_RADIUS)] = index
    for shape in (*rim, *pieces):
        shape.elasticity = 0.9
        shape.friction = 0.4
        space.add(shape)
    return pieces
