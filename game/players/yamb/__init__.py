"""Yamb's computer players. Easy and Normal need no table."""

from random import Random

from game.players.yamb import casual, sharp
from game.players.yamb.sharp import advise
from game.rules.games.yamb import YambState
from game.rules.moves import THROW, Move

__all__ = ["advise", "plan"]


def plan(state: YambState, level: str, rng: Random) -> list[Move]:
    """The moves up to and including the next throw or the end of the turn."""
    if not state.turn.throws:
        return [THROW]
    return sharp.plan(state) if level == "sharp" else casual.plan(state, casual.STYLES[level], rng)
