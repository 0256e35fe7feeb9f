"""Files that are really held open. Only Windows minds, so most of these prove something only there."""

import contextlib
import sys
import threading

import pytest

from game.store import files
from game.store.notices import Blocked, FileBlocked, Unusable
from game.store.store import Store
from tests.store.matches import match

windows_only = pytest.mark.skipif(sys.platform != "win32", reason="elsewhere an open file can be replaced")
OPERATIONS = {
    "replace": lambda path: files.write_atomic(path, b"new"),
    "rename": lambda path: files.move(path, path.with_name("moved")),
    "remove": files.remove,
}


@pytest.fixture
def path(tmp_path):
    (tmp_path / "file").write_bytes(b"old")
    return tmp_path / "file"


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(files, "PAUSES_S", (0.001,))


@pytest.mark.parametrize("operation", OPERATIONS)
def test_a_file_that_is_open_for_a_moment_is_waited_for(path, operation):
    closing = threading.Timer(0.1, path.open("rb").close)
    closing.start()
    OPERATIONS[operation](path)
    closing.join()
    after = {"replace": {"file": b"new"}, "rename": {"moved": b"old"}, "remove": {}}
    assert {each.name: each.read_bytes() for each in path.parent.iterdir()} == after[operation]


@windows_only
@pytest.mark.parametrize("operation", OPERATIONS)
def test_a_file_that_stays_open_is_named_as_the_cause(path, operation, impatient):
    with path.open("rb"), pytest.raises(FileBlocked) as refusal:
        OPERATIONS[operation](path)
    assert refusal.value.blocked == Blocked(path, "another_program")
    assert (list(path.parent.iterdir()), path.read_bytes()) == ([path], b"old")


@windows_only
def test_a_read_only_file_is_not_blamed_on_another_program(path, impatient):
    path.chmod(0o444)
    with contextlib.suppress(PermissionError):
        path.with_name("probe").touch()
        path.with_name("probe").replace(path)
        pytest.skip("Wine run by root replaces read-only files")
    with pytest.raises(FileBlocked) as refusal:
        files.write_atomic(path, b"new")
    assert refusal.value.blocked.by == "its_attribute"


@windows_only
def test_a_save_that_is_held_open_is_reported_and_lands_once_it_is_let_go(tmp_path, impatient):
    store, thrown = Store(tmp_path, inline=True), match(moves=["roll 1 2 3 4 5"])
    store.saves.write(match())
    (save,) = (tmp_path / "games").iterdir()
    with save.open("rb"):
        store.saves.write(thrown)
        assert (store.save_all(), store.take_notices()) == (False, [Blocked(save, "another_program")])
    assert store.save_all()
    assert Store(tmp_path).saves.unfinished() == [thrown]


def test_our_own_reader_costs_no_save(tmp_path):
    store, record = Store(tmp_path), match()
    store.saves.write(record).wait()
    tickets = [store.saves.write(record) for _ in range(30)]
    while not tickets[-1].done:
        assert store.saves.unfinished() == [record]
    assert (store.save_all(), store.take_notices()) == (True, [])


def test_a_saves_folder_that_cannot_be_listed_is_not_taken_for_an_empty_one(tmp_path):
    (tmp_path / "games").touch()
    store = Store(tmp_path, inline=True)
    assert (store.saves.unfinished(), store.saves.unlisted) == ([], True)
    assert store.take_notices() == [Unusable("saves", "unreadable", tmp_path / "games", moved=False)]
    (tmp_path / "games").unlink()
    assert (store.saves.unfinished(), store.saves.unlisted) == ([], False)
