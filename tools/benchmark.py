"""Measures the game's speed and memory at 1920x1080, by the wall clock, as ranges over repeated runs."""

import argparse
import contextlib
import json
import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from tqdm import tqdm

from bench.display import can_open_window, has_desktop, virtual_display
from bench.figures import Results, joined, tables, with_tables
from bench.parts import ON_REQUEST, PARTS

ROOT = Path(__file__).resolve().parents[1]
PAGE = ROOT / "docs" / "performance.md"


def run_once(part: str) -> Results:
    """In a process of its own, so that no run finds another's caches warm or its memory taken."""
    environment = os.environ | {
        "PYTHONPATH": os.pathsep.join(str(ROOT / folder) for folder in ("", "tools", "tests")),
        "SDL_VIDEODRIVER": "dummy",
        "SDL_AUDIODRIVER": "dummy",
        "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    }
    environment.setdefault("OPENBLAS_NUM_THREADS", "1")
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed game does not compile itself at each start.
    where = {}
    with contextlib.ExitStack() as stack:
        if part == "window":
            del environment["SDL_VIDEODRIVER"]
            where = {"display": "desktop" if has_desktop() else "Xvfb"}
            if not has_desktop():
                environment["DISPLAY"] = stack.enter_context(virtual_display("1920x1080"))
        command = [sys.executable, "-m", "bench.parts", part]
        output = subprocess.run(command, cwd=ROOT, env=environment, stdout=subprocess.PIPE, check=True).stdout
    results: Results = json.loads(output.splitlines()[-1])
    return results | where


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=list(PARTS), help="the parts to run (default: all but web)")
    parser.add_argument("--repeats", type=int, default=3, metavar="N", help="runs of each part (default 3)")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--write", action="store_true", help="also put the figures in docs/performance.md")
    args = parser.parse_args()
    if args.repeats < 1:
        parser.error("--repeats must be 1 or more")
    runs: dict[str, list[Results]] = {part: [] for part in PARTS if part in (args.only or set(PARTS) - {*ON_REQUEST})}
    if "web" in runs and not find_spec("playwright"):
        print("The web app is measured through Playwright, which is not installed: see docs/web.md.", file=sys.stderr)
        return 1
    if "window" in runs and not can_open_window():
        print("No real window is measured: there is no display, and Xvfb is not installed.", file=sys.stderr)
        if args.only:
            return 1
        del runs["window"]
    # By turns, so that a busy minute widens every range and does not shift one.
    for part in tqdm(list(runs) * args.repeats, unit="run", disable=None, leave=False):
        runs[part].append(run_once(part))
    load = f" Load average: {os.getloadavg()[1]:.1f}." if sys.platform != "win32" else ""
    conditions = f"Runs: {args.repeats}.{load}"
    whole: Results = {"scenes": [], "repeats": args.repeats}
    for part, each in runs.items():
        results = joined(each)
        whole |= results | {"scenes": whole["scenes"] + results.get("scenes", [])}
        if not args.json:
            print(tables(part, results), end="\n\n")
        if args.write:
            text = f"{tables(part, results, brief=True)}\n\n{conditions}"
            page = with_tables(PAGE.read_text("utf-8"), part, text)
            PAGE.write_text(page, "utf-8", newline="\n")
    if args.json:
        print(json.dumps(whole))
    return 0


if __name__ == "__main__":
    sys.exit(main())
