import contextlib
import io
import itertools
import os
import random
import signal
import sqlite3
import sys
import zipfile
from pathlib import Path

import pytest

from game.store import backup_file, files, swap
from game.store.arcade import MIGRATIONS
from game.store.backup import bring_back, describe, make_backup, restore
from game.store.backup_file import Refused
from game.store.notices import FileBlocked, RestoreCutShort
from game.store.store import Store
from tests.store.matches import full_disk, match, posix_only, sprint, typed

SAMPLE = Path(__file__).parents[1] / "samples" / "backup-1.zip"
MANIFEST = "dice-tray-backup.json"


def used(folder, name):
    store = Store(folder, inline=True)
    store.profiles.create(name)
    store.saves.write(match(id=name))
    store.finalise(sprint(id=f"past {name}"))
    store.change_settings(last_setup={"by": name})
    for path in (f"levels/locks/{name} č.toml", "kiosk.toml", f"to-come/{name}.bin", "set-aside/history.sqlite3"):
        files.write_atomic(folder / path, name.encode())
    return store


def content(folder):
    """All that users stored, with each database as its SQL."""

    def read(path):
        if not path.read_bytes().startswith(b"SQLite"):
            return path.read_bytes()
        with contextlib.closing(sqlite3.connect(path)) as connection:
            return list(connection.iterdump())

    paths = {path.relative_to(folder): path for path in folder.rglob("*") if path.is_file()}
    return {name.as_posix(): read(path) for name, path in paths.items() if swap.is_data(name.parts[0])}


@pytest.fixture
def here(tmp_path):
    return used(tmp_path / "here", "Red")


@pytest.fixture
def there(tmp_path):
    return used(tmp_path / "there", "Blue")


@pytest.fixture
def file(tmp_path, there):
    (tmp_path / "backup.zip").write_bytes(make_backup(there))
    return tmp_path / "backup.zip"


def repack(file, changes, method=zipfile.ZIP_DEFLATED, prefix=""):
    with zipfile.ZipFile(file) as archive:
        members = {name: archive.read(name) for name in archive.namelist()} | changes
    with zipfile.ZipFile(file, "w", method) as archive:
        for name, data in members.items():
            if data is not None:
                archive.writestr(prefix + name, data)


def refusal(store, file):
    before = content(store.folder)
    with pytest.raises(Refused) as refused:
        restore(store, file)
    assert (content(store.folder), swap.replaced(store.folder)) == (before, [])
    assert not (store.folder / "restoring").exists()
    return refused.value.reason


def test_a_restore_brings_everything_at_once_and_keeps_what_was_there(here, there, file):
    before = content(here.folder)
    kept = restore(here, file)
    assert (content(here.folder), content(kept.path)) == (content(there.folder), before)
    assert [profile.name for profile in here.profiles.all()] == ["Blue"]
    assert (here.settings, here.saves.unfinished()) == (there.settings, [match(id="Blue")])

    undone = bring_back(here, kept)
    assert (content(here.folder), content(undone.path)) == (before, content(there.folder))
    assert swap.replaced(here.folder) == [undone, kept]
    kept.delete()
    assert list((here.folder / "replaced").iterdir()) == [undone.path]


def test_a_backup_of_format_1_opens(here):
    restore(here, SAMPLE)
    assert [profile.name for profile in here.profiles.all()] == ["Đorđe", "Милица"]
    assert (here.settings.computer_pace, here.history.count(), len(here.saves.unfinished())) == ("fast", 2, 1)
    assert {"kiosk/kiosk.sqlite3", "kiosk.toml", "classroom-pin.json", "levels/stage.toml"} < set(content(here.folder))
    assert here.take_notices() == []


