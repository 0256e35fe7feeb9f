"""The picture is drawn in memory, and page/picture.js copies what changed to the page."""

import json
from collections.abc import Iterable
from itertools import count

import pygame
from pygame import Rect, Surface

from game.hosts.browser.bridge import Page
from game.hosts.browser.sketches import Sketches
from game.ui.engine.painter import Sprite
from game.ui.engine.viewport import MemoryScreen
from game.ui.tray.sketch import DieSketch

_BGRA = Surface((1, 1), pygame.SRCALPHA).get_masks()
_Cut = tuple[Surface, tuple[int, ...]]  # an image, and the part of it that is not clipped


class CanvasScreen(MemoryScreen):
    def __init__(self, page: Page) -> None:
        self._picture, self._device = page.picture, page.device
        self._show_pointer = page.showPointer
        self._show, self._lay = page.picture.show, page.picture.lay
        self._laid: tuple[list[Sprite], int] = [], 0
        self._images_laid: object = None
        self.sketches = Sketches(page)
        self._numbers: dict[_Cut, int] = {}
        self._next_number = count()
        super().__init__((page.picture.width, page.picture.height), page.picture.density, is_handheld=True)

    def follow_page(self) -> None:
        self.density = self._picture.density
        self.resize((self._picture.width, self._picture.height))

    def set_mode(self, fullscreen: bool, locked: bool) -> None:
        if (fullscreen, locked) != (self.fullscreen, self.locked):
            super().set_mode(fullscreen, locked)
            self._device.setMode(fullscreen, locked)

    def show_pointer(self, shown: bool) -> None:
        self._show_pointer(shown)

    def copy_out(self, patches: Iterable[Rect]) -> None:
        surface = self.surface
        for patch in patches:
            self._show(surface._pixels_address, surface.get_pitch(), *surface.size, *patch)

    def lay_over(self, sprites: list[Sprite], rotation: int, afresh: bool) -> bool:
        """Shows them over the picture, turned like it. Returns whether that changed anything."""
        if (sprites, rotation) == self._laid and not afresh:
            return False
        self._laid = sprites, rotation
        images = [sprite for sprite in sprites if not sprite.sketch]
        sketches = [sprite.sketch for sprite in sprites if isinstance(sprite.sketch, DieSketch)]
        depth = next((at for at, sprite in enumerate(sprites) if sprite.sketch), 0)
        self.sketches.show(sketches, depth, self.density, has_layers=bool(images))
        if afresh or (images, rotation, bool(sketches)) != self._images_laid:
            self._images_laid = images, rotation, bool(sketches)
            self._lay_images(images, rotation, afresh)
        return True

    def _lay_images(self, sprites: list[Sprite], rotation: int, afresh: bool) -> None:
        before, self._numbers = {} if afresh else self._numbers, {}
        rows, held = [], []
        for sprite in sprites:
            if not (place := sprite.rect):
                continue
            image, part = sprite.image, place.move(-sprite.x, -sprite.y)
            cut = image, tuple(part)
            self._numbers[cut] = number = before[cut] if cut in before else next(self._next_number)
            if image.get_masks()[:3] != _BGRA[:3] or image.get_bytesize() != 4:
                held.append(image := Surface(image.size, pygame.SRCALPHA))
                image.blit(sprite.image)
            address = image._pixels_address + part.y * image.get_pitch() + 4 * part.x
            rows.append((number, address, image.get_pitch(), *place, sprite.alpha, not image.get_masks()[3]))
        self._lay(json.dumps(rows), *self.surface.size, rotation, self.sketches.is_showing)
