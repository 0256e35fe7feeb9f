"""The small parts of a Yamb card: a box, a column's heading and a row's name."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from pygame import Rect

from game.rules.five_dice import UPPER_BOXES
from game.rules.games.yamb import LOWER_BOXES
from game.rules.moves import Score
from game.ui.engine.fonts import Weight
from game.ui.engine.i18n import N_, _, pgettext
from game.ui.engine.outline import Control
from game.ui.engine.painter import Painter, part, square_in
from game.ui.engine.theme import WHITE, Colour, mix
from game.ui.screens.games.five_dice import box_controls, box_text
from game.ui.screens.games.yamb.columns import COLUMN_SIGNS, column_title
from game.ui.screens.shared.coach.phrases import place_name
from game.ui.screens.shared.wording import box_name
from game.ui.screens.table.reused import paint_reused
from game.ui.screens.table.side_sheet import SIGNS
from game.ui.widgets import Action, Tappable
from game.ui.widgets.fitting import fits

CALL_INK: Colour = (104, 52, 176)
_CALL_FILL: Colour = (238, 228, 255)
_GOOD_FILL: Colour = (222, 247, 228)
_FEATS = ("full_house", "straight", "yamb")
_RADIUS = 9
_ROOMY = 51  # units of width from which a cell has margins, and an icon beside its points
_CROWDED = 32  # below this a number is set lighter, or it would run into its neighbours
_LOW = 32  # units of height below which a cell is part of a miniature


class Offer(Enum):
    """What an open box offers at this moment."""

    NOTHING = auto()
    NEXT = auto()  # its turn in a column that is filled in order, before there are dice to write
    WRITE = auto()
    CALL = auto()
    CALLED = auto()
    DIRECTED = auto()
    SELECTED = auto()


_SAID = {
    # Translators: a verb: announce that box.
    Offer.CALL: N_("Call {box}"),
    Offer.CALLED: N_("{box}, called"),
    Offer.DIRECTED: N_("{box}, the only box for this turn"),
    Offer.SELECTED: N_("{box}, selected"),
}
_ICONS = {
    Offer.CALL: "megaphone",
    Offer.CALLED: "megaphone-fill",
    Offer.DIRECTED: "signpost-fill",
    Offer.SELECTED: "check",
}
CHOSEN = (Offer.CALLED, Offer.DIRECTED, Offer.SELECTED)


class Look(NamedTuple):
    offer: Offer = Offer.NOTHING
    points: int | None = None
    """What the dice would score here; None while they roll, or for a player who does the sums."""
    pointed_at: bool = False


class Cell(Tappable):
    """Smaller than other targets, which is why a tap only selects it."""

    clicks = False
    min_target = 34
    focus_radius = _RADIUS

    def __init__(
        self, column: str, box: str, written: int | None, look: Look, on_tap: Action | None, correctable: bool = False
    ) -> None:
        super().__init__(on_tap)
        self.column, self.box, self.written, self.showing = column, box, written, look
        self.key = column, box
        self.ruler = self
        """The cell whose width decides the style, which a pixel of rounding must not vary within a card."""
        self.focusable = on_tap is not None and (correctable or look.offer not in (Offer.NOTHING, Offer.NEXT))

    def controls(self) -> Iterator[Control]:
        place, offer = place_name(Score(self.box, self.column)), self.showing.offer
        name = box_text(place, self.written, self.showing.points)
        return box_controls(self, _(_SAID.get(offer, "{box}")).format(box=name))

    def paint(self, painter: Painter) -> None:
        look = self.column, self._is_feat, self.written, self.showing, self.pressed, self._is_roomy
        paint_reused(painter, look, self.rect, self._paint)

    def _paint(self, painter: Painter) -> None:
        colours, rect, offer = painter.colours, inset(painter, self.rect), self.showing.offer
        if self.written is not None:
            painter.box(rect, colours.written, _RADIUS)
            ink = colours.ink if self.written else colours.ink_muted
            weight: Weight = "medium" if self.rect.width < painter.px(_CROWDED) else "black"
            painter.text(str(self.written), self._within(rect, 8), self._text_size(26), ink, weight=weight)
            return
        if offer in (Offer.NOTHING, Offer.NEXT):
            painter.box(rect, None, _RADIUS, mix(colours.paper, colours.line, 0.5), 1.5)
            if offer is Offer.NEXT:
                painter.icon(COLUMN_SIGNS[self.column].icon, square_in(rect, 0.55), colours.ink_muted)
            return
        fill, ink, line = self._colours(painter)
        border = colours.ink if offer is Offer.SELECTED else ink
        if self._is_feat:
            fill, border, line = colours.highlight, colours.ink_accent, 4
        if self.showing.pointed_at and offer is not Offer.SELECTED:
            fill, ink, border, line = colours.hinted, colours.ink, colours.ink_hinted, 6
        painter.box(
            rect,
            colours.highlight if self.pressed and ink != WHITE else fill,
            _RADIUS,
            border,
            line if self._is_roomy else line * 0.6,
        )
        self._paint_content(painter, self._within(rect, 6), ink)

    @property
    def _is_feat(self) -> bool:
        return self.showing.offer is Offer.WRITE and bool(self.showing.points) and self.box in _FEATS

    @property
    def _is_roomy(self) -> bool:
        return self.ruler.rect.width >= self.theme.px(_ROOMY)

    def _text_size(self, usual: float) -> float:
        if self.rect.height < self.theme.px(_LOW):
            return 17 / self.theme.text_scale
        return min(usual, 0.52 * self.rect.width / self.theme.unit / self.theme.text_scale)

    def _within(self, picture: Rect, margins: float) -> Rect:
        """In a miniature, two digits are narrowed, so that they stand apart from the next two."""
        if self._is_roomy:
            return picture.inflate(-self.theme.px(margins), 0)
        return self.rect.inflate(-(self.rect.width // 6) if self.rect.height < self.theme.px(_LOW) else 0, -2)

    def _colours(self, painter: Painter) -> tuple[Colour, Colour, float]:
        """The fill, the ink and the width of the outline."""
        colours = painter.colours
        match self.showing.offer:
            case Offer.SELECTED:
                return colours.accent, colours.ink, 4
            case Offer.CALLED | Offer.DIRECTED:
                return CALL_INK, WHITE, 2
            case Offer.CALL:
                return _CALL_FILL, CALL_INK, 2
        return (_GOOD_FILL, colours.ink_good, 2.5) if self.showing.points else (colours.box, colours.ink_muted, 2.5)

    def _paint_content(self, painter: Painter, rect: Rect, ink: Colour) -> None:
        offer, points = self.showing.offer, self.showing.points
        icon = _ICONS.get(offer)
        if points is None:
            painter.icon(icon or "pencil-simple", square_in(rect, 0.6), ink)
            return
        if icon and self._is_roomy:
            side = min(painter.px(22), round(rect.width * 0.36))
            rect = rect.inflate(min(0, painter.px(68) - rect.width), 0)
            painter.icon(icon, Rect(rect.x + painter.px(1), rect.y, side, rect.height), ink)
            rect = Rect(rect.x + side, rect.y, rect.width - side, rect.height)
        painter.text(str(points), rect, self._text_size(24), ink, weight="black" if offer in CHOSEN else "medium")


class Heading(Tappable):
    """A column's picture, with its name if the card has room for names. A tap asks what the column is."""

    min_target = Cell.min_target
    focus_radius = _RADIUS

    def __init__(self, column: str, among: tuple[str, ...], lit: bool, on_tap: Action | None) -> None:
        super().__init__(on_tap)
        self.column, self.among, self.lit, self.key = column, among, lit, ("heading", column)

    def controls(self) -> Iterator[Control]:
        title = column_title(self.column)
        return box_controls(self, _("About {column}").format(column=title) if self.on_tap else title)

    def paint(self, painter: Painter) -> None:
        paint_reused(painter, (self.key, self.among, self.lit, self.pressed), self.rect, self._paint)

    def _paint(self, painter: Painter) -> None:
        colours, rect, sign = painter.colours, inset(painter, self.rect), COLUMN_SIGNS[self.column]
        lit = self.lit or self.pressed
        fill = colours.accent if lit else CALL_INK if self.column in ("call", "directed") else colours.raised
        ink = colours.ink if lit else WHITE
        painter.box(rect, fill, _RADIUS)
        if rect.height < painter.px(36):
            painter.icon(sign.icon, square_in(rect, 0.8), ink)
            return
        above, below = part(rect, top=0.08, bottom=0.54), part(rect, top=0.5)
        letter = pgettext(*sign.letter) if sign.letter and "directed" in self.among else ""
        if all(fits(painter.theme, pgettext(*COLUMN_SIGNS[each].short), rect.width) for each in self.among):
            if letter:
                above = above.inflate(min(0, painter.px(42) - above.width), 0)
                painter.text(letter, part(above, 0.54), 17, ink, weight="black")
            painter.icon(sign.icon, part(above, right=0.54) if letter else above, ink)
            painter.text(pgettext(*sign.short), below, 18, ink)
        elif letter:
            painter.icon(sign.icon, above, ink)
            painter.text(pgettext(*sign.short)[0], below, 20, ink, weight="black")
        else:
            painter.icon(sign.icon, square_in(rect, 0.75), ink)


