"""The games, by the name that a record gives them."""

from game.rules.games.arcade import ArcadeState
from game.rules.games.classic import ClassicState
from game.rules.games.yamb import YambState
from game.rules.games.ziltch import ZiltchState
from game.rules.state import State

_STATES: tuple[type[State], ...] = (ClassicState, YambState, ZiltchState, ArcadeState)
GAMES = {state.game: state for state in _STATES}
