"""Where a notice can lie over a scene and hide the least of it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pygame import Rect


class Landmark(NamedTuple):
    rect: Rect
    weight: float


def clearest(usual: Rect, others: Iterable[Rect], landmarks: Sequence[Landmark], loyalty: float = 0.0) -> Rect:
    """Each landmark counts by the share of it that is hidden. Another place must beat the usual one by `loyalty`."""
    rects = [landmark.rect for landmark in landmarks]

    def hidden(place: Rect) -> float:
        under = (landmarks[index] for index in place.collidelistall(rects))
        return sum(weight * _area(rect.clip(place)) / _area(rect) for rect, weight in under)

    best = min(others, key=lambda place: round(hidden(place), 1), default=usual)
    return best if hidden(best) + loyalty < hidden(usual) else usual


def _area(rect: Rect) -> int:
    return rect.width * rect.height
