"""Draws one lit, rounded die.

A rounded cube is eight balls joined by twelve quarter cylinders and six flat faces. Seen along one direction, the
balls are copies of one picture, each cylinder is a few flat strips, and every colour is looked up by the surface's
normal. That is few enough calls to draw a die in a fraction of a millisecond.
"""

import math
from enum import IntEnum
from typing import NamedTuple

import pygame
from pygame import Vector2

from game.tray.cube import STANDARD_FACES, FaceSet, Point, Quaternion, Vector
from game.ui.engine.images import PIPS
from game.ui.tray import lighting
from game.ui.tray.lighting import MIDDLE
from game.ui.tray.markings import Face, print_face, stamp_hollow_pips, stamp_numeral, stamp_pips
from game.ui.tray.styles import DiceStyle, Rgb

Axes = tuple[Vector, Vector, Vector]  # a die's own x, y and z, with x right, y down the screen and z toward the eye

RADIUS = 0.135  # of the rounded corners, in edges
_CORE = 0.5 - RADIUS


class Detail(IntEnum):
    LOW = 0  # for frames that run late
    FAST = 1  # for a die that moves too quickly for its outline to be seen
    SLOW = 2
    STILL = 3  # drawn larger and scaled down, with hollow pips


_STRIPS_PER_RADIAN = (0.6, 1.25, 1.9, 6.0)
_HALF = Vector2(0.5)
_EDGES = [  # the axes of the face that it starts from, of the one that it curves toward and of its length
    (axis, (axis + toward) % 3, (axis - toward) % 3, is_outline)
    for axis in range(3)
    for toward, is_outline in ((1, True), (2, True), (1, False))
]


class Look(NamedTuple):
    style: DiceStyle
    surroundings: Rgb  # the felt's colour, which the sides pick up
    faces: FaceSet = STANDARD_FACES
    numerals: bool = False


class Sprite(NamedTuple):
    surface: pygame.Surface
    position: tuple[int, int]


def axes_of(orientation: Quaternion) -> Axes:
    """The tray's y runs up the screen, so each y changes sign."""
    w, x, y, z = orientation
    return (
        (1 - 2 * (y * y + z * z), -2 * (x * y + w * z), 2 * (x * z - w * y)),
        (2 * (x * y - w * z), 2 * (x * x + z * z) - 1, 2 * (y * z + w * x)),
        (2 * (x * z + w * y), -2 * (y * z - w * x), 1 - 2 * (x * x + y * y)),
    )


def face_in_view(faces: FaceSet, axes: Axes, axis: int, centre: Point | Vector2, edge: float) -> Face:
    """Whichever side along one of the die's axes is turned to the eye. Its print never reads mirrored."""
    x, y, z = axes[axis]
    side, sign = (axis, 1) if z >= 0 else (5 - axis, -1)
    across, down = Vector2(axes[axis - 2][:2]) * edge, Vector2(axes[axis - 1][:2]) * (-sign * edge)
    return Face(faces[side], Vector2(x, y) * (sign * edge / 2) + centre, across, down, (sign * x, sign * y, sign * z))


def _upright(face: Face, edge: float) -> Face:
    """Like a compass card, a numeral keeps its way up as the die turns: it can always be read, and never jumps."""
    x, y, z = face.normal
    level = math.hypot(x, z)
    return face._replace(across=Vector2(z / level, 0) * edge, down=Vector2(-x * y / level, level) * edge)


