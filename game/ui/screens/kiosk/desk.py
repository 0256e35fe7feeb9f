"""What a kiosk's screens may ask of it."""

from typing import Protocol

from game.kiosk.venue import Venue
from game.ui.engine.app import App


class Desk(Protocol):
    app: App
    venue: Venue

    @property
    def has_visitor(self) -> bool: ...

    @property
    def game_in_play(self) -> str | None: ...

    def has_left(self, game: str) -> bool:
        """Whether the visitor has a match of it that was left for later."""

    def wake(self) -> None: ...

    def wake_for_language(self) -> None: ...

    def new_player(self) -> None: ...

    def open(self, game: str, together: bool = False) -> None: ...

    def finish(self) -> None: ...

    def end_visit(self) -> None: ...

    def exit(self) -> None: ...
