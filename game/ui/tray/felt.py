"""The wooden tray and its felt, drawn at any size from small tiles and gradients."""

from functools import lru_cache
from random import Random

import numpy as np
import pygame
from numpy.typing import NDArray

from game.ui.engine.images import rounded_box
from game.ui.engine.theme import Colour
from game.ui.tray.die import Sprite
from game.ui.tray.styles import FeltStyle, Rgb

Box = tuple[int, int, int, int]
_TILE = 256


def _surface(rgb: NDArray[np.floating]) -> pygame.Surface:
    """From an array indexed by x, then y."""
    surface = pygame.Surface(rgb.shape[:2], pygame.SRCALPHA)
    surface.fill("white")
    pygame.surfarray.pixels3d(surface)[:] = np.clip(rgb, 0, 255).astype(np.uint8)
    return surface


def _noise(size: tuple[int, int], blur: tuple[float, float], seed: int) -> NDArray[np.float32]:
    """Smooth noise of unit spread that tiles without a seam."""
    # Neither numpy.random nor numpy.fft, which would slow the first frame.
    noise = np.frombuffer(Random(seed).randbytes(size[0] * size[1]), np.uint8).reshape(size) - np.float32(127.5)
    for spread in blur:
        noise = np.ascontiguousarray(_blurred_down(noise, spread).T)
    noise -= noise.mean()
    return noise / np.float32(noise.std())


def _blurred_down(image: NDArray[np.float32], spread: float) -> NDArray[np.float32]:
    """Nearly a Gaussian blur along the first axis, round and round: each pass doubles the reach of the last."""
    variance, reach = spread * spread, 1
    while variance > 0:
        share = min(0.25, variance / (2 * reach * reach))
        image = image * (1 - 2 * share) + (np.roll(image, reach, 0) + np.roll(image, -reach, 0)) * share
        variance, reach = variance - reach * reach / 2, 2 * reach
    return image