def test_exports_logs_locks_and_earlier_data_are_neither_carried_nor_moved(here, file):
    for name in ("exports/class.json", "dice-tray.log", ".hidden"):
        files.write_atomic(here.folder / name, b"stays")
    restore(here, file)
    assert (here.folder / "exports/class.json").exists() and (here.folder / "dice-tray.log").exists()
    names = zipfile.ZipFile(io.BytesIO(make_backup(here))).namelist()
    assert {name.removeprefix("data/") for name in names} == {MANIFEST, *content(here.folder)}
    assert not [name for name in names if "Red" in name or "exports" in name or name.endswith((".log", ".lock"))]


def test_the_match_last_played_still_comes_first(here, there, tmp_path):
    for age, name in enumerate("dbca"):
        (there.folder / "games" / f"{name}.json").write_text(typed(id=name))
        os.utime(there.folder / "games" / f"{name}.json", (1e9, 1e9 - age))
    (tmp_path / "b.zip").write_bytes(make_backup(there))
    restore(here, tmp_path / "b.zip")
    assert [record.id for record in here.saves.unfinished()] == ["Blue", *"dbca"]


def test_a_backup_that_was_unpacked_and_packed_again_reads_the_same(here, there, file):
    repack(file, {}, zipfile.ZIP_STORED, "my backup/")
    restore(here, file)
    assert content(here.folder) == content(there.folder)


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({MANIFEST: None}, "not_a_backup"),
        ({MANIFEST: '{"format": 2}'}, "newer"),
        ({MANIFEST: "[" * 100_000}, "damaged"),
        ({MANIFEST: " " * 9_000_000}, "too_big"),
        ({"data/kiosk.toml": None}, "damaged"),
        ({"data/profiles.sqlite3": b""}, "damaged"),
        ({"data/profiles.sqlite3": b"?" * 5000}, "damaged"),
        *(({name: "x"}, "bad_name") for name in ("data/../x", "../x", "/x", "data//x", "data/C:x", "data/..\\x")),
    ],
    ids=lambda value: value if isinstance(value, str) else next(iter(value)),
)
def test_a_bad_backup_changes_nothing(here, file, changes, reason):
    repack(file, changes)
    assert refusal(here, file) == reason


def test_a_backup_past_a_limit_is_neither_made_nor_unpacked(here, file, monkeypatch):
    repack(file, {"data/zeros": bytes(2_000_000)})
    (here.folder / "zeros").write_bytes(bytes(2_000_000))
    for limit, value in (("MAX_BYTES", 1_000_000), ("MAX_FILES", 3), ("_MAX_LIST_BYTES", 300)):
        with monkeypatch.context() as patch:
            patch.setattr(backup_file, limit, value)
            for attempt in (lambda: describe(file), lambda: make_backup(here)):
                with pytest.raises(Refused, match="too_big"):
                    attempt()


def test_no_cut_or_flipped_byte_restores_anything_but_the_whole(there, file, tmp_path):
    whole, chance, wanted = file.read_bytes(), random.Random(1), content(there.folder)
    refused = 0
    for trial in range(150):
        at = chance.randrange(len(whole)) if trial % 2 else len(whole) - 1 - chance.randrange(900)
        flipped = whole[:at] + bytes([whole[at] ^ 1 << chance.randrange(8)]) + whole[at + 1 :]
        file.write_bytes(flipped if trial % 5 else whole[:at])
        try:
            with backup_file.opened(file) as backup:
                backup.unpack(tmp_path / str(trial))
        except Refused:
            refused += 1
        else:
            assert content(tmp_path / str(trial)) == wanted
    assert refused > 75


def newer(path):
    with contextlib.closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 99")


def test_a_backup_with_a_newer_database_is_refused(here, there, file):
    newer(there.folder / "profiles.sqlite3")
    repack(file, {"data/profiles.sqlite3": (there.folder / "profiles.sqlite3").read_bytes()})
    assert refusal(here, file) == "newer"


