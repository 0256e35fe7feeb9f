"""What each database holds, in the players' words. Its file's name comes after."""

from pathlib import Path
from typing import NamedTuple

from game.ui.engine.i18n import _


class Sentences(NamedTuple):
    unread: str
    unsaved: str
    damaged: str
    afresh: str
    """What going on without it means."""


def about(database: Path) -> Sentences:
    match database.stem.partition("-")[0]:  # A second one that is set aside is practice-2.
        case "practice":
            return Sentences(
                _("The children's progress could not be read."),
                _("The children's progress was not saved."),
                _("The children's stars and progress are damaged."),
                _("Every child starts from nothing, with no stars."),
            )
        case "profiles":
            return Sentences(
                _("The players' names could not be read."),
                _("The players' names were not saved."),
                _("The players' names and pictures are damaged."),
                _("Every player must be added again, and starts from nothing."),
            )
        case "history":
            return Sentences(
                _("Past matches and high scores could not be read."),
                _("The match and its scores were not saved."),
                _("Past matches and high scores are damaged."),
                _("The history and the high scores start empty."),
            )
        case "friends":
            return Sentences(
                _("Friends' games could not be read."),
                _("Friends' games were not saved."),
                _("Friends' games are damaged."),
                _("Friends must send their games again."),
            )
    return Sentences(
        _("Some scores could not be read."),
        _("Some scores were not saved."),
        _("Some scores are damaged."),
        _("Those scores start empty."),
    )


def naming(words: str, file: str) -> str:
    return _("{words} (File: {file})").format(words=words, file=file)
