"""The pick in Ziltch and Arcade, which can be changed until the throw or the stick makes it a move."""

from collections import Counter
from typing import TypeVar

from game.play.match import Match
from game.rules.errors import IllegalMove
from game.rules.moves import Faces, Keep
from game.rules.state import State

_State = TypeVar("_State", bound=State)


class Draft:
    """It need not be legal. Each question takes the position, since the one shown may trail the match."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self.faces: Faces = ()
        """Sorted. Setting it saves nothing: that is for a pick that the player has not made."""

    def choose(self, faces: Faces) -> None:
        self.faces = tuple(sorted(faces))
        self._match.pick(self.faces)

    def restore(self, thrown: Faces) -> None:
        """Takes up the saved pick, if that throw shows it."""
        saved = self._match.picked
        self.faces = () if Counter(saved) - Counter(thrown) else tuple(sorted(saved))

    def moves(self, state: State) -> tuple[Keep, ...]:
        """What sets it aside, or nothing if that is not legal."""
        return () if self.applied(state) is state else (Keep(self.faces),)

    def applied(self, state: _State) -> _State:
        """The position with it set aside, if that is legal."""
        try:
            return state.play(Keep(self.faces))[0] if self.faces else state
        except IllegalMove:
            return state
