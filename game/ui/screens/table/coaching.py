"""The Hint button."""

from functools import partial
from typing import TYPE_CHECKING

from game.rules.state import State
from game.ui.engine.i18n import _
from game.ui.widgets.dialog import confirm

if TYPE_CHECKING:
    from game.ui.screens.shared.coach.hints import Hint
    from game.ui.screens.table.table import TableScene


class Coach:
    def __init__(self, table: "TableScene") -> None:
        self._table = table
        self.hint: Hint | None = None
        """It stays while the player keeps dice, and goes with the next throw or score."""

    def ask(self) -> None:
        table = self._table
        if not table.takes_input:
            return
        if table.match.record.hints:
            self._fetch()
        else:
            message = _("A match with hints is kept apart from the high scores.")
            confirm(table.app, _("Show a hint?"), message, _("Show hint"), self._fetch, "primary")

    def report(self, error: Exception) -> None:
        """A missing table is told to the player; anything else is a fault."""
        from game.ui.screens.shared.coach.hints import strategy_notice

        self._table.app.notify(strategy_notice(error))

    def _fetch(self) -> None:
        from game.ui.screens.shared.coach.hints import hint

        state = self._table.match.state
        self._table.work(partial(hint, state), partial(self._show, state), self.report)

    def _show(self, state: State, hint: "Hint") -> None:
        table = self._table
        if state is table.match.state and not table.source.rolling:
            table.match.note_hint()
            self.hint, table.objection = hint, ""
            table.refresh()
