import contextlib
import sqlite3
import sys
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from game.store import database, losses, sqlite_file
from game.store.database import DamagedRow
from game.store.faults import NotSaved, Unreadable, strictly, watching
from game.store.store import Store

SCHEMA = ["CREATE TABLE notes (text TEXT); CREATE INDEX by_text ON notes (text);"]


@pytest.fixture
def store(tmp_path, monkeypatch):
    monkeypatch.setattr(database, "BUSY_TIMEOUT_S", 0.01)
    return Store(tmp_path, inline=True)


@pytest.fixture
def notes(store):
    notes = store.database("notes", SCHEMA)
    add(notes, "first")
    return notes


def add(notes, text):
    notes.execute("INSERT INTO notes VALUES (?)", (text,))


def texts(notes):
    return [text for (text,) in notes.query("SELECT text FROM notes ORDER BY rowid")]


@contextlib.contextmanager
def other_program(path, sql):
    with contextlib.closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute(sql)
        yield connection


@pytest.mark.parametrize("meanwhile", [[], ["second"]])
def test_the_first_read_after_a_lock_is_from_the_disk(notes, meanwhile):
    with other_program(notes.path, "BEGIN EXCLUSIVE"):
        for text in meanwhile:
            add(notes, text)
        with watching() as faults:
            assert texts(notes) == meanwhile
    assert [(type(fault), fault.reason) for fault in faults] == [(Unreadable, "locked")]
    with strictly():
        assert texts(notes) == ["first", *meanwhile]
    assert notes.durable


def test_an_ordinary_read_catches_up_after_a_lock_too(notes):
    with other_program(notes.path, "BEGIN EXCLUSIVE"):
        add(notes, "second")
    assert (texts(notes), notes.durable) == (["first", "second"], True)


def test_a_strict_write_that_fails_leaves_nothing_behind(notes):
    with other_program(notes.path, "BEGIN IMMEDIATE"), pytest.raises(NotSaved, match="another program"), strictly():
        add(notes, "second")
    assert (texts(notes), notes.durable) == (["first"], True)


def test_a_snapshot_has_what_is_still_only_in_memory(notes):
    with other_program(notes.path, "BEGIN IMMEDIATE"), contextlib.closing(sqlite3.connect(":memory:")) as copy:
        add(notes, "second")
        copy.deserialize(notes.snapshot())
        assert copy.execute("SELECT * FROM notes ORDER BY rowid").fetchall() == [("first",), ("second",)]
        assert not notes.catch_up()
    assert notes.catch_up()


@pytest.mark.parametrize(("sql", "reason"), [("BEGIN EXCLUSIVE", "locked"), ("PRAGMA user_version = 9", "newer")])
def test_there_is_no_snapshot_of_a_file_that_cannot_be_read(notes, sql, reason):
    with other_program(notes.path, sql), pytest.raises(Unreadable) as refusal:
        notes.snapshot()
    assert refusal.value.reason == reason


def test_damage_that_no_query_trips_over_refuses_every_snapshot_and_stays(notes):
    damaged = notes.path.read_bytes().replace(b"first", b"frost", 1)
    notes.path.write_bytes(damaged)
    for _ in range(2):
        with pytest.raises(Unreadable, match="damaged"):
            notes.snapshot()
    assert notes.path.read_bytes() == damaged


@pytest.mark.parametrize("size", [0, 1])
def test_an_emptied_file_is_damaged_and_not_new(store, notes, size):
    notes.path.write_bytes(notes.path.read_bytes()[:size])
    with watching() as faults:
        assert texts(notes) == []
    assert [fault.reason for fault in faults] == ["damaged"]
    assert [(notice.fault, notice.moved) for notice in store.take_notices()] == [("damaged", True)]


def test_a_kill_while_creating_leaves_no_file_to_be_taken_for_damaged(store, monkeypatch):
    notes = store.database("notes", SCHEMA)
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr("os.fsync", sys.exit)
        add(notes, "first")
    assert not notes.path.exists()


def test_a_copy_that_comes_second_at_creating_leaves_the_file_alone(notes):
    sqlite_file.create(notes.path, SCHEMA)
    assert texts(notes) == ["first"]
    assert not list(notes.path.parent.glob("*.draft"))


def test_a_damaged_file_is_closed_before_it_is_moved(store, notes, monkeypatch):
    add(notes, "second")
    move = losses.set_aside

    def move_if_free(path, *details):
        with other_program(path, "PRAGMA busy_timeout = 0") as connection:
            connection.execute("BEGIN EXCLUSIVE")
        return move(path, *details)

    def stop_halfway(connection):
        cursor = connection.execute("SELECT * FROM notes")
        if cursor.fetchone():
            raise DamagedRow

    monkeypatch.setattr(losses, "set_aside", move_if_free)
    notes.read(stop_halfway)
    assert [notice.moved for notice in store.take_notices()] == [True]


@pytest.mark.parametrize(
    ("path", "address"),
    [
        (PureWindowsPath(r"\\server\share\a b.sqlite3"), "file:////server/share/a%20b.sqlite3"),
        (PureWindowsPath(r"C:\Đ\a.sqlite3"), "file:///C:/%C4%90/a.sqlite3"),
        (PurePosixPath("/a?b#c%"), "file:///a%3Fb%23c%25"),
    ],
)
def test_an_address_names_no_host(path, address):
    assert sqlite_file.address(path) == address
