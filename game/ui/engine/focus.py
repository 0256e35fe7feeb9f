"""The places where the focus can stand, which of them lies in each direction, and the mark that shows it."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from pygame import Rect

from game.ui.engine.outline import Control
from game.ui.engine.pads import ARROWS, Direction
from game.ui.engine.painter import Painter, square_in
from game.ui.engine.theme import Colour
from game.ui.engine.widget import Widget

_SIDEWAYS_COST = 3  # how much a move prefers a stop straight ahead to a nearer one off to the side
_TIE = 1 / 20  # the weight of the distance between centres
_MARK = (64, 224, 255)
_LARGE = 96  # units
WAYS_OUT = ("back", "pause", "menu", "x")

_Box = tuple[int, int, int, int]
"""Left, top, right and bottom."""


@dataclass(frozen=True, eq=False)
class Stop:
    """A control that is in use, as the outline lists it."""

    name: Hashable
    """The same from one build to the next."""
    widget: Widget
    control: Control

    @property
    def rect(self) -> Rect:
        return self.control.rect

    @property
    def is_slider(self) -> bool:
        return self.control.role == "slider"

    @property
    def fills_screen(self) -> bool:
        return self.rect.size == self.widget.theme.size

    def press(self) -> None:
        if self.control.use and not self.is_slider:
            self.control.use("")


def first_of(stops: Sequence[Stop]) -> Stop | None:
    """Where no button is the main one: the first that is neither the way out nor beside it in the heading."""
    out = next((stop.rect for stop in stops if stop.widget.key in WAYS_OUT), Rect())
    below = (stop for stop in stops if stop.rect.centery > out.bottom)
    others = (stop for stop in stops if stop.rect != out)
    return next(below, None) or next(others, None) or next(iter(stops), None)


def nearest(stops: Sequence[Stop], to: Rect) -> Stop | None:
    return min(stops, key=lambda stop: _gap(_box(stop.rect), _box(to), 1, 1), default=None)


def moves_among(stops: Sequence[Stop]) -> list[dict[Direction, int]]:
    """For each stop, the index of the one that each push leads to."""
    return _moves(tuple(map(_place, stops)))


def neighbour(stops: Sequence[Stop], start: Stop, direction: Direction) -> Stop | None:
    """`start` need not be among the stops: it may be out of use, or stand where one used to lie."""
    places, here = list(map(_place, stops)), _place(start)
    if here in places:
        found = moves_among(stops)[places.index(here)].get(direction)
        return None if found is None else stops[found]
    others = [stop for stop in stops if stop.name != start.name]
    found = _toward([*map(_place, others)], here, direction)
    return None if found is None else others[found]


def paint_mark(painter: Painter, rect: Rect, radius: float, colour: Colour | None = None, line: float = 7) -> None:
    """A light ring between two dark ones, so that it shows on any ground."""
    px, dark = painter.px, painter.colours.backdrop
    outer = rect.inflate(px(2 * line + 8), px(2 * line + 8)).clip(Rect((0, 0), painter.theme.size))
    painter.box(outer, None, radius + line + 4, dark, line + 5)
    painter.box(outer.inflate(-2 * px(3), -2 * px(3)), None, radius + line + 1, colour or _MARK, line)
    if min(rect.size) >= px(_LARGE):  # where a ring alone could pass for the thing's own border
        badge = Rect(0, 0, px(44), px(44)).move_to(center=outer.midtop).clamp(Rect((0, 0), painter.theme.size))
        painter.disc(badge, painter.colours.text, dark, 3)
        painter.icon("caret-down-fill", square_in(badge, 0.66), dark)


class _Place(NamedTuple):
    x: int
    y: int
    box: _Box
    name: Hashable
    row: Hashable
    ground: _Box
    """Its widget's. A row's stops may lie anywhere on that, so a move that crosses it meets them."""
    is_slider: bool
    fills_screen: bool
    is_main: bool


def _box(rect: Rect) -> _Box:
    return rect.left, rect.top, rect.right, rect.bottom


def _place(stop: Stop) -> _Place:
    rect = stop.rect
    return _Place(
        *rect.center,
        _box(rect),
        stop.name,
        stop.control.row,
        _box(stop.widget.rect),
        stop.is_slider,
        stop.fills_screen,
        stop.widget.takes_focus_first,
    )


@lru_cache(maxsize=2)
def _moves(places: tuple[_Place, ...]) -> list[dict[Direction, int]]:
    """Where each push leads from each place. One that all pushes would pass by is put into the way of the nearest."""
    moves = [
        {way: found for way in _ways(here) if (found := _toward(places, here, way)) is not None} for here in places
    ]
    top = min(range(len(places)), key=lambda index: places[index].y)
    for _attempt in places:
        reached = [top]
        for index in reached:
            reached += set(moves[index].values()).difference(reached)
        links = [
            (_gap(places[near].box, places[missed].box, 1, 1), near, missed, way)
            for missed in set(range(len(places))).difference(reached)
            for near in reached
            if (way := _way_between(places[near], places[missed])) in _ways(places[near])
        ]
        if not links:
            break
        _distance, near, missed, way = min(links)
        if way in moves[near] and way in _ways(places[missed]):
            moves[missed][way] = moves[near][way]
        moves[near][way] = missed
    return moves


def _ways(place: _Place) -> list[Direction]:
    """A slider keeps left and right for itself."""
    return [way for way in ARROWS.values() if way[1] or not place.is_slider]


def _way_between(start: _Place, end: _Place) -> Direction:
    is_level = start.box[1] < end.box[3] and end.box[1] < start.box[3]
    return (1 if end.x > start.x else -1, 0) if is_level else (0, 1 if end.y > start.y else -1)


def _toward(places: Sequence[_Place], here: _Place, direction: Direction) -> int | None:
    (across, down), (left, top, right, bottom) = direction, here.box
    if here.row and across:
        mates = [(place[:2], index) for index, place in enumerate(places) if place.row == here.row]
        if along := [mate for mate in mates if (mate[0] > here[:2] if across > 0 else mate[0] < here[:2])]:
            return (min(along) if across > 0 else max(along))[1]
    clear = 0 if here.fills_screen else (right - left if across else bottom - top) / 2
    ahead = {
        index: place
        for index, place in enumerate(places)
        if (place.x - here.x) * across + (place.y - here.y) * down > clear and not (here.row and place.row == here.row)
    }
    best = min(ahead, key=lambda index: _cost(ahead[index], here, direction), default=None)
    if best is not None and down and (row := ahead[best].row):
        return min((index for index in ahead if ahead[index].row == row), key=lambda at: abs(ahead[at].x - here.x))
    return best


def _cost(place: _Place, here: _Place, direction: Direction) -> tuple[bool, float]:
    """Sideways, whatever is level comes before whatever is not, and a tile before the small button under it."""
    box, ground = place.box, place.ground
    if direction[1] and place.row and not (ground[1] < here.y < ground[3]):
        # However far up the felt the dice lie, they come before a sheet that stands beside it.
        return False, _gap(ground, here.box, _SIDEWAYS_COST, 1, centres=0) + _gap(box, here.box, 0, 1) / 100
    if direction[1]:
        box = (ground[0], box[1], ground[2], box[3]) if place.row else box
        return False, _gap(box, here.box, _SIDEWAYS_COST, 1, centres=0 if place.is_main else _TIE)
    box = (box[0], ground[1], box[2], ground[3]) if place.row else box
    level = max(0, min(box[3], here.box[3]) - max(box[1], here.box[1]))
    return not level, _gap(box, here.box, 1, _SIDEWAYS_COST) - level / 8


def _gap(one: _Box, other: _Box, weight_x: int, weight_y: int, centres: float = _TIE) -> float:
    """The distance between their edges, with the one between their centres to break ties."""
    across = max(0, one[0] - other[2], other[0] - one[2])
    down = max(0, one[1] - other[3], other[1] - one[3])
    apart = abs(one[0] + one[2] - other[0] - other[2]) + abs(one[1] + one[3] - other[1] - other[3])
    return across * weight_x + down * weight_y + apart * centres