@lru_cache(maxsize=2)
def _nap(grain: float) -> pygame.Surface:
    mottling = np.tile(_noise((_TILE // 2, _TILE // 2), (2.5, 2.5), 2), (2, 2))
    fibres = _noise((_TILE, _TILE), (0.55, 0.55), 1) * 6 + mottling * 1.3
    return _surface((236 + grain * fibres)[..., None])


@lru_cache(maxsize=2)
def _plank(wood: Rgb, grain: float) -> pygame.Surface:
    size = (128, 64)  # stretched to eight times as long as it is wide
    figure = _noise(size, (15, 2.2), 3) * 0.05 + _noise(size, (5.5, 0.5), 4) * 0.045
    return _surface((1 + grain * figure[..., None] * (1, 1.15, 1.3)) * wood)


def _tile(target: pygame.Surface, tile: pygame.Surface, flags: int = 0) -> None:
    columns, rows = (range(0, target.size[k], tile.size[k]) for k in (0, 1))
    target.fblits([(tile, (x, y)) for x in columns for y in rows], flags)


def _round_off(surface: pygame.Surface, radius: int) -> None:
    disc = rounded_box((2 * radius, 2 * radius), (255, 255, 255), radius, None, 0)
    for right in (0, 1):
        for bottom in (0, 1):
            corner = (right * (surface.width - radius), bottom * (surface.height - radius))
            surface.blit(disc, corner, (right * radius, bottom * radius, radius, radius), pygame.BLEND_RGBA_MULT)


def _outline(target: pygame.Surface, box: pygame.Rect, radius: int, colour: Colour, width: int) -> None:
    """Stretches the sides of one small ring, since a ring the size of the tray would be nearly all blank."""
    ring = rounded_box((2 * radius + 1, 2 * radius + 1), None, radius, colour, width)
    across, down = (
        (
            (0, radius, start, radius),
            (radius, 1, start + radius, length - 2 * radius),
            (radius + 1, radius, end, radius),
        )
        for start, length, end in ((box.x, box.width, box.right - radius), (box.y, box.height, box.bottom - radius))
    )
    for column, (u, source_width, x, target_width) in enumerate(across):
        for row, (v, source_height, y, target_height) in enumerate(down):
            if (column, row) != (1, 1) and min(target_width, target_height) > 0:
                piece = ring.subsurface(u, v, source_width, source_height)
                target.blit(pygame.transform.scale(piece, (target_width, target_height)), (x, y))


def _cloth(size: tuple[int, int], style: FeltStyle, wall: int, brightness: float) -> pygame.Surface:
    """Felt under a lamp, shaded by walls that are `wall` pixels thick."""
    step = max(2, wall // 5)
    x = np.linspace(0, size[0], size[0] // step + 2, dtype=np.float32)[:, None]
    y = np.linspace(0, size[1], size[1] // step + 2, dtype=np.float32)
    lamp = 1.24 - 0.85 * (x / size[0] - 0.46) ** 2 - 0.6 * (y / size[1] - 0.45) ** 2
    for distance, depth in ((x, 0.62), (y, 0.8), (size[0] - x, 0.3), (size[1] - y, 0.25)):
        lamp *= 1 - 0.55 * np.exp(-distance / (wall * depth))
    cloth = pygame.transform.smoothscale(_surface(lamp[..., None] * brightness * style.cloth), size)
    cloth.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MAX)  # scaling can leave it a shade short of opaque
    _tile(cloth, _nap(style.grain), pygame.BLEND_RGB_MULT)
    return cloth


def _frame(size: tuple[int, int], style: FeltStyle, wall: int) -> pygame.Surface:
    """Wood whose grain runs along each wall, mitred at the corners."""
    frame = pygame.Surface(size, pygame.SRCALPHA)
    plank = pygame.transform.smoothscale(_plank(style.wood, style.grain), (wall * 20, round(wall * 2.5)))
    plank.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MAX)
    _tile(frame, plank)
    post = pygame.Surface((wall, size[1]), pygame.SRCALPHA)
    _tile(post, pygame.transform.rotate(plank, 90))
    for end, mitre in ((0, wall), (size[1], size[1] - wall)):
        pygame.draw.polygon(post, (0, 0, 0, 0), ((0, end), (wall, end), (wall, mitre)))
    frame.blit(post, (0, 0))
    frame.blit(pygame.transform.flip(post, True, True), (size[0] - wall, 0))
    return frame


@lru_cache(maxsize=2)
def draw_tray(size: tuple[int, int], felt: Box, rail: Box | None, wall: int, style: FeltStyle) -> list[Sprite]:
    """A tray of `size` pixels, with wells of felt sunk at `felt` and `rail`."""
    tray = _frame(size, style, wall)
    line = max(1, round(wall / 12))
    outer, inner = round(wall * 1.45), round(wall * 0.7)
    _outline(tray, tray.get_rect(), outer, (20, 8, 0, 90), line)
    _outline(tray, tray.get_rect().inflate(-2 * line, -2 * line), outer - line, (255, 226, 180, 70), line)
    for box, brightness in ((felt, 1.0), (rail, 0.72)):
        if box is None:
            continue
        well = pygame.Rect(box)
        _outline(tray, well.inflate(4 * line, 4 * line), inner + 2 * line, (255, 226, 180, 56), line)
        _outline(tray, well.inflate(2 * line, 2 * line), inner + line, (24, 10, 0, 150), 2 * line)
        cloth = _cloth(well.size, style, wall, brightness)
        _round_off(cloth, inner)
        tray.blit(cloth, well)
    _round_off(tray, outer)

    # Dice move over an opaque middle, which is much quicker to repaint; only a thin border needs to be see-through.
    middle = tray.get_rect().inflate(-wall, -wall)
    solid = pygame.Surface(middle.size, 0, 32)
    solid.blit(tray, (0, 0), middle)
    border = (
        (0, 0, size[0], middle.top),
        (0, middle.bottom, size[0], size[1] - middle.bottom),
        (0, middle.top, middle.left, middle.height),
        (middle.right, middle.top, size[0] - middle.right, middle.height),
    )
    return [*(Sprite(tray.subsurface(strip).copy(), strip[:2]) for strip in border), Sprite(solid, middle.topleft)]
