"""A sign that keeps every touch away while the disk is at work."""

import errno
from collections.abc import Callable
from typing import TypeVar

from game.ui.engine.app import App
from game.ui.engine.i18n import _
from game.ui.engine.scene import Scene
from game.ui.widgets import Label, Panel, Widget
from game.ui.widgets.dialog import Dialog

_Result = TypeVar("_Result")


class BusyScene(Scene):
    modal = True

    def __init__(self, app: App, words: str) -> None:
        super().__init__(app)
        self.words = words

    def enter(self) -> None:
        self.app.announce(self.words)

    def build(self) -> Widget:
        return Panel(Label(self.words, 32, wrap=True), radius=32).sized(420, 140)

    def back(self) -> None:
        """The job cannot be called off."""


def while_busy(app: App, words: str, job: Callable[[], _Result], then: Callable[[_Result], object]) -> None:
    def finish(result: _Result) -> None:
        app.pop()
        then(result)

    def fail(error: Exception) -> None:
        """A job words its own faults, but only afterwards can a browser say that it has no room for the result."""
        if not isinstance(error, OSError):
            raise error
        cause = _("There is no room left.") if error.errno == errno.ENOSPC else _("The storage refused it.")
        app.replace(Dialog(app, _("It could not be saved"), cause + " " + _("It will be lost when the game closes.")))

    sign = BusyScene(app, words)
    app.push(sign)
    sign.work(job, finish, fail)
