from dataclasses import replace
from random import Random

import numpy as np
import pytest

from game.players import Measure, advise, plan
from game.players.ziltch.go import go_solver, reach_chance, ziltch_risk
from game.players.ziltch.race import duel_table
from game.rules import replay
from game.rules.games.ziltch import GOALS, STEP, Racer
from game.rules.moves import THROW, Forfeit, Stick
from game.rules.record import LEVELS, steps
from game.rules.ziltch_go import Go
from played_games import after, played, ziltch


def planned(state, level="sharp"):
    return [str(move) for move in plan(state, level, Random(0))]


def test_the_risks_are_the_known_counts_of_scoreless_throws():
    assert [ziltch_risk(dice) * 6**dice for dice in range(1, 7)] == [4, 16, 60, 204, 600, 1080]


def test_one_go_has_its_known_average_and_chance_of_opening():
    assert go_solver(False).solve(np.arange(400.0) * STEP, 0.0)[0, -1] == pytest.approx(554.959, abs=0.001)
    assert reach_chance(np.array(350 // STEP)) == pytest.approx(0.774707, abs=1e-6)


def test_the_first_of_two_players_has_the_known_chance():
    advice = advise(ziltch(0, 0))
    assert (advice.measure, advice.exact) == (Measure.WIN_CHANCE, True)
    assert advice.best.value == pytest.approx(0.543051, abs=1e-6)


@pytest.mark.parametrize(("goal", "within"), [(2000, 2e-6), (5000, 2e-6), (10000, 1e-4)])
def test_the_table_agrees_with_the_go_solved_from_it(goal, within):
    rng, table = Random(goal), duel_table(goal // STEP)
    for _ in range(40):
        mine, my_run, theirs, their_run = (rng.randrange(size) for size in table.shape)
        racers = Racer(mine * STEP, my_run), Racer(theirs * STEP, their_run)
        value = advise(replace(ziltch(0, 0, goal=goal), racers=racers)).best.value
        assert value == pytest.approx(table[mine, my_run, theirs, their_run], abs=within)


def test_a_stick_and_a_forfeit_are_worth_what_they_leave_the_rival():
    state = after(ziltch(3000, 2500, run=2), "roll 4 4 4 2 3 6", "keep 4 4 4")
    for move in (Stick(), Forfeit()):
        assert advise(state).value_of(move) == pytest.approx(1 - advise(state.play(move)[0]).best.value, abs=2e-6)


@pytest.mark.parametrize("options", [{}, {"distinct_doubles": True}, {"goal": 2000}])
@pytest.mark.parametrize("rivals", [(5000,), (5000, 4000, 0)])
def test_the_final_go_is_exact_for_any_table_and_house_rule(rivals, options):
    state = replace(ziltch(4500, *rivals, leader=1, **options), go=Go(500, ((5,), (5,), (4, 4, 4)), (), 3))
    advice = advise(state)
    assert (advice.exact, advice.best.move, advice.value_of(Stick())) == (True, THROW, 0)
    assert advice.best.value == pytest.approx(2 / 6)


@pytest.mark.parametrize("level", LEVELS)
def test_on_the_final_go_every_level_goes_on_until_it_leads_and_then_stops(level):
    assert planned(after(ziltch(4000, 5000, leader=1), "roll 1 1 1 2 3 4"), level)[-1] == "roll"
    assert planned(after(ziltch(4000, 5000, leader=1), "roll 1 1 1 5 3 4"), level) == ["keep 1 1 1 5", "stick"]


@pytest.mark.parametrize("level", ["normal", "sharp"])
def test_a_good_player_leaves_fives_to_throw_more_dice(level):
    assert planned(after(ziltch(1000, 1000), "roll 1 2 3 5 5 6"), level) == ["keep 1", "roll"]


def test_with_more_players_sharp_takes_more_risk_when_far_behind():
    thrown = "roll 6 6 6 2 3 4"
    assert planned(after(ziltch(3000, 500, 500), thrown))[-1] == "stick"
    assert planned(after(ziltch(500, 4900, 4900), thrown))[-1] == "roll"
    assert not advise(ziltch(0, 0, 0)).exact


def test_alone_sharp_counts_goes():
    advice = advise(after(ziltch(4900), "roll 1 2 3 4 6 6", "keep 1"))
    assert (advice.measure, advice.best.move, advice.best.value) == (Measure.GOES, Stick(), -1)


@pytest.mark.parametrize("state", [ziltch(500, 900_000, leader=1), replace(ziltch(0, 0), go=Go(900_000, (), (), 600))])
def test_absurd_totals_and_hands_still_get_a_chance(state):
    assert 0 <= advise(state).best.value <= 1


@pytest.mark.parametrize("goal", GOALS)
@pytest.mark.parametrize("levels", [("sharp",), ("sharp", "easy"), LEVELS])
def test_advice_covers_exactly_the_legal_moves_of_a_whole_game(goal, levels):
    record = played("ziltch", *levels, goal=goal, distinct_doubles=len(levels) == 3)
    assert replay(record).over
    for state, *_ in steps(record):
        assert {choice.move for choice in advise(state).choices} == set(state.legal_moves())


@pytest.mark.parametrize("opening", [0, 500])
def test_every_level_plays_another_opening_and_advice_calls_itself_an_estimate(opening):
    record = played("ziltch", *LEVELS, goal=2000, opening=opening)
    assert replay(record).over
    for state, *_ in steps(record):
        assert {choice.move for choice in advise(state).choices} == set(state.legal_moves())
    assert not advise(ziltch(0, 0, opening=opening)).exact and not advise(ziltch(0, opening=opening)).exact
    assert advise(ziltch(0, 5000, leader=1, opening=opening)).exact


@pytest.mark.parametrize("level", LEVELS)
def test_the_opening_decides_whether_a_first_hand_of_400_is_stuck_on(level):
    for opening, move in ((0, Stick()), (350, Stick()), (500, THROW)):
        state = replace(ziltch(0, 0, opening=opening), go=Go(400, ((1,), (1,), (1,), (1,)), (), 4))
        assert plan(state, level, Random(0)) == (move,)
