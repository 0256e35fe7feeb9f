"""A child's way across the map: where it starts, which levels are open, and which to play next."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import NamedTuple

from game.levels.level import Level
from game.levels.skills import Skill
from game.practice.attempts import Attempt, Mode
from game.practice.curriculum import LADDER, Curriculum
from game.practice.progress import TWO_STARS, Progress, first_try_rate

PROBE_TASKS = 2
MOST_PROBES = 5
ENOUGH_TO_JUDGE = 5  # tasks in one play
FIRST_PROBE = {
    4: Skill.GLANCE,
    5: Skill.COMPARE,
    6: Skill.DOUBLES,
    7: Skill.ADD_20,
    8: Skill.PLACE_VALUE,
    9: Skill.MULTIPLY,
    10: Skill.HUNDREDS,
}


class Winnings(NamedTuple):
    sticker: bool
    medal: bool


def _probed(attempts: Sequence[Attempt]) -> tuple[list[int], list[int]]:
    """The rungs of the ladder that the short start found easy, and those it did not."""
    misses: dict[int, list[int]] = {}
    for attempt in attempts:
        if attempt.mode is Mode.START:
            misses.setdefault(LADDER.index(attempt.skill), []).append(attempt.misses)
    passed = [rung for rung, each in misses.items() if len(each) >= PROBE_TASKS and not any(each)]
    return passed, [rung for rung, each in misses.items() if any(each)]


def next_probe(age: int, attempts: Sequence[Attempt]) -> Skill | None:
    """The skill that the short start tries next, or None once it has found the child's place."""
    passed, failed = _probed(attempts)
    if not passed and not failed:
        return FIRST_PROBE[min(max(age, min(FIRST_PROBE)), max(FIRST_PROBE))]
    low, high = max(passed, default=-1), min(failed, default=len(LADDER))
    if high - low <= 1 or len(passed) + len(failed) >= MOST_PROBES:
        return None
    if passed and failed:
        return LADDER[(low + high) // 2]
    return LADDER[min(low + 2, high - 1) if passed else max(high - 3, 0)]


def is_new_game(level: Level, curriculum: Curriculum, attempts: Sequence[Attempt]) -> bool:
    """The child has played no level of this activity, and so needs showing how."""
    played = {attempt.level for attempt in attempts}
    return not any(other.activity == level.activity for other in curriculum.levels if other.id in played)


def winnings(level: Level, before: Progress, after: Progress) -> Winnings:
    """What a finished play of the level won for the first time."""
    return Winnings(not before.stars(level.id), after.has_medal(level.skill) and not before.has_medal(level.skill))


@dataclass(frozen=True)
class Journey:
    curriculum: Curriculum
    progress: Progress
    opened: Collection[str] = ()  # by an adult

    @cached_property
    def first_rung(self) -> int:
        """Where the short start placed the child. Everything below it is open."""
        passed, failed = _probed(self.progress.attempts)
        return min(max(passed) + 1, len(LADDER) - 1) if passed else max(min(failed, default=0) - 2, 0)

    def is_open(self, level: Level) -> bool:
        if level.id in self.opened or self.progress.stars(level.id) or self._has_passed_skill(level):
            return True
        needs = (self.curriculum.get(name) for name in level.prerequisites)
        return all(not need or self.progress.stars(need.id) or self._has_passed_skill(need) for need in needs)

    def _has_passed_skill(self, level: Level) -> bool:
        return LADDER.index(level.skill) < self.first_rung or self.progress.has_medal(level.skill)

    def suggestion(self, today: date) -> Level | None:
        """An easier level after a hard time, else a recheck that is due, else the way ahead."""
        levels = [level for level in self.curriculum.levels if self.is_open(level)]
        return self._easier(levels) or self._recheck(levels, today) or self._ahead(levels)

    def _easier(self, levels: list[Level]) -> Level | None:
        play = self.progress.plays[-1] if self.progress.plays else []
        level = self.curriculum.get(play[0].level) if play else None
        if level not in levels or len(play) < ENOUGH_TO_JUDGE or first_try_rate(play) >= TWO_STARS:
            return None
        return next((other for other in levels if level and other.id in level.prerequisites), level)

    def _recheck(self, levels: list[Level], today: date) -> Level | None:
        played = (level for level in reversed(levels) if self.progress.stars(level.id))
        return next((level for level in played if self.progress.recheck_due(level.skill, today)), None)

    def _ahead(self, levels: list[Level]) -> Level | None:
        progress = self.progress

        def is_worth_playing(level: Level) -> bool:
            # A child who has mastered a skill goes straight to its last level.
            skipped = progress.has_medal(level.skill) and level is not self.curriculum.of_skill(level.skill)[-1]
            return progress.stars(level.id) < 2 and LADDER.index(level.skill) >= self.first_rung and not skipped

        fewest_stars = min(reversed(levels), key=lambda level: progress.stars(level.id), default=None)
        return next(filter(is_worth_playing, levels), fewest_stars)
