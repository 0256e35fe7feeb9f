"""What the player should know about playing on this device, such as a browser that may forget the games."""

from game.ui.engine.i18n import _
from game.ui.engine.scene import Scene
from game.ui.engine.theme import TARGET
from game.ui.screens.menus.backup import BackupScene
from game.ui.widgets import Button, Column, Icon, Label, Panel, Row, Widget, body_size, page

_TALLEST_NOTE = 170


class DeviceScene(Scene):
    def build(self) -> Widget:
        app, advice = self.app, self.app.host.device.advice()
        height = min(_TALLEST_NOTE, (body_size(self.theme)[1] - TARGET - 8) / max(1, len(advice)) - 12)
        notes = [self._note(words).sized(height=height) for words in advice]
        backup = Button(_("Backup"), lambda: app.push(BackupScene(app)), "archive", "primary").sized(380, TARGET + 8)
        return page(self, _("On this device"), Column(*notes, backup if app.policy.can_use_files else None).sized(960))

    def _note(self, words: str) -> Widget:
        mark = Icon("info", self.theme.colours.accent).sized(44)
        return Panel(Row(mark, Label(words, 24, align="left", weight="medium", wrap=True), gap=16), pad=(18, 8))
