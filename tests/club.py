"""Yamb on the club's card."""

from dataclasses import replace
from random import Random

from game.rules import replay
from game.rules.games.yamb import ALL_COLUMNS
from game.rules.moves import THROW, Call
from positions import with_faces

CLUB = {"columns": ALL_COLUMNS, "dice": 6, "three_of_a_kind_bonus": 20, "rethrown_hand": True, "long_last_turn": True}


def filled(begun, rounds):
    """The record after that many rounds of one throw and the highest box: far quicker than any computer."""
    state, moves, chance = replay(begun), list(begun.moves), Random(1)
    while state.round < rounds:
        if not state.turn.throws:
            move = with_faces(state, THROW, chance)
        elif previews := state.previews():
            move = max(previews, key=previews.get)
        else:
            move = Call(state.callable_boxes[0])
        moves.append(move)
        state = state.play(move)[0]
    return replace(begun, moves=tuple(moves))
