"""Reads what frames cost from Chromium's own trace, which also holds the work that it does after our code returns."""

from bisect import bisect_right
from typing import Any, NamedTuple

CATEGORIES = ["devtools.timeline", "disabled-by-default-devtools.timeline"]
_WALL, _CPU = "dur", "tdur"
_DISPLAY_THREAD = "VizCompositorThread"
Event = dict[str, Any]


class Frame(NamedTuple):
    """Times are in seconds."""

    name: str
    start: float
    wall: float
    """The tasks of all the page's threads, added up, until the next frame starts."""
    cpu: float
    longest: float
    """Of the main thread's tasks: for that long nothing on the page could answer."""
    longest_cpu: float
    display: float
    """The browser's own process, laying the page's canvases over each other. A graphics card would do that."""


def frames_in(events: list[Event]) -> list[Frame]:
    """A frame starts with the task in which the page called `console.timeStamp(name)`. The last has no end."""
    marks = sorted((event for event in events if event["name"] == "TimeStamp"), key=lambda event: event["ts"])
    process, main = marks[0]["pid"], marks[0]["tid"]
    names = {(each["pid"], each["tid"]): each["args"]["name"] for each in events if each["name"] == "thread_name"}
    tasks = _outermost([each for each in events if each["name"] == "RunTask"])
    main_starts = [task["ts"] for task in tasks if (task["pid"], task["tid"]) == (process, main)]
    starts = [main_starts[max(0, bisect_right(main_starts, mark["ts"]) - 1)] for mark in marks]
    within: list[list[Event]] = [[] for _ in marks]
    for task in tasks:
        if task["ts"] >= starts[0]:
            within[bisect_right(starts, task["ts"]) - 1].append(task)
    frames = []
    for mark, start, every in zip(marks[:-1], starts, within, strict=False):
        ours = [task for task in every if task["pid"] == process]
        blocking = [task for task in ours if task["tid"] == main]
        display = [task for task in every if names.get((task["pid"], task["tid"])) == _DISPLAY_THREAD]
        totals = (sum(_seconds(ours, clock)) for clock in (_WALL, _CPU))
        longest = (max(_seconds(blocking, clock), default=0) for clock in (_WALL, _CPU))
        name = mark["args"]["data"]["message"]
        frames.append(Frame._make((name, start / 1e6, *totals, *longest, sum(_seconds(display, _WALL)))))
    return frames


def _seconds(tasks: list[Event], clock: str) -> list[float]:
    return [task.get(clock, 0) / 1e6 for task in tasks]


def _outermost(tasks: list[Event]) -> list[Event]:
    """In order of time, without those that ran inside another."""
    busy_until: dict[tuple[int, int], float] = {}
    kept = []
    for task in sorted(tasks, key=lambda task: (task["ts"], -task.get("dur", 0))):
        if task["ts"] >= busy_until.get(thread := (task["pid"], task["tid"]), 0):
            busy_until[thread] = task["ts"] + task.get("dur", 0)
            kept.append(task)
    return kept
