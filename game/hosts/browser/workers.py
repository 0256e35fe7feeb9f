"""Slow work without threads: on files between two frames, and on sums in a second Python."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from game import disk
from game.hosts.browser.bridge import Page, Replies
from game.hosts.browser.thinking import packed, unpacked
from game.ui.engine.workers import Workers

_Result = TypeVar("_Result")
OnError = Callable[[Exception], object] | None


class BrowserWorkers(Workers):
    def __init__(self, page: Page, replies: Replies) -> None:
        super().__init__(threaded=False)
        self._page, self._replies = page, replies

    def start(
        self,
        job: Callable[[], _Result],
        on_done: Callable[[_Result], object],
        on_error: OnError = None,
        still_wanted: Callable[[], bool] = lambda: True,
    ) -> None:
        def run() -> None:
            changes = self._page.storage.changes()
            callback = self.outcome(job, on_done, on_error)
            if self._page.storage.changes() == changes:
                self.hand_back(callback, still_wanted)
            else:
                disk.when_safe(partial(stored, callback))

        def stored(callback: Callable[[], object], error: OSError | None) -> None:
            """Whoever would report success hears instead that what the job wrote will not last."""
            self.hand_back(partial(on_error, error) if error and on_error else callback, still_wanted)

        self._page.later(self._replies.expect(run))

    def expect_thinking(self) -> None:
        self._page.thinker.wake()

    def think(
        self,
        job: Callable[[], _Result],
        on_done: Callable[[_Result], object],
        on_error: OnError = None,
        still_wanted: Callable[[], bool] = lambda: True,
    ) -> None:
        def result_in(answer: str) -> Any:
            if not answer:  # a small device may have no room for a second Python
                return job()
            pair: Any = unpacked(answer)
            if pair[1]:
                raise pair[1]
            return pair[0]

        def answered(answer: str) -> None:
            self.hand_back(self.outcome(partial(result_in, answer), on_done, on_error), still_wanted)

        self._page.thinker.ask(packed(job), self._replies.expect(answered))
