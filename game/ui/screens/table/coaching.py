"""The Hint button."""

from functools import partial

from game.play.controllers import Work
from game.rules.state import State
from game.ui.engine.i18n import _
from game.ui.screens.shared.coach.hints import Hint, hint, strategy_notice
from game.ui.screens.table.part import Table, TablePart
from game.ui.widgets.dialog import confirm


class Coach(TablePart):
    def __init__(self, table: Table, work: Work[Hint]) -> None:
        super().__init__(table)
        self._work = work

    def ask(self) -> None:
        if not self.table.takes_input:
            return
        if self.match.record.hints:
            self._fetch()
        else:
            message = _("A match with hints is kept apart from the high scores.")
            confirm(self.app, _("Show a hint?"), message, _("Show hint"), self._fetch, "primary")

    def report(self, error: Exception) -> None:
        """A missing strategy file is told to the player; anything else is a fault."""
        self.app.notify(strategy_notice(error))

    def _fetch(self) -> None:
        state = self.match.state
        self._work(partial(hint, state), partial(self._show, state), self.report)

    def _show(self, state: State, advice: Hint) -> None:
        table = self.table
        if state is self.match.state and not table.rolling:
            self.match.note_hint()
            table.hint, table.objection = advice, ""
            table.refresh()
