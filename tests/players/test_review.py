from dataclasses import replace

import pytest

from game.players import Measure, advise
from game.players.hands import throws
from game.players.review import review
from game.rules import Player, Record, replay
from game.rules.events import Scored
from game.rules.games.classic import BOXES
from game.rules.moves import FinalDice, FinalHand, FinalZiltch, Points, Roll, Score
from game.rules.record import steps
from played_games import played


def test_sharp_makes_no_slip_even_when_it_plays_the_last_round_for_the_win():
    for seed in range(20):
        assert [seat.cost for seat in review(played("classic", "sharp", "sharp", seed=seed)).seats] == [0, 0]


def test_luck_is_the_sum_of_what_each_throw_changed():
    record = played("classic", "easy")
    throws_gave = sum(
        advise(after).best.value - advise(before).value_of(Roll())
        for before, move, after, _ in steps(record)
        if isinstance(move, Roll)
    )
    (seat,) = review(record).seats
    assert seat.cost > 20
    assert seat.luck == pytest.approx(throws_gave, abs=0.2)
    assert (seat.par, seat.result, len(seat.prospects)) == (pytest.approx(254.5953), replay(record).totals[0], 14)


def test_in_a_race_for_two_one_players_luck_is_the_others_misfortune():
    judged = review(played("ziltch", "easy", "normal"))
    one, other = judged.seats
    assert (judged.measure, judged.exact) == (Measure.WIN_CHANCE, True)
    assert one.gifts == other.cost > 0
    assert one.luck == pytest.approx(-other.luck)


def test_the_three_costliest_come_first_with_the_better_move():
    moves = [move for box in BOXES for move in (Roll((2, 3, 4, 5, 6)), Score(box))]
    (seat,) = review(Record("classic", (Player("Ada"),), tuple(moves))).seats
    costs = [slip.cost for slip in seat.costliest]
    assert (len(costs), costs, seat.decisions) == (3, sorted(costs, reverse=True), 13)
    for slip in seat.costliest:
        assert (slip.played, slip.better) == ((Score(BOXES[slip.turn - 1]),), (Score("large_straight"),))


@pytest.mark.parametrize(
    ("record", "exact"),
    [(("yamb", "easy"), False), (("ziltch", "easy"), True), (("ziltch", "easy", "normal", "sharp"), False)],
)
def test_every_game_is_reviewed_and_says_whether_it_is_exact(record, exact):
    options = {"columns": ["free", "call"]} if record[0] == "yamb" else {}
    judged = review(played(*record, **options))
    assert judged.exact == exact
    assert judged.seats[0].costliest[0].cost > 0


def test_with_typed_turns_only_what_was_entered_is_judged():
    hands = list(throws(5))[::19]
    moves = [move for box, hand in zip(BOXES, hands, strict=False) for move in (FinalDice(hand), Score(box))]
    typed = Record("classic", (Player("Ada"),), tuple(moves), source="real")
    assert (review(typed).complete, review(typed).seats[0].decisions) == (False, 13)
    race = review(replace(typed, game="ziltch", moves=(FinalZiltch(), FinalHand(5000))))
    assert (race.complete, race.seats[0].decisions, race.seats[0].result) == (False, 0, -2)


@pytest.mark.parametrize(
    ("game", "options"), [("classic", {}), ("yamb", {"columns": ["call", "directed"], "long_last_turn": True})]
)
def test_turns_entered_as_points_are_charted_but_not_judged(game, options):
    thrown = played(game, "easy", "normal", **options)
    moves = []
    for before, move, _, events in steps(thrown):
        if before.seat == 0:
            moves.append(move)
        else:
            moves += [Points(move, event.points) for event in events if isinstance(event, Scored)]
    judged, whole = review(replace(thrown, moves=tuple(moves), source="real")), review(thrown)
    assert not judged.complete
    assert judged.seats[0].cost == whole.seats[0].cost > 0
    assert (judged.seats[1].decisions, judged.seats[1].cost) == (0, 0)
    assert judged.seats[1].prospects == whole.seats[1].prospects
