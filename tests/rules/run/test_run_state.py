import json
import random

import pytest

from game.rules import Player, Record, RecordError, read_record, replay, write_record
from game.rules.errors import IllegalMove, NewerFormat, Refusal, UnreadableMove
from game.rules.games.arcade import ArcadeState
from game.rules.moves import THROW, Stick, parse_move
from game.rules.run.moves import Landing, RunRoll
from game.rules.run.state import RunRefusal, RunState
from game.rules.run.terms import ITEMS, TWISTS, WAYS, Terms
from tests.run_positions import after, kinds, played, run

BUST, ONE, BIG = "roll 2 2 3 3 4 6", "roll 1 2 3 3 6 6", "roll 1 2 3 4 5 6"
BANK_100 = (ONE, "take 1", "stick")
OFFERS = ("crown", "wolf", "gold")


def refusal(state, move):
    with pytest.raises(IllegalMove) as caught:
        played(state, move)
    return caught.value.refusal


def test_a_throw_that_reaches_the_target_clears_the_stage_by_itself():
    state, events = played(run(target=1000, offers=OFFERS), BIG)
    assert kinds(events) == ["Tallied", "Banked", "StageCleared", "TurnBegan"]
    assert (state.score, state.me.stars, state.offers) == (1500 + 2 * 250, (3,), OFFERS)


def test_sticking_short_on_the_last_go_costs_a_life_and_keeps_the_bank():
    state, events = played(run(target=1000), *BANK_100 * 3)
    assert kinds(events) == ["Banked", "LifeLost", "TurnBegan"]
    assert (state.lives, state.goes_left, state.banked, state.score) == (2, 3, 300, 300)
    assert after(state, BIG).me.stars == (1,)


def test_a_defeat_can_end_on_a_stick():
    state = after(run(), *[BUST] * 8, *BANK_100)
    assert (state.over, state.completed, state.totals) == (True, False, (100,))


def test_lives_left_count_after_the_last_stage():
    state = after(run(target=1000), BIG, BIG)
    assert (state.completed, state.score) == (True, 2 * (1500 + 500) + 3 * 500)


def test_an_offer_must_be_picked_or_passed_before_the_next_stage():
    state = after(run(target=1000, offers=OFFERS), BIG)
    assert (refusal(state, ONE), refusal(state, "pick dragon")) == (RunRefusal.PICK_FIRST, RunRefusal.NOT_OFFERED)
    assert after(state, "pick gold").me.dice[:2] == ("gold", "plain")
    assert (after(state, "pick wolf").me.charms, after(state, "pass").stage) == (("wolf",), 1)


def test_a_sixth_charm_takes_the_slot_of_another():
    state = after(run("ducks", "snail", "piggy", "honey", "alarm", target=1000, offers=OFFERS), BIG)
    assert refusal(state, "pick wolf") == RunRefusal.NO_ROOM
    assert refusal(state, "pick gold for piggy") == RunRefusal.CANNOT_GIVE_UP
    assert after(state, "pick wolf for piggy").me.charms == ("ducks", "snail", "wolf", "honey", "alarm")


def test_the_umbrella_saves_and_doubles_one_hand_a_stage():
    state, events = played(run("umbrella"), ONE, "take 1", "roll 2 2 3 3 4")
    assert (kinds(events), state.hand, state.dice_to_throw, state.refusal(Stick())) == (["Rescued"], 200, 5, None)
    assert after(state, "roll 2 2 3 3 4").goes_left == 2
    assert after(run("umbrella", target=200), ONE, "take 1", "roll 2 2 3 3 4").stage == 1


def test_the_piggy_bank_keeps_most_and_a_ziltch_melts_gold():
    state, events = played(run("piggy", "gold"), ONE, "take 1", "roll 2 2 3 3 4")
    assert (kinds(events), state.banked) == (["Ziltched", "DieLost", "Banked", "TurnBegan"], 150)
    assert "gold" not in state.me.dice


def test_the_nest_egg_doubles_an_early_stick_and_counts_toward_clearing():
    assert after(run("tortoise"), *BANK_100).banked == 200
    assert after(run("tortoise"), "roll 2 2 2 1 3 4", "take 1 2 3 4", "stick").banked == 300
    assert after(run("tortoise", target=200), ONE).stage == 1


def test_charms_grow_and_change_the_goes():
    assert after(run("snowball", target=1000), BIG).me.grown(0) == 1.2
    assert [run(charm).goes_left for charm in ("carousel", "dragon")] == [5, 2]
    assert run("dragon", goes=1).goes_left == 1


def test_the_thief_takes_from_the_bank_but_not_from_the_score():
    state = after(run(twist="thief"), BIG, "take 1 2 3 4 5 6", "stick", BUST)
    assert (state.banked, state.score) == (1120, 1500)


def test_a_bumper_is_placed_once_in_each_stage():
    state = run("toadstool", target=1000)
    assert refusal(state, ONE) == RunRefusal.PLACE_FIRST
    state = after(state, "place 7.5 4")
    assert (state.me.bumper, refusal(state, "place 8 4")) == ((7.5, 4), RunRefusal.NOTHING_TO_PLACE)
    assert after(state, BIG).placing


def test_the_tray_keeps_what_throws_did_to_it_until_the_next_stage():
    state = after(run(target=1000), f"{BUST} spent 4", BUST, f"{BUST} spent 2")
    assert (state.throws, state.spent, state.lives) == (3, (2, 4), 2)
    assert (after(state, BIG).throws, after(state, BIG).spent) == (0, ())


