"""Short ways to write an Arcade run in a test."""

from dataclasses import replace

from game.play.campaign import Campaign
from game.rules.games.arcade import ArcadeState
from game.rules.moves import parse_move
from game.rules.record import Player


def run_record(driver, moves=(), stage=None, name="Player"):
    """A whole run after those moves, or the stage with that id played alone."""
    campaign, player = Campaign(driver.store), Player(name)
    alone = next((each for each in campaign.built_in if each.id == stage), None)
    record = campaign.new_alone(alone, player, driver.now()) if stage else campaign.new_run(player, driver.now())
    return replace(record, moves=tuple(parse_move(move, ArcadeState.move_kinds) for move in moves))
