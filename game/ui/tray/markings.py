"""Prints pips and numerals on a die's faces."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Vector2

from game.ui.engine import fonts
from game.ui.engine.images import PIPS
from game.ui.tray.styles import Rgb

TEXELS = 256
_REACH = 0.385  # a texture covers this many edges to each side of the face's centre
_PIP_SPACING = 0.24
_ALONG = np.linspace(-_REACH, _REACH, TEXELS, dtype=np.float32)


class Face(NamedTuple):
    """One side of a die as it lies on the screen."""

    value: int
    centre: Vector2  # pixels
    across: Vector2  # one edge along the print's lines, in pixels
    down: Vector2
    normal: tuple[float, float, float]  # x right, y down, z toward the eye


@lru_cache(maxsize=16)
def pip_centres(value: int) -> list[tuple[float, float]]:
    """In edges from the face's centre, in reading order. Values with no pip pattern have none."""
    return [(u * _PIP_SPACING, v * _PIP_SPACING) for u, v in PIPS.get(value, ())]


def pip_radius(value: int) -> float:
    return 0.135 if value == 1 else 0.096 if value <= 5 else 0.089


def _pip_coverage(value: int, ramp: int) -> NDArray[np.float32]:
    """A pip's rim fades over `ramp` texels."""
    coverage, radius, texel = np.zeros((TEXELS, TEXELS), np.float32), pip_radius(value), 2 * _REACH / TEXELS
    reach = radius + ramp * texel
    for u, v in pip_centres(value):
        rows, columns = (slice(*_ALONG.searchsorted((at - reach, at + reach))) for at in (v, u))
        distance = np.sqrt(((_ALONG[rows] - v) ** 2)[:, None] + (_ALONG[columns] - u) ** 2)
        coverage[rows, columns] += np.clip((radius - distance) / (ramp * texel) + 0.5, 0, 1)
    return coverage


