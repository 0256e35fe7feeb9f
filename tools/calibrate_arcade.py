"""Sets the Arcade stages' targets by simulated play in the real tray.

Two throwers play each stage with the same decisions: one aims about as well as a person, the other at random.
Faces are independent of the motion, so each simulated throw is reused with many draws of faces.
"""

import argparse
import math
import random
import re
import statistics
import sys
from collections.abc import Callable
from typing import NamedTuple

from game.levels.library import load_library
from game.levels.stage import DEPTH, PAD, WIDTH, Stage
from game.rules.arcade_scoring import ArcadeRoll
from game.rules.events import Stuck, Ziltched
from game.rules.games.arcade import ArcadeOptions, ArcadeState, Terms
from game.rules.moves import FACES, Keep, Stick
from game.tray.aiming import velocity_toward
from game.tray.cube import Point
from game.tray.launch import release
from game.tray.placing import gather
from game.tray.throw import Throw
from game.tray.trials import shaken

HEADING_ERROR = math.radians(6)  # standard deviations of a person's throw
STRENGTH_ERROR = 0.15
FIRST_CLEAR = 0.95  # the random thrower's chance on the first stage
SECOND_CLEAR, LAST_CLEAR = 0.98, 0.28  # the aiming thrower's; the stages between lie on a curve
LEAST_ADVANTAGE = 1.25
PLAYS = 1500  # attempts at a stage behind each chance
# With this many dice left to throw, what they are roughly worth on top of the hand, and the hand worth sticking on.
DICE_WORTH = {1: 0, 2: 0, 3: 60, 4: 160, 5: 320, 6: 600}
STICK_FROM = {1: 250, 2: 300, 3: 550, 4: 1300, 5: 3500, 6: 12_000}


class Aim(NamedTuple):
    start: Point
    spot: Point


class Landing(NamedTuple):
    times: tuple[int, ...]
    hits: int
    stars: int


Pool = dict[int, list[Landing]]  # by the number of dice thrown


def land(stage: Stage, aim: Aim, count: int, rng: random.Random) -> Landing:
    places = gather(stage.tray, count, aim.start, PAD)
    middle = statistics.fmean(x for x, _ in places), statistics.fmean(y for _, y in places)
    velocity = complex(*velocity_toward(middle, aim.spot))
    error = rng.gauss(0, HEADING_ERROR)
    velocity *= rng.gauss(1, STRENGTH_ERROR) * complex(math.cos(error), math.sin(error))
    throw = Throw(release(stage.tray, shaken(places, rng), (velocity.real, velocity.imag), rng)).finish()
    return Landing(tuple(throw.multipliers().values()), throw.hits, len(throw.stars))


def any_aim(rng: random.Random) -> Aim:
    """Any forward direction, and any strength from just clearing the pad to a hard flick."""
    start = PAD.at[0], rng.uniform(0, DEPTH)
    heading, reach = rng.uniform(-math.pi / 4, math.pi / 4), rng.uniform(2, 20)
    return Aim(start, (start[0] + reach * math.cos(heading), start[1] + reach * math.sin(heading)))


