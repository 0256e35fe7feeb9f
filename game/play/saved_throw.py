"""What becomes of a throw that was in flight when its match was saved."""

import logging
from enum import Enum, auto

from game.play.match import Match
from game.rules.moves import THROW
from game.tray.launch import BadLaunch, Launch

log = logging.getLogger(__name__)


class Afresh(Enum):
    """Why a throw is made anew. Nobody has seen its result, so that loses nothing."""

    UNREADABLE = auto()
    DEALT = auto()
    """A deal's dice must be steered on this machine."""


def saved_throw(match: Match, dice: int, furnished: bool = False) -> Launch | Afresh | None:
    """The throw to run again in a tray with that many dice, or None if none is owed.

    One that the rules would not allow is dropped from the match.
    """
    if not match.record.pending:
        return None
    if match.state.refusal(THROW):
        match.drop_throw()
        return None
    if match.dealt_faces:
        return Afresh.DEALT
    try:
        launch = Launch.from_json(match.record.pending)
        if len(launch.dice) != match.state.dice_to_throw or any(die.id >= dice for die in launch.dice):
            raise BadLaunch("its dice are not the ones to be thrown")
        if launch.tray.furniture and not furnished:
            raise BadLaunch("it was made among furniture")
    except BadLaunch as error:
        log.warning("A saved throw cannot be run: %s", error)
        return Afresh.UNREADABLE
    return launch
