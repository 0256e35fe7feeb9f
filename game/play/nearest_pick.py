"""A tap on a die moves from one legal pick to the nearest other, so that a triple comes and goes whole."""

from collections import Counter
from collections.abc import Sequence

from game.rules.moves import Faces


def nearest_pick(legal: Sequence[tuple[Faces, int]], pick: Faces, face: int, adding: bool) -> Faces | None:
    """The one with one more, or one fewer, of `face`. `legal` has every pick with its points."""
    now = Counter(pick)
    if adding:
        larger = [faces for faces, _points in legal if Counter(faces) >= now and faces.count(face) > now[face]]
        return min(larger, key=len, default=None)
    smaller = [each for each in legal if Counter(each[0]) <= now and each[0].count(face) < now[face]]
    return max(smaller, key=lambda each: (len(each[0]), each[1]))[0] if smaller else None
