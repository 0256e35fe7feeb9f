import datetime
from dataclasses import replace
from types import SimpleNamespace

import pytest

from game.play.deal_day import next_up, read_day
from game.play.deal_ranking import rivals_of
from game.rules import Player
from game.store.store import Store
from played_deals import dealt

NOW = datetime.datetime(2026, 3, 14, 15, tzinfo=datetime.UTC)
TODAY, YESTERDAY = NOW.date(), datetime.date(2026, 3, 13)
ADA, BO, GUEST = Player("Ada", profile="ada"), Player("Bo", profile="bo"), Player("Guest")


@pytest.fixture
def store(tmp_path):
    store = Store(tmp_path, inline=True)
    yield store
    store.close()


def deal(player, days_ago=0):
    return dealt(SimpleNamespace(now=lambda: NOW), player, "easy", days_ago)


def begun(player, days_ago=0):
    record = deal(player, days_ago)
    return replace(record, moves=record.moves[:1])


def test_next_up_is_whoever_has_yet_to_play_or_else_the_first_or_else_a_guest(store):
    assert next_up(store, [], GUEST, TODAY) == (GUEST, TODAY)
    store.finalise(deal(ADA))
    assert next_up(store, [ADA, BO], GUEST, TODAY) == (BO, TODAY)
    store.finalise(deal(BO))
    assert next_up(store, [ADA, BO], GUEST, TODAY) == (ADA, TODAY)


def test_an_unfinished_first_attempt_comes_before_anyone_and_unfinished_practice_does_not(store):
    store.saves.write(replace(begun(BO, days_ago=2), hints=True))
    assert next_up(store, [ADA, BO], GUEST, TODAY) == (ADA, TODAY)
    store.saves.write(begun(BO, days_ago=1))
    assert next_up(store, [ADA, BO], GUEST, TODAY) == (BO, YESTERDAY)


def test_a_day_holds_only_that_players_matches_of_that_date(store):
    store.finalise(finished := deal(ADA, days_ago=1))
    store.saves.write(left := begun(ADA))
    today, yesterday = (read_day(store, ADA, date, TODAY) for date in (TODAY, YESTERDAY))
    assert (today.in_progress.id, today.finished, today.attempt.score, today.streak) == (left.id, None, None, 1)
    assert (yesterday.in_progress, yesterday.finished.id) == (None, finished.id)
    assert read_day(store, BO, TODAY, TODAY).in_progress is None


def test_a_deals_rivals_and_streak_are_the_same_before_and_after_it_is_recorded(store):
    for record in deal(BO), deal(ADA, days_ago=1), deal(ADA, days_ago=3):
        store.finalise(record)
    own, deals = deal(ADA), store.history.deals
    for _ in range(2):
        assert ([player for player, _ in rivals_of(own, deals)], deals.streak_with(ADA, TODAY)) == ([BO], 2)
        store.finalise(own)
