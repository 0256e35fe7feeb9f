import contextlib
import json
import sqlite3
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli.main import main
from game.store import database
from game.store.store import Store
from tests.store.matches import full_disk, posix_only

ROOT = Path(__file__).parents[2]
SAMPLE = ROOT / "tests" / "samples" / "class-1.json"


@pytest.fixture
def command(tmp_path, capsys):
    def run(*words, folder="data"):
        status = main(["class", *map(str, words), "--data-dir", str(tmp_path / folder), "--json"])
        out, err = capsys.readouterr()
        return (status, json.loads(out)["children"], json.loads(out)["attempts"]) if out else (status, err)

    return run


def test_a_class_travels_and_counts_once(command, tmp_path):
    assert command("import", SAMPLE) == command("export", tmp_path / "out.json") == (0, 2, 3)
    assert command("import", tmp_path / "out.json", folder="other") == (0, 2, 3)
    assert command("import", SAMPLE, folder="other") == (0, 0, 0)


@pytest.mark.parametrize(("answer", "names"), [("join", ["Red", "Blue"]), ("apart", ["Red", "Red 2", "Blue"])])
def test_namesakes_stop_the_import_until_the_flag_settles_them(command, tmp_path, answer, names):
    profiles = Store(tmp_path / "data", inline=True).profiles
    profiles.create("Red")
    status, message = command("import", SAMPLE)
    assert (status, len(profiles.all())) == (1, 1)
    assert "Red" in message and "--same-names" in message
    assert command("import", SAMPLE, "--same-names", answer) == (0, len(names) - 1, 3)
    assert [each.name for each in profiles.all()] == names


@pytest.mark.parametrize("name", ["profiles", "practice"])
@pytest.mark.parametrize(
    ("harm", "cause"), [("BEGIN EXCLUSIVE", "another program"), ("PRAGMA user_version = 9", "newer"), ("", "damaged")]
)
def test_an_export_that_cannot_be_whole_writes_nothing(command, tmp_path, monkeypatch, name, harm, cause):
    monkeypatch.setattr(database, "BUSY_TIMEOUT_S", 0.01)
    command("import", SAMPLE)
    path = tmp_path / "data" / f"{name}.sqlite3"
    if not harm:
        path.write_bytes(b"")
    with contextlib.closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute(harm)
        for _ in range(2):
            status, message = command("export", tmp_path / "out.json")
            assert status == 1 and cause in message and path.name in message
    assert not (tmp_path / "out.json").exists()


def test_importing_mends_a_damaged_database(command, tmp_path):
    command("import", SAMPLE)
    (tmp_path / "data" / "practice.sqlite3").write_bytes(b"")
    assert command("import", SAMPLE) == (0, 0, 3)


@posix_only
def test_an_import_on_a_full_disk_fails_and_can_be_repeated(command):
    with full_disk():
        status, message = command("import", SAMPLE)
    assert status == 1 and "disk is full" in message
    assert command("import", SAMPLE) == (0, 2, 3)


def test_a_mistyped_folder_is_not_exported_as_an_empty_class(command, tmp_path):
    status, message = command("export", tmp_path / "out.json")
    assert status == 1 and "no data folder" in message


@pytest.mark.parametrize("target", ["no stick/out.json", "data", "data/practice.sqlite3"])
def test_an_export_goes_only_where_a_class_file_may(command, tmp_path, target):
    command("import", SAMPLE)
    assert command("export", tmp_path / target)[0] == 1
    assert command("export", tmp_path / "out.json") == (0, 2, 3)


def test_the_command_does_not_load_pygame(tmp_path):
    code = "import sys; from game.cli.main import main; sys.exit(main() or 'pygame' in sys.modules)"
    words = ["class", "import", SAMPLE, "--data-dir", tmp_path]
    assert subprocess.run([sys.executable, "-c", code, *words], cwd=ROOT, capture_output=True).returncode == 0


def test_the_settings_are_left_as_they_are(command, tmp_path):
    Store(tmp_path / "data", inline=True).change_settings(classroom_lock=True)
    before = (tmp_path / "data" / "settings.json").read_bytes()
    command("import", SAMPLE)
    command("export", tmp_path / "out.json")
    assert (tmp_path / "data" / "settings.json").read_bytes() == before
