"""Between a run's rules and the tray: the furniture for its next throw, and the move that a throw makes."""

import math
from functools import lru_cache
from typing import cast

from game.levels.stage import WIDTH, Stage
from game.rules.run.moves import MAX_COUNT, Landing, RunRoll
from game.rules.run.state import RunState
from game.tray.kinds import Kind
from game.tray.launch import Tray
from game.tray.own_bumper import nearest_free, with_bumpers
from game.tray.throw import Throw

# Where charms look for a die's centre, in edges.
NEAR = WIDTH / 2  # from the pad's end, at most
FAR = WIDTH - 2.5  # and at least
MID = 1.0  # from the halfway line
SIDE = 1.25  # from a long rim
CLOSE = 1.6  # from another die's centre

_nearest_free = lru_cache(maxsize=64)(nearest_free)


def furniture_of(stage: Stage, state: RunState) -> Tray:
    """Targets and links stay as anybody left them, but zones that work once are back for every go."""
    return stage.tray.at(state.throws, {*state.me.spent, *set(state.spent).intersection(stage.tray.locks())})


def tray_of(stage: Stage, state: RunState) -> Tray:
    """With the player's bumper. One that a record puts where dice could wedge stands in the nearest safe place."""
    tray = furniture_of(stage, state)
    place = state.me.bumper and _nearest_free(stage.tray, state.me.bumper)
    return with_bumpers(tray, [place]) if place else tray


def kinds_of(state: RunState) -> dict[int, Kind]:
    return {die: cast(Kind, kind) for die, kind in enumerate(state.me.dice)}


def roll_of(throw: Throw) -> RunRoll:
    """For a throw at rest, in a stage's tray or in that tray turned upright."""
    outcome, faces, tray = throw.outcome(), throw.values(), throw.launch.tray
    upright = tray.depth > tray.width
    places = {die: (y, x) if upright else (x, y) for die, (x, y, *_) in throw.poses().items()}
    on_felt = {die: place for die, place in places.items() if not outcome.dice[die].fell}

    def landing(die: int) -> Landing:
        did, (along, across) = outcome.dice[die], places[die]
        counts = (did.hits, did.stars, did.broken, did.lit, did.banks + did.pegs)
        hits, stars, broke, lit, banks = (min(count, MAX_COUNT) for count in counts)
        if did.fell:
            return Landing(1, hits, stars, broke, lit, banks, pit=True)
        side = min(across, min(tray.width, tray.depth) - across) <= SIDE
        close = any(math.dist(places[die], place) <= CLOSE for other, place in on_felt.items() if other != die)
        near, mid, far = along <= NEAR, abs(along - NEAR) <= MID, along >= FAR
        return Landing(did.times, hits, stars, broke, lit, banks, False, near, mid, far, side, close)

    dice = sorted(faces)
    return RunRoll(tuple(faces[die] for die in dice), tuple(map(landing, dice)), tuple(sorted(outcome.spent)))
