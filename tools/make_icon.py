"""Draw assets/icon.png, and the site's icons, with the game's own dice."""

import argparse
from pathlib import Path

import pygame
from pygame import Vector3

from game.paths import ASSETS
from game.ui.tray.die import Axes, Detail, Look, draw_die
from game.ui.tray.styles import DICE_STYLES, FELT_STYLES

SIZE = 512
CANVAS = 2 * SIZE  # drawn large and scaled down, for smooth edges
FELT = FELT_STYLES["green"]
SITE_ICONS = ASSETS.parent / "game" / "hosts" / "browser" / "page" / "icons"


def turned(about_z: float, about_x: float, about_y: float) -> Axes:
    x, y, z = (
        Vector3(axis).rotate_z(about_z).rotate_x(about_x).rotate_y(about_y)
        for axis in ((1, 0, 0), (0, -1, 0), (0, 0, 1))
    )
    return (x.x, x.y, x.z), (y.x, y.y, y.z), (z.x, z.y, z.z)


def draw_tray(canvas: pygame.Surface) -> None:
    rim = canvas.get_rect().inflate(-48, -48)
    canvas.fill((*FELT.wood, 0))
    pygame.draw.rect(canvas, FELT.wood, rim, border_radius=220)
    for ring in range(40):
        colour = pygame.Color(FELT.cloth).lerp("black", 0.4 * (1 - ring / 40) ** 2)
        pygame.draw.rect(canvas, colour, rim.inflate(-100 - 4 * ring, -100 - 4 * ring), border_radius=172)


def place_die(canvas: pygame.Surface, style: str, axes: Axes, centre: tuple[int, int], edge: int) -> None:
    die, (left, top) = draw_die(Look(DICE_STYLES[style], FELT.cloth), axes, centre, edge, Detail.STILL)
    shadow = pygame.Surface(canvas.size, pygame.SRCALPHA)
    shadow.blit(die, (left + 22, top + 34))
    shadow.fill((0, 0, 0, 130), special_flags=pygame.BLEND_RGBA_MULT)
    canvas.blit(pygame.transform.gaussian_blur(shadow, 24))
    canvas.blit(die, (left, top))


def place_dice(canvas: pygame.Surface) -> None:
    place_die(canvas, "ruby", turned(20, 28, 22), (690, 335), 290)
    place_die(canvas, "ivory", turned(0, 112, -20), (420, 605), 420)


def save(canvas: pygame.Surface, size: int, path: Path) -> None:
    pygame.image.save(pygame.transform.smoothscale(canvas, (size, size)), path)


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    canvas = pygame.Surface((CANVAS, CANVAS), pygame.SRCALPHA)
    draw_tray(canvas)
    place_dice(canvas)
    save(canvas, SIZE, ASSETS / "icon.png")
    save(canvas, 192, SITE_ICONS / "192.png")

    # A home screen cuts its own shape from a full square, and promises to keep only a circle of 4/5 of its width.
    canvas.fill(FELT.cloth)
    place_dice(canvas)
    full = pygame.Surface((CANVAS * 4 // 3,) * 2, depth=24)
    full.fill(FELT.cloth)
    full.blit(canvas, canvas.get_rect(center=full.get_rect().center))
    for size in (180, 512):
        save(full, size, SITE_ICONS / f"full-{size}.png")


if __name__ == "__main__":
    main()
