"""A whole turn of real dice, given as its points."""

from dataclasses import replace
from itertools import combinations_with_replacement

import pytest

from game.rules.five_dice import Turn
from game.rules.moves import FACES, Points, Score
from positions import position, refusal

REAL = {"source": "real"}


def scores(state, *place):
    return [(each.points, each.extra) for each in state.possible_points(Score(*place))]


@pytest.mark.parametrize("first", [[], ["points five_of_a_kind 0"], ["points five_of_a_kind 50"]], ids=str)
def test_a_classic_box_takes_exactly_what_some_dice_would_write(first):
    state = position("classic", *first, **REAL)
    thrown = [replace(state, turn=Turn(dice, throws=1)) for dice in combinations_with_replacement(FACES, 5)]
    for place in thrown[0].previews():
        by_points = {state.play(entry)[0].card for entry in state.possible_points(place)}
        assert by_points == {each.play(place)[0].card for each in thrown}


@pytest.mark.parametrize(
    "options", [{}, {"dice": 6, "three_of_a_kind_bonus": 20, "rethrown_hand": True, "long_last_turn": True}], ids=str
)
def test_a_yamb_box_takes_exactly_what_some_dice_would_write(options):
    state, seen = position("yamb", columns=["free", "hand"], **options), set()
    for dice in combinations_with_replacement(FACES, state.dice_count):
        for throws in (1, 2, 3):
            previews = replace(state, turn=Turn(dice, throws=throws)).previews()
            seen |= {Points(place, points) for place, points in previews.items()}
    assert seen == {entry for place in state.places() for entry in state.possible_points(place)}


def test_some_boxes_by_name():
    yamb = position("yamb", columns=["call", "hand"])
    assert [points for points, _ in scores(yamb, "straight", "call")] == [0, 46, 56, 66]
    assert [points for points, _ in scores(yamb, "straight", "hand")] == [0, 66]
    extras = position("classic", "points five_of_a_kind 50", **REAL)
    assert scores(extras, "full_house") == [(0, False), (25, False), (25, True)]
    assert scores(extras, "twos")[-3:] == [(8, False), (0, True), (10, True)]


@pytest.mark.parametrize(
    ("game", "moves", "why"),
    [
        ("classic", ["points sixes 17"], "it takes 0, 6, 12, 18, 24, 30"),
        ("classic", ["points sixes 30 extra"], "cannot hold"),
        ("classic", ["points five_of_a_kind 50", "points sixes 30"], "30 extra"),
        ("classic", ["points chance 0"], "cannot hold"),
        ("classic", ["points ones 1", "points ones 1"], "already written"),
        ("classic", ["points free ones 1"], "no such box"),
        ("classic", ["roll 1 2 3 4 5", "points ones 1"], "already begun"),
        *(("classic", [f"points {words}"], "as in") for words in ("", "ones", "3", "ones -1", "extra", "ones 1.0")),
        ("yamb", ["points ones 1"], "its columns are"),
        ("yamb", ["points free yamb 80 extra"], "cannot hold"),
        ("yamb", ["points down twos 2"], "the next is ones"),
    ],
    ids=str,
)
def test_an_impossible_entry_is_refused_with_its_reason(game, moves, why):
    assert why in refusal(game, *moves, **REAL)


def test_points_are_only_for_real_dice():
    assert '"real"' in refusal("classic", "points ones 1")


def test_an_entry_in_call_directs_the_next_one():
    state = position("yamb", "points call max 25", players=2, columns=["free", "call", "directed"], **REAL)
    assert [place for place in state.places() if not state.entry_refusal(place)] == [Score("max", "directed")]


def test_the_bonus_is_out_of_reach_once_five_of_every_open_face_are_too_few():
    def card(fives):
        return position("classic", "points sixes 0", f"points fives {fives}", "points ones 3", **REAL).card

    assert (card(15).bonus_out_of_reach, card(10).bonus_out_of_reach) == (False, True)
