import socket
import tempfile
from pathlib import Path

import pytest


class Supervisor:
    """Listens as systemd does, on a socket of the test's own."""

    def __init__(self, folder):
        self.address = str(Path(folder, "notify"))
        self.socket = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
        self.socket.bind(self.address)

    def environment(self, seconds):
        return {"NOTIFY_SOCKET": self.address, "WATCHDOG_USEC": str(round(seconds * 1e6))}

    def next_message(self):
        self.socket.settimeout(60)
        return self.socket.recv(100).decode()

    def heard(self):
        self.socket.setblocking(False)
        messages = []
        try:
            while True:
                messages.append(self.socket.recv(100).decode())
        except BlockingIOError:
            return messages


@pytest.fixture
def supervisor():
    if not hasattr(socket, "AF_UNIX"):
        pytest.skip("systemd is for Linux")
    # Not under tmp_path, which can be longer than a socket's address may be.
    with tempfile.TemporaryDirectory() as folder:
        listener = Supervisor(folder)
        yield listener
        listener.socket.close()