def inset(painter: Painter, rect: Rect) -> Rect:
    """Cells touch, so that no tap falls between two; only their pictures stand apart."""
    gap = 2 * max(1, painter.px(1.6))
    return rect.inflate(-gap, -gap)


def paint_box_name(box: str, lit: bool, worth: int | None, painter: Painter, rect: Rect) -> None:
    """`worth` is what a straight would score on this throw."""
    paint_reused(painter, (box, lit, worth), rect, lambda own: _paint_box_name(box, lit, worth, own, rect))


def _paint_box_name(box: str, lit: bool, worth: int | None, painter: Painter, rect: Rect) -> None:
    colours, px = painter.colours, painter.px
    if lit:
        painter.box(inset(painter, rect), colours.accent, _RADIUS)
    words = rect.inflate(-px(10 if rect.width >= px(54) else 0), -px(4))
    narrow, name = words.width < px(130), box_name(box)
    if not all(fits(painter.theme, box_name(each), words.width) for each in LOWER_BOXES):
        name = SIGNS.get(box, "" if box in UPPER_BOXES else name)
    if box in UPPER_BOXES:
        side = min(max(words.height - px(4), px(22)), px(26 if narrow else 30))
        painter.face(UPPER_BOXES.index(box) + 1, Rect(words.x, words.y, side, words.height), colours.raised, WHITE)
        words = Rect(words.x + side + px(6), words.y, words.width - side - px(6), words.height)
        if not all(fits(painter.theme, box_name(each), words.width) for each in UPPER_BOXES):
            name = ""  # the die says it
    chip = Rect(0, 0, px(26 if narrow and not painter.theme.point else 32 if narrow else 40), min(words.height, px(28)))
    chip.midright = words.right + px(3), words.centery
    if worth is not None and fits(painter.theme, name, chip.x - words.x):
        if fits(painter.theme, name, chip.x - words.x - px(6)):
            painter.box(chip, colours.ink_accent, 8)
            enlarge = bool(painter.theme.point)
            painter.text(str(worth), chip, 16 if narrow else 20, WHITE, weight="black", enlarge=enlarge)
        elif painter.theme.compact:  # the chip would touch the name
            painter.text(str(worth), chip, 16, colours.ink_accent, "right")
        words.width = chip.x - words.x
    painter.text(name, words, 18 if narrow else 22, colours.ink, "left")
