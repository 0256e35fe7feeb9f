"""What only a fresh process can show: launch time, the cost of a still screen, and memory."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

_WINDOW = ("--size", "1920x1080", "--data-dir")
_SAVE = {"format": 1, "game": "classic", "players": [{"name": "Zoë"}], "moves": ["roll 1 2 2 5 6", "keep 2 2"]}


def launch_seconds(runs: int = 5) -> float:
    """By the wall clock, from starting Python to the home screen's first frame."""
    return round(statistics.median(-time.time() + _probe("launch") for _ in range(runs)), 2)


def still_percent() -> float:
    """Of one core, in the real frame loop, at a table where nothing moves."""
    return round(_probe("still"), 2)


def peak_megabytes() -> float | None:
    """With Sharp at all three games, in one process. Windows is not measured."""
    return None if sys.platform == "win32" else round(_probe("memory"))


def _probe(name: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "bench.process", name, folder]
        return float(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def _report(figure: float) -> None:
    print(figure, flush=True)
    os._exit(0)


def _launch(folder: Path) -> None:
    from game.cli.main import main
    from game.hosts.desktop import WindowScreen

    setattr(WindowScreen, "present", lambda screen: _report(time.time()))  # noqa: B010
    main([*_WINDOW, str(folder)])


def _still(folder: Path) -> None:
    from game.cli.main import main
    from game.hosts.desktop import WindowScreen

    shown = threading.Event()
    setattr(WindowScreen, "present", lambda screen: shown.set())  # noqa: B010

    def watch(seconds: float = 4) -> None:
        shown.wait()  # however slow the launch, none of it may be counted
        time.sleep(3)
        began = time.process_time()
        time.sleep(seconds)
        _report(100 * (time.process_time() - began) / seconds)

    (folder / "games").mkdir()
    (folder / "games" / "still.json").write_text(json.dumps(_SAVE))
    threading.Thread(target=watch, daemon=True).start()
    main(["play", "classic", *_WINDOW, str(folder)])


def _memory(folder: Path) -> None:
    from bench.frames import WIDEST_YAMB
    from bench.rig import Rig
    from game.rules.record import Player

    rig, sharps = Rig(folder), (Player("Sharp", "sharp"), Player("Sharp 2", "sharp"))
    for game, options in (("classic", {}), ("yamb", WIDEST_YAMB), ("ziltch", {})):
        table = rig.table(game, players=sharps, options=options)
        while len(table.match.record.moves) < 60 and not table.match.state.over:
            rig.wait(0.4)
    if sys.platform != "win32":
        import resource

        _report(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6)


if __name__ == "__main__":
    {"launch": _launch, "still": _still, "memory": _memory}[sys.argv[1]](Path(sys.argv[2]))
