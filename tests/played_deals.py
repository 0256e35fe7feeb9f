"""Finished deals, for the tests of the deal's screens."""

import datetime
from dataclasses import replace
from random import Random

from game.play.match import new_record
from game.players.selfplay import play_out, strategy
from game.rules.deal import dealt_faces
from game.rules.record import opening
from game.ui.screens.shared.seats import player_of


def dealt(driver, player, level="normal", days_ago=0):
    """The record of a deal that was played on its own day, in the manner of that level."""
    then = driver.now() - datetime.timedelta(days=days_ago)
    record = new_record("classic", [player], then, source="deal", date=then.date())
    _, moves = play_out(opening(record), [strategy(level, Random(0))], lambda state: dealt_faces(then.date(), state))
    return replace(record, moves=tuple(moves))


def member(driver, name):
    return player_of(driver.store.profiles.create(name))
