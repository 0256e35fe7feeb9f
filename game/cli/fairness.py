"""`dice-tray fairness`: throws dice in the real tray and reports their faces and how they came to rest."""

import argparse
import itertools
import random
from collections.abc import Iterator
from pathlib import Path

from game.cli.common import BadInput, add_json_flag, positive, print_json, progress
from game.levels.library import load_library
from game.levels.reading import suggest
from game.levels.stage import PAD
from game.tray.launch import Launch
from game.tray.trials import MAX_OVERLAP, MAX_TILT, Report, fairness_launches, inspect, states

MAX_THROWS = 1_000_000
CHI_SQUARE_99 = 15.09  # fair dice stay below this 99 times in 100 (five degrees of freedom)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--throws", type=positive, default=500, metavar="N", help="throws of six dice (default 500)")
    parser.add_argument("--seed", type=int, metavar="S", help="repeat the same throws")
    parser.add_argument("--stage", metavar="ID", help="use this Arcade stage's tray: its id, or its .toml file")
    add_json_flag(parser)


def run(args: argparse.Namespace) -> int:
    if args.throws > MAX_THROWS:
        raise BadInput(f"--throws must be from 1 to {MAX_THROWS:,}, not {args.throws}.")
    launches = itertools.islice(_launches(args.stage, random.Random(args.seed)), args.throws)
    report = inspect(progress(launches, "throw", args.throws))
    if args.json:
        print_json(_figures(report))
    else:
        print(_describe(report))
    return 0


def _launches(name: str | None, rng: random.Random) -> Iterator[Launch]:
    if name is None:
        return fairness_launches(rng)
    if name.casefold().endswith(".toml"):
        file = Path(name).resolve()
        library = load_library([file])
        found = [stage for stage in library.stages.values() if stage.file.resolve() == file]
        fault = "\n".join(map(str, library.problems)) or f"{name} is not an Arcade stage."
    else:
        library = load_library()
        found = [stage for stage in library.stages.values() if stage.id.casefold() == name.casefold()]
        fault = f'No stage has the id "{name}". {suggest(name, library.stages)}.'
    if not found:
        raise BadInput(fault)
    return fairness_launches(rng, states(found[0].tray), PAD)


def _figures(report: Report) -> dict[str, object]:
    return {
        "throws": len(report.seconds),
        "counts": report.counts,
        "chi_square": round(report.chi_square, 3),
        "settle_median_s": round(report.settled_by(0.5), 3),
        "settle_p99_s": round(report.settled_by(0.99), 3),
        "settle_max_s": round(report.settled_by(1), 3),
        "escaped": report.escaped,
        "tilted": report.tilted,
        "overlapping": report.overlapping,
        "deepest_overlap": round(report.deepest_overlap, 4),
    }


def _describe(report: Report) -> str:
    dice = sum(report.counts)
    return "\n".join(
        [
            f"Throws of six dice: {len(report.seconds):,} (every third a gentle drop, always from the same face)",
            *(f"  {face}  {count:>9,}  {count / dice:6.1%}" for face, count in enumerate(report.counts, 1)),
            f"Chi-square: {report.chi_square:.2f} (fair dice stay below {CHI_SQUARE_99} in 99 runs of 100)",
            f"At rest: half within {report.settled_by(0.5):.2f} s, 99% within {report.settled_by(0.99):.2f} s, "
            f"all within {report.settled_by(1):.2f} s",
            f"Escaped: {report.escaped}",
            f"Tilted (over {MAX_TILT:g} degrees): {report.tilted}",
            f"Overlapping (over {MAX_OVERLAP} of an edge): {report.overlapping}",
        ]
    )
