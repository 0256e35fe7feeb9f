from dataclasses import replace
from functools import partial

from driver import LONGEST_NAMES
from game.play.campaign import Campaign
from game.rules.games.arcade import ArcadeState
from game.rules.moves import parse_move
from game.rules.record import Player
from game.ui.screens.arcade.entry import ArcadeScene
from game.ui.screens.arcade.run import open_run

ZILTCH = ["roll 2 2 3 3 4 6"]
CLEAR = ["roll 1x3 1x3 2x3 2x3 3x3 3x3 hits 99 stars 20", "keep 1 1 2 2 3 3", "stick"]


def with_moves(record, moves):
    return replace(record, moves=tuple(parse_move(move, ArcadeState.move_kinds) for move in moves))


def run_after(driver, moves, name=LONGEST_NAMES[1]):
    return with_moves(Campaign(driver.app).new_run(Player(name)), moves)


def show(driver, record):
    open_run(driver.app, record)
    driver.until(lambda: not driver.scene.moments.busy, dt=0.25)
    driver.wait(0.75, dt=0.25)


def front(driver):
    for stages, name in enumerate(LONGEST_NAMES, 10):
        driver.store.finalise(run_after(driver, CLEAR * stages + ZILTCH * 9, name))
    driver.store.saves.write(run_after(driver, CLEAR * 16))
    driver.open(ArcadeScene(driver.app))


def stage_map(driver):
    campaign = Campaign(driver.app)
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
    campaign = Campaign(driver.app)
    show(driver, with_moves(campaign.new_alone(campaign.built_in[16]), CLEAR))


SCREENS = {
    "arcade: front": front,
    "arcade: map": stage_map,
    "arcade: first throw": partial(run, []),
    "arcade: first pick": partial(run, ["roll 1x2 5 2 3 3 4"]),
    "arcade: busiest stage": partial(run, CLEAR * 16 + ZILTCH * 2 + CLEAR[:2] * 2 + ["roll 1x3 5x2 2x3 3 3 4"]),
    "arcade: paused": paused,
    "arcade: game over": partial(run, CLEAR * 16 + ZILTCH * 9),
    "arcade: champion": partial(run, CLEAR * 18),
    "arcade: stage results": alone_results,
}
