"""Finished deals, for the tests of the deal's screens."""

import datetime
from dataclasses import replace
from random import Random

from game.play.deal_code import write_code
from game.play.match import new_record
from game.players.selfplay import play_out, strategy
from game.rules import Player
from game.rules.deal import dealt_faces
from game.rules.record import opening
from game.ui.screens.shared.seats import player_of


def dealt(driver, player, level="normal", days_ago=0):
    """The record of a deal that was played on its own day, in the manner of that level."""
    then = driver.now() - datetime.timedelta(days=days_ago)
    record = new_record("classic", [player], then, source="deal", date=then.date())
    _, moves = play_out(opening(record), [strategy(level, Random(0))], lambda state: dealt_faces(then.date(), state))
    return replace(record, moves=tuple(moves))


def code_from(driver, name, number=1, level="normal", days_ago=0):
    """What the friend with that number would send."""
    return write_code(dealt(driver, Player(name), level, days_ago), f"{number:010x}")


def follow(driver, link):
    driver.app.routes.open_link(link)
    driver.step()
    driver.settle()


def member(driver, name):
    return player_of(driver.store.profiles.create(name))
