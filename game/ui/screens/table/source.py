"""Where a table's dice come from."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from pygame import Rect

from game.rules.moves import Move
from game.ui.engine.input import Key
from game.ui.engine.widget import Widget

if TYPE_CHECKING:
    from game.ui.screens.table.table import TableScene

DOUBLE_TAP = 0.45  # seconds


class Source(ABC):
    def __init__(self, table: "TableScene") -> None:
        self.table, self.app = table, table.app

    @property
    @abstractmethod
    def area(self) -> Rect:
        """Where banners appear and points fly from."""

    @property
    def rolling(self) -> bool:
        return False

    @abstractmethod
    def widget(self) -> Widget: ...

    @abstractmethod
    def buttons(self) -> list[Widget]:
        """Those between Undo and Hint."""

    @abstractmethod
    def prompt(self) -> str: ...

    @abstractmethod
    def show(self) -> None:
        """Brings the dice into line with the position shown."""

    @abstractmethod
    def on_key(self, key: Key) -> bool: ...

    def resume(self) -> None:  # noqa: B027
        """Finishes a throw that was in flight when the match was saved."""

    def undone(self, move: Move) -> None:  # noqa: B027
        """That move has just been taken back."""

    def skip(self) -> bool:
        """Hears of every press. True if the press hurried a throw, and so must do nothing else."""
        return False
