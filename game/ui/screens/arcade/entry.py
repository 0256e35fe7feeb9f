"""Arcade's front screen: start or continue a run, open the map, and see the best runs."""

from pygame import Rect

from game.levels.stage import DEPTH, PAD, WIDTH
from game.play.campaign import Campaign, unfinished
from game.play.match import Match
from game.rules.games.arcade import MAX_STARS, ArcadeState
from game.rules.record import Record, replay
from game.store.outcome import Leaderboard
from game.ui.engine.app import App
from game.ui.engine.i18n import _
from game.ui.engine.painter import Painter
from game.ui.screens.arcade.parts import LEADERBOARD_ROWS, ArcadeScreen, leaderboard_panel, music_button, neon_title
from game.ui.screens.arcade.run import open_run
from game.ui.screens.arcade.stage_map import StageMapScene
from game.ui.screens.shared.stage.furniture_art import thumbnail
from game.ui.screens.shared.stage.worlds import LOOKS
from game.ui.widgets import Button, Canvas, Column, Gap, Label, Line, Row, Widget, page
from game.ui.widgets.dialog import confirm


def start_run(app: App) -> None:
    """Goes straight to the tray: into the unfinished run if there is one, else a new one."""
    open_run(app, unfinished(app) or Campaign(app).new_run())


class ArcadeScene(ArcadeScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.campaign = Campaign(app)

    def build(self) -> Widget:
        stars = sum(best.stars for best in self.campaign.progress.cleared().values())
        most = MAX_STARS * (len(self.campaign.built_in) + len(self.campaign.own))
        menu = Column(
            neon_title(_("ARCADE"), 124, self.look.bumper).sized(height=150),
            Label(_("The faces are luck. Where the dice land is skill."), 25, wrap=True).sized(height=56),
            Canvas(self._paint_worlds).sized(height=124),
            Gap(4),
            *self._run_buttons(unfinished(self.app)),
            Button(
                _("Stage map · {stars} of {most} stars").format(stars=min(stars, most), most=most),
                self._open_map,
                "map-trifold",
            )
            .keyed("map")
            .sized(height=80),
        )
        table = leaderboard_panel(
            self.look, self.app.store.history.high_scores(Leaderboard("arcade"), limit=LEADERBOARD_ROWS)
        )
        if self.theme.portrait:
            body = Line(menu.sized(640, 630), table.sized(640), across=False, gap=20)
        else:
            body = Line(menu.sized(600), table.sized(480, 560), across=True, gap=56)
        return page(self, "", body, music_button(self))

    def _run_buttons(self, run: Record | None) -> list[Widget]:
        state = replay(run) if run else None
        if run is None or not isinstance(state, ArcadeState):
            return [Button(_("Start a run"), self._start, "play-fill", "primary", 40).sized(height=112)]
        place = self.campaign.number(self.campaign.stage(state.terms))
        resume = Button(
            _("Continue {stage}").format(stage=place),
            lambda: open_run(self.app, run, self.campaign),
            "play-fill",
            "primary",
            34,
        )
        anew = Button(_("New run"), lambda: self._ask_to_restart(run))
        return [Row(resume.keyed("continue").sized(grow=2), anew).sized(height=112)]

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
        open_run(self.app, self.campaign.new_run(), self.campaign)

    def _ask_to_restart(self, run: Record) -> None:
        def restart() -> None:
            if self.app.store.saves.claim(run):
                Match(run, self.app.store).abandon()
            self._start()

        confirm(self.app, _("Start a new run?"), _("Your unfinished run will end."), _("New run"), restart)

    def _open_map(self) -> None:
        self.app.push(StageMapScene(self.app, self.campaign))
