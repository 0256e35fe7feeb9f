"""What the benchmark counts, never how long that takes."""

import time

import pygame
import pytest

import benchmark
from bench import frames
from bench.figures import joined, tables, with_tables
from bench.parts import PARTS
from bench.records import draw_when_loaded
from bench.rig import Rig, WindowRig
from bench.trace import frames_in
from game.hosts.headless import Headless
from game.store.store import Store
from game.ui.engine.viewport import MemoryScreen
from game.ui.screens.records.scene import RecordsScene

SMALL = (800, 480)


@pytest.mark.parametrize("name", frames.SCENES)
def test_every_scene_still_runs(tmp_path, name):
    assert frames.measure(name, Rig(tmp_path, SMALL), frames=1).frames > 5


def test_a_throw_is_counted_from_its_release_to_its_result_without_the_wind_up(tmp_path):
    rig = Rig(tmp_path, SMALL)
    counted = [(rig.tray.last_throw.steps, rig.tray.rolling) for _ in frames.SCENES["throw"](rig)]
    steps = [step for step, _ in counted]
    assert steps[0] > 0
    assert steps[:-2] == list(range(steps[0], steps[-3] + 1, 4))  # four steps a frame, and no frame left out
    assert steps[0] <= 4
    assert not counted[-1][1]
    rig.app.close()


def test_a_frame_in_a_window_includes_the_wait_for_the_flip(tmp_path, monkeypatch):
    pygame.display.init()
    window = MemoryScreen(SMALL)
    monkeypatch.setattr(time, "perf_counter", lambda: 100.0 * window.presented)
    rig = WindowRig(tmp_path, window)
    assert rig.frame() == 100
    rig.app.close()


def test_a_records_screen_is_timed_until_it_holds_its_content(tmp_path, monkeypatch):
    read = RecordsScene.read
    monkeypatch.setattr(RecordsScene, "read", lambda scene: time.sleep(0.05) or read(scene))
    run = Headless(Store(tmp_path), SMALL, threaded=True)
    run.step()
    run.app.push(scene := RecordsScene(run.app, "history"))
    draw_when_loaded(run)
    assert scene.ready
    assert run.screen.presented == 1
    run.app.close()


def test_repeats_give_the_middle_figure_under_the_usual_key_and_a_range():
    results = joined([{"scenes": [{"name": "throw", "median_ms": ms, "p99_ms": 9}]} for ms in (5.2, 2.7, 3.0)])
    ranges = {"median_ms": [2.7, 5.2], "p99_ms": [9, 9]}
    assert results == {"scenes": [{"name": "throw", "median_ms": 3.0, "p99_ms": 9, "range": ranges}]}
    assert tables("play", results).endswith("| throw | 2.7–5.2 | 9.0 |")


@pytest.mark.parametrize("part", PARTS)
def test_the_manual_has_a_place_for_each_part(part):
    page = benchmark.PAGE.read_text("utf-8")
    written = with_tables(page, part, "| new |")
    assert f"<!-- {part} -->\n| new |\n<!-- end -->" in written
    assert written.count("<!--") == page.count("<!--")


def test_a_browsers_frame_counts_every_thread_of_the_page_and_what_follows_our_code():
    def task(process, thread, start, length):
        return {"name": "RunTask", "pid": process, "tid": thread, "ts": start * 1e6, "dur": length * 1e6}

    def mark(name, at):
        return {"name": "TimeStamp", "pid": 1, "tid": 1, "ts": at * 1e6, "args": {"data": {"message": name}}}

    ours = [task(1, 1, 100, 5), task(1, 1, 101, 1), task(1, 1, 106, 2), task(1, 2, 102, 7)]
    others = [task(1, 1, 90, 3), task(2, 1, 108, 4), task(3, 1, 108, 9), task(1, 1, 116, 5)]
    display = {"name": "thread_name", "pid": 2, "tid": 1, "args": {"name": "VizCompositorThread"}}
    [frame] = frames_in([*ours, *others, display, mark("throw", 102), mark("-", 117)])
    assert (frame.name, frame.start, frame.wall, frame.longest, frame.display) == ("throw", 100, 14, 5, 4)
