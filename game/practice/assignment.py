"""What an adult has set for a child."""

from dataclasses import dataclass
from datetime import date

from game.practice.progress import Progress


@dataclass(frozen=True)
class Assignment:
    opened: frozenset[str]
    """The ids of levels that stay open until an adult closes them."""
    day: date
    level: str | None
    """Set for that day alone."""

    def open_on(self, today: date) -> frozenset[str]:
        return self.opened | {self.level} if self.level and today == self.day else self.opened

    def still_to_play(self, progress: Progress, today: date) -> str | None:
        """Today's level, until the child has finished it today."""
        return self.level if today == self.day and self.level not in progress.finished_on(today) else None
