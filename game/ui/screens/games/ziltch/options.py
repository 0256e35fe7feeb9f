"""Ziltch's house rules, on the set-up screen."""

from collections.abc import Callable
from functools import partial

import msgspec

from game.rules.games.ziltch import GOALS, ZiltchOptions
from game.ui.engine.i18n import _
from game.ui.screens.table.panel import Options
from game.ui.widgets import Choice, Column, Label, Row, Toggle, Widget

_ROW = 84


def ziltch_options(options: Options, on_change: Callable[[Options], object]) -> Widget:
    chosen = msgspec.convert(options, ZiltchOptions)

    def change(name: str, value: object) -> None:
        on_change({**options, name: value})

    goals = Choice({goal: str(goal) for goal in GOALS}, chosen.goal, partial(change, "goal"))
    doubles = _("Three doubles need three different faces")
    pot = _("Each ziltch adds a token; the winner takes them")
    return Column(
        Row(Label(_("Goal"), 25, align="left").sized(100), goals).sized(height=72),
        Toggle(_("Distinct doubles"), chosen.distinct_doubles, partial(change, "distinct_doubles"), doubles).sized(
            height=_ROW
        ),
        Toggle(_("Pot"), chosen.pot, partial(change, "pot"), pot).sized(height=_ROW),
    )