@pytest.mark.parametrize("name", ["profiles.sqlite3", "arcade.sqlite3"], ids=["open", "never opened"])
@pytest.mark.parametrize(("harm", "reason"), [(newer, "newer"), (lambda path: path.write_bytes(b""), "damaged")])
def test_no_backup_is_made_without_a_database(here, name, harm, reason):
    Store(here.folder, inline=True).database("arcade", MIGRATIONS).query("SELECT 1")
    harm(here.folder / name)
    for _ in range(2):
        with pytest.raises(Refused) as refused:
            make_backup(here)
        assert (refused.value.reason, refused.value.file) == (reason, name)


@posix_only
def test_no_backup_is_made_without_a_file_that_cannot_be_read(here):
    (here.folder / "levels" / "shared").symlink_to(here.folder / "unplugged")
    with pytest.raises(OSError, match="shared"):
        make_backup(here)


@posix_only
def test_what_a_full_disk_refused_is_backed_up_and_never_restored_over(here, there, file):
    thrown = match(id="Red", moves=["roll 1 2 3 4 5"])
    with full_disk():
        here.profiles.create("Green")
        here.saves.write(thrown)
        here.change_settings(numerals=True)
        assert refusal(here, file) == "unsaved"
        made = make_backup(here)
    file.write_bytes(made)
    restore(there, file)
    assert (len(there.profiles.all()), there.saves.unfinished(), there.settings.numerals) == (2, [thrown], True)


@posix_only
def test_a_restore_on_a_full_disk_changes_nothing(here, file):
    before = content(here.folder)
    with full_disk(), pytest.raises(OSError, match="too large"):
        restore(here, file)
    assert content(here.folder) == before


def test_a_restore_waits_for_another_copy_to_close(here, there, file):
    other = Store(here.folder)
    assert refusal(here, file) == "other_copy"
    other.close()
    restore(here, file)
    assert content(here.folder) == content(there.folder)


@pytest.mark.skipif(sys.platform != "win32", reason="elsewhere an open file can be moved")
def test_a_file_held_open_undoes_the_restore(here, file, monkeypatch):
    monkeypatch.setattr(files, "PAUSES_S", ())
    before = content(here.folder)
    with (here.folder / "settings.json").open(), pytest.raises(FileBlocked, match="settings"):
        restore(here, file)
    assert content(here.folder) == before


def test_a_restore_that_fails_at_any_move_is_undone(here, there, file, monkeypatch):
    before = content(here.folder)
    for failing in itertools.count():
        calls = itertools.count()

        def move(source, target, failing=failing, calls=calls):
            if next(calls) == failing:
                raise OSError("refused")
            return files.move(source, target)

        monkeypatch.setattr(swap, "move", move)
        with contextlib.suppress(OSError):
            restore(here, file)
            break
        assert content(here.folder) == before
    assert failing > 15 and content(here.folder) == content(there.folder)


@posix_only
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_restore_that_is_killed_at_any_step_is_whole_or_undone(there, file, tmp_path):
    outcomes = set()
    for step in itertools.count():
        folder = tmp_path / str(step)
        used(folder, "Red").close()
        before = content(folder)
        if (child := os.fork()) == 0:
            store, calls = Store(folder, inline=True), itertools.count()

            def watch(frame, event, called, step=step, calls=calls):
                if event == "c_call" and called in (os.replace, os.rmdir) and next(calls) == step:
                    os.kill(os.getpid(), signal.SIGKILL)

            try:
                sys.setprofile(watch)
                restore(store, file)
            finally:
                os._exit(0)
        was_killed = os.waitpid(child, 0)[1] != 0
        notices = Store(folder, inline=True).take_notices()
        outcomes.update(notices)
        if content(folder) == before:
            assert (notices, swap.replaced(folder)) == ([RestoreCutShort("undone")], [])
        else:
            (kept,) = swap.replaced(folder)
            assert (content(folder), content(kept.path)) == (content(there.folder), before)
            assert RestoreCutShort("undone") not in notices
        if not was_killed:
            break
    assert outcomes == {RestoreCutShort("undone"), RestoreCutShort("finished")}
