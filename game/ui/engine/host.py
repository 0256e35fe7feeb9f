"""What the app needs from its platform. The host also runs the loop: it calls `App.step` and `App.draw`."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Protocol

from game.store.store import Store
from game.ui.engine.viewport import Screen
from game.ui.engine.workers import Workers


class Clipboard(Protocol):
    def read(self) -> str:
        """Empty if it holds no text."""

    def write(self, text: str) -> bool:
        """Returns whether the platform took it."""


@dataclass(frozen=True)
class Place:
    kind: Literal["drive", "documents", "downloads", "desktop", "data"]
    path: Path


class Files(Protocol):
    """The user's own files, outside the data folder. Call these off the frame loop."""

    def places(self) -> list[Place]:
        """Where a file can be saved."""

    def find(self, suffixes: Sequence[str]) -> list[tuple[Place, Path]]:
        """The files to choose from, newest first."""

    def save(self, place: Place, name: str, data: bytes) -> Path:
        """Never over another file. Raises OSError."""


class Speakers(Protocol):
    """Plays the game's own .ogg files. Volumes run from 0 to 1."""

    @property
    def speaking(self) -> bool: ...

    def play(self, file: Path, left: float, right: float, speed: float) -> None: ...

    def loop(self, file: Path | None) -> None:
        """The music; None fades it out."""

    def say(self, files: Sequence[Path]) -> None:
        """One after another, in place of whatever was being said."""

    def set_volumes(self, music: float, speech: float) -> None: ...

    def cut_short(self) -> None:
        """Stops the effects and the speech that are sounding."""

    def close(self) -> None: ...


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

    @property
    def speakers(self) -> Speakers: ...

    @property
    def files(self) -> Files: ...

    def now(self) -> datetime.datetime:
        """The local date and time of day, which may jump."""
