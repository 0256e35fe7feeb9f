"""Slow work, kept off the frame loop. Its results come back in the loop."""

import threading
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from game import disk

_Result = TypeVar("_Result")


class Workers:
    """With `threaded` off a job runs at once, which makes tests repeatable; its callback still comes later."""

    def __init__(self, threaded: bool) -> None:
        self.threaded = threaded
        self._threads: list[threading.Thread] = []
        self._finished: deque[tuple[Callable[[], bool], Callable[[], object]]] = deque()

    @property
    def busy(self) -> bool:
        """A job is running, or its callback has yet to."""
        return any(thread.is_alive() for thread in self._threads) or bool(self._finished)

    def start(
        self,
        job: Callable[[], _Result],
        on_done: Callable[[_Result], object],
        on_error: Callable[[Exception], object] | None = None,
        still_wanted: Callable[[], bool] = lambda: True,
    ) -> None:
        self._launch(lambda: self.hand_back(self.outcome(job, on_done, on_error), still_wanted))

    def expect_thinking(self) -> None:
        """A hint that `think` will soon be called."""

    def think(
        self,
        job: Callable[[], _Result],
        on_done: Callable[[_Result], object],
        on_error: Callable[[Exception], object] | None = None,
        still_wanted: Callable[[], bool] = lambda: True,
    ) -> None:
        """For a job that needs no file of the player's. It must pickle: a browser runs it in another Python."""
        self.start(job, on_done, on_error, still_wanted)

    @staticmethod
    def outcome(
        job: Callable[[], _Result], on_done: Callable[[_Result], object], on_error: Callable[[Exception], object] | None
    ) -> Callable[[], object]:
        """Runs the job, and returns the call that tells how it went."""
        try:
            with disk.frame_loop(False):
                return partial(on_done, job())
        except Exception as error:
            return partial(on_error or _raise, error)

    def hand_back(self, callback: Callable[[], object], still_wanted: Callable[[], bool] = lambda: True) -> None:
        """Has the frame loop call it."""
        self._finished.append((still_wanted, callback))

    def deliver(self) -> None:
        while self._finished:
            still_wanted, callback = self._finished.popleft()
            if still_wanted():
                callback()

    def join(self) -> None:
        for thread in self._threads:
            thread.join()

    def _launch(self, run: Callable[[], None]) -> None:
        if not self.threaded:
            run()
            return
        thread = threading.Thread(target=run, daemon=True)
        self._threads = [*(each for each in self._threads if each.is_alive()), thread]
        thread.start()


def _raise(error: Exception) -> None:
    raise error
