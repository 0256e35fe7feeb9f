"""A question or a message over the scene beneath."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.ui.engine.app import App
from game.ui.engine.i18n import _
from game.ui.engine.scene import Scene
from game.ui.engine.theme import TARGET
from game.ui.widgets import Action, Button, Column, Emoji, Label, Line, Panel, Widget
from game.ui.widgets.controls import Style

_WIDTH = 720
_LETTERS_A_LINE = 44


class Answer(NamedTuple):
    label: str
    action: Action | None = None
    """Runs once the dialog has closed."""
    style: Style = "plain"
    icon: str | None = None


class Dialog(Scene):
    """Any answer closes it. So does Escape, without answering."""

    modal = True

    def __init__(
        self,
        app: App,
        title: str,
        message: str = "",
        answers: Sequence[Answer] = (),
        picture: str | None = None,
        target: float = TARGET + 12,
    ) -> None:
        super().__init__(app)
        self.title, self.message, self.picture, self.target = title, message, picture, target
        self.answers = answers or [Answer(_("OK"), style="primary")]
        self.in_play = bool(app.scenes) and app.scene.in_play

    def build(self) -> Widget:
        scale = self.theme.text_scale
        lines = sum(1 + int(len(part) * scale / _LETTERS_A_LINE) for part in self.message.splitlines())
        buttons = [Button(each.label, partial(self._answer, each), each.icon, each.style) for each in self.answers]
        rows = 1 if len(buttons) <= 2 else len(buttons)
        parts = [
            Emoji(self.picture).sized(height=96) if self.picture else None,
            Label(self.title, 36, weight="black").sized(height=54),
            Label(self.message, 26, weight="medium", wrap=True).sized(height=min(lines * 34 * scale, 320) + 8)
            if self.message
            else None,
            Line(*buttons, across=rows == 1).sized(height=rows * (self.target + 12) - 12),
        ]
        height = sum((each.height or 0) + 20 for each in parts if each) + 44
        return Panel(Column(*parts, gap=20), pad=32, radius=32).sized(_WIDTH, height)

    def _answer(self, answer: Answer) -> None:
        self.app.pop()
        if answer.action:
            answer.action()


def confirm(app: App, title: str, message: str, label: str, action: Action, style: Style = "danger") -> None:
    """Asks before something that cannot be taken back. The keyboard starts on Cancel unless `style` is primary."""
    app.push(Dialog(app, title, message, [Answer(_("Cancel")), Answer(label, action, style)]))
