"""What the class page shows from a loss until an adult has dealt with it."""

from collections.abc import Sequence
from functools import partial

from game.store.losses import Loss
from game.ui.engine.app import App
from game.ui.engine.i18n import _
from game.ui.engine.theme import TARGET
from game.ui.screens.school.layout import is_low
from game.ui.screens.school.transfer import choose_class_file
from game.ui.screens.shared.losses import loss_text, offer_to_go_on_without
from game.ui.widgets import Action, Button, Column, Icon, Label, Line, Panel, Widget, text_height


def loss_panel(app: App, losses: Sequence[Loss], on_settled: Action) -> Widget:
    theme, across = app.theme, not app.theme.portrait
    button = partial(Button, size=24)
    buttons = [button(_("Go on without"), partial(offer_to_go_on_without, app, losses, on_settled))]
    way = _("To bring it back, leave the kiosk and open this page again.")
    if app.policy.can_use_files:
        way = _("A backup or a class file from before then brings it back.")
        buttons[:0] = [
            button(_("Restore a backup"), app.routes.choose_backup, "archive", "primary"),
            button(_("Import a class"), partial(choose_class_file, app), "download-simple", "primary"),
        ]
    words, width = loss_text(losses, way), min(900, theme.width - 72)
    height = min(text_height(theme, words, 25, width, "medium") + 8, 170 if is_low(theme) else 300)
    choices = Line(*buttons, across=across)
    parts = Column(
        None if theme.compact else Icon("warning-fill", theme.colours.accent).sized(96, 96),
        Label(_("Part of the class was lost"), 34, weight="black", wrap=True).sized(height=56),
        Label(words, 25, weight="medium", wrap=True).sized(width, height),
        choices.sized(330 * len(buttons), TARGET + 8) if across else choices.sized(420, len(buttons) * (TARGET + 16)),
    )
    return Panel(parts, radius=28)