def test_only_scoring_dice_are_taken_and_only_once():
    state = after(run(), "roll 1 5 3 3 6 6")
    assert [refusal(state, move) for move in ("take 3", "take 1 1", "take", "stick")] == [
        *[Refusal.DOES_NOT_SCORE] * 2,
        *[Refusal.SET_ASIDE_FIRST] * 2,
    ]
    assert refusal(after(state, "take 1"), "take 2") == Refusal.ALREADY_SET_ASIDE


def test_a_party_takes_turns_on_one_tray_and_whoever_trails_goes_first():
    state = run(way="party", players=2, stages=[Terms("one", 1000, 2, offers=OFFERS), Terms("two", 1000, 1)])
    state = after(state, f"{BIG} spent 3", "take 1 2 3 4 5 6", "stick")
    assert (state.seat, state.spent) == (1, (3,))
    state, events = played(state, BUST, BUST)
    assert (kinds(events), state.totals) == (["Ziltched", "StageCleared", "TurnBegan"], (1500 + 500, 0))
    state, events = played(state, *BANK_100)
    assert (kinds(events), state.picking) == (["Banked", "StageMissed", "TurnBegan"], (1, 0))
    state = after(state, "pick crown", "pick wolf")
    assert (state.seat, [runner.charms for runner in state.runners]) == (1, [("wolf",), ("crown",)])
    state = after(state, BUST, BUST)
    assert (state.over, state.totals, state.winners) == (True, (2000, 100), (0,))


def test_reaching_the_target_at_a_party_costs_nobody_a_throw():
    state = after(run("umbrella", way="party", players=2, target=1000, goes=2), BIG, "take 1 2 3 4 5 6", BUST)
    assert (state.seat, state.hand) == (0, 3000)
    state = after(state, "stick", BUST)
    assert (state.seat, state.goes_left) == (0, 1)


@pytest.mark.parametrize(("charms", "risk"), [((), 200), (("piggy",), 50), (("umbrella",), 0)])
def test_what_is_at_risk_is_what_a_ziltch_takes(charms, risk):
    state = after(run(*charms), "roll 1 1 3 3 4 6", "take 1 2")
    _, events = played(state, "roll 2 3 4 6")
    assert state.at_risk == risk == getattr(events[0], "lost", 0)


def typed(options, moves=(), players=1, version=2):
    record = {"format": version, "game": "arcade", "players": [{"name": "Red"}] * players, "options": options}
    return json.dumps(record | {"moves": moves})


def test_the_way_chooses_the_rules_and_only_the_new_ones_need_format_2():
    old, new = read_record(typed({}, version=1)), read_record(typed({"Way": "Short"}))
    assert (type(replay(old)), type(replay(new))) == (ArcadeState, RunState)
    assert [json.loads(write_record(record))["format"] for record in (old, new)] == [1, 2]
    with pytest.raises(NewerFormat):
        read_record(typed({"way": "full"}, version=3))


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (typed({"way": "long"}), "way must be full, short"),
        (typed({"way": "party"}), "2 to 4 players"),
        (typed({"way": "full"}, players=2), "every other way takes one"),
        (typed({"way": "full", "stages": [{"id": "a", "target": 50, "offers": ["cake"]}]}), 'no charm or die "cake"'),
        (typed({"way": "full", "stages": [{"id": "a", "target": 50, "twist": "fog"}]}), 'no twist "fog"'),
        (typed({"way": "full"}, ["roll 1 2 3"]), "6 expected"),
        (typed({"way": "full"}, ["keep 1"]), "use roll, take, stick"),
    ],
)
def test_a_bad_run_is_refused_with_its_cause(record, cause):
    with pytest.raises(RecordError, match=cause):
        read_record(record)


@pytest.mark.parametrize(
    "move",
    [
        "roll 7",
        "roll 1x6",
        "roll 1+hits",
        "roll 1+far2",
        "roll 1+hits100",
        "roll 1 spent x",
        "take 0",
        "pick",
        "pick a b",
        "place 1",
        "place nan 1",
    ],
)
def test_a_mistyped_move_is_unreadable(move):
    with pytest.raises(UnreadableMove):
        parse_move(move, RunState.move_kinds)


@pytest.mark.parametrize("seed", range(25))
def test_random_play_ends_adds_up_and_reads_back(seed):
    rng, way = random.Random(seed), list(WAYS)[seed % len(WAYS)]
    stages = [
        {"id": "a", "target": 500 * n, "twist": rng.choice([None, *TWISTS]), "offers": rng.sample(list(ITEMS), 3)}
        for n in range(1, 16)
    ]
    players, options = (Player("Red"),) * (3 if way == "party" else 1), {"way": way, "stages": stages}
    state, moves, earned = replay(Record("arcade", players, (), options)), [], 0
    while not state.over:
        move = rng.choice(state.legal_moves())
        if move == THROW:
            dice = range(state.dice_to_throw)
            flags = [[rng.random() < 0.2 for _ in range(5)] for _ in dice]
            landings = tuple(Landing(rng.randint(1, 5), *rng.choices(range(3), k=5), *flags[die]) for die in dice)
            move = RunRoll(tuple(rng.randint(1, 6) for _ in dice), landings, (rng.randrange(9),))
        state, events = state.play(move)
        moves.append(move)
        earned += sum(event.account.total for event in events if kinds([event])[0] in ("Banked", "StageCleared"))
    assert earned == sum(state.totals)
    record = Record("arcade", players, tuple(moves), options)
    assert read_record(write_record(record)) == record
