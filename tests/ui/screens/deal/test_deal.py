import datetime
from dataclasses import replace

import pytest

from game.hosts.headless import MemoryClipboard
from game.play.match import Match
from game.play.policy import Policy
from game.players import tables
from game.players.classic.values import turn_for_points
from game.rules import Player, deal_row, replay
from game.ui.screens.deal.entry import DealScene
from game.ui.screens.deal.result import DealResultScene
from game.ui.screens.review.review import ReviewScene
from game.ui.screens.table.table import TableScene
from played_deals import dealt, member

TODAY = datetime.date(2026, 3, 14)
DAY = datetime.timedelta(days=1)
GUEST = Player("Guest")


@pytest.fixture
def clipboard(monkeypatch):
    copied = []
    monkeypatch.setattr(MemoryClipboard, "write", lambda self, text: copied.append(text) or True)
    return copied


def at_the_door(driver):
    driver.open(DealScene(driver.app))
    return driver


def throw(driver):
    """Returns the faces on top of the dice in the tray."""
    table = driver.scene
    driver.until(lambda: table.takes_input and table.source.tray.can_throw)
    before = table.match.state.turn.throws
    driver.wait(0.5)
    driver.tap("roll")
    driver.until(lambda: table.match.state.turn.throws > before and not table.source.tray.busy, dt=0.2)
    return sorted(table.source.tray.values.values())


def result_of(driver, record):
    return driver.open(DealResultScene(driver.app, Match(record, driver.store)))


def test_a_deal_played_by_touch_shows_the_dealt_faces_and_counts(drive):
    driver = at_the_door(drive())
    assert driver.sees("14 March 2026") and driver.sees("Look away")
    driver.tap("Play")
    table = driver.scene
    for turn, box in enumerate(table.match.state.card.open_boxes, 1):
        assert throw(driver) == sorted(deal_row(TODAY, turn, 1))
        assert driver.sees("14 March 2026") and not driver.can_tap("Hint")
        driver.tap(box)
    driver.until(lambda: driver.sees("They range from Easy to Sharp"))
    driver.settle()
    assert all(driver.sees(level) for level in ("Easy", "Normal", "Sharp"))
    driver.tap("Review")
    assert driver.sees("Costliest decisions")
    driver.tap("back")
    driver.tap("Calendar")
    assert driver.sees(f"You scored {table.match.state.totals[0]}.") and driver.sees("Streak: 1 day")


@pytest.mark.parametrize("hours", [10, -16])
def test_midnight_a_restart_and_another_time_zone_change_nothing_in_a_deal_under_way(drive, tmp_path, hours):
    driver = at_the_door(drive(folder=tmp_path))
    driver.tap("Play")
    throw(driver)
    driver.epoch += datetime.timedelta(hours=hours)
    assert throw(driver) == sorted(deal_row(TODAY, 1, 2))
    driver.close()

    later = drive(folder=tmp_path)
    later.epoch = datetime.datetime(2026, 3, 14, 15, tzinfo=datetime.UTC).astimezone(
        datetime.timezone(datetime.timedelta(hours=hours))
    )
    assert later.now().date() != TODAY
    at_the_door(later).tap("Continue")
    assert throw(later) == sorted(deal_row(TODAY, 1, 3))
    assert later.sees("14 March 2026") and not later.sees("practice")


def test_the_attempt_is_spent_by_its_first_throw_and_not_before(drive):
    driver = at_the_door(drive())
    for throws, offer in ((0, "Play"), (1, "Practise")):
        driver.tap("Play")
        for _ in range(throws):
            throw(driver)
        driver.scene.match.abandon()
        driver.app.pop()
        driver.settle()
        assert driver.can_tap(offer)
    driver.tap("Practise")
    throw(driver)
    assert driver.sees("14 March 2026, practice") and driver.can_tap("Hint")


def test_a_past_date_is_practice_and_a_future_one_is_closed(drive):
    driver = at_the_door(drive())
    assert not driver.can_tap(TODAY + DAY) and not driver.can_tap("caret-right")
    driver.tap("caret-left")
    driver.tap(datetime.date(2026, 2, 3))
    driver.tap("Practise")
    assert throw(driver) == sorted(deal_row(datetime.date(2026, 2, 3), 1, 1))
    assert driver.sees("3 February 2026, practice")


def test_the_door_moves_on_to_the_new_day_at_midnight(drive):
    driver = at_the_door(drive())
    driver.epoch += DAY
    driver.wait(0.1)
    assert driver.sees("15 March 2026") and driver.can_tap("Play")


