"""What the PIN opens: use, settings, scores, and the way out."""

from functools import partial

from game.ui.engine.i18n import _
from game.ui.engine.notices import notice_text
from game.ui.engine.theme import TARGET
from game.ui.screens.kiosk.configuring import ConfigurationScene
from game.ui.screens.kiosk.desk import Desk
from game.ui.screens.kiosk.removing import RemoveScoresScene
from game.ui.screens.kiosk.running.overriding import fault_text
from game.ui.screens.kiosk.running.overview import RunningScene
from game.ui.screens.kiosk.use import Figures, UsePanel, read_figures
from game.ui.screens.shared.pin import SetPinScene
from game.ui.widgets import Button, Grid, Line, Widget, page
from game.ui.widgets.dialog import confirm
from game.ui.widgets.loading import LoadingScene


class StaffScene(LoadingScene[Figures]):
    def __init__(self, kiosk: Desk) -> None:
        super().__init__(kiosk.app)
        self.kiosk, self._visit = kiosk, kiosk.venue.visit
        self._visit.is_staff = True
        self.app.sounds.muted = False  # so that volumes can be set by ear
        self._use = UsePanel(self, kiosk.venue)
        self.app.notify(fault_text(kiosk.venue))
        for notice in kiosk.venue.house.take_notices():
            self.app.notify(notice_text(notice))

    def read(self) -> Figures:
        return read_figures(self.kiosk.venue)

    def build(self) -> Widget:
        app, portrait, compact = self.app, self.theme.portrait, self.theme.compact
        set_pin = SetPinScene(app, self.kiosk.venue.pin, partial(app.notify, _("The PIN is changed.")))
        leave = partial(confirm, app, _("Leave the kiosk?"), "", _("Exit"), self.kiosk.exit)
        actions = [
            Button(_("Hours and games"), lambda: app.push(RunningScene(self.kiosk)), "clock", radius=22),
            Button(_("Settings"), lambda: app.push(app.routes.settings()), "gear", radius=22),
            Button(_("Scores"), lambda: app.push(RemoveScoresScene(self.kiosk)), "trophy", radius=22),
            Button(_("Change PIN"), partial(app.push, set_pin), "lock-key", radius=22),
            Button(_("Exit"), leave, "sign-out", "danger", radius=22),
        ]
        if app.host.device.published_kiosk:
            configure = partial(app.push, ConfigurationScene(app, app.host.device.restart))
            actions.insert(-1, Button(_("Configuration"), configure, "file-text", radius=22))
        menu = (
            Grid(actions, 2).sized(height=-(-len(actions) // 2) * (TARGET + 24))
            if portrait
            else Grid(actions, 1, len(actions) if compact else 6, 8 if compact else 12).sized(280 if compact else 340)
        )
        return page(self, _("Staff"), Line(menu.as_section(), self._use.build(self.held), across=not portrait, gap=16))

    def leave(self) -> None:
        self._visit.is_staff = False
        self.app.sounds.muted = not self.kiosk.has_visitor
