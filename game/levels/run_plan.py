"""Draws a run from a seed: its stages, their targets, the bosses' twists and every offer."""

import math
import random
from collections.abc import Iterable, Mapping

from game.levels.pars import PARS
from game.levels.pools import POOLS, Tier
from game.levels.stage import Stage
from game.rules.run.charms import CHARMS
from game.rules.run.dice import KINDS
from game.rules.run.terms import TWISTS, Terms

FIRST_STAGE = "first-light"  # a newcomer's
USUAL_PAR = 3000

# For each stage of each world: its pool, and its target in pars.
_Climb = tuple[tuple[tuple[Tier, float], ...], ...]
LONG: _Climb = (
    (("easy", 0.4), ("middle", 0.75), ("hard", 1.2), ("boss", 1.7)),
    (("easy", 3.8), ("middle", 6.3), ("hard", 9), ("boss", 11)),
    (("easy", 17), ("middle", 21), ("hard", 26), ("boss", 30)),
)
SHORT: _Climb = (
    (("easy", 0.3), ("boss", 0.75)),
    (("easy", 0.9), ("boss", 1.75)),
    (("easy", 2.2), ("boss", 3.7)),
)
SHORT_GOES = 2
_NEED_A_BUILD = ("backpack", "parrot")  # so never among the first offers


def draw_stages(
    way: str, seed: str, stages: Mapping[str, Stage], charms: Iterable[str] = CHARMS, newcomer: bool = False
) -> tuple[Terms, ...]:
    """Offers do not depend on what was picked, so all who play one seed see the same. No charm comes up twice."""
    rng, long = random.Random(seed), way in ("full", "daily")
    steps = [
        (_shuffled(pools[tier], rng)[0], tier, height)
        for pools, world in zip(POOLS.values(), LONG if long else SHORT, strict=True)
        for tier, height in world
    ]
    if newcomer:
        steps[0] = (FIRST_STAGE, *steps[0][1:])
    deck, dice = _shuffled(charms, rng), _shuffled(KINDS, rng) + _shuffled(KINDS, rng)
    early = [charm for charm in deck if charm not in _NEED_A_BUILD][:4]
    deck = early + [charm for charm in deck if charm not in early]
    twists = _shuffled(TWISTS, rng)
    if not long:  # its first boss meets a player with one charm, which must not be put to sleep
        twists.sort(key=lambda twist: twist != "hush")
    return tuple(
        Terms(
            name,
            round_target(PARS.get(name, USUAL_PAR) * height),
            stages[name].goes if long else SHORT_GOES,
            twists.pop() if tier == "boss" else None,
            (*deck[2 * number : 2 * number + 2], dice[number]) if number < len(steps) - 1 else (),
        )
        for number, (name, tier, height) in enumerate(steps)
    )


def round_target(points: float) -> int:
    """To two figures, and to hundreds at least."""
    step = int(10 ** max(2, math.floor(math.log10(max(1, points))) - 1))
    return max(1, round(points / step)) * step


def _shuffled(names: Iterable[str], rng: random.Random) -> list[str]:
    """Of the generator's methods, only `random` is promised to repeat in every version of Python."""
    return sorted(sorted(names), key=lambda _name: rng.random())
