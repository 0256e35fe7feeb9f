import shutil
from pathlib import Path

import pytest

from game.store import pin as pin_module
from game.store.pin import Pin, Verdict

SAMPLE = Path(__file__).parents[1] / "samples" / "pin-1.json"


class Clock:
    now = 1_800_000_000.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def pin(tmp_path, clock):
    return Pin(Path(shutil.copy(SAMPLE, tmp_path / "pin.json")), clock)


def miss(pin, times):
    assert [pin.check("0000") for _ in range(times)] == [Verdict.WRONG] * times


def test_the_first_format_still_opens(pin):
    assert pin.check("2468") is Verdict.RIGHT


def test_there_is_no_default_pin(tmp_path):
    pin = Pin(tmp_path / "pin.json")
    assert not pin.is_set
    assert pin.check("") is pin.check("0000") is Verdict.WRONG


def test_the_file_holds_neither_the_digits_nor_the_same_hash_twice(pin):
    pin.set("13572468")
    first = pin.path.read_text()
    pin.set("13572468")
    assert "13572468" not in first
    assert pin.path.read_text() != first
    assert pin.check("13572468") is Verdict.RIGHT


@pytest.mark.parametrize("typed", ["", "123", "123456789", "12a4", "１２３４", "1234\n"])
def test_a_pin_is_four_to_eight_digits(pin, typed):
    with pytest.raises(ValueError, match="4 to 8 digits"):
        pin.set(typed)


def test_three_wrong_tries_earn_a_wait_that_outlasts_a_restart(pin, clock):
    miss(pin, 3)
    restarted = Pin(pin.path, clock)
    assert restarted.check("2468") is Verdict.WAIT
    clock.now += 15
    assert restarted.check("2468") is Verdict.RIGHT
    miss(restarted, 1)
    assert restarted.wait_left() == 0


def test_the_wait_doubles_up_to_five_minutes(pin, clock):
    miss(pin, 2)
    waits = []
    for _ in range(7):
        miss(pin, 1)
        waits.append(pin.wait_left())
        clock.now += waits[-1]
    assert waits == [15, 30, 60, 120, 240, 300, 300]


def test_a_clock_put_back_does_not_lengthen_the_wait(pin, clock):
    miss(pin, 3)
    clock.now = 1000.0
    assert pin.wait_left() == 15
    clock.now += 15
    assert pin.wait_left() == 0


def test_wrong_tries_count_on_a_full_disk(pin, monkeypatch):
    def refuse(path, data):
        raise OSError("full")

    monkeypatch.setattr(pin_module, "write_atomic", refuse)
    miss(pin, 3)
    assert pin.check("2468") is Verdict.WAIT


@pytest.mark.parametrize("spoil", [lambda text: text[:20], lambda text: text.replace('"format":1', '"format":2')])
def test_a_damaged_or_newer_file_stays_shut_and_untouched(pin, spoil):
    spoiled = spoil(pin.path.read_text())
    pin.path.write_text(spoiled)
    assert pin.is_set and pin.is_unreadable
    assert pin.check("2468") is Verdict.WRONG
    assert pin.path.read_text() == spoiled


@pytest.mark.parametrize(("hours", "left"), [(-1, None), (0, 86400), (23, 3600), (24, 0), (168, 0), (169, None)])
def test_a_reset_waits_a_day_and_lapses_in_a_week(pin, clock, hours, left):
    shutil.copy(SAMPLE.with_name("pin-reset-1.json"), pin.path.with_name("pin-reset.json"))
    clock.now += hours * 3600
    assert pin.reset_wait_left() == left


@pytest.mark.parametrize("end", [lambda pin: pin.check("2468"), lambda pin: pin.set("1357")])
def test_only_the_right_pin_or_a_new_one_calls_a_reset_off(pin, end):
    pin.ask_for_reset()
    assert pin.path.read_bytes() == SAMPLE.read_bytes()
    miss(pin, 1)
    assert pin.reset_wait_left() == 86400
    end(pin)
    assert pin.reset_wait_left() is None
