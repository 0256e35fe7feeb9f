"""Yamb's part of the set-up screen: the columns, the dice, the house rules and how long it will take."""

from collections.abc import Iterator, Sequence

from pygame import Rect

from game.rules.games.yamb import BOXES, COLUMNS, YambOptions
from game.rules.record import Player
from game.ui.engine.i18n import N_, _
from game.ui.engine.outline import Control
from game.ui.engine.painter import Painter, part, square_in
from game.ui.engine.theme import TARGET
from game.ui.screens.shared.house_rules import OptionsForm
from game.ui.screens.shared.wording import column_name
from game.ui.widgets import Action, Column, Icon, Label, Row, Tile, Widget

COLUMN_ICONS = {"down": "arrow-down", "up": "arrow-up", "free": "arrows-down-up", "call": "megaphone", "hand": "hand"}
_PERSON_SECONDS, _COMPUTER_SECONDS = 20, 11  # a turn
_RULES = {
    "down": N_("From the top"),
    "up": N_("From the bottom"),
    "free": N_("In any order"),
    "call": N_("Name it first"),
    "hand": N_("First throw only"),
}
_TALLEST = 400
_EXPLAINED_FROM = 140  # units of height at which a tile has room for its rule


class ColumnTile(Tile):
    def __init__(self, column: str, on: bool, on_tap: Action | None) -> None:
        super().__init__(on_tap, radius=18)
        self.column, self.on, self.key = column, on, ("column", column)

    def controls(self) -> Iterator[Control]:
        name = f"{column_name(self.column)}: {_(_RULES[self.column])}"
        use = (lambda _value: self.activate()) if self.on_tap else None
        yield Control("toggle", name, self.rect, use, self.on)

    def paint(self, painter: Painter) -> None:
        colours, px = painter.colours, painter.px
        ink = colours.ink if self.on else colours.text
        top = self.paint_surface(painter, colours.good if self.on else colours.raised)
        if top.height >= px(_EXPLAINED_FROM) and top.width >= px(110 if painter.theme.point else 0):
            rule = part(top, 0.05, 0.63, 0.95, 0.95)
            painter.text(_(_RULES[self.column]), rule, 18, ink, weight="medium", wrap=True)
            top = part(top, bottom=0.64)
        painter.icon(COLUMN_ICONS[self.column], square_in(part(top, top=0.1, bottom=0.58), 0.9), ink)
        painter.text(column_name(self.column), part(top, 0.05, 0.56, 0.95, 0.94), 23, ink)
        if self.on:
            painter.icon("check", Rect(top.right - px(26), top.y + px(6), px(20), px(20)), ink)


def minutes(options: YambOptions, players: Sequence[Player]) -> int:
    """About how long the match takes; past a quarter of an hour, to the nearest five."""
    a_round = sum(_COMPUTER_SECONDS if player.computer else _PERSON_SECONDS for player in players)
    exact = a_round * len(BOXES) * len(options.columns) / 60
    return round(exact) if exact < 15 else 5 * round(exact / 5)


def options_editor(form: OptionsForm[YambOptions]) -> Widget:
    chosen, theme = form.chosen, form.theme
    tiles = [ColumnTile(column, column in chosen.columns, form.toggler("columns", column)) for column in COLUMNS]
    others = [key for key in chosen.house_rules() if key not in ("columns", "dice")]
    length = _("{turns} turns each, about {minutes} minutes").format(
        turns=len(BOXES) * len(chosen.columns), minutes=minutes(chosen, form.players)
    )
    clock = Row(Icon("clock", theme.colours.accent).sized(28), Label(length, 24, align="left"), gap=8, pad=(6, 0))
    rows = Column(
        Row(*tiles, gap=8),
        form.control("dice").sized(height=TARGET),
        *(form.control(key).sized(height=TARGET + 4) for key in others),
        clock.sized(height=28 if theme.compact else 36),
        gap=6 if theme.compact else 10,
    )
    return Widget(rows.sized(height=_TALLEST))
