"""Rebuilds assets/tables/ziltch_GOAL.npz by value iteration: python tools/build_ziltch_tables.py [GOAL...]

Totals are in steps of 50. Only the value at the start of a go is kept; the game solves each go from that.
"""

import argparse
import time
from itertools import product

import numpy as np
from numpy.typing import NDArray

from game.players.hands import Values
from game.players.tables import save_table
from game.players.ziltch.go import FORBIDDEN, go_solver, reach_chance
from game.players.ziltch.race import duel_table, table_name
from game.rules.games.ziltch import GOALS, OPENING, STEP, WIPE_AT

# A little above the rounding of single precision, in which the goes are solved.
SETTLED = 5e-7
# The long race takes minutes a sweep, so it starts from the usual one's table and stops sooner.
LONG_GOAL, LONG_SETTLED = 10000 // STEP, 2e-4
# A go is taken to stop this many steps past the goal, or at this hand. Best play almost never goes on from there.
OVERSHOOT, BIGGEST_HAND = 100, 200
Indices = NDArray[np.int64]


def start_values(stick: Values, ziltch: Values, totals: Indices) -> Values:
    """The value of a fresh go for each lane, given `stick[hand, lane]` and each lane's own total."""
    stick[: OPENING // STEP, totals == 0] = FORBIDDEN
    return np.asarray(go_solver(False).solve(stick, ziltch)[0, -1])


def after_ziltch(totals: Indices, runs: Indices) -> tuple[Indices, Indices]:
    return np.where(runs + 1 == WIPE_AT, 0, totals), (runs + 1) % WIPE_AT


def solve_solo(goal: int) -> Values:
    solved = np.zeros((goal + 1, WIPE_AT))
    totals, runs = np.indices((goal, WIPE_AT)).reshape(2, -1)
    reached = np.minimum(totals + np.arange(goal + 1)[:, None], goal)
    while True:
        values = start_values(solved[reached, 0], solved[after_ziltch(totals, runs)], totals) - 1
        change = np.abs(values - solved[totals, runs]).max()
        solved[totals, runs] = values
        if change < SETTLED:
            return solved[:goal]


def solve_duel(goal: int) -> NDArray[np.float32]:
    """A stick raises the sum of the totals and a ziltch the sum of the runs, so both are taken from the top down.

    Only a wipe leads backwards, and each sweep cuts the error by about the chance of one.
    """
    ceiling = goal + OVERSHOOT
    totals, rivals = np.arange(ceiling + 1), np.arange(goal)
    # Rivals at or past the goal extend the table: the player about to throw then has the last go.
    solved = np.empty((goal, WIPE_AT, ceiling + 1, WIPE_AT), np.float32)
    solved[:] = reach_chance(totals - rivals[:, None] + 1)[:, None, :, None]
    long = goal == LONG_GOAL
    solved[:, :, :goal] = duel_table(goal // 2).repeat(2, axis=0).repeat(2, axis=2) if long else 0.5
    run_pairs = list(product(range(WIPE_AT), repeat=2))
    run_groups = [np.array([pair for pair in run_pairs if sum(pair) == runs]) for runs in range(2 * WIPE_AT - 1)]
    change = 1.0
    while change >= (LONG_SETTLED if long else SETTLED):
        before = solved.copy()
        for both, group in product(reversed(range(2 * goal - 1)), reversed(run_groups)):
            mine = np.repeat(np.arange(max(0, both - goal + 1), min(both, goal - 1) + 1), len(group))
            my_run, their_run = np.resize(group, (len(mine), 2)).T
            theirs = both - mine
            reached = np.minimum(mine + np.arange(min(ceiling - mine[0], BIGGEST_HAND) + 1)[:, None], ceiling)
            stick = 1 - solved[theirs, their_run, reached, 0]
            ziltch = 1 - solved[theirs, their_run, *after_ziltch(mine, my_run)]
            solved[mine, my_run, theirs, their_run] = start_values(stick, ziltch, mine)
        change = float(np.abs(solved - before).max())
        print(f"goal {goal * STEP}: first player wins {solved[0, 0, 0, 0]:.7f}, change {change:.1e}", flush=True)
    return solved[:, :, :goal]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("goals", nargs="*", type=int, default=GOALS, metavar="GOAL", help="all three by default")
    for points in parser.parse_args().goals:
        if points not in GOALS:
            parser.error(f"the goals are {GOALS}")
        goal, began = points // STEP, time.process_time()
        path = save_table(table_name(goal), {"solo": solve_solo(goal).astype(np.float32), "duel": solve_duel(goal)})
        print(f"{path}: {path.stat().st_size} bytes, {time.process_time() - began:.0f} s", flush=True)


if __name__ == "__main__":
    main()
