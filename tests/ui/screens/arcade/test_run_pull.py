"""What brings a player back: bosses who answer, levels to climb, and a party with names."""

import pygame
import pytest

from game.levels.bosses import BOSSES
from game.levels.pools import POOLS
from game.play.campaign import Campaign
from game.play.run_plans import new_stage
from game.rules.record import Player
from game.ui.screens.arcade.entry import ArcadeScene
from game.ui.screens.shared.launch import open_match
from runs import RICH, ready, run_with


def shown(driver, record):
    open_match(driver.app, record)
    driver.settle()
    return ready(driver)


def throw(driver, *faces):
    tray = driver.scene.tray
    tray.wanted = lambda dice: dict(zip(dice, faces, strict=True))
    tray.aim_at((4.5, 4))
    driver.tap("throw")


def test_every_boss_stage_has_a_boss():
    assert set(BOSSES) == {name for tiers in POOLS.values() for name in tiers["boss"]}


@pytest.mark.parametrize("size", [(1280, 800), (360, 640)])
def test_a_boss_greets_gloats_and_is_beaten(drive, size):
    driver = drive(size)
    boss = shown(driver, run_with(driver, stage="the-vault", twist="thief", target=1000)).boss
    assert driver.sees("Access denied.")
    throw(driver, 2, 2, 3, 3, 4, 6)
    driver.until(lambda: driver.sees("Beep. Ha. Ha."))
    assert boss.mood == "gloating"
    ready(driver)
    throw(driver, 1, 1, 1, 2, 3, 4)
    driver.until(lambda: driver.sees("You beat Bolt!"))
    assert boss.mood == "beaten"


def test_a_boss_is_hurt_by_a_bank_and_then_worried(drive):
    driver = drive()
    boss = shown(driver, run_with(driver, "roll 1 1 1 2 3 4", stage="the-yeti", twist="thief", target=1500)).boss
    driver.tap("stick")
    driver.until(lambda: driver.sees("Ow! My toe!"))
    driver.wait(3, dt=0.25)
    assert boss.mood == "worried"


def test_a_win_opens_the_next_level_and_leaves_the_first(drive):
    driver = drive()
    driver.open(ArcadeScene(driver.app))
    shown(driver, run_with(driver, RICH, "pass", target=100, way="short"))
    throw(driver, 1, 1, 1, 2, 3, 4)
    driver.until(lambda: driver.sees("Champion!"))
    driver.wait(3, dt=0.25)
    driver.tap("Level 2")
    assert ready(driver).state.options.level == 2
    driver.open(ArcadeScene(driver.app))
    assert driver.sees("Level 1 of 5 won")
    driver.tap("short")
    assert driver.can_tap("Level 2")
    driver.tap("Level 1")
    assert ready(driver).state.options.level == 1


@pytest.mark.parametrize("is_alone", [False, True])
def test_only_a_stage_played_alone_sets_the_maps_best(drive, is_alone):
    driver = drive()
    campaign = Campaign(driver.store)
    alone = new_stage(campaign, campaign.shipped["first-light"], Player("Ana"), driver.now())
    run = shown(driver, alone if is_alone else run_with(driver, target=100))
    throw(driver, *[1] * 6)
    driver.until(lambda: driver.sees("Stage clear!"))
    best = campaign.progress.cleared()["first-light"]
    assert (best.stars, best.points) == (3, run.state.score if is_alone else 0)


def test_a_party_takes_names_and_profiles(drive):
    driver = drive()
    driver.open(ArcadeScene(driver.app))
    for key in ("party", "3 players", ("seat", 0)):
        driver.tap(key)
    driver.type("Ana")
    driver.key(pygame.K_RETURN)
    ben = driver.store.profiles.create("Ben", 5, "🐶")
    for key in (("seat", 2), ben.id, "Start"):
        driver.tap(key)
    players = ready(driver).match.record.players
    assert [(each.name, each.profile) for each in players] == [("Ana", None), ("Blue", None), ("Ben", ben.id)]
