"""Whatever is wrong with the command line or its streams, the answer is one message and a status."""

import errno
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import commands, deal, play
from game.cli.main import main

ROOT = Path(__file__).parents[2]
LONG = "x" * 300
posix = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell")


def shell(line):
    command = f'"{sys.executable}" -m game {line}'
    return subprocess.run(command, shell=True, cwd=ROOT, capture_output=True, text=True, check=False)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["simulate", "--games", "9" * 23], "--games must be from 1 to"),
        pytest.param(["--data-dir", "~nouser/x"], "home folder", marks=posix),
        pytest.param(["demo", "--shots", "unused", "--data-dir", "~nouser/x"], "home folder", marks=posix),
        (["--data-dir", LONG], LONG),
        (["kiosk", "--set-pin", "--data-dir", LONG], LONG),
        (["kiosk", "--config", LONG, "--data-dir", "data"], LONG),
        (["replay", LONG], LONG),
        (["levels", "check", LONG], LONG),
        (["demo", "--shots", LONG], LONG),
        (["fairness", "--stage", f"{LONG}.toml"], LONG),
    ],
)
def test_bad_input_gets_its_cause_and_status_1(words, cause, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(words) == 1
    assert cause in capsys.readouterr().err


@posix
@pytest.mark.parametrize("line", ["deal >&-", "deal >/dev/full", "levels check --json >/dev/full", "--help >/dev/full"])
def test_output_that_cannot_be_written_is_said_once(line):
    if "/dev/full" in line and not Path("/dev/full").exists():
        pytest.skip("no full device here")
    done = shell(line)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1) and "cannot write the output" in done.stderr


@posix
def test_a_closed_standard_error_keeps_messages_out_of_the_output():
    done = shell("deal --date never 2>&-")
    assert (done.returncode, done.stdout) == (1, "")


def test_a_reader_that_has_left_is_no_fault():
    command = [sys.executable, "-m", "game", "levels", "check"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_a_fault_that_is_not_the_outputs_is_not_taken_for_a_closed_pipe(monkeypatch):
    def fail(args):
        raise OSError(errno.EPIPE, "something else")

    monkeypatch.setattr(deal, "run", fail)
    with pytest.raises(OSError, match="something else"):
        main(["deal"])


@pytest.mark.parametrize("library", ["argparse", "msgspec", "numpy"])
def test_ctrl_c_while_a_library_loads_ends_quietly_whatever_the_library_makes_of_it(library):
    script = f"""
import signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
class Interrupt:
    def find_spec(self, name, *_):
        if name == {library!r}:
            try:
                signal.raise_signal(signal.SIGINT)
            except KeyboardInterrupt:
                raise ImportError("failed to load")
sys.meta_path.insert(0, Interrupt())
from game.cli.main import main
sys.exit(main(["deal"]))
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, check=False)
    assert (done.returncode, done.stderr) == (130, b"")


@pytest.mark.parametrize("flags", [["--data-dir", "deal"], ["--fullscreen", "--data-dir=deal", "--size", "800x600"]])
def test_the_windows_flags_may_stand_before_the_command(flags, monkeypatch):
    seen = []
    monkeypatch.setattr(play, "run", lambda args: seen.append((args.game, args.data_dir)) or 0)
    assert commands.run([*flags, "play", "arcade"]) == 0
    assert seen == [("arcade", Path("deal"))]


def test_checking_one_level_shows_people_only_that_one(tmp_path, capsys):
    file = shutil.copy(ROOT / "tests" / "samples" / "level-1.toml", tmp_path / "my.toml")
    assert main(["levels", "check", str(file)]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert len(lines) == 3 and lines[-1] == "Levels: 1. Stages: 0. Problems: 0."


@pytest.mark.parametrize("key", ["a" + ".a" * 30_000, "kind" + ".a" * 3000], ids=["a", "kind"])
def test_a_key_of_thousands_of_parts_is_refused(key, tmp_path, capsys):
    (tmp_path / "deep.toml").write_text(f"{key} = 1")
    assert main(["levels", "check", str(tmp_path)]) == 1
    assert "nested too deeply" in capsys.readouterr().err
