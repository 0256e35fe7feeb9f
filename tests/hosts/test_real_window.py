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
from xvfb import stroke, virtual_display, xdotool

SIZE = 800, 480
PROGRAMS = "Xvfb", "xdotool", "xclip"
ROOT = Path(__file__).parents[2]

pytestmark = pytest.mark.skipif(
    not (os.environ.get("CI") or all(map(shutil.which, PROGRAMS))), reason=f"needs {', '.join(PROGRAMS)}"
)


@pytest.fixture
def display():
    with virtual_display() as name:
        yield name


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
        self.id = xdotool(self.environment, "search", "--sync", "--onlyvisible", "--pid", self.process.pid).split()[0]

    def stroke(self, *points):
        stroke(self.environment, self.id, points)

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


def output_in_a_window(display, script, **variables):
    """What a script prints, with `desktop` imported and a window open as `screen`."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("SDL_")}
    start = "from game.hosts import desktop; screen = desktop.WindowScreen((800, 480)); screen.surface\n"
    command = [sys.executable, "-X", "utf8", "-c", start + script]
    output = subprocess.check_output(command, env=environment | {"DISPLAY": display, **variables}, cwd=ROOT)
    return output.decode().splitlines()[-1]


def test_x11_gets_its_fast_path_on_a_wayland_desktop_too(display):
    script = "import os, pygame; print(pygame.display.get_driver(), os.environ['SDL_FRAMEBUFFER_ACCELERATION'])"
    assert output_in_a_window(display, script, WAYLAND_DISPLAY="wayland-of-this-test") == "x11 0"


def test_latin_1_from_another_program_is_pasted(display):
    command = ["xclip", "-display", display, "-quiet", "-selection", "clipboard"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE) as owner:
        try:
            owner.stdin.write(b"Jos\xe9")
            owner.stdin.close()
            owner.stderr.readline()  # it says when it is waiting
            assert output_in_a_window(display, "desktop.SystemClipboard().read(print)") == "José"
        finally:
            owner.terminate()
