"""The picture is drawn in memory, and page/picture.js copies what changed to the canvas."""

from collections.abc import Sequence

from pygame import Rect

from game.hosts.browser.bridge import Page
from game.ui.engine.viewport import MemoryScreen


class CanvasScreen(MemoryScreen):
    def __init__(self, page: Page) -> None:
        self._picture, self._device = page.picture, page.device
        super().__init__((page.picture.width, page.picture.height), page.picture.density, is_handheld=True)

    def follow_page(self) -> None:
        self.density = self._picture.density
        self.resize((self._picture.width, self._picture.height))

    def set_mode(self, fullscreen: bool, locked: bool) -> None:
        if (fullscreen, locked) != (self.fullscreen, self.locked):
            super().set_mode(fullscreen, locked)
            self._device.setMode(fullscreen, locked)

    def copy_out(self, patches: Sequence[Rect]) -> None:
        surface = self.surface
        for patch in patches:
            self._picture.show(surface._pixels_address, surface.get_pitch(), *surface.size, *patch)
