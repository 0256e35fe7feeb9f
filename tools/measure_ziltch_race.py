"""Plays Sharp against rivals who go for the best average go: python tools/measure_ziltch_race.py"""

from functools import cache
from random import Random

import numpy as np

from game.cli.common import progress
from game.players.selfplay import Tally, fair_dice
from game.players.ziltch import advise
from game.players.ziltch.go import FORBIDDEN, LONGEST_GO, Outlook, go_solver
from game.players.ziltch.race import outlook
from game.rules.games.ziltch import STEP, ZiltchOptions, ZiltchState
from game.rules.moves import THROW, Move, Roll

# Players, house rules and games.
TABLES = [
    (2, ZiltchOptions(goal=2000, distinct_doubles=True), 600),
    (2, ZiltchOptions(goal=10000, distinct_doubles=True), 200),
    (3, ZiltchOptions(), 900),
    (4, ZiltchOptions(distinct_doubles=True), 600),
    (8, ZiltchOptions(goal=2000), 800),
]


@cache
def best_average_go(least: int, distinct_doubles: bool) -> Outlook:
    stick = np.arange(LONGEST_GO, dtype=float)
    stick[: least // STEP] = FORBIDDEN
    return Outlook(0, stick, go_solver(distinct_doubles).solve(stick, 0.0), 0.0)


def average_move(state: ZiltchState) -> Move:
    """Blind to the race, except that it never sticks on a losing hand in the last go."""
    least = state.needed_to_win or max(STEP, state.needed_to_open)
    values = best_average_go(least, state.options.distinct_doubles).move_values(state)
    return max(values, key=lambda pair: pair[1])[0]


def sharps_share(start: ZiltchState, sharps: set[int], rng: Random) -> float:
    """One game's win or loss for the Sharp seats together, less the luck of its throws.

    A throw's luck averages 0 whoever throws it, so taking it off narrows the error without biasing the result.
    """
    seats = range(len(start.racers))
    chances = [1 / len(seats) for _ in seats]
    state, luck, dice = start, 0.0, fair_dice(rng)
    while not state.over:
        mover = state.seat
        move = advise(state).best.move if mover in sharps else average_move(state)
        if move != THROW:
            state = state.play(move)[0]
            continue
        before, lost = advise(state).value_of(THROW), outlook(state).ziltch
        state = state.play(Roll(dice(state)))[0]
        chances[mover] = advise(state).best.value if state.go.thrown else lost
        # What the mover gains, the others lose in proportion to their chances.
        others = {seat: chances[seat] + 1e-9 for seat in seats if seat != mover}
        from_sharps = sum(chance for seat, chance in others.items() if seat in sharps) / sum(others.values())
        luck += (chances[mover] - before) * ((mover in sharps) - from_sharps)
    return (state.winners[0] in sharps) - luck


def main() -> None:
    for players, options, games in TABLES:
        start, rng, share = ZiltchState.start(players, options), Random(1), Tally()
        for game in progress(range(games), "game"):
            # Half the seats are Sharp's, and the seats turn.
            share.add(sharps_share(start, {(game + seat) % players for seat in range(1, players, 2)}, rng))
        print(
            f"{players // 2} Sharp of {players}, {options}, {games} games:",
            f"{share.mean:.2%} ± {share.stderr:.2%}; an even share is {players // 2 / players:.2%}",
            flush=True,
        )


if __name__ == "__main__":
    main()
