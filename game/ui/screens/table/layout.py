"""Where everything goes on the table, in either orientation and for either hand."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import Rect

from game.ui.engine.i18n import _
from game.ui.engine.painter import Painter, part, square_in
from game.ui.engine.theme import TARGET
from game.ui.screens.shared import deal_status as deal
from game.ui.screens.table.panel import GamePanel
from game.ui.screens.table.part import Table, TablePart
from game.ui.screens.table.source import Source
from game.ui.widgets import Action, Button, Canvas, Column, Gap, Label, Row, Tappable, Widget, icon_button

_MARGIN = 14
_GAP = 8
_NARROWEST_TRAY = 470
_LOWEST_TRAY = 330
_MOST_CHIPS = 4
_PROMPT = 48
_BUTTONS = 84


class Chip(Tappable):
    """A player's name and total. It opens everyone's cards."""

    animated = True
    focus_radius = 34

    def __init__(self, table: Table, seat: int, on_tap: Action) -> None:
        super().__init__(on_tap)
        self.table, self.seat, self.key = table, seat, ("chip", seat)
        self.badge = table.seats[seat].badge()

    def look(self) -> int:
        return self.table.total(self.seat)

    def paint(self, painter: Painter) -> None:
        colours, px, name = painter.colours, painter.px, self.badge.name
        playing, total = self.seat == self.table.seat, str(self.look())
        ink = colours.ink if playing else colours.text
        fill = colours.accent if playing else colours.raised if self.pressed else colours.panel
        roomy = self.rect.width >= px(226)
        painter.box(self.rect, fill, 34 if roomy else 20)
        inner = self.rect.inflate(-px(20 if roomy else 14), -px(8))
        above, below = part(inner, bottom=0.44), part(inner, top=0.44)
        if roomy:
            mark = square_in(Rect(inner.x, inner.y, px(50), inner.height))
            words = Rect(mark.right + px(8), inner.y, inner.width - mark.width - px(18), inner.height)
            needed = painter.text_width(name, 25) + painter.text_width("0" * max(3, len(total)), 32, "black")
            one_line = needed + px(8) < words.width
            painter.text(name, words if one_line else above.clip(words), 25, ink, "left")
            painter.text(
                total, words if one_line else below.clip(words), 32, ink, "right" if one_line else "left", "black"
            )
        elif inner.width >= px(128):
            mark = square_in(part(below, right=0.26))
            painter.text(name, above, 20, ink, "left")
            painter.text(total, part(below, 0.3), 30, ink, "right", "black")
        else:
            mark = square_in(above)
            painter.text(total, below, 30, ink, weight="black")
        if playing:
            painter.disc(mark.inflate(px(6), px(6)), colours.ink)
        self.badge.paint_in(painter, mark)


class Layout(TablePart):
    def __init__(
        self,
        table: Table,
        panel: GamePanel[Any],
        source: Source,
        on_hint: Action,
        on_menu: Action,
        on_chip: Callable[[int], object],
    ) -> None:
        super().__init__(table)
        self._panel, self._source = panel, source
        self._on_hint, self._on_menu, self._on_chip = on_hint, on_menu, on_chip

    def build(self) -> Widget:
        table = self.table
        theme, (width, height) = self.theme, self._panel.size
        header, prompt, buttons = self._header(), self._prompt(), self._buttons()
        dice, card = self._source.widget(), self._panel.card()
        if table.stacked:
            fixed = 2 * _MARGIN + 4 * _GAP + TARGET + _PROMPT + _BUTTONS
            card.sized(height=min(height, theme.height - fixed - _LOWEST_TRAY))
            return Column(header, card, prompt, dice, buttons, gap=_GAP, pad=_MARGIN)
        wider = max(0.0, theme.width - 1280) * 0.3
        card.sized(min(width + wider, theme.width - 3 * _MARGIN - _NARROWEST_TRAY))
        sides = [Column(header, prompt, dice, buttons, gap=_GAP), card]
        return Row(*(sides[::-1] if theme.left_handed else sides), gap=_MARGIN, pad=_MARGIN)

    def _header(self) -> Widget:
        table = self.table
        seats = range(len(table.seats)) if len(table.seats) <= _MOST_CHIPS else [table.seat]
        chips: list[Widget] = [
            Chip(table, seat, partial(self._on_chip, seat)).sized(330 if len(seats) == 1 else None) for seat in seats
        ]
        record = self.match.record
        note = _("Real dice") if self.match.real_dice else ""
        if record.source == "deal":
            note = deal.caption(record, self.match.is_practice)
        if len(seats) == 1:
            chips.append(Label(note, 24, self.theme.colours.muted, "right", wrap=True) if note else Gap())
        return Row(*chips, icon_button("list", self._on_menu).keyed("menu"), gap=_GAP).sized(height=TARGET)

    def _prompt(self) -> Widget:
        table = self.table
        colours, hint = self.theme.colours, table.hint
        if table.objection:
            text, colour, icon = table.objection, colours.accent, "warning-circle-fill"
        elif hint:
            text, colour, icon = hint.text, colours.good, "lightbulb-fill"
        elif table.computer_playing:
            text, colour, icon = _("{name} is playing.").format(name=self.who.name), colours.muted, ""
        else:
            text, colour, icon = table.prompt() if table.still else "", colours.text, ""

        def paint(painter: Painter, rect: Rect) -> None:
            side = painter.px(36)
            ink = painter.text(text, rect.inflate(-2 * side if icon else 0, 0), 26, colour, wrap=True)
            if icon:
                painter.icon(
                    icon, Rect(ink.x - side, rect.centery - side * 2 // 5, side * 4 // 5, side * 4 // 5), colour
                )

        return Canvas(paint).sized(height=_PROMPT)

    def _buttons(self) -> Widget:
        table = self.table
        theme, match, middle = self.theme, self.match, self._source.buttons()
        column = theme.width if table.stacked else theme.width - self._panel.size[0]
        roomy = column >= 760 and len(middle) == 1

        def side_button(label: str, icon: str, action: object) -> Button:
            button = Button(label if roomy else "", action if callable(action) else None, icon, size=26)
            return button.keyed(label).sized(176 if roomy else _BUTTONS, TARGET + 6)

        undo = side_button(_("Undo"), "arrow-counter-clockwise", table.still and self._panel.can_undo and table.undo)
        begun = table.takes_input and (any(self._panel.spread()) or self._panel.draft())
        hint = side_button(_("Hint"), "lightbulb", begun and self._on_hint)
        row = [undo, *middle, hint if match.allows_hints else None if match.real_dice else Gap(hint.width)]
        return Row(*(row[::-1] if theme.left_handed else row), gap=20 if roomy else 10).sized(height=_BUTTONS)
