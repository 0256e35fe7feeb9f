from itertools import combinations_with_replacement

import pytest

from game.rules.run.charms import CHARMS
from game.rules.run.dice import KINDS
from game.rules.run.terms import ITEMS, TWISTS
from game.rules.run.wording import label
from game.rules.ziltch_scoring import picks
from game.tray.kinds import TRAITS
from tests.run_positions import after, run

BUST = "roll 2 2 3 3 4 6"


def best(state, *moves):
    return max(after(state, *moves).accounts(), key=lambda account: account.total)


def test_without_charms_every_throw_scores_as_in_ziltch():
    for faces in combinations_with_replacement(range(1, 7), 6):
        accounts = after(run(), "roll " + " ".join(map(str, faces))).accounts()
        found = {(tuple(faces[die] for die in account.dice), account.total) for account in accounts}
        assert found == set(picks(faces))


def test_three_fives_with_one_in_a_double_zone_explain_their_670():
    lines = best(run(), "roll 5 5x2 5 2 3 4x3").lines
    assert [(label(line), line.dice, line.times, line.plus, line.total) for line in lines] == [
        ("Three fives", (0, 1, 2), None, 500, 500),
        ("Zone", (1,), 2, 170, 670),
    ]


@pytest.mark.parametrize(("face", "plain"), [(1, 1000), (2, 200), (4, 400), (5, 500)])
@pytest.mark.parametrize("times", [2, 3])
def test_three_alike_all_in_one_zone_are_multiplied_exactly(face, plain, times):
    assert best(run(), "roll " + f"{face}x{times} " * 3 + "3 3 6").total == plain * times


def test_a_build_adds_first_and_then_multiplies():
    account = best(run("pinball", "bullseye", "rebound", "gold"), "roll 1x3+hits2+banks1 2+stars1 3 3 4 6")
    assert [(line.name, line.total) for line in account.lines] == [
        ("one", 100),
        ("zone", 300),
        ("bullseye", 600),
        ("hits", 650),
        ("stars", 750),
        ("rebound", 1150),
        ("gold", 2300),
        ("pinball", 4600),
    ]


def test_of_four_alike_those_in_the_best_zones_make_the_triple():
    assert best(run(), "roll 1 1 1 1x2 2 3").total == 1000 + 100 + 330


def test_a_die_in_a_pit_does_not_score_and_is_thrown_again():
    state = after(run(), "roll 1+pit 5 2 3 4 4")
    assert [account.dice for account in state.accounts()] == [(1,)]
    assert after(state, "take 2").go.loose == (0, 2, 3, 4, 5)


ONE = "roll 1 2 3 3 6 6"
EFFECTS = [
    ("ducks", ["roll 2x2 2 3 3 4 6"], 600),
    ("pinball", ["roll 1+hits4 2+banks5 3+banks1 3 6 6"], 460),
    ("toadstool", ["place 8 4", "roll 1+hits2 2 3 3 6 6"], 550),
    ("stargazer", ["roll 1 2+stars2 3 3 6 6"], 900),
    ("long_shot", ["roll 1+far 5 3 3 6 6"], 350),
    ("snail", ["roll 1+mid 5+near 3 3 6 6"], 650),
    ("rebound", ["roll 1 2x2+banks3 3+banks4 3x2 6 6"], 500),
    ("bullseye", ["roll 1x2 5 3 3 6 6"], 450),
    ("wallflower", ["roll 1+side 5 3 3 6 6"], 350),
    ("huddle", ["roll 1 2+close 3+close 3 6 6"], 140),
    ("hedgehog", ["roll 1 2+close 3+close 3 6 6"], 220),
    ("meadow", ["roll 1 5x2 1+near 3 6 6"], 600),
    ("homecoming", ["roll 1 2x2 3x3 3 6 6"], 160),
    ("wrecker", ["roll 1+broke1 2+lit1 3 3 6 6"], 390),
    ("streak", [ONE, "take 1", "roll 1 2 3 3 6"], 200),
    ("rooster", [ONE], 200),
    ("daredevil", ["roll 2 2 2 3 4 6", "take 1 2 3", "roll 1 2 3"], 800),
    ("volcano", ["roll 2 2 2 3 4 6", "take 1 2 3", "roll 3 3 3"], 1300),
    ("alarm", [BUST, BUST, ONE], 300),
    ("cactus", [BUST, ONE], 120),
    ("honey", [ONE, "take 1", "stick", ONE], 110),
    ("crown", ["roll 1 5 3 3 6 6"], 350),
    ("high_five", ["roll 5 5 3 3 6 2"], 240),
    ("ladybird", [BUST], 150),
    ("clover", ["roll 2 2 2 1 3 4"], 600),
    ("cherries", [BUST], 400),
    ("rainbow", ["roll 2 3 4 5 5 2"], 1050),
    ("wolf", ["roll 1 1 3 3 6 2"], 300),
    ("backpack ice bouncy", [ONE], 180),
    ("dragon", [ONE], 250),
    ("crown parrot", [ONE], 900),
    ("heavy", ["roll 1x2 2 3 3 6 6"], 600),
    ("bouncy", ["roll 2+banks2 1 3 3 6 6"], 400),
    ("gold", ["roll 5 1 3 3 6 6"], 300),
    ("ice", ["roll 1+far 2 3 3 6 6"], 400),
    ("sticky", ["roll 1x2 2 3 3 6 6"], 800),
    ("homing", ["roll 3x2 2 2 3 4 6"], 200),
    ("feather", ["roll 2+stars1+close 1 3 3 6 6"], 950),
    ("feather", ["roll 2 1 3 3 6 6"], 350),
]


