"""What an adult is told of a child's progress."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date

from game.levels.skills import Skill
from game.practice.attempts import Attempt, Mode
from game.practice.facts import SIGNS, fact_grids
from game.practice.progress import TWO_STARS, WINDOW, Mastery, Progress, first_try_rate


@dataclass(frozen=True)
class Standing:
    """A child at a glance."""

    skills: tuple[Mastery, ...]
    """In the order of `Skill`."""
    needs_help: bool
    finished_today: frozenset[str]
    """The ids of the levels."""

    def is_done(self, todays_level: str | None) -> bool:
        """With no level set for today, any will do."""
        return todays_level in self.finished_today if todays_level else bool(self.finished_today)


def standing_of(progress: Progress, today: date) -> Standing:
    recent = progress.judged[-2 * WINDOW :]
    needs_help = len(recent) >= WINDOW and first_try_rate(recent) < TWO_STARS
    return Standing(tuple(map(progress.mastery, Skill)), needs_help, progress.finished_on(today))


class Report:
    """A child in full."""

    def __init__(self, progress: Progress) -> None:
        self.progress = progress
        self.grids = fact_grids(progress.attempts)
        self.sittings = _sittings(progress.attempts)
        """Newest first: each play of a level, each sprint, and each day's short start or keeping of the score."""

    @property
    def skills_mastered(self) -> int:
        return sum(self.progress.mastery(skill) >= Mastery.MASTERED for skill in Skill)

    @property
    def most_missed_sign(self) -> str:
        return max(SIGNS, key=lambda sign: self.grids[sign].misses.total())


def _sittings(attempts: list[Attempt]) -> list[list[Attempt]]:
    sittings: dict[tuple[Mode, str | date], list[Attempt]] = defaultdict(list)
    for attempt in attempts:
        which = attempt.at.date() if attempt.mode in (Mode.SCORE, Mode.START) else attempt.run
        sittings[attempt.mode, which].append(attempt)
    return sorted(sittings.values(), key=lambda sitting: sitting[-1].at, reverse=True)
