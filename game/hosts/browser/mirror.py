"""Keeps page/mirror.js's controls and live region in step with the top scene."""

import json
import math

from pygame import Rect

from game.hosts.browser.bridge import Page
from game.ui.engine.app import App
from game.ui.engine.outline import Control
from game.ui.engine.scene import Scene

_WHILE_MOVING = 0.5  # seconds between looks at a scene that never stands still


class Mirror:
    def __init__(self, page: Page, app: App) -> None:
        self._mirror, self._app = page.mirror, app
        self._scene: Scene | None = None
        self._scenes_seen = 0
        self._state: object = None
        self._behind_since = math.inf
        self._controls: dict[str, Control] = {}
        self._has_waited = False

    def follow(self, has_drawn: bool, may_wait: bool) -> None:
        """Call it after each frame; `may_wait` after a long one. It tells nothing that a kill could still take back."""
        app = self._app
        if app.store.saves.move_in_flight:
            self.suspend()
            return
        while app.announced:
            self._mirror.announce(app.announced.popleft())
        if has_drawn:
            self._behind_since = min(self._behind_since, app.time)
        state = app.scene, id(app.scene.tree.widgets), app.ignores_presses, app.is_settling
        is_due = self._behind_since <= app.time - (_WHILE_MOVING if has_drawn else 0) and not app.ignores_presses
        if state != self._state and may_wait and not self._has_waited:
            self._has_waited = True
            self.suspend()
        elif is_due or state != self._state:
            self._state, self._behind_since, self._has_waited = state, math.inf, False
            self._show()

    def suspend(self) -> None:
        """The controls that the page shows are out of date, so they are out of use until the next look."""
        if self._state is not None:
            self._state = None
            self._mirror.suspend()

    def use(self, name: str, value: str) -> None:
        """By a fresh look, since the scene may have moved on from what the page shows."""
        self._look()
        if (control := self._controls.get(name)) and control.use:
            control.use(value)

    def _look(self) -> None:
        if self._app.scene is not self._scene:
            self._scene, self._scenes_seen = self._app.scene, self._scenes_seen + 1
        self._controls = {f"{self._scenes_seen}:{hash(control.key)}": control for control in self._app.outline()}

    def _show(self) -> None:
        self._look()
        self._mirror.show(json.dumps([[name, *self._row(each)] for name, each in self._controls.items()]))

    def _row(self, control: Control) -> list[object]:
        in_use, place = bool(control.use) and not control.is_dim, self._place(control.rect)
        role = "heading" if control.is_heading else control.role
        return [role, control.name, in_use, control.on, control.value, control.is_main, place]

    def _place(self, rect: Rect) -> list[float]:
        """Left, top, width and height as shares of the screen, which may show the picture turned."""
        (x0, y0), (x1, y1) = map(self._app.viewport.to_finger, (rect.topleft, rect.bottomright))
        return [round(share, 5) for share in (min(x0, x1), min(y0, y1), abs(x1 - x0), abs(y1 - y0))]
