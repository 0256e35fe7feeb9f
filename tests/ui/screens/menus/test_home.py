import subprocess
import sys
import threading
from pathlib import Path

from game.hosts.headless import Headless
from game.store.store import Store
from positions import record

OPEN_HOME = """
import pathlib, sys
from game.hosts.headless import Headless
from game.store.store import Store
run = Headless(Store(pathlib.Path(sys.argv[1]), inline=True))
run.step()
run.app.draw()
print(*sys.modules)
"""


def test_home_is_drawn_before_the_saves_have_been_read(tmp_path, monkeypatch):
    store, disk_answers = Store(tmp_path), threading.Event()
    monkeypatch.setattr(store.saves, "unfinished", lambda: disk_answers.wait(10) and [record("yamb")])
    run = Headless(store, threaded=True)

    def texts():
        return {sprite.caption.text for sprite in run.app.sprites() if sprite.caption}

    run.step()
    assert run.app.draw()
    assert "Classic" in texts() and "Continue Yamb" not in texts()
    disk_answers.set()
    run.catch_up()
    assert "Continue Yamb" in texts()
    run.app.close()


def test_home_loads_no_panel_and_no_computer_player(tmp_path):
    command, root = [sys.executable, "-c", OPEN_HOME, tmp_path], Path(__file__).parents[4]
    loaded = subprocess.run(command, cwd=root, capture_output=True, text=True, check=True).stdout.split()
    assert "game.ui.screens.menus.home" in loaded
    heavy = ("game.players", "game.ui.screens.table")
    assert [name for name in loaded if name.startswith(heavy) or name.endswith(".panel")] == []
