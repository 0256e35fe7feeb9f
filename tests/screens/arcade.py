from functools import partial

from driver import LONGEST_NAMES
from game.play.campaign import Campaign
from game.play.match import Match
from game.ui.screens.arcade.entry import ArcadeScene
from game.ui.screens.arcade.opening import OpeningScene
from game.ui.screens.shared.launch import open_match
from runs import MISS, RICH, run_record, run_with

CLEAR = ["roll 1x3 1x3 2x3 2x3 3x3 3x3 hits 99 stars 20", "keep 1 1 2 2 3 3", "stick"]
BUILD = ("snowball", "pinball", "long_shot", "high_five", "wallflower", "gold", "heavy", "ice")
BUSY = {"items": BUILD, "stage": "revolving-door", "target": 9_500_000}
PARTY = [RICH, "take 1 2 3 4 5 6", "stick"] * 12
SOARING = "roll 5x3+hits3+far 5x2+side 5x5+far+stars2 1+broke1+lit1 2 3"


def show(driver, record):
    open_match(driver.app, record)
    driver.catch_up()
    scene = driver.scene
    driver.until(lambda: driver.scene is not scene or not scene.moments.busy, dt=0.25)
    driver.wait(2, dt=0.25)


def run(driver, *moves, then=(), **plan):
    show(driver, run_with(driver, *moves, **plan))
    for key in then:
        driver.tap(key)
        driver.wait(0.5, dt=0.25)


def fill_the_table(driver):
    for count, name in enumerate(LONGEST_NAMES, 1):
        driver.store.finalise(run_with(driver, RICH, "pass", *[MISS] * 9, items=BUILD[:count], names=[name]))


def front(driver, *then):
    fill_the_table(driver)
    driver.store.finalise(run_record(driver, CLEAR * 16 + [MISS] * 9))
    driver.store.saves.write(run_with(driver, way="daily"))
    driver.open(ArcadeScene(driver.app))
    for key in then:
        driver.tap(key)


def stage_map(driver):
    campaign = Campaign(driver.store)
    for stage in campaign.on_map[:26]:
        campaign.progress.note_clear(stage.id, 2, 12_345)
    driver.open(ArcadeScene(driver.app))
    driver.tap("map")


def which_level(driver):
    Campaign(driver.store).progress.note_win("short", 3)
    front(driver, "short")


def game_over(driver):
    fill_the_table(driver)
    run(driver, RICH, "pass", *[MISS] * 9, items=BUILD[:5], names=LONGEST_NAMES[1:2])


def unlocked(driver, *then):
    campaign = Campaign(driver.store)
    for stage in campaign.on_map[:4]:
        campaign.progress.note_clear(stage.id, 3, 1000)
    run(driver, RICH, "pass", RICH, stars=0, then=then)


def busiest(driver):
    fill_the_table(driver)
    run(driver, SOARING, **BUSY)


def opening(driver):
    scene = OpeningScene(driver.app, Match(run_record(driver), None))
    scene.reload = lambda: None  # the stages never arrive
    driver.open(scene)


def first_rules(driver, moves, stage=None):
    show(driver, run_record(driver, moves, stage, LONGEST_NAMES[1]))


SCREENS = {
    "arcade: front": front,
    "arcade: collection": lambda driver: front(driver, "charms"),
    "arcade: best runs": lambda driver: front(driver, "Best runs"),
    "arcade: who is at the party": lambda driver: front(driver, "party", "4 players"),
    "arcade: which level": which_level,
    "arcade: map": stage_map,
    "arcade: opening": opening,
    "arcade: first throw": run,
    "arcade: time to stick": lambda driver: run(driver, "roll 5x2 5 5 1 3 4"),
    "arcade: busiest stage": busiest,
    "arcade: whole sum": lambda driver: run(driver, SOARING, then=["receipt"], **BUSY),
    "arcade: boss": partial(run, items=BUILD[:2], stage="the-vault", twist="hush"),
    "arcade: own bumper": partial(run, items=["toadstool"], stage="peg-garden"),
    "arcade: party": lambda driver: run(driver, "roll 1 1 1x2 2 3 4", target=9000, names=LONGEST_NAMES[:4]),
    "arcade: charm sheet": partial(run, then=["charms"], twist="toll", **BUSY),
    "arcade: paused": partial(run, then=["pause"], items=BUILD[:1]),
    "arcade: pick": lambda driver: run(driver, RICH, items=BUILD[:2], offers=("homecoming", "toadstool", "sticky")),
    "arcade: swap": lambda driver: run(driver, RICH, items=BUILD, offers=("homecoming",), then=["homecoming"]),
    "arcade: game over": game_over,
    "arcade: won": lambda driver: run(driver, RICH, "pass", RICH),
    "arcade: unlocked": unlocked,
    "arcade: new charms": lambda driver: unlocked(driver, "unlocked"),
    "arcade: won together": lambda driver: run(driver, *PARTY, *["pass"] * 4, *PARTY, names=LONGEST_NAMES[:4]),
    "arcade: party's pick": lambda driver: run(driver, *PARTY, names=LONGEST_NAMES[:4]),
    "arcade: first choice": lambda driver: run(driver, "roll 1 2 3 3 4 6"),
    "arcade: first rules": partial(first_rules, moves=CLEAR * 16 + [MISS] * 2 + ["roll 1x3 5x2 2x3 3 3 4"]),
    "arcade: first rules won": partial(first_rules, moves=CLEAR * 18),
    "arcade: stage results": partial(first_rules, moves=CLEAR, stage="asteroid-belt"),
}