@pytest.mark.parametrize(("items", "moves", "points"), EFFECTS, ids=[each[0] for each in EFFECTS])
def test_each_charm_and_die_scores_as_it_says(items, moves, points):
    account = best(run(*items.split()), *moves)
    assert account.total == points == sum(line.plus for line in account.lines)
    assert all(label(line) for line in account.lines)


def test_the_other_charms_are_those_that_change_the_course_of_a_run():
    tried = {item for items, *_ in EFFECTS for item in items.split()}
    assert set(ITEMS) - tried == {"umbrella", "piggy", "tortoise", "snowball", "carousel"}


def test_a_charm_never_makes_dice_worth_less():
    assert best(run("ducks"), "roll 2x2 2x2 2x2 3 4 6").total == 3 * 600
    assert best(run("cherries"), "roll 5 5 2 3 4 6").total == 200


def test_a_toll_halves_dice_outside_the_zones_and_a_hush_silences_the_first_charm():
    assert best(run(twist="toll"), "roll 1 1x2 3 3 6 2").total == 250
    assert best(run("crown", "rooster", twist="hush"), ONE).total == 200


@pytest.mark.parametrize(
    ("twist", "moves", "points"),
    [
        ("shield", ["roll 1+banks2 5+hits1 3 3 6 2"], 50 + 50 + 25),
        ("crowd", ["roll 1+close 5 3+close 3 6 2"], 50 + 50),
        ("eclipse", ["roll 1 1 5 3 6 2"], 100 + 50),
        ("encore", [ONE], 50),
        ("encore", [ONE, "take 1", "roll 1 2 3 3 6"], 100),
    ],
)
def test_the_other_twists_halve_what_they_name(twist, moves, points):
    assert best(after(run(twist=twist), *moves[:-1]), moves[-1]).total == points


def test_there_is_plenty_to_pick_from_and_each_has_a_picture_and_a_short_text():
    assert len(CHARMS) >= 30
    assert sum(charm.changes in ("aim", "stick") for charm in CHARMS.values()) >= 10
    assert {*KINDS, "plain"} == set(TRAITS)
    everything = [*ITEMS.values(), *TWISTS.values()]
    assert len({item.picture for item in everything}) == len(CHARMS) + len(KINDS) + len(TWISTS)
    assert max(len(item.text) for item in everything) <= 70


def test_a_line_multiplies_only_what_stands_above_it():
    pick = best(run("wallflower", twist="crowd"), "roll 1x5+side+close 1x4+close 5 2 3 3")
    assert [(line.name, line.on, line.plus) for line in pick.lines if line.times] == [
        ("zone", 100, 400),
        ("zone", 100, 300),
        ("wallflower", 500, 1000),
        ("crowd", 1500, -750),
        ("crowd", 400, -200),
    ]


@pytest.mark.parametrize(("roll", "points"), [("2 2 2 3 4 6", 400), ("2 2 2 2 4 6", 800), ("2 2 2 2 2 2+pit", 1600)])
def test_clover_pays_for_more_than_three_of_a_kind(roll, points):
    assert best(run("clover"), f"roll {roll}").total == points


def test_a_combination_that_a_charm_adds_names_and_lights_it():
    pick = best(run("cherries", "rainbow"), "roll 2 3 4 5 6 6")
    assert [(line.name, line.slot) for line in pick.lines] == [("rainbow", 1), ("cherries", 0)]
