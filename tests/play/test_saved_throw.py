import datetime
from dataclasses import replace
from random import Random

import pytest

from game.play.match import Match
from game.play.saved_throw import Afresh, saved_throw
from game.tray.furniture import Peg
from game.tray.launch import Tray, release
from game.tray.placing import resting
from positions import record


def launch(dice=range(6), furniture=()):
    return release(Tray(12, 8, furniture), {die: resting((1 + die, 2), 1) for die in dice}, (5, 5), Random(1))


def saved(pending, *moves, game="ziltch", **changes):
    return Match(replace(record(game, *moves), pending=pending, **changes), None)


def test_a_throw_is_run_again_as_it_was_saved():
    match = saved(None)
    assert saved_throw(match, 6) is None
    match.throw(launch())
    assert saved_throw(match, 6) == launch()


@pytest.mark.parametrize(
    "pending", ["nonsense", {"version": 9}, launch(range(5)).to_json(), launch(range(1, 7)).to_json()]
)
def test_a_throw_that_cannot_be_run_is_made_afresh(pending):
    assert saved_throw(saved(pending), 6) is Afresh.UNREADABLE


def test_a_throw_among_furniture_needs_a_tray_that_shows_it():
    among_pegs = launch(furniture=(Peg((6, 6)),))
    assert saved_throw(saved(among_pegs.to_json()), 6) is Afresh.UNREADABLE
    assert saved_throw(saved(among_pegs.to_json()), 6, furnished=True) == among_pegs


def test_a_deal_is_steered_again():
    deal = saved(launch(range(5)).to_json(), game="classic", source="deal", date=datetime.date(2026, 3, 14))
    assert saved_throw(deal, 5) is Afresh.DEALT


def test_a_throw_that_the_rules_forbid_is_dropped_and_the_pick_stays():
    match = saved(launch().to_json(), "roll 1 5 2 3 3 4", extra={"picked": [5]})
    assert (saved_throw(match, 6), match.record.pending, match.picked) == (None, None, (5,))
