"""Rebuilds Sharp's Yamb tables in assets/tables.

    python tools/build_yamb.py [lone] [five] [six] [club_five] [club_six]

`lone` solves Down alone and Up alone in seconds. The others train a network for that many dice by self-play: `six`
starts from the result of `five`, and each club network from the basic one. With no argument all are built, in about
40 minutes.
"""

import argparse
from collections import deque
from collections.abc import Callable

import numpy as np
from tqdm import tqdm

from game.players.tables import save_table
from game.players.yamb.cards import BASIC_COLUMN_COUNT, COLUMN_COUNT, Cards
from game.players.yamb.network import NETWORK_TABLES, Network
from game.players.yamb.turn import House
from game.players.yamb.values import LONE_COLUMN_TABLE, LONE_COLUMNS, lone_column_keys, solve
from yamb_training import new_network, train, widened


def build_lone_columns() -> None:
    arrays = {}
    for dice in (5, 6):
        for column, name in LONE_COLUMNS.items():
            in_game = np.tile(np.arange(COLUMN_COUNT) == column, (2, 1))
            turns = solve(Cards.empty(in_game, np.array([False, True])), House(dice))
            keys = np.concatenate([lone_column_keys(cards, column) for cards, _ in turns])
            order = keys.argsort()
            arrays[f"{name}_{dice}_keys"] = keys[order]
            arrays[f"{name}_{dice}_values"] = np.concatenate([values for _, values in turns])[order]
            print(f"{name} alone, {dice} dice: {turns[0][1][0]:.4f}")
    save_table(LONE_COLUMN_TABLE, arrays)


def build_network(dice: int, rounds: int) -> None:
    rng = np.random.default_rng(dice)
    start = new_network(rng) if dice == 5 else Network.load(5, BASIC_COLUMN_COUNT)
    save_table(NETWORK_TABLES[dice, BASIC_COLUMN_COUNT], trained(start, dice, rounds, 1.5e-3, rng).arrays())


def build_club_network(dice: int, rounds: int) -> None:
    start = widened(Network.load(dice, BASIC_COLUMN_COUNT))
    arrays = trained(start, dice, rounds, 1e-3, np.random.default_rng(dice)).arrays()
    # Half precision is enough, and compresses to half the download.
    rounded = {key: array.astype(np.float16).astype(np.float32) for key, array in arrays.items()}
    save_table(NETWORK_TABLES[dice, COLUMN_COUNT], rounded)


def trained(network: Network, dice: int, rounds: int, first_rate: float, rng: np.random.Generator) -> Network:
    rates = (1e-5 + first_rate * np.linspace(1, 0, rounds) ** 2).astype(np.float32)
    strength: deque[float] = deque(maxlen=rounds)
    progress = tqdm(train(network, dice, rates, rng), f"{dice} dice", rounds, unit="round")
    for network, played in progress:  # noqa: B007  (the last network is the result)
        strength.extend(played.default_strength)
        progress.set_postfix_str(f"default card {np.mean(strength):.1f}", refresh=False)
    return network


PARTS: dict[str, Callable[[], None]] = {
    "lone": build_lone_columns,
    "five": lambda: build_network(5, rounds=2000),
    "six": lambda: build_network(6, rounds=250),
    "club_five": lambda: build_club_network(5, rounds=160),
    "club_six": lambda: build_club_network(6, rounds=240),
}


def main() -> None:
    parser = argparse.ArgumentParser(description="Rebuild Sharp's Yamb tables.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; all if left out")
    parts = parser.parse_args().parts or list(PARTS)
    if unknown := [part for part in parts if part not in PARTS]:
        parser.error(f"unknown part: {unknown[0]}")
    for part in parts:
        PARTS[part]()


if __name__ == "__main__":
    main()
