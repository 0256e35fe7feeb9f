"""Start-up and the records screens at 1920x1080, with 50,000 stored matches.

Each screen is opened in a fresh process, with the threads on, and timed by the wall clock until what it reads from the
disk has been drawn. That includes loading its code and drawing every letter and picture for the first time.
"""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.hosts.headless import Headless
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


def measure(matches: int = MATCHES) -> dict[str, float]:
    """Milliseconds by name: "start-up, empty", "start-up, full" and each of SCREENS."""
    from bench.past_matches import fill_history
    from game.store.store import Store

    times: dict[str, list[float]] = {name: [] for name in ("start-up, empty", "start-up, full", *SCREENS)}
    with tempfile.TemporaryDirectory() as empty, tempfile.TemporaryDirectory() as full:
        fill_history(Store(Path(full), inline=True), matches, ["Zoë", "Милица", "Đorđe", "Maximilianus"])
        for screen in SCREENS:
            times["start-up, empty"].append(_in_fresh_process(empty, "")[0])
            start_up, opening = _in_fresh_process(full, screen)
            times["start-up, full"].append(start_up)
            times[screen].append(opening)
    return {name: round(statistics.median(each), 1) for name, each in times.items()}


def _in_fresh_process(folder: str, screen: str) -> list[float]:
    command = [sys.executable, "-m", "bench.records", folder, screen, str(time.time())]
    output = subprocess.run(command, stdout=subprocess.PIPE, check=True, text=True).stdout
    figures: list[float] = json.loads(output.splitlines()[-1])
    return figures


def _start_and_open(folder: Path, screen: str, launched_at: float) -> list[float]:
    from game.hosts.desktop import SWITCH_INTERVAL
    from game.hosts.headless import Headless
    from game.store.store import Store

    sys.setswitchinterval(SWITCH_INTERVAL)
    run = Headless(Store(folder), (1920, 1080), threaded=True)
    draw_when_loaded(run)
    start_up, began = time.time() - launched_at, time.perf_counter()
    if screen:
        home = run.app.scene
        _open(run.app, screen)
        draw_when_loaded(run)
        assert run.app.scene is not home, f"{screen} did not open"
    return [1000 * start_up, 1000 * (time.perf_counter() - began)]


def draw_when_loaded(run: "Headless") -> None:
    run.step()
    run.catch_up()
    assert run.app.scene.ready, "the screen still shows its stand-in"
    run.app.draw()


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
    print(json.dumps(_start_and_open(Path(sys.argv[1]), sys.argv[2], float(sys.argv[3]))))
