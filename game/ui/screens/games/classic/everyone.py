"""Everyone's Classic card, with the upper subtotals: on the scores screen, and beside the dice."""

from game.rules.events import scored_in
from game.rules.five_dice import UPPER_BOXES
from game.rules.games.classic import (
    BONUS,
    BONUS_AT,
    BOXES,
    EXTRA_FIVE_OF_A_KIND,
    LOWER_BOXES,
    ClassicCard,
    ClassicState,
)
from game.ui.engine.i18n import _
from game.ui.screens.shared.wording import box_name
from game.ui.screens.table.part import Table
from game.ui.screens.table.sheet import Cards, Cell, sheet_of
from game.ui.screens.table.side_sheet import SheetCard, side_sheet
from game.ui.widgets import Widget

_SUBTOTAL, _BONUS, _EXTRAS = f"/{BONUS_AT}", f"+{BONUS}", f"+{EXTRA_FIVE_OF_A_KIND}"
_ROWS = (*UPPER_BOXES, _SUBTOTAL, _BONUS, *LOWER_BOXES, _EXTRAS)


def overview(cards: Cards) -> Widget:
    state = cards.state
    assert isinstance(state, ClassicState)
    columns = [_cells(card, _("Out of reach")) for card in state.cards]
    return sheet_of(cards, list(zip(_names(), zip(*columns, strict=True), strict=True)))


def side_cards(table: Table, state: ClassicState, room: tuple[float, float]) -> Widget | None:
    """All of them if they fit, or else all but the mover's, which is already in full view."""
    if len(state.cards) == 1:
        return None
    latest = scored_in(table.last_turn)
    cards = [
        SheetCard(
            who,
            (_cells(card, "×"),),
            card.total,
            seat == table.seat,
            (0, _ROWS.index(latest.box)) if latest and latest.seat == seat else None,
        )
        for seat, (who, card) in enumerate(zip(table.seats, state.cards, strict=True))
    ]
    theme, rows = table.app.theme, list(zip(_ROWS, _names(), strict=True))
    others = [card for card in cards if not card.playing]
    return side_sheet(theme, room, rows, cards) or side_sheet(theme, room, rows, others)


def _names() -> list[str]:
    others = {_SUBTOTAL: _("Upper sum"), _BONUS: _("Bonus"), _EXTRAS: _("Extra 100s")}
    return [box_name(row) if row in BOXES else others[row] for row in _ROWS]


def _cells(card: ClassicCard, lost: str) -> tuple[Cell, ...]:
    """The bonus stays empty for as long as it can still be won."""
    bonus = card.bonus or (lost if card.bonus_out_of_reach else None)
    upper = len(UPPER_BOXES)
    return *card.boxes[:upper], card.upper, bonus, *card.boxes[upper:], card.extra or None
