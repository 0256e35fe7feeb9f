"""A sign that keeps every touch away while the disk is at work."""

from collections.abc import Callable
from typing import TypeVar

from game.ui.engine.app import App
from game.ui.engine.scene import Scene
from game.ui.widgets import Label, Panel, Widget

_Result = TypeVar("_Result")


class BusyScene(Scene):
    modal = True

    def __init__(self, app: App, words: str) -> None:
        super().__init__(app)
        self.words = words

    def build(self) -> Widget:
        return Panel(Label(self.words, 32), radius=32).sized(420, 140)

    def back(self) -> None:
        """The job cannot be called off."""


def while_busy(app: App, words: str, job: Callable[[], _Result], then: Callable[[_Result], object]) -> None:
    def finish(result: _Result) -> None:
        app.pop()
        then(result)

    sign = BusyScene(app, words)
    app.push(sign)
    sign.work(job, finish)
