"""Start-up and the records screens at 1920x1080, with 50,000 stored matches.

Each figure is the median CPU time over fresh processes, so a screen's includes loading its code and drawing every
letter and picture for the first time.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.ui.engine.app import App

MATCHES = 50_000
SCREENS = (
    "high scores",
    "history",
    "past match",
    "fair dice",
    "players",
    "one player",
    "who is playing",
    "styles",
    "deal",
)
_ROOT = Path(__file__).resolve().parents[2]


def measure(matches: int = MATCHES, runs: int = 3) -> dict[str, float]:
    """Milliseconds by name: "start-up, empty", "start-up, full" and each of SCREENS."""
    from bench.past_matches import fill_history
    from game.store.store import Store

    times: dict[str, list[float]] = {name: [] for name in ("start-up, empty", "start-up, full", *SCREENS)}
    with tempfile.TemporaryDirectory() as empty, tempfile.TemporaryDirectory() as full:
        fill_history(Store(Path(full), inline=True), matches, ["Zoë", "Милица", "Đorđe", "Maximilianus"])
        for screen in SCREENS * runs:
            times["start-up, empty"].append(_in_fresh_process(empty, "")[0])
            start_up, opening = _in_fresh_process(full, screen)
            times["start-up, full"].append(start_up)
            times[screen].append(opening)
    return {name: round(statistics.median(each), 1) for name, each in times.items()}


def _in_fresh_process(folder: str, screen: str) -> list[float]:
    command = [sys.executable, "-m", "bench.records", folder, screen]
    environment = os.environ | {
        "SDL_VIDEODRIVER": "dummy",
        "SDL_AUDIODRIVER": "dummy",
        "PYTHONPATH": str(_ROOT / "tools"),
    }
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed game does not compile itself at each start.
    output = subprocess.run(command, cwd=_ROOT, env=environment, capture_output=True, check=True, text=True).stdout
    figures: list[float] = json.loads(output.splitlines()[-1])
    return figures


def _start_and_open(folder: Path, screen: str) -> list[float]:
    from game.hosts.headless import Headless
    from game.store.store import Store

    run = Headless(Store(folder), (1920, 1080))
    run.step()
    run.app.draw()
    started = time.process_time()
    if screen:
        _open(run.app, screen)
        run.catch_up()
        run.step()
        run.app.draw()
    return [1000 * started, 1000 * (time.process_time() - started)]


def _open(app: "App", screen: str) -> None:
    if screen == "past match":
        from game.ui.screens.records.match import open_past_match

        open_past_match(app, "past-2")
    elif screen in ("players", "one player"):
        from game.ui.screens.records.profiles import PlayerScene, ProfilesScene

        app.push(ProfilesScene(app) if screen == "players" else PlayerScene(app, app.store.profiles.all()[0]))
    elif screen == "who is playing":
        from game.ui.screens.shared.profile_picker import ProfilePicker

        app.push(ProfilePicker(app, print))
    elif screen == "deal":
        from game.ui.screens.deal.entry import DealScene

        app.push(DealScene(app))
    elif screen == "styles":
        from game.ui.screens.menus.styles import StylesScene

        app.push(StylesScene(app))
    else:
        from game.ui.screens.records.scene import RecordsScene

        app.push(RecordsScene(app, {"high scores": "scores", "history": "history", "fair dice": "fair"}[screen]))


if __name__ == "__main__":
    print(json.dumps(_start_and_open(Path(sys.argv[1]), sys.argv[2])))
