"""When to give up detail so as to keep pace."""

FRAME = 1 / 60
_LATE = 0.9 * FRAME


class Pace:
    """Tells from the cost of recent frames whether they are running late."""

    def __init__(self) -> None:
        self.late = False
        self._average = 0.0

    def note(self, seconds: float) -> None:
        # One slow frame, as when a scene opens, must not drop the detail.
        self._average += (min(seconds, 2 * FRAME) - self._average) * 0.1
        self.late = self._average > (_LATE / 3 if self.late else _LATE)
