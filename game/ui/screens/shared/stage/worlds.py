"""The three worlds: their names, colours, music and skies."""

import random
from dataclasses import dataclass

import pygame
from pygame import Surface

from game.levels.stage import World
from game.ui.engine import images
from game.ui.engine.i18n import N_
from game.ui.engine.painter import Painter
from game.ui.engine.sound import Track
from game.ui.engine.theme import WHITE, Colour, mix
from game.ui.screens.shared.stage import glow
from game.ui.tray.styles import FeltStyle

GOLD: Colour = (255, 204, 64)
HEART: Colour = (255, 96, 128)
DANGER: Colour = (255, 84, 64)
LINK: Colour = (110, 220, 255)
OWN: Colour = (90, 255, 150)
BLACK: Colour = (0, 0, 0)
ZONE_COLOURS: dict[int, Colour] = {2: (70, 240, 190), 3: GOLD, 4: (190, 255, 80), 5: (255, 150, 255)}


@dataclass(frozen=True)
class Look:
    name: str
    track: Track
    felt: FeltStyle
    sky: tuple[Colour, Colour]  # at the top, and at the horizon
    panel: Colour
    light: Colour  # rims, walls and the release pad
    bumper: Colour


LOOKS: dict[World, Look] = {
    "neon": Look(
        N_("Neon Lane"), Track.WORLD_1, FeltStyle((44, 20, 84), (62, 36, 104), 0.3),
        ((14, 8, 36), (84, 18, 96)), (36, 22, 72), (255, 120, 220), (255, 70, 150),
    ),
    "frost": Look(
        N_("Frost Peak"), Track.WORLD_2, FeltStyle((16, 62, 104), (150, 190, 220), 0.5),
        ((6, 18, 44), (20, 84, 112)), (16, 44, 78), (140, 225, 255), (70, 170, 255),
    ),
    "space": Look(
        N_("Deep Space"), Track.WORLD_3, FeltStyle((16, 18, 46), (66, 72, 96), 0.3),
        ((4, 4, 16), (30, 20, 64)), (26, 28, 58), (255, 170, 90), (255, 110, 60),
    ),
}  # fmt: skip


def paint_sky(painter: Painter, world: World) -> None:
    """The ground behind an Arcade screen; plain under high contrast."""
    size = painter.theme.size
    if painter.theme.high_contrast:
        painter.box(pygame.Rect((0, 0), size), painter.colours.backdrop, 0)
    else:
        painter.image(images.cache.get(("sky", world, size), lambda: _sky(world, size)), (0, 0))


def scatter_stars(surface: Surface, count: int, radius: float, opacity: int = 255) -> None:
    rng = random.Random(count)
    for _ in range(count):
        size = max(2, round(radius * (0.5 + rng.random() ** 4 * 1.6)))
        dot = glow.halo(size, WHITE, rng.choice((opacity // 2, opacity)))
        surface.blit(dot, (rng.random() * surface.width, rng.random() * surface.height))


def wash(surface: Surface, *clouds: tuple[float, float, Colour]) -> None:
    """Adds wide clouds of colour, each at shares of the width and height."""
    small = Surface((96, max(8, 96 * surface.height // surface.width)), 0, 32)
    for x, y, colour in clouds:
        cloud = glow.halo(min(small.size) * 0.7, colour, 110)
        small.blit(cloud, cloud.get_rect(center=(x * small.width, y * small.height)))
    surface.blit(pygame.transform.smoothscale(small, surface.size), (0, 0), special_flags=pygame.BLEND_RGB_ADD)


def _sky(world: World, size: tuple[int, int]) -> Surface:
    look, (width, height) = LOOKS[world], size
    fade = Surface((1, 32), 0, 32)
    for row in range(32):
        fade.set_at((0, row), mix(*look.sky, min(1.0, row / 22) ** 2))
    sky = pygame.transform.smoothscale(fade, size)
    scatter_stars(sky, 110, min(size) / 260, 170)
    horizon = round(height * 0.7)
    if world == "neon":
        sky.fill(mix(look.sky[0], look.sky[1], 0.2), (0, horizon, width, height))
        line = mix(look.sky[1], look.light, 0.16)
        for step in range(-16, 17):
            pygame.draw.aaline(sky, line, (width * (0.5 + step / 30), horizon), (width * (0.5 + step / 6), height))
        for step in range(8):
            y = horizon + (height - horizon) * (step / 7) ** 2
            pygame.draw.line(sky, line, (0, y), (width, y), max(1, height // 500))
    elif world == "frost":
        wash(sky, (0.25, 0.3, (0, 90, 70)), (0.8, 0.2, (30, 40, 110)))
        rng = random.Random(3)
        for ridge, shade in ((0.66, 0.35), (0.8, 0.6), (0.92, 0.85)):
            peaks = [
                (width * step / 9, height * ridge - step % 2 * rng.uniform(0.07, 0.2) * min(size)) for step in range(10)
            ]
            colour = mix(look.sky[1], look.sky[0], shade)
            pygame.draw.polygon(sky, colour, [*peaks, (width, height), (0, height)])
            pygame.draw.aalines(sky, mix(colour, look.light, 0.2), False, peaks)
    else:
        wash(sky, (0.15, 0.25, (70, 10, 90)), (0.85, 0.8, (100, 36, 10)), (0.6, 0.1, (0, 36, 90)))
        scatter_stars(sky, 160, min(size) / 300, 220)
    return sky
