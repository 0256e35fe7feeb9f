"""Short runs of the soak and kill tools, and proof that each can fail."""

import threading

import pytest

import kills
import soak
from game.store.writer import Writer
from game.ui.engine.widget import Widget
from game.ui.screens.menus.home import HomeScene
from game.ui.screens.menus.settings import SettingsScene
from soak import Setting
from stress.scenes import unvisited


@pytest.mark.parametrize("setting", soak.SETTINGS, ids=str)
def test_random_input_meets_no_exception_and_no_dead_end(tmp_path, setting):
    report = soak.Soak(tmp_path, setting, seed=3).run(800)
    assert not report.faults, "\n".join(report.faults.values())
    assert len(report.scenes) >= (2 if setting.threads else 5)  # with threads, its path differs from run to run


def test_the_soak_notices_an_error_that_only_a_worker_thread_meets(tmp_path, monkeypatch):
    monkeypatch.setattr(HomeScene, "read", lambda scene: [] if on_the_main_thread() else 1 / 0)
    assert not soak.Soak(tmp_path, Setting("window"), seed=1).run(20).faults
    [fault] = soak.Soak(tmp_path, Setting("window", threads=True), seed=1).run(20).faults.values()
    assert "ZeroDivisionError" in fault


def test_the_soak_notices_an_error_that_the_writer_thread_would_only_log(tmp_path, monkeypatch):
    submit = Writer.submit

    def after_a_failing_job(writer, job):
        submit(writer, lambda: on_the_main_thread() or 1 / 0)
        return submit(writer, job)

    monkeypatch.setattr(Writer, "submit", after_a_failing_job)
    [fault] = soak.Soak(tmp_path, Setting("kiosk", threads=True), seed=1).run(20).faults.values()
    assert "ZeroDivisionError" in fault


def on_the_main_thread():
    return threading.current_thread() is threading.main_thread()


def test_the_soak_names_the_scenes_that_it_never_reached():
    missed = {name.rpartition(".")[2] for name in unvisited([HomeScene])}
    assert SettingsScene.__name__ in missed
    assert not missed & {"HomeScene", "LoadingScene"}


def test_the_soak_notices_a_dead_end(tmp_path, monkeypatch):
    monkeypatch.setattr(HomeScene, "build", lambda scene: Widget())
    monkeypatch.setattr(HomeScene, "back", lambda scene: None)
    monkeypatch.setattr(soak, "STUCK_INPUTS", 100)
    assert list(soak.Soak(tmp_path, Setting("window"), seed=1).run(400).faults) == ["nothing new on HomeScene: ()"]


def test_the_soak_notices_an_error_that_a_kiosk_would_recover_from(tmp_path, monkeypatch):
    monkeypatch.setattr(soak.Kiosk, "wake", lambda kiosk: 1 / 0)
    [fault] = soak.Soak(tmp_path, Setting("kiosk"), seed=1).run(60).faults.values()
    assert "ZeroDivisionError" in fault


def test_a_kill_loses_no_move_that_was_shown(tmp_path):
    faults, counts = kills.run(tmp_path, kills=3, seed=2)
    assert not faults
    assert counts["shown"] > 0


def test_the_kill_tool_notices_a_shown_move_that_is_not_on_the_disk(tmp_path):
    said = [["saving", "lost", [["roll 1 2 3 4 5"], None, None]]]
    assert not list(kills.losses(tmp_path, said))
    assert list(kills.losses(tmp_path, [*said, ["shown", "lost"]]))
