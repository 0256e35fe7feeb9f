import json
import os
import threading
from dataclasses import replace

import pytest

from game.rules import read_record
from game.store import saves
from game.store.notices import Unusable
from game.store.store import Store
from tests.store.matches import match, sprint, typed


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path, inline=True)


def put(store, name, content):
    path = store.folder / "games" / name
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def test_a_saved_match_comes_back_with_its_names_kept_dice_and_throw_in_flight(store):
    players = [{"name": name} for name in ("Đorđe", "Милица", "Zoë")]
    record = match(moves=["roll 1 2 3 4 4", "keep 4 4"], players=players, pending={"turns": [3, 7]}, note="kept")
    store.saves.write(record)
    assert Store(store.folder).saves.unfinished() == [record]


def test_another_match_is_saved_beside_the_first_and_listed_before_it(store):
    store.saves.write(match(id="older"))
    os.utime(next((store.folder / "games").iterdir()), (1e9, 1e9))
    store.saves.write(match(id="newer"))
    assert [record.id for record in Store(store.folder).saves.unfinished()] == ["newer", "older"]


def test_a_ticket_is_done_only_when_its_write_has_landed_and_writes_land_in_order(tmp_path, monkeypatch):
    disk_ready = threading.Event()
    write = saves.write_atomic
    monkeypatch.setattr(saves, "write_atomic", lambda *what: disk_ready.wait(10) and write(*what))
    store = Store(tmp_path)
    positions = [match(moves=["roll 1 2 3 4 5", f"keep {face}"]) for face in range(1, 6)]
    tickets = [store.saves.write(position) for position in positions]
    assert not any(ticket.done for ticket in tickets)
    assert (store.saves.unfinished(), store.saves.move_in_flight) == (positions[-1:], True)
    disk_ready.set()
    store.flush()
    assert not store.saves.move_in_flight
    assert all(ticket.done and not ticket.failed for ticket in tickets)
    assert Store(tmp_path).saves.unfinished() == positions[-1:]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_typed_record_without_an_id_is_played_on_in_its_own_file(store, encoding):
    path = put(store, "Mine.JSON", typed(moves=["roll 1 2 3 4 5"]).encode(encoding))
    (record,) = store.saves.unfinished()
    assert Store(store.folder).saves.unfinished()[0].id == record.id
    assert store.saves.claim(record)
    store.saves.write(replace(record, moves=match(moves=["roll 1 2 3 4 5", "keep 5"]).moves))
    assert list(path.parent.iterdir()) == [path]
    assert str(read_record(path.read_bytes()).moves[-1]) == "keep 5"


@pytest.mark.parametrize("match_id", ["../../outside", "a/b", "CON", "x" * 400, "Милица"])
def test_any_id_is_saved_inside_the_games_folder(store, match_id):
    assert store.saves.claim(match(id=match_id))
    assert not store.saves.write(match(id=match_id)).failed
    assert [record.id for record in Store(store.folder).saves.unfinished()] == [match_id]


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (b"", "damaged"),
        (typed()[:30].encode(), "damaged"),
        (b"\0" * 4096, "damaged"),
        (b" " * 2_000_000, "damaged"),
        (typed(moves=["score chance"]).encode(), "damaged"),
        (json.dumps({"format": 3, "game": "a game to come"}).encode(), "newer"),
    ],
    ids=["empty", "cut", "zeros", "huge", "illegal", "newer"],
)
def test_an_unusable_save_is_set_aside_whole_and_the_others_still_open(store, content, fault):
    store.saves.write(match())
    put(store, "bad.json", content)
    assert store.saves.unfinished() == [match()]
    kept = store.folder / "set-aside" / "bad.json"
    assert store.take_notices() == [Unusable("save", fault, kept, moved=True)]
    assert kept.read_bytes() == content


def test_setting_aside_never_overwrites_an_earlier_file(store):
    for content in ("first", "second"):
        put(store, "bad.json", content)
        store.saves.unfinished()
    assert sorted(path.read_text() for path in (store.folder / "set-aside").iterdir()) == ["first", "second"]


def test_a_match_is_played_by_one_copy_at_a_time(store):
    other = Store(store.folder, inline=True)
    assert store.saves.claim(match())
    store.saves.write(match())
    assert not other.saves.claim(other.saves.unfinished()[0])
    store.saves.release(match())
    assert other.saves.claim(other.saves.unfinished()[0])


def match_locks(store):
    return [path for path in (store.folder / "locks").iterdir() if not path.name.startswith(("copy-", "gate."))]


def test_a_match_left_before_its_first_save_leaves_no_lock_behind(store):
    store.saves.claim(match())
    store.saves.release(match())
    assert match_locks(store) == []


def test_a_stale_listing_cannot_take_back_another_copys_throw(store):
    store.saves.write(match())
    other = Store(store.folder, inline=True)
    (stale,) = other.saves.unfinished()
    store.saves.write(match(moves=["roll 1 1 2 3 6"]))
    assert not other.saves.claim(stale)
    assert other.saves.claim(other.saves.unfinished()[0])


def test_a_match_that_another_copy_made_final_cannot_be_claimed(store):
    store.saves.write(sprint())
    other = Store(store.folder, inline=True)
    (stale,) = other.saves.unfinished()
    store.finalise(sprint())
    assert not other.saves.claim(stale)


def test_a_finished_match_stays_saved_until_it_is_final_and_then_leaves_no_file(store):
    store.saves.claim(sprint())
    store.saves.write(sprint())
    assert (store.saves.unfinished(), store.history.count()) == ([sprint()], 0)
    store.finalise(sprint())
    store.saves.write(sprint())
    assert (store.saves.unfinished(), store.history.count()) == ([], 1)
    files = [path for path in store.folder.rglob("*") if path.is_file()]
    left = [path.name for path in files if path.parent.name not in ("locks", "marks")]
    assert (left, match_locks(store)) == (["history.sqlite3"], [])