def _numeral_coverage(value: int) -> NDArray[np.float32]:
    room_to_spare, white = (4 * TEXELS, 2 * TEXELS), (255, 255, 255)
    glyph = fonts.fit_text(str(value), room_to_spare, (TEXELS, TEXELS), white, "center", "black", False).image
    underlined = value in (6, 9)
    room = pygame.Rect(0, 0, TEXELS * 0.8, TEXELS * (0.64 if underlined else 0.76))
    room.midtop = (TEXELS // 2, round(TEXELS * (0.1 if underlined else 0.12)))
    place = glyph.get_rect().fit(room)
    face = pygame.Surface((TEXELS, TEXELS), pygame.SRCALPHA)
    face.blit(pygame.transform.smoothscale(glyph, place.size), place)
    if underlined:
        bar = (TEXELS * 0.27, TEXELS * 0.8, TEXELS * 0.46, TEXELS * 0.1)
        pygame.draw.rect(face, "white", bar, border_radius=TEXELS // 20)
    return np.asarray(pygame.surfarray.array_alpha(face).T / 255, np.float32)


def _blurred(image: NDArray[np.float32], radius: int) -> NDArray[np.float32]:
    width = 2 * radius + 1
    for _ in range(2):
        sums = np.cumsum(np.pad(image, ((radius + 1, radius), (0, 0))), axis=0)
        image = ((sums[width:] - sums[:-width]) / width).T
    return image


@lru_cache(maxsize=2)
def _coverage(value: int, numerals: bool) -> NDArray[np.float32]:
    return _pip_coverage(value, 1) if value in PIPS and not numerals else _numeral_coverage(value)


@lru_cache(maxsize=24)
def opacity(value: int, numerals: bool, softness: int) -> NDArray[np.uint8]:
    """The ink's opacity by texel, flattened, and blurred over `softness` texels so that it can be point-sampled."""
    has_pips = value in PIPS and not numerals
    soft = _pip_coverage(value, 2 * softness + 1) if has_pips else _blurred(_coverage(value, numerals), softness)
    return (soft * 255.49).astype(np.uint8).ravel()


@lru_cache(maxsize=10)
def _slopes(value: int, numerals: bool) -> NDArray[np.int8]:
    """How the hollow that holds the ink deepens along v and u, by texel; 127 is the steepest."""
    radius = 4 if numerals else 15
    depth = _blurred(_coverage(value, numerals), radius)
    slopes: NDArray[np.float32] = np.stack([np.gradient(depth, axis=0), np.gradient(depth, axis=1)], axis=-1)
    return (slopes * 127 * (2 * radius + 1)).astype(np.int8).reshape(-1, 2)


def _lit_ink(ink: Rgb, facing_light: NDArray[np.float32]) -> NDArray[np.uint8]:
    """The colour of a hollow's wall, from -1 (turned away) to 1: dark ink shows its sheen, light ink its shade."""
    colour = np.array(ink, np.float32)
    lit, shaded = np.maximum(facing_light, 0)[..., None], np.maximum(-facing_light, 0)[..., None]
    pixels: NDArray[np.uint8] = (colour + (255 - colour) * 0.36 * lit**2 - colour * 0.42 * shaded).astype(np.uint8)
    return pixels


def _strength(facing: float) -> float:
    """Ink is fainter on the sides, so that nobody reads one for the top."""
    return min(1.0, 0.35 + 1.1 * facing)


def print_face(canvas: pygame.Surface, face: Face, edge: float, ink: Rgb, numerals: bool, hollow: bool) -> None:
    """Looks each pixel up in the face's texture. `hollow` shades the marks as if they were cut in."""
    (x, y), (ux, uy), (vx, vy) = face.centre, face.across, face.down
    half_width, half_height = _REACH * (abs(ux) + abs(vx)), _REACH * (abs(uy) + abs(vy))
    bounds = pygame.Rect(x - half_width, y - half_height, 2 * half_width + 2, 2 * half_height + 2)
    left, top, width, height = bounds.clip(canvas.get_rect())

    # Texel coordinates in 256ths. Read as unsigned, those off either end of the texture clamp to its blank border.
    scale = 256 * TEXELS / (2 * _REACH * (ux * vy - uy * vx))
    columns = np.multiply.outer((vy * scale, -uy * scale), np.arange(width) + (left + 0.5 - x)) + 128 * TEXELS
    rows = np.multiply.outer((-vx * scale, ux * scale), np.arange(height) + (top + 0.5 - y))
    texels = (columns.astype(np.int32)[:, None, :] + rows.astype(np.int32)[:, :, None]).view(np.uint32)
    np.minimum(texels, 256 * TEXELS - 1, out=texels)
    index = texels[1] & 0xFF00 | texels[0] >> 8

    alpha = opacity(face.value, numerals, 1 if edge > 140 else 2).take(index, mode="clip")
    strength = round(256 * _strength(face.normal[2]))
    pixels = (alpha.astype(np.uint32) * strength << 16) & 0xFF000000 | (ink[0] << 16 | ink[1] << 8 | ink[2])
    if hollow:
        inked = np.flatnonzero(alpha)
        toward_light = np.array([vx + vy, ux + uy], np.float32) * (-0.7 / 127 / edge)
        facing = _slopes(face.value, numerals)[index.ravel()[inked]] @ toward_light
        pixels.view(np.uint8).reshape(-1, 4)[inked, 2::-1] = _lit_ink(ink, np.clip(facing, -1, 1))
    canvas.blit(pygame.image.frombuffer(pixels.data, (width, height), "BGRA"), (left, top))


@lru_cache(maxsize=24)
def _hollow_pip(ink: Rgb, diameter: int) -> pygame.Surface:
    """The middle one of a five, seen square on."""
    pip, edge = pygame.Surface((diameter + 4, diameter + 4), pygame.SRCALPHA), diameter / (2 * pip_radius(5))
    pip.fill((*ink, 0))
    five = Face(5, Vector2(pip.size) / 2, Vector2(edge, 0), Vector2(0, edge), (0, 0, 1))
    print_face(pip, five, edge, ink, numerals=False, hollow=True)
    return pip


def stamp_hollow_pips(canvas: pygame.Surface, face: Face, edge: float, ink: Rgb) -> None:
    """For a face that is nearly square to the eye: the lamp lights every pip alike, however the die is turned."""
    pip = _hollow_pip(ink, round(2 * pip_radius(face.value) * edge))
    pip = pygame.transform.smoothscale(pip, [round(pip.width * math.sqrt(1 - lean**2)) for lean in face.normal[:2]])
    _stamp(canvas, face, pip)


@lru_cache(maxsize=10)
def _flat_numeral(value: int, ink: Rgb) -> pygame.Surface:
    pixels = opacity(value, True, 2).astype(np.uint32) << 24 | (ink[0] << 16 | ink[1] << 8 | ink[2])
    return pygame.image.frombytes(pixels.tobytes(), (TEXELS, TEXELS), "BGRA")


def stamp_numeral(canvas: pygame.Surface, face: Face, ink: Rgb) -> None:
    """For an upright numeral on a fast die: squashed as in print_face, but not slanted, which is far quicker."""
    size = round(2 * _REACH * face.across.x), round(2 * _REACH * face.down.y)
    numeral = pygame.transform.scale(_flat_numeral(face.value, ink), size)
    if (strength := _strength(face.normal[2])) < 1:
        numeral.fill((255, 255, 255, round(255 * strength)), special_flags=pygame.BLEND_RGBA_MULT)
    canvas.blit(numeral, numeral.get_rect(center=face.centre))


@lru_cache(maxsize=800)  # about what one style needs at one size
def _pip(ink: Rgb, diameter: int, facing: int, bearing: int) -> pygame.Surface:
    """A disc turned from the eye: `facing` is in eighths, and `bearing` in twelfths of a half turn."""
    side, radius, squash = diameter + 2, diameter / 2, (facing + 0.5) / 8.5 if facing < 8 else 1
    along = np.arange(side, dtype=np.float32) - (side - 1) / 2
    cos, sin = math.cos(bearing * math.pi / 12), math.sin(bearing * math.pi / 12)
    short, long = (along * cos + along[:, None] * sin) / squash, along[:, None] * cos - along * sin
    distance = np.hypot(short, long) + 1e-3
    steepness = np.hypot(short / squash, long) / distance + 1e-3
    cover = np.minimum(np.maximum((radius - distance) / steepness + 0.5, 0), 1)
    pixels = (cover * 255 * _strength(squash)).astype(np.uint32) << 24 | (ink[0] << 16 | ink[1] << 8 | ink[2])
    return pygame.image.frombytes(pixels.tobytes(), (side, side), "BGRA")


def stamp_pips(canvas: pygame.Surface, face: Face, edge: float, ink: Rgb) -> None:
    """Several times quicker than print_face, and right to the nearest pixel."""
    x, y, z = face.normal
    facing = 8 if z > 0.965 else min(7, int(z * 8.5))
    bearing = round(math.atan2(y, x) * 12 / math.pi) % 12 if facing < 8 else 0
    diameter = round(2 * pip_radius(face.value) * edge)
    _stamp(canvas, face, _pip(ink, diameter, facing, bearing))


def _stamp(canvas: pygame.Surface, face: Face, pip: pygame.Surface) -> None:
    corner, across, down = face.centre - ((pip.width - 1) / 2, (pip.height - 1) / 2), face.across, face.down
    canvas.fblits([(pip, corner + across * u + down * v) for u, v in pip_centres(face.value)])
