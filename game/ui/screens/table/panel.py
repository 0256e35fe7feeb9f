"""What the table asks of a game: its card, its words, and what its events look like."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Generic, NamedTuple, TypeVar, cast

from game.play.kept_dice import Spread
from game.play.match import Match
from game.rules.events import Event
from game.rules.moves import THROW, Faces, Move
from game.rules.record import Player
from game.rules.state import State
from game.ui.engine.app import App
from game.ui.engine.widget import Widget
from game.ui.screens.shared.wording import refusal_text
from game.ui.screens.table.narration import last_turn_texts
from game.ui.screens.table.part import TablePart
from game.ui.screens.table.sheet import Cards, Corrector
from game.ui.screens.table.source import Source
from game.ui.tray.sprites import Mark
from game.ui.widgets.dialog import Answer
from game.ui.widgets.moments import Moment

StateT = TypeVar("StateT", bound=State)


class OpenCard(NamedTuple):
    """A card too large to be used beside the tray, opened over it."""

    card: Widget
    dice: Widget
    """Shows the throw, and leads back to the tray."""
    button: Widget


class Doubt(NamedTuple):
    """A question to ask before a throw that is legal but may be a slip."""

    title: str
    message: str
    instead: Answer


class GamePanel(TablePart, ABC, Generic[StateT]):
    dice: int
    """How many the game uses."""

    @property
    def state(self) -> StateT:
        return cast(StateT, self.table.shown)

    @property
    def size(self) -> tuple[float, float]:
        """The card's width beside the tray, and its height above it."""
        return 440, 420

    @staticmethod
    @abstractmethod
    def overview(cards: Cards) -> Widget:
        """Everyone's card."""

    @abstractmethod
    def card(self) -> Widget: ...

    @abstractmethod
    def entry(self) -> Source:
        """What takes the tray's place when the dice are real."""

    @abstractmethod
    def prompt(self) -> str:
        """What a person should do now."""

    @abstractmethod
    def spread(self) -> Spread: ...

    @abstractmethod
    def choose(self, faces: Faces) -> None:
        """These are now the dice that the player wants on the rail."""

    @abstractmethod
    def moments(self, event: Event, after: StateT) -> Iterator[Moment]:
        """How an event is shown. One of the moments should call `table.reveal(after)`."""

    @staticmethod
    def standing_note(state: State, seat: int, player: Player) -> str:
        """What the results say under a player's name."""
        return ""

    def all_cards(self, room: tuple[float, float]) -> Widget | None:
        """Everyone's card, to be read beside the dice, if it fits that many units. Its width holds for the match."""
        return None

    def news(self) -> list[str]:
        """The line over the prompt, in ever shorter wordings: by default, how the last turn ended."""
        return last_turn_texts(self.table.seats, self.table.last_turn)

    @staticmethod
    def corrector(app: App, match: Match) -> Corrector | None:
        """What a tap on anyone's card does, where entries can be corrected."""
        return None

    def open_card(self) -> OpenCard | None:
        """While there is one, it is shown in place of `card` and the dice."""
        return None

    def close_card(self) -> None:
        """Back to the tray."""

    def rail_caption(self) -> str:
        return ""

    def marks(self) -> tuple[Mark, Faces] | None:
        """The dice to light."""
        return None

    def buttons(self) -> list[Widget]:
        """The game's own, beside Roll."""
        return []

    def throws_used(self) -> tuple[int, int] | None:
        """How many of how many, where a turn has a fixed number."""
        return None

    def draft(self) -> tuple[Move, ...]:
        """Moves that wait to be played together with the next one."""
        return ()

    def dice_to_throw(self) -> int:
        return self.state.dice_to_throw

    def keep_objection(self, face: int) -> str | None:
        """Why a tapped die that shows that face may not go to the rail."""
        return None

    def throw_objection(self) -> str | None:
        """Why the dice may not be thrown now."""
        refusal = self.state.refusal(THROW)
        return refusal and refusal_text(refusal)

    def throw_doubt(self) -> Doubt | None:
        return None

    @property
    def can_undo(self) -> bool:
        return self.match.can_undo

    def undo(self) -> None:
        self.match.undo()

    def turn_began(self) -> None:
        """A player has the dice, at the start of a turn or on coming back to one."""

    def thrown(self) -> None:
        """The dice have left the hand."""

    def dice_remark(self) -> str:
        """What a screen reader adds to the faces, where the tray shows more than those."""
        return ""

    def landed(self) -> None:
        """A throw has come to rest, and the turn goes on."""
