from random import Random

from game.play.controllers import Computer, Controllers
from game.play.match import Match
from game.rules import Player
from game.rules.moves import THROW
from positions import record

EASY = Player("Easy", "easy")


def seated(*players, **details):
    """Also gives a function that delivers what the computer has thought of."""
    match, jobs = Match(record("classic", players=list(players), **details), None), []
    computer = Computer(match, Random(1), lambda job, done, failed: jobs.append(lambda: done(job())), list, print)
    return match, Controllers(match, computer), lambda: jobs.pop()()


def test_a_seat_changes_hands_with_its_player():
    match, controllers, _ = seated("Red", EASY)
    assert [controllers.of(seat).automatic for seat in (0, 1)] == [False, True]
    match.reseat(0, EASY)
    assert controllers.of(0).automatic


def test_real_dice_are_always_typed_by_a_person():
    assert not seated(EASY, source="real")[1].of(0).automatic


def test_a_computer_thinks_then_pauses_unless_it_is_hurried():
    _, controllers, deliver = seated(EASY)
    computer = controllers.of(0)
    assert computer.next_move(0.1, "normal") is None and computer.thinking
    deliver()
    assert (computer.next_move(0.1, "normal"), computer.intended) == (None, THROW)
    computer.hurry()
    assert computer.next_move(0, "normal") == THROW


def test_a_plan_that_arrives_after_a_reset_is_dropped():
    _, controllers, deliver = seated(EASY)
    controllers.of(0).next_move(0.1, "normal")
    controllers.reset()
    deliver()
    assert controllers.of(0).intended is None
