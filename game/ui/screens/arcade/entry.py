"""Arcade's front screen: start or continue a run, open the map, and see the best runs."""

from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.levels.stage import DEPTH, PAD, WIDTH
from game.play.campaign import Campaign, unfinished_run
from game.play.claim import claim
from game.play.match import Match
from game.rules.games.arcade import MAX_STARS, ArcadeState
from game.rules.record import Record, replay
from game.store.history import HighScore
from game.ui.engine.app import App
from game.ui.engine.i18n import _
from game.ui.engine.painter import Painter
from game.ui.screens.arcade.parts import ArcadeScreen, best_runs, leaderboard_panel, music_button, neon_title
from game.ui.screens.arcade.run import open_run
from game.ui.screens.arcade.stage_map import StageMapScene
from game.ui.screens.shared.launch import show_match, take_match, unnamed_player
from game.ui.screens.shared.stage.furniture_art import thumbnail
from game.ui.screens.shared.stage.worlds import LOOKS
from game.ui.widgets import Button, Canvas, Column, Gap, Label, Line, Row, Widget, page
from game.ui.widgets.dialog import confirm
from game.ui.widgets.loading import LoadingScene


class Front(NamedTuple):
    campaign: Campaign
    stars: int
    unfinished: Record | None
    best_runs: list[HighScore]


class ArcadeScene(ArcadeScreen, LoadingScene[Front]):
    def read(self) -> Front:
        store = self.app.store
        campaign = self.campaign if self.ready else Campaign(store)
        stars = sum(best.stars for best in campaign.progress.cleared().values())
        return Front(campaign, stars, unfinished_run(store), best_runs(store))

    @property
    def campaign(self) -> Campaign:
        return self.held.campaign

    def build(self) -> Widget:
        stars, most = self.held.stars, MAX_STARS * (len(self.campaign.built_in) + len(self.campaign.own))
        compact, portrait = self.theme.compact, self.theme.portrait
        menu = Column(
            neon_title(_("ARCADE"), 124, self.look.bumper).sized(height=96 if compact else 150),
            Label(_("The faces are luck. Where the dice land is skill."), 25, wrap=True).sized(height=56),
            Canvas(self._paint_worlds).sized(height=None if compact else 124),
            None if compact else Gap(4),
            self._run_buttons(self.held.unfinished).sized(height=92 if compact else 112),
            Button(
                _("Stage map · {stars} of {most} stars").format(stars=min(stars, most), most=most),
                self._open_map,
                "map-trifold",
            )
            .keyed("map")
            .sized(height=80),
        ).as_section()
        board = leaderboard_panel(self.look, self.held.best_runs)
        if compact:
            menu.sized(640 if portrait else 540, 480 if portrait else None)
            body = Line(menu, board.sized(640 if portrait else None), across=not portrait, gap=16)
        elif portrait:
            body = Line(menu.sized(640, 630), board.sized(640), across=False, gap=20)
        else:
            body = Line(menu.sized(600), board.sized(480, 560), across=True, gap=56)
        return page(self, "", body, music_button(self))

    def _run_buttons(self, run: Record | None) -> Widget:
        state = replay(run) if run else None
        if run is None or not isinstance(state, ArcadeState):
            return Button(_("Start a run"), self._start, "play-fill", "primary", 40)
        place = self.campaign.number(self.campaign.stage(state.terms))
        resume = Button(
            _("Continue {stage}").format(stage=place),
            self._continue,
            "play-fill",
            "primary",
            34,
        )
        anew = Button(_("New run"), self._ask_to_restart)
        return Row(resume.keyed("continue").sized(grow=2), anew)

    def _paint_worlds(self, painter: Painter, rect: Rect) -> None:
        finales = {stage.world: stage for stage in self.campaign.built_in}
        for index, stage in enumerate(finales.values()):
            slot = Rect(rect.x + rect.width * index // len(finales), rect.y, rect.width // len(finales), rect.height)
            picture = Rect(0, 0, round(WIDTH * 100), round(DEPTH * 100)).fit(
                slot.inflate(-painter.px(14), -painter.px(8))
            )
            painter.box(picture.inflate(painter.px(6), painter.px(6)), LOOKS[stage.world].light, 12)
            painter.image(thumbnail(picture.size, stage.tray, PAD, stage.world), picture.topleft)

    def _start(self) -> None:
        fresh = self._new_run()
        open_run(self.app, self.campaign, lambda: fresh)

    def _continue(self) -> None:
        """Looks at the saves again, since the run that is shown may have been played on since it was read."""
        store, fresh = self.app.store, self._new_run()
        open_run(self.app, self.campaign, lambda: unfinished_run(store) or fresh)

    def _ask_to_restart(self) -> None:
        confirm(self.app, _("Start a new run?"), _("Your unfinished run will end."), _("New run"), self._restart)

    def _restart(self) -> None:
        store, fresh = self.app.store, self._new_run()

        def end_the_old() -> Record:
            if (old := unfinished_run(store)) and isinstance(match := claim(store, old), Match):
                match.abandon()
            return fresh

        open_run(self.app, self.campaign, end_the_old)

    def _new_run(self) -> Record:
        return self.campaign.new_run(unnamed_player(), self.app.now())

    def _open_map(self) -> None:
        self.app.push(StageMapScene(self.app, self.campaign))


def start_run(app: App) -> None:
    store, player, now = app.store, unnamed_player(), app.now()
    take_match(app, lambda: unfinished_run(store) or Campaign(store).new_run(player, now), partial(show_match, app))
