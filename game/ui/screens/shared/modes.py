"""The ways to play that are not a game at the table, and the tile that opens one."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect

from game.rules.moves import Faces
from game.ui.engine.app import App
from game.ui.engine.i18n import N_
from game.ui.engine.navigation import Routes
from game.ui.engine.painter import Painter, part, square_in
from game.ui.engine.scene import Scene
from game.ui.engine.theme import PLAYER_COLOURS, WHITE, Colour, mix
from game.ui.widgets import Action, Tile, squares_in_row


class Mode(NamedTuple):
    title: str
    tagline: str
    picture: str
    colour: Colour
    scene: Callable[[Routes], Scene]

    def opener(self, app: App) -> Action:
        return lambda: app.push(self.scene(app.routes))


MODES = {
    "arcade": Mode(N_("Arcade"), N_("Aim through trick trays"), "🕹", (112, 58, 176), lambda routes: routes.arcade()),
    # Translators: the daily game of Classic in which everyone is dealt the same dice.
    "deal": Mode(N_("Today's deal"), N_("Same dice for everyone"), "🌞", (158, 82, 16), lambda routes: routes.deal()),
    "practice": Mode(
        N_("Practice"), N_("Maths for ages 4 to 10"), "🦉", (14, 108, 124), lambda routes: routes.practice()
    ),
}
_USUAL_SIDE = 280  # units; a larger tile has larger words


class ModeTile(Tile):
    def __init__(self, title: str, tagline: str, picture: str | Faces, colour: Colour, on_tap: Action) -> None:
        super().__init__(on_tap, colour=colour, radius=26)
        self.title, self.tagline, self.picture = title, tagline, picture

    def paint(self, painter: Painter) -> None:
        colour = mix(self.colour or WHITE, (0, 0, 0), 0.4 * self.theme.high_contrast)
        inner = self.paint_surface(painter, colour).inflate(
            -painter.px(12 if self.theme.compact else 24), -painter.px(20)
        )
        art, title, tagline = self._places(painter, inner)
        if isinstance(self.picture, str):
            painter.emoji(self.picture, square_in(art))
            if self.picture == MODES["practice"].picture:
                _paint_counting_blocks(painter, art)
        else:
            dice = art.inflate(-art.width // 5, -art.height // 4)
            for index, (face, place) in enumerate(
                zip(self.picture, squares_in_row(dice, len(self.picture)), strict=True)
            ):
                place = place.move(0, painter.px(-5 if index % 2 else 5))
                painter.box(
                    place.move(0, painter.px(5)), mix(colour, (0, 0, 0), 0.4), place.width * 0.22 / self.theme.unit
                )
                painter.face(face, place, painter.colours.paper)
        zoom = min(1.7, max(1.0, min(inner.size) / painter.px(_USUAL_SIDE)))
        painter.text(self.title, title, 36 * zoom, WHITE, weight="black")
        painter.text(self.tagline, tagline, 20 * zoom, WHITE, weight="medium", wrap=True)

    def _places(self, painter: Painter, inner: Rect) -> tuple[Rect, Rect, Rect]:
        """Of the picture, the title and the tagline."""
        if not self.theme.compact:
            return part(inner, top=0.04, bottom=0.5), part(inner, top=0.54, bottom=0.8), part(inner, top=0.8)
        if inner.width > 1.9 * inner.height and inner.width > painter.px(260):
            words = part(inner, 0.28)
            return part(inner, top=0.08, right=0.26, bottom=0.92), part(words, bottom=0.48), part(words, top=0.48)
        tagline = 1 - max(0.26, painter.px(46 * self.theme.text_scale) / max(1, inner.height))
        return (
            part(inner, bottom=tagline * 0.66),
            part(inner, top=tagline * 0.68, bottom=tagline),
            part(inner, top=tagline),
        )


def _paint_counting_blocks(painter: Painter, art: Rect) -> None:
    """Beside the owl, as far as there is room: what a child who cannot read knows as hers."""
    owl = square_in(art)
    side = min(owl.width * 0.52, (art.width - owl.width * 0.8) / 2)
    if side < owl.width * 0.2:
        return
    block = Rect(0, 0, side, side)
    left = block.move_to(bottomright=(owl.left + owl.width // 10, owl.bottom))
    right = block.move_to(bottomleft=(owl.right - owl.width // 10, owl.bottom))
    for icon, place, colour in (
        ("number-one", left, 3),
        ("number-two", right, 1),
        ("number-three", right.move(0, -side), 0),
    ):
        painter.box(square_in(place, 0.94), PLAYER_COLOURS[colour], side * 0.2 / painter.theme.unit)
        painter.icon(icon, square_in(place, 0.8), painter.colours.ink)
