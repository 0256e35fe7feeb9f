"""Somewhere to open a real window: the desktop, or else a virtual X server."""

import contextlib
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator


def has_desktop() -> bool:
    return sys.platform != "linux" or bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))


def can_open_window() -> bool:
    return has_desktop() or shutil.which("Xvfb") is not None


@contextlib.contextmanager
def virtual_display(size: str) -> Iterator[str]:
    """Runs Xvfb with a screen of `size`, such as "1280x800", and gives its value for DISPLAY."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            if not (number := server.stdout and server.stdout.readline().strip()):
                raise RuntimeError("Xvfb did not start")
            yield f":{number}"
        finally:
            server.terminate()
