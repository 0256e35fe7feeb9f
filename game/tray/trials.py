"""Throws dice many times and inspects where they end, with geometry that owes nothing to pymunk."""

import itertools
import math
import random
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from game.tray.cube import (
    CORE,
    CORNER_RADIUS,
    REACH,
    REST_HEIGHT,
    UNTURNED,
    Point,
    Pose,
    normalised,
    rotate,
    tilt_degrees,
)
from game.tray.furniture import WALL_RADIUS, Area, Bumper, Peg, Target, Wall
from game.tray.kinds import Kind
from game.tray.launch import MAX_SPEED, Launch, Tray, release, scattering
from game.tray.placing import HOLD_HEIGHT, gather
from game.tray.throw import Throw

MAX_TILT = 3.0  # degrees
MAX_OVERLAP = 0.02  # edges
HARDEST_FLICK = 1500.0  # edges/s: 2,000 px in one frame
TRAYS = tuple(Tray(*size) for size in ((7, 7), (10.3, 5.4), (10, 4), (11, 6.3), (14, 9), (16, 10), (7, 10), (10, 16)))

Outline = tuple[NDArray[np.float64], float]  # points whose convex hull is rounded by a radius


@dataclass
class Report:
    """`escaped`, `tilted` and `overlapping` count throws in which any die did so."""

    counts: list[int] = field(default_factory=lambda: [0] * 6)
    seconds: list[float] = field(default_factory=list)
    escaped: int = 0
    tilted: int = 0
    overlapping: int = 0
    deepest_overlap: float = 0.0

    def add(self, throw: Throw) -> None:
        tray = throw.launch.tray
        poses = [pose for die, pose in throw.poses().items() if die not in throw.fallen]
        for side in throw.sides().values():
            self.counts[side] += 1
        self.seconds.append(throw.seconds)
        depth = deepest_overlap(tray, poses, throw.spent)
        self.escaped += any(outside(tray, pose) for pose in poses)
        self.tilted += any(tilt_degrees(pose.orientation) > MAX_TILT for pose in poses)
        self.overlapping += depth > MAX_OVERLAP
        self.deepest_overlap = max(self.deepest_overlap, depth)

    @property
    def chi_square(self) -> float:
        expected = sum(self.counts) / 6
        return sum((count - expected) ** 2 / expected for count in self.counts)

    def settled_by(self, share: float) -> float:
        """The seconds within which this share of the throws came to rest."""
        return sorted(self.seconds)[max(0, math.ceil(share * len(self.seconds)) - 1)]


def inspect(launches: Iterable[Launch]) -> Report:
    report = Report()
    for launch in launches:
        report.add(Throw(launch).finish())
    return report


def fairness_launches(
    rng: random.Random, trays: Sequence[Tray] = TRAYS, within: Area | None = None
) -> Iterator[Launch]:
    """Every third is a gentle drop. The others start turned any way, so they would hide a bias toward one face."""
    varied = varied_launches(rng, trays, within)
    return itertools.chain.from_iterable(zip(varied, varied, gentle_drops(rng, trays, within), strict=True))


def gentle_drops(rng: random.Random, trays: Iterable[Tray], within: Area | None = None) -> Iterator[Launch]:
    """Endless throws as a cheat would make them: six dice lying with the same face up, let go with no speed."""
    for tray in itertools.cycle(trays):
        places = gather(tray, 6, (rng.uniform(0, tray.width), rng.uniform(0, tray.depth)), within)
        yield release(tray, {die: Pose(x, y, REST_HEIGHT, UNTURNED) for die, (x, y) in enumerate(places)}, (0, 0), rng)


