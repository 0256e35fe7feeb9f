"""The real program in a real window, played with xdotool."""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.rules import read_record, replay
from game.ui.screens.shared.launch import play

SIZE = 800, 480
ROOT = Path(__file__).parents[2]

pytestmark = pytest.mark.skipif(
    not (os.environ.get("CI") or (shutil.which("Xvfb") and shutil.which("xdotool"))), reason="needs Xvfb and xdotool"
)


@pytest.fixture
def display():
    reader, writer = os.pipe()
    command = ["Xvfb", "-displayfd", str(writer), "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset"]
    server = subprocess.Popen(command, pass_fds=[writer], stderr=subprocess.DEVNULL)
    os.close(writer)
    with os.fdopen(reader) as announced:
        yield f":{announced.readline().strip()}"
    server.terminate()
    server.wait()


class Window:
    def __init__(self, display, folder, touch):
        self.folder = folder
        self.environment = os.environ | {
            "DISPLAY": display,
            "SDL_VIDEODRIVER": "x11",
            "SDL_MOUSE_TOUCH_EVENTS": str(int(touch)),
        }
        command = [sys.executable, "-m", "game", "play", "classic", "--size", "800x480", "--data-dir", folder]
        self.process = subprocess.Popen(command, env=self.environment, cwd=ROOT)
        self.id = self.xdotool("search", "--sync", "--onlyvisible", "--pid", self.process.pid).split()[0]

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(
            command, env=self.environment, capture_output=True, text=True, check=True, timeout=60
        ).stdout

    def stroke(self, *points):
        steps = [("mousemove", "--window", self.id, round(x), round(y)) for x, y in points]
        rest = [word for step in steps[1:] for word in ("sleep", 0.02, *step)]
        self.xdotool(*steps[0], "mousedown", 1, *rest, "mouseup", 1)

    def saved(self):
        files = list((self.folder / "games").glob("*.json"))
        return json.loads(files[0].read_bytes()) if files else {"moves": []}

    def repeat(self, points, until):
        """On a busy machine a stroke may come while the game is still starting or animating, and be ignored."""
        for _ in range(40):
            if points:
                self.stroke(*points)
            for _ in range(30):
                if until(self.saved()):
                    return
                time.sleep(0.05)
        pytest.fail(f"the game did not respond; its save is {self.saved()}")


def test_a_whole_game_is_played_in_a_real_window_and_survives_a_kill(display, drive, tmp_path):
    # The same table without a window tells where things are.
    twin = drive(SIZE)
    play(twin.app, "classic")
    twin.settle()
    felt = twin.scene.source.tray.camera.felt
    swipe = [(felt.left + 30 + 70 * step, felt.centery) for step in range(5)]
    boxes = {box: twin.point(box) for box in twin.scene.shown.card.open_boxes}

    window = Window(display, tmp_path / "data", touch=False)
    try:
        for turn, (box, place) in enumerate(boxes.items()):
            window.repeat(
                swipe,
                lambda save, turn=turn: "pending" in save or len(save["moves"]) > 2 * turn,
            )
            if turn == 6:
                window.process.kill()
                window.process.wait()
                window = Window(display, tmp_path / "data", touch=True)
            window.repeat([], lambda save, turn=turn: len(save["moves"]) == 2 * turn + 1)
            window.repeat([place], lambda save, box=box: save["moves"][-1] == f"score {box}")
            window.stroke(felt.topleft)  # skips the animation
        finished = window.saved()
    finally:
        window.process.terminate()
        status = window.process.wait(timeout=30)

    assert status == 0
    assert len(finished["moves"]) == 26 and replay(read_record(json.dumps(finished))).over
