import configparser
import io
import os
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli.main import main
from game.kiosk.venue import claim
from game.store.pin import Pin, Verdict

ROOT = Path(__file__).parents[2]


def test_under_the_unit_it_feeds_the_watchdog_and_ends_cleanly_on_the_terminate_signal(supervisor, tmp_path):
    unit = configparser.ConfigParser(interpolation=None)
    unit.read(ROOT / "tools" / "shipping" / "dice-tray-kiosk.service")
    service = unit["Service"]
    assert (service["Type"], service["Restart"], "WatchdogSec" in service) == ("notify", "on-failure", True)

    command = [sys.executable, "-m", "game", *shlex.split(service["ExecStart"])[1:], "--data-dir", tmp_path]
    environment = os.environ | supervisor.environment(seconds=0.4)
    environment.pop("WATCHDOG_PID", None)
    with subprocess.Popen(command, cwd=ROOT, env=environment, stderr=subprocess.PIPE, text=True) as kiosk:
        try:
            assert [supervisor.next_message() for _ in range(3)] == ["READY=1", "WATCHDOG=1", "WATCHDOG=1"]
            kiosk.send_signal(signal.SIGTERM)
            said = kiosk.communicate(timeout=60)[1]
        finally:
            kiosk.kill()
    assert kiosk.returncode == 0
    assert "no staff PIN is set" in said
    assert "Traceback" not in said + (tmp_path / "dice-tray.log").read_text()


@pytest.fixture
def set_pin(tmp_path, monkeypatch):
    def run(typed):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed)))
        return main(["kiosk", "--set-pin", "--data-dir", str(tmp_path)])

    return run


def test_the_pin_can_be_set_and_reset_from_the_command_line(set_pin, tmp_path):
    assert set_pin(b"1357\n") == set_pin(b"\xef\xbb\xbf86420\r\n") == 0
    pin = Pin(tmp_path / "kiosk-pin.json")
    assert (pin.check("1357"), pin.check("86420")) == (Verdict.WRONG, Verdict.RIGHT)


@pytest.mark.parametrize("typed", [b"", b"12\n", b"abcd\n", b"1" * 10_000])
def test_a_bad_pin_is_refused_and_the_old_one_stays(set_pin, tmp_path, capsys, typed):
    set_pin(b"1357")
    assert set_pin(typed) == 1
    assert "4 to 8 digits" in capsys.readouterr().err
    assert Pin(tmp_path / "kiosk-pin.json").check("1357") is Verdict.RIGHT


def test_a_mistake_in_the_data_folders_file_stops_the_start_and_names_the_key(tmp_path, capsys):
    (tmp_path / "kiosk.toml").write_text("[idle]\nmenus = 60")
    assert main(["kiosk", "--data-dir", str(tmp_path)]) == 1
    assert "kiosk.toml: idle.menus" in capsys.readouterr().err


def test_a_missing_file_is_not_taken_for_no_configuration(tmp_path, capsys):
    assert main(["kiosk", "--config", str(tmp_path / "gone.toml"), "--data-dir", str(tmp_path)]) == 1
    assert "gone.toml: cannot be read" in capsys.readouterr().err


def test_a_second_kiosk_on_one_data_folder_is_refused(tmp_path, capsys):
    with claim(tmp_path):
        assert main(["kiosk", "--data-dir", str(tmp_path)]) == 1
    assert "another kiosk" in capsys.readouterr().err
