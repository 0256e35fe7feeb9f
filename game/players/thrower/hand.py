"""A person's throw in the real tray: toward a spot, and a little off."""

import cmath
import math
import random
import statistics
from collections.abc import Sequence
from typing import NamedTuple

from game.levels.run_tray import roll_of
from game.levels.stage import DEPTH, PAD
from game.rules.run.moves import RunRoll
from game.tray.aiming import CARRY, velocity_toward
from game.tray.cube import Point
from game.tray.kinds import Kind
from game.tray.launch import MAX_SPEED, Tray, release
from game.tray.placing import gather
from game.tray.throw import Throw
from game.tray.trials import shaken

HEADING_ERROR = math.radians(6)  # standard deviations of a skilled throw; an assumption, not a measurement of people
STRENGTH_ERROR = 0.15


class Aim(NamedTuple):
    spot: Point | None
    """None for any forward direction, at any strength from just clearing the pad to full power."""
    error: float = 1
    """Times a skilled player's."""


FULL_POWER = MAX_SPEED * CARRY  # edges
BLIND_FLICK = Aim((PAD.at[0] + FULL_POWER, DEPTH / 2), 2)
"""Down the middle as hard as can be, whatever the tray holds."""


def throw(tray: Tray, aim: Aim, kinds: Sequence[Kind], rng: random.Random) -> RunRoll:
    if aim.spot:
        spot, start = aim.spot, (PAD.at[0], aim.spot[1])
    else:
        start, way = (
            (PAD.at[0], rng.uniform(0, DEPTH)),
            cmath.rect(rng.uniform(2, FULL_POWER), rng.uniform(-1, 1) * math.pi / 4),
        )
        spot = start[0] + way.real, start[1] + way.imag
    places = gather(tray, len(kinds), start, PAD)
    middle = statistics.fmean(x for x, _ in places), statistics.fmean(y for _, y in places)
    slip = cmath.rect(rng.gauss(1, STRENGTH_ERROR * aim.error), rng.gauss(0, HEADING_ERROR * aim.error))
    velocity = complex(*velocity_toward(middle, spot)) * slip
    launch = release(tray, shaken(places, rng), (velocity.real, velocity.imag), rng, dict(enumerate(kinds)))
    return roll_of(Throw(launch).finish())
