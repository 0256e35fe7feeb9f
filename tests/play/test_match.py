import datetime

import pytest

from game.play.match import Match, rematch
from game.rules import Player
from game.rules.errors import IllegalMove
from game.rules.moves import Keep, Points, Roll, Score, Stick
from game.store.store import Store
from positions import record


def texts(match):
    return [str(move) for move in match.record.moves]


def test_every_change_is_on_the_disk(tmp_path):
    match = Match(record("ziltch"), Store(tmp_path, inline=True))
    for change in (
        lambda: match.play(pending={"any": 1}),
        lambda: match.play(Roll((1, 1, 2, 3, 4, 6))),
        lambda: match.pick((1,)),
    ):
        change()
        assert Store(tmp_path).saves.unfinished() == [match.record]
    assert Match(Store(tmp_path).saves.unfinished()[0], None).picked == (1,)


def test_moves_are_played_all_or_none():
    match = Match(record("ziltch", "roll 1 2 3 4 6 6"), None)
    with pytest.raises(IllegalMove):
        match.play(Keep((1,)), Stick())
    assert texts(match) == ["roll 1 2 3 4 6 6"] and match.state.go.thrown


def test_only_the_latest_keep_is_recorded():
    match = Match(record("classic", "roll 1 2 3 4 6"), None)
    match.play(Keep((1,)))
    match.play(Keep((1, 2)))
    assert texts(match) == ["roll 1 2 3 4 6", "keep 1 2"]


def test_a_score_can_be_undone_until_the_next_throw_and_a_throw_never():
    match = Match(record("classic", "roll 1 2 3 4 6", "score chance", players=2), None)
    match.undo()
    assert texts(match) == ["roll 1 2 3 4 6"] and not match.can_undo
    match.play(Score("ones"))
    assert match.can_undo
    match.play(pending={"any": 1})
    assert not match.can_undo


def test_a_computers_score_is_not_the_persons_to_undo():
    players = [Player("Easy", "easy"), "Red"]
    assert not Match(record("classic", "roll 1 2 3 4 6", "score chance", players=players), None).can_undo


def test_an_undone_stick_leaves_its_pick_as_a_draft():
    match = Match(record("ziltch", "roll 1 1 1 5 3 4", "keep 1 1 1", "stick"), None)
    match.undo()
    assert (texts(match), match.picked) == (["roll 1 1 1 5 3 4"], (1, 1, 1))


def test_a_call_is_taken_back_only_before_the_second_throw():
    match = Match(record("yamb", "roll 4 4 1 4 6", "call fours", "keep 4 4"), None)
    match.take_back_call()
    assert texts(match) == ["roll 4 4 1 4 6", "keep 4 4"]
    match = Match(record("yamb", "roll 4 4 1 4 6", "call fours", "roll 1 2 3 4 5"), None)
    match.take_back_call()
    assert "call fours" in texts(match)


def test_real_dice_can_be_undone_turn_after_turn():
    match = Match(record("classic", "dice 1 1 1 2 2", "score ones", "dice 2 2 2 3 3", source="real"), None)
    match.undo()
    match.play(Points(Score("twos"), 8))
    assert texts(match)[2:] == ["points twos 8"]
    while match.can_undo:
        match.undo()
    assert texts(match) == []


def test_a_rematch_starts_with_the_next_player_and_carries_the_pot():
    played = record(
        "ziltch", "hand 2000", "ziltch", players=[Player("Red", tokens=3), "Blue"], goal=2000, pot=True, source="real"
    )
    again = rematch(played, datetime.datetime(2026, 3, 14).astimezone())
    assert [(player.name, player.tokens) for player in again.players] == [("Blue", -1), ("Red", 4)]
    assert again.id != played.id and not again.moves
