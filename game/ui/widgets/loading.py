"""Scenes that show something from the disk, or cannot be chosen until it has answered."""

from abc import abstractmethod
from collections.abc import Callable
from typing import Generic, TypeVar

from game.store.faults import DatabaseFault, watching
from game.ui.engine.app import App
from game.ui.engine.i18n import _
from game.ui.engine.scene import Scene
from game.ui.engine.widget import Widget
from game.ui.widgets.display import Label
from game.ui.widgets.faults import fault_text, unreadable_panel
from game.ui.widgets.page import page

Held = TypeVar("Held")


class LoadingScene(Scene, Generic[Held]):
    """It reads each time it comes to the top. Until the first answer it is not built, entered, updated or typed at."""

    held: Held
    """What `read` last returned. While it reads again, the scene goes on showing this."""
    needs_whole = False
    """For a page of records: while a database cannot be read, it says that instead. Others go on, with a warning."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.ready = False
        self.fault: DatabaseFault | None = None
        """What kept the last `read` from being whole."""
        self._latest: object = None

    @abstractmethod
    def read(self) -> Held:
        """Runs off the frame loop, so it changes nothing: all that `build` needs from the disk goes in its result."""

    def loaded(self) -> None:
        """`held` is new."""

    def warn(self, fault: DatabaseFault) -> None:
        self.app.notify(fault_text(fault))

    def reload(self) -> None:
        request = self._latest = object()

        def read() -> tuple[Held, DatabaseFault | None]:
            with watching() as faults:
                return self.read(), (faults[-1] if faults else None)

        def hold(answer: tuple[Held, DatabaseFault | None]) -> None:
            if request is not self._latest:
                return
            held, self.fault = answer
            self.refresh()
            if self.fault and self.needs_whole:
                self.ready = False
                return
            if self.fault:
                self.warn(self.fault)
            is_first, self.held, self.ready = not self.ready, held, True
            self.loaded()
            if is_first and self.app.scenes[-1:] == [self]:
                self.enter()

        self.work(read, hold)

    def stand_in(self) -> Widget:
        if self.fault and self.needs_whole:
            return page(self, "", unreadable_panel(self.theme, _("This page cannot be shown"), self.fault, self.reload))
        return page(self, "", Label(_("One moment…"), 30, self.theme.colours.muted))


class _Passage(LoadingScene[Held]):
    def __init__(self, app: App, job: Callable[[], Held], then: Callable[[Held], object]) -> None:
        super().__init__(app)
        self._job, self._then = job, then
        self._begun = False

    def reload(self) -> None:
        """The job may write, so it runs once, whatever opens and closes above."""
        if not self._begun:
            self._begun = True
            super().reload()

    def read(self) -> Held:
        return self._job()

    def enter(self) -> None:
        self.app.pop()
        self._then(self.held)

    def build(self) -> Widget:
        return self.stand_in()


def go_on_after(app: App, job: Callable[[], Held], then: Callable[[Held], object]) -> None:
    """As `App.wait_for`, but Back calls `then` off, and a scene that has just been uncovered does not flash by."""
    app.push(_Passage(app, job, then))
