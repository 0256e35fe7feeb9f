"""Where a table's dice come from."""

from abc import ABC, abstractmethod

from pygame import Rect

from game.rules.moves import Move
from game.ui.engine.input import Key
from game.ui.engine.widget import Widget
from game.ui.screens.table.part import TablePart

DOUBLE_TAP = 0.45  # seconds


class Source(TablePart, ABC):
    @property
    @abstractmethod
    def area(self) -> Rect:
        """Where banners appear and points fly from."""

    def dice_rects(self) -> list[Rect]:
        """What a banner should leave in sight."""
        return []

    @property
    def can_give_way(self) -> bool:
        """Play does not need it in sight, so everyone's card may have its place."""
        return False

    @property
    def rolling(self) -> bool:
        return False

    @property
    def busy(self) -> bool:
        """Something is moving, or a result has only just appeared."""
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

    def resume(self) -> None:
        """Finishes a throw that was in flight when the match was saved."""

    def throw(self) -> None:
        """Throws for a seat that has no hand."""

    def hasten(self) -> None:
        """Speeds up a throw under way."""

    def undone(self, move: Move) -> None:
        """That move has just been taken back."""

    def skip(self) -> bool:
        """Hears of every press. True if the press hurried a throw, and so must do nothing else."""
        return False
