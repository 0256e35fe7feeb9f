"""The map: each world's stages along a path. Any stage already reached can be played alone, for stars."""

import math
from functools import partial
from itertools import pairwise

from pygame import Rect

from game.language import formats
from game.levels.bosses import BOSSES
from game.levels.stage import Stage
from game.play.campaign import Campaign, unfinished_run
from game.play.run_plans import new_stage
from game.rules.games.arcade import MAX_STARS
from game.store.arcade import Best
from game.ui.engine.app import App
from game.ui.engine.i18n import _
from game.ui.engine.painter import Painter, part, square_in
from game.ui.engine.sound import Sfx
from game.ui.engine.theme import faded, mix
from game.ui.screens.arcade.boss_faces import paint_boss
from game.ui.screens.arcade.opening import open_run
from game.ui.screens.arcade.parts import ArcadeScreen, paint_stars, paint_thumbnail, stars_text
from game.ui.screens.shared.launch import unnamed_player
from game.ui.screens.shared.stage import glow
from game.ui.screens.shared.stage.worlds import BLACK, GOLD, LOOKS
from game.ui.widgets import Action, Button, Column, Gap, Grid, Pages, Tile, Widget, page
from game.ui.widgets.loading import LoadingScene

PER_PAGE = 6


class StageTile(Tile):
    def __init__(
        self, stage: Stage, number: str, best: Best | None, reached: bool, is_boss: bool, on_tap: Action
    ) -> None:
        super().__init__(on_tap, colour=mix(LOOKS[stage.world].panel, LOOKS[stage.world].light, 0.12))
        self.stage, self.number, self.best, self.reached = stage, number, best, reached
        self.key, self.is_boss = stage.id, is_boss
        self.takes_focus_first = reached and best is None and bool(number)
        status = stars_text(best.stars if best else 0) if reached else _("Locked")
        record = _("Best: {points}").format(points=formats.number(best.points)) if best and best.points else ""
        self.spoken = ", ".join(
            filter(None, (number, stage.shown_title, _("BOSS") if self.is_boss else "", status, record))
        )

    def paint(self, painter: Painter) -> None:
        px = painter.px
        inner = self.paint_surface(painter, self.colour or painter.colours.raised).inflate(-px(20), -px(20))
        above = Rect(inner.topleft, (inner.width, inner.height - px(48)))
        picture = paint_thumbnail(painter, above, self.stage)
        if self.is_boss:
            side = picture.height * 2 // 5
            face = Rect(picture.x + px(4), picture.y + px(4), side, side)
            paint_boss(painter, face, self.stage.id, "beaten" if self.best else "stern")
        below = Rect(inner.x + px(4), above.bottom + px(6), inner.width - px(8), px(42))
        title = f"{self.number}  {self.stage.shown_title}".strip()
        words, stars = part(below, right=0.69), part(below, 0.71)
        if inner.width < px(300):
            words, stars = below, Rect(picture.right - px(92), picture.y + px(6), px(86), px(30))
            painter.box(stars.inflate(px(8), 0), faded(BLACK, 200), 99)
        painter.text(title, words, 23, align="left", weight="black")
        paint_stars(painter, stars, self.best.stars if self.best else 0)
        if not self.reached:
            painter.box(picture, faded(BLACK, 170), picture.height / 12 / self.theme.unit)
            painter.icon("lock-fill", square_in(picture, 0.36), painter.colours.muted)
        elif self.best and self.best.points:
            chip = Rect(picture.x + px(6), picture.bottom - px(36), px(96), px(30))
            painter.box(chip, BLACK, 99)
            painter.text(formats.number(self.best.points), chip.inflate(-px(12), 0), 19, GOLD, enlarge=False)


