"""Whole runs by five kinds of player. Each plays the same seeds."""

import random
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from balance.picking import Picker, at_random, for_force, well
from game.levels.run_plan import draw_stages
from game.levels.stage import Stage
from game.players.thrower.hand import BLIND_FLICK
from game.players.thrower.player import Thrower
from game.rules.moves import Move
from game.rules.run.state import RunState
from game.rules.run.terms import RunOptions


class Contender(NamedTuple):
    way: str
    name: str
    thrower: Thrower
    picker: Picker


def contenders(skilled: Thrower) -> list[Contender]:
    return [
        Contender("full", "skilled", skilled, well),
        Contender("full", "careless", skilled, at_random),
        Contender("full", "unaimed", replace(skilled, error=None), well),
        Contender("full", "flicking", replace(skilled, error=None, blind=BLIND_FLICK), for_force),
        Contender("short", "novice", replace(skilled, error=2, minds_charms=False), at_random),
    ]


def play_run(who: Contender, stages: Mapping[str, Stage], seed: str) -> tuple[RunState, list[Move]]:
    """Every charm is unlocked."""
    rng = random.Random(f"{seed}/play")
    state = RunState.start(1, RunOptions(who.way, draw_stages(who.way, seed, stages)))
    played: list[Move] = []
    while not state.over:
        if state.picking:
            moves = [who.picker(state, rng)]
            state = state.play(moves[0])[0]
        else:
            state, moves = who.thrower.play_stage(state, stages[state.terms.id], rng)
        played += moves
    return state, played


def misses(wins: Mapping[str, Mapping[str, float]]) -> list[str]:
    full = wins["full"]
    bands = {
        "a skilled player wins 25 to 55% of full runs": 0.25 <= full["skilled"] <= 0.55,
        "random picks win at most 0.6 of that": full["careless"] <= 0.6 * full["skilled"],
        "no aim wins at most 0.6 of that": full["unaimed"] <= 0.6 * full["skilled"],
        "blind flicks at full power win at most 0.6 of that": full["flicking"] <= 0.6 * full["skilled"],
        "a novice wins 15 to 40% of short runs": 0.15 <= wins["short"]["novice"] <= 0.40,
    }
    return [band for band, held in bands.items() if not held]
