"""A scene lays out widgets from its state and turns their events into moves."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from game.ui.engine.claims import Turn
from game.ui.engine.input import Key
from game.ui.engine.pads import Direction
from game.ui.engine.painter import Painter
from game.ui.engine.theme import Theme
from game.ui.engine.tree import Tree
from game.ui.engine.widget import Widget

if TYPE_CHECKING:
    from game.ui.engine.app import App

_Result = TypeVar("_Result")


class Scene(ABC):
    """Only the top scene gets input and time."""

    modal = False
    """Shown over the dimmed scene beneath."""
    in_play = False
    """A game is under way here, so a kiosk waits longer before asking if anyone is still there."""
    is_everybodys = False
    """Any player's pad may use it, whoever's turn it is beneath."""
    ready = True
    """False until a `LoadingScene` holds what it shows."""

    def __init__(self, app: "App") -> None:
        self.app = app
        self.tree = Tree(lambda: self.build() if self.ready else self.stand_in())

    @property
    def theme(self) -> Theme:
        return self.app.theme

    @property
    def facing(self) -> int | None:
        """The side of a flat screen that it faces, in quarter turns; None leaves that to the scene beneath."""
        return None

    @property
    def must_throw(self) -> bool:
        """The player has no other move, so a throw can give nothing away."""
        return False

    @property
    def whose_turn(self) -> Turn | None:
        """Whose pad plays here, where several people take turns."""
        return None

    @property
    def waiting_for_person(self) -> bool:
        """False while a person waits for a computer, which is not idleness."""
        return True

    @property
    def is_playing_out(self) -> bool:
        """A press now would only skip an animation, so a screen reader shows the controls as out of use."""
        return False

    @abstractmethod
    def build(self) -> Widget:
        """The widgets for the present state. Called again after `refresh`, a resize or a change of settings.

        It reads only what the scene already holds.
        """

    def stand_in(self) -> Widget:
        """Shown in place of `build` while the scene is not ready."""
        return Widget()

    def reload(self) -> None:  # noqa: B027
        """Reads again whatever it shows from the disk."""

    def refresh(self) -> None:
        self.tree.stale = True

    def paint_ground(self, painter: Painter) -> None:
        """Paints what lies behind the widgets. Whatever it paints must be opaque and cover the screen."""
        self.app.paint_backdrop(painter)

    def enter(self) -> None:  # noqa: B027
        """It has become the top scene, for the first time or again."""

    def leave(self) -> None:  # noqa: B027
        """It has left the stack for good, or the program is ending."""

    def update(self, dt: float) -> None:  # noqa: B027
        """Time passes, before the widgets are updated."""

    def skip(self) -> bool:
        """A press, Enter or Space has come. True if it skipped an animation, and so must do nothing else."""
        return False

    def on_key(self, key: Key) -> bool:
        """True if the key was used. Unused ones move the focus, press the focused widget or go back."""
        return False

    def steer(self, direction: Direction) -> bool:
        """True if a push of the stick moved something here, and so must not move the focus."""
        return False

    def on_text(self, text: str) -> None:  # noqa: B027
        """Text was typed or pasted."""

    def on_drop(self, path: Path) -> None:  # noqa: B027
        """A file was dropped on the window."""

    def back(self) -> None:
        """Escape, or the back button."""
        self.app.pop()

    def work(
        self,
        job: Callable[[], _Result],
        on_done: Callable[[_Result], object],
        on_error: Callable[[Exception], object] | None = None,
    ) -> None:
        """Runs `job` off the frame loop; a callback then runs in it, unless this scene has left the stack."""
        self.app.workers.start(job, on_done, on_error, lambda: self in self.app.scenes)

    def think(
        self,
        job: Callable[[], _Result],
        on_done: Callable[[_Result], object],
        on_error: Callable[[Exception], object] | None = None,
    ) -> None:
        """As `work`, for long sums; see `Workers.think`."""
        self.app.workers.think(job, on_done, on_error, lambda: self in self.app.scenes)
