"""The Hint button."""

from functools import partial

from game.play.controllers import Work
from game.rules.state import State
from game.ui.engine.i18n import _
from game.ui.screens.shared.coach.hints import Hint, hint, strategy_notice
from game.ui.screens.table.part import Table, TablePart
from game.ui.widgets.dialog import confirm

_PATIENCE = 0.3  # seconds that a hint may take without a sign


class Coach(TablePart):
    def __init__(self, table: Table, work: Work[Hint]) -> None:
        super().__init__(table)
        self._work = work
        self._awaited: State | None = None
        self._asked_at = 0.0

    @property
    def is_slow(self) -> bool:
        """A hint for this position is still on its way."""
        is_wanted = self._awaited is self.match.state and not self.table.rolling
        return is_wanted and self.app.time - self._asked_at >= _PATIENCE

    def ask(self) -> None:
        if not self.table.takes_input:
            return
        self.app.workers.expect_thinking()
        if self.match.record.took_hint(self.match.state.seat):
            self._fetch()
        else:
            message = _("A match with hints is kept apart from the high scores.")
            if len(self.match.record.players) > 1:
                message = _("Your score will be kept apart from the high scores. The others' scores still count.")
            confirm(self.app, _("Show a hint?"), message, _("Show hint"), self._fetch, "primary")

    def report(self, error: Exception) -> None:
        """A missing strategy file is told to the player; anything else is a fault."""
        self.app.notify(strategy_notice(error))

    def _fetch(self) -> None:
        state = self.match.state
        if state is not self._awaited:
            self._awaited, self._asked_at, self.table.objection = state, self.app.time, ""
            self._work(partial(hint, state), partial(self._show, state), partial(self._fail, state))

    def _stop_awaiting(self, state: State) -> None:
        if state is self._awaited:
            self._awaited = None

    def _fail(self, state: State, error: Exception) -> None:
        self._stop_awaiting(state)
        self.report(error)

    def _show(self, state: State, advice: Hint) -> None:
        self._stop_awaiting(state)
        table = self.table
        if state is self.match.state and not table.rolling:
            self.match.note_hint()
            table.hint, table.objection = advice, ""
            table.refresh()
