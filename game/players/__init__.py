"""The computer players. They see a position and nothing else, so never a future throw.

Each game has a module of its own name here, with `plan` and `advise`; it and its tables load on first use.
Both may be called from any thread.
"""

from importlib import import_module
from random import Random

from game.players.advice import Advice, Choice, Measure, StrategyError
from game.rules.moves import Move
from game.rules.state import State

__all__ = ["Advice", "Choice", "Measure", "StrategyError", "advise", "plan"]


def plan(state: State, level: str, rng: Random) -> tuple[Move, ...]:
    """The mover's next moves, up to and including a THROW or the move that ends the turn.

    `level` is easy, normal or sharp. Only Sharp needs a table, and so may raise StrategyError.
    """
    if state.over:
        return ()
    return tuple(import_module(f"game.players.{state.game}").plan(state, level, rng))


def advise(state: State) -> Advice:
    """Sharp's value for each of the mover's moves; none once the game is over. May raise StrategyError."""
    if state.over:
        return Advice(())
    advice: Advice = import_module(f"game.players.{state.game}").advise(state)
    return advice
