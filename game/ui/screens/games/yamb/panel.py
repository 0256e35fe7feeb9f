"""Yamb at the table: a tap selects a box or makes a call, and a second tap writes."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.rules.errors import Refusal
from game.rules.events import Event, Scored
from game.rules.games.yamb import STRAIGHT_BY_THROWS, YambState, counted_dice, points
from game.rules.moves import THROW, Call, Faces, Score
from game.ui.engine.i18n import _
from game.ui.engine.sound import Sfx
from game.ui.screens.games.five_dice import FiveDicePanel
from game.ui.screens.games.yamb.card import CardView, signed
from game.ui.screens.games.yamb.cells import Look, Offer
from game.ui.screens.games.yamb.folding import Miniature, dice_strip, folds
from game.ui.screens.shared.house_rules import reminders
from game.ui.screens.shared.wording import box_name, column_name, refusal_text
from game.ui.screens.table.panel import OpenCard
from game.ui.screens.table.part import PHONE_MARGIN
from game.ui.screens.table.sheet import Cards, paged
from game.ui.tray.sprites import Mark
from game.ui.widgets import Button, Column, Grid, Label, Row, Tile, Widget, effects
from game.ui.widgets.controls import Style
from game.ui.widgets.moments import Moment

_ROOMY_FROM = 1200  # units of width, from which a button has room for its icon
_SEEN_SECONDS = 0.9  # the last throw lies in view for this long before the card opens over it
_GREAT_PRODUCT = 60  # from here up it earns confetti


class YambPanel(FiveDicePanel[YambState]):
    _view: CardView
    _selected: Score | None = None
    _opened = False

    @property
    def size(self) -> tuple[float, float]:
        if self._folds:
            return 380, 284
        return min(290 + 50 * len(self.state.options.columns), 0.43 * self.theme.width), 540

    @staticmethod
    def overview(cards: Cards) -> Widget:
        state, theme, seat = cards.state, cards.theme, cards.seat
        assert isinstance(state, YambState)
        view = CardView(
            state.cards[seat], cards.seats[seat].name, " · ".join(reminders(state)), lambda: state.totals[seat]
        )
        card = view.build(theme, in_halves=not theme.portrait)
        if theme.compact:
            return paged(cards, card, 1)
        tabs = [_tab(cards, index) for index in range(len(cards.seats))]
        if len(tabs) == 1:
            return card
        rows = -(-len(tabs) // 2) if theme.portrait else 1
        return Column(Grid(tabs, 2 if theme.portrait else len(tabs)).sized(height=94 * rows - 12), card)

    @property
    def selected(self) -> Score | None:
        return self._selected if self._selected in self.previews else None

    def box_rect(self, box: Score) -> Rect:
        return self._view.cells[box].rect

    def card(self) -> Widget:
        view, theme, stacked = self._new_view(), self.theme, self.table.stacked
        if not self._folds:
            return view.build(theme, in_halves=stacked)
        card = view.miniature(theme, theme.width - 2 * PHONE_MARGIN if stacked else self.size[0], stacked)
        return Miniature(card, f"{self.who.name}, {self.turn_text()}", self._ask_for_card)

    def open_card(self) -> OpenCard | None:
        if not self._is_open:
            return None
        dice, marks = self.state.turn.dice, self.marks()
        strip = dice_strip(dice, marks[1] if marks else dice, self.close_card)
        return OpenCard(self._new_view().filling_a_phone(self.theme), strip, self.buttons()[0])

    def close_card(self) -> None:
        self._selected, self._opened, self.table.objection = None, False, ""
        self.table.refresh()

    def landed(self) -> None:
        if self._folds and not self.table.computer_playing and self.state.refusal(THROW):
            self.table.queue(Moment(_SEEN_SECONDS), Moment(begin=self._open))

    @property
    def _folds(self) -> bool:
        return folds(self.theme, self.table.stacked)

    @property
    def _is_open(self) -> bool:
        return self._opened and self._folds and self.table.takes_input

    def _open(self) -> None:
        self._opened, self.table.objection = True, ""
        self.table.refresh()

    def _ask_for_card(self) -> None:
        if self.table.takes_input:
            self._open()
        else:
            self.table.nudge()

    def _new_view(self) -> CardView:
        table, state, selected = self.table, self.state, self.selected
        self._view = CardView(
            state.cards[table.seat],
            self.who.name,
            self.turn_text(),
            partial(table.total, table.seat),
            self._looks(),
            self._tap,
            state.play(selected)[0].cards[table.seat] if selected and not table.hides_sums else None,
            STRAIGHT_BY_THROWS[self.throws_used()[0] or 1],
        )
        return self._view

    def buttons(self) -> list[Widget]:
        selected, ready = self.selected, self.table.takes_input
        roomy = not self.theme.compact and (self.table.stacked or self.theme.width >= _ROOMY_FROM)
        if self._folds and not self._is_open and not selected:
            style: Style = "good" if self.previews else "plain"
            button = Button(_("Card"), self._open if ready else None, "table", style, size=28).keyed("open card")
        elif self._can_take_back and not selected:
            button = Button(_("Take back"), self.table.undo, "megaphone" if roomy else None, size=26).keyed("take back")
        else:
            label = _("Write")
            if selected and not self.table.hides_sums:
                label = _("Write {points}").format(points=self.previews[selected])
            write = partial(self.write, selected) if selected and ready else None
            button = Button(label, write, "check" if roomy else None, "good", size=30).keyed("write")
            button.clicks = False
        return [button.sized(grow=1.35)]

    def prompt(self) -> str:
        state, called = self.state, self.state.turn.called
        if (selected := self.selected) and selected.column:
            return _("{box} in {column}: tap it again to write.").format(
                box=box_name(selected.box), column=column_name(selected.column)
            )
        if self._is_open and not called:
            if not self.previews and not state.callable_boxes:
                return _("Go back to the dice to take your turn.")
            if state.refusal(THROW) is None and not self.match.real_dice:
                return _("Tap a box, or go back to the dice.")
        if called and self._folds and not self._is_open:
            return (
                _("You called {box}. Write it on the card.").format(box=box_name(called))
                if state.refusal(THROW)
                else _("You called {box}. Throw on, or open the card.").format(box=box_name(called))
            )
        if called:
            may_throw = state.refusal(THROW) is None
            words = (
                _("You called {box}. Throw on, or tap it.") if may_throw else _("You called {box}. Tap it to write.")
            )
            return words.format(box=box_name(called))
        if (refusal := state.refusal(THROW)) in (Refusal.MUST_CALL, Refusal.ONLY_HAND_LEFT):
            return refusal_text(refusal)
        if state.callable_boxes and not state.turn.kept:
            return _("Keep dice, tap a box, or make a call.")
        return super().prompt()

    def marks(self) -> tuple[Mark, Faces] | None:
        """With six dice, the five that count."""
        cell = self.selected or self.about_to_score
        if not cell or self.dice == 5 or not self.previews:
            return None
        return Mark.COUNTED, counted_dice(cell.box, self.state.turn.dice)

    def choose(self, faces: Faces) -> None:
        self._selected, self._opened = None, False
        super().choose(faces)

    def thrown(self) -> None:
        self._selected, self._opened = None, False

    turn_began = thrown

    @property
    def can_undo(self) -> bool:
        return self._can_take_back or super().can_undo

    def undo(self) -> None:
        self._selected, self._opened = None, False
        if self._can_take_back:
            self.match.take_back_call()
        else:
            super().undo()

    def moments(self, event: Event, after: YambState) -> Iterator[Moment]:
        yield from super().moments(event, after)
        if not isinstance(event, Scored) or event.box not in ("ones", "max", "min") or not event.column:
            return
        column = after.cards[event.seat][event.column]
        if column.product is None:
            return
        title = _("{points} points").format(points=signed(column.product))
        working = f"({column['max']} − {column['min']}) × {column['ones']}"
        if column.product >= _GREAT_PRODUCT:
            yield self._celebration(title, working, "🚀", Sfx.BONUS)
        else:
            sign = effects.banner(self.table.dice_area, title, working, self.theme.colours.highlight, "🧮")
            yield Moment(1.4, sign, Sfx.SCORE if column.product > 0 else Sfx.ZERO)

    @property
    def _can_take_back(self) -> bool:
        return self.table.takes_input and self.state.turn.called is not None and self.state.turn.throws == 1

    def _looks(self) -> dict[Score, Look]:
        table, turn, previews = self.table, self.state.turn, self.previews
        offers: dict[Score, tuple[Offer, int | None]] = {}
        for column in self.state.cards[table.seat].columns:
            if column.name in ("down", "up") and column.open_boxes:
                offers[Score(column.open_boxes[0 if column.name == "down" else -1], column.name)] = Offer.NEXT, None
        offers |= {cell: (Offer.WRITE, worth) for cell, worth in previews.items()}
        if not table.rolling:
            for box in self.state.callable_boxes:
                offers[Score(box, "call")] = Offer.CALL, points(box, turn.dice, turn.throws)
        if turn.called:
            offers[Score(turn.called, "call")] = Offer.CALLED, previews.get(Score(turn.called, "call"))
        if selected := self.selected:
            offers[selected] = Offer.SELECTED, previews[selected]
        pointed_at = self.pointed_at
        return {
            cell: Look(offer, None if table.hides_sums else worth, cell == pointed_at)
            for cell, (offer, worth) in offers.items()
        }

    def _tap(self, cell: Score) -> None:
        table, state = self.table, self.state
        if not table.takes_input or cell == self.selected:
            self.write(cell)
            return
        self._selected = None
        is_open = cell.column is not None and state.card[cell.column][cell.box] is None
        if cell in self.previews:
            self._selected, table.objection = cell, ""
            self.app.sounds.play(Sfx.TAP)
            table.refresh()
        elif cell.column == "call" and is_open and (state.callable_boxes or self._can_take_back):
            self.match.take_back_call()
            self.app.sounds.play(Sfx.KEEP, step=7)
            self._opened = False
            table.play(Call(cell.box))
        elif is_open and self._can_take_back:
            table.refuse(_("You made a call. Take it back to use another box."))
        else:
            self.write(cell)  # which says why not


def _tab(cards: Cards, index: int) -> Widget:
    seat = cards.seats[index]
    total = Label(signed(cards.state.totals[index]), 28, align="left", weight="black")
    line = Row(seat.badge().sized(48), Column(Label(seat.name, 21, align="left"), total, gap=0), pad=(14, 9))
    tab = Tile(partial(cards.choose, index), line).keyed(("seat", index))
    tab.saying(_("{name}: {total} points").format(name=seat.name, total=cards.state.totals[index]))
    tab.selected = index == cards.seat
    return tab
