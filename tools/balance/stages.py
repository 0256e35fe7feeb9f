"""Each stage's par, and how much aim matters there."""

import random
import re
import statistics
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from game.levels import pars
from game.levels.first_ids import FIRST_RUN
from game.levels.stage import Stage
from game.players.thrower.par import attempts, target_for
from game.players.thrower.player import Thrower


class Measured(NamedTuple):
    par: int
    unaimed: float
    """How often a player who does not aim reaches it."""


def measure(stage: Stage, thrower: Thrower, count: int, seed: int) -> Measured:
    rng = random.Random(f"{seed}/{stage.id}")
    par = target_for(stage, thrower, count, rng)
    wild = attempts(stage, par, replace(thrower, error=None), count, rng)
    return Measured(par, statistics.fmean(state.completed for state in wild))


def write(found: Mapping[str, Measured], stages: Mapping[str, Stage]) -> None:
    """The first 18 files stay as they are, since records under the first rules depend on them."""
    file = Path(pars.__file__)
    rows = "".join(f'    "{name}": {measured.par},\n' for name, measured in found.items())
    file.write_text(file.read_text("utf-8").partition("= {")[0] + f"= {{\n{rows}}}\n", "utf-8")
    for name in found.keys() - FIRST_RUN:
        file = stages[name].file
        file.write_text(re.sub(r"(?m)^target = \d+", f"target = {found[name].par}", file.read_text("utf-8")), "utf-8")
