from random import Random

import numpy as np
import pytest

from game.players import Measure, advise, plan
from game.players.classic.values import SHAPE, TABLE, Position
from game.players.hands import hands_of
from game.players.selfplay import strategy, tournament
from game.players.tables import load_array
from game.rules.games.classic import ClassicState
from game.rules.moves import THROW, Keep, Score
from game.rules.record import LEVELS, steps
from played_games import after, card, classic, played


def planned(state, level="sharp"):
    return [str(move) for move in plan(state, level, Random(0))]


@pytest.mark.parametrize(("dice", "hands"), [(5, 252), (6, 462)])
def test_every_keep_leads_to_some_hand(dice, hands):
    odds = hands_of(dice).odds
    assert odds.shape[1] == hands
    assert odds.sum(axis=1) == pytest.approx(1)


@pytest.mark.parametrize("dice", [5, 6])
def test_many_turns_at_once_keep_as_each_would_alone(dice):
    hands = hands_of(dice)
    values = np.random.default_rng(1).random((len(hands.keeps), 3))
    assert (hands.best_keep(values) == np.column_stack([hands.best_keep(lane) for lane in values.T])).all()


def test_the_empty_card_is_worth_its_known_value():
    assert advise(classic()).best.value == pytest.approx(254.5953, abs=0.0001)


@pytest.mark.parametrize(
    ("box", "value"), [("chance", 70 / 3), ("five_of_a_kind", 50 * 347897 / 7558272), ("sixes", 30 * 91 / 216)]
)
def test_a_last_box_is_worth_its_textbook_value(box, value):
    assert advise(classic(card(box))).best.value == pytest.approx(value)


def test_the_table_agrees_with_the_turn_solved_from_it():
    table = load_array(TABLE, "to_come", SHAPE)
    for seed in range(10):
        for state, *_ in steps(played("classic", "easy", seed=seed)):
            if not state.turn.throws:
                stored = state.card.total + float(table[Position.of(state.card)])
                assert advise(state).best.value == pytest.approx(stored, abs=0.0001)


def test_an_extra_five_of_a_kind_is_valued_with_its_hundred_and_the_bonus():
    state = after(classic(card("sixes", five_of_a_kind=50, fives=25, fours=20)), "roll 6 6 6 6 6")
    assert advise(state).best.value == 95 + 30 + 35 + 100


def test_advice_ranks_each_box_and_keep_once_and_calls_the_present_keep_a_throw():
    state = after(classic(), "roll 3 3 1 2 6", "keep 3 3")
    moves = [choice.move for choice in advise(state).choices]
    assert sorted(map(str, moves)) == sorted(
        str(move) for move in state.legal_moves() if move not in (Keep((3, 3)), Keep(state.turn.dice))
    )
    assert moves[0] == THROW


def test_in_the_last_round_sharp_gives_up_points_for_the_win():
    mine, thrown = card("chance"), ("roll 5 5 5 5 5", "keep 5 5 5 5", "roll 5")
    assert planned(after(classic(mine), *thrown)) == ["score chance"]
    chasing = after(classic(card(chance=25, ones=1), mine, seat=1), "roll 5 5 5 5 5", "keep 5 5 5 5", "roll 5")
    advice = advise(chasing)
    assert (advice.measure, advice.exact, advice.best.move) == (Measure.WIN_CHANCE, True, THROW)
    # Two dice make 11 in two ways, to share, and 12 in one; one die makes 6 in six of 36, to share.
    assert advice.value_of(Keep((5, 5, 5))) == pytest.approx((2 / 2 + 1) / 36)
    assert advice.best.value == pytest.approx(6 / 2 / 36)


def test_a_rival_still_to_play_is_expected_to_go_for_the_win():
    state = after(classic(card("chance"), card("five_of_a_kind")), "roll 6 6 6 6 5")
    assert advise(state).value_of(Score("chance")) == pytest.approx(1 - 347897 / 7558272)


def test_with_the_win_out_of_reach_sharp_still_plays_for_points():
    state = after(classic(card(five_of_a_kind=50), card("chance"), seat=1), "roll 6 6 5 1 2")
    assert planned(state) == ["keep 5 6 6", "roll"]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("roll", "box"), [("2 3 4 5 6", "large_straight"), ("1 2 3 4 5", "large_straight"), ("4 4 4 4 4", "five_of_a_kind")]
)
def test_no_level_throws_away_a_finished_big_box(level, roll, box):
    assert planned(after(classic(), f"roll {roll}"), level) == [f"score {box}"]


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_no_level_settles_for_nothing_while_it_may_throw(level):
    for seed in range(25):
        for state, move, *_ in steps(played("classic", level, seed=seed)):
            if isinstance(move, Score) and state.throws_left:
                assert state.previews()[move] or state.joker


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("box", "keep"), [("large_straight", "2 3 4"), ("full_house", "2 2"), ("threes", "3")])
def test_every_level_chases_its_last_box(level, box, keep):
    kept = planned(after(classic(card(box)), "roll 2 2 3 4 6"), level)[0]
    assert kept.startswith(f"keep {keep}")


def test_easy_and_normal_average_within_their_bands():
    players = [strategy(level, Random(0)) for level in ("easy", "normal")]
    easy, normal = tournament(ClassicState.start(2), players, range(400), Random(1))
    assert 160 < easy.total.mean < 190
    assert 215 < normal.total.mean < 230
