"""Playing with one switch: a mark steps through the controls by itself, and any key, button or touch picks."""

import math
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.ui.engine.focus import WAYS_OUT, Stop, paint_mark
from game.ui.engine.painter import Painter, square_in
from game.ui.engine.sound import Sfx
from game.ui.engine.theme import Palette, faded
from game.ui.engine.widget import Widget

if TYPE_CHECKING:
    from game.ui.engine.app import App

CROWD = 6  # more controls than this are offered in groups
_SMALL_GROUP = 8
_FIRST_DWELL = 1.5  # of a step: the first of a list stays longer, since it comes unannounced
_ROUNDS = 2  # a group passed through this often with no press is left
_BOUNCE_SECONDS = 0.25  # presses closer than this are one, from a trembling hand or a worn switch
_SIGN = 52
_GOLD = Palette().accent  # a venue's own could be the colour of the single ring


@dataclass(frozen=True)
class Item:
    """One control, or a group of items."""

    names: tuple[Hashable, ...]
    parts: tuple["Item", ...] = ()


class Scanner:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._stops: dict[Hashable, Stop] = {}
        self._scanned: object = None
        self._top: tuple[Item, ...] = ()
        self._path = [0]
        """The index at each depth. One past a group's last item is the way out of it."""
        self._rounds = 0
        self._waited = 0.0
        self._pressed_at = -math.inf
        self._resume: tuple[Hashable, ...] = ()
        """The stops at which to go on, the best first, if the press just made changes the screen."""

    @property
    def lit(self) -> Item | None:
        """None at the way out of a group, and where there is nothing to press."""
        items = self._items(self._path)
        return items[self._path[-1]] if self._path[-1] < len(items) else None

    @property
    def lit_stops(self) -> list[Stop]:
        return [self._stops[name] for name in self.lit.names] if self.lit else []

    def update(self, dt: float) -> None:
        self._follow_scene()
        self._waited = 0.0 if self._app.ignores_presses else self._waited + dt
        is_first = self._path[-1] == self._rounds == 0
        if self._waited >= self._app.settings.scan_seconds * (_FIRST_DWELL if is_first else 1):
            self._step()

    def linger(self) -> None:
        """Starts the present step again."""
        self._waited = 0.0

    def switch(self) -> None:
        app, scene = self._app, self._app.scene
        bounced, self._pressed_at = app.time - self._pressed_at < _BOUNCE_SECONDS, app.time
        if bounced or app.is_settling or app.is_waiting or not scene.ready or scene.skip():
            return
        self._follow_scene()
        item, self._waited, self._rounds = self.lit, 0.0, 0
        if item is None:
            self._path = [0]
        elif item.parts:
            self._path.append(0)
            app.sounds.play(Sfx.TAP)
        else:
            self._pick(self._stops[item.names[0]])

    def paint(self, painter: Painter) -> None:
        if self._app.ignores_presses or not self._top:
            return
        colours, item = painter.colours, self.lit
        group = self._items(self._path[:-1])[self._path[-2]] if len(self._path) > 1 else None
        stops = [self._stops[name] for name in (item or group or Item(())).names]
        whole = stops[0].rect.unionall([stop.rect for stop in stops])
        for stop in [self._stops[name] for name in group.names] if group else stops:
            if stop.control.sign:
                _paint_sign(painter, stop.control.sign, stop.rect)
        if item is None:
            paint_mark(painter, whole, 18, colours.muted)
            _paint_sign(painter, "arrow-u-up-left", whole)
        elif item.parts:
            for stop in stops:
                painter.box(stop.rect, faded(_GOLD, 60), stop.widget.focus_radius)
            has_strangers = any(whole.colliderect(stop.rect) for stop in self._strangers(stops))
            for rect in [stop.rect for stop in stops] if has_strangers and len(stops) <= CROWD else [whole]:
                paint_mark(painter, rect, 18, _GOLD, 8)
        elif not stops[0].fills_screen:
            paint_mark(painter, whole, stops[0].widget.focus_radius, line=8)

    def _strangers(self, members: list[Stop]) -> list[Stop]:
        return [stop for stop in self._stops.values() if not (stop in members or stop.fills_screen)]

    def _items(self, path: Sequence[int]) -> tuple[Item, ...]:
        items = self._top
        for index in path[:-1]:
            items = items[index].parts
        return items

    def _step(self) -> None:
        is_inside, self._waited, self._resume = len(self._path) > 1, 0.0, ()
        count = len(self._items(self._path)) + is_inside
        if count > 1:
            self._path[-1] = (self._path[-1] + 1) % count
            self._rounds += self._path[-1] == 0
            self._app.sounds.play(Sfx.TICK, 0.35)
        if is_inside and self._rounds >= _ROUNDS:
            self._path, self._rounds = [0], 0

    def _pick(self, stop: Stop) -> None:
        """Dice are kept one after another, and a switch or a step may be wanted again. Otherwise it starts afresh."""
        control = stop.control
        if control.row and not control.sign:
            following = self._items(self._path)[self._path[-1] + 1 :]
            self._resume = (*(item.names[0] for item in following), stop.name)
        elif control.role == "switch" or (control.sign and control.role == "button"):
            self._resume = (stop.name,)
        else:
            self._path, self._resume = [0], ()
        self._app.press(stop)
        self._follow_scene()

    def _follow_scene(self) -> None:
        tree = self._app.scene.tree
        tree.prepare(self._app.theme)
        stops = [each for stop in tree.stops(with_signs=True) if not stop.control.is_dim for each in _by_presses(stop)]
        self._stops = {stop.name: stop for stop in stops}
        scanned = (
            tree,
            self._app.theme,
            [(stop.name, stop.control.row, stop.widget.takes_focus_first) for stop in stops],
        )
        if scanned != self._scanned:
            self._scanned, self._top = scanned, grouped(stops, tree.widgets[0])
            paths = (_path_to(name, self._top) for name in self._resume)
            self._path, self._rounds, self._waited = next(filter(None, paths), [0]), 0, 0.0


