"""Where loose dice lie between throws, when no throw has put them there."""

import itertools
import math
from collections.abc import Collection, Mapping

from game.tray.cube import Pose, about, multiply
from game.tray.furniture import Area
from game.tray.launch import Tray
from game.tray.placing import gather
from game.ui.engine.motion import clamp

_CLEAR = 1.36  # flat dice whose centres are this far apart cannot touch
_MARGIN = 0.72
_ON_A_CORNER = about((1, -1, 0), math.acos(1 / math.sqrt(3)))


def poised(tray: Tray, count: int, within: Area | None) -> dict[int, Pose]:
    """Waiting to be picked up: each on a corner, so that no face is on top."""
    places = gather(tray, count, (tray.width / 2, tray.depth * 0.42), within)
    turns = (about((0, 0, 1), math.pi / 2 * die) for die in range(count))
    return {
        die: Pose(x, y, 0.8, multiply(about((0, 0, 1), 0.5 + 1.9 * die), multiply(_ON_A_CORNER, turn)))
        for die, ((x, y), turn) in enumerate(zip(places, turns, strict=True))
    }


def clear_of(tray: Tray, pose: Pose, others: Collection[Pose]) -> Pose:
    """The pose itself if it touches none of the others, or else moved to the nearest free felt."""

    def crowding(x: float, y: float) -> float:
        return max((_CLEAR - math.hypot(x - other.x, y - other.y) for other in others), default=0.0)

    if crowding(pose.x, pose.y) <= 0:
        return pose
    columns, rows = (
        [_MARGIN + (side - 2 * _MARGIN) * step / 20 for step in range(21)] for side in (tray.width, tray.depth)
    )
    spots = itertools.product(columns, rows)
    x, y = min(spots, key=lambda spot: (max(0.0, crowding(*spot)), math.dist(spot, pose[:2])))
    return pose._replace(x=x, y=y)


def refitted(poses: Mapping[int, Pose], old: Tray, new: Tray) -> dict[int, Pose]:
    """The same arrangement in a tray of another shape."""
    moved: dict[int, Pose] = {}
    for die, pose in poses.items():
        x = clamp(pose.x * new.width / old.width, _MARGIN, new.width - _MARGIN)
        y = clamp(pose.y * new.depth / old.depth, _MARGIN, new.depth - _MARGIN)
        moved[die] = clear_of(new, pose._replace(x=x, y=y), moved.values())
    return moved
