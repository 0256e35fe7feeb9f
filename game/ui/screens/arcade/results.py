"""The end of a run, or of a stage played alone."""

from collections.abc import Callable

from pygame import Rect

from game.levels.stage import Stage
from game.play.campaign import Campaign, state_of
from game.play.match import Match
from game.rules.games.arcade import MAX_STARS, SPARE_LIFE_POINTS
from game.rules.record import Player, Record
from game.store.history import HighScore
from game.store.profiles import Profile
from game.ui.engine.app import App
from game.ui.engine.i18n import _
from game.ui.engine.motion import Counter
from game.ui.engine.painter import Painter
from game.ui.engine.sound import Sfx
from game.ui.screens.arcade.parts import (
    LEADERBOARD_ROWS,
    ArcadeScreen,
    best_runs,
    leaderboard_panel,
    lit_panel,
    neon_title,
    numbered_title,
    paint_neon,
    paint_stars,
    stars_text,
)
from game.ui.screens.shared.launch import unnamed_player
from game.ui.screens.shared.profile_picker import ProfilePicker
from game.ui.screens.shared.stage.worlds import GOLD
from game.ui.widgets import Button, Canvas, Column, Label, Line, Row, Widget
from game.ui.widgets.effects import confetti
from game.ui.widgets.keyboard import KeyboardScene
from game.ui.widgets.loading import LoadingScene
from game.ui.widgets.moments import Moment, Moments

_COUNT_SECONDS = 1.6


class RunResultsScene(ArcadeScreen, LoadingScene[list[HighScore]]):
    """The run becomes final when this is left, so that it can be signed first. It holds the runs to beat."""

    def __init__(self, app: App, match: Match, campaign: Campaign, play: Callable[[Record], object]) -> None:
        super().__init__(app)
        self.match, self.state, self.campaign, self._play = match, state_of(match), campaign, play
        self.stage = campaign.stage(self.state.terms)
        self.world = self.stage.world
        self.score = Counter(0, _COUNT_SECONDS)
        self.score.run_to(self.state.score)
        self.ranked = app.policy.has_profiles and not self.state.options.alone
        self.moments = Moments(app.sounds)
        self._begun = False

    @property
    def place(self) -> int:
        return sum(rival.value >= self.state.score for rival in self.held)

    def read(self) -> list[HighScore]:
        return best_runs(self.app.store) if self.ranked else []

    def loaded(self) -> None:
        if self._begun:
            return
        self._begun = True
        glad = self.state.completed or (bool(self.held) and self.place == 0)
        burst = confetti(lambda: Rect((0, 0), self.theme.size), 80) if glad else None
        self.moments.add(Moment(_COUNT_SECONDS + 0.6, burst, Sfx.WIN if glad else Sfx.GAME_OVER))
        if not self.app.policy.has_profiles:  # a kiosk asks for initials itself, once the run is final
            self.moments.then(self.match.finalise)

    def build(self) -> Widget:
        state, alone = self.state, self.state.options.alone
        won, lost = (_("Stage clear!"), _("Not this time")) if alone else (_("Champion!"), _("Game over"))
        compact, portrait = self.theme.compact, self.theme.portrait
        summary = Column(
            neon_title(won if state.completed else lost, 84, self.look.bumper).sized(height=84 if compact else 116),
            lit_panel(self.look, Column(*self._summary(), gap=6)).sized(height=230 if compact else 300),
            *self._buttons(),
            gap=10 if compact else 14,
        ).as_section()
        if not self.ranked:
            return Widget(Column(summary.sized(620), pad=12), self.moments)
        mine = HighScore(self.match.player.name, None, state.score, "", self.app.now())
        board = leaderboard_panel(self.look, [*self.held[: self.place], mine, *self.held[self.place :]], self.place)
        if compact:
            summary.sized(*((620, 520) if portrait else (540, None)))
            return Widget(
                Line(summary, board.sized(620 if portrait else None), across=not portrait, pad=12), self.moments
            )
        if portrait:
            return Widget(Line(summary.sized(620, 640), board.sized(620), across=False, gap=20, pad=24), self.moments)
        return Widget(Line(summary.sized(600), board.sized(480, 600), across=True, gap=48, pad=20), self.moments)

    def update(self, dt: float) -> None:
        self.score.update(dt)

    def skip(self) -> bool:
        self.score.finish()
        return self.moments.skip()

    def leave(self) -> None:
        super().leave()
        self.match.finalise()

    def _summary(self) -> list[Widget]:
        state, name = self.state, numbered_title(self.campaign, self.stage)
        score = Canvas(self._paint_score).following(lambda: self.score.value)
        score.sized(height=84 if self.theme.compact else 120).saying(_("Score: {points:,}").format(points=state.score))
        if state.options.alone:
            stars = Canvas(lambda painter, rect: paint_stars(painter, rect, sum(state.stars)))
            return [Label(name, 30).sized(height=44), stars.saying(stars_text(sum(state.stars))), score]
        if state.completed:
            reach = _("Lives to spare: +{points:,}").format(points=state.lives * SPARE_LIFE_POINTS)
        else:
            reach = _("You reached {stage}").format(stage=name)
        tally = _("Stages cleared: {cleared} of {stages} · Stars: {stars} of {most}").format(
            cleared=len(state.stars),
            stages=len(state.options.stages),
            stars=sum(state.stars),
            most=MAX_STARS * len(state.options.stages),
        )
        return [score, Label(reach, 30, wrap=True), Label(tally, 24, self.theme.colours.muted, wrap=True)]

    def _paint_score(self, painter: Painter, rect: Rect) -> None:
        paint_neon(painter, f"{self.score.value:,}", rect, 96, GOLD)

    def _buttons(self) -> list[Widget]:
        campaign, leave = self.campaign, Button(_("Done"), self.back, "check")
        if not self.state.options.alone:
            again = Button(_("Play again"), self._run_again, "play-fill", "primary", 32)
            sign = Button(_("Put your name on it"), self._sign, "pencil-simple", "good").keyed("sign")
            last_row = Row(leave, again.sized(grow=1.6)).sized(height=96)
            return [sign.sized(height=80), last_row] if self.ranked and self.place < LEADERBOARD_ROWS else [last_row]
        onward = campaign.after(self.stage) if self.state.completed else None
        again = Button(
            _("Again"),
            lambda: self._play_alone(self.stage),
            "arrow-counter-clockwise",
            "plain" if onward else "primary",
        )
        if onward is None:
            return [Row(leave, again).sized(height=96)]
        go_on = Button(_("Next stage"), lambda: self._play_alone(onward), "play-fill", "primary")
        return [Row(leave, again, go_on.sized(grow=1.5)).sized(height=96)]

    def _run_again(self) -> None:
        self._play(self.campaign.new_run(self.match.player, self.app.now()))

    def _play_alone(self, stage: Stage) -> None:
        self._play(self.campaign.new_alone(stage, unnamed_player(), self.app.now()))

    def _sign(self) -> None:
        self.app.wait_for(self.app.store.profiles.all, self._ask_whose)

    def _ask_whose(self, profiles: list[Profile]) -> None:
        def type_name() -> None:
            self.app.push(KeyboardScene(self.app, _("Your name"), lambda name: self._name(Player(name))))

        if profiles:
            picker = ProfilePicker(
                self.app,
                lambda who: self._name(Player(who.name, profile=who.id)),
                type_name,
                title=_("Whose run was it?"),
            )
            self.app.push(picker)
        else:
            type_name()

    def _name(self, player: Player) -> None:
        self.match.reseat(0, player)
        self.refresh()