def grouped(stops: Sequence[Stop], root: Widget) -> tuple[Item, ...]:
    """The main button comes first, and by itself. The dice and the places to aim at follow."""
    main = [stop for stop in stops if stop.widget.takes_focus_first][:1]
    sections = dict(_sections(root, ()))
    rows: dict[Widget, list[Stop]] = {}
    for stop in stops:
        if stop.control.row:
            rows.setdefault(stop.widget, []).append(stop)
    others = [stop for stop in stops if not (stop in main or stop.control.row)]
    return (*_singly(main), *(_group(_singly(row)) for row in rows.values()), *_split(others, sections, 0))


def _singly(stops: Sequence[Stop]) -> tuple[Item, ...]:
    return tuple(Item((stop.name,)) for line in sorted(_lines(stops), key=_leads_out) for stop in line)


def _leads_out(stops: Sequence[Stop]) -> bool:
    """The heading, with its way out, is seldom what is wanted, and so comes last."""
    return any(stop.widget.key in WAYS_OUT for stop in stops)


def _split(stops: Sequence[Stop], sections: dict[Widget, tuple[Widget, ...]], depth: int) -> tuple[Item, ...]:
    """By the sections that a screen reader has, and within one by lines."""
    if len(stops) <= CROWD:
        return _singly(stops)
    by_section: dict[tuple[Widget, ...], list[Stop]] = {}
    for stop in stops:
        by_section.setdefault(sections[stop.widget][depth : depth + 1], []).append(stop)
    loose = by_section.pop((), [])
    if len(by_section) == 1 and not loose:
        return _split(stops, sections, depth + 1)
    parts = [*by_section.values(), *_lines(loose)]
    if len(parts) == 1:
        parts = [[stop] for stop in parts[0]]
    parts.sort(key=_leads_out)
    items = [_group(_split(part, sections, depth + 1)) for part in parts]
    size = 1 if len(items) <= CROWD + 1 else math.ceil(math.sqrt(len(items)))
    return tuple(_group(items[start : start + size]) for start in range(0, len(items), size))


def _group(items: Sequence[Item]) -> Item:
    """A press costs more than a step, so a small group holds no groups."""
    if len(items) == 1:
        return items[0]
    names = tuple(name for item in items for name in item.names)
    return Item(names, tuple(items) if len(names) > _SMALL_GROUP else tuple(Item((name,)) for name in names))


def _lines(stops: Sequence[Stop]) -> list[list[Stop]]:
    """From the top, each from the left. A row is one line, however scattered."""
    lines: list[list[Stop]] = []
    for stop in sorted(stops, key=lambda stop: stop.rect.centery):
        row = stop.control.row
        mates = (line for line in lines if line[0].control.row == row and (row or stop.rect.top < line[0].rect.centery))
        if line := next(mates, None):
            line.append(stop)
        else:
            lines.append([stop])
    return [sorted(line, key=lambda stop: stop.rect.x) for line in lines]


def _sections(widget: Widget, outer: tuple[Widget, ...]) -> Iterator[tuple[Widget, tuple[Widget, ...]]]:
    own = (*outer, widget) if widget.is_section else outer
    yield widget, own
    for child in widget.children:
        yield from _sections(child, own)


def _path_to(name: Hashable, items: Sequence[Item]) -> list[int]:
    return next(([index, *_path_to(name, item.parts)] for index, item in enumerate(items) if name in item.names), [])


def _by_presses(stop: Stop) -> Iterator[Stop]:
    """A slider becomes two buttons, for less and for more."""
    if not stop.is_slider:
        yield stop
        return
    side = Rect(0, 0, stop.rect.height, stop.rect.height)
    less, more = side.move_to(midleft=stop.rect.center).move(-side.width, 0), side.move_to(topright=stop.rect.topright)
    for steps, sign, rect in ((-1, "minus", less), (1, "plus", more)):
        use = partial(_nudge, stop.widget, steps)
        yield Stop((stop.name, steps), stop.widget, replace(stop.control, role="button", rect=rect, use=use, sign=sign))


def _nudge(slider: Widget, steps: int, _value: str) -> None:
    slider.nudge(steps)


def _paint_sign(painter: Painter, icon: str, place: Rect) -> None:
    disc = Rect(0, 0, painter.px(_SIGN), painter.px(_SIGN)).move_to(center=place.center)
    painter.disc(disc, painter.colours.paper, painter.colours.ink, 3)
    painter.icon(icon, square_in(disc, 0.62), painter.colours.ink)
