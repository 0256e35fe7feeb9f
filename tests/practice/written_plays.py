"""Attempts written out, for tests of what they add up to."""

import uuid
from datetime import UTC, datetime, timedelta

from game.levels.skills import Skill
from game.practice.attempts import Attempt, Mode

NOW = datetime(2026, 3, 14, 15, tzinfo=UTC)
TODAY = NOW.date()
DAY = timedelta(days=1)


def played(misses, level="picnic", *, at=NOW, finished=True, mode=Mode.LEVEL, skill=Skill.COUNT, fact="3+4"):
    """One play. `misses` has a digit for each task."""
    run, last = uuid.uuid4().hex, len(misses) - 1 if finished else None
    return [
        Attempt(f"{run}{task}", at + timedelta(seconds=task), level, skill, fact, int(digit), mode, run, task == last)
        for task, digit in enumerate(misses)
    ]
