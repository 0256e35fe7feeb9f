"""Short runs of the soak and kill tools, and proof that each can fail."""

import pytest

import kills
import soak
from game.ui.engine.widget import Widget
from game.ui.screens.menus.home import HomeScene


@pytest.mark.parametrize("mode", soak.MODES)
def test_random_input_meets_no_exception_and_no_dead_end(tmp_path, mode):
    report = soak.Soak(tmp_path, mode, seed=3).run(1500)
    assert not report.faults, "\n".join(report.faults.values())
    assert len(report.scenes) >= 6


def test_the_soak_notices_a_dead_end(tmp_path, monkeypatch):
    monkeypatch.setattr(HomeScene, "build", lambda scene: Widget())
    monkeypatch.setattr(HomeScene, "back", lambda scene: None)
    monkeypatch.setattr(soak, "STUCK_INPUTS", 100)
    assert list(soak.Soak(tmp_path, "window", seed=1).run(400).faults) == ["nothing new on HomeScene: ()"]


def test_the_soak_notices_an_error_that_a_kiosk_would_recover_from(tmp_path, monkeypatch):
    monkeypatch.setattr(soak.Kiosk, "wake", lambda kiosk: 1 / 0)
    [fault] = soak.Soak(tmp_path, "kiosk", seed=1).run(60).faults.values()
    assert "ZeroDivisionError" in fault


def test_a_kill_loses_no_move_that_was_shown(tmp_path):
    faults, counts = kills.run(tmp_path, kills=3, seed=2)
    assert not faults
    assert counts["shown"] > 0


def test_the_kill_tool_notices_a_shown_move_that_is_not_on_the_disk(tmp_path):
    said = [["saving", "lost", [["roll 1 2 3 4 5"], None, None]]]
    assert not list(kills.losses(tmp_path, said))
    assert list(kills.losses(tmp_path, [*said, ["shown", "lost"]]))
