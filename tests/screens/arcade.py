from functools import partial

from driver import LONGEST_NAMES
from game.play.campaign import Campaign
from game.play.match import Match
from game.ui.screens.arcade.entry import ArcadeScene
from game.ui.screens.arcade.run import OpeningScene
from game.ui.screens.shared.launch import open_match
from runs import run_record

ZILTCH = ["roll 2 2 3 3 4 6"]
CLEAR = ["roll 1x3 1x3 2x3 2x3 3x3 3x3 hits 99 stars 20", "keep 1 1 2 2 3 3", "stick"]


def run_after(driver, moves, name=LONGEST_NAMES[1]):
    return run_record(driver, moves, name=name)


def show(driver, record):
    open_match(driver.app, record)
    driver.catch_up()
    driver.until(lambda: not driver.scene.moments.busy, dt=0.25)
    driver.wait(0.75, dt=0.25)


def front(driver):
    for stages, name in enumerate(LONGEST_NAMES, 10):
        driver.store.finalise(run_after(driver, CLEAR * stages + ZILTCH * 9, name))
    driver.store.saves.write(run_after(driver, CLEAR * 16))
    driver.open(ArcadeScene(driver.app))


def stage_map(driver):
    campaign = Campaign(driver.store)
    for stage in campaign.built_in[:16]:
        campaign.progress.note_clear(stage.id, 2, 12_345)
    driver.open(ArcadeScene(driver.app))
    driver.tap("map")


def run(moves, driver):
    show(driver, run_after(driver, moves))


def paused(driver):
    run([], driver)
    driver.tap("pause")


def alone_results(driver):
    show(driver, run_record(driver, CLEAR, Campaign(driver.store).built_in[16].id))


def opening(driver):
    scene = OpeningScene(driver.app, Match(run_record(driver), None))
    scene.reload = lambda: None  # the stages never arrive
    driver.open(scene)


SCREENS = {
    "arcade: front": front,
    "arcade: map": stage_map,
    "arcade: opening": opening,
    "arcade: first throw": partial(run, []),
    "arcade: first pick": partial(run, ["roll 1x2 5 2 3 3 4"]),
    "arcade: busiest stage": partial(run, CLEAR * 16 + ZILTCH * 2 + CLEAR[:2] * 2 + ["roll 1x3 5x2 2x3 3 3 4"]),
    "arcade: paused": paused,
    "arcade: game over": partial(run, CLEAR * 16 + ZILTCH * 9),
    "arcade: champion": partial(run, CLEAR * 18),
    "arcade: stage results": alone_results,
}
