import pickle
from random import Random

import numpy as np
import pytest

from game.players import StrategyError, advise, plan, tables
from game.players.classic.values import turn_for_points
from played_games import after, classic, ziltch

SHIPPED = tables.TABLES


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(tables, "TABLES", tmp_path)
    tables.load_array.cache_clear()
    turn_for_points.cache_clear()
    yield tmp_path
    tables.load_array.cache_clear()


def test_the_tables_fit_in_ten_megabytes():
    assert 0 < sum(path.stat().st_size for path in SHIPPED.iterdir()) <= 10_000_000


def test_without_its_table_sharp_says_so_and_the_other_levels_play_on(folder):
    state = after(classic(), "roll 1 2 3 4 5")
    with pytest.raises(StrategyError, match=r"classic\.npz is missing"):
        advise(state)
    for level in ("easy", "normal"):
        assert str(plan(state, level, Random())[0]) == "score large_straight"
        assert plan(after(ziltch(0, 0), "roll 1 2 3 4 5 6"), level, Random())


@pytest.mark.parametrize(
    "arrays",
    [
        {"other": np.zeros(3)},
        {"values": np.zeros(4)},
        {"values": np.full(3, np.nan)},
        {"values": np.array(list("abc"))},
    ],
)
def test_a_table_with_the_wrong_contents_is_damaged(folder, arrays):
    tables.save_table("odd", arrays)
    with pytest.raises(StrategyError, match="damaged"):
        tables.load_array("odd", "values", (3,))


def test_a_pickle_is_never_loaded(folder):
    (folder / "plain.npz").write_bytes(pickle.dumps(np.zeros(3)))
    np.savez(folder / "nested.npz", format=np.array(1), values=np.array([{}, {}, {}]))
    for name in ("plain", "nested"):
        with pytest.raises(StrategyError, match="damaged"):
            tables.load_array(name, "values")


def test_a_newer_table_is_refused(folder):
    np.savez(folder / "later.npz", format=np.array(tables.FORMAT + 1), values=np.zeros(3))
    with pytest.raises(StrategyError, match="another version"):
        tables.load_array("later", "values")


def test_no_changed_byte_or_lost_tail_gives_wrong_values(folder):
    values = np.arange(20.0)
    path = tables.save_table("small", {"values": values})
    whole = path.read_bytes()
    refused = 0
    for at in range(len(whole)):
        for damaged in (whole[:at], whole[:at] + bytes([whole[at] ^ 0x55]) + whole[at + 1 :]):
            path.write_bytes(damaged)
            tables.load_array.cache_clear()
            try:
                assert (tables.load_array("small", "values", (20,)) == values).all()
            except StrategyError:
                refused += 1
    assert refused > len(whole)


def test_a_table_that_claims_any_other_compression_is_damaged(folder):
    path = tables.save_table("small", {"values": np.arange(2000.0)})
    whole = path.read_bytes()
    method = whole.rindex(b"PK\x01\x02") + 10
    for other in set(range(100)) - {whole[method]}:  # 12 is bzip2, 14 LZMA and, from Python 3.14, 93 Zstandard
        path.write_bytes(whole[:method] + bytes([other]) + whole[method + 1 :])
        with pytest.raises(StrategyError, match="damaged"):
            tables.load_array("small", "values")
