"""In Arcade the pick is always legal: the best is made for the player, and a tap moves to the nearest other."""

from collections import Counter

from game.rules.games.arcade import ArcadeState
from game.rules.moves import Faces


def best_pick(state: ArcadeState) -> Faces:
    return max(state.picks(), key=lambda pick: pick[1])[0]


def toggled(state: ArcadeState, pick: Faces, face: int, adding: bool) -> Faces | None:
    """The nearest legal pick with one more, or one fewer, of `face`: a triple comes and goes whole."""
    now, legal = Counter(pick), state.picks()
    if adding:
        larger = [faces for faces, _points in legal if Counter(faces) >= now and faces.count(face) > now[face]]
        return min(larger, key=len, default=None)
    smaller = [each for each in legal if Counter(each[0]) <= now and each[0].count(face) < now[face]]
    return max(smaller, key=lambda each: (len(each[0]), each[1]))[0] if smaller else None