def test_each_player_has_a_first_attempt_of_their_own(drive):
    driver = drive()
    ada, bo = member(driver, "Ada"), member(driver, "Bo")
    driver.store.finalise(dealt(driver, ada))
    assert at_the_door(driver).scene.held.player == bo and driver.can_tap("Play")
    driver.tap("player")
    driver.tap(ada.profile)
    assert driver.can_tap("Practise")
    driver.tap("Result")
    assert driver.sees("Ada") and not driver.sees("practice")


def test_practice_stands_beside_first_attempts_and_replaces_none(drive):
    driver = drive()
    ada = member(driver, "Ada")
    for player in (ada, member(driver, "Bo")):
        driver.store.finalise(dealt(driver, player, "easy"))
    first = driver.store.history.deals.results(TODAY)
    result_of(driver, dealt(driver, ada))
    assert {"Ada (practice)", "Ada", "Bo"} <= set(driver.texts())
    driver.tap("Calendar")
    assert driver.store.history.deals.results(TODAY) == first
    assert (type(driver.scene), driver.scene.held.player) == (DealScene, ada)


def test_the_shared_text_has_the_date_and_score_and_no_dice(drive, clipboard):
    driver = drive()
    driver.store.finalise(dealt(driver, GUEST, days_ago=1))
    result = result_of(driver, dealt(driver, GUEST))
    assert driver.sees("Streak: 2 days")
    driver.tap("Share")
    beaten = sum(score < result.score for score in result.computers.field)
    assert clipboard == [
        f"Dice Tray, the deal of 14 March 2026: {result.score} points\n"
        f"Better than {beaten} of 100 computer players\nStreak: 2 days\n"
        f"Paste this message into Today's deal to compare:\n{result.held.code}"
    ]
    assert driver.store.history.deals.attempt(TODAY, GUEST).score == result.score


def test_the_last_score_can_be_undone_until_the_result_is_left(drive):
    driver = drive()
    driver.store.saves.write(dealt(driver, GUEST))
    at_the_door(driver).tap("Continue")
    driver.tap("Undo")
    assert [type(scene) for scene in driver.app.scenes[1:]] == [DealScene, TableScene]
    assert driver.store.history.deals.attempt(TODAY, GUEST).score is None


def test_play_continues_a_deal_that_was_saved_after_the_door_last_looked(drive):
    driver = at_the_door(drive())
    record = dealt(driver, GUEST)
    driver.store.saves.write(replace(record, moves=record.moves[:1]))
    driver.tap("Play")
    assert driver.scene.match.record.id == record.id


def test_a_kiosk_compares_with_the_computers_only_and_has_no_clipboard(drive):
    driver = drive(policy=Policy(has_profiles=False, can_use_clipboard=False))
    for name in ("Guest", "Earlier"):
        driver.store.finalise(dealt(driver, Player(name)))
    at_the_door(driver)
    assert [target.key for target in driver.targets()] == ["back", "tray", "Play"]
    result_of(driver, dealt(driver, GUEST))
    assert driver.sees("Sharp") and not (driver.sees("Earlier") or driver.sees("practice") or driver.can_tap("Share"))


def test_without_sharps_table_the_result_and_review_say_so_and_the_score_is_kept(drive, tmp_path, monkeypatch):
    driver = drive()
    driver.epoch += 400 * DAY
    record = dealt(driver, GUEST)
    monkeypatch.setattr(tables, "TABLES", tmp_path / "nowhere")
    tables.load_array.cache_clear()
    turn_for_points.cache_clear()
    result = result_of(driver, record)
    assert driver.sees("classic.npz is missing")
    driver.tap("Review")
    assert isinstance(driver.scene, ReviewScene) and driver.sees("classic.npz is missing")
    assert driver.store.history.deals.attempt(record.date, GUEST).score == result.score


def test_the_end_is_announced_and_nobody_is_told_that_they_beat_none(drive):
    driver = drive()
    result = result_of(driver, dealt(driver, GUEST))
    driver.step()
    said = " ".join(driver.app.announced)
    assert f"You scored {result.score}." in said and " of 4 on the same dice." in said
    result.score = 0
    result.refresh()
    driver.step()
    assert driver.sees("The computers did well") and "computer" not in result.share_text()


def test_a_deal_left_on_its_result_is_shown_as_played(drive):
    driver = drive()
    driver.store.saves.write(record := dealt(driver, GUEST))
    driver.app.go_home()
    driver.settle()
    assert driver.sees("Result: Deal of")
    at_the_door(driver)
    assert driver.sees("Finished. The result is waiting.") and driver.sees("Streak: 1 day")
    assert any(each.name.endswith(f": {replay(record).totals[0]} points") for each in driver.controls())
