"""Measures Arcade's balance by simulated play, with a bank of throws made in the real tray.

By default it plays whole runs and gives each kind of player's share of wins. It names any aim that is missed.
"""

import argparse
import json
import statistics
import sys
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parent))

from balance import charms, runs, stages
from balance.picking import WORTH_FILE
from game.cli.common import progress
from game.levels.library import load_library
from game.levels.stage import Stage
from game.players.thrower.player import Thrower, skilled
from game.rules.moves import Roll
from game.rules.run.terms import ITEMS

Report = tuple[dict[str, Any], list[str]]
"""For --json, and as lines for people."""


def report_runs(args: argparse.Namespace, thrower: Thrower, library: Mapping[str, Stage]) -> Report:
    wins: dict[str, dict[str, float]] = {}
    lines = [f"{'':16}{'wins':>6}{'stages':>8}{'throws':>8}{'median score':>14}{'best score':>13}"]
    for who in runs.contenders(thrower):
        ends = [runs.play_run(who, library, f"{args.seed}/{run}") for run in progress(range(args.runs), "run")]
        share = wins.setdefault(who.way, {})[who.name] = statistics.fmean(state.completed for state, _ in ends)
        cleared = statistics.fmean(len(state.me.stars) for state, _ in ends)
        throws = statistics.fmean(sum(isinstance(move, Roll) for move in moves) for _, moves in ends)
        scores = [state.score for state, _ in ends]
        lines.append(
            f"{who.way + ', ' + who.name:16}{share:>6.0%}{cleared:>8.1f}{throws:>8.0f}"
            f"{statistics.median(scores):>14,.0f}{max(scores):>13,}"
        )
    missed = runs.misses(wins)
    flicking = wins["full"].pop("flicking")  # `wins` keeps to its documented keys
    return {"wins": wins, "flicking": flicking, "missed": missed}, lines


def report_charms(args: argparse.Namespace, thrower: Thrower, library: Mapping[str, Stage]) -> Report:
    comparison = charms.Comparison(thrower, library, args.runs, args.seed)
    worths = {item: comparison.worth(item) for item in progress(ITEMS, "item")}
    times = {item: round(worth.times, 2) for item, worth in worths.items()}
    if args.write:
        WORTH_FILE.write_text(json.dumps(times, indent=2) + "\n", "utf-8")
    ranked = sorted(worths.items(), key=lambda each: -each[1].times)
    lines = [f"{item:12} ×{worth.times:.2f} ± {worth.error:.2f}" for item, worth in ranked]
    return {"worth": times, "missed": charms.misses(worths)}, lines


def report_stages(args: argparse.Namespace, thrower: Thrower, library: Mapping[str, Stage]) -> Report:
    found = {name: stages.measure(library[name], thrower, args.runs, args.seed) for name in progress(library, "stage")}
    if args.write:
        stages.write(found, library)
    lines = [f"{name:16}{par:>7,}{unaimed:>10.0%}" for name, (par, unaimed) in found.items()]
    result = {"stages": {name: measured._asdict() for name, measured in found.items()}, "missed": []}
    return result, [f"{'':16}{'par':>7}{'unaimed':>10}", *lines]


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=100, help="by each player, or with each charm (default 100)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--real", action="store_true", help="make every throw afresh, which is slower")
    parser.add_argument("--write", action="store_true", help="keep the pars of --stages, or the worths of --charms")
    instead = parser.add_mutually_exclusive_group()
    for flag, chosen, about in (
        ("--charms", report_charms, "compare each charm and die with none, on paired seeds"),
        ("--stages", report_stages, "find each stage's par, with --runs attempts at each guess"),
    ):
        instead.add_argument(flag, dest="report", action="store_const", const=chosen, help=about)
    args = parser.parse_args(argv)
    if args.runs < 1:
        parser.error("--runs must be 1 or more")
    if args.write and not args.report:
        parser.error("--write needs --stages or --charms")
    report: Callable[[argparse.Namespace, Thrower, Mapping[str, Stage]], Report] = args.report or report_runs
    result, lines = report(args, replace(skilled(args.seed), real=args.real), load_library().stages)
    print(json.dumps(result) if args.json else "\n".join([*lines, *(f"Missed: {aim}" for aim in result["missed"])]))
    return 0


if __name__ == "__main__":
    sys.exit(main())
