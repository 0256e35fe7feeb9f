"""Everyone's Yamb card: on the scores screen, and beside the dice."""

from functools import lru_cache

from game.rules.events import scored_in
from game.rules.five_dice import UPPER_BOXES
from game.rules.games.yamb import BONUS, BOXES, YambColumn, YambState
from game.ui.engine.i18n import _
from game.ui.screens.games.yamb.card import CardView
from game.ui.screens.games.yamb.columns import COLUMN_SIGNS
from game.ui.screens.games.yamb.presets import CLUB
from game.ui.screens.shared.house_rules import reminders
from game.ui.screens.shared.wording import box_name
from game.ui.screens.table.part import Table
from game.ui.screens.table.sheet import Cards, correctable, paged
from game.ui.screens.table.side_sheet import SIGNS, SheetCard, side_sheet
from game.ui.widgets import Row, Widget, body_size

_ROWS = (*UPPER_BOXES, "bonus", *BOXES[len(UPPER_BOXES) :])
_GAP = 10
_ARROWS = 148  # the width that turning pages takes, on a screen on its side
_NAMES, _CELL, _WIDEST_CELL = 100, 46, 90


def rules_captions(state: YambState) -> list[str]:
    """The house rules that are on, in full and then in short."""
    rules = reminders(state)
    return [" · ".join(rules), _("Club rules") if state.options == CLUB else _("House rules")] if rules else []


def overview(cards: Cards) -> Widget:
    """As many whole cards abreast as fit. Only a phone on its side, which shows one, has it in halves."""
    state, theme = cards.state, cards.theme
    assert isinstance(state, YambState)
    count, players, room = len(state.options.columns), len(cards.seats), body_size(theme)[0]
    least = max(_NAMES + _CELL * count, 270) + _GAP
    if not theme.portrait and players > 1 and (theme.compact or players * least > room + _GAP):
        room -= _ARROWS
    abreast = 1 if theme.compact else max(1, min(players, int((room + _GAP) // least)))
    in_halves = theme.compact and not theme.portrait
    width = room if theme.compact else min((room + _GAP) / abreast - _GAP, 2.2 * _NAMES + _WIDEST_CELL * count)

    captions = rules_captions(state)
    if cards.correct:
        captions = [_("Tap a score to correct it"), _("Tap to correct")]

    def card(seat: int) -> Widget:
        view = CardView(state.cards[seat], cards.seats[seat], captions, lambda: state.totals[seat])
        return correctable(cards, seat, view.build(theme, width, in_halves), view.cells).sized(width).as_section()

    first = cards.seat - cards.seat % abreast
    return paged(cards, Row(*map(card, range(players)[first : first + abreast]), gap=_GAP), abreast)


def other_cards(table: Table, state: YambState, room: tuple[float, float]) -> Widget | None:
    """All but the mover's, which is already in full view."""
    latest = scored_in(table.last_turn)
    names, cards = state.options.columns, []
    for seat, (who, card) in enumerate(zip(table.seats, state.cards, strict=True)):
        if seat != table.seat:
            mark = (
                (names.index(str(latest.column)), _ROWS.index(latest.box)) if latest and latest.seat == seat else None
            )
            cards.append(SheetCard(who, tuple(map(_entries, card.columns)), card.total, latest=mark))
    icons = [COLUMN_SIGNS[name].icon for name in names]
    return side_sheet(table.app.theme, room, [_row_names(row) for row in _ROWS], cards, icons)


@lru_cache(maxsize=128)
def _entries(column: YambColumn) -> tuple[int | None, ...]:
    bonus = column.bonus or (0 if column.bonus_out_of_reach else None)
    return *column.boxes[: len(UPPER_BOXES)], bonus, *column.boxes[len(UPPER_BOXES) :]


def _row_names(row: str) -> tuple[str, str]:
    if row == "bonus":
        return f"+{BONUS}", _("Bonus")
    return row if row in SIGNS or row in UPPER_BOXES else box_name(row), box_name(row)
