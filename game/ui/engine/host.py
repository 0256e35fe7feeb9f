"""What the app needs from its platform. The host also runs the loop: it calls `App.step` and `App.draw`."""

import datetime
from typing import Protocol

from game.store.store import Store
from game.ui.engine.viewport import Screen
from game.ui.engine.workers import Workers


class Clipboard(Protocol):
    def read(self) -> str:
        """Empty if it holds no text."""

    def write(self, text: str) -> bool:
        """Returns whether the platform took it."""


class Host(Protocol):
    @property
    def screen(self) -> Screen: ...

    @property
    def data(self) -> Store:
        """The device's own data folder. A kiosk puts a visitor's in front of it, as `App.store`."""

    @property
    def workers(self) -> Workers: ...

    @property
    def clipboard(self) -> Clipboard: ...

    def now(self) -> datetime.datetime:
        """The local date and time of day, which may jump."""
