import random

import pytest

from game.play.corrections import Contradicted, entries
from game.play.match import Match
from game.rules import replay
from game.rules.errors import IllegalMove, Refusal
from game.rules.games.yamb import ALL_COLUMNS
from game.rules.moves import FinalHand, FinalZiltch, Points, Score
from positions import record


def real(game, *moves, **details):
    return Match(record(game, *moves, source="real", **details), None)


def texts(match):
    return [str(move) for move in match.record.moves]


def contradiction(match, index, move):
    """Who made the later entry, in which turn, and why it would be refused. Nothing may have changed."""
    before = match.record, match.state, list(match.entries)
    with pytest.raises(Contradicted) as caught:
        match.correct(match.entries[index], move)
    assert (match.record, match.state, match.entries) == before
    return caught.value.entry.seat, caught.value.entry.number, caught.value.refusal


def test_an_entry_takes_other_points_or_another_box_and_the_later_ones_stay():
    match = real("classic", "points sixes 12", "points chance 20", "points ones 3", players=2)
    match.correct(match.entry_in(0, Score("sixes")), Points(Score("sixes"), 18))
    match.correct(match.entry_in(1, Score("chance")), Points(Score("fives"), 20))
    assert texts(match) == ["points sixes 18", "points fives 20", "points ones 3"]
    assert (match.state.totals, match.state.seat) == ((21, 20), 1)


def test_a_turn_entered_as_faces_is_replaced_whole():
    match = real("classic", "dice 1 2 3 4 5", "score chance", "dice 6 6 6 1 2", "score sixes", "dice 1 1 1 1 2")
    assert contradiction(match, 0, Points(Score("sixes"), 6)) == (0, 2, Refusal.BOX_WRITTEN)
    match.correct(match.entries[0], Points(Score("large_straight"), 40))
    assert texts(match) == ["points large_straight 40", "dice 6 6 6 1 2", "score sixes", "dice 1 1 1 1 2"]


def test_a_later_100_needs_the_five_of_a_kind():
    match = real("classic", "points five_of_a_kind 50", "points ones 2", "points sixes 30 extra")
    assert contradiction(match, 0, Points(Score("five_of_a_kind"), 0)) == (0, 3, Refusal.IMPOSSIBLE_POINTS)


def test_a_later_entry_needs_its_column_in_order_and_its_call():
    moves = "points down ones 3", "points call max 25", "points directed max 20", "points free min 9"
    match = real("yamb", *moves, "points down twos 4", players=2, columns=["down", "free", "call", "directed"])
    assert contradiction(match, 0, Points(Score("ones", "free"), 3)) == (0, 3, Refusal.OUT_OF_ORDER)
    assert contradiction(match, 1, Points(Score("max", "free"), 25)) == (0, 2, Refusal.NOT_DIRECTED)
    assert contradiction(match, 3, Points(Score("min", "call"), 9)) == (0, 3, Refusal.DIRECTED_BINDS)


def test_a_turn_under_way_can_be_the_one_made_impossible():
    match = real("yamb", "points free max 25", "roll 1 2 3 4 5", "call ones", columns=["free", "call", "directed"])
    assert contradiction(match, 0, Points(Score("max", "call"), 25)) == (0, 2, Refusal.DIRECTED_BINDS)


def test_a_ziltch_go_is_corrected_unless_a_later_one_depends_on_it():
    match = real("ziltch", "hand 400", "ziltch", "hand 100", "hand 500", players=2, goal=2000)
    assert contradiction(match, 0, FinalZiltch()) == (0, 2, Refusal.NOT_OPEN)
    assert contradiction(match, 0, FinalHand(2000)) == (0, 2, Refusal.GAME_OVER)
    match.correct(match.entries[1], FinalHand(350))
    assert match.state.totals == (500, 850)


def test_only_a_possible_turn_in_an_open_match_of_real_dice_is_taken():
    thrown = Match(record("classic", "roll 1 2 3 4 5", "score chance"), None)
    typed, final = real("classic", "points chance 15"), real("classic", "points chance 15")
    final.finalise()
    for match, points in ((thrown, 20), (typed, 4), (final, 20)):
        with pytest.raises(IllegalMove):
            match.correct(match.entries[0], Points(Score("chance"), points))
        assert match.state.totals == (15,)


@pytest.mark.parametrize(("game", "options"), [("classic", {}), ("yamb", {"columns": ALL_COLUMNS[2:]})])
def test_entries_and_position_follow_the_record_through_play_undo_and_corrections(game, options):
    chance, match, refused = random.Random(16), real(game, players=2, **options), 0

    def any_entry(state):
        place = chance.choice([place for place in state.places() if not state.entry_refusal(place)])
        return chance.choice(state.possible_points(place))

    for _ in range(60):
        while match.state.over or (match.entries and chance.random() < 0.1):
            match.undo()
        match.play(any_entry(match.state))
        entry = chance.choice(match.entries)
        try:
            match.correct(entry, any_entry(entry.before))
        except Contradicted as contradicted:
            refused += 1
            assert contradicted.entry.start > entry.start
        assert (match.entries, match.state) == (entries(match.record), replay(match.record))
        assert match.last_turn == match.entries[-1].events
    assert 0 < refused < 60


def test_undo_takes_back_entries_and_corrections_in_the_order_that_they_were_made():
    match = real("classic", "points sixes 6")
    match.correct(match.entries[0], Points(Score("sixes"), 12))
    match.play(Points(Score("ones"), 1))
    for left in ["points sixes 12"], ["points sixes 6"], []:
        match.undo()
        assert texts(match) == left and match.state == replay(match.record) and match.entries == entries(match.record)
