"""What every game owes, checked by playing each at random."""

import random
from dataclasses import replace
from itertools import combinations

import pytest

from game.rules import read_record, replay, write_record
from game.rules.errors import IllegalMove
from game.rules.games.yamb import ALL_COLUMNS, BOXES
from game.rules.moves import THROW, Call, Forfeit, Keep, Move, Roll, Score, Stick
from positions import record, with_faces

CARDS = [list(columns) for size in range(1, 6) for columns in combinations(ALL_COLUMNS[:5], size)]
CLUB_RULES = {"three_of_a_kind_bonus": 20, "rethrown_hand": True, "long_last_turn": True}
CLUB_CARDS = [
    ["hand"],
    ["call", "directed"],
    ["call", "hand", "directed"],
    ["from_middle", "to_middle"],
    list(ALL_COLUMNS),
]
SET_UPS = [
    *(("classic", players, {}) for players in (1, 2, 8)),
    *(("yamb", 1 + (len(card) == 1), {"columns": card, "dice": dice}) for card in CARDS for dice in (5, 6)),
    *(("yamb", 1 + len(card) % 3, {"columns": card, **rules}) for card in CLUB_CARDS for rules in ({}, CLUB_RULES)),
    *(("ziltch", players, {"goal": 2000, "pot": True}) for players in (1, 2, 8)),
    ("ziltch", 3, {"distinct_doubles": True}),
]


def any_move(chance):
    faces = tuple(chance.randint(1, 6) for _ in range(chance.randint(0, 7)))
    box, column = chance.choice((*BOXES, "chance")), chance.choice((*ALL_COLUMNS, None))
    return chance.choice([Roll(faces or (7,)), Keep(faces), Call(box), Score(box, column), Stick(), Forfeit()])


def choose(legal: list[Move], chance):
    """By kind first, or the many ways to keep would crowd out everything else. Forfeits are made rare."""
    kinds = {type(move): 0.05 if isinstance(move, Forfeit) else 1 for move in legal}
    [kind] = chance.choices(list(kinds), list(kinds.values()))
    return chance.choice([move for move in legal if type(move) is kind])


@pytest.mark.parametrize(("game", "players", "options"), SET_UPS, ids=str)
def test_random_play_finishes_saves_and_refuses(game, players, options):
    chance = random.Random(str((game, players, options)))
    begun = record(game, players=players, **options)
    states, moves, refused = [replay(begun)], [], 0
    while not (state := states[-1]).over:
        assert len(moves) < 10_000
        legal = state.legal_moves()
        assert legal
        assert not state.winners

        stray, before = any_move(chance), repr(state)
        try:
            state.play(stray)
        except IllegalMove as illegal:
            refused += 1
            assert str(illegal) and stray not in legal and repr(state) == before
        else:
            canonical = Keep(tuple(sorted(stray.faces))) if isinstance(stray, Keep) else stray
            assert (THROW if isinstance(stray, Roll) else canonical) in legal

        moves.append(with_faces(state, choose(legal, chance), chance))
        states.append(state.play(moves[-1])[0])

    assert refused and state.winners and not state.legal_moves()
    assert {state.totals[seat] for seat in state.winners} == {max(state.totals)}
    # Loading plays the moves in order, so an equal record is an equal state at every move; some cuts confirm it.
    whole = replace(begun, moves=tuple(moves))
    assert read_record(write_record(whole)) == whole
    for cut in chance.sample(range(len(states)), 5):
        assert replay(read_record(write_record(replace(begun, moves=tuple(moves[:cut]))))) == states[cut]
