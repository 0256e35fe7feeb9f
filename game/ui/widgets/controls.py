"""Buttons, switches and the other things to touch."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Generic, Literal, TypeVar

from pygame import Rect

from game.ui.engine.fonts import Weight, text_width, unbreakable_parts
from game.ui.engine.i18n import _
from game.ui.engine.input import Pointer
from game.ui.engine.motion import clamp
from game.ui.engine.outline import Control, Role
from game.ui.engine.painter import Painter, part, square_in
from game.ui.engine.theme import TARGET, WHITE, Colour, Palette, mix
from game.ui.engine.widget import Action, Tappable, Widget
from game.ui.widgets.display import Label, Meter
from game.ui.widgets.icon_names import ICON_NAMES
from game.ui.widgets.layout import Row

Style = Literal["plain", "primary", "good", "danger", "paper", "quiet"]
_Value = TypeVar("_Value", bound=Hashable)
_Item = TypeVar("_Item")
_LIP = 6  # units of darker edge beneath a button; pressing sinks it by as much


def _fill_and_ink(style: Style, colours: Palette) -> tuple[Colour, Colour]:
    return {
        "plain": (colours.raised, colours.text),
        "primary": (colours.accent, colours.ink),
        "good": (colours.good, colours.ink),
        "danger": (colours.bad, colours.ink),
        "paper": (colours.written, colours.ink),
        "quiet": (colours.panel, colours.text),
    }[style]


class Tile(Tappable):
    """A raised surface to touch, with any children on it."""

    def __init__(
        self, on_tap: Action | None, *children: Widget | None, colour: Colour | None = None, radius: float = 22
    ) -> None:
        super().__init__(on_tap, *children)
        self.colour, self.radius = colour, radius
        self.focus_radius = radius
        self.selected = False

    def controls(self) -> Iterator[Control]:
        for control in super().controls():
            yield replace(control, role="toggle", on=True) if self.selected and control.use else control

    def paint(self, painter: Painter) -> None:
        self.paint_surface(painter, self.colour or painter.colours.raised)

    def paint_surface(self, painter: Painter, fill: Colour) -> Rect:
        """Returns the top of the surface."""
        lip = painter.px(_LIP) if self.interactive else 0
        top = Rect(self.rect.x, self.rect.y + lip * self.pressed, self.rect.width, self.rect.height - lip)
        if lip:
            painter.box(Rect((self.rect.x, self.rect.y + lip), top.size), mix(fill, (0, 0, 0), 0.36), self.radius)
        outline = painter.colours.muted if self.theme.high_contrast else None
        border, line = (painter.colours.accent, 5) if self.selected else (outline, 2)
        painter.box(top, mix(fill, WHITE, 0.1) if self.pressed else fill, self.radius, border, line)
        return top


class Button(Tile):
    """A label, an icon or both. Without an action it is shown as out of use. `icon` may be an emoji."""

    def __init__(
        self,
        label: str,
        on_tap: Action | None,
        icon: str | None = None,
        style: Style = "plain",
        size: float = 28,
        colour: Colour | None = None,
        radius: float = 99,
    ) -> None:
        super().__init__(on_tap, colour=colour, radius=radius)
        self.label, self.icon, self.size = label, icon, size
        self.style: Style = style
        self.key = label or icon
        self.takes_focus_first = style == "primary"
        self.is_chosen: bool | None = None
        """For one of a `Choice`."""
        self.is_dim = False
        """Its action only says why it cannot be used."""

    def controls(self) -> Iterator[Control]:
        name = self.spoken or self.label or _(ICON_NAMES.get(self.icon or "", ""))
        use = (lambda _value: self.activate()) if self.on_tap else None
        on = self.selected or bool(self.is_chosen)
        role: Role = "toggle" if on or self.is_chosen is not None else "button"
        yield Control(role, name, self.rect, use, on, is_dim=self.is_dim)

    def paint(self, painter: Painter) -> None:
        fill, ink = _fill_and_ink(self.style, painter.colours)
        if not self.interactive:
            fill, ink = painter.colours.panel, mix(painter.colours.muted, painter.colours.panel, 0.15)
        elif self.colour:
            fill, ink = self.colour, painter.colours.ink
        self.paint_content(painter, self.paint_surface(painter, fill), ink)

    def paint_content(self, painter: Painter, top: Rect, ink: Colour) -> None:
        inner = top.inflate(-min(painter.px(36), top.width // 6), -top.height // 6)
        weight: Weight = "black" if self.style == "primary" else "bold"
        side = min(inner.height, painter.px(self.size * 1.3))
        if self.icon and self._has_room_for_icon(painter, inner.width - side - painter.px(10), weight):
            gap = painter.px(10) if self.label else 0
            words = min(painter.text_width(self.label, self.size, weight) + 1, inner.width - side - gap) * (gap > 0)
            mark = Rect(top.centerx - (side + gap + words) // 2, top.centery - side // 2, side, side)
            if self.icon.isascii():
                painter.icon(self.icon, mark, ink)
            else:
                painter.emoji(self.icon, mark)
            inner = Rect(mark.right + gap, inner.y, words, inner.height)
        painter.text(self.label, inner, self.size, ink, weight=weight, wrap=True)

    def _has_room_for_icon(self, painter: Painter, room_for_words: int, weight: Weight) -> bool:
        """A phone cannot shrink the label far, so there the icon gives way."""
        # A chosen tab keeps its size too, since its colour already marks it.
        least = painter.px(self.size) if self.is_chosen and not painter.theme.high_contrast else 0
        widths = (text_width(word, max(least, painter.theme.legible), weight) for word in unbreakable_parts(self.label))
        return not painter.theme.compact or all(width <= room_for_words for width in widths)


def icon_button(icon: str, on_tap: Action | None, style: Style = "plain", side: float = TARGET) -> Button:
    return Button("", on_tap, icon, style, side * 0.4, radius=side * 0.3).sized(side, side)


class Toggle(Tappable):
    """A setting that is on or off: its name, perhaps a line about it, and a switch."""

    def __init__(self, label: str, on: bool, on_change: Callable[[bool], object], detail: str = "") -> None:
        super().__init__(lambda: on_change(not on))
        self.label, self.on, self.detail, self.key = label, on, detail, label

    def controls(self) -> Iterator[Control]:
        for control in super().controls():
            yield replace(control, role="switch", on=self.on)

    def paint(self, painter: Painter) -> None:
        colours, px = painter.colours, painter.px
        painter.box(self.rect, colours.raised if self.pressed else colours.panel, 18)
        track = Rect(self.rect.right - px(92), self.rect.centery - px(21), px(76), px(42))
        painter.box(track, colours.good if self.on else colours.backdrop, 99, None if self.on else colours.muted)
        knob = square_in(part(track, 0.45) if self.on else part(track, right=0.55), 0.78)
        painter.disc(knob, colours.ink if self.on else colours.muted)
        if self.on:
            painter.icon("check", square_in(knob, 0.66), colours.good)
        words = Rect(
            self.rect.x + px(20), self.rect.y + px(4), track.x - self.rect.x - px(30), self.rect.height - px(8)
        )
        is_long = painter.theme.compact and text_width(self.detail, painter.theme.legible, "medium") > words.width
        split = 0.38 if is_long else 0.55
        painter.text(self.label, part(words, bottom=split) if self.detail else words, 25, align="left", wrap=True)
        painter.text(self.detail, part(words, top=split), 19, colours.muted, "left", "medium", wrap=True)


class Choice(Row, Generic[_Value]):
    """One of a few values, all in view. `choices` maps each to its label."""

    def __init__(
        self, choices: Mapping[_Value, str], chosen: _Value, on_choose: Callable[[_Value], object], size: float = 25
    ) -> None:
        buttons = [
            Button(label, partial(on_choose, value), None, "good" if value == chosen else "plain", size, radius=18)
            for value, label in choices.items()
        ]
        for button in buttons:
            button.is_chosen = button.style == "good"
            button.icon = "check" if button.is_chosen else None
        super().__init__(*buttons, gap=8)


class Slider(Widget):
    """A share from 0 to 1 in tenths. It can be dragged, tapped or moved with the arrow keys."""

    interactive = focusable = True

    def __init__(self, label: str, value: float, on_change: Callable[[float], object]) -> None:
        super().__init__()
        self.label, self.value, self.on_change, self.key = label, value, on_change, label

    def controls(self) -> Iterator[Control]:
        tenths = str(round(10 * self.value))
        yield Control("slider", self.label, self.rect, lambda value: self._set(float(value) / 10), value=tenths)

    @property
    def track(self) -> Rect:
        span = part(self.rect, 0.4).inflate(-self.theme.px(64), 0)
        return Rect(span.x, span.centery - self.theme.px(7), span.width, self.theme.px(14))

    def paint(self, painter: Painter) -> None:
        painter.box(self.rect, painter.colours.panel, 18)
        painter.text(self.label, part(self.rect, right=0.4).inflate(-painter.px(40), 0), 25, align="left", wrap=True)
        bar = Meter(self.value, track=mix(painter.colours.raised, painter.colours.muted, 0.3))
        bar.place(self.track, self.theme)
        bar.paint(painter)
        knob = Rect(0, 0, painter.px(40), painter.px(40))
        knob.center = round(bar.rect.x + bar.rect.width * self.value), bar.rect.centery
        painter.disc(knob, painter.colours.text)

    def hit(self, position: tuple[float, float]) -> bool:
        return part(self.rect, 0.4).collidepoint(position)

    def press(self, pointer: Pointer) -> None:
        self._set((pointer.position[0] - self.track.x) / max(1, self.track.width))

    drag = press

    def nudge(self, steps: int) -> bool:
        self._set(self.value + steps / 10)
        return True

    def _set(self, value: float) -> None:
        value = round(clamp(value), 1)
        if value != self.value:
            self.on_change(value)


class Pages:
    """Which page of a long list is showing. A scene keeps one; lists turn pages rather than scroll."""

    def __init__(self, on_turn: Action) -> None:
        self.index = 0
        self.count = 1
        self._on_turn = on_turn

    def span(self, items: int, per_page: int) -> slice:
        self.count = max(1, -(-items // max(1, per_page)))
        self.index = min(self.index, self.count - 1)
        return slice(self.index * per_page, (self.index + 1) * per_page)

    def showing(self, items: Sequence[_Item], per_page: int) -> Sequence[_Item]:
        return items[self.span(len(items), per_page)]

    def turn(self, steps: int) -> None:
        self.index = max(0, min(self.count - 1, self.index + steps))
        self._on_turn()

    def controls(self, side: float = TARGET) -> Widget | None:
        """Back, the page number and forward; None if there is one page. Call it after `showing` or `span`."""
        if self.count == 1:
            return None
        back = icon_button("caret-left", partial(self.turn, -1) if self.index else None, side=side)
        on = icon_button("caret-right", partial(self.turn, 1) if self.index < self.count - 1 else None, side=side)
        numbers = {"page": self.index + 1, "pages": self.count}
        return Row(
            back.saying(_("Previous page")),
            Label(_("{page} of {pages}").format(**numbers), 24).saying(_("Page {page} of {pages}").format(**numbers)),
            on.saying(_("Next page")),
        ).sized(2 * side + 176, side)
