import json
from pathlib import Path

import pytest

from game.rules import read_record, replay, write_record
from positions import record

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.mark.parametrize(("name", "totals"), [("record-2", (113, 66)), ("record-classic-2", (190, 3, 22, 25, 0))])
def test_a_format_2_sample_opens_whole(name, totals):
    data = (SAMPLES / f"{name}.json").read_bytes()
    assert replay(read_record(data)).totals == totals
    assert json.loads(write_record(read_record(data))) == json.loads(data)


@pytest.mark.parametrize(
    ("game", "moves", "details", "version"),
    [
        ("classic", ["dice 1 2 3 4 5", "score chance"], {"players": 4, "source": "real"}, 1),
        ("yamb", [], {"columns": ["call", "hand"], "dice": 6, "floor_product": True}, 1),
        ("ziltch", ["hand 400"], {"players": 8, "source": "real"}, 1),
        ("classic", ["points chance 15"], {"source": "real"}, 2),
        ("classic", [], {"players": 5}, 2),
        ("yamb", [], {"columns": ["to_middle"]}, 2),
        ("yamb", [], {"long_last_turn": False}, 2),
        ("ziltch", [], {"opening": 0}, 2),
    ],
    ids=str,
)
def test_a_record_typed_as_format_1_is_written_in_the_oldest_format_that_holds_it(game, moves, details, version):
    typed = record(game, *moves, **details)
    assert json.loads(write_record(typed))["format"] == version
    assert read_record(write_record(typed)) == typed
