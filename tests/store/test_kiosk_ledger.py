from dataclasses import replace
from datetime import date

import pytest

from game.rules import Player
from game.store.kiosk import MIGRATIONS, PLACES, Ledger, Period
from game.store.outcome import Leaderboard
from game.store.store import Store
from kiosk_driver import finished_classic
from positions import NAMES, record

CLASSIC = Leaderboard("classic")
SUNDAY, MONDAY, TUESDAY = date(2026, 3, 8), date(2026, 3, 9), date(2026, 3, 10)


@pytest.fixture
def ledger(tmp_path):
    return Ledger(Store(tmp_path, inline=True).database("kiosk", MIGRATIONS))


def points(ledger, period, today=TUESDAY):
    return [score.points for score in ledger.leaders(CLASSIC, period, today)]


def enter_one_a_day(ledger):
    for total, day in ((30, SUNDAY), (20, MONDAY), (10, TUESDAY)):
        ledger.enter(finished_classic(total), day)


def test_the_week_starts_on_monday(ledger):
    enter_one_a_day(ledger)
    assert [points(ledger, period) for period in Period] == [[10], [20, 10], [30, 20, 10]]


def test_a_new_score_is_praised_for_the_longest_table_it_enters(ledger):
    for _ in range(PLACES):
        ledger.enter(finished_classic(29), SUNDAY)
    (modest,), (best,) = (ledger.enter(finished_classic(total), MONDAY) for total in (12, 30))
    assert (modest.period, modest.place) == (Period.WEEK, 1)
    assert (best.period, best.place) == (Period.ALL_TIME, 1)


def test_equalling_the_last_place_is_not_enough(ledger):
    for _ in range(PLACES):
        ledger.enter(finished_classic(20), TUESDAY)
    assert ledger.enter(finished_classic(20), TUESDAY) == []
    assert [score.place for score in ledger.enter(finished_classic(21), TUESDAY)] == [1]


def test_a_match_is_entered_once(ledger):
    match = finished_classic(20)
    ledger.enter(match, TUESDAY)
    assert ledger.enter(match, TUESDAY) == []
    assert points(ledger, Period.TODAY) == [20]


def test_hints_real_dice_computers_and_matches_given_up_do_not_compete(ledger):
    match = finished_classic(20)
    for changes in (
        {"hints": True},
        {"source": "real"},
        {"players": (Player("Sharp", computer="sharp"),)},
        {"moves": match.moves[-2:], "abandoned": True},
    ):
        assert ledger.enter(replace(match, **changes), TUESDAY) == []
    assert ledger.boards() == []


def test_a_match_that_was_broken_off_competes_with_its_points_so_far(ledger):
    match = finished_classic(20)
    assert ledger.enter(replace(match, moves=match.moves[:-1]), TUESDAY) == []
    assert [score.points for score in ledger.enter(replace(match, moves=match.moves[-2:]), TUESDAY)] == [20]


def test_clearing_today_leaves_earlier_days(ledger):
    enter_one_a_day(ledger)
    ledger.clear_scores(Period.TODAY, TUESDAY)
    assert points(ledger, Period.ALL_TIME) == [30, 20]


@pytest.mark.parametrize(("standing", "seats"), [((), [1, 0]), ((30, 30, 30, 9), [1, 0]), ((30, 30, 30, 10), [1])])
def test_the_high_scorers_foretold_are_those_then_entered(ledger, standing, seats):
    for total in standing:
        ledger.enter(finished_classic(total), TUESDAY)
    match = record("classic", "roll 1 1 2 2 4", "score chance", "roll 6 6 5 5 3", "score chance", players=3)
    assert [each.seat for each in ledger.high_scorers(match, TUESDAY)] == seats
    assert [each.player for each in ledger.enter(match, TUESDAY)] == [NAMES[seat] for seat in seats]
