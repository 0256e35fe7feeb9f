"""Where the tray lies on the screen, and how a place in it maps to a pixel."""

import math
from typing import NamedTuple

from pygame import Rect

from game.tray.cube import REST_HEIGHT, Point, Pose, Quaternion, about, multiply
from game.tray.launch import Tray
from game.ui.engine.motion import clamp
from game.ui.engine.theme import Theme
from game.ui.tray.die import Axes, axes_of

_WALL = 19  # units
_RAIL = 1.42  # the rail's depth, in edges
_DICE_TO_A_TRAY = 88  # dice are sized so that about this many would tile the tray and its rail
_EDGES = (68, 100)  # units: the smallest that is easy to touch, and the largest that leaves room to roll
_SIDES = (4.0, 40.0)  # edges: what the physics accepts
_ROOM_PER_DIE = 6.5  # square edges
_EYE_HEIGHT = 2.9  # times the tray's longer side: nearly overhead, so that no side looks like a top
_EYE_BEFORE = 0.3  # times the tray's depth, in front of it
_GROWTH = 0.055  # how much larger a die looks for each edge that it rises
_SMALLEST = 48  # pixels of felt, however little room is given


class Placement(NamedTuple):
    """A die as it is drawn."""

    x: float  # the pixel under it
    y: float
    z: float  # in edges
    edge: float  # pixels, when at rest
    lean_x: float  # how far things shift right and up the screen for their height
    lean_y: float
    orientation: Quaternion

    @property
    def centre(self) -> Point:
        return self.x + self.lean_x * self.z * self.edge, self.y - self.lean_y * self.z * self.edge

    @property
    def size(self) -> float:
        return self.edge * (1 + _GROWTH * (self.z - REST_HEIGHT))

    @property
    def axes(self) -> Axes:
        """The die's axes as the eye sees them."""
        tip = about((-self.lean_y, self.lean_x, 0), math.atan(math.hypot(self.lean_x, self.lean_y)))
        return axes_of(multiply(tip, self.orientation))


def _margins(space: Rect, theme: Theme, has_rail: bool) -> tuple[int, int, float]:
    """The wall's thickness, the height that the rail takes with its wall, and the edge that suits the space."""
    wall = max(4, theme.px(_WALL))
    edge = clamp(math.sqrt(abs(space.width * space.height) / _DICE_TO_A_TRAY), *(e * theme.unit for e in _EDGES))
    rail = round(clamp(min(_RAIL * edge, 0.26 * space.height), 3 * wall, math.inf))
    return wall, rail + wall * 3 // 4 if has_rail else 0, edge


def _felt_room(space: Rect, wall: int, rail: int) -> tuple[int, int]:
    return max(_SMALLEST, space.width - 2 * wall), max(_SMALLEST, space.height - 2 * wall - rail)


def tray_filling(space: Rect, theme: Theme, has_rail: bool, dice: int, die_size: float | None) -> Tray:
    """The tray whose felt fills the space, with dice of about `die_size` units if they have room to roll."""
    wall, rail, edge = _margins(space, theme, has_rail)
    width, height = _felt_room(space, wall, rail)
    wanted = edge if die_size is None else die_size * theme.unit
    least_width, least_depth = (4.8 if dice > 4 else 4.0), (4.8 if dice > 6 else 4.0)
    edge = min(wanted, width / least_width, height / least_depth, math.sqrt(width * height / _ROOM_PER_DIE / dice))
    return Tray(round(clamp(width / edge, *_SIDES), 3), round(clamp(height / edge, *_SIDES), 3))


class Camera:
    """Fits a tray into a space. The tray's y runs up the screen, from the player's side."""

    def __init__(self, space: Rect, theme: Theme, tray: Tray, has_rail: bool) -> None:
        self.tray = tray
        self.wall, rail, _ = _margins(space, theme, has_rail)
        width, height = _felt_room(space, self.wall, rail)
        self.edge = min(width / tray.width, height / tray.depth)
        """Pixels to a die's edge."""
        self.felt = Rect(0, 0, round(tray.width * self.edge), round(tray.depth * self.edge))
        self.frame = Rect(0, 0, self.felt.width + 2 * self.wall, self.felt.height + 2 * self.wall + rail)
        self.frame.center = space.center
        self.felt.topleft = self.frame.x + self.wall, self.frame.y + self.wall
        divider = self.wall * 3 // 4
        self.rail = Rect(self.felt.x, self.felt.bottom + divider, self.felt.width, rail - divider) if rail else None
        self._eye = tray.width / 2, -_EYE_BEFORE * tray.depth, _EYE_HEIGHT * max(tray.width, tray.depth)

    def place(self, pose: Pose) -> Placement:
        x, y, z, orientation = pose
        eye_x, eye_y, eye_z = self._eye
        foot = self.felt.x + x * self.edge, self.felt.bottom - y * self.edge
        return Placement(*foot, z, self.edge, (x - eye_x) / eye_z, (y - eye_y) / eye_z, orientation)

    def to_screen(self, x: float, y: float, z: float = 0.0) -> Point:
        return self.place(Pose(x, y, z, (1, 0, 0, 0))).centre

    def to_world(self, pixel: Point) -> Point:
        """The place on the felt that is drawn at a pixel."""
        return (pixel[0] - self.felt.x) / self.edge, (self.felt.bottom - pixel[1]) / self.edge
