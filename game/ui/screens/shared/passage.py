"""The way to a screen that cannot be chosen or made until the disk has answered."""

from collections.abc import Callable
from typing import TypeVar

from game.ui.engine.app import App
from game.ui.widgets import Widget
from game.ui.widgets.loading import LoadingScene

_Result = TypeVar("_Result")


class _Passage(LoadingScene[_Result]):
    def __init__(self, app: App, job: Callable[[], _Result], then: Callable[[_Result], object]) -> None:
        super().__init__(app)
        self._job, self._then = job, then
        self._begun = False

    def reload(self) -> None:
        """The job may write, so it runs once, whatever opens and closes above."""
        if not self._begun:
            self._begun = True
            super().reload()

    def read(self) -> _Result:
        return self._job()

    def enter(self) -> None:
        self.app.pop()
        self._then(self.held)

    def build(self) -> Widget:
        return self.stand_in()


def go_on_after(app: App, job: Callable[[], _Result], then: Callable[[_Result], object]) -> None:
    """As `App.wait_for`, but Back calls `then` off, and a scene that has just been uncovered does not flash by."""
    app.push(_Passage(app, job, then))
