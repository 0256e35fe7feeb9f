"""Where a notice can lie over a scene and hide the least of it."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pygame import Rect

from game.ui.engine.painter import area_of


class Landmark(NamedTuple):
    rect: Rect
    weight: float


def clearest(usual: Rect, others: Iterable[Rect], landmarks: Sequence[Landmark], loyalty: float = 0.0) -> Rect:
    """A landmark half hidden counts for more than half. Another place must beat the usual one by `loyalty`."""
    rects = [landmark.rect for landmark in landmarks]

    def hidden(place: Rect) -> float:
        under = (landmarks[index] for index in place.collidelistall(rects))
        return sum(weight * math.sqrt(area_of(rect.clip(place)) / area_of(rect)) for rect, weight in under)

    if (to_beat := hidden(usual) - loyalty) <= 0:
        return usual
    best = min(others, key=lambda place: round(hidden(place), 1), default=usual)
    return best if hidden(best) < to_beat else usual
