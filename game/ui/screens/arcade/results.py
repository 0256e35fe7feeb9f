"""The end of a run, or of a stage played alone."""

from functools import partial

from pygame import Rect

from game.language.formats import day_text, number
from game.levels.stage import Stage
from game.play.chase import best_runs
from game.play.run_plans import new_run, new_stage
from game.play.unlocks import WAYS_WITH_LEVELS, level_after, locked, newly_unlocked
from game.rules.games.arcade import MAX_STARS
from game.rules.record import Player
from game.rules.run.charms import Charm
from game.rules.run.state import RunState
from game.store.history import HighScore
from game.store.outcome import board_of
from game.ui.engine.app import App
from game.ui.engine.i18n import _, ngettext
from game.ui.engine.motion import Counter
from game.ui.engine.painter import Painter
from game.ui.engine.sound import Sfx
from game.ui.engine.theme import TARGET, Colour
from game.ui.screens.arcade.items import Build, ItemSheet, Shown, charms_of, dice_of
from game.ui.screens.arcade.naming import ask_who
from game.ui.screens.arcade.parts import (
    SpaceShy,
    leaderboard_panel,
    level_text,
    lit_panel,
    neon_title,
    paint_neon,
    paint_stars,
    rows_of,
    stars_text,
)
from game.ui.screens.arcade.receipt import sum_button
from game.ui.screens.arcade.session import Session, SessionScreen
from game.ui.screens.shared.launch import unnamed_player
from game.ui.screens.shared.seats import Seat
from game.ui.screens.shared.stage.worlds import GOLD
from game.ui.widgets import Button, Canvas, Column, Label, Line, Row, Widget
from game.ui.widgets.controls import Style
from game.ui.widgets.effects import confetti
from game.ui.widgets.loading import LoadingScene
from game.ui.widgets.moments import Moment, Moments

_CLOSE = 0.1  # of the score to beat
_COUNT_SECONDS = 1.6
_KIOSK_SECONDS = 2.0  # more, before the initials are asked for


