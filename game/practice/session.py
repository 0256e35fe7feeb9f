"""One play of one level: chooses each throw, counts the misses, brings missed facts back, and writes the attempts."""

import math
import uuid
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from random import Random

from game.levels.level import Level
from game.practice.activities import activity_for, is_for_two
from game.practice.activities.base import Answer, Faces, Task
from game.practice.activities.board_games import BoardGame
from game.practice.attempts import MOST_MISSES, Attempt, Mode
from game.practice.journey import PROBE_TASKS
from game.practice.progress import Progress, adapted, stars_for

CANDIDATES = 30  # throws weighed for each task
SPREAD = 0.15  # of the level's range of difficulty, so that tasks vary
RETURNS_AFTER = 2  # other tasks
SPRINT_SECONDS = 60
PROBE_DIFFICULTY = 0.7  # the short start must not take 1 × 5 as proof that a child can multiply


@dataclass(frozen=True)
class _Plan:
    """A throw, and the seed of whatever else its task leaves to chance."""

    faces: Faces
    seed: float


@dataclass
class Child:
    difficulty: float
    owed_facts: list[str]  # missed in an earlier play
    run: str = field(default_factory=lambda: uuid.uuid4().hex)
    attempts: list[Attempt] = field(default_factory=list)

    @property
    def stars(self) -> int:
        return stars_for(self.attempts)


class Session:
    """For each task: `wanted_faces`, the throw, `landed`, `answer` until it is right, `count` and `move_on`."""

    def __init__(self, level: Level, players: Sequence[Progress], rng: Random, mode: Mode = Mode.LEVEL) -> None:
        if len(players) > 1 and not is_for_two(level):
            raise ValueError(f"{level.id} is not a game for two")
        self.level = level
        self.mode = mode
        self.activity = activity_for(level, len(players))
        self.game = self.activity if isinstance(self.activity, BoardGame) else None
        self.children = [Child(each.difficulty(level.id), each.owed_facts(level.id)) for each in players]
        if mode is Mode.START:
            self.children[0].difficulty = PROBE_DIFFICULTY
        self.quota = PROBE_TASKS if mode is Mode.START else math.ceil(level.tasks / len(players))
        left = players[0].unfinished_play(level.id) if mode is Mode.LEVEL and len(players) == 1 else []
        if 0 < len(left) < self.quota:
            self.children[0].run, self.children[0].attempts = left[0].run, left
        self.task: Task | None = None
        self.misses = 0
        self._rng = rng
        self._plan = _Plan((), 0.0)
        self._answer: Answer = 0
        self._returning: list[tuple[int, _Plan, str]] = []
        self._is_returning = False

    @property
    def seat(self) -> int:
        return self.activity.turn if len(self.children) > 1 else 0

    @property
    def child(self) -> Child:
        return self.children[self.seat]

    @property
    def share_done(self) -> float:
        return sum(min(len(child.attempts), self.quota) for child in self.children) / self.quota / len(self.children)

    @property
    def is_over(self) -> bool:
        """A game with a winner is played to its end. A sprint ends only by the clock."""
        if self.task or self.mode is Mode.SPRINT:
            return False
        if self.mode is Mode.START and self.misses:
            return True
        return self.share_done >= 1 and (self.game is None or bool(self.game.winners))

    def wanted_faces(self) -> Faces | None:
        """What the next throw should show, or None to leave it to chance, as between two children."""
        self._plan = _Plan((), self._rng.random())
        if len(self.children) > 1 or (self.game and self.game.robot_throws):
            return None
        chance = tuple(self._rng.choices(self.level.dice.sides, k=self.activity.dice_count))
        if self.game and self.game.is_bad_luck(chance):
            return chance
        returning = self._returning_plan()
        self._is_returning = returning is not None
        self._plan = returning or self._fresh_plan() or self._plan
        return self._plan.faces or None

    def landed(self, faces: Faces) -> Task | None:
        """The task that the throw sets. After None, a game with a board goes on by `play_without_task`."""
        self._plan = _Plan(faces, self._plan.seed)
        self.task = self._pose(self._plan)
        self.misses = 0
        return self.task

    def answer(self, answer: Answer) -> bool:
        """Whether it is right. A wrong one only adds to `misses`."""
        if self.task and self.activity.accepts(self.task, answer):
            self._answer = answer
            return True
        self.misses += 1
        return False

    def count(self, now: datetime) -> Attempt:
        """Counts the task just answered, and returns the attempt to store. A demonstration is not counted."""
        task, child = self.task, self.child
        if task is None:
            raise ValueError("there is no task to count")
        done = len(child.attempts) + 1
        last = self.mode is Mode.LEVEL and done == self.quota
        level, misses = self.level, min(self.misses, MOST_MISSES)
        attempt = Attempt(uuid.uuid4().hex, now, level.id, level.skill, task.fact, misses, self.mode, child.run, last)
        child.attempts.append(attempt)
        child.difficulty = adapted(child.difficulty, misses)
        # A fact missed on its return waits for the next play: coming back for ever would crowd out easier ones.
        if misses and not self._is_returning:
            self._returning.append((done + RETURNS_AFTER, self._plan, task.fact))
        return attempt

    def move_on(self) -> None:
        """Makes the move of the right answer, once it has been shown."""
        if self.task:
            self.activity.play(self.task, self._answer)
        self.task = None

    def _pose(self, plan: _Plan) -> Task | None:
        return self.activity.pose(plan.faces, Random(plan.seed))

    def _returning_plan(self) -> _Plan | None:
        """A missed throw that is due. Where the board has moved on, it sets a task as like the old one as it can."""
        for entry in self._returning:
            due, plan, fact = entry
            if due > len(self.child.attempts):
                break
            again = [other for other, task in self._candidates() if task.fact == fact]
            still_fits = len(plan.faces) == self.activity.dice_count and self._pose(plan)
            if still_fits or again:
                self._returning.remove(entry)
                return plan if still_fits and (still_fits.fact == fact or not again) else again[0]
        return None

    def _candidates(self) -> list[tuple[_Plan, Task]]:
        throws = list(self.activity.throws())
        self._rng.shuffle(throws)
        found = []
        for faces in throws * math.ceil(CANDIDATES / max(len(throws), 1)):
            plan = _Plan(tuple(self._rng.sample(faces, len(faces))), self._rng.random())
            if task := self._pose(plan):
                found.append((plan, task))
            if len(found) == CANDIDATES:
                break
        return found

    def _fresh_plan(self) -> _Plan | None:
        child, candidates = self.child, self._candidates()
        if len(child.attempts) % (RETURNS_AFTER + 1) == RETURNS_AFTER:
            for plan, task in candidates:
                if task.fact in child.owed_facts:
                    child.owed_facts.remove(task.fact)
                    return plan
        just_seen = {attempt.fact for attempt in child.attempts[-RETURNS_AFTER:]}
        kinds: dict[Hashable, list[tuple[_Plan, Task]]] = {}
        for plan, task in [each for each in candidates if each[1].fact not in just_seen] or candidates:
            kinds.setdefault(self.activity.kind_of(task), []).append((plan, task))
        if not kinds:
            return None
        ranked = sorted(self._rng.choice(list(kinds.values())), key=lambda each: each[1].effort)
        # Reflected at the ends, where clamping would ask the one easiest or hardest task again and again.
        place = 1 - abs(1 - abs(self._rng.gauss(child.difficulty, SPREAD)))
        return ranked[max(0, min(int(place * len(ranked)), len(ranked) - 1))][0]
