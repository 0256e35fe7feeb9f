"""The base of every widget. Layout, hit-testing, focus, drawing and the layout test all walk one tree of them."""

from collections.abc import Callable, Hashable, Iterator
from typing import Protocol, Self

from pygame import Rect

from game.ui.engine.input import Pointer
from game.ui.engine.outline import Control
from game.ui.engine.painter import Painter, Point
from game.ui.engine.shaking import Shake
from game.ui.engine.theme import TARGET, Theme

Action = Callable[[], object]

_SLIDE = 24  # units by which a tap may slide off its target and still count


class Throwable(Protocol):
    """Dice that a held button picks up, and throws when it is let go."""

    @property
    def can_throw(self) -> bool: ...

    def take_up(self) -> bool:
        """False if the throw is refused."""

    def sway(self, stick: Point, dt: float) -> None:
        """Called every frame while they are held. `stick` is right and down, no longer than 1."""

    def let_fly(self) -> None: ...

    def put_down(self) -> None: ...


class Widget:
    """Paints nothing and gives each child its whole rectangle. `None` children are skipped."""

    interactive = False
    """Receives pointers."""
    focusable = False
    """The keyboard and a stick must be able to reach it."""
    animated = False
    """Updated every frame, and painted whenever its `look` changes. Others are painted once a build and a press."""
    types_ahead = False
    """A press on it that skips an animation counts as well, so that quick typing loses nothing."""
    is_urgent = False
    """It works while an animation plays, and a touch on it skips none."""
    stays_in_view = False
    """A notice would rather hide rows of other controls."""
    is_section = False
    """A screen reader reads all of it together, before or after what stands beside it."""
    keeps_order = False
    """A section whose controls move about is read in the order that it lists them."""
    has_signs = False
    """It is no target, but has controls with a `sign`."""
    min_target: float = TARGET
    focus_radius: float = 18
    theme = Theme((1, 1))
    """The real one comes with `place`."""

    def __init__(self, *children: "Widget | None") -> None:
        self.children = [child for child in children if child is not None]
        self.rect = Rect(0, 0, 0, 0)
        self.width: float | None = None
        self.height: float | None = None
        self.grow = 1.0
        self.key: Hashable = None
        """Identifies it across builds, for focus and a finger that is still down, and to tests."""
        self.spoken = ""
        """What a screen reader says for it, in place of the text that it and its children draw."""
        self.pressed = False
        self.takes_focus_first = False
        self.throws: Throwable | None = None

    def sized(self, width: float | None = None, height: float | None = None, grow: float = 1.0) -> Self:
        """Fixes a size in units. Along a row or column, widgets without one share the rest by `grow`."""
        self.width, self.height, self.grow = width, height, grow
        return self

    def keyed(self, key: Hashable) -> Self:
        self.key = key
        return self

    def saying(self, spoken: str) -> Self:
        self.spoken = spoken
        return self

    def throwing(self, dice: Throwable | None) -> Self:
        """Marks a throw button: held down with a pad, it picks those dice up."""
        self.throws = dice
        return self

    def urgent(self) -> Self:
        self.is_urgent = True
        return self

    def as_section(self) -> Self:
        self.is_section = True
        return self

    def controls(self) -> Iterator[Control]:
        """What it is to a screen reader, apart from its children."""
        if self.spoken:
            yield Control("text", self.spoken, self.rect)

    def place(self, rect: Rect, theme: Theme) -> None:
        self.rect, self.theme = rect, theme
        self.arrange()

    def arrange(self) -> None:
        """Places the children, once `rect` and `theme` are known."""
        for child in self.children:
            child.place(child.within(self.rect, self.theme), self.theme)

    def within(self, space: Rect, theme: Theme) -> Rect:
        """`space`, cut down about its centre to this widget's own size if it has one."""
        width = space.width if self.width is None else min(space.width, theme.px(self.width))
        height = space.height if self.height is None else min(space.height, theme.px(self.height))
        return Rect(space.x + (space.width - width) // 2, space.y + (space.height - height) // 2, width, height)

    def walk(self) -> Iterator["Widget"]:
        """In painting order."""
        yield self
        for child in self.children:
            yield from child.walk()

    def paint(self, painter: Painter) -> None:
        """Lists this widget's own images, beneath its children's. It must change nothing."""

    def look(self) -> object:
        """All that an animated widget's picture depends on between builds. By default it differs every frame."""
        return object()

    def update(self, dt: float) -> None:
        """Called every frame if `animated`. A widget with state of its own must be kept by its scene."""

    def hit(self, position: Point) -> bool:
        return self.rect.collidepoint(position)

    def press(self, pointer: Pointer) -> None: ...

    def drag(self, pointer: Pointer) -> None: ...

    def release(self, pointer: Pointer) -> None: ...

    def cancel(self, pointer: Pointer) -> None:
        """The pointer was lost, or the scene changed under it."""

    def is_pressed_by(self, pointer: Pointer) -> bool:
        return False

    def shake(self, shake: Shake) -> None:
        """The device is being shaken. Every animated widget of the top scene hears."""

    def activate(self) -> None:
        """It was pressed by way of its control."""

    def nudge(self, steps: int) -> bool:
        """Left or Right was pressed while it had the focus. True keeps the focus from moving."""
        return False


class Tappable(Widget):
    """Responds on press, acts on release and cancels on sliding off. With no action it is only a picture."""

    clicks = True
    """Sounds a click when pressed. Turn it off where the action has a sound of its own."""

    def __init__(self, on_tap: Action | None, *children: Widget | None) -> None:
        super().__init__(*children)
        self.on_tap = on_tap
        self.interactive = self.focusable = on_tap is not None

    def controls(self) -> Iterator[Control]:
        if self.on_tap:
            yield Control("button", self.spoken, self.rect, lambda _value: self.activate())
        else:
            yield from super().controls()

    def is_pressed_by(self, pointer: Pointer) -> bool:
        slide = 2 * self.theme.px(_SLIDE)
        return not pointer.is_palm(pointer.time) and self.rect.inflate(slide, slide).collidepoint(pointer.position)

    def release(self, pointer: Pointer) -> None:
        if self.is_pressed_by(pointer):
            self.activate()

    def activate(self) -> None:
        if self.on_tap:
            self.on_tap()