def best_aim(stage: Stage, rng: random.Random) -> Aim:
    """The spot that a practised player would choose, from a grid of them. Each round keeps the best third."""
    spots = [(WIDTH * share, y) for share in (0.46, 0.62, 0.77, 0.92, 1.15) for y in (0.8, 2.4, 4, 5.6, 7.2)]
    worth: dict[Aim, list[float]] = {Aim((PAD.at[0], spot[1]), spot): [] for spot in spots}
    aims, throws = list(worth), 4
    while len(aims) > 1:
        for aim in aims:
            for _ in range(throws):
                landing = land(stage, aim, 5, rng)
                worth[aim].append(50 * sum(landing.times) + ArcadeRoll((), (), *landing[1:]).collected)
        aims = sorted(aims, key=lambda aim: -statistics.fmean(worth[aim]))[: len(aims) // 3 or 1]
        throws *= 3
    return aims[0]


def pool_of(stage: Stage, aim: Callable[[], Aim], throws: int, rng: random.Random) -> Pool:
    """Six dice start every go, so they are thrown most."""
    sizes = {count: throws if count == 6 else throws // 3 for count in range(1, 7)}
    return {count: [land(stage, aim(), count, rng) for _ in range(size)] for count, size in sizes.items()}


def play_go(state: ArcadeState, pool: Pool, rng: random.Random) -> tuple[ArcadeState, int]:
    """One go with sensible, not perfect, decisions. Returns the position after it and the points banked."""
    while True:
        count = state.dice_to_throw
        state, events = state.play(ArcadeRoll(tuple(rng.choices(FACES, k=count)), *rng.choice(pool[count])))
        if events and isinstance(events[0], Ziltched):
            return state, 0
        picks = state.picks()
        most = max(picks, key=lambda pick: pick[1])
        kept = state.play(Keep(most[0]))[0]
        if kept.go.hand >= kept.needed or (kept.goes_left > 1 and kept.go.hand >= STICK_FROM[kept.dice_to_throw]):
            state, events = kept.play(Stick())
            return state, next(event.points for event in events if isinstance(event, Stuck))
        promising = max(picks, key=lambda pick: pick[1] + DICE_WORTH[count - len(pick[0]) or 6])
        state = state.play(Keep(promising[0]))[0]


def opening(target: int, goes: int) -> ArcadeState:
    return ArcadeState.start(1, ArcadeOptions((Terms("trial", target, goes),), alone=True))


def mean_go(pool: Pool, rng: random.Random) -> float:
    return statistics.fmean(play_go(opening(100_000, 2), pool, rng)[1] for _ in range(3 * PLAYS))


def clear_chance(target: int, goes: int, pool: Pool, rng: random.Random, plays: int = PLAYS) -> float:
    cleared = 0
    for _ in range(plays):
        state = opening(target, goes)
        while not state.over:
            state = play_go(state, pool, rng)[0]
        cleared += state.completed
    return cleared / plays


def target_for(chance: float, goes: int, pool: Pool, rng: random.Random) -> int:
    """The highest round target that is cleared at least this often."""
    low, high = 1, 129  # in hundreds
    while high - low > 1:
        middle = (low + high) // 2
        plays = PLAYS if high - low <= 8 else PLAYS // 4
        low, high = (middle, high) if clear_chance(middle * 100, goes, pool, rng, plays) >= chance else (low, middle)
    return low * 100


def calibrate(stage: Stage, place: int, last: int, args: argparse.Namespace) -> list[str]:
    """Prints the stage's row, and returns the aims that it misses."""
    rng = random.Random(f"{args.seed}/{stage.id}")
    aim = best_aim(stage, rng)
    aimed, wild = pool_of(stage, lambda: aim, args.throws, rng), pool_of(stage, lambda: any_aim(rng), args.throws, rng)
    target = stage.target
    if args.write:
        wanted = SECOND_CLEAR - (SECOND_CLEAR - LAST_CLEAR) * (max(0, place - 1) / (last - 1)) ** 1.25
        target = target_for(wanted, stage.goes, aimed, rng) if place else target_for(FIRST_CLEAR, stage.goes, wild, rng)
        text = re.sub(r"(?m)^target = \d+", f"target = {target}", stage.file.read_text("utf-8"))
        stage.file.write_text(text, "utf-8")
    aimed_go, wild_go = mean_go(aimed, rng), mean_go(wild, rng)
    aimed_clear, wild_clear = (clear_chance(target, stage.goes, pool, rng) for pool in (aimed, wild))
    print(
        f"{stage.id:<16}{target:>7}{aimed_go:>10.0f}{wild_go:>10.0f}{aimed_go / wild_go - 1:>+8.0%}"
        f"{aimed_clear:>10.0%}{wild_clear:>10.0%}   {aim.spot[0]:.1f}, {aim.spot[1]:.1f}",
        flush=True,
    )
    misses = {
        "aiming gains under 25%": aimed_go < LEAST_ADVANTAGE * wild_go,
        "the random thrower clears it under 9 times in 10": place == 0 and wild_clear < 0.9,
        "the aiming thrower does not clear it 1 to 4 times in 10": place == last and not 0.1 <= aimed_clear <= 0.4,
    }
    return [f"{stage.id}: {miss}" for miss, missed in misses.items() if missed]


def main() -> int:
    stages = list(load_library().stages.values())[:18]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stages", nargs="*", metavar="ID", help="default: every stage")
    parser.add_argument("--write", action="store_true", help="set the targets in the files, rather than check them")
    parser.add_argument("--throws", type=int, default=120, help="throws of six dice by each thrower (default 120)")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if unknown := set(args.stages) - {stage.id for stage in stages}:
        parser.error(f"no such stage: {', '.join(sorted(unknown))}")
    if args.throws < 3:
        parser.error("--throws must be 3 or more")
    print(f"{'':23}{'points a go':>20}{'':8}{'stage cleared':>20}")
    print(f"{'stage':<16}{'target':>7}{'aimed':>10}{'random':>10}{'gain':>8}{'aimed':>10}{'random':>10}   best spot")
    misses = []
    for place, stage in enumerate(stages):
        if stage.id in args.stages or not args.stages:
            misses += calibrate(stage, place, len(stages) - 1, args)
    for miss in misses:
        print(miss, file=sys.stderr)
    return bool(misses)


if __name__ == "__main__":
    sys.exit(main())
