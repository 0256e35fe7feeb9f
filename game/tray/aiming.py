"""Throwing at a spot: the speed that stops dice there, and a tray turned to suit an upright screen."""

import math

from msgspec.structs import replace

from game.tray.cube import Point
from game.tray.furniture import Area, Bumper, Piece, Portal, Target, Wall, Wind, Zone
from game.tray.launch import MAX_SPEED, Tray

CARRY = 0.47  # edges that dice travel on open felt, for each edge/s of the gesture


def velocity_toward(start: Point, spot: Point) -> Point:
    """The gesture that, on open felt, would leave dice from `start` scattered around `spot`."""
    dx, dy = (spot[0] - start[0]) / CARRY, (spot[1] - start[1]) / CARRY
    scale = MAX_SPEED / max(MAX_SPEED, math.hypot(dx, dy))
    return dx * scale, dy * scale


def spots(tray: Tray) -> list[Point]:
    """Places worth aiming at for this throw: the zones from the best down, and then what there is to hit."""
    standing, next_link = tray.standing(), tray.unlit()[:1]
    zones = sorted((piece for _, piece in standing if isinstance(piece, Zone)), key=lambda zone: -zone.times)
    marks = (piece for index, piece in standing if index in next_link or isinstance(piece, Target | Portal | Bumper))
    return [zone.at for zone in zones] + [mark.at for mark in marks]


def turned_point(point: Point, tray: Tray) -> Point:
    """Where a point of `tray` is in `turned(tray)`."""
    return tray.depth - point[1], point[0]


def turned_area(area: Area, tray: Tray) -> Area:
    return replace(area, at=turned_point(area.at, tray), size=(area.size[1], area.size[0]))


def turned(tray: Tray) -> Tray:
    """The same tray a quarter turn anticlockwise, so that its left end is nearest the player."""
    furniture = tuple(_turned_piece(piece, tray) for piece in tray.furniture)
    return replace(tray, width=tray.depth, depth=tray.width, furniture=furniture)


def _turned_piece(piece: Piece, tray: Tray) -> Piece:
    piece = replace(piece, path=tuple(turned_point(place, tray) for place in piece.path))
    if isinstance(piece, Wall):
        return replace(piece, start=turned_point(piece.start, tray), end=turned_point(piece.end, tray))
    if isinstance(piece, Portal):
        piece = replace(piece, to=turned_point(piece.to, tray))
    if isinstance(piece, Wind):
        piece = replace(piece, heading=(piece.heading + 90) % 360)
    if isinstance(piece, Area):
        piece = replace(piece, size=(piece.size[1], piece.size[0]))
    return replace(piece, at=turned_point(piece.at, tray))
