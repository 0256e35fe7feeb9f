import pytest

from game.rules.arcade_scoring import ArcadeRoll
from game.rules.errors import Refusal, UnreadableMove
from game.rules.events import Ziltched
from game.rules.games.arcade import ArcadeOptions, ArcadeRefusal, ArcadeState, LifeLost, StageCleared, Terms
from game.rules.moves import THROW, Stick, parse_move

ZILTCH = "roll 2 2 3 3 4 6"
BANK_100 = ("roll 1 2 3 3 4 6", "keep 1", "stick")
BANK_1000 = ("roll 1 1 1 3 4 6", "keep 1 1 1", "stick")


def play(*moves, alone=False):
    state = ArcadeState.start(1, ArcadeOptions((Terms("one", 1000), Terms("two", 1000, goes=2)), alone))
    events = ()
    for move in moves:
        state, events = state.play(parse_move(move, ArcadeState.move_kinds))
    return state, events


@pytest.mark.parametrize(
    ("roll", "keep", "hand"),
    [
        ("1x2 5x3 2 3 3 4", "1 5", 350),
        ("1 2x3 2x3 3 3 4", "1", 100),
        ("5 5x2 2 3 3 4", "5", 100),
        ("6x2 6 6 2 3 4", "6 6 6", 800),
        ("2x2 2 2 3 4 6", "2 2 2", 270),
        ("1x3 1x3 1x3 2 3 4", "1 1 1", 3000),
        ("1 1 1 1x2 3 4", "1 1 1 1", 1430),
        ("1x2 2x3 3 4 5 6", "1 2 3 4 5 6", 2250),
        ("1 2 3 3 4 6 hits 4 stars 2", "1", 400),
    ],
)
def test_a_zone_multiplies_a_scoring_dies_share_and_pickups_join_the_hand(roll, keep, hand):
    assert play(f"roll {roll}", f"keep {keep}")[0].go.hand == hand


def test_a_ziltch_loses_what_the_throws_collected():
    state, events = play("roll 1 2 3 3 4 6 stars 1", "keep 1", "roll 2x3 2 3 3 4 hits 2")
    assert (state.score, state.go.hand, state.goes_left) == (0, 0, 2)
    assert events[0] == Ziltched(0, 250, 1, False)


def test_there_is_no_opening_rule_and_no_wipe():
    state, _ = play(*BANK_100, ZILTCH, ZILTCH, ZILTCH)
    assert state.totals == (100,)


@pytest.mark.parametrize(("misses", "stars", "score"), [(0, 3, 2000), (1, 2, 1500), (2, 1, 1000)])
def test_clearing_sooner_earns_more_stars_and_points(misses, stars, score):
    state, events = play(*[ZILTCH] * misses, *BANK_1000)
    assert (state.stage, state.stars, state.score, state.banked) == (1, (stars,), score, 0)
    assert StageCleared(0, 0, 1000, 2 - misses, stars) in events


def test_hands_add_up_toward_the_target():
    assert play(*BANK_100, *BANK_100)[0].needed == 800


def test_missing_the_target_costs_a_life_and_starts_the_stage_again():
    state, events = play(*BANK_100, ZILTCH, ZILTCH)
    assert (state.lives, state.stage, state.banked, state.goes_left) == (2, 0, 0, 3)
    assert LifeLost(0, 900) in events


def test_the_last_go_cannot_be_stuck_short_of_the_target():
    assert play(ZILTCH, ZILTCH, *BANK_100[:2])[0].refusal(Stick()) is ArcadeRefusal.SHORT_OF_TARGET


def test_a_run_has_three_lives_and_a_stage_alone_has_one():
    assert not play(*[ZILTCH] * 8)[0].over
    assert play(*[ZILTCH] * 9)[0].over
    assert play(*[ZILTCH] * 3, alone=True)[0].over


def test_finishing_a_run_pays_for_the_lives_left():
    state, _ = play(*[ZILTCH] * 3, *BANK_1000, *BANK_1000)
    assert state.completed
    assert state.score == 2000 + 3 * 500 + 2 * 2000


def test_a_throw_waits_for_a_pick():
    assert play("roll 1 2 3 3 4 6")[0].refusal(THROW) is Refusal.SET_ASIDE_FIRST


def test_a_roll_reads_as_typed_and_is_written_one_way():
    roll = parse_move(" ROLL 1  5X2 3×3 Stars 1 hits 04", ArcadeState.move_kinds)
    assert roll == ArcadeRoll((1, 5, 3), (1, 2, 3), hits=4, stars=1)
    assert str(roll) == "roll 1 5x2 3x3 hits 4 stars 1"


@pytest.mark.parametrize("words", ["1x4", "7x2", "12", "1 hits", "1 hits -1", "1 stars 1000", "1 hits 1 hits 2"])
def test_a_garbled_roll_is_unreadable(words):
    with pytest.raises(UnreadableMove):
        parse_move(f"roll {words}", ArcadeState.move_kinds)