def _draw_body(canvas: pygame.Surface, look: Look, axes: Axes, at: Vector2, edge: float, detail: Detail) -> None:
    # With each axis turned toward the eye, the same three faces, nine edges and seven corners are always in view.
    normals = [Vector2(x, y) if z >= 0 else Vector2(-x, -y) for x, y, z in axes]
    facing = [abs(axis[2]) for axis in axes]
    a, b, c = arms = [normal * (_CORE * edge) for normal in normals]
    # Polygons take in every pixel that they touch, so they are drawn half a pixel lean.
    radius = max(0.1, RADIUS * edge - 0.5)

    diameter = max(2, round(2 * RADIUS * edge))
    ball = lighting.ball(look.style, look.surroundings, diameter)
    nearest = at + a + b + c + Vector2(0.5 - diameter / 2)
    short, middle, long = (arms[k] * 2 for k in sorted(range(3), key=facing.__getitem__))
    corners = [nearest - middle - long, nearest - short - long, nearest - long, nearest - short - middle]
    canvas.fblits([(ball, corner) for corner in (*corners, nearest - middle, nearest - short, nearest)])

    table = lighting.colours(look.style, look.surroundings)
    polygon, centre, density = pygame.draw.polygon, MIDDLE + 0.5, _STRIPS_PER_RADIAN[detail]
    rims = [normal * radius for normal in normals]
    for axis, other, lengthwise, is_outline in _EDGES:
        # From this face an edge curves round to the next face in view, or else out of sight.
        if is_outline:
            sweep, toward, spine = math.atan2(facing[axis], facing[other]), -rims[other], arms[axis] - arms[other]
        else:
            sweep, toward, spine = math.pi / 2, rims[other], arms[axis] + arms[other]
        strips = math.ceil(sweep * density) or 1
        step, spine = sweep / strips, spine + at
        cos, to_table = math.cos(step), MIDDLE / (2 * radius * math.cos(step / 2))
        one, two, inner = spine + arms[lengthwise], spine - arms[lengthwise], rims[axis]
        near, far, outer = one + inner, two + inner, inner * cos + toward * math.sin(step)
        for strips_left in reversed(range(strips)):
            halfway, next_near, next_far = (inner + outer) * to_table, one + outer, two + outer
            colour = table[int(halfway.x + centre)][int(halfway.y + centre)]
            if detail is Detail.SLOW and is_outline and not strips_left:
                pygame.draw.aaline(canvas, colour, next_near - _HALF, next_far - _HALF)
            polygon(canvas, colour, (near, far, next_far, next_near))
            if strips_left:  # each spoke of an arc follows from the two before it
                near, far, inner, outer = next_near, next_far, outer, outer * (2 * cos) - inner
    for axis, normal in enumerate(normals):
        face, u, v = at + arms[axis] + rims[axis], arms[axis - 1], arms[axis - 2]
        colour = table[int(normal.x * MIDDLE + centre)][int(normal.y * MIDDLE + centre)]
        polygon(canvas, colour, (face + u + v, face + u - v, face - u - v, face - u + v))


def draw_die(look: Look, axes: Axes, centre: Point, edge: float, detail: Detail) -> Sprite:
    """A die of `edge` pixels, with its centre at the pixel `centre`."""
    a, b, c = axes
    half_width = (_CORE * (abs(a[0]) + abs(b[0]) + abs(c[0])) + RADIUS) * edge + 1.5
    half_height = (_CORE * (abs(a[1]) + abs(b[1]) + abs(c[1])) + RADIUS) * edge + 1.5
    left, top = math.floor(centre[0] - half_width), math.floor(centre[1] - half_height)
    width, height = int(2 * half_width) + 2, int(2 * half_height) + 2
    still = detail is Detail.STILL
    zoom = 1 if not still else 3 if edge < 64 else 2
    at = Vector2(centre[0] - left, centre[1] - top) * zoom

    canvas = pygame.Surface((width * zoom, height * zoom), pygame.SRCALPHA)
    if detail >= Detail.SLOW:  # smoothing mixes in the colour of transparent pixels, so give them the rim's
        canvas.fill(lighting.colours(look.style, look.surroundings)[-1][MIDDLE] & 0xFFFFFF)
    _draw_body(canvas, look, axes, at, edge * zoom, detail)
    for axis in range(3):
        facing = abs(axes[axis][2])
        if facing < (0.35 if detail is Detail.LOW or (look.numerals and detail is Detail.FAST) else 0.09):
            continue
        face = face_in_view(look.faces, axes, axis, at, edge * zoom)
        numeral = look.numerals or face.value not in PIPS
        if numeral and detail <= Detail.FAST:
            stamp_numeral(canvas, _upright(face, edge), look.style.ink)
        elif still and not numeral and facing > 0.85 and look.style.gloss:
            stamp_hollow_pips(canvas, face, edge * zoom, look.style.ink)
        elif still or numeral:
            hollow = still and facing > 0.7 and look.style.gloss > 0
            print_face(
                canvas,
                _upright(face, edge * zoom) if numeral else face,
                edge * zoom,
                look.style.ink,
                look.numerals,
                hollow,
            )
        else:
            stamp_pips(canvas, face, edge, look.style.ink)
    if still:
        canvas = pygame.transform.smoothscale(canvas, (width, height))
    if detail is not Detail.LOW and look.style.gloss:
        falloff = lighting.falloff(32 * math.ceil(edge * 1.75 / 32))
        canvas.blit(
            falloff, ((width - falloff.width) // 2, (height - falloff.height) // 2), None, pygame.BLEND_RGB_MULT
        )
    return Sprite(canvas, (left, top))
