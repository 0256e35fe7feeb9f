"""The frame loop never waits for the disk. These run with the real worker and writer threads."""

import contextlib
import sqlite3
import sys
import threading
from pathlib import Path

import pytest

from game.disk import DiskInFrameLoop, in_frame_loop
from game.play.match import new_record
from game.rules import Player
from game.store.store import Store
from game.ui.engine.scene import Scene
from game.ui.screens.shared.launch import open_match
from game.ui.widgets import Button, Label
from game.ui.widgets.loading import LoadingScene
from kiosk_driver import enter_pin, finished_classic, hold_corner, start_kiosk_on, wake

OPENINGS = ("open", "os.listdir", "os.scandir", "os.mkdir", "os.remove", "os.rename", "sqlite3.connect")
watched = []
"""The data folder under watch and what the frame loop did in it. An audit hook cannot be removed, only left idle."""


def note(event, arguments):
    if watched and event in OPENINGS and in_frame_loop() and str(arguments[0]).startswith(watched[0]):
        watched[1].append((event, str(arguments[0])))


sys.addaudithook(note)


@pytest.fixture
def threaded(drive, tmp_path):
    """A driver with real threads. `touched` lists what its frame loop did to the data folder, guarded or not."""
    driver = drive((800, 480), store=Store(tmp_path / "data"))
    driver.touched = []
    watched[:] = str(tmp_path), driver.touched
    yield driver
    watched.clear()


@contextlib.contextmanager
def locked(file):
    with contextlib.closing(sqlite3.connect(file, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield


def scene_that(use):
    class Careless(Scene):
        def build(self):
            use(self.app.store)
            return Label("built", 20)

    return Careless


@pytest.mark.parametrize(
    "use",
    [
        lambda store: store.history.count(),
        lambda store: store.profiles.create("Ana"),
        lambda store: store.saves.unfinished(),
        lambda store: store.pin("pin.json").is_set,
        lambda store: store.flush(),
    ],
)
def test_a_scene_that_waits_for_the_disk_is_stopped_at_once(threaded, use):
    with pytest.raises(DiskInFrameLoop):
        threaded.open(scene_that(use)(threaded.app))


def test_the_watch_sees_a_file_opened_past_the_guard(threaded):
    threaded.open(scene_that(lambda store: Path(store.folder.parent, "note").write_text("x"))(threaded.app))
    assert threaded.touched


def test_no_page_of_the_home_screen_touches_the_data_folder_from_the_frame_loop(threaded):
    threaded.store.profiles.create("Ana")
    threaded.store.finalise(finished_classic(20)).wait()
    for key in ("classic", "arcade", "deal", "practice", "Players", "Records", "Settings", "How to play"):
        threaded.tap(key)
        threaded.app.draw()
        assert len(threaded.app.scenes) == 2
        threaded.tap("back")
    assert threaded.touched == []


def test_a_kiosks_visit_does_not_touch_the_data_folder_from_the_frame_loop(threaded):
    kiosk = start_kiosk_on(threaded)
    wake(threaded)
    threaded.store.finalise(finished_classic(20)).wait()
    threaded.settle()
    threaded.settle()
    for key in (*"ZOE", "Done"):
        threaded.tap(key)
    assert threaded.sees("ZOE")
    hold_corner(threaded)
    enter_pin(threaded)
    assert threaded.sees("Visits per day")
    threaded.step(dt=61)
    threaded.settle()
    kiosk.venue.close()
    assert not kiosk.has_visitor and threaded.touched == []


def test_todays_deal_is_thrown_while_its_history_is_locked(threaded):
    day = threaded.now().date()
    open_match(threaded.app, new_record("classic", [Player("Ana")], threaded.now(), source="deal", date=day))
    threaded.settle()
    table = threaded.scene
    with locked(threaded.store.folder / "history.sqlite3"):
        threaded.press("roll")
        threaded.lift("roll")
        threaded.until(lambda: table.match.record.pending)
        threaded.wait(0.3)
        assert threaded.app.draw() and not table.match.saved
    threaded.store.flush()
    threaded.until(lambda: table.match.record.moves)
    assert threaded.touched == []


class Slow(LoadingScene):
    def __init__(self, app):
        super().__init__(app)
        self.answers, self.may_finish = iter(["first", "second"]), threading.Event()

    def read(self):
        self.may_finish.wait(30)
        return next(self.answers)

    def build(self):
        return Label(self.held, 30)


def test_a_slow_page_says_so_and_can_be_left(threaded):
    threaded.app.push(slow := Slow(threaded.app))
    threaded.wait(0.5)
    assert threaded.sees("One moment") and threaded.app.draw()
    threaded.press("back")
    threaded.lift("back")
    assert threaded.scene is not slow
    slow.may_finish.set()


def test_a_page_shows_what_it_held_until_it_has_read_again(threaded):
    slow = Slow(threaded.app)
    slow.may_finish.set()
    threaded.open(slow)
    slow.may_finish.clear()
    slow.reload()
    threaded.wait(0.5)
    assert threaded.texts() == ["first"]
    slow.may_finish.set()
    threaded.settle()
    assert threaded.texts() == ["second"]


def test_a_second_tap_does_nothing_while_the_first_waits_for_the_disk(threaded):
    may_finish, done = threading.Event(), []

    class Saving(Scene):
        def build(self):
            return Button("Save", lambda: self.app.wait_for(lambda: may_finish.wait(30), done.append))

    threaded.open(Saving(threaded.app))
    for _ in range(2):
        threaded.press("Save")
        threaded.lift("Save")
    may_finish.set()
    threaded.settle()
    assert done == [True]
