"""Ziltch at the table: the pick, which stays a draft until the throw or the stick, and the hand at risk."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.play.draft import Draft
from game.play.kept_dice import Spread
from game.rules.events import Event
from game.rules.games.ziltch import OPENING, WIPE_AT, ZiltchState
from game.rules.moves import THROW, Faces, Forfeit, Move, Roll, Stick
from game.rules.record import Player
from game.rules.state import State, without
from game.rules.ziltch_scoring import DICE, idle_dice, is_1500, pick_value, picks
from game.ui.engine.i18n import _, ngettext
from game.ui.screens.games.ziltch.card import RaceCard, card_size
from game.ui.screens.games.ziltch.moments import Show
from game.ui.screens.games.ziltch.typed_hand import TypedHand
from game.ui.screens.shared.wording import refusal_text
from game.ui.screens.table.narration import listed
from game.ui.screens.table.panel import GamePanel
from game.ui.screens.table.part import Table
from game.ui.screens.table.sheet import Cards, score_sheet
from game.ui.screens.table.source import DOUBLE_TAP, Source
from game.ui.tray.sprites import Mark
from game.ui.widgets import Button, Widget
from game.ui.widgets.dialog import confirm
from game.ui.widgets.moments import Moment


class ZiltchPanel(GamePanel[ZiltchState]):
    dice = DICE
    _card: RaceCard

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._show = Show(table, self._lane_area)
        self._draft = Draft(self.match)
        self._all_scoring_shown = True
        self._took_all_at = -DOUBLE_TAP
        self._restore_pick()

    @property
    def size(self) -> tuple[float, float]:
        return card_size(len(self.table.seats), self.theme, has_hand=not self.match.real_dice)

    @staticmethod
    def overview(cards: Cards) -> Widget:
        names = {"goes": _("Goes"), "best_go": _("Best go"), "ziltches": _("Ziltches")}
        return score_sheet(cards, names | {"ziltches_in_a_row": _("Ziltches in a row")})

    @staticmethod
    def standing_note(state: State, seat: int, player: Player) -> str:
        assert isinstance(state, ZiltchState)
        if not state.options.pot:
            return ""
        change = state.token_changes[seat]
        balance = player.tokens + change
        words = ngettext("{balance} token ({change:+})", "{balance} tokens ({change:+})", abs(balance))
        return words.format(balance=balance, change=change)

    @property
    def pick(self) -> Faces:
        return self._draft.faces if self.state.go.thrown else ()

    @property
    def pick_value(self) -> int | None:
        return pick_value(self.pick, self.state.options.distinct_doubles)

    @property
    def drafted(self) -> ZiltchState:
        return self._draft.applied(self.state)

    def card(self) -> Widget:
        self._card = RaceCard(self.table, self.state, self.drafted, self._ask_to_forfeit)
        return self._card.build()

    def entry(self) -> Source:
        return TypedHand(self.table)

    def prompt(self) -> str:
        state, go = self.drafted, self.drafted.go
        if not go.throws:
            if state.racer.run == WIPE_AT - 1 and state.racer.total:
                return _("Careful: one more ziltch wipes your total.")
            return _("Drag the dice and let go to throw them!")
        if go.thrown:
            return self._pick_objection() if self.pick else _("Tap the scoring dice you want to set aside.")
        if state.refusal(Stick()):
            return _("You need {points} to get started, so throw again.").format(points=OPENING)
        if state.needed_to_win and go.hand < state.needed_to_win:
            return _("You need {points} to win, so throw again.").format(points=state.needed_to_win)
        return _("All Scoring! Throw all six again, or stick.") if go.all_scoring else _("Throw the rest, or stick.")

    def spread(self) -> Spread:
        go = self.state.go
        if not go.throws or (self.drafted.go.all_scoring and self._all_scoring_shown):
            return Spread()
        if go.thrown:
            return Spread(without(go.thrown, self.pick), self.pick, go.aside)
        last_throw = next(move for move in reversed(self.match.record.moves) if isinstance(move, Roll))
        return Spread(without(last_throw.faces, go.aside[-1]), (), go.aside)

    def rail_caption(self) -> str:
        return f"+{self.pick_value}" if self.pick_value and not self.table.hides_sums else ""

    def marks(self) -> tuple[Mark, Faces] | None:
        return (Mark.SCORING, self._all_that_score()) if self.app.settings.mark_scoring_dice else None

    def choose(self, faces: Faces) -> None:
        self._draft.choose(faces if self.state.go.thrown else ())
        self._all_scoring_shown = False
        self.table.changed()
        if self.pick_value and not (self.table.hides_sums or self.table.computer_playing):
            self.app.announce(_("Hand: {points}.").format(points=self.drafted.go.hand))
        if self.pick and self.drafted.go.all_scoring:
            self.table.queue(*self._show.all_scoring(), Moment(begin=self._gather_all_six))

    def draft(self) -> tuple[Move, ...]:
        return self._draft.moves(self.state)

    def dice_to_throw(self) -> int:
        return self.drafted.dice_to_throw

    def throw_speed(self) -> float:
        return self._show.throw_speed()

    def throw_objection(self) -> str | None:
        if self.pick and not self.pick_value:
            return self._pick_objection()
        refusal = self.drafted.refusal(THROW)
        return refusal and refusal_text(refusal)

    def buttons(self) -> list[Widget]:
        table, hand = self.table, self.drafted.go.hand
        if self.state.go.thrown and not self.pick and table.takes_input and self.app.settings.mark_scoring_dice:
            take = Button(_("Take all"), self._take_all, "star-fill", size=27)
            return [take.keyed("take").sized(grow=1.7)]
        allowed = table.takes_input and not self.drafted.refusal(Stick())
        label = _("Stick on {hand}").format(hand=hand) if allowed and not table.hides_sums else _("Stick")
        return [
            Button(label, self._stick, style="good" if allowed else "quiet", size=30).keyed("stick").sized(grow=1.7)
        ]

    @property
    def can_undo(self) -> bool:
        return self.match.can_undo or bool(self.pick and self.table.takes_input)

    def undo(self) -> None:
        if self.match.can_undo:
            self.match.undo()
        else:
            self._draft.choose(())
        self._restore_pick()

    def turn_began(self) -> None:
        self._show.turn_began()

    def thrown(self) -> None:
        self._draft.faces = ()
        self._show.thrown()

    def dice_remark(self) -> str:
        scoring = self._all_that_score()
        if not scoring or self.table.computer_playing or not self.app.settings.mark_scoring_dice:
            return ""
        return _("Scoring dice: {faces}.").format(faces=listed(scoring))

    def landed(self) -> None:
        if is_1500(self.state.go.thrown, self.state.options.distinct_doubles):
            self.table.queue(*self._show.fifteen_hundred())

    def moments(self, event: Event, after: ZiltchState) -> Iterator[Moment]:
        return self._show.event(event, after)

    def _ask_to_forfeit(self) -> None:
        if not self.table.takes_input:
            return
        wipes = self.state.racer.run == WIPE_AT - 1
        message = (
            _("This is your third in a row, so your total goes back to 0.")
            if wipes
            else _("It counts like any other ziltch.")
        )
        forfeit = partial(self.table.play, Forfeit())
        confirm(self.app, _("Ziltch on purpose?"), _("You lose this hand.") + " " + message, _("Ziltch"), forfeit)

    def _restore_pick(self) -> None:
        state = self.match.state
        assert isinstance(state, ZiltchState)
        self._draft.restore(state.go.thrown)
        self._all_scoring_shown = True

    def _lane_area(self) -> Rect:
        return self._card.lane.rect

    def _take_all(self) -> None:
        self._took_all_at = self.app.time
        self.choose(self._all_that_score())

    def _gather_all_six(self) -> None:
        self._all_scoring_shown = True
        self.table.changed()

    def _all_that_score(self) -> Faces:
        legal = picks(self.state.go.thrown, self.state.options.distinct_doubles)
        return legal[-1][0] if legal else ()

    def _pick_objection(self) -> str:
        go, options = self.state.go, self.state.options
        if is_1500(go.thrown, options.distinct_doubles):
            return _("Those score together: take all six for 1500.")
        face = idle_dice(self.pick, options.distinct_doubles)[0]
        if self.pick.count(face) > 3:
            return _("Only three {face}s score. Put the others back.").format(face=face)
        if go.thrown.count(face) >= 3:
            return _("{face}s score only in threes: take all three.").format(face=face)
        return _("A {face} scores only as one of three. Put it back.").format(face=face)

    def _stick(self) -> None:
        table = self.table
        # Stick appears where Take all was, so a double tap on that would land here.
        if not table.takes_input or self.app.time - self._took_all_at < DOUBLE_TAP:
            return
        if self.pick and not self.pick_value:
            table.refuse(self._pick_objection())
        elif refusal := self.drafted.refusal(Stick()):
            table.refuse(refusal_text(refusal))
        else:
            table.score(*self.draft(), Stick())
