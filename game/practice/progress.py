"""What a child's attempts add up to: mastery, stars, how hard the next task should be, and the facts still missed."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Sequence
from datetime import date
from enum import IntEnum

from game.levels.skills import Skill
from game.practice.attempts import Attempt, Mode

WINDOW = 10
MASTERY = 9  # right at the first try, of the last WINDOW
FORGOTTEN = 5  # this few, of the last WINDOW, and a mastered skill is being learned again

# Steps up and down balance when 85% of tasks are right at the first try: 0.85 * 0.036 = 0.15 * 0.204.
FIRST_DIFFICULTY = 0.4
STEP_UP = 0.036
STEP_DOWN = 0.204

TWO_STARS = 0.6
THREE_STARS = 0.85


class Mastery(IntEnum):
    NEW = 0
    LEARNING = 1
    MASTERED = 2  # 9 of 10, and not yet rechecked
    CONFIRMED = 3  # 9 of 10 again, on a later day


def adapted(difficulty: float, misses: int) -> float:
    return min(1.0, max(0.0, difficulty + (-STEP_DOWN if misses else STEP_UP)))


def first_tries(attempts: Iterable[Attempt]) -> int:
    """How many were right at the first try."""
    return sum(not attempt.misses for attempt in attempts)


def first_try_rate(attempts: Sequence[Attempt]) -> float:
    return first_tries(attempts) / len(attempts) if attempts else 0.0


def stars_for(attempts: Sequence[Attempt]) -> int:
    """Finishing always earns one."""
    rate = first_try_rate(attempts)
    return 1 + (rate >= TWO_STARS) + (rate >= THREE_STARS)


def stars_earned(play: Sequence[Attempt]) -> int:
    """0 for a play that was left before its end, or for anything but a level."""
    return stars_for(play) if any(attempt.last and attempt.mode is Mode.LEVEL for attempt in play) else 0


class Progress:
    def __init__(self, attempts: Iterable[Attempt] = ()) -> None:
        self.attempts = sorted(attempts, key=lambda attempt: attempt.at)
        self.judged = [attempt for attempt in self.attempts if attempt.mode in (Mode.LEVEL, Mode.SCORE)]
        """Those that count towards mastery."""
        self._by_skill: dict[Skill, list[Attempt]] = defaultdict(list)
        for attempt in self.judged:
            self._by_skill[attempt.skill].append(attempt)
        runs: dict[tuple[Mode, str], list[Attempt]] = defaultdict(list)
        for attempt in self.attempts:
            runs[attempt.mode, attempt.run].append(attempt)
        self.plays = [run for (mode, _), run in runs.items() if mode is Mode.LEVEL]
        self._sprints = [run for (mode, _), run in runs.items() if mode is Mode.SPRINT]
        self._stars: dict[str, int] = {}
        for run in self.plays:
            if stars := stars_earned(run):
                self._stars[run[0].level] = max(self.stars(run[0].level), stars)
        self._mastery = {skill: _mastery(tried) for skill, tried in self._by_skill.items()}

    def stars(self, level_id: str) -> int:
        """The most that any finished play earned, so stars are never lost."""
        return self._stars.get(level_id, 0)

    @property
    def total_stars(self) -> int:
        return sum(self._stars.values())

    def finished_on(self, day: date) -> frozenset[str]:
        """The ids of the levels."""
        return frozenset(each.level for play in self.plays for each in play if each.last and each.at.date() == day)

    def latest(self, skill: Skill) -> list[Attempt]:
        """The attempts on which its mastery is now judged."""
        return self._by_skill.get(skill, [])[-WINDOW:]

    def mastery(self, skill: Skill) -> Mastery:
        return self._mastery.get(skill, (Mastery.NEW, None))[0]

    def has_medal(self, skill: Skill) -> bool:
        """Whether the skill was ever mastered. A medal, and the levels it opened, are never taken back."""
        return self._mastery.get(skill, (Mastery.NEW, None))[1] is not None

    def recheck_due(self, skill: Skill, today: date) -> bool:
        return self.mastery(skill) is Mastery.MASTERED and self._by_skill[skill][-1].at.date() < today

    def difficulty(self, level_id: str) -> float:
        """From 0, the easiest of the level's tasks, to 1, the hardest."""
        difficulty = FIRST_DIFFICULTY
        for attempt in self._in_level(level_id):
            difficulty = adapted(difficulty, attempt.misses)
        return difficulty

    def missed_facts(self) -> Counter[str]:
        """How often each fact was missed at the first try."""
        return Counter(attempt.fact for attempt in self.attempts if attempt.misses and attempt.fact)

    def owed_facts(self, level_id: str) -> list[str]:
        """The level's facts that were missed the last time they came up."""
        latest = {attempt.fact: attempt.misses for attempt in self._in_level(level_id)}
        return [fact for fact, misses in latest.items() if misses]

    def unfinished_play(self, level_id: str) -> list[Attempt]:
        """The level's latest play, if it was left before its end."""
        play = next((play for play in reversed(self.plays) if play[0].level == level_id), [])
        return [] if any(attempt.last for attempt in play) else list(play)

    def best_sprint(self, skill: Skill) -> int:
        runs = (run for run in self._sprints if run[0].skill == skill)
        return max(map(first_tries, runs), default=0)

    def _in_level(self, level_id: str) -> list[Attempt]:
        return [attempt for attempt in self.attempts if attempt.level == level_id and attempt.mode is Mode.LEVEL]


def _mastery(attempts: Sequence[Attempt]) -> tuple[Mastery, date | None]:
    """Where one skill stands, and the day on which it was last mastered."""
    status, mastered_on = Mastery.LEARNING, None
    recent: deque[bool] = deque(maxlen=WINDOW)
    recheck: deque[bool] = deque(maxlen=WINDOW)
    for attempt in attempts:
        recent.append(not attempt.misses)
        if status is Mastery.LEARNING:
            if len(recent) == WINDOW and sum(recent) >= MASTERY:
                status, mastered_on = Mastery.MASTERED, attempt.at.date()
                recheck.clear()
        elif sum(recent) <= FORGOTTEN:
            status = Mastery.LEARNING
        elif mastered_on and attempt.at.date() > mastered_on:
            recheck.append(not attempt.misses)
            if len(recheck) == WINDOW and sum(recheck) >= MASTERY:
                status = Mastery.CONFIRMED
    return status, mastered_on
