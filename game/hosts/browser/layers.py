"""Lifts the dice off the picture, for the browser to lay over it: a throw then repaints and copies nothing else."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.ui.engine.compositor import Compositor, paint
from game.ui.engine.painter import Sprite, area_of

_MOST_LAYERS = 64
_MOST_COVER = 0.5  # of the screen; under a dialog, one flat picture is cheaper
_PANEL = 0.15  # of the screen


class LayeredCompositor(Compositor):
    takes_sketches = True

    def __init__(self) -> None:
        super().__init__()
        self.lifted: list[Sprite] = []
        """What the canvas lacks, from back to front."""
        self._fixed: list[Sprite] = []
        self._fixed_places: list[Rect] = []

    def draw(self, canvas: Surface, sprites: Sequence[Sprite]) -> list[Rect]:
        # The last screen, fading, is one layer whatever lies beneath it.
        fade = next((at for at, each in enumerate(sprites) if each.floats and each.image.size == canvas.size), None)
        patches = self._draw_scene(canvas, sprites[:fade])
        self.lifted += () if fade is None else sprites[fade:]
        return patches

    def _draw_scene(self, canvas: Surface, sprites: Sequence[Sprite]) -> list[Rect]:
        if (fixed := [sprite for sprite in sprites if not sprite.floats]) != self._fixed:
            self._fixed, self._fixed_places = fixed, [sprite.rect for sprite in fixed]
        area = canvas.width * canvas.height
        flat, lifted, places = self._parted(sprites, area)
        cover = sum(map(area_of, places)) / area
        self.lifted = lifted if len(lifted) <= _MOST_LAYERS and cover <= _MOST_COVER else []
        return super().draw(canvas, flat if self.lifted else drawn_out(sprites))

    def _parted(self, sprites: Sequence[Sprite], area: int) -> tuple[list[Sprite], list[Sprite], list[Rect]]:
        """Those to paint, those to lift, and where the latter lie."""
        # What a die has passed under stays lifted, so that it never blinks on its way back.
        staying = {sprite for sprite in self.lifted if not sprite.floats}
        if not staying:
            lifted = [sprite for sprite in sprites if sprite.floats]
            places = [sprite.rect for sprite in lifted]
            above = self._fixed_places[sprites.index(lifted[0]) :] if lifted else []
            if all(place.collidelist(above) < 0 for place in places):
                return self._fixed, lifted, places
        flat, lifted, places, fixed_places = list[Sprite](), [], [], iter(self._fixed_places)
        for sprite in sprites:
            place = sprite.rect if sprite.floats else next(fixed_places)
            is_over = not sprite.floats and place.collidelist(places) >= 0 and not _is_grazed(place, places, area)
            if sprite.floats or is_over or (staying and sprite in staying):
                lifted.append(sprite)
                places.append(place)
            else:
                flat.append(sprite)
        return flat, lifted, places

    def snapshot(self, canvas: Surface) -> Surface:
        whole = canvas.copy()
        paint(whole, drawn_out(self.lifted), [whole.get_rect()])
        return whole


def drawn_out(sprites: Sequence[Sprite]) -> list[Sprite]:
    return [each for sprite in sprites for each in (sprite.sketch.drawn() if sprite.sketch else (sprite,))]


def _is_grazed(place: Rect, lifted: list[Rect], area: int) -> bool:
    """A die that leans out of the tray may pass over the edge of a panel, which is too large to lift for that."""
    return area_of(place) > _PANEL * area and not any(place.collidepoint(each.center) for each in lifted)
