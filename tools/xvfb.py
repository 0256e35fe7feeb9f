"""A display of one's own, on which real windows can be opened and worked with xdotool."""

import contextlib
import os
import subprocess
from collections.abc import Iterator, Mapping, Sequence


@contextlib.contextmanager
def virtual_display() -> Iterator[str]:
    """Gives the value for DISPLAY."""
    reader, writer = os.pipe()
    command = ["Xvfb", "-displayfd", str(writer), "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset"]
    server = subprocess.Popen(command, pass_fds=[writer], stderr=subprocess.DEVNULL)
    os.close(writer)
    try:
        with os.fdopen(reader) as announced:
            yield f":{announced.readline().strip()}"
    finally:
        server.terminate()
        server.wait()


def xdotool(environment: Mapping[str, str], *words: object) -> str:
    command = ["xdotool", *map(str, words)]
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=True, timeout=120).stdout


def stroke(environment: Mapping[str, str], window: str, points: Sequence[tuple[float, float]]) -> None:
    """Presses at the first point, drags through the rest and lets go."""
    steps = [("mousemove", "--window", window, round(x), round(y)) for x, y in points]
    rest = [word for step in steps[1:] for word in ("sleep", 0.02, *step)]
    xdotool(environment, *steps[0], "mousedown", 1, *rest, "mouseup", 1)
