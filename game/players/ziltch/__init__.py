"""The computer players of Ziltch."""

from random import Random

from game.players.advice import Advice, Measure
from game.players.ziltch import habits
from game.players.ziltch.race import Race, outlook
from game.rules.games.ziltch import ZiltchState
from game.rules.moves import THROW, Keep, Move, Stick


def plan(state: ZiltchState, level: str, rng: Random) -> tuple[Move, ...]:
    if not state.go.throws:
        return (THROW,)
    move = _choose(state, level)
    return (move, _choose(state.play(move)[0], level)) if isinstance(move, Keep) else (move,)


def advise(state: ZiltchState) -> Advice:
    """Values are the chance to win or, for one player, minus the goes that the whole game will take."""
    race, values = Race.of(state), outlook(state).move_values(state)
    if race.solo:
        values = [(move, value - state.racer.goes) for move, value in values]
    return Advice.ranked(values, Measure.GOES if race.solo else Measure.WIN_CHANCE, exact=race.exact)


def _choose(state: ZiltchState, level: str) -> Move:
    if level == "sharp":
        return advise(state).best.move
    if state.go.thrown:
        return Keep(habits.pick(state, level))
    return Stick() if habits.sticks(state, level, state.go.hand, state.dice_to_throw) else THROW