def varied_launches(
    rng: random.Random,
    trays: Iterable[Tray] = TRAYS,
    within: Area | None = None,
    dice: int = 6,
    kinds: Sequence[Kind] = (),
) -> Iterator[Launch]:
    """Endless throws in each tray by turns: drops, flicks and all between, a third of them into a corner.

    Each die is of one of `kinds`, if any are given.
    """
    for tray in itertools.cycle(trays):
        at = rng.uniform(-1, tray.width + 1), rng.uniform(-1, tray.depth + 1)
        held = shaken(gather(tray, dice, at, within), rng)
        speed = rng.choices((0.0, rng.uniform(0, MAX_SPEED), HARDEST_FLICK), (1, 6, 2))[0]
        heading = rng.uniform(-math.pi, math.pi)
        if rng.random() < 1 / 3:
            heading = math.atan2(rng.choice((0, tray.depth)) - held[0].y, rng.choice((0, tray.width)) - held[0].x)
        elif within:  # mostly out of the release area, toward the furniture
            heading = rng.gauss(math.atan2(tray.depth / 2 - within.at[1], tray.width / 2 - within.at[0]), 0.6)
        drawn = {die: rng.choice(kinds) for die in held if kinds}
        velocity = speed * math.cos(heading), speed * math.sin(heading)
        launch = release(tray, held, velocity, rng, drawn)
        yield launch if within else scattering(launch, velocity)


def states(tray: Tray) -> list[Tray]:
    """The tray as play may leave it: in its first eight phases, with each number of targets and links done."""
    locks = tray.locks()
    return list(dict.fromkeys(tray.at(turn, locks[:done]) for turn in range(8) for done in range(len(locks) + 1)))


def shaken(places: Iterable[Point], rng: random.Random) -> dict[int, Pose]:
    """Dice held at these places, each turned any way."""
    return {
        die: Pose(x, y, HOLD_HEIGHT, normalised((rng.gauss(), rng.gauss(), rng.gauss(), rng.gauss())))
        for die, (x, y) in enumerate(places)
    }


def outside(tray: Tray, pose: Pose) -> bool:
    points, radius = _outline(pose)
    inset = radius - MAX_OVERLAP
    return not bool(np.all((points >= inset) & (points <= (tray.width - inset, tray.depth - inset))))


def deepest_overlap(tray: Tray, poses: list[Pose], broken: Collection[int] = ()) -> float:
    """The farthest that any die sinks into another, or into furniture."""
    solids: list[Outline] = []
    for index, piece in tray.standing():
        if isinstance(piece, Peg | Bumper | Target) and index not in broken:
            solids.append((np.array([piece.at], float), piece.radius))
        elif isinstance(piece, Wall):
            solids.append((np.array([piece.start, piece.end], float), WALL_RADIUS))
    dice = [_outline(pose) for pose in poses]
    pairs = list(itertools.product(dice, solids))
    for a, b in itertools.combinations(range(len(poses)), 2):
        if math.dist(poses[a][:2], poses[b][:2]) < 2 * REACH:
            pairs.append((dice[a], dice[b]))
    return max((_overlap(a, b) for a, b in pairs), default=0.0)


def _outline(pose: Pose) -> Outline:
    corners = itertools.product((-CORE, CORE), repeat=3)
    return np.array([rotate(pose.orientation, (x, y, z))[:2] for x, y, z in corners]) + pose[:2], CORNER_RADIUS


def _overlap(first: Outline, second: Outline) -> float:
    (a, a_radius), (b, b_radius) = first, second
    if np.maximum(a.min(0) - b.max(0), b.min(0) - a.max(0)).max() > a_radius + b_radius:
        return 0.0
    # The widest gap between two hulls lies along, or across, a line through two of their points.
    points = np.concatenate((a, b))
    lines = (points[:, None] - points).reshape(-1, 2)
    lengths = np.hypot(*lines.T)
    lines = lines[lengths > 1e-9] / lengths[lengths > 1e-9, None]
    axes = np.concatenate((lines, lines[:, ::-1] * (1, -1))).T
    gap = ((b @ axes).min(0) - (a @ axes).max(0)).max()
    return max(0.0, a_radius + b_radius - float(gap))
