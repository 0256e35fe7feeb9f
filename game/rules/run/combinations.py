"""Which dice of a throw score together: Ziltch's combinations, and those that charms add."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from game.rules.ziltch_scoring import ALL_SIX, is_1500, pick_value

PAIR_POINTS = 200
FOUR_IN_A_ROW_POINTS = 1000


class Shown(NamedTuple):
    face: int
    single: str
    """What it scores as by itself, or empty."""
    points: int


class Combination(NamedTuple):
    name: str
    places: tuple[int, ...]
    """In the throw as it was given."""
    points: int


Pick = tuple[Combination, ...]


@lru_cache(maxsize=4096)
def scoring_picks(throw: tuple[Shown, ...], pairs: bool, rows: bool) -> tuple[Pick, ...]:
    """Every choice of dice in which each one scores. Of equal faces, the earlier join the larger combination."""
    found = []
    for size in range(1, len(throw) + 1):
        for places in combinations(range(len(throw)), size):
            if ways := [way for way in _ways(throw, places, pairs, rows) if way]:
                found.append(max(ways, key=lambda way: sum(each.points for each in way)))
    return tuple(found)


def _ways(throw: tuple[Shown, ...], places: tuple[int, ...], pairs: bool, rows: bool) -> Iterator[Pick | None]:
    faces = tuple(throw[place].face for place in places)
    if is_1500(faces):
        name = "run" if len(set(faces)) == 6 else "two_triples" if faces.count(faces[0]) % 3 == 0 else "three_pairs"
        yield (Combination(name, places, ALL_SIX),)
        return
    yield _by_face(throw, places, pairs)
    for low in (1, 2, 3) if rows else ():
        if all(face in faces for face in range(low, low + 4)):
            row = tuple(places[faces.index(face)] for face in range(low, low + 4))
            if (rest := _by_face(throw, [place for place in places if place not in row], pairs)) is not None:
                yield (Combination("rainbow", row, FOUR_IN_A_ROW_POINTS), *rest)


def _by_face(throw: tuple[Shown, ...], places: Sequence[int], pairs: bool) -> Pick | None:
    found = []
    for face in {throw[place].face for place in places}:
        alike = tuple(place for place in places if throw[place].face == face)
        triple = pick_value((face,) * 3) or 0
        if len(alike) >= 3 and not _more_apart(throw, alike[:3], triple):
            found.append(Combination(f"three_{face}s", alike[:3], triple))
            alike = alike[3:]
        singles = [Combination(throw[place].single, (place,), throw[place].points) for place in alike]
        if pairs and len(alike) == 2 and not _more_apart(throw, alike, PAIR_POINTS):
            found.append(Combination("cherries", alike, PAIR_POINTS))
        elif all(single.points for single in singles):
            found += singles
        else:
            return None
    return tuple(sorted(found, key=lambda each: (-each.points, each.places)))


def _more_apart(throw: tuple[Shown, ...], places: Sequence[int], together: int) -> bool:
    """Charms can make dice worth more one by one."""
    points = [throw[place].points for place in places]
    return all(points) and sum(points) > together
