"""Ziltch at the table: the pick, which stays a draft until the throw or the stick, and the hand at risk."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.play.draft import Draft
from game.play.kept_dice import Spread
from game.play.nearest_pick import nearest_pick
from game.play.ziltch_ends import End, all_that_score, leaves_much, may_hold_back, sticking
from game.rules.errors import Refusal
from game.rules.events import Event
from game.rules.games.ziltch import WIPE_AT, ZiltchState
from game.rules.moves import THROW, Faces, Forfeit, Move, Roll, Stick
from game.rules.record import Player
from game.rules.state import State, without
from game.rules.ziltch_scoring import DICE, pick_value, picks
from game.ui.engine.i18n import _, pgettext
from game.ui.screens.games.ziltch import words
from game.ui.screens.games.ziltch.card import RaceCard, card_size
from game.ui.screens.games.ziltch.moments import Show
from game.ui.screens.games.ziltch.sheet import side_sheet, whole_sheet
from game.ui.screens.games.ziltch.typed_hand import TypedHand, show_goes
from game.ui.screens.shared.wording import refusal_text
from game.ui.screens.table.narration import listed
from game.ui.screens.table.panel import Doubt, GamePanel
from game.ui.screens.table.part import Table
from game.ui.screens.table.sheet import Cards
from game.ui.screens.table.source import DOUBLE_TAP, Source
from game.ui.tray.sprites import Mark
from game.ui.widgets import Button, Tappable, Widget
from game.ui.widgets.dialog import Answer, Dialog, confirm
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
        return whole_sheet(cards)

    def all_cards(self, room: tuple[float, float]) -> Widget | None:
        entries = self.match.entries
        # A go is written once it has been shown.
        ahead = len(entries) > sum(racer.goes for racer in self.state.racers)
        sheet = side_sheet(self.theme, room, self.table.seats, entries[:-1] if ahead else entries)
        if not (sheet and entries and self.match.can_correct and self.table.still):
            return sheet
        # Its goes are too small to tap one by one, so it opens the sheet on which they can be.
        opener = Tappable(partial(show_goes, self.table), sheet).keyed("goes").saying(_("Open the sheet of goes"))
        return opener.sized(sheet.width)

    @staticmethod
    def standing_note(state: State, seat: int, player: Player) -> str:
        assert isinstance(state, ZiltchState)
        won_a_tie = seat in state.winners and state.totals.count(state.totals[seat]) > 1
        pot = words.pot_result(state.token_changes[seat], player.tokens) if state.options.pot else ""
        return " · ".join(filter(None, (_("Got there first") if won_a_tie else "", pot)))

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
        hides_sums, by_buttons = self.table.hides_sums, self.app.by_buttons
        return self._pick_objection() or words.prompt(self.state, self.drafted, hides_sums, by_buttons)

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
        return (Mark.SCORING, all_that_score(self.state)) if self.app.settings.mark_scoring_dice else None

    def choose(self, faces: Faces) -> None:
        before = Counter(self.pick)
        self._draft.choose(self._made_whole(faces) if self.state.go.thrown else ())
        if (hint := self.table.hint) and (Counter(self.pick) - before) and Counter(self.pick) - Counter(hint.dice):
            self.table.hint = None  # it spoke of another pick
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

    def keep_objection(self, face: int) -> str | None:
        thrown, is_spare = self.state.go.thrown, self.pick.count(face) >= all_that_score(self.state).count(face)
        return words.cannot_score(thrown, face) if thrown and is_spare else None

    def throw_objection(self) -> str | None:
        refusal = self.drafted.refusal(THROW)
        return self._pick_objection() or (refusal and refusal_text(refusal))

    def throw_doubt(self) -> Doubt | None:
        if len(self.table.seats) > 1 and sticking(self.state).end is End.WINS:
            message = _("Sticking wins the game. Another throw could lose it.")
            return Doubt(_("Risk the win?"), message, Answer(_("Stick to win"), self._stick, "primary"))
        if not self._overlooks_dice:
            return None
        message = _("Throwing them again gives up their points.")
        return Doubt(_("Take the other scoring dice?"), message, Answer(_("Take them"), self._take_all, "primary"))

    def buttons(self) -> list[Widget]:
        table, whole = self.table, sticking(self.state)
        must_throw = whole.end in (End.LOSES, End.REFUSED)
        offers_all = not self.pick or (must_throw and self._overlooks_dice)
        if self.state.go.thrown and offers_all and table.takes_input and self.app.settings.mark_scoring_dice:
            take = Button(_("Take all"), self._take_all, "star-fill", "good", size=27)
            take.takes_focus_first = not self.pick
            return [take.keyed("take").sized(grow=1.7)]
        sound = table.takes_input and not self.drafted.go.thrown and not must_throw
        label = words.stick_label(whole, table.hides_sums) if sound else _("Stick")
        stick = Button(label, self._stick, style="good" if sound else "quiet", size=30)
        stick.takes_focus_first = sound and whole.end is End.WINS
        stick.is_dim = not table.takes_input or bool(self.drafted.go.thrown) or whole.end is End.REFUSED
        return [stick.keyed("stick").sized(grow=1.7)]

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

    def dice_remark(self) -> str:
        scoring = all_that_score(self.state)
        if not scoring or self.table.computer_playing or not self.app.settings.mark_scoring_dice:
            return ""
        return _("Scoring dice: {faces}.").format(faces=listed(scoring))

    def moments(self, event: Event, after: ZiltchState) -> Iterator[Moment]:
        return self._show.event(event, after)

    def _ask_to_forfeit(self) -> None:
        if not self.table.takes_input:
            return
        if self.state.needed_to_win:
            cost = _("This is your last go, so you lose the game.")
        elif self.state.racer.run == WIPE_AT - 1 and self.state.racer.total:
            cost = _("You lose this hand. This is your third in a row, so your total goes back to 0.")
        else:
            cost = _("You lose this hand. It counts like any other ziltch.")
        forfeit = partial(self.table.play, Forfeit())
        confirm(self.app, _("Ziltch on purpose?"), cost, pgettext("a go that scores nothing", "Ziltch"), forfeit)

    @property
    def _overlooks_dice(self) -> bool:
        hint = self.table.hint
        is_advised = hint is not None and tuple(sorted(hint.dice)) == self.pick
        return leaves_much(self.state, self.drafted) and not is_advised

    def _made_whole(self, faces: Faces) -> Faces:
        """A tapped die takes with it those that it scores with."""
        distinct = self.state.options.distinct_doubles
        if not faces or pick_value(faces, distinct):
            return faces
        added, removed = Counter(faces) - Counter(self.pick), Counter(self.pick) - Counter(faces)
        legal = picks(self.state.go.thrown, distinct)
        return nearest_pick(legal, self.pick, next(iter(added or removed)), bool(added)) or ()

    def _restore_pick(self) -> None:
        state = self.match.state
        assert isinstance(state, ZiltchState)
        self._draft.restore(state.go.thrown)
        self._all_scoring_shown = True

    def _lane_area(self) -> Rect:
        return self._card.lane.rect

    def _take_all(self) -> None:
        self._took_all_at = self.app.time
        self.choose(all_that_score(self.state))

    def _gather_all_six(self) -> None:
        self._all_scoring_shown = True
        self.table.changed()

    def _pick_objection(self) -> str | None:
        return words.unfinished_pick(self.state, self.pick) if self.pick and not self.pick_value else None

    def _stick(self) -> None:
        table, state, drafted = self.table, self.state, self.drafted
        # Stick appears where Take all was, so a double tap on that would land here.
        if not table.takes_input or self.app.time - self._took_all_at < DOUBLE_TAP:
            return
        whole = sticking(state)
        with_all = partial(self._stick_with, whole.pick)
        if (refusal := drafted.refusal(Stick())) and refusal is not Refusal.NOT_OPEN:
            table.refuse(self._pick_objection() or refusal_text(refusal))
        elif whole.end is End.REFUSED:
            table.refuse(words.hand_refused(state, Refusal.NOT_OPEN))
        elif whole.end is End.LOSES:
            message = _(
                "This is your last go, and this hand does not pass the leader. Throwing on is your only chance."
            )
            confirm(self.app, _("Stick and lose?"), message, _("Stick"), with_all)
        elif may_hold_back(state, drafted):
            message = _("With them you reach the goal, and everyone else has one last go.")
            leave = Answer(_("Leave them"), partial(self._stick_with, self.pick))
            answers = [Answer(_("Take them"), with_all, "primary"), leave, Answer(_("Cancel"))]
            self.app.push(Dialog(self.app, _("Take the other scoring dice?"), message, answers))
        else:
            with_all()

    def _stick_with(self, pick: Faces) -> None:
        if pick != self.pick:
            self._draft.choose(pick)
            self._all_scoring_shown = False
            self.table.changed()
        self.table.score(*self.draft(), Stick())
