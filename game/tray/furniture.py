"""What can stand in a tray. These are plain values, as written in stage files and in a saved throw."""

import math
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

Coordinate = Annotated[float, Meta(ge=-100, le=100)]
Length = Annotated[float, Meta(ge=0.5, le=40)]
Radius = Annotated[float, Meta(ge=0.15, le=3)]
Place = tuple[Coordinate, Coordinate]

WALL_RADIUS = 0.2  # half an inner wall's thickness
PORTAL_RADIUS = 0.9
MAX_TIMES = 5


class _Piece(
    Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True, tag_field="kind", tag=str.lower
):
    """Furniture changes between throws. During one, a target may break and nothing moves."""

    path: Annotated[tuple[Place, ...], Meta(max_length=7)] = ()
    """Where its centre goes next, a place for each throw, before it starts again."""
    when: Literal["always", "odd", "even", "locked", "unlocked"] = "always"
    """On which throws it is there."""


class Peg(_Piece, frozen=True):
    at: Place
    radius: Radius = 0.25


class Bumper(_Piece, frozen=True):
    """Kicks a die away, and counts the hit."""

    at: Place
    radius: Radius = 0.6
    own: bool = False


class Target(_Piece, frozen=True):
    """Breaks at a touch, and stays broken."""

    at: Place
    radius: Radius = 0.45


class Link(_Piece, frozen=True):
    """Lights when a die passes over it, once the links before it are lit, and stays lit."""

    at: Place


class Wall(_Piece, frozen=True):
    start: Place
    end: Place

    @property
    def at(self) -> Place:
        return (self.start[0] + self.end[0]) / 2, (self.start[1] + self.end[1]) / 2


class Star(_Piece, frozen=True):
    at: Place


class Magnet(_Piece, frozen=True):
    """Pulls moving dice within its radius toward its centre."""

    at: Place
    radius: Radius = 2.5


class Portal(_Piece, frozen=True):
    """A die that rolls in `at` comes out at `to`, still moving."""

    at: Place
    to: Place


class Area(_Piece, frozen=True):
    """A rectangle of felt, given by its centre and size."""

    at: Place
    size: tuple[Length, Length]

    def holds(self, x: float, y: float, margin: float = 0.0) -> bool:
        return (abs(x - self.at[0]) - margin) * 2 <= self.size[0] and (abs(y - self.at[1]) - margin) * 2 <= self.size[1]


class Pit(Area, frozen=True):
    """Swallows a die that rolls in. One in the air flies over."""


class Ice(Area, frozen=True):
    """Dice slide on."""


class Glue(Area, frozen=True):
    """Dice stop short."""


class Wind(Area, frozen=True):
    """Pushes moving dice toward `heading`, in degrees anticlockwise from +x."""

    heading: Annotated[float, Meta(ge=-360, le=360)]


class Zone(Area, frozen=True):
    """Multiplies a scoring die whose centre rests in it."""

    times: Annotated[int, Meta(ge=2, le=MAX_TIMES)] = 2
    once: bool = False
    """It is used up by the first throw that leaves a die in it."""


Solid = Peg | Bumper | Wall | Target
Piece = Peg | Bumper | Wall | Star | Magnet | Portal | Ice | Glue | Wind | Zone | Target | Link | Pit


def on_throw(piece: Piece, throws: int) -> Piece:
    """The piece where it is after that many throws."""
    stop = throws % (len(piece.path) + 1)
    if not stop:
        return piece
    x, y = piece.path[stop - 1]
    if not isinstance(piece, Wall):
        return replace(piece, at=(x, y))
    dx, dy = (piece.end[0] - piece.start[0]) / 2, (piece.end[1] - piece.start[1]) / 2
    return replace(piece, start=(x - dx, y - dy), end=(x + dx, y + dy))


def tour(piece: Piece) -> list[Piece]:
    """The piece at each place that it visits."""
    return [on_throw(piece, throws) for throws in range(len(piece.path) + 1)]


def distance_to(solid: Solid, point: Place) -> float:
    """From its surface; negative inside it."""
    if not isinstance(solid, Wall):
        return math.dist(point, solid.at) - solid.radius
    (x, y), (dx, dy) = solid.start, (solid.end[0] - solid.start[0], solid.end[1] - solid.start[1])
    along = min(1.0, max(0.0, ((point[0] - x) * dx + (point[1] - y) * dy) / (dx * dx + dy * dy or 1.0)))
    return math.dist(point, (x + along * dx, y + along * dy)) - WALL_RADIUS
