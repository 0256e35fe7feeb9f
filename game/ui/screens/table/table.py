"""The table: a game's panel, a source of dice and the seats, around one match."""

from functools import partial

import pygame
from pygame import Rect

from game.play.controllers import Computer, Controller, Controllers
from game.play.match import Match
from game.rules.events import GameEnded, TurnBegan
from game.rules.moves import THROW, Keep, Move, Roll
from game.rules.record import Player
from game.rules.state import State
from game.ui.engine.app import App
from game.ui.engine.claims import Turn
from game.ui.engine.i18n import _
from game.ui.engine.input import Key
from game.ui.engine.motion import Counter
from game.ui.engine.scene import Scene
from game.ui.engine.sound import Sfx
from game.ui.engine.widget import Widget
from game.ui.screens.shared.coach.hints import Hint
from game.ui.screens.shared.games import GAMES
from game.ui.screens.shared.launch import undo_correction
from game.ui.screens.shared.pause import PauseScene
from game.ui.screens.shared.seats import seats_of, turn_of
from game.ui.screens.table.asking import HOW_TO_THROW, asked
from game.ui.screens.table.cards import CardsScene
from game.ui.screens.table.coaching import Coach
from game.ui.screens.table.layout import Layout
from game.ui.screens.table.narration import event_text, listed, move_text, throws_left_text
from game.ui.screens.table.prompt import prompt_text
from game.ui.screens.table.source import Source
from game.ui.screens.table.thrown import ThrownDice
from game.ui.widgets import effects
from game.ui.widgets.moments import Moment, Moments

_TICK_SECONDS = 0.06
_STACKED_FROM = 1000  # units of height


