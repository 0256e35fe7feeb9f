import datetime
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import game.rules
from game.rules import Player, RecordError, deal_row, read_record, replay, write_record
from game.rules.errors import NewerFormat
from game.rules.record_json import MAX_BYTES, MAX_MOVES

CLEAN = {
    "format": 1,
    "game": "yamb",
    "options": {"columns": ["free", "call"], "dice": 5},
    "players": [{"name": "Đorđe"}, {"name": "Милица"}, {"name": "Zoë", "computer": "sharp"}],
    "moves": ["roll 4 4 1 4 6", "call fours", "keep 4 4 4", "roll 4 2", "score call fours"],
}
TEXT = json.dumps(CLEAN, ensure_ascii=False, indent=1)


def changed(**keys):
    return json.dumps(CLEAN | keys)


def test_the_exported_names_are_the_promised_ones():
    assert set(game.rules.__all__) >= {
        "Player",
        "Record",
        "RecordError",
        "deal_row",
        "read_record",
        "replay",
        "write_record",
    }


def test_the_format_1_sample_opens_whole():
    data = (Path(__file__).parent.parent / "samples" / "record-1.json").read_bytes()
    record = read_record(data)
    assert replay(record).totals == (500, 0)
    assert record.players[0] == Player("Милица", profile="5d1c", tokens=-2, keeps_score=True, side=2)
    assert json.loads(write_record(record)) == json.loads(data)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_record_reads_the_same_however_it_was_saved(encoding, newline):
    assert read_record(TEXT.replace("\n", newline).encode(encoding)) == read_record(TEXT)


def test_letter_case_and_stray_spaces_do_not_matter():
    typed = {
        "Format": "1",
        " GAME ": " Yamb",
        "Options": {"Columns": ["Free ", "CALL"], "DICE": 5},
        "Players": [{"Name": " Đorđe"}, {"name": "Милица"}, {"name": "Zoë", "Computer": "Sharp "}],
        "moves": [" ROLL  4 4\t1 4\u00a06 ", "Call Fours", "keep 4 4 4", "ｒｏｌｌ ４ ２", "SCORE Call FOURS"],
    }
    assert read_record(json.dumps(typed)) == read_record(TEXT)


def test_names_and_unknown_keys_are_written_back_unchanged():
    document = CLEAN | {"Venue": {"table": 3}, "pending": ["anything"]}
    document["players"] = [{"name": "Zoë", "hat": True, "colour": "red"}]
    assert json.loads(write_record(read_record(json.dumps(document)))) == document


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"[]", "JSON object"),
        (TEXT[:-20].encode(), "line"),
        (TEXT.replace('"yamb"', "“yamb”"), "straight double quotes"),
        ('{"format": 1,}', "comma"),
        ('{"name": "Zoë"}'.encode("cp1252"), "save the file as UTF-8"),
        ('{"format": 1, "Format": 1}', "twice"),
        ('{"format": 1, "a": "\\ud800"}', "broken Unicode"),
        ("[" * 100_000, "nested"),
        ("9" * 5000, "digits"),
        (b" " * (MAX_BYTES + 1), "1,000,000 bytes"),
        (changed(moves=["keep"] * (MAX_MOVES + 1)), "20,000 moves"),
        (changed(game="poker"), "no game"),
        (changed(options={"colums": ["free"]}), 'no option "colums"'),
        (changed(options={"columns": []}), "one or more"),
        (changed(options={"dice": 7}), "5 or 6"),
        (changed(players=[]), "1 to 8 players"),
        (changed(players=["Red"]), "a player"),
        (changed(players=[{"name": "Red", "computer": "genius"}]), "easy, normal, sharp"),
        (changed(hints="yes"), "true or false"),
        (changed(source="deal", date="2026-03-14"), "solo game of classic"),
        (changed(date="14/03/2026"), "YYYY-MM-DD"),
        (changed(moves=["roll 1 2 3 4 7"]), 'move 1, "roll 1 2 3 4 7": "7" is not a face'),
        (changed(moves=["keep 1", "dance"]), "move 1"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_record_is_refused_with_its_cause(data, cause):
    with pytest.raises(RecordError, match=cause):
        read_record(data)


def test_a_newer_format_is_told_from_damage():
    with pytest.raises(NewerFormat, match="format 3"):
        read_record(changed(format=3, moves="anything"))


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8) | st.sampled_from(CLEAN["moves"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["name", "columns", "dice"]), inner),
    max_leaves=5,
)


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.sampled_from([*CLEAN, "id", "source", "date", "started", "hints"]), JSON)
def test_any_value_under_any_key_is_read_or_refused(key, value):
    try:
        record = read_record(changed(**{key: value}))
    except RecordError as error:
        assert str(error)
    else:
        assert replay(read_record(write_record(record))) == replay(record)


def test_the_deal_never_changes():
    # Worked out with sha256sum: the digests begin cc7bf94871fc and 62a1ed5c68ba.
    assert deal_row(datetime.date(2026, 3, 14), 1, 1) == (1, 4, 4, 1, 6)
    assert deal_row(datetime.date(2026, 12, 25), 13, 3) == (3, 6, 4, 3, 3)


def test_a_deal_is_held_to_its_date():
    day = datetime.date(2026, 3, 14)
    first, second = deal_row(day, 1, 1), deal_row(day, 1, 2)
    moves = [f"roll {' '.join(map(str, first))}", f"keep {first[0]}", f"roll {' '.join(map(str, second[3::-1]))}"]
    deal = {"format": 1, "game": "classic", "players": [{"name": "Red"}], "source": "deal", "moves": moves}
    assert replay(read_record(json.dumps(deal | {"date": "2026-03-14"}))).turn.throws == 2
    with pytest.raises(RecordError, match=r"move 1.*not the dealt faces"):
        read_record(json.dumps(deal | {"date": "2026-03-15"}))
