import math
import random
from dataclasses import replace

from game.levels.library import load_library
from game.players.thrower.decisions import wise_to_stick
from game.players.thrower.par import target_for
from game.players.thrower.player import skilled
from game.tray.furniture import Zone
from game.tray.launch import Tray
from tests.run_positions import after, run

FOUR_TAKEN = "roll 6 6 6 1 2 3", "take 1 2 3 4"


def test_it_is_wise_to_stick_on_a_good_hand_with_few_dice_unless_nothing_can_be_lost_or_saved():
    assert wise_to_stick(after(run(target=3000), *FOUR_TAKEN))
    assert not wise_to_stick(after(run(target=3000), "roll 1 2 3 3 6 6", "take 1"))
    assert not wise_to_stick(after(run("umbrella", target=3000), *FOUR_TAKEN))
    assert not wise_to_stick(after(run(way="stage", target=800, goes=1), *FOUR_TAKEN))


def test_the_thrower_finds_the_best_zone_and_its_target_rises_with_it():
    thrower, stage = skilled(1), load_library().stages["first-light"]
    rich = Tray(13, 8, (Zone((9, 6), (4, 4), 5), Zone((9, 1.5), (4, 3), 2)))
    assert math.dist(thrower.aims.spot(rich), (9, 6)) < 2.5
    low, high = (target_for(replace(stage, tray=tray), thrower, 12, random.Random(1)) for tray in (Tray(13, 8), rich))
    assert 600 <= low <= 2000
    assert high > 1.5 * low
