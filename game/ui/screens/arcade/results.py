"""The end of a run, or of a stage played alone."""

from collections.abc import Callable
from dataclasses import replace

from pygame import Rect

from game.play.campaign import Campaign, state_of
from game.play.match import Match
from game.rules.games.arcade import MAX_STARS, SPARE_LIFE_POINTS
from game.rules.record import Player, Record
from game.store.history import HighScore
from game.store.outcome import Leaderboard
from game.ui.engine.app import App
from game.ui.engine.i18n import _
from game.ui.engine.motion import Counter
from game.ui.engine.painter import Painter
from game.ui.engine.sound import Sfx
from game.ui.screens.arcade.parts import (
    LEADERBOARD_ROWS,
    ArcadeScreen,
    leaderboard_panel,
    lit_panel,
    neon_title,
    paint_neon,
    paint_stars,
)
from game.ui.screens.shared.profile_picker import ProfilePicker
from game.ui.screens.shared.stage.worlds import GOLD
from game.ui.widgets import Button, Canvas, Column, Label, Line, Row, Widget
from game.ui.widgets.effects import confetti
from game.ui.widgets.keyboard import KeyboardScene
from game.ui.widgets.moments import Moment, Moments

_COUNT_SECONDS = 1.6


class RunResultsScene(ArcadeScreen):
    """The run becomes final when this is left, so that it can be signed first."""

    def __init__(self, app: App, match: Match, campaign: Campaign, play: Callable[[Record], object]) -> None:
        super().__init__(app)
        self.match, self.state, self.campaign, self._play = match, state_of(match), campaign, play
        self.stage = campaign.stage(self.state.terms)
        self.world = self.stage.world
        self.score = Counter(0, _COUNT_SECONDS)
        self.score.run_to(self.state.score)
        self.ranked = app.policy.has_profiles and not self.state.options.alone
        self._rivals = (
            app.store.history.high_scores(Leaderboard("arcade"), limit=LEADERBOARD_ROWS) if self.ranked else []
        )
        self.place = sum(rival.value >= self.state.score for rival in self._rivals)
        best_yet = self.ranked and self.place == 0 and bool(self._rivals)
        glad = self.state.completed or best_yet
        self.moments = Moments(app.sounds)
        burst = confetti(lambda: Rect((0, 0), self.theme.size), 80) if glad else None
        self.moments.add(Moment(_COUNT_SECONDS + 0.6, burst, Sfx.WIN if glad else Sfx.GAME_OVER))
        if not app.policy.has_profiles:  # a kiosk asks for initials itself, once the run is final
            self.moments.then(match.finalise)

    def build(self) -> Widget:
        state, alone = self.state, self.state.options.alone
        won, lost = (_("Stage clear!"), _("Not this time")) if alone else (_("Champion!"), _("Game over"))
        summary = Column(
            neon_title(won if state.completed else lost, 84, self.look.bumper).sized(height=116),
            lit_panel(self.look, Column(*self._summary(), gap=6)).sized(height=300),
            *self._buttons(),
            gap=14,
        )
        if not self.ranked:
            return Widget(summary.sized(620), self.moments)
        mine = HighScore(self.match.player.name, None, state.score, "", self.app.now())
        table = leaderboard_panel(
            self.look, [*self._rivals[: self.place], mine, *self._rivals[self.place :]], self.place
        )
        if self.theme.portrait:
            return Widget(Line(summary.sized(620, 640), table.sized(620), across=False, gap=20, pad=24), self.moments)
        return Widget(Line(summary.sized(600), table.sized(480, 600), across=True, gap=48, pad=20), self.moments)

    def update(self, dt: float) -> None:
        self.score.update(dt)

    def skip(self) -> bool:
        self.score.finish()
        return self.moments.skip()

    def leave(self) -> None:
        super().leave()
        self.match.finalise()

    def _summary(self) -> list[Widget]:
        state, name = self.state, f"{self.campaign.number(self.stage)}  {_(self.stage.title)}".strip()
        score = Canvas(self._paint_score).following(lambda: self.score.value).sized(height=120)
        if state.options.alone:
            stars = Canvas(lambda painter, rect: paint_stars(painter, rect, sum(state.stars)))
            return [Label(name, 30).sized(height=44), stars, score]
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
        return [score, Label(reach, 30), Label(tally, 24, self.theme.colours.muted)]

    def _paint_score(self, painter: Painter, rect: Rect) -> None:
        paint_neon(painter, f"{self.score.value:,}", rect, 96, GOLD)

    def _buttons(self) -> list[Widget]:
        campaign, leave = self.campaign, Button(_("Done"), self.back, "check")
        if not self.state.options.alone:
            again = Button(
                _("Play again"), lambda: self._open(campaign.new_run(self.match.player)), "play-fill", "primary", 32
            )
            sign = Button(_("Put your name on it"), self._sign, "pencil-simple", "good").keyed("sign")
            signable = self.ranked and self.place < LEADERBOARD_ROWS
            return [*[sign.sized(height=80)] * signable, Row(leave, again.sized(grow=1.6)).sized(height=96)]
        onward = campaign.after(self.stage) if self.state.completed else None
        again = Button(
            _("Again"),
            lambda: self._open(campaign.new_alone(self.stage)),
            "arrow-counter-clockwise",
            "plain" if onward else "primary",
        )
        if onward is None:
            return [Row(leave, again).sized(height=96)]
        go_on = Button(_("Next stage"), lambda: self._open(campaign.new_alone(onward)), "play-fill", "primary")
        return [Row(leave, again, go_on.sized(grow=1.5)).sized(height=96)]

    def _open(self, record: Record) -> None:
        self.app.pop()
        self._play(record)

    def _sign(self) -> None:
        def type_name() -> None:
            self.app.push(KeyboardScene(self.app, _("Your name"), lambda name: self._name(Player(name))))

        if self.app.store.profiles.all():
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
        self.match.record = replace(self.match.record, players=(player,))
        self.app.store.saves.write(self.match.record)
        self.refresh()
