"""Names for tables, and dates, as these screens word them."""

import datetime

from game.store.outcome import Leaderboard
from game.ui.engine.i18n import N_, _
from game.ui.screens.shared.wording import column_name, day_text, game_name

DEAL = "deal"
GAME_PICTURES = {"classic": "🎲", "yamb": "✏", "ziltch": "🔥", "arcade": "🕹", DEAL: "🌞"}
_PLAYS = {"hints": N_("With hints"), "real": N_("Real dice"), "deal_practice": N_("Practice")}


def activity_of(board: Leaderboard) -> str:
    """A key of GAME_PICTURES."""
    return DEAL if board.play in ("deal", "deal_practice") else board.game


def activity_name(activity: str) -> str:
    return _("Today's deal") if activity == DEAL else game_name(activity)


def board_details(board: Leaderboard) -> str:
    """What sets this table apart from the game's usual one. Empty for that one."""
    options = board.options
    parts = [
        ", ".join(map(column_name, options.get("columns", ()))),
        _("Six dice") if options.get("dice") else "",
        _("No minus") if options.get("floor_product") else "",
        _("Goal {points}").format(points=f"{options['goal']:,}") if "goal" in options else "",
        _("Distinct doubles") if options.get("distinct_doubles") else "",
        _("One stage") if options.get("alone") else "",
        _(_PLAYS.get(board.play, "")),
    ]
    return " · ".join(filter(None, parts))


def board_name(board: Leaderboard) -> str:
    return " · ".join(filter(None, (activity_name(activity_of(board)), board_details(board))))


def when_text(moment: datetime.datetime, today: datetime.date) -> str:
    return {0: _("Today"), 1: _("Yesterday")}.get((today - moment.date()).days) or day_text(moment.date())


def moment_text(moment: datetime.datetime, today: datetime.date) -> str:
    return f"{when_text(moment, today)}, {moment:%H:%M}"
