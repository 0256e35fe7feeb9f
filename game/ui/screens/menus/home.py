"""The first screen. Each mode loads only when it is opened, so that this one appears quickly."""

from functools import partial

import pygame
from pygame import Rect

from game.rules import Record
from game.rules.record import replay
from game.ui.engine.app import App
from game.ui.engine.fonts import text_width
from game.ui.engine.i18n import _
from game.ui.engine.input import Key
from game.ui.engine.painter import Painter, part
from game.ui.engine.theme import TARGET, Colour
from game.ui.screens.menus.unfinished import UnfinishedScene, match_title, none_waiting, waiting_matches
from game.ui.screens.shared.games import GAMES
from game.ui.screens.shared.launch import open_match, open_setup
from game.ui.screens.shared.lock import open_settings
from game.ui.screens.shared.modes import MODES, ModeTile
from game.ui.screens.shared.wording import game_name
from game.ui.tray.view import TrayView
from game.ui.widgets import Action, Button, Column, Grid, Heading, Label, Line, Row, Widget, icon_button
from game.ui.widgets.loading import LoadingScene

_INVITE_AFTER = 4.0  # seconds


class _NarrowTool(Button):
    """Its icon stands above its label."""

    def paint_content(self, painter: Painter, top: Rect, ink: Colour) -> None:
        painter.icon(self.icon or "", part(top, top=0.12, bottom=0.52), ink)
        painter.text(self.label, part(top, 0.03, 0.54, 0.97, 0.96), 19, ink)


class HomeScene(LoadingScene[list[Record]]):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        # It does not wait for the disk: Continue appears once the saves have been read.
        self.held, self.ready = [], True
        self.tray = TrayView(app, rail=False)
        self.tray.on_tap = lambda die: self.tray.throw()
        self.tray.on_tap_felt = lambda place: self.tray.throw()
        self._has_invited = False
        self._shown_for = 0.0

    def update(self, dt: float) -> None:
        """Until a match has been played here, a child who cannot read is told where to begin."""
        app = self.app
        self._shown_for += dt
        if self._shown_for > _INVITE_AFTER and not self._has_invited:
            self._has_invited = True
            if not (self.held or app.settings.regulars) and app.policy.offers("practice"):
                app.speech.say(("touch_owl",))

    def read(self) -> list[Record]:
        return waiting_matches(self.app)

    def build(self) -> Widget:
        theme, app = self.theme, self.app
        across, compact = not theme.portrait, theme.compact
        gap, pad = (10, 12) if compact else (14, 20)
        title = Heading(app.policy.title, 76, theme.colours.accent, weight="black")
        hero = Column(title.sized(height=76 if compact else 104), self.tray, self._continue(), gap=10).as_section()
        tiles = Grid(self._tiles(), 2 if across and not compact else 3, gap=gap).as_section()
        tiles.sized(grow=(1.3 if compact else 1.0) if across else 0.8)
        body = Line(hero, tiles, across=across, gap=12 if compact else 22)
        return Column(body, self._tools(), gap=12 if compact else 18, pad=pad).sized(1560)

    def on_key(self, key: Key) -> bool:
        return key.code == pygame.K_SPACE and not self.app.shows_focus and self.tray.throw()

    def back(self) -> None:
        app = self.app
        if app.policy.can_quit:
            app.wait_for(app.store.safety, lambda safety: app.push(app.routes.close_question(safety)))

    def _tiles(self) -> list[Widget]:
        app = self.app
        games: dict[str, Widget] = {
            name: ModeTile(game_name(name), _(game.tagline), game.faces, game.colour, partial(open_setup, app, name))
            for name, game in GAMES.items()
        }
        modes = {
            name: ModeTile(_(mode.title), _(mode.tagline), mode.picture, mode.colour, mode.opener(app))
            for name, mode in MODES.items()
        }
        return [tile.keyed(name) for name, tile in (games | modes).items() if app.policy.offers(name)]

    def _continue(self) -> Widget | None:
        app, waiting = self.app, self.held
        if not waiting:
            return Label(none_waiting(app), 24, wrap=True).sized(height=88) if app.store.saves.unlisted else None
        # Translators: {match} is the name of a game, which cannot be inflected.
        words = _("Result: {match}") if replay(waiting[0]).over else _("Continue {match}")
        label = words.format(match=match_title(waiting[0]))
        resume = Button(label, partial(open_match, app, waiting[0]), "play-fill", "primary", 30).keyed("continue")
        others = Button(str(len(waiting)), lambda: app.push(UnfinishedScene(app)), "stack", size=26).keyed("unfinished")
        others.saying(_("Unfinished matches: {count}").format(count=len(waiting)))
        return Row(resume, others.sized(120)).sized(height=80 if self.theme.compact else 88)

    def _tools(self) -> Widget:
        app, policy, is_narrow = self.app, self.app.policy, self.theme.width < 780

        def tool(label: str, on_tap: Action, icon: str) -> Widget:
            button = _NarrowTool(label, on_tap, icon, radius=20) if is_narrow else Button(label, on_tap, icon, size=24)
            # They share the row by the length of their words, above a part that each has anyway.
            return button.sized(grow=max(text_width(label, 20), 75) + (15 if is_narrow else 100))

        return Row(
            # Translators: these four share one row on a phone: about 11 letters each.
            tool(_("How to play"), lambda: app.push(app.routes.how_to()), "question"),
            tool(_("Players"), lambda: app.push(app.routes.profiles()), "users") if policy.has_profiles else None,
            tool(_("Records"), lambda: app.push(app.routes.records()), "trophy"),
            tool(_("Settings"), partial(open_settings, app), "gear-six"),
            icon_button("power", self.back, "quiet") if policy.can_quit else None,
            gap=6 if is_narrow else 10,
        ).sized(height=TARGET + (20 if is_narrow else 4))
