"""The table: a game's panel, a source of dice and the seats, around one match."""

from functools import partial

import pygame

from game.play.match import Match
from game.rules.events import GameEnded, TurnBegan
from game.rules.moves import Keep, Move, Roll
from game.rules.record import Player
from game.rules.state import State
from game.ui.engine.app import App
from game.ui.engine.i18n import _
from game.ui.engine.input import Key
from game.ui.engine.motion import Counter
from game.ui.engine.scene import Scene
from game.ui.engine.sound import Sfx
from game.ui.engine.widget import Widget
from game.ui.screens.shared.games import GAMES
from game.ui.screens.shared.pause import PauseScene
from game.ui.screens.shared.seats import seats_of
from game.ui.screens.table.cards import CardsScene
from game.ui.screens.table.coaching import Coach
from game.ui.screens.table.computer import Computer
from game.ui.screens.table.layout import lay_out
from game.ui.screens.table.source import Source
from game.ui.screens.table.thrown import ThrownDice
from game.ui.widgets import effects
from game.ui.widgets.moments import Moment, Moments

_TICK_SECONDS = 0.06
_STACKED_FROM = 1000  # units of height


class TableScene(Scene):
    in_play = True

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self.match = match
        self.seats = seats_of(app, match.record.players)
        self.shown: State = match.state
        self.seat = match.state.seat
        """Whose card and dice are shown. It moves on only at the hand-over."""
        self.totals = [Counter(total) for total in match.state.totals]
        self.objection = ""
        """Why the last thing tried was refused. It stands in for the prompt until something is done."""
        self.moments = Moments(app.sounds, on_idle=self.refresh)
        self.coach = Coach(self)
        self.computer = Computer(self)
        self.panel = GAMES[match.record.game].panel()(self)
        self.source: Source = self.panel.entry() if match.real_dice else ThrownDice(self)
        self._side = next((player.side for player in (self.player, *match.record.players) if not player.computer), 0)
        self._begun = False
        self._ticked_at = 0.0

    @property
    def player(self) -> Player:
        return self.match.record.players[self.seat]

    @property
    def facing(self) -> int:
        return self._side

    @property
    def waiting_for_person(self) -> bool:
        return not self.computer.playing

    @property
    def stacked(self) -> bool:
        """The card is above the tray, not beside it."""
        return self.theme.height >= _STACKED_FROM

    @property
    def still(self) -> bool:
        """Nothing is playing, so the position shown is the match's own."""
        return not (self.moments.busy or self.source.rolling or self.match.state.over)

    @property
    def takes_input(self) -> bool:
        return self.still and not self.computer.playing

    @property
    def hides_sums(self) -> bool:
        """The player works out each score for themselves."""
        return self.player.keeps_score and not self.player.computer

    def total(self, seat: int) -> int:
        """As far as it has counted up."""
        return self.totals[seat].value

    def build(self) -> Widget:
        return Widget(lay_out(self), self.moments)

    def enter(self) -> None:
        if not self._begun:
            self._begun = True
            self.tree.prepare(self.theme)
            self.source.show()
            self.source.resume()
            if not self.source.rolling:
                self._hand_over(self.seat)
            self.refresh()

    def leave(self) -> None:
        if not self.match.state.over:
            self.match.leave()

    def update(self, dt: float) -> None:
        for total in self.totals:
            total.update(dt)
        if any(total.running for total in self.totals) and self.app.time - self._ticked_at > _TICK_SECONDS:
            self._ticked_at = self.app.time
            self.app.sounds.play(Sfx.TICK, 0.5)
        self.computer.update(dt)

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
        self.app.push(PauseScene(self.app, self.match))

    def show_cards(self, seat: int) -> None:
        self.app.push(CardsScene(self.app, self.match.record, seat))

    def refuse(self, why: str, quietly: bool = False) -> None:
        self.objection = why
        if not quietly:
            self.app.sounds.play(Sfx.REFUSE)
        self.refresh()

    def changed(self) -> None:
        """Shows the match as it now stands, after a change that needs no ceremony."""
        self.objection = ""
        self.reveal(self.match.state)
        self.source.show()

    def reveal(self, state: State) -> None:
        self.shown = state
        for counter, total in zip(self.totals, state.totals, strict=True):
            counter.run_to(total)
        self.refresh()

    def begin_throw(self, launch: object) -> None:
        """Commits the throw, and any draft with it, before its result can be seen."""
        self.match.play(*self.panel.draft(), pending=launch)
        self.objection, self.coach.hint = "", None
        self.reveal(self.match.state)
        self.panel.thrown()

    def play(self, *moves: Move) -> None:
        """Plays legal moves, and queues what they cause."""
        events, after = self.match.play(*moves), self.match.state
        if not isinstance(moves[-1], Keep):
            self.coach.hint = None
        if not events or not isinstance(events[-1], TurnBegan | GameEnded):
            self.changed()
            if isinstance(moves[-1], Roll):
                self.panel.landed()
            return
        self.objection = ""
        self.moments.add(*(moment for event in events for moment in self.panel.moments(event, after)))
        self.moments.then(self._finish if after.over else partial(self._hand_over, after.seat))
        self.refresh()

    def score(self, *moves: Move) -> None:
        """Plays a person's scoring move, once they have done the sums if they keep the score."""
        if not self.hides_sums:
            self.play(*moves)
            return
        state = self.match.state
        for move in moves[:-1]:
            state = state.play(move)[0]
        self.app.push(self.app.routes.keep_score(state, moves[-1], self.player, partial(self.play, *moves)))

    def undo(self) -> None:
        if self.still and self.panel.can_undo:
            last = self.match.record.moves[-1]
            self.panel.undo()
            self.app.sounds.play(Sfx.UNDO)
            self._seat(self.match.state.seat)
            self.source.undone(last)

    def _seat(self, seat: int) -> None:
        self.seat, self.coach.hint = seat, None
        self._side = self._side if self.player.computer else self.player.side
        self.computer.reset()
        self.tree.focus(None)
        self.changed()

    def _hand_over(self, seat: int) -> None:
        self._seat(seat)
        if len(self.seats) > 1:
            who = self.seats[seat]
            sign = effects.banner(
                lambda: self.source.area, _("{name} to play").format(name=who.name), "", who.colour, who.badge()
            )
            self.moments.add(Moment(0.7 if self.player.computer else 1.0, sign, Sfx.HAND_OVER))
        self.moments.then(self.panel.turn_began)

    def _finish(self) -> None:
        self.app.replace(self.app.routes.match(self.match))
