import json

import pytest

from game.store.pin import CLASSROOM_PIN_FILE
from game.store.settings import Settings
from game.store.store import Store
from tests.store.matches import full_disk, posix_only


def opened(folder, content):
    (folder / "settings.json").write_bytes(content)
    return Store(folder, inline=True)


def test_a_change_lasts_and_keeps_unknown_keys(tmp_path):
    store = opened(tmp_path, b'{"format": 1, "to_come": [1]}')
    store.change_settings(large_text=True, last_setup={"yamb": {"names": ["Милица"]}})
    assert Store(tmp_path).settings == Settings(large_text=True, last_setup={"yamb": {"names": ["Милица"]}})
    assert json.loads((tmp_path / "settings.json").read_bytes())["to_come"] == [1]


def test_two_copies_keep_each_others_changes(tmp_path):
    one, other = Store(tmp_path, inline=True), Store(tmp_path, inline=True)
    one.change_settings(numerals=True)
    other.change_settings(music_volume=0)
    assert Store(tmp_path).settings == Settings(numerals=True, music_volume=0)


@pytest.mark.parametrize("change", [{"music_volume": 1.5}, {"computer_pace": "warp"}, {"loudness": 1}])
def test_an_impossible_change_is_refused(tmp_path, change):
    store = Store(tmp_path, inline=True)
    with pytest.raises((TypeError, ValueError)):
        store.change_settings(**change)
    assert store.settings == Settings()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32"])
def test_settings_saved_by_any_editor_read_the_same(tmp_path, encoding):
    store = opened(tmp_path, '{\r\n"format": 1,\r\n"left_handed": true}'.encode(encoding))
    assert (store.settings, store.take_notices()) == (Settings(left_handed=True), [])


def test_typed_settings_read_the_same_whatever_their_case_spacing_and_quotes(tmp_path):
    store = opened(tmp_path, b'{"Format": "1", " Dice_Style": "Ruby ", "music_volume": "0.5", "numerals": "True"}')
    assert (store.settings, store.take_notices()) == (Settings(dice_style="ruby", music_volume=0.5, numerals=True), [])


def test_one_bad_value_does_not_cost_the_other_settings(tmp_path):
    store = opened(tmp_path, b'{"format": 1, "music_volume": 70, "classroom_lock": true}')
    assert [notice.detail for notice in store.take_notices()] == ["music_volume has an impossible value"]
    assert store.settings == Store(tmp_path).settings == Settings(classroom_lock=True)


@pytest.mark.parametrize(
    ("content", "fault"), [(b"{", "damaged"), (b"[]", "damaged"), (b"\xff\xfa", "damaged"), (b'{"format": 2}', "newer")]
)
def test_unusable_settings_are_set_aside_and_the_defaults_apply(tmp_path, content, fault):
    store = opened(tmp_path, content)
    (notice,) = store.take_notices()
    assert (store.settings, notice.fault, notice.path.read_bytes()) == (Settings(), fault, content)


LOCKED = b'{"format": 1, "classroom_lock": true}'
DAMAGE = {
    "stray comma": LOCKED.replace(b"}", b",}"),
    "stray comma in UTF-16": LOCKED.replace(b"}", b",}").decode().encode("utf-16"),
    "cut short": LOCKED[:20],
    "empty": b"",
    "zeros": bytes(40),
    "bad value": LOCKED.replace(b"true", b'"yes"'),
    "newer": b'{"format": 2, "lock": "on"}',
    "huge": b" " * 200_000 + LOCKED,
    "deep": b'{"a": ' + b"[" * 90_000,
}


@pytest.mark.parametrize("content", DAMAGE.values(), ids=DAMAGE)
def test_no_damage_opens_the_classroom_lock_now_or_later(tmp_path, content):
    (tmp_path / CLASSROOM_PIN_FILE).touch()
    store = opened(tmp_path, content)
    (notice,) = store.take_notices()
    assert store.settings.classroom_lock and notice.path.read_bytes() == content
    later = Store(tmp_path)
    assert (later.settings.classroom_lock, later.take_notices()) == (True, [])


@posix_only
def test_the_lock_outlasts_damage_on_a_full_disk(tmp_path):
    (tmp_path / "settings.json").write_bytes(DAMAGE["stray comma"])
    with full_disk():
        assert Store(tmp_path, inline=True).settings.classroom_lock
    assert Store(tmp_path, inline=True).settings.classroom_lock


def test_the_lock_outlasts_damage_done_while_the_game_runs(tmp_path):
    store = opened(tmp_path, LOCKED)
    (tmp_path / "settings.json").write_bytes(b"?")
    store.change_settings(numerals=True)
    assert Store(tmp_path).settings == Settings(numerals=True, classroom_lock=True)


def test_settings_that_cannot_be_opened_are_reported_and_keep_the_lock(tmp_path):
    (tmp_path / CLASSROOM_PIN_FILE).touch()
    (tmp_path / "settings.json").mkdir()
    store = Store(tmp_path, inline=True)
    assert store.settings.classroom_lock
    assert [notice.fault for notice in store.take_notices()] == ["unreadable"]


def test_a_stray_comma_does_not_turn_on_a_lock_that_was_off(tmp_path):
    (tmp_path / CLASSROOM_PIN_FILE).touch()
    assert not opened(tmp_path, b'{"classroom_lock": false,}').settings.classroom_lock


@pytest.mark.parametrize("locked", [True, False])
def test_deleting_the_settings_leaves_the_lock_as_it_was(tmp_path, locked):
    (tmp_path / CLASSROOM_PIN_FILE).touch()
    opened(tmp_path, LOCKED).change_settings(classroom_lock=locked)
    (tmp_path / "settings.json").unlink()
    Store(tmp_path, inline=True).change_settings(numerals=True)
    assert Store(tmp_path).settings.classroom_lock == locked


def test_a_pin_that_release_1_left_behind_locks_nobody(tmp_path):
    (tmp_path / CLASSROOM_PIN_FILE).touch()
    assert not Store(tmp_path).settings.classroom_lock


def test_depth_is_refused_before_parsing(tmp_path):
    (notice,) = opened(tmp_path, b'{"a": ' + b"[" * 150 + b"]" * 150 + b"}").take_notices()
    assert "nested too deeply" in notice.detail
