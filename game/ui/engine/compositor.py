"""Turns each frame's list of sprites into pixels, touching only what changed."""

from collections.abc import Iterable, Sequence
from itertools import takewhile
from operator import eq

from pygame import Rect, Surface

from game.ui.engine.painter import Sprite, area_of

_MOST_PATCHES = 40  # beyond this, one larger repaint is cheaper than sorting the small ones out


class Compositor:
    takes_sketches = False
    """Whether a sprite may be a `Sketch`."""

    def __init__(self) -> None:
        self._shown: Sequence[Sprite] = ()
        self._places: list[Rect] = []
        self._canvas: Surface | None = None

    def forget(self) -> None:
        """The next frame is painted whole."""
        self._canvas = None

    def draw(self, canvas: Surface, sprites: Sequence[Sprite]) -> list[Rect]:
        """Returns the rectangles that were repainted. The first sprite must cover the canvas."""
        if canvas is self._canvas and sprites == self._shown:
            return []
        # In a throw only a few sprites in the middle of a long list differ.
        head = _alike(self._shown, sprites)
        tail = _alike(reversed(self._shown[head:]), reversed(sprites[head:]))
        gone, come = slice(head, len(self._shown) - tail), sprites[head : len(sprites) - tail]
        patches = [whole := canvas.get_rect()]
        if canvas is self._canvas:
            patches = _merged(sprite.rect.clip(whole) for sprite in _changed(self._shown[gone], come))
        self._places[gone] = [sprite.rect for sprite in come]
        self._canvas, self._shown = canvas, sprites
        paint(canvas, sprites, patches, self._places)
        return patches

    def snapshot(self, canvas: Surface) -> Surface:
        """A copy of the picture last drawn."""
        return canvas.copy()


def paint(
    canvas: Surface, sprites: Sequence[Sprite], patches: Iterable[Rect], places: list[Rect] | None = None
) -> None:
    places = places or [sprite.rect for sprite in sprites]
    for patch in patches:
        touched = patch.collidelistall(places)
        for index in touched[_last_cover(patch, touched, sprites, places) :]:
            image, x, y, alpha, clip = sprites[index][:5]
            canvas.set_clip(patch.clip(clip) if clip else patch)
            if alpha == 255:
                canvas.blit(image, (x, y))
            else:
                before = image.get_alpha()
                image.set_alpha(alpha)
                canvas.blit(image, (x, y))
                image.set_alpha(before if image.get_masks()[3] else None)
    canvas.set_clip(None)


def _last_cover(patch: Rect, touched: list[int], sprites: Sequence[Sprite], places: list[Rect]) -> int:
    """Where in `touched` to start: nothing beneath an opaque sprite that covers the patch can be seen."""
    for position in range(len(touched) - 1, 0, -1):
        sprite = sprites[touched[position]]
        if places[touched[position]].contains(patch) and sprite.alpha == 255 and not sprite.image.get_masks()[3]:
            return position
    return 0


def _alike(one: Iterable[Sprite], other: Iterable[Sprite]) -> int:
    """How many they begin with in common."""
    return len(list(takewhile(bool, map(eq, one, other))))


def _changed(before: Sequence[Sprite], after: Sequence[Sprite]) -> set[Sprite]:
    changed = set(before) ^ set(after)
    stayed_before = [sprite for sprite in before if sprite not in changed]
    stayed_after = [sprite for sprite in after if sprite not in changed]
    if len(stayed_before) != len(stayed_after):
        return {*before, *after}
    if stayed_before != stayed_after:
        changed.update(old for old, new in zip(stayed_before, stayed_after, strict=True) if old != new)
    return changed


def _merged(rects: Iterable[Rect]) -> list[Rect]:
    """Joins rectangles wherever their union is hardly larger than they are."""
    ordered = sorted(filter(None, rects), key=area_of, reverse=True)
    patches: list[Rect] = []
    for rect in ordered:
        for index in rect.collidelistall(patches):
            if area_of(joined := rect.union(patches[index])) <= area_of(rect) + area_of(patches[index]):
                patches[index] = joined
                break
        else:
            patches.append(rect)
    if patches:
        whole = patches[0].unionall(patches)
        if sum(map(area_of, patches)) + 4000 * max(0, len(patches) - _MOST_PATCHES) >= area_of(whole):
            return [whole]
    return patches
