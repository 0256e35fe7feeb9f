import json
import math
import random
import statistics
from pathlib import Path

import pytest

from game.tray.aiming import spots, turned
from game.tray.furniture import Bumper, Link, Peg, Pit, Portal, Star, Target, Wall, Wind, Zone
from game.tray.kinds import TRAITS
from game.tray.launch import BadLaunch, Launch, Tray, release
from game.tray.own_bumper import free_places, nearest_free, with_bumpers
from game.tray.placing import resting
from game.tray.throw import Throw
from game.tray.trials import deepest_overlap, shaken

SAMPLES = Path(__file__).parents[1] / "samples"


def field(*furniture):
    return Tray(24, 10, furniture)


def throws(tray, kind="plain", speed=18, count=8):
    rng = random.Random(0)
    return [Throw(release(tray, shaken([(2, 5)], rng), (speed, 0), rng, {0: kind})).finish() for _ in range(count)]


def mean(axis, tray, kind="plain", **how):
    return statistics.fmean(throw.poses()[0][axis] for throw in throws(tray, kind, **how))


def test_a_piece_takes_a_step_of_its_path_for_each_throw_and_starts_again():
    tray = field(Zone((5, 5), (2, 2), path=((8, 5), (9, 2))), Wall((4, 0), (4, 2), path=((6, 5),)))
    assert [tray.at(n).standing()[0][1].at for n in range(4)] == [(5, 5), (8, 5), (9, 2), (5, 5)]
    moved = tray.after().standing()[1][1]
    assert (moved.start, moved.end) == ((6, 4), (6, 6))
    assert tray.at(6) == tray != tray.at(3)


def test_a_gate_stops_dice_only_on_its_throws():
    tray = field(Wall((7, 0), (7, 10), when="odd"))
    assert mean(0, tray) < 7 < mean(0, tray.after())


def test_a_target_turns_a_die_back_once_and_stays_broken():
    tray = field(Target((6, 5), 1), Zone((12, 5), (4, 4), when="unlocked"))
    outcomes = [throw.outcome() for throw in throws(tray)]
    assert {(each.broken, each.spent, each.unlocks) for each in outcomes} == {(1, (0,), True)}
    broken = tray.after((0,))
    assert [index for index, _ in broken.standing()] == [1]
    assert mean(0, tray) + 2 < mean(0, broken) == mean(0, field())


def test_links_light_only_in_order():
    assert {throw.outcome().spent for throw in throws(field(Link((3.5, 5)), Link((5, 5))))} == {(0, 1)}
    backward = field(Link((5.5, 5)), Link((3.5, 5)))
    assert {(throw.outcome().spent, throw.outcome().unlocks) for throw in throws(backward)} == {((0,), False)}
    assert all(throw.outcome().unlocks for throw in throws(backward.after((0,))))


def test_a_zone_that_pays_once_is_used_up_only_by_a_die_in_it():
    tray = field(Zone((12, 5), (24, 10), 5, once=True), Zone((22, 5), (2, 2), once=True))
    outcome = throws(tray, count=1)[0].outcome()
    assert (outcome.dice[0].times, outcome.spent, outcome.unlocks) == (5, (0,), False)
    assert throws(tray.after(outcome.spent), count=1)[0].multipliers() == {0: 1}


def test_a_pit_swallows_a_rolling_die_but_not_a_flying_one_or_a_feather():
    wide = field(Pit((12, 5), (16, 10)), Zone((12, 5), (24, 10)))
    assert {(throw.outcome().dice[0].fell, throw.multipliers()[0]) for throw in throws(wide)} == {(True, 1)}
    assert not any(throw.fallen for throw in throws(wide, "feather") + throws(field(Pit((4.5, 5), (1, 10)))))


