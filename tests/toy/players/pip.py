"""The computer players of Pip. Easy never throws twice."""

from random import Random
from statistics import mean

from game.rules.games.pip import TURNS, PipState

from game.players.advice import Advice, Measure
from game.rules.moves import FACES, THROW, Move, Stick


def plan(state: PipState, level: str, rng: Random) -> tuple[Move, ...]:
    return (Stick(),) if level == "easy" and state.thrown else (advise(state).best.move,)


def advise(state: PipState) -> Advice:
    last_throw = mean(map(state.points, FACES))
    a_turn = mean(max(state.points(face), last_throw) for face in FACES)
    rest = state.totals[state.seat] + a_turn * (TURNS - len(state.scores[state.seat]) - 1)
    worth = {THROW: last_throw, Stick(): state.points(state.thrown[-1])} if state.thrown else {THROW: a_turn}
    return Advice.ranked(((move, rest + worth[move]) for move in state.legal_moves()), Measure.POINTS, exact=True)
