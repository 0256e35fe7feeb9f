"""What the table's parts share. They see the table only through `Table`, and never each other through it."""

from typing import Protocol

from pygame import Rect

from game.play.match import Match
from game.rules.moves import Move
from game.rules.state import Events, State
from game.ui.engine.app import App
from game.ui.engine.theme import Theme
from game.ui.engine.tree import Tree
from game.ui.screens.shared.coach.hints import Hint
from game.ui.screens.shared.seats import Seat
from game.ui.widgets.moments import Moment

MARGIN, PHONE_MARGIN = 14, 8


class Table(Protocol):
    app: App
    tree: Tree
    match: Match
    seats: list[Seat]
    seat: int
    """Whose card and dice are shown. It moves on only at the hand-over."""
    shown: State
    """The position shown so far, which trails the match while its events play."""
    last_turn: Events
    """What the move that ended the latest turn caused, once that has been shown."""
    objection: str
    """Why the last thing tried was refused. It stands in for the prompt until something is done."""
    hint: Hint | None
    """It stays while the player keeps dice, and goes with the next throw or score."""
    awaits_hint: bool

    @property
    def stacked(self) -> bool:
        """The card is above the tray, not beside it."""

    @property
    def rolling(self) -> bool: ...

    @property
    def still(self) -> bool:
        """Nothing is playing, so the position shown is the match's own."""

    @property
    def computer_playing(self) -> bool: ...

    @property
    def intended(self) -> Move | None:
        """What a computer is about to do."""

    @property
    def takes_input(self) -> bool: ...

    @property
    def hides_sums(self) -> bool:
        """The player works out each score for themselves."""

    def total(self, seat: int) -> int:
        """As far as it has counted up."""

    def dice_area(self) -> Rect:
        """Where banners appear and points fly from."""

    def dice_rects(self) -> list[Rect]:
        """What a banner should leave in sight."""

    def prompt(self) -> str:
        """What a person should do now."""

    def play(self, *moves: Move) -> None:
        """Plays legal moves, and queues what they cause."""

    def score(self, *moves: Move) -> None:
        """Plays a person's scoring move, once they have done the sums if they keep the score."""

    def undo(self) -> None: ...

    def refuse(self, why: str, quietly: bool = False) -> None: ...

    def changed(self) -> None:
        """Shows the match as it now stands, after a change that needs no ceremony."""

    def reveal(self, state: State) -> None: ...

    def refresh(self) -> None: ...

    def queue(self, *moments: Moment) -> None: ...

    def skip(self) -> bool: ...

    def hurry(self) -> None: ...

    def nudge(self) -> None:
        """A tap has come that only a person's turn could use."""


class TablePart:
    def __init__(self, table: Table) -> None:
        self.table, self.app, self.match = table, table.app, table.match

    @property
    def theme(self) -> Theme:
        return self.app.theme

    @property
    def who(self) -> Seat:
        """The player whose turn is shown."""
        return self.table.seats[self.table.seat]
