from unittest import mock

import pytest

from game.play.match import new_record
from game.rules import Player
from game.store.store import Store
from game.ui.screens.shared.launch import end_match, open_match, play
from playing import flick, sit, wait_for_turn
from positions import record

BEGUN = record("classic", "roll 1 2 3 4 6")


@pytest.mark.parametrize("game", ["classic", "arcade"])
def test_play_works_with_real_threads_straight_after_going_home(drive, tmp_path, game):
    driver = drive(store=Store(tmp_path / "data"))
    driver.app.go_home()
    play(driver.app, game)
    driver.catch_up()
    assert driver.scene.match.record.game == game


@pytest.mark.parametrize("act", [open_match, lambda app, match: end_match(app, match, list)])
def test_a_match_that_another_copy_has_is_left_alone(drive, tmp_path, act):
    sit(drive(folder=tmp_path / "data"), BEGUN)
    second = drive(folder=tmp_path / "data")
    act(second.app, BEGUN)
    second.catch_up()
    assert second.sees("open in another window") and len(second.app.scenes) == 1


def test_the_table_asks_only_once_whether_a_deal_counts(drive):
    driver = drive()
    deals, now = driver.store.history.deals, driver.now()
    with mock.patch.object(deals, "counts", wraps=deals.counts) as counts:
        sit(driver, new_record("classic", [Player("Red")], now, source="deal", date=now.date()))
        flick(driver)
        wait_for_turn(driver)
    assert counts.call_count == 1
