"""A visitor's home screen. A game's tile goes straight to its table, so the next touch can throw."""

from functools import partial

from pygame import Rect

from game.levels.stage import DEPTH, PAD, WIDTH
from game.tray.furniture import Bumper
from game.ui.engine.i18n import _
from game.ui.engine.painter import Painter
from game.ui.engine.scene import Scene
from game.ui.engine.theme import TARGET, WHITE, mix
from game.ui.screens.kiosk.banner import has_banner, under_banner
from game.ui.screens.kiosk.desk import Desk
from game.ui.screens.kiosk.scores import ScoresScene, games_on_offer
from game.ui.screens.kiosk.show import lively_stages
from game.ui.screens.kiosk.switch_hold import hold_hint
from game.ui.screens.shared.games import GAMES
from game.ui.screens.shared.language import language_button
from game.ui.screens.shared.modes import MODES, ModeTile
from game.ui.screens.shared.stage.furniture_art import thumbnail
from game.ui.screens.shared.stage.worlds import LOOKS
from game.ui.screens.shared.wording import game_name
from game.ui.widgets import Button, Canvas, Column, Heading, Label, Line, Panel, Row, Tile, Widget
from game.ui.widgets.dialog import confirm

_ROW = 3
_WIDEST_TILE = 460


class MenuScene(Scene):
    def __init__(self, kiosk: Desk) -> None:
        super().__init__(kiosk.app)
        self.kiosk = kiosk

    def build(self) -> Widget:
        policy, portrait, compact = self.app.policy, self.theme.portrait, self.theme.compact
        gap = 10 if compact else 14
        games = [self._game(name) for name in GAMES if policy.offers(name)]
        modes = [self._mode(name) for name in ("deal", "practice") if policy.offers(name)]
        if len(games + modes) <= _ROW:
            games, modes = games + modes, []
        rows = [
            Row(*tiles, gap=gap).sized(grow=grow)
            for tiles, grow in ((games, 1.9 if compact else 1.45), (modes, 1))
            if tiles
        ]
        body = Line(
            self._arcade() if policy.offers("arcade") else None,
            Column(*rows, gap=gap).sized(grow=2.2 if compact else 1.7 if portrait else 1.55) if rows else None,
            across=not portrait,
            gap=gap,
        )
        if not portrait:  # a few tiles would otherwise stretch into bars
            body.sized(_WIDEST_TILE * (len(games) + 1.7 * policy.offers("arcade")))
        look, words = self.kiosk.venue.config.look, _("Choose a game")
        heading = None if has_banner(look) else Heading(words, 50, weight="black").sized(height=52 if compact else 72)
        hint = hold_hint(self.app) if portrait or not compact else None
        page = Column(heading, body, self._tools(), hint, gap=gap, pad=12 if compact else 20)
        return under_banner(look, self.theme, words, page, invites=False)

    def _arcade(self) -> Widget:
        mode, colours = MODES["arcade"], self.theme.colours
        verb = _("Continue") if self.kiosk.has_left("arcade") else _("Play")
        play = Panel(Label(verb, 40, colours.ink, weight="black"), colour=colours.accent, pad=6, radius=99)
        title = Label(_(mode.title), 68, WHITE, weight="black").sized(height=60 if self.theme.compact else 90)
        picture, words = (
            Canvas(self._paint_stage),
            [
                Label(_(mode.tagline), 26, WHITE, wrap=True).sized(height=46) if not self.theme.compact else None,
                play.sized(260, 60 if self.theme.compact else 80),
            ],
        )
        pad = 12 if self.theme.compact else 22
        content: Widget
        if self.theme.portrait:
            content = Row(picture.sized(grow=1.3), Column(title, *words, gap=10), gap=16, pad=pad)
        else:
            content = Column(title, picture, *words, gap=10, pad=pad)
        colour = mix(mode.colour, (0, 0, 0), 0.4 * self.theme.high_contrast)
        tile = Tile(partial(self.kiosk.open, "arcade"), content, colour=colour, radius=26)
        return self._with_together(tile, "arcade")

    def _paint_stage(self, painter: Painter, rect: Rect) -> None:
        lively = lively_stages(self.kiosk.venue.stages)
        stage = max(lively, key=lambda stage: sum(isinstance(piece, Bumper) for piece in stage.tray.furniture))
        picture = Rect(0, 0, round(WIDTH * 100), round(DEPTH * 100)).fit(rect.inflate(-painter.px(12), -painter.px(12)))
        painter.box(picture.inflate(painter.px(10), painter.px(10)), LOOKS[stage.world].light, 22)
        painter.image(thumbnail(picture.size, stage.tray, PAD, stage.world), picture.topleft)

    def _game(self, name: str) -> Widget:
        game = GAMES[name]
        tagline = self._unless_left(name, _(game.tagline))
        tile = ModeTile(game_name(name), tagline, game.faces, game.colour, partial(self.kiosk.open, name))
        return self._with_together(tile, name)

    def _unless_left(self, name: str, tagline: str) -> str:
        # Translators: on a game's tile, when a match of it was left for later. Short.
        return _("Your game is waiting!") if self.kiosk.has_left(name) else tagline

    def _with_together(self, tile: Widget, name: str) -> Widget:
        # Translators: a narrow button under a game, for playing it with others.
        together = Button(_("Together"), partial(self.kiosk.open, name, together=True), "users", size=24, radius=20)
        together.saying(_("Play {game} together").format(game=game_name(name)))
        return Column(tile.keyed(name), together.keyed((name, "together")).sized(height=TARGET + 4), gap=8)

    def _mode(self, name: str) -> Widget:
        mode = MODES[name]
        tagline = self._unless_left(name, _("Can you beat the computers?") if name == "deal" else _(mode.tagline))
        return ModeTile(_(mode.title), tagline, mode.picture, mode.colour, partial(self.kiosk.open, name)).keyed(name)

    def _tools(self) -> Widget:
        app, tool = self.app, partial(Button, style="quiet", size=24)
        has_scores = bool(games_on_offer(self.kiosk))
        message = _("Your matches and settings will be cleared for the next visitor.")
        # Translators: "Finish" is a short button that ends a visit to the kiosk.
        finish = partial(confirm, app, _("Finished playing?"), message, _("Finish"), self.kiosk.finish, "primary")
        learning: list[Widget | None] = [
            tool(_("How to play"), lambda: app.push(app.routes.how_to()), "question") if has_scores else None,
            tool(_("High scores"), lambda: app.push(ScoresScene(self.kiosk)), "trophy") if has_scores else None,
        ]
        others: list[Widget | None] = [
            tool(_("Sight and sound"), lambda: app.push(app.routes.access_settings()), "person-arms-spread"),
            tool(_("Finish"), finish, "hand-waving"),
        ]
        (learning if has_scores else others).insert(0, language_button(app))
        rows = (
            [learning, others]
            if self.theme.width < 1100 and self.theme.height > 700 and has_scores
            else [learning + others]
        )
        return Column(*(Row(*row, gap=10) for row in rows), gap=10).sized(height=len(rows) * (TARGET + 14) - 10)
