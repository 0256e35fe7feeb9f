"""How the simulated players pick among the offers."""

import json
import math
import random
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path

from game.rules.moves import Move
from game.rules.run.charms import CHARMS
from game.rules.run.dice import PLAIN
from game.rules.run.moves import Pass, Pick
from game.rules.run.runner import Runner
from game.rules.run.state import RunState

Picker = Callable[[RunState, random.Random], Move]

WORTH_FILE = Path(__file__).with_name("worth.json")
_GROWTH_IN_A_STAGE = {"clear": 1.0, "ziltch": 0.7, "piece": 1.0, "stick": 1.2}
_MORE_THAT_SCORES = ("ducks", "ladybird", "cherries", "rainbow")
_AT_FULL_POWER = {"pinball": 1.5, "rebound": 1.3, "bouncy": 1.2, "hedgehog": 1.2, "huddle": 0.8, "bullseye": 0.8}
_AT_ODDS = (
    ("meadow", "bullseye"),
    ("meadow", "homecoming"),
    ("meadow", "ducks"),
    ("snail", "long_shot"),
    ("snail", "rebound"),
    ("meadow", "rebound"),
    ("huddle", "hedgehog"),
    ("rooster", "streak"),
    ("rooster", "daredevil"),
    ("tortoise", "daredevil"),
    ("tortoise", "volcano"),
    ("wolf", "clover"),
    ("wolf", "high_five"),
)
_IN_LEAGUE = (
    ("long_shot", "meadow"),
    ("snail", "huddle"),
    ("toadstool", "pinball"),
    ("rebound", "pinball"),
    ("rebound", "long_shot"),
    ("rebound", "wolf"),
    ("rooster", "tortoise"),
    ("rooster", "honey"),
    ("tortoise", "honey"),
    ("streak", "daredevil"),
    ("streak", "volcano"),
    ("streak", "ladybird"),
    ("daredevil", "volcano"),
    ("daredevil", "ladybird"),
    ("volcano", "ladybird"),
    ("volcano", "cherries"),
    ("dragon", "carousel"),
    ("dragon", "alarm"),
)


def at_random(state: RunState, rng: random.Random) -> Move:
    item = rng.choice(state.offers)
    return Pick(item, rng.choice(state.must_give_up(item) or (None,)))


def well(state: RunState, _rng: random.Random) -> Move:
    """As one who knows what each is worth, that what adds does not compound, and which charms suit each other."""
    return _strongest(state, {})


def for_force(state: RunState, _rng: random.Random) -> Move:
    """The same, for one who only ever flicks at full power."""
    return _strongest(state, _AT_FULL_POWER)


def _strongest(state: RunState, leanings: Mapping[str, float]) -> Move:
    ahead = len(state.options.stages) - state.stage - 1

    def strength(move: Move) -> float:
        build = state.me.with_item(move.item, move.instead_of) if isinstance(move, Pick) else state.me
        return _strength(build, ahead) * math.prod(leanings.get(item, 1) for item in {*build.charms, *build.dice})

    return max((move for move in state.legal_moves() if isinstance(move, Pick | Pass)), key=strength)


def _strength(build: Runner, ahead: int) -> float:
    dice = [kind for kind in build.dice if kind != PLAIN]
    adding = [_worths()[kind] - 1 for kind in dice]
    strength = 1.0
    for _slot, _name, charm, grown in build.working(0):
        if charm.grows_on:
            strength *= grown + charm.step * _GROWTH_IN_A_STAGE[charm.grows_on] * ahead / 2
        elif charm is CHARMS["backpack"]:
            strength *= 1 + 0.4 * len(dice)
        elif charm.plus or charm.id in _MORE_THAT_SCORES:
            adding.append(_worths()[charm.id] - 1)
        elif charm is not CHARMS["parrot"]:
            strength *= _worths()[charm.id]
    for pairs, times in ((_AT_ODDS, 0.7), (_IN_LEAGUE, 1.25)):
        strength *= times ** sum(one in build.charms and other in build.charms for one, other in pairs)
    return strength * (1 + sum(adding))


@cache
def _worths() -> dict[str, float]:
    worths: dict[str, float] = json.loads(WORTH_FILE.read_text("utf-8"))
    return worths
