"""A phone cannot show the tray beside boxes large enough to touch, so each has the screen in turn.

While the dice are thrown the card is a miniature, and while a box is chosen the dice are a strip.
"""

from collections import Counter

from game.rules.moves import Faces as FaceValues
from game.ui.engine.i18n import _
from game.ui.engine.painter import Painter
from game.ui.engine.theme import Theme
from game.ui.screens.games.yamb.card import LEAST_CELL
from game.ui.screens.table.narration import listed
from game.ui.widgets import Action, Faces, Icon, Label, Row, Tappable, Tile, Widget

_CELL_POINTS = 32
_CELL_BESIDE_TRAY, _CELL_OVER_TRAY = 40, 48  # units, the shorter way
_TALL_FROM = 1180  # units of height from which a card over the tray has all the height that it wants
_WHOLE_FROM, _WHOLE_ROW = 1270, 35  # units: the height that has room for the whole card over the tray, and a row of it
_MOST_IN_HALVES = 7  # columns that leave the rows of both halves room for their names


def stands_whole(theme: Theme, stacked: bool, columns: int) -> bool:
    """Over the tray a card is usually in halves, which leaves the dice more room."""
    fits = theme.height >= _WHOLE_FROM and _WHOLE_ROW * theme.unit >= _CELL_POINTS * theme.point
    return stacked and columns > _MOST_IN_HALVES and fits


def folds(theme: Theme, stacked: bool, columns: int) -> bool:
    cell = _CELL_BESIDE_TRAY
    if stacked:
        cell = _CELL_OVER_TRAY if columns <= 5 and theme.height >= _TALL_FROM else LEAST_CELL
    return theme.compact or cell * theme.unit < _CELL_POINTS * theme.point


class Miniature(Tappable):
    """One target, and to a screen reader one button, however many boxes it shows."""

    def __init__(self, card: Widget, about: str, on_open: Action) -> None:
        super().__init__(on_open)
        self._card, self.key = card, "card"
        self.spoken = _("Open the card: {about}").format(about=about)

    def arrange(self) -> None:
        self._card.place(self.rect, self.theme)

    def paint(self, painter: Painter) -> None:
        for widget in self._card.walk():
            widget.paint(painter)


def dice_strip(dice: FaceValues, counted: FaceValues, on_close: Action) -> Widget:
    """The dice that are not among `counted` are faded."""
    faces, left_out = sorted(dice), Counter(dice) - Counter(counted)
    dim = [faces.index(face) + index for face, count in left_out.items() for index in range(count)]
    shown = Faces(faces, dim=dim) if dice else Label(_("Back to the dice"), 24)
    strip = Tile(on_close, Row(Icon("arrow-left").sized(30), shown, gap=6, pad=(10, 12)), radius=20)
    name = _("Back to the dice: {faces}").format(faces=listed(dice)) if dice else _("Back to the dice")
    return strip.keyed("dice").saying(name)
