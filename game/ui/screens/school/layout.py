"""What the adults' pages do where a phone leaves them less room."""

from game.ui.engine.scene import Scene
from game.ui.engine.theme import TARGET, Theme
from game.ui.widgets import Column, Pages, Widget, body_size, page


def is_narrow(theme: Theme) -> bool:
    return theme.compact and theme.portrait


def is_low(theme: Theme) -> bool:
    return theme.compact and not theme.portrait


def list_size(theme: Theme) -> tuple[float, float]:
    """The units that `list_page` leaves for its body."""
    width, height = body_size(theme)
    return width, height - (TARGET + 12) * is_narrow(theme)


def list_page(scene: Scene, title: str, body: Widget, pages: Pages | None, *corner: Widget | None) -> Widget:
    """A page whose list turns pages: from beside the title or, where that has no room, from beneath the list."""
    turner = pages.controls() if pages else None
    if is_narrow(scene.theme):
        return page(scene, title, Column(body, turner), *corner)
    return page(scene, title, body, turner, *corner)
