"""Yamb at the table: a tap selects a box or makes a call, and a second tap writes."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.play import feats
from game.rules.errors import Refusal
from game.rules.events import Event, Scored
from game.rules.five_dice import THROWS, UPPER_BOXES, of_a_kind
from game.rules.games.yamb import EQUAL_DICE, STRAIGHT_BY_THROWS, YambState, counted_dice
from game.rules.moves import THROW, Call, Faces, Score
from game.ui.engine.i18n import N_, _, ngettext
from game.ui.engine.sound import Sfx
from game.ui.screens.games.five_dice import FiveDicePanel
from game.ui.screens.games.yamb import everyone
from game.ui.screens.games.yamb.card import CardView, signed
from game.ui.screens.games.yamb.cells import Look, Offer
from game.ui.screens.games.yamb.columns import column_help, column_title
from game.ui.screens.games.yamb.folding import Miniature, dice_strip, folds, stands_whole
from game.ui.screens.shared.wording import box_name, column_name, refusal_text
from game.ui.screens.table.panel import OpenCard
from game.ui.screens.table.part import MARGIN, PHONE_MARGIN, Table
from game.ui.screens.table.sheet import Cards
from game.ui.tray import cheer
from game.ui.tray.sprites import Mark
from game.ui.widgets import Button, Label, Row, Widget, effects
from game.ui.widgets.controls import Style
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.moments import Moment

_IN_ORDER = ("down", "up", "from_middle", "to_middle")
_ROOMY_FROM = 1200  # units of width, from which a button has room for its icon
_SEEN_SECONDS = 0.9  # the last throw lies in view for this long before the card opens over it
_GREAT_PRODUCT = 60  # from here up it earns confetti


class YambPanel(FiveDicePanel[YambState]):
    _view: CardView
    _selected: Score | None = None
    _previews: tuple[object, dict[Score, int]] | None = None

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._opened = self.match.real_dice

    @property
    def size(self) -> tuple[float, float]:
        if self._folds:
            return 380, 284
        return min(
            300 + 40 * len(self.state.options.columns), 0.47 * self.theme.width
        ), 700 if self._stands_whole else 560

    @staticmethod
    def overview(cards: Cards) -> Widget:
        return everyone.overview(cards)

    def all_cards(self, room: tuple[float, float]) -> Widget | None:
        return everyone.other_cards(self.table, self.state, room)

    @property
    def previews(self) -> dict[Score, int]:
        """Worked out once a position, since a build asks many times and a full card has a hundred boxes."""
        position, known = (self.state, self.table.seat, self.table.rolling), self._previews
        if not known or known[0] != position:
            known = self._previews = position, super().previews
        return known[1]

    @property
    def selected(self) -> Score | None:
        return self._selected if self._selected and self._selected in self.previews else None

    def box_rect(self, box: Score) -> Rect:
        return self._view.cells[box].rect

    def card(self) -> Widget:
        theme, stacked, folded = self.theme, self.table.stacked, self._folds
        view, width = self._new_view(to_touch=not folded), self.size[0]
        if stacked:
            width = theme.width - 2 * (PHONE_MARGIN if theme.compact else MARGIN)
        if not folded:
            return view.upright(theme) if self._stands_whole else view.build(theme, width, in_halves=stacked)
        card = view.miniature(theme, width, stacked)
        return Miniature(card, f"{self.who.name}, {self.turn_text()}", self._ask_for_card)

    def open_card(self) -> OpenCard | None:
        if not self._is_open:
            return None
        card, table = self._new_view().filling_a_phone(self.theme), self.table
        if self.match.real_dice:
            back: Widget = Button(_("Entries"), self.close_card, "arrow-left", size=24, radius=20).keyed("dice")
            if self.theme.portrait:  # where the card has no title to say it
                back = Row(back, Label(self._turn_alone, 21, self.theme.colours.muted, wrap=True).sized(150), gap=6)
            undo = Button(_("Undo"), table.undo if self.can_undo else None, "arrow-counter-clockwise", size=24)
            return OpenCard(card, back, undo)
        dice, marks = self.state.turn.dice, self.marks()
        strip = dice_strip(dice, marks[1] if marks else dice, self.close_card)
        return OpenCard(card, strip, self.buttons()[0])

    def close_card(self) -> None:
        self._selected, self._opened, self.table.objection = None, False, ""
        self.table.refresh()

    def landed(self) -> None:
        if self._folds and not self.table.computer_playing and self.state.refusal(THROW):
            self.table.queue(
                Moment(cheer.SECONDS if feats.landed(self.state) else _SEEN_SECONDS), Moment(begin=self._open)
            )

    @property
    def _folds(self) -> bool:
        return folds(self.theme, self.table.stacked, len(self.state.options.columns))

    @property
    def _stands_whole(self) -> bool:
        return stands_whole(self.theme, self.table.stacked, len(self.state.options.columns))

    @property
    def _is_open(self) -> bool:
        """With real dice it stays open between turns, so that the next box can be tapped at once."""
        return self._opened and self._folds and (self.table.takes_input or self.match.real_dice)

    def _open(self) -> None:
        self._opened, self.table.objection = True, ""
        self.table.refresh()

    def _ask_for_card(self) -> None:
        if self.table.takes_input:
            self._open()
        else:
            self.table.nudge()

    def _new_view(self, to_touch: bool = True) -> CardView:
        table, state, selected = self.table, self.state, self.selected
        turn = self._turn_alone
        self._view = CardView(
            state.cards[table.seat],
            self.who,
            [*(f"{turn} · {rules}" for rules in everyone.rules_captions(state)), turn],
            partial(table.total, table.seat),
            self._looks(),
            self._tap if to_touch else None,
            self._explain if to_touch else None,
            state.play(selected)[0].cards[table.seat] if selected and not table.hides_sums else None,
            None if self.match.real_dice else STRAIGHT_BY_THROWS[min(THROWS, self.throws_used()[0] or 1)],
            self.match.real_dice,
        )
        return self._view

    def _explain(self, column: str) -> None:
        self.app.push(Dialog(self.app, column_title(column), column_help(column, self.state.options)))

    def buttons(self) -> list[Widget]:
        if self.match.real_dice and not self._folds:
            return []
        selected, ready = self.selected, self.table.takes_input
        roomy = not self.theme.compact and (self.table.stacked or self.theme.width >= _ROOMY_FROM)
        if self._folds and not self._is_open and not selected:
            style: Style = "good" if self.previews or self.match.real_dice else "plain"
            # Translators: a button that opens the score card. Very short.
            button = Button(_("Card"), self._open if ready else None, "table", style, size=28).keyed("open card")
        elif self._can_take_back and not selected:
            # Translators: a button: withdraw the call. Very short.
            button = Button(_("Take back"), self.table.undo, "megaphone" if roomy else None, size=26).keyed("take back")
        else:
            # Translators: a button: enter the score. Very short.
            label = _("Write")
            if selected and not self.table.hides_sums:
                label = _("Write {points}").format(points=self.previews[selected])
            write = partial(self.write, selected) if selected and ready else None
            button = Button(label, write, "check" if roomy else None, "good", size=30).keyed("write")
            button.clicks, button.stays_in_view = False, True
            # A pad's focus stays on the box, but a scan starts afresh.
            button.takes_focus_first = bool(write) and self.table.app.scans
        return [button.sized(grow=1.35)]

    def prompt(self) -> str:
        state, called = self.state, self.state.turn.called
        if (selected := self.selected) and selected.column:
            return self._asked(N_("{box} in {column}: tap it again to write.")).format(
                box=box_name(selected.box), column=column_name(selected.column)
            )
        if directed := self._directed_box:
            return self._directed_prompt(directed)
        if self._is_open and not called:
            if not self.previews and not state.callable_boxes:
                return _("Go back to the dice to take your turn.")
            if state.refusal(THROW) is None:
                return self._asked(N_("Tap a box, or go back to the dice."))
        if called and self._folds and not self._is_open:
            return (
                _("You called {box}. Write it on the card.").format(box=box_name(called))
                if state.refusal(THROW)
                else _("You called {box}. Throw on, or open the card.").format(box=box_name(called))
            )
        if called:
            may_throw = state.refusal(THROW) is None
            words = (
                self._asked(N_("You called {box}. Throw on, or tap it."))
                if may_throw
                else self._asked(N_("You called {box}. Tap it to write."))
            )
            return words.format(box=box_name(called))
        if (refusal := state.refusal(THROW)) in (Refusal.MUST_CALL, Refusal.ONLY_HAND_LEFT, Refusal.MUST_THROW_ALL):
            return refusal_text(refusal)
        if state.turn.throws > 1 and state.throws_left and state.hand_available:
            return self._asked(N_("All the dice were thrown, so Hand is open. Tap a box, or go on."))
        if not state.turn.throws and state.throws_allowed > THROWS:
            return _("Your last turn has up to five throws. Throw the dice!")
        if feats.landed(state):
            return (
                self._asked(N_("Tap a box, or make a call."))
                if state.callable_boxes
                else self._asked(N_("Now tap a box on your card."))
            )
        if state.callable_boxes and not state.turn.kept:
            return self._asked(N_("Keep dice, tap a box, or make a call."))
        return super().prompt()

    def _directed_prompt(self, box: str) -> str:
        if not self.state.turn.throws:
            words = _("Throw for {box}. This turn can fill only that, in Directed.")
        elif self._folds and not self._is_open and self.state.refusal(THROW):
            words = _("You are directed to {box}. Write it on the card.")
        elif self._folds and not self._is_open:
            words = _("You are directed to {box}. Throw on, or open the card.")
        elif self.state.refusal(THROW):
            words = self._asked(N_("You are directed to {box}. Tap it to write."))
        else:
            words = self._asked(N_("You are directed to {box}. Throw on, or tap it."))
        return words.format(box=box_name(box))

    def news(self) -> list[str]:
        """A long last turn's banner is soon gone, and real dice have none, so it is recalled here."""
        state, wordings = self.state, self._news_of_turns()
        if state.over or self.table.seat != state.seat or state.throws_allowed == THROWS:
            return wordings
        reminder = _("Last turn: up to five throws")
        binding = state.turn.called or (self.match.real_dice and self._directed_box)
        return [*(f"{each} · {reminder}" for each in wordings), *(wordings if binding else [reminder])]

    def _news_of_turns(self) -> list[str]:
        """What a call will do to the next turn, while there may still be time to think again."""
        state, box = self.state, self.state.turn.called
        if self.match.real_dice and (directed := self._directed_box):
            # Translators: no longer than the English.
            words = _("{name} must fill {box} in Directed")
            return [words.format(name=self.who.name, box=box_name(directed))]
        after = (state.seat + 1) % len(state.cards)
        if not box or "directed" not in state.options.columns or state.cards[after]["directed"][box] is not None:
            return super().news()
        wordings = _("{name} must then fill {box} in Directed"), _("{name} must then fill {box}")
        return [words.format(name=self.table.seats[after].name, box=box_name(box)) for words in wordings]

    def marks(self) -> tuple[Mark, Faces] | None:
        """With six dice, those that count."""
        cell = self.selected or self.about_to_score
        if not cell or self.dice == 5 or not self.previews:
            return None
        return Mark.COUNTED, _scoring_dice(cell.box, self.state.turn.dice) if self.previews.get(cell) else ()

    def choose(self, faces: Faces) -> None:
        self._selected, self._opened = None, False
        super().choose(faces)

    def thrown(self) -> None:
        self._selected, self._opened = None, False

    def turn_began(self) -> None:
        self._selected, self._opened = None, self.match.real_dice
        state, seats = self.state, self.table.seats
        if state.turn.throws:
            return
        if box := self._directed_box:
            why = _("{name} called it. No other box will do this turn.").format(name=seats[state.seat - 1].name)
            self._tell(_("Directed: {box}").format(box=box_name(box)), why, "🎯")
        if state.throws_allowed > THROWS:
            self._tell(_("Last turn"), _("It has up to five throws."), "🏁")

    def _tell(self, title: str, detail: str, picture: str) -> None:
        self.app.announce(f"{title}. {detail}")
        if not self.match.real_dice:  # whose scorer is not kept waiting
            sign = effects.banner(self.table.dice_area, title, detail, self.theme.colours.highlight, picture)
            self.table.queue(Moment(1.2 if self.table.computer_playing else 2.2, sign))

    @property
    def _directed_box(self) -> str | None:
        """Not until the table has been handed to the player whom it binds."""
        return self.state.directed_box if self.table.seat == self.state.seat and not self.state.over else None

    @property
    def can_undo(self) -> bool:
        return self._can_take_back or super().can_undo

    def undo(self) -> None:
        self._selected, self._opened = None, self._opened and self.match.real_dice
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
        title = ngettext("{points} point", "{points} points", abs(column.product)).format(points=signed(column.product))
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
            if column.name in _IN_ORDER and not (turn.called or self._directed_box):
                offers |= {Score(box, column.name): (Offer.NEXT, None) for box in column.next_boxes}
        offers |= dict.fromkeys(self.enterable, (Offer.WRITE, None))
        offers |= {cell: (Offer.WRITE, worth) for cell, worth in previews.items()}
        if not table.rolling:
            for box in self.state.callable_boxes:
                offers[Score(box, "call")] = (
                    Offer.CALL,
                    self.state.points_in(Score(box, "call"), turn.dice, turn.throws),
                )
        if turn.called:
            offers[Score(turn.called, "call")] = Offer.CALLED, previews.get(Score(turn.called, "call"))
        if directed := self._directed_box:
            offers[Score(directed, "directed")] = Offer.DIRECTED, previews.get(Score(directed, "directed"))
        if selected := self.selected:
            offers[selected] = Offer.SELECTED, previews[selected]
        pointed_at = self.pointed_at
        return {
            cell: Look(offer, None if table.hides_sums else worth, cell == pointed_at)
            for cell, (offer, worth) in offers.items()
        }

    def _tap(self, cell: Score) -> None:
        table, state = self.table, self.state
        if self.match.real_dice:
            self.pad_tap(cell)
            return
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
            if (news := self._news_of_turns()) != super().news():
                self.app.announce(news[0])
        elif is_open and (directed := self._directed_box) and state.turn.throws:
            table.refuse(
                _("This turn is directed. Only {box} in Directed can be filled.").format(box=box_name(directed))
            )
        elif is_open and self._can_take_back:
            table.refuse(_("You made a call. Take it back to use another box."))
        else:
            self.write(cell)  # which says why not


def _scoring_dice(box: str, dice: Faces) -> Faces:
    five = counted_dice(box, dice)
    if box in UPPER_BOXES:
        return tuple(face for face in five if face == UPPER_BOXES.index(box) + 1)
    return (of_a_kind(five, EQUAL_DICE[box]),) * EQUAL_DICE[box] if box in EQUAL_DICE else five
