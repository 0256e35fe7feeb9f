"""When to give up detail so as to keep pace."""

FRAME = 1 / 60
_LATE = 0.9 * FRAME
_RECOVERED = _LATE / 2  # low detail saves less than half of a frame, so full detail will fit again


class Pace:
    """Tells from the cost of recent frames whether they are running late."""

    def __init__(self) -> None:
        self.late = False
        self._average = 0.0

    def note(self, seconds: float) -> None:
        # One slow frame, as when a scene opens, must not drop the detail.
        self._average += (min(seconds, 2 * FRAME) - self._average) * 0.1
        self.late = self._average > (_RECOVERED if self.late else _LATE)
