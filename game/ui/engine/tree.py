"""A scene's live widgets: which finger holds which, where the focus is, and what each last painted."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace

from pygame import Rect

from game.ui.engine.input import Pointer, Touch
from game.ui.engine.outline import Control, in_reading_order, named_by_text
from game.ui.engine.painter import Painter, Sprite
from game.ui.engine.shaking import Shake
from game.ui.engine.theme import Theme
from game.ui.engine.widget import Widget

_SIDEWAYS_COST = 3  # how much an arrow key prefers a widget straight ahead to a nearer one off to the side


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
        self._rehearsed: set[Widget] = set()
        """Painted ahead in this frame, so not to be painted again in it."""
        self._focus: tuple[Hashable, Rect] | None = None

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
        sprites: list[Sprite] = []
        for widget in self.widgets:
            painted, look = self._painted.get(widget), widget.look() if widget.animated else None
            has_changed = painted is None or (painted[0] != look and widget not in self._rehearsed)
            if has_changed or widget.pressed != (widget in pressed):
                widget.pressed = widget in pressed
                self._paint(widget, look, theme)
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

    @property
    def focused(self) -> Widget | None:
        """The focused widget; if that has gone, the main button or else the nearest one."""
        reachable = self._reachable()
        if self._focus and self._focus[0] in reachable:
            return reachable[self._focus[0]]
        first = next((widget for widget in reachable.values() if widget.takes_focus_first), None)
        if first or not self._focus:
            return first or next(iter(reachable.values()), None)
        last = self._focus[1]
        return min(reachable.values(), key=lambda widget: _gap(widget.rect, last, 1, 1), default=None)

    def focus(self, widget: Widget | None) -> None:
        """None returns the focus to the scene's main button."""
        self._focus = next(((name, each.rect) for name, each in self._targets.items() if each is widget), None)

    def focus_next(self, steps: int) -> None:
        order = list(self._reachable().values())
        if current := self.focused:
            self.focus(order[(order.index(current) + steps) % len(order)])

    def focus_toward(self, across: int, down: int) -> None:
        if not (current := self.focused):
            return
        here = current.rect
        weights = (1, _SIDEWAYS_COST) if across else (_SIDEWAYS_COST, 1)
        ahead = [
            widget
            for widget in self._reachable().values()
            if (widget.rect.centerx - here.centerx) * across + (widget.rect.centery - here.centery) * down
            > (here.width if across else here.height) / 2
        ]
        self.focus(min(ahead, key=lambda widget: _gap(widget.rect, here, *weights), default=current))

    def _paint(self, widget: Widget, look: object, theme: Theme) -> None:
        painter = Painter(theme)
        widget.paint(painter)
        self._painted[widget] = look, painter.sprites

    def _read_out(self, section: Widget) -> Iterator[Control]:
        own, inner = [section], list[Widget]()
        for widget in _parts_of(section):
            (inner if widget.is_section else own).append(widget)
        controls = [
            replace(control, key=widget.key if control.key is None else control.key, is_main=widget.takes_focus_first)
            for widget in own
            for control in widget.controls()
        ]
        sprites = [sprite for widget in own for sprite in self._painted[widget][1]]
        places = [Control("text", "", widget.rect, key=widget) for widget in inner]
        found = named_by_text(controls, sprites) + places
        for control in found if section.keeps_order else in_reading_order(found):
            yield from self._read_out(control.key) if isinstance(control.key, Widget) else [control]

    def _reachable(self) -> dict[Hashable, Widget]:
        return {name: widget for name, widget in self._targets.items() if widget.focusable}


def _parts_of(section: Widget) -> Iterator[Widget]:
    """Its descendants, stopping at the sections among them."""
    for child in section.children:
        yield child
        if not child.is_section:
            yield from _parts_of(child)


def _gap(one: Rect, other: Rect, weight_x: int, weight_y: int) -> float:
    """The distance between their edges, with the one between their centres to break ties."""
    across = max(0, one.left - other.right, other.left - one.right)
    down = max(0, one.top - other.bottom, other.top - one.bottom)
    centres = abs(one.centerx - other.centerx) + abs(one.centery - other.centery)
    return across * weight_x + down * weight_y + centres / 10
