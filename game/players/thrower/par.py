"""What a stage gives a skilled player who has no charms, and the target that follows from that."""

import random
import statistics

from game.levels.run_plan import round_target
from game.levels.stage import Stage
from game.players.thrower.player import Thrower, skilled
from game.rules.run.state import RunState
from game.rules.run.terms import RunOptions, Terms

CLEARS = 0.7  # how often such a player should clear a stage that is played alone


def attempts(stage: Stage, target: int, thrower: Thrower, count: int, rng: random.Random) -> list[RunState]:
    opening = RunState.start(1, RunOptions("stage", (Terms(stage.id, target, stage.goes),)))
    return [thrower.play_stage(opening, stage, rng)[0] for _ in range(count)]


def target_for(stage: Stage, thrower: Thrower, count: int, rng: random.Random, chance: float = CLEARS) -> int:
    """The target that is cleared about that often, in `count` attempts at each of seven guesses."""
    low, high = 200.0, 25_600.0
    for _ in range(7):
        guess = (low * high) ** 0.5
        cleared = statistics.fmean(state.completed for state in attempts(stage, round(guess), thrower, count, rng))
        low, high = (guess, high) if cleared >= chance else (low, guess)
    return round_target((low * high) ** 0.5)


def suggest_target(stage: Stage) -> int:
    """For a stage's author. It takes seconds, and the same stage always gets the same answer."""
    return target_for(stage, skilled(1), 40, random.Random(1))
