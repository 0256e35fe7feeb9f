"""Where a player may stand a bumper of their own: never so near anything that a die could wedge between."""

import math
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from game.tray.cube import Point
from game.tray.furniture import Bumper, Link, Piece, Pit, Portal, Solid, Star, distance_to, tour
from game.tray.launch import MAX_PIECES, Tray

RADIUS = 0.55
_NEAREST_PAD = 4.5  # x, in edges
_WIDE_GAP = 1.4  # a die passes, however it is turned
_SHUT_GAP = 0.5  # no die gets in


def with_bumpers(tray: Tray, places: Iterable[Point]) -> Tray:
    """They go after the stage's furniture, so its indexes hold."""
    own = (Bumper((x, y), RADIUS, own=True) for x, y in places)
    return replace(tray, furniture=(*tray.furniture, *own))


def free_places(tray: Tray) -> list[Point]:
    """The points of a half-edge grid that stay clear however the furniture moves. The pad is on the left."""
    if len(tray.furniture) >= MAX_PIECES:
        return []
    pieces = [stop for piece in tray.furniture for stop in tour(piece)]
    grid = ((x, y) for x in _steps(tray.width) if x >= _NEAREST_PAD for y in _steps(tray.depth))
    return [place for place in grid if not any(_crowds(piece, place) for piece in pieces)]


def nearest_free(tray: Tray, place: Point) -> Point | None:
    return min(free_places(tray), key=lambda free: math.dist(free, place), default=None)


def _steps(length: float) -> Iterator[float]:
    for half in range(int(2 * length)):
        gap = min(half / 2, length - half / 2) - RADIUS
        if 0 <= gap <= _SHUT_GAP or gap >= _WIDE_GAP:
            yield half / 2


def _crowds(piece: Piece, place: Point) -> bool:
    if isinstance(piece, Solid):
        return distance_to(piece, place) < RADIUS + _WIDE_GAP
    if isinstance(piece, Portal):
        return min(math.dist(piece.at, place), math.dist(piece.to, place)) < RADIUS + _WIDE_GAP
    if isinstance(piece, Star | Link):
        return math.dist(piece.at, place) < 2 * RADIUS
    return isinstance(piece, Pit) and piece.holds(*place, margin=RADIUS)
