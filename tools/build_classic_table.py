"""Rebuilds assets/tables/classic.npz by dynamic programming: python tools/build_classic_table.py"""

import time
from functools import cache

import numpy as np

from game.cli.common import progress
from game.players.classic.values import FIVE_BOX, SHAPE, TABLE, box_values
from game.players.hands import Values, hands_of
from game.players.tables import save_table
from game.rules.five_dice import UPPER_BOXES
from game.rules.games.classic import BONUS_AT


@cache
def upper_totals(open_upper: int) -> list[int]:
    """The totals that the written upper boxes can have, counted up to the bonus."""
    totals = {0}
    for face in range(1, len(UPPER_BOXES) + 1):
        if not open_upper >> (face - 1) & 1:
            totals = {min(total + face * count, BONUS_AT) for total in totals for count in range(6)}
    return sorted(totals)


def solve() -> Values:
    """Writing a box clears its bit, so counting upwards meets every card after all that can follow it."""
    hands, to_come = hands_of(5), np.zeros(SHAPE)
    for open_bits in progress(range(1, len(to_come)), "card"):
        uppers = np.array(upper_totals(open_bits % (1 << len(UPPER_BOXES))))
        for fifty in (0,) if open_bits >> FIVE_BOX & 1 else (0, 1):
            ending = box_values(to_come, open_bits, fifty, uppers).max(axis=0)
            to_come[open_bits, fifty, uppers] = hands.first_throw @ hands.solve_turn(ending)[0]
    return to_come


def main() -> None:
    to_come = solve()
    path = save_table(TABLE, {"to_come": to_come.astype(np.float32)})
    print(f"{path}: empty card {to_come[-1, 0, 0]:.4f}, {path.stat().st_size} bytes, {time.process_time():.0f} s")


if __name__ == "__main__":
    main()
