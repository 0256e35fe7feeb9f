"""What each charm and die is worth: the same stages and seeds are played with it and without it."""

import random
import statistics
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from game.levels.pars import PARS
from game.levels.run_plan import draw_stages
from game.levels.stage import Stage
from game.players.thrower.player import Thrower
from game.rules.run.charms import CHARMS
from game.rules.run.dice import KINDS
from game.rules.run.runner import Runner
from game.rules.run.state import RunState
from game.rules.run.terms import RunOptions, Terms

DUD_BELOW = 1.2  # times the points without it
MUST_ABOVE = 1.5  # times the middle charm's worth
CHANGE_THE_PHYSICS = ("toadstool", *KINDS)
_BESIDE = {"parrot": ("crown",), "backpack": ("heavy", "bouncy")}  # these do nothing alone
_HEIGHT = 1.6  # of every target, in pars: about what one charm makes of a stage


class Worth(NamedTuple):
    times: float
    error: float
    """The standard error."""


class Comparison:
    def __init__(self, thrower: Thrower, stages: Mapping[str, Stage], runs: int, seed: int) -> None:
        self._thrower, self._stages = thrower, stages
        self._seeds = [f"{seed}/{run}" for run in range(runs)]
        self._without: dict[tuple[tuple[str, ...], bool], list[float]] = {}

    def worth(self, item: str) -> Worth:
        beside, real = key = _BESIDE.get(item, ()), item in CHANGE_THE_PHYSICS or self._thrower.real
        if key not in self._without:
            self._without[key] = [self._pace(beside, real, seed) for seed in self._seeds]
        having, without = [self._pace((*beside, item), real, seed) for seed in self._seeds], self._without[key]
        times = sum(having) / sum(without)
        spread = statistics.pstdev(one - times * other for one, other in zip(having, without, strict=True))
        return Worth(times, spread / statistics.fmean(without) / max(1, len(without) - 1) ** 0.5)

    def _pace(self, items: tuple[str, ...], real: bool, seed: str) -> float:
        """Pars banked in a stage's goes, over the stages of a full run with no picks, twists or end of lives."""
        drawn = draw_stages("full", seed, self._stages)
        terms = tuple(Terms(each.id, round(PARS[each.id] * _HEIGHT), each.goes) for each in drawn)
        build = Runner(lives=999)
        for item in items:
            build = build.with_item(item)
        thrower, pars, sets_of_goes = replace(self._thrower, real=real), 0.0, 0.0
        for number, each in enumerate(terms):
            state = RunState.begun(RunOptions("full", (each,)), (replace(build, stars=()),))
            build = thrower.play_stage(state, self._stages[each.id], random.Random(f"{seed}/{number}"))[0].me
            pars += build.banked / PARS[each.id]
            sets_of_goes += build.goes_used / build.goes
        return pars / sets_of_goes


def misses(worths: Mapping[str, Worth]) -> list[str]:
    charms = {name: worths[name].times for name in CHARMS}
    middle = statistics.median(charms.values())
    duds = [f"{name} is a dud" for name, times in charms.items() if times < DUD_BELOW]
    return duds + [f"{name} is a must" for name, times in charms.items() if times > MUST_ABOVE * middle]