class RunResultsScene(SessionScreen, SpaceShy, LoadingScene[list[HighScore]]):
    """The run becomes final when this is left, so that it can be signed first. It holds the runs to beat."""

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session)
        state = self.state = session.state
        self.stage, self.total = session.stage, max(state.totals)
        self.stars = state.runners[state.totals.index(self.total)].stars if isinstance(state, RunState) else state.stars
        self.is_party = len(state.totals) > 1
        self.competes = state.options.ranked_on(app.now().date()) and not self.is_party
        self.has_board = self.competes and app.policy.has_profiles
        self.rank = session.chase.rank(self.total) if self.competes else None
        self.score = Counter(0, _COUNT_SECONDS)
        self.score.run_to(self.total)
        self.moments = Moments(app.sounds)
        self._begun = False
        self.level = self.next_level = 1
        if isinstance(state, RunState) and not state.options.alone:
            self.campaign.last_met = state.options.stages[: state.stage + 1]
            if not (state.completed or self.match.is_demonstration):
                self.campaign.progress.note_loss(state.terms.id)
            climbs = state.completed and state.options.way in WAYS_WITH_LEVELS and app.policy.has_profiles
            self.level = state.options.level
            self.next_level = level_after(self.level) if climbs else self.level

    @property
    def unlocked(self) -> list[Charm]:
        before = self.state.options.stars if isinstance(self.state, RunState) else None
        return newly_unlocked(before, self.campaign.progress.stars)

    def read(self) -> list[HighScore]:
        return best_runs(self.app.store, board_of(self.match.record), self.app.now().date()) if self.has_board else []

    def loaded(self) -> None:
        if self._begun:
            return
        self._begun = True
        glad = self.state.completed or (bool(self.held) and self.rank == 1)
        burst = confetti(lambda: Rect((0, 0), self.theme.size), 80) if glad else None
        self.moments.add(Moment(_COUNT_SECONDS + 0.6, burst, Sfx.WIN if glad else Sfx.GAME_OVER, hold=1.2))
        self.app.announce(
            " ".join((self._title(), _("Score: {points}").format(points=number(self.total)), self._standing()))
        )
        if not self.app.policy.has_profiles:  # a kiosk asks for initials itself, once the run is final
            self.moments.add(Moment(_KIOSK_SECONDS, hold=0.1), Moment(0.5, begin=self.match.abandon))

    def build(self) -> Widget:
        compact, portrait, state = self.theme.compact, self.theme.portrait, self.state
        held = [*charms_of(state.me), *dice_of(state.me)] if isinstance(state, RunState) and not self.is_party else []
        last = None if self.is_party else sum_button(self.app, *self.session.last_sums.get(0, ((), {})))
        summary = Column(
            neon_title(self._title(), 84, self._title_colour()).sized(height=76 if compact else 110),
            lit_panel(self.look, Column(*self._summary(), gap=2), pad=12).sized(height=206 if compact else 290),
            Row(Build(self.app, held) if held else None, last, gap=8).sized(height=TARGET) if held or last else None,
            self._extras(),
            self._buttons(),
            gap=8 if compact else 14,
        ).as_section()
        if (board := self._board()) is None:
            return Widget(Column(summary.sized(620), pad=12), self.moments)
        if portrait:
            summary.sized(620, 540 if compact else 690)
            return Widget(Column(summary, board.sized(620), gap=8 if compact else 16, pad=10), self.moments)
        if compact:
            return Widget(Row(summary.sized(540), board, pad=10), self.moments)
        return Widget(Line(summary.sized(600), board.sized(480, 690), across=True, gap=48, pad=20), self.moments)

    def update(self, dt: float) -> None:
        self.score.update(dt)

    @property
    def is_playing_out(self) -> bool:
        return self.moments.busy

    def skip(self) -> bool:
        return self.moments.skip()

    def leave(self) -> None:
        self.match.abandon()  # which only makes a finished run final
        super().leave()

    @property
    def _winner(self) -> Seat | None:
        """Of a party, unless it is a tie."""
        totals = self.state.totals
        return self.seats[totals.index(self.total)] if self.is_party and totals.count(self.total) == 1 else None

    def _title_colour(self) -> Colour:
        return self._winner.colour if self._winner else self.look.bumper

    def _title(self) -> str:
        state = self.state
        if self.is_party:
            return _("{name} wins!").format(name=self._winner.name) if self._winner else _("A tie!")
        if state.options.alone:
            return _("Stage clear!") if state.completed else _("Not this time")
        if state.completed and self.level > 1:
            return _("Level {level} won!").format(level=self.level)
        return _("Champion!") if state.completed else _("Game over") if state.over else _("Run ended")

    def _standing(self) -> str:
        """The rank, and how far it was to the next one."""
        chase = self.session.chase
        if not self.competes or not self.total:
            return ""
        if not (rival := chase.to_beat(self.total)):
            return _("The best run so far!")
        if not chase.shortfall(self.total):
            # Translators: equal in score with the run at that place in the high scores.
            words = _("Level with no. {place}, who was there first")
        elif not self.rank:
            # Translators: "no. 3" is the third place in the high scores.
            words = _("{points} short of no. {place}")
        elif chase.shortfall(self.total) <= _CLOSE * rival.points:
            words = _("No. {rank}, only {points} short of no. {place}")
        else:
            words = _("No. {rank}, {points} short of no. {place}")
        return words.format(rank=self.rank, points=number(chase.shortfall(self.total)), place=rival.place)

    def _summary(self) -> list[Widget | None]:
        score = Canvas(self._paint_score).following(lambda: self.score.value)
        score.sized(height=76 if self.theme.compact else 116).saying(
            _("Score: {points}").format(points=number(self.total))
        )
        muted, stages, earned = self.theme.colours.muted, len(self.state.options.stages), sum(self.stars)
        if self.state.options.alone:
            stars = Canvas(lambda painter, rect: paint_stars(painter, rect, earned)).saying(stars_text(earned))
            return [Label(self.stage.shown_title, 30).sized(height=44), stars, score]
        tally = _("Stages cleared: {cleared} of {stages} · Stars: {stars} of {most}").format(
            cleared=sum(map(bool, self.stars)), stages=stages, stars=earned, most=MAX_STARS * stages
        )
        standing, goal = self._standing(), self._next_unlock()
        if self.is_party:
            return [score, Label(tally, 23, muted, wrap=True)]
        day = self.state.options.day if isinstance(self.state, RunState) else None
        return [
            Label(_("Daily run, {day}").format(day=day_text(day)), 23) if day else None,
            score,
            Label(standing, 30, self.theme.colours.good).sized(grow=1.3) if standing else None,
            Label(tally, 23, muted, wrap=True),
            Label(goal, 23, GOLD) if goal else None,
        ]

    def _next_unlock(self) -> str:
        if self.next_level > self.level:
            # Translators: no longer than the English.
            return _("Level {level} is open: higher targets and scores").format(level=self.next_level)
        stars = self.campaign.progress.stars
        if self.app.policy.kiosk or not (waiting := locked(stars)):  # a visitor's stars go when they do
            return ""
        count = waiting[0].stars - stars
        return ngettext("{count} more star unlocks a charm", "{count} more stars unlock a charm", count).format(
            count=count
        )

    def _show_unlocked(self) -> None:
        title = ngettext("New charm unlocked!", "New charms unlocked!", len(self.unlocked))
        self.app.sounds.play(Sfx.LEVEL_DONE)
        self.app.push(ItemSheet(self.app, title, [Shown(charm) for charm in self.unlocked]))

    def _board(self) -> Widget | None:
        if self.is_party:
            names = (seat.name for seat in self.seats)
            order = sorted(zip(names, self.state.totals, strict=True), key=lambda row: -row[1])
            board = leaderboard_panel(
                self.look, _("Final scores"), order, 0 if order[0][1] > order[1][1] else None, len(order)
            )
            return Widget(board.sized(height=100 + 76 * len(order)))
        if not self.has_board:
            return None
        rows = rows_of(self.held)
        if self.rank:
            rows.insert(self.rank - 1, (self.seats[0].name, self.total))
        return leaderboard_panel(self.look, _("Best runs"), rows, self.rank - 1 if self.rank else None)

    def _paint_score(self, painter: Painter, rect: Rect) -> None:
        paint_neon(painter, number(self.score.value), rect, 96, GOLD)

    def _extras(self) -> Widget | None:
        """New charms wait behind a button, so that nothing covers the score."""
        count, buttons = len(self.unlocked), []
        if self.has_board and self.rank:
            words = _("Your name") if count else _("Put your name on it")
            buttons.append(Button(words, self._sign, "pencil-simple", "good").keyed("sign"))
        if count:
            words = ngettext("{count} new charm!", "{count} new charms!", count).format(count=count)
            buttons.append(Button(words, self._show_unlocked, "gift-fill", "paper").keyed("unlocked").sized(grow=1.25))
        return Row(*buttons, gap=8).sized(height=72) if buttons else None

    def _buttons(self) -> Widget:
        leave, height = Button(_("Done"), self.back, "check"), 80 if self.theme.compact else 96
        if not self.state.options.alone:
            words = level_text(self.next_level) if self.next_level > self.level else _("Play again")
            ask = partial(self.app.regime.play_again, self.match, self._run_again)
            again = Button(words, ask, "play-fill", "primary", 32)
            return Row(leave, again.sized(grow=1.6)).sized(height=height)
        on_map = self.campaign.on_map
        goes_on = self.state.completed and self.stage in on_map[:-1] and not self.session.draft
        style: Style = "plain" if goes_on else "primary"
        again = Button(_("Again"), partial(self._play_alone, self.stage), "arrow-counter-clockwise", style)
        if not goes_on:
            return Row(leave, again).sized(height=height)
        onward = partial(self._play_alone, on_map[on_map.index(self.stage) + 1])
        go_on = Button(_("Next stage"), onward, "play-fill", "primary")
        return Row(leave, again, go_on.sized(grow=1.5)).sized(height=height)

    def _run_again(self) -> None:
        way = self.state.options.way if isinstance(self.state, RunState) else "full"
        self.match.abandon()  # so that the next run has this score to beat
        self.session.play(new_run(self.campaign, way, self.match.record.players, self.app.now(), level=self.next_level))

    def _play_alone(self, stage: Stage) -> None:
        self.session.play(new_stage(self.campaign, stage, unnamed_player(), self.app.now()))

    def _sign(self) -> None:
        ask_who(self.app, _("Whose run was it?"), self._name)

    def _name(self, player: Player) -> None:
        self.match.reseat(0, player)
        self.refresh()
