"""Brings out races between the frame loop and its threads, and the errors that those threads would only log."""

import contextlib
import logging
import sys
import threading
import time
from collections.abc import Callable, Iterator
from random import Random
from unittest import mock

from game import disk
from game.hosts.desktop import SWITCH_INTERVAL
from game.store.writer import Ticket, Writer
from game.ui.engine.workers import Workers

_STALL_SHARE, _LONGEST_STALL = 0.1, 0.02  # seconds: on the fast clock, time for dozens of taps


@contextlib.contextmanager
def uneven_disk(rng: Random) -> Iterator[None]:
    """Threads take turns as often as in the real window, and now and then one stalls on its way to the disk."""
    touch, usual = disk.touch, sys.getswitchinterval()

    def stall() -> None:
        touch()
        if threading.current_thread() is not threading.main_thread() and rng.random() < _STALL_SHARE:
            time.sleep(rng.uniform(0, _LONGEST_STALL))

    sys.setswitchinterval(SWITCH_INTERVAL)
    try:
        with mock.patch.object(disk, "touch", stall):
            yield
    finally:
        sys.setswitchinterval(usual)


@contextlib.contextmanager
def errors_off_the_loop(note: Callable[[BaseException], object]) -> Iterator[None]:
    """Passes on each exception that the game logs as an error and survives, or that ends a thread."""

    class Listener(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            if record.exc_info and record.exc_info[1]:
                note(record.exc_info[1])

    listener, log = Listener(logging.ERROR), logging.getLogger("game")
    log.addHandler(listener)
    try:
        with mock.patch.object(threading, "excepthook", lambda ended: note(ended.exc_value)):
            yield
    finally:
        log.removeHandler(listener)


@contextlib.contextmanager
def in_step(workers: Workers) -> Iterator[None]:
    """For a script that expects no threads: each job and each write is over before the next line runs."""
    submit = Writer.submit

    def and_wait(writer: Writer, job: Callable[[], object]) -> Ticket:
        writer.wait_for(ticket := submit(writer, job))
        return ticket

    with mock.patch.object(Writer, "submit", and_wait), mock.patch.object(workers, "threaded", False):
        yield