class Path(Grid):
    """Tiles in a snake, with lights between them."""

    def __init__(self, tiles: list[StageTile], columns: int, gap: float) -> None:
        cells: list[Widget] = []
        for row, start in enumerate(range(0, PER_PAGE, columns)):
            padded = [*tiles[start : start + columns], *(Gap() for _slot in range(columns))][:columns]
            cells += padded[::-1] if row % 2 else padded
        super().__init__(cells, columns, gap=gap)
        self.tiles = tiles

    def paint(self, painter: Painter) -> None:
        for one, other in pairwise(self.tiles):
            if not other.number:
                continue
            start, end = one.rect.center, other.rect.center
            heading = 0.0 if end[0] > start[0] else math.pi if end[0] < start[0] else -math.pi / 2
            colour = GOLD if other.reached else painter.colours.muted
            middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
            painter.centred(
                glow.arrow_head(painter.px(self.gap - 4), heading, colour), middle, 255 if other.reached else 130
            )


def _in_sheets(stages: list[Stage]) -> list[list[Stage]]:
    """As even as can be, so that a world's last page is not nearly bare."""
    size = math.ceil(len(stages) / math.ceil(len(stages) / PER_PAGE)) if stages else 1
    return [stages[start : start + size] for start in range(0, len(stages), size)]


class StageMapScene(ArcadeScreen, LoadingScene[dict[str, Best]]):
    def __init__(self, app: App, campaign: Campaign) -> None:
        super().__init__(app)
        self.campaign = campaign
        self.pages = Pages(self.enter)
        worlds = [[stage for stage in campaign.on_map if stage.world == world] for world in LOOKS]
        self._numbers = {
            stage.id: f"{world}-{place}"
            for world, stages in enumerate(worlds, 1)
            for place, stage in enumerate(stages, 1)
        }
        self._sheets = [sheet for stages in (*worlds, campaign.own) for sheet in _in_sheets(stages)]
        self._opened = False

    def read(self) -> dict[str, Best]:
        return self.campaign.progress.cleared()

    def loaded(self) -> None:
        if not self._opened:
            self._opened, stages = True, self.campaign.open_on_map(self.held)
            next_up = next((stage for stage in stages if stage.id not in self.held), stages[0])
            self.pages.index = next(index for index, sheet in enumerate(self._sheets) if next_up in sheet)

    def enter(self) -> None:
        self.world = self._sheets[self.pages.index][0].world
        super().enter()
        self.refresh()

    def build(self) -> Widget:
        campaign, stages = self.campaign, self.pages.showing(self._sheets, 1)[0]
        cleared, reached = self.held, [*campaign.open_on_map(self.held), *campaign.own]
        tiles = [
            StageTile(
                stage,
                self._numbers.get(stage.id, ""),
                cleared.get(stage.id),
                stage in reached,
                any(stage is campaign.shipped.get(boss) for boss in BOSSES),
                partial(self._play, stage) if stage in reached else self._refuse,
            )
            for stage in stages
        ]
        if next_up := next((tile for tile in tiles if tile.takes_focus_first), None):
            next_up.selected = True
        is_own = stages[0] in campaign.own
        titled = campaign.own if is_own else [stage for stage in campaign.on_map if stage.world == stages[0].world]
        stars = sum(cleared[stage.id].stars for stage in titled if stage.id in cleared)
        most, portrait, compact = MAX_STARS * len(titled), self.theme.portrait, self.theme.compact
        tally = Button(f"{stars} / {most}", None, "star-fill").sized(160 if compact else 190)
        tally.saying(stars_text(stars, most))
        path = Path(tiles, 2 if portrait else 3, 30 if compact else 44).sized(
            *((760, 930) if portrait else (1240, 600))
        )
        title = _("Your stages") if is_own else _(self.look.name)
        if compact and not portrait:
            return page(self, title, Widget(path), tally, self.pages.controls())
        return page(self, title, Column(Widget(path), self.pages.controls()), tally)

    def _play(self, stage: Stage) -> None:
        store, fresh = self.app.store, new_stage(self.campaign, stage, unnamed_player(), self.app.now())
        open_run(self.app, self.campaign, lambda: unfinished_run(store, stage) or fresh)

    def _refuse(self) -> None:
        self.app.sounds.play(Sfx.REFUSE)
        self.app.refuse(_("Reach it in a run, or clear the stage before it."))