def test_each_die_is_credited_with_its_own_hits_stars_and_banks():
    tray, rng = field(Star((4, 2)), Bumper((6, 2), 1), Wall((8, 6), (8, 10))), random.Random(1)
    dice = Throw(release(tray, shaken([(2, 2), (2, 8)], rng), (20, 0), rng)).finish().outcome().dice
    assert (dice[0].stars, dice[0].hits, dice[1].stars, dice[1].hits) == (1, 1, 0, 0)
    assert dice[1].banks >= 1


def test_a_heavy_die_goes_through_targets_and_wind():
    tray = field(Target((5, 5)), Wind((7, 5), (4, 10), 90))
    assert all(throw.outcome().broken == 1 for throw in throws(tray, "heavy"))
    assert (mean(0, tray, "heavy"), mean(1, tray, "heavy")) == (mean(0, field(), "heavy"), mean(1, field(), "heavy"))


def test_ice_dice_go_farther_gold_less_far_and_bouncy_ones_rebound_more():
    assert mean(0, field(), "gold") + 0.5 < mean(0, field()) < mean(0, field(), "ice") - 1
    wall = field(Wall((9, 0), (9, 10)))
    assert mean(0, wall, "bouncy", speed=24) < mean(0, wall, speed=24) - 1


def test_sticky_and_homing_dice_find_zones_that_plain_ones_miss():
    def landed(zone, kind):
        return sum(throw.multipliers()[0] > 1 for throw in throws(field(zone), kind))

    early, aside = Zone((7, 5), (3, 8)), Zone((9, 7.5), (3, 3))
    assert landed(early, "sticky") >= 6 > 2 >= landed(early, "plain")
    assert landed(aside, "homing") >= 6 > 2 >= landed(aside, "plain")


@pytest.mark.parametrize("kind", TRAITS)
@pytest.mark.parametrize("tray", [field(Bumper((6, 5))), field(Pit((12, 5), (16, 10)))], ids=["bumper", "pit"])
def test_the_24_rotations_put_each_face_up_four_times(kind, tray):
    launch = throws(tray, kind, count=1)[0].launch
    faces = sorted(Throw(launch.with_rotations([turn])).finish().values()[0] for turn in range(24))
    assert faces == [face for face in range(1, 7) for _ in range(4)]


def test_a_turned_tray_keeps_its_paths_and_its_state():
    tray = Tray(13, 8, (Wall((9, 0), (9, 2), path=((6, 3),), when="even"), Target((5, 7))), 1, (1,))
    assert [(index, piece.at) for index, piece in turned(tray).standing()] == [(0, (5, 6))]


def test_the_spots_to_aim_at_are_the_zones_from_the_best_down_and_the_next_link():
    tray = field(Zone((5, 5), (2, 2)), Link((6, 1)), Link((7, 1)), Link((8, 1)), Zone((9, 5), (2, 2), 4))
    assert spots(tray.after((1,))) == [(9, 5), (5, 5), (7, 1)]


def test_a_players_bumper_keeps_clear_of_wherever_the_furniture_goes():
    tray = Tray(13, 8, (Peg((6, 2), path=((9, 6),)), Portal((11, 2), (6, 6))))
    assert all(math.dist(free, busy) > 1.9 for free in free_places(tray) for busy in ((6, 2), (9, 6), (11, 2), (6, 6)))
    assert nearest_free(tray, (8.4, 3.6)) == (8.5, 3.5)
    assert nearest_free(tray, (0, 4)) == (4.5, 4)
    assert deepest_overlap(with_bumpers(tray, [(8.5, 3.5)]), [resting((9.45, 3.5), 1)]) == pytest.approx(0.1)


def test_the_version_2_sample_opens_whole():
    saved = json.loads((SAMPLES / "launch-2.json").read_text("utf-8"))
    launch = Launch.from_json(saved)
    assert launch.to_json() == saved
    assert (launch.tray.throws, launch.tray.spent) == (1, (5,))
    assert [die.kind for die in launch.dice] == ["plain", "heavy", "feather"]
    saved["dice"][0]["kind"] = "loaded"
    with pytest.raises(BadLaunch, match="loaded"):
        Launch.from_json(saved)
