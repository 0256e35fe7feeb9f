"""A question or a message over the scene beneath."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.ui.engine.app import App
from game.ui.engine.i18n import _
from game.ui.engine.scene import Scene
from game.ui.engine.theme import TARGET
from game.ui.widgets import Action, Button, Column, Emoji, Grid, Heading, Label, Panel, Row, Widget, text_height
from game.ui.widgets.controls import Style

_WIDTH = 720
_LOW_WIDTH = 900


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
        theme = self.theme
        is_low = not theme.portrait and (theme.compact or len(self.answers) > 3)
        pad, gap = (24, 14) if theme.compact else (32, 20)
        width = min(_LOW_WIDTH if is_low else _WIDTH, theme.width - 24)
        inner = width - 2 * pad
        picture = Emoji(self.picture).sized(96, 72 if is_low else 96) if self.picture else None
        beside = picture if is_low else None
        title_height = max(72 if beside else 54, min(110, text_height(theme, self.title, 36, inner, "black")))
        title = Heading(self.title, 36, align="left" if beside else "center", weight="black", wrap=True)
        buttons = [Button(each.label, partial(self._answer, each), each.icon, each.style) for each in self.answers]
        if self.answers[0].style == "danger" and not any(button.takes_focus_first for button in buttons):
            buttons[-1].takes_focus_first = True  # the way out
        columns = len(buttons) if len(buttons) <= 2 + is_low else 1 + is_low
        rows = -(-len(buttons) // columns)
        parts: list[Widget | None] = [
            None if is_low else picture,
            Row(beside, title).sized(height=title_height),
            Grid(buttons, columns).sized(height=rows * (self.target + 12) - 12),
        ]
        height = sum((each.height or 0) + gap for each in parts if each) + 2 * pad - gap
        if self.message:
            words = min(text_height(theme, self.message, 26, inner, "medium") + 8, theme.height - 24 - height - gap)
            parts.insert(2, Label(self.message, 26, weight="medium", wrap=True).sized(height=words))
            height += words + gap
        return Panel(Column(*parts, gap=gap), pad=pad, radius=32).sized(width, height + 2)

    def _answer(self, answer: Answer) -> None:
        self.app.pop()
        if answer.action:
            answer.action()


def confirm(app: App, title: str, message: str, label: str, action: Action, style: Style = "danger") -> None:
    """Asks before something that cannot be taken back. The keyboard starts on Cancel unless `style` is primary."""
    app.push(Dialog(app, title, message, [Answer(_("Cancel")), Answer(label, action, style)]))
