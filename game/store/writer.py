"""Does disk work in order and off the frame loop, because one fsync can take 200 ms."""

import logging
import threading
from collections import deque
from collections.abc import Callable

from game import disk
from game.store.notices import CannotSave, Notices

_log = logging.getLogger(__name__)


class Ticket:
    """Stands for one job. `done` turns true when it has landed or failed."""

    def __init__(self) -> None:
        self.done = self.failed = False
        self._has_run = threading.Event()

    def wait(self) -> None:
        """Until the job has run. In a browser it lands a moment after that."""
        self._has_run.wait()

    def finish(self, failed: bool) -> None:
        def land(error: OSError | None) -> None:
            self.failed, self.done = failed or error is not None, True

        disk.when_safe(land)
        self._has_run.set()


class Writer:
    """A queue of jobs. Its thread lives only while there is work, and a normal exit waits for it."""

    def __init__(self, notices: Notices, inline: bool = False) -> None:
        self._notices = notices
        self._inline = inline
        self._jobs: deque[tuple[Callable[[], object], Ticket]] = deque()
        self._guard = threading.Lock()
        self._thread: threading.Thread | None = None

    def submit(self, job: Callable[[], object]) -> Ticket:
        ticket = Ticket()
        if self._inline:
            self._run(job, ticket)
            return ticket
        with self._guard:
            self._jobs.append((job, ticket))
            if self._thread is None:
                self._thread = threading.Thread(target=self._drain, name="store-writer")
                self._thread.start()
        return ticket

    def wait_for(self, ticket: Ticket | None) -> None:
        """Wait for a job, unless called from a job: those before it are done, and those after must wait."""
        if ticket is not None and threading.current_thread() is not self._thread:
            ticket.wait()

    def flush(self) -> None:
        disk.touch()
        thread = self._thread
        if thread is not None:
            thread.join()

    def _drain(self) -> None:
        while True:
            with self._guard:
                if not self._jobs:
                    self._thread = None
                    return
                job, ticket = self._jobs.popleft()
            try:
                self._run(job, ticket)
            except Exception:
                _log.exception("A write failed")
                self._notices.post(CannotSave("other"))

    def _run(self, job: Callable[[], object], ticket: Ticket) -> None:
        failed = True
        try:
            with disk.frame_loop(False):
                job()
            failed = False
        except OSError as error:
            self._notices.write_failed(error)
        finally:
            ticket.finish(failed)