class TableScene(Scene):
    """To its parts it is a `Table`, where each of those members is described."""

    in_play = True

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self.match = match
        self._prompt_said, self._prompt_is_stale = "", True
        self.seats = seats_of(app, match.record.players)
        self.seat, self.shown = match.state.seat, match.state
        self.last_turn = match.last_turn
        self.totals = [Counter(total) for total in match.state.totals]
        self.objection = ""
        self.hint: Hint | None = None
        self.awaits_hint = False
        self.moments = Moments(app.sounds, on_idle=self.refresh)
        self._coach = coach = Coach(self, self.think)
        self._controllers = Controllers(
            match, Computer(match, app.computer_random, self.think, self.refresh, coach.report)
        )
        self.panel = GAMES[match.record.game].panel()(self)
        self.source: Source = self.panel.entry() if match.real_dice else ThrownDice(self, self.panel)
        self._layout = Layout(self, self.panel, self.source, coach.ask, self.back, self._show_cards)
        self._side = next((player.side for player in (self.player, *match.record.players) if not player.computer), 0)
        self._begun = False
        self._language = app.language
        self._ticked_at = self._opened_at = app.time

    @property
    def player(self) -> Player:
        return self.match.record.players[self.seat]

    @property
    def controller(self) -> Controller:
        return self._controllers.of(self.seat)

    @property
    def computer_playing(self) -> bool:
        return self.controller.automatic

    @property
    def intended(self) -> Move | None:
        return self.controller.intended

    @property
    def rolling(self) -> bool:
        return self.source.rolling

    @property
    def facing(self) -> int:
        return self._side

    @property
    def whose_turn(self) -> Turn | None:
        return turn_of(self.match.record.players, self.seats, self.seat)

    @property
    def must_throw(self) -> bool:
        return self.match.state.legal_moves() == [THROW] and not self.rolling

    @property
    def waiting_for_person(self) -> bool:
        return not self.computer_playing or all(player.computer for player in self.match.record.players)

    @property
    def is_playing_out(self) -> bool:
        return self.moments.busy or self.rolling

    @property
    def stacked(self) -> bool:
        return self.theme.portrait if self.theme.compact else self.theme.height >= _STACKED_FROM

    @property
    def still(self) -> bool:
        return not (self.moments.busy or self.rolling or self.match.state.over)

    @property
    def takes_input(self) -> bool:
        return self.still and not self.computer_playing

    @property
    def hides_sums(self) -> bool:
        return self.player.keeps_score and not self.player.computer

    def total(self, seat: int) -> int:
        return self.totals[seat].value

    def dice_area(self) -> Rect:
        return self._layout.over_dice.rect if self._layout.over_dice else self.source.area

    def dice_rects(self) -> list[Rect]:
        return self.source.dice_rects()

    def prompt(self) -> str:
        return self.source.prompt()

    def build(self) -> Widget:
        return Widget(self._layout.build(), self.moments)

    def refresh(self) -> None:
        super().refresh()
        self._prompt_is_stale = True

    def enter(self) -> None:
        if (seats := seats_of(self.app, self.match.record.players)) != self.seats:  # changed in the pause menu
            self.seats, self.hint, self.objection = seats, None, ""
            self._controllers.reset()
            self.refresh()
        if self._language != self.app.language:
            self._language, self.hint, self.objection = self.app.language, None, ""
            if self.still and not self.match.real_dice:
                self.source.show()  # for the caption of the rail
            self.refresh()
        if not self._begun:
            self._begun, self._opened_at = True, self.app.time
            self.tree.prepare(self.theme)
            self.source.show()
            self.source.resume()
            if not self.rolling:
                self._hand_over(self.seat)
                self._say_dice()
            self.refresh()
        else:
            self._follow_corrections()

    def leave(self) -> None:
        if not self.match.state.over:
            self.match.leave()

    def update(self, dt: float) -> None:
        if self._layout.is_opening and self.app.time > self._opened_at:
            self._layout.is_opening = False
            self.refresh()
        self._follow_corrections()
        for total in self.totals:
            total.update(dt)
        if any(total.running for total in self.totals) and self.app.time - self._ticked_at > _TICK_SECONDS:
            self._ticked_at = self.app.time
            self.app.sounds.play(Sfx.TICK, 0.5)
        if not (self.moments.busy or self.match.state.over):
            self._ask_controller(dt)
        if self.awaits_hint != self._coach.is_slow:
            self.awaits_hint = self._coach.is_slow
            self.refresh()
        if self._prompt_is_stale:
            self._say_prompt()

    def skip(self) -> bool:
        skipped = self.source.skip() or self.moments.skip()
        for total in self.totals:
            total.finish()
        return skipped

    def on_key(self, key: Key) -> bool:
        if key.code == pygame.K_z and key.control:
            self.undo()
            return True
        return self.source.on_key(key)

    def back(self) -> None:
        if self.panel.open_card():
            self.panel.close_card()
        else:
            self.app.push(PauseScene(self.app, self.match))

    def hurry(self) -> None:
        self.controller.hurry()

    def nudge(self) -> None:
        self.controller.nudge()

    def queue(self, *moments: Moment) -> None:
        self.moments.add(*moments)

    def refuse(self, why: str, quietly: bool = False) -> None:
        self.objection = why
        self.app.announce(why)
        if not quietly:
            self.app.sounds.play(Sfx.REFUSE)
        self.refresh()

    def changed(self) -> None:
        self.objection = ""
        self.reveal(self.match.state)
        self.source.show()

    def reveal(self, state: State) -> None:
        self.shown = state
        if state is self.match.state:
            self.last_turn = self.match.last_turn
        for counter, total in zip(self.totals, state.totals, strict=True):
            counter.run_to(total)
        self.refresh()

    def play(self, *moves: Move) -> None:
        events, after = self.match.play(*moves), self.match.state
        if not isinstance(moves[-1], Keep):
            self.hint = None
        if not events or not isinstance(events[-1], TurnBegan | GameEnded):
            self.changed()
            self.app.announce(move_text(self.seats[self.seat].name, moves[-1]))
            if isinstance(moves[-1], Roll):
                self._remark_on_dice()
                self.panel.landed()
            return
        self.objection = ""
        self.moments.add(*(moment for event in events for moment in self.panel.moments(event, after)))
        for event in events:
            self.app.announce(event_text(self.seats[event.seat].name, event, after))
        self.moments.then(self._go_on)
        self.refresh()

    def score(self, *moves: Move) -> None:
        if not self.hides_sums:
            self.play(*moves)
            return
        state = self.match.state
        for move in moves[:-1]:
            state = state.play(move)[0]
        self.app.push(self.app.routes.keep_score(state, moves[-1], self.player, partial(self.play, *moves)))

    def undo(self) -> None:
        if self.still and self.match.just_corrected:
            undo_correction(self.app, self.match)
            self._follow_corrections()
        elif self.still and self.panel.can_undo:
            last = self.match.record.moves[-1]
            self.panel.undo()
            self.app.sounds.play(Sfx.UNDO)
            self._seat(self.match.state.seat)
            self.source.undone(last)
            self.app.announce(_("Taken back. {name} to play.").format(name=self.seats[self.seat].name))
            self._say_dice()

    def _follow_corrections(self) -> None:
        """Another screen may have changed an earlier entry, and so passed the turn or ended the match."""
        if self.match.real_dice and self.shown is not self.match.state and not self.is_playing_out:
            self._seat(self.match.state.seat)
            if self.match.state.over:
                self._finish()

    def _say_dice(self) -> None:
        """Those of a turn that is taken up in the middle, which no throw has announced."""
        if faces := self.panel.spread().faces:
            self.app.announce(_("On the table: {faces}.").format(faces=listed(tuple(faces))))
            self._remark_on_dice()

    def _remark_on_dice(self) -> None:
        if not self.computer_playing and (throws := self.panel.throws_used()):
            self.app.announce(throws_left_text(*throws))
        self.app.announce(self.panel.dice_remark())

    def _say_prompt(self) -> None:
        """A refusal was said as it was made, and the prompt that comes back after one is no news."""
        self._prompt_is_stale, text = False, prompt_text(self)
        if text and text != self._prompt_said and not self.objection:
            self._prompt_said = text
            self.app.announce(asked(HOW_TO_THROW, True) if text == _(HOW_TO_THROW) else text)  # no listener drags

    def _show_cards(self, seat: int) -> None:
        self.app.push(CardsScene(self.app, self.match.record, seat, self.match))

    def _ask_controller(self, dt: float) -> None:
        if self.controller.hurried:
            self.source.hasten()
        if self.source.busy or not (move := self.controller.next_move(dt, self.app.settings.computer_pace)):
            return
        if move == THROW:
            self.source.throw()
        elif isinstance(move, Keep):
            self.app.sounds.play(Sfx.KEEP)
            self.panel.choose(move.faces)
        else:
            self.play(*self.panel.draft(), move)
        self.refresh()

    def _seat(self, seat: int) -> None:
        self.seat, self.hint, self._prompt_said = seat, None, ""
        self._side = self._side if self.player.computer else self.player.side
        self._controllers.reset()
        self.tree.focus(None)
        self.changed()

    def _go_on(self) -> None:
        if self.match.state.over:
            self._finish()
        else:
            self._hand_over(self.match.state.seat)

    def _hand_over(self, seat: int) -> None:
        self._seat(seat)
        if len(self.seats) > 1:
            who = self.seats[seat]
            title = _("{name} to play").format(name=who.name)
            sign = effects.banner(self.dice_area, title, "", who.colour, who.badge())
            if not self.computer_playing:  # whose prompt says as much
                self.app.announce(title)
            self.moments.add(Moment(0.7 if self.player.computer else 1.0, sign, Sfx.HAND_OVER))
        self.moments.then(self.panel.turn_began)

    def _finish(self) -> None:
        self.app.replace(self.app.routes.match(self.match))
