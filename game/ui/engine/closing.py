"""The window's close button: it closes at once, unless that would lose progress."""

from typing import TYPE_CHECKING

from game.store.store import Safety

if TYPE_CHECKING:
    from game.ui.engine.app import App
    from game.ui.engine.scene import Scene


class Closer:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._asked_at: float | None = None
        self._is_checking = False
        self._at_risk: Safety | None = None
        self._warning: Scene | None = None

    def request(self) -> None:
        """A second request closes whatever the disk does. One click arrives as two events in one step."""
        app = self._app
        if self._warning in app.scenes or self._asked_at not in (None, app.time):
            app.quit()
        self._asked_at = app.time

    def update(self) -> None:
        app = self._app
        if self._asked_at is None or app.is_waiting:
            return
        if not self._is_checking:
            self._is_checking = True
            app.workers.start(app.store.safety, self._checked, None, lambda: True)
        elif self._at_risk and not app.workers.busy:  # A job's ending would close whatever is on top.
            self._warning = app.routes.close_question(self._at_risk)
            self._asked_at, self._is_checking, self._at_risk = None, False, None
            app.push(self._warning)

    def _checked(self, safety: Safety) -> None:
        if safety == "saved":
            self._app.quit()
        else:
            self._at_risk = safety
