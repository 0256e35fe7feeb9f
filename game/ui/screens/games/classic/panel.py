"""Classic's card."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.rules.five_dice import UPPER_BOXES
from game.rules.games.classic import BONUS, BONUS_AT, LOWER_BOXES, ClassicCard, ClassicState
from game.rules.moves import Score
from game.ui.engine.i18n import _
from game.ui.engine.outline import Control
from game.ui.engine.painter import Painter, part
from game.ui.engine.theme import WHITE
from game.ui.screens.games.classic import everyone
from game.ui.screens.games.five_dice import FiveDicePanel, box_controls, box_text
from game.ui.screens.shared.wording import box_name
from game.ui.screens.table.reused import paint_reused
from game.ui.screens.table.sheet import Cards
from game.ui.widgets import Action, Canvas, Column, Grid, Label, Meter, Panel, Row, Tappable, Widget, squares_in_row
from game.ui.widgets.fitting import fits

_EXAMPLES = {box: (face,) for face, box in enumerate(UPPER_BOXES, 1)} | {
    "three_of_a_kind": (4, 4, 4),
    "four_of_a_kind": (4, 4, 4, 4),
    "full_house": (2, 2, 2, 6, 6),
    "small_straight": (1, 2, 3, 4),
    "large_straight": (1, 2, 3, 4, 5),
    "five_of_a_kind": (6, 6, 6, 6, 6),
    "chance": (2, 5, 1, 6, 3),
}
_FEATS = ("full_house", "small_straight", "large_straight", "five_of_a_kind")
_EXAMPLE_BODY = (84, 88, 104)
_LEAST_PIPS = 26  # units; on a phone a smaller example die is shown as its number


class Box(Tappable):
    clicks = False

    def __init__(
        self, box: str, written: int | None, preview: int | None, pointed_at: bool, on_tap: Action, correctable: bool
    ) -> None:
        super().__init__(on_tap)
        self.key = self.box = box
        self.written, self.preview, self.pointed_at = written, preview, pointed_at
        self.focusable = written is None or correctable
        self.types_ahead = correctable  # which is to say, with real dice
        self.awaits_dice = False

    def controls(self) -> Iterator[Control]:
        for control in box_controls(self, box_text(box_name(self.box), self.written, self.preview)):
            yield replace(control, is_dim=self.awaits_dice)

    def paint(self, painter: Painter) -> None:
        colours, px = painter.colours, painter.px
        if self.written is not None:
            painter.box(self.rect, colours.written, 13)
        elif self.pointed_at:
            painter.box(self.rect, colours.hinted, 13, colours.ink_hinted, 6)
        elif self.pressed or (self.preview and self.box in _FEATS):
            painter.box(self.rect, colours.highlight, 13, colours.ink_accent, 3.5)
        else:
            painter.box(self.rect, colours.box, 13, colours.line, 1.5)
        inner = self.rect.inflate(-px(12 if painter.theme.compact else 22), -px(12))
        has_number = painter.theme.compact and (self.written, self.preview) != (None, None)
        paint_reused(
            painter, ("classic box", self.box, has_number), inner, partial(self._paint_name, inner, has_number)
        )
        below = part(inner, top=0.44)
        number = Rect(below.right - px(48), below.y, px(48), below.height)
        if self.written is not None:
            painter.text(str(self.written), number, 36, colours.ink, "right", "black")
        elif self.preview is not None:
            ink = colours.ink_good if self.preview else colours.ink_muted
            painter.text(str(self.preview), number, 33, ink, "right", "medium")

    def _paint_name(self, inner: Rect, has_number: bool, painter: Painter) -> None:
        colours, px = painter.colours, painter.px
        name, below = box_name(self.box), part(inner, top=0.44)
        strip = Rect(below.x, below.y, below.width - px(50), below.height)
        if fits(painter.theme, name, inner.width):
            painter.text(name, part(inner, bottom=0.42), 20, colours.ink, "left")
            example = _EXAMPLES[self.box]
            strip = strip.inflate(0, min(0, px(22 if len(example) > 1 else 32) - strip.height))
            for face, place in zip(example, squares_in_row(strip, len(example), "left", 0.1), strict=True):
                if not painter.theme.compact or place.width >= px(_LEAST_PIPS):
                    painter.face(face, place, _EXAMPLE_BODY, WHITE)
                elif not has_number:  # or the digits would run into the score
                    painter.text(str(face), place.inflate(px(2), px(12)), 18, colours.ink_muted)
        else:
            painter.text(name, Rect(inner.topleft, (strip.width, inner.height)), 20, colours.ink, "left", wrap=True)


class ClassicPanel(FiveDicePanel[ClassicState]):
    _boxes: dict[str, Box]

    @property
    def size(self) -> tuple[float, float]:
        return (476, 346) if self.theme.compact else (430, 410)

    @staticmethod
    def overview(cards: Cards) -> Widget:
        return everyone.overview(cards)

    def all_cards(self, room: tuple[float, float]) -> Widget | None:
        return everyone.side_cards(self.table, self.state, room)

    def box_rect(self, box: Score) -> Rect:
        return self._boxes[box.box].rect

    def card(self) -> Widget:
        table, colours = self.table, self.theme.colours
        card, previews = self.state.cards[table.seat], {} if table.hides_sums else self.previews
        tap = self.pad_tap if self.match.real_dice else self.write
        self._boxes = {
            place.box: Box(
                place.box,
                card[place.box],
                previews.get(place),
                self.pointed_at == place,
                partial(tap, place),
                self.match.real_dice,
            )
            for place in self.state.places()
        }
        for box in self._boxes.values():
            box.awaits_dice = not (self.match.real_dice or self.previews)
        upper: list[Widget] = [self._boxes[box] for box in UPPER_BOXES]
        lower: list[Widget] = [self._boxes[box] for box in LOWER_BOXES]
        bonus, total = Canvas(partial(_paint_bonus, card)).as_section(), self._total(card).as_section()
        title = Row(
            Label(self.who.name, 30, colours.ink, "left", "black").sized(grow=1.3),
            Label(self.turn_text(), 20, colours.ink_muted, "right"),
            pad=(6, 0),
        ).sized(height=32 if self.theme.compact else 44)
        if self.theme.compact:
            if table.stacked:
                left = Column(Grid(upper, 2, gap=4).sized(grow=3.1).as_section(), bonus, gap=4).as_section()
                grid: Widget = Row(left, Grid([*lower, total], 2, gap=4).sized(grow=1.45).as_section(), gap=8)
            else:
                grid = Grid([*upper, *lower, bonus, total], 3, gap=4)
            return Panel(Column(title, grid, gap=2), colour=colours.paper, pad=8)
        if table.stacked:
            left = Column(Grid(upper, 2, gap=7).sized(grow=3.2), bonus, gap=7)
            body = Row(left.as_section(), Grid([*lower, total], 2, gap=7).as_section(), gap=16)
            return Panel(Column(title, body, gap=6), colour=colours.paper, pad=12)
        boxes = Row(Column(*upper, bonus, gap=7).as_section(), Column(*lower, gap=7).as_section(), gap=8)
        return Panel(Column(title, boxes, total.sized(height=62), gap=8), colour=colours.paper, pad=14)

    def _total(self, card: ClassicCard) -> Widget:
        total = partial(self.table.total, self.table.seat)

        def paint(painter: Painter, rect: Rect) -> None:
            colours, inner = painter.colours, rect.inflate(-painter.px(14), 0)
            words, extra = part(inner, right=0.5), _("+{points} extra").format(points=card.extra) if card.extra else ""
            low = bool(extra) and not fits(painter.theme, extra, words.width)  # then it takes the whole width
            # Translators: no longer than the English.
            painter.text(_("Total"), part(words, bottom=0.6) if extra else words, 28, colours.ink, "left")
            painter.text(extra, part(inner if low else words, top=0.6), 18, colours.ink_good, "left")
            painter.text(str(total()), part(inner, 0.52, bottom=0.6 if low else 1), 50, colours.ink, "right", "black")

        return Canvas(paint).following(total)


def _paint_bonus(card: ClassicCard, painter: Painter, rect: Rect) -> None:
    colours, inner = painter.colours, rect.inflate(-painter.px(10), -painter.px(4))
    if card.bonus:
        title = brief = _("Bonus won!")
    elif card.bonus_out_of_reach:
        title, brief = _("Bonus out of reach"), _("No bonus")
    else:
        title = _("Bonus {bonus} at {needed}").format(bonus=BONUS, needed=BONUS_AT)
        # Translators: no longer than the English.
        brief = _("Bonus at {needed}").format(needed=BONUS_AT)
    title = title if fits(painter.theme, title, inner.width) else brief
    painter.text(title, part(inner, bottom=0.4), 20, colours.ink_good if card.bonus else colours.ink, "left")
    meter = Meter(
        card.upper / BONUS_AT, colours.ink_muted if card.bonus_out_of_reach else colours.ink_good, colours.written
    )
    meter.place(part(inner, top=0.44, bottom=0.62), painter.theme)
    meter.paint(painter)
    # Translators: points towards the bonus. Very short.
    progress = _("{points} so far").format(points=card.upper)
    painter.text(progress, part(inner, top=0.66), 18, colours.ink_muted, "left")
