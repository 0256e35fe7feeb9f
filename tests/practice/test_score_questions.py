import random

import pytest

from game.levels.skills import Skill
from game.practice.score_questions import reckon
from game.rules.games.classic import ClassicState
from game.rules.games.yamb import YambOptions, YambState
from game.rules.games.ziltch import ZiltchOptions, ZiltchState
from game.rules.moves import THROW, Forfeit, Keep, Roll, Score, Stick, parse_move


def asked(kind, *moves):
    state = kind.start(1)
    *earlier, last = [parse_move(move, kind.move_kinds) for move in moves]
    for move in earlier:
        state, _ = state.play(move)
    return [(each.kind, each.answer, each.skill) for each in reckon(state, last).questions]


def test_equal_dice_are_a_product_and_a_first_total_is_no_practice():
    assert asked(ClassicState, "roll 4 4 4 1 2", "score fours") == [("score", 12, Skill.MULTIPLY), ("total", 12, None)]


def test_a_fixed_score_is_told_and_only_the_total_asked():
    moves = "roll 1 2 3 4 6", "score chance", "roll 2 2 3 3 3", "score full_house"
    assert asked(ClassicState, *moves) == [("total", 41, Skill.PLACE_VALUE)]


def test_a_zero_leaves_nothing_to_work_out():
    assert asked(ClassicState, "roll 1 2 3 4 6", "score full_house") == []


def test_the_total_takes_in_the_bonus():
    moves = "roll 6 6 6 6 6", "score sixes", "roll 5 5 5 5 5", "score fives", "roll 4 4 1 2 3", "score fours"
    assert asked(ClassicState, *moves) == [("score", 8, Skill.DOUBLES), ("total", 98, Skill.PLACE_VALUE)]


def test_max_counts_only_through_the_product():
    high = "roll 6 6 5 5 4", "score free max"
    assert asked(YambState, *high) == [("score", 26, Skill.SEVERAL)]
    moves = *high, "roll 1 1 1 1 2", "score free ones", "roll 1 1 2 2 3", "score free min"
    assert [each[:2] for each in asked(YambState, *moves)] == [("score", 9), ("product", 68), ("total", 72)]


def test_a_ziltch_hand_includes_what_came_before_all_scoring():
    moves = "roll 1 2 3 4 5 6", "keep 1 2 3 4 5 6", "roll 2 2 2 5 3 4", "keep 2 2 2 5", "stick"
    assert asked(ZiltchState, *moves)[0] == ("score", 1750, Skill.HUNDREDS)


def test_four_and_a_pair_are_a_triple_and_singles_under_the_house_rule():
    state = ZiltchState.start(1, ZiltchOptions(distinct_doubles=True))
    for move in Roll((1, 1, 5, 5, 5, 5)), Keep((1, 1, 5, 5, 5, 5)):
        state, _ = state.play(move)
    hand = reckon(state, Stick()).questions[0]
    assert (hand.answer, hand.fact, hand.terms) == (750, "500+100+100+50", ())


@pytest.mark.parametrize(
    "start",
    [ClassicState.start(4), YambState.start(2), YambState.start(2, YambOptions(dice=6)), ZiltchState.start(2)],
    ids=["classic", "yamb", "yamb with six", "ziltch"],
)
def test_every_line_of_working_is_true_and_the_last_gives_the_answer(start):
    def value(tokens):
        return eval(" ".join(map(str, tokens)))

    chance, state, checked = random.Random(6), start, 0
    while not state.over:
        move = chance.choice([move for move in state.legal_moves() if move != Forfeit()])
        for question in reckon(state, move).questions if isinstance(move, Score | Stick) else ():
            checked += 1
            assert question.help.working[-1][-1] == question.answer >= 0
            for step in (step for step in question.help.working if "=" in step):
                assert value(step[:-2]) == step[-1]
            if question.kind != "score":
                assert value(question.terms) == question.answer
            elif state.game != "ziltch":
                assert value((sum(question.help.faces), *question.terms)) == question.answer
        if move == THROW:
            move = Roll(tuple(chance.randint(1, 6) for _ in range(state.dice_to_throw)))
        state, _ = state.play(move)
    assert checked > 15
