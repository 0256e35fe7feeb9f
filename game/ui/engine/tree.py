"""A scene's live widgets: which finger holds which, where the focus is, and what each last painted."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace

from pygame import Rect

from game.ui.engine.clearing import Landmark
from game.ui.engine.focus import Stop, first_of, nearest, neighbour
from game.ui.engine.input import Pointer, Touch
from game.ui.engine.outline import Control, in_reading_order, named_by_text
from game.ui.engine.pads import Direction
from game.ui.engine.painter import Painter, Sprite
from game.ui.engine.shaking import Shake
from game.ui.engine.theme import Theme
from game.ui.engine.widget import Widget


class Tree:
    def __init__(self, build: Callable[[], Widget]) -> None:
        self._build = build
        self._theme: Theme | None = None
        self.stale = True
        self.widgets: list[Widget] = []
        self._animated: list[Widget] = []
        self._targets: dict[Hashable, Widget] = {}
        self._held: dict[Pointer, tuple[Hashable, Widget]] = {}
        self._painted: dict[Widget, tuple[object, list[Sprite]]] = {}
        self._painted_at = -1.0
        self._had_pressed = False
        self._rehearsed: set[Widget] = set()
        """Painted ahead in this frame, so not to be painted again in it."""
        self._stops: dict[Hashable, list[Stop]] = {}
        self._focus: Stop | None = None
        self.pushed: Hashable = None
        """The name of the stop that a pad's button holds down."""

    def prepare(self, theme: Theme) -> None:
        """Builds and lays out the widgets if they are out of date."""
        if not self.stale and theme is self._theme:
            return
        self.stale, self._theme = False, theme
        root = Widget(self._build())
        root.place(Rect((0, 0), theme.size), theme)
        self.widgets = list(root.walk())
        self._animated = [widget for widget in self.widgets if widget.animated]
        self._painted.clear()
        self._targets.clear()
        self._stops.clear()
        seen: Counter[Hashable] = Counter()
        for widget in self.widgets:
            widget.pressed = False
            if widget.interactive or widget.focusable:
                name = type(widget).__qualname__ if widget.key is None else widget.key
                self._targets[name, seen[name]] = widget
                seen[name] += 1
        for pointer, (name, widget) in list(self._held.items()):
            if name in self._targets:
                self._held[pointer] = name, self._targets[name]
            else:
                del self._held[pointer]
                widget.cancel(pointer)

    def update(self, dt: float) -> None:
        self._rehearsed.clear()
        for widget in self._animated:
            widget.update(dt)

    def sprites(self, theme: Theme, now: float) -> list[Sprite]:
        self.prepare(theme)
        self._painted_at = now
        pressed = {
            widget
            for pointer, (_, widget) in self._held.items()
            if not pointer.is_palm(now) and widget.is_pressed_by(pointer)
        }
        if self.pushed:
            pressed.update(stop.widget for stop in self.stops() if stop.name == self.pushed)
        is_settled = not (pressed or self._had_pressed) and len(self._painted) == len(self.widgets)
        self._had_pressed = bool(pressed)
        for widget in self._animated if is_settled else self.widgets:
            painted, look = self._painted.get(widget), widget.look() if widget.animated else None
            has_changed = painted is None or (painted[0] != look and widget not in self._rehearsed)
            if has_changed or widget.pressed != (widget in pressed):
                widget.pressed = widget in pressed
                self._paint(widget, look, theme)
        sprites: list[Sprite] = []
        for widget in self.widgets:
            sprites += self._painted[widget][1]
        return sprites

    def rehearse(self, theme: Theme, has_time: Callable[[], bool]) -> bool:
        """Paints the widgets of a new build while there is time. Returns whether any is left to show them in."""
        self.prepare(theme)
        if len(self._painted) == len(self.widgets):
            return True
        for widget in self.widgets:
            if not has_time():
                return False
            if widget not in self._painted:
                self._paint(widget, widget.look() if widget.animated else None, theme)
                self._rehearsed.add(widget)
        return has_time()

    def outline(self, theme: Theme, now: float) -> list[Control]:
        """Each has a key that no other has."""
        if self.stale or self._painted_at != now or not self._painted:
            self.sprites(theme, now)
        seen: Counter[Hashable] = Counter()
        controls = []
        for control in self._read_out(self.widgets[0]):
            name = control.role, control.key
            controls.append(replace(control, key=(name, seen[name])))
            seen[name] += 1
        return controls

    def landmarks(self) -> list[Landmark]:
        """What a notice should leave in view, as last painted: the controls, and less urgently the text and dice."""
        sprites = (sprite for _look, painted in self._painted.values() for sprite in painted)
        return [
            *(Landmark(stop.rect, 3.0 if stop.widget.takes_focus_first else 1.5) for stop in self.stops()),
            *(Landmark(widget.rect, 20.0) for widget in self.widgets if widget.stays_in_view),
            *(Landmark(sprite.rect, 0.5) for sprite in sprites if sprite.caption or sprite.floats),
        ]

    def shake(self, shake: Shake) -> None:
        for widget in self._animated:
            widget.shake(shake)

    def release_images(self) -> None:
        """A scene that cannot be seen need not hold on to its pictures."""
        self._painted.clear()

    def touch(self, touch: Touch) -> Widget | None:
        """Hands the touch to the widget that its pointer pressed, and returns that widget."""
        pointer = touch.pointer
        if touch.phase == "press" and (target := self.target_of(pointer)):
            self._held[pointer] = target
        if pointer not in self._held:
            return None
        _, widget = self._held[pointer] if touch.phase in ("press", "drag") else self._held.pop(pointer)
        getattr(widget, touch.phase)(pointer)
        return widget

    def target_of(self, pointer: Pointer) -> tuple[Hashable, Widget] | None:
        """The topmost widget under it, with the name that it keeps across builds."""
        from_top = reversed(self._targets.items())
        return next(((name, each) for name, each in from_top if each.interactive and each.hit(pointer.position)), None)

    def cancel_touches(self) -> None:
        while self._held:
            pointer, (_, widget) = self._held.popitem()
            widget.cancel(pointer)

    def stops(self, with_signs: bool = False) -> list[Stop]:
        """The controls that can be used just now, in the order of the widgets."""
        stops = []
        for name, widget in self._targets.items():
            if widget.animated or name not in self._stops:
                self._stops[name] = _stops_of(name, widget)
            stops += self._stops[name]
        if with_signs:
            stops += (
                stop for each in self.widgets if each.has_signs for stop in _stops_of(type(each).__qualname__, each)
            )
        # "Touch anywhere" is a stop only where it is the main one, or there is no other.
        return [stop for stop in stops if not stop.fills_screen or stop.widget.takes_focus_first] or stops

    @property
    def focused(self) -> Widget | None:
        return stop.widget if (stop := self.focused_stop) else None

    @property
    def focused_stop(self) -> Stop | None:
        """If the one that had the focus has gone: the main button, or else the nearest."""
        stops, last = self.stops(), self._focus
        same = (stop for stop in stops if last and stop.name == last.name)
        main = (stop for stop in stops if stop.widget.takes_focus_first)
        if found := next(same, None) or next(main, None):
            return found
        return (self._out_of_use(last) or nearest(stops, last.rect)) if last else first_of(stops)

    def focus(self, widget: Widget | None) -> None:
        """None returns the focus to the scene's main button."""
        self._focus = next((stop for stop in self.stops() if stop.widget is widget), None) if widget else None

    def focus_on(self, stop: Stop) -> None:
        self._focus = stop

    def focus_next(self, steps: int) -> None:
        stops, current = self.stops(), self.focused_stop
        if current and stops:
            index = next((at for at, stop in enumerate(stops) if stop.name == current.name), -steps)
            self._focus = stops[(index + steps) % len(stops)]

    def focus_toward(self, direction: Direction) -> bool:
        """Moves the focus, or else the slider that has it. Returns whether the focus moved."""
        current, last = self.focused_stop, self._focus
        if not current or (direction[0] and current.widget.nudge(direction[0])):
            return False
        stops = self.stops()
        # A die that has just been kept has left its row, and the way along that row goes on from where it lay.
        has_left = last and last.name == current.name and last.control.row != current.control.row
        along = neighbour(stops, last, direction) if last and has_left and direction[0] else None
        found = along or neighbour(stops, current, direction)
        self._focus = found or current
        return found is not None

    def _out_of_use(self, last: Stop) -> Stop | None:
        """The focus waits on a button that is out of use, so that a press meant for it presses no other."""
        key = last.widget.key
        idle = (widget for widget in self.widgets if key is not None and widget.key == key and not widget.interactive)
        return next((Stop(last.name, each, Control("button", "", each.rect)) for each in idle), None)

    def _paint(self, widget: Widget, look: object, theme: Theme) -> None:
        painter = Painter(theme)
        widget.paint(painter)
        self._painted[widget] = look, painter.sprites

    def _read_out(self, section: Widget) -> Iterator[Control]:
        own, inner = [section], list[Widget]()
        for widget in _parts_of(section):
            (inner if widget.is_section else own).append(widget)
        spoken_for = {part for widget in own if widget.spoken for part in _parts_of(widget)}
        controls = [
            replace(
                control,
                key=widget.key if control.key is None else control.key,
                is_urgent=widget.is_urgent,
                is_main=widget.takes_focus_first,
            )
            for widget in own
            for control in widget.controls()
            if control.role != "text" or widget not in spoken_for
        ]
        sprites = [sprite for widget in own for sprite in self._painted[widget][1]]
        places = [Control("text", "", widget.rect, key=widget) for widget in inner]
        found = named_by_text(controls, sprites) + places
        for control in found if section.keeps_order else in_reading_order(found):
            yield from self._read_out(control.key) if isinstance(control.key, Widget) else [control]


def _stops_of(name: Hashable, widget: Widget) -> list[Stop]:
    return [
        Stop((name, index if control.key is None else control.key), widget, control)
        for index, control in enumerate(widget.controls())
        if control.use and control.role != "textbox"
    ]


def _parts_of(section: Widget) -> Iterator[Widget]:
    """Its descendants, stopping at the sections among them."""
    for child in section.children:
        yield child
        if not child.is_section:
            yield from _parts_of(child)
