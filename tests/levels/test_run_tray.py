import random

from game.levels.library import load_library
from game.levels.run_tray import roll_of, tray_of
from game.levels.stage import DEPTH, WIDTH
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


def test_at_a_party_each_player_has_the_zones_that_work_once_and_all_share_the_targets():
    stages, miss = load_library().stages, "roll 2 2 3 3 4 6"
    second = after(run(way="party", players=2), f"{miss} spent 3")
    assert [tray_of(stages[name], second).spent for name in ("avalanche", "the-vault")] == [(), (3,)]
    assert tray_of(stages["avalanche"], after(second, f"{miss} spent 1")).spent == (3,)
