"""Tells systemd that the kiosk has started and is still drawing frames (the sd_notify protocol)."""

import contextlib
import math
import os
import socket
from collections.abc import Mapping

FEEDS_PER_TIMEOUT = 4


class Watchdog:
    """Does nothing unless `environment` names a notify socket, as it does under a unit of Type=notify."""

    def __init__(self, environment: Mapping[str, str]) -> None:
        address = environment.get("NOTIFY_SOCKET", "")
        self._address = f"\0{address[1:]}" if address.startswith("@") else address
        timeout, owner = environment.get("WATCHDOG_USEC", ""), environment.get("WATCHDOG_PID", str(os.getpid()))
        is_watched = timeout.isdecimal() and owner == str(os.getpid())
        self._interval = int(timeout) / 1e6 / FEEDS_PER_TIMEOUT if is_watched else math.inf
        self._fed_at: float | None = None

    def feed(self, now: float) -> None:
        """Call at every frame, with a monotonic clock's seconds."""
        if self._fed_at is None:
            self._send(b"READY=1")
        elif now - self._fed_at >= self._interval:
            self._send(b"WATCHDOG=1")
        else:
            return
        self._fed_at = now

    def _send(self, message: bytes) -> None:
        if not self._address or not hasattr(socket, "AF_UNIX"):
            return
        # A supervisor that is busy or gone must never hold up a frame.
        with contextlib.suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel:
            channel.setblocking(False)
            channel.sendto(message, self._address)
