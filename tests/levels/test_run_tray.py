import random

import pytest

from game.levels.library import load_library
from game.levels.run_tray import roll_of, tray_of
from game.levels.stage import DEPTH, WIDTH
from game.players.thrower.hand import Aim, throw
from game.rules.run.charms import CHARMS
from game.rules.run.items import Die
from game.tray.aiming import turned
from game.tray.launch import Tray, release
from game.tray.own_bumper import free_places
from game.tray.throw import Throw
from game.tray.trials import shaken
from tests.run_positions import after, run


def test_dice_are_near_or_far_by_the_pad_whichever_way_up_the_tray_is():
    rng, bare = random.Random(1), Tray(WIDTH, DEPTH)
    for tray, places in ((bare, [(2.5, 4), (12.4, 0.5)]), (turned(bare), [(4, 2.5), (0.5, 12.4)])):
        landings = [roll_of(Throw(release(tray, shaken(places, rng), (0, 0), rng)).finish()).landings for _ in range(9)]
        assert all(near.near and not (near.far or near.side or near.close or far.near) for near, far in landings)
        assert sum(far.far and far.side for _, far in landings) >= 4


def test_the_tray_follows_the_run_and_a_bumper_stands_only_where_it_is_safe():
    stage = load_library().stages["the-vault"]
    tray = tray_of(stage, after(run("toadstool"), "place 99 99", "roll 2 2 3 3 4 6 spent 3 99"))
    assert tray.spent == (3,)
    assert tray.furniture[-1].at in free_places(stage.tray)


def test_zones_that_work_once_are_back_for_every_go_and_targets_stay_broken():
    stages, miss = load_library().stages, "roll 2 2 3 3 4 6"
    second = after(run(way="party", players=2), f"{miss} spent 3")
    assert [tray_of(stages[name], second).spent for name in ("avalanche", "the-vault")] == [(), (3,)]
    alone = after(run(), "roll 1 2 3 3 4 6 spent 3", "take 1")
    assert [tray_of(stages["avalanche"], state).spent for state in (alone, after(alone, "stick"))] == [(3,), ()]


@pytest.mark.parametrize("charm", ["snail", "meadow"])
def test_a_charm_for_a_part_of_the_tray_does_not_pay_for_a_dribble(charm):
    rng, bare = random.Random(1), Tray(WIDTH, DEPTH)

    def paid(x):
        rolls = [throw(bare, Aim((x, DEPTH / 2)), ["plain"] * 6, rng) for _ in range(8)]
        return sum(CHARMS[charm].die_times(Die(1, "plain", each)) > 1 for roll in rolls for each in roll.landings)

    assert paid(7) > 2 * paid(3.5)
