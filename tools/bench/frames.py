"""Whole frames (input, physics, layout, drawing) of the busiest moments in play."""

import datetime
import statistics
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import pygame

from bench.rig import Rig, parsed
from game.hosts.headless import FRAME
from game.kiosk.config import Config
from game.kiosk.venue import Venue
from game.rules.games.yamb import ALL_COLUMNS
from game.rules.record import Player
from game.ui.screens.kiosk.kiosk import Kiosk

FRAMES = 400  # at least this many of each scene
BUSIEST_STAGE = "asteroid-belt"
BUSIEST_BOSS = "mothership"
WIDEST_YAMB = {"columns": list(ALL_COLUMNS), "dice": 6}
_DEAL: dict[str, Any] = {"players": (Player("Zoë"),), "source": "deal", "date": datetime.date(2026, 3, 1)}
_SPACE = pygame.Event(pygame.KEYDOWN, key=pygame.K_SPACE)


class Timing(NamedTuple):
    name: str
    median_ms: float
    p99_ms: float
    frames: int

    @staticmethod
    def of(name: str, seconds: list[float]) -> "Timing":
        p99 = statistics.quantiles(seconds, n=100, method="inclusive")[-1]
        return Timing(name, round(1000 * statistics.median(seconds), 2), round(1000 * p99, 2), len(seconds))


def _rolling(rig: Rig, *first: pygame.Event) -> Iterator[float]:
    """Every frame from the release to the one that shows the result. The wind-up, when no physics runs, is left out."""
    rig.frame(*first)
    tray = rig.tray
    assert tray.rolling, "nothing was thrown"
    while tray.rolling:
        cost = rig.frame()
        if tray.last_throw and tray.last_throw.steps:
            yield cost
    yield rig.frame()  # the result is drawn only once it has been saved


def _deal_wind_up(rig: Rig) -> Iterator[float]:
    """Timed apart from the throw: these frames simulate all of it, to choose the faces."""
    rig.table("classic", **_DEAL)
    yield rig.frame(_SPACE)
    while (throw := rig.tray.last_throw) and not throw.steps:
        yield rig.frame()


def _throws(game: str, late: bool = False, numerals: bool = False, **details: Any) -> Callable[[Rig], Iterator[float]]:
    def scene(rig: Rig) -> Iterator[float]:
        rig.app.change_settings(numerals=numerals)
        rig.table(game, **details)
        rig.app.low_detail = late
        yield from _rolling(rig, _SPACE)

    return scene


def _rattle(rig: Rig) -> Iterator[float]:
    rig.table("ziltch")
    middle, swing = pygame.Vector2(rig.tray.camera.felt.center), pygame.Vector2(250, 0)
    rig.frame(rig.finger(pygame.FINGERDOWN, middle))
    for frame in range(120):
        yield rig.frame(rig.finger(pygame.FINGERMOTION, middle + swing.rotate(7 * frame)))


def _keep(rig: Rig) -> Iterator[float]:
    rig.table("yamb", "roll 1 2 3 4 5 6", options=WIDEST_YAMB)
    for die in (0, 2, 4, 2, 5):
        place = rig.tray.die_rect(die).center
        yield rig.frame(rig.finger(pygame.FINGERDOWN, place))
        yield rig.frame(rig.finger(pygame.FINGERUP, place))
        while rig.tray.busy:
            yield rig.frame()


def _celebration(game: str, *moves: str, **details: Any) -> Callable[[Rig], Iterator[float]]:
    def scene(rig: Rig) -> Iterator[float]:
        table = rig.table(game, *moves[:-1], **details)
        table.play(parsed(table.match.record, moves[-1]))
        while table.moments.busy:
            yield rig.frame()

    return scene


def _arcade(stage: str) -> Callable[[Rig], Iterator[float]]:
    def scene(rig: Rig) -> Iterator[float]:
        tray = rig.stage(stage).tray
        tray.aim_at((12, 3))
        tray.throw_at_aim()
        yield from _rolling(rig)

    return scene


def _practice(rig: Rig) -> Iterator[float]:
    rig.level("captains-hoard").tray.throw()
    yield from _rolling(rig)


def _attract_loop(rig: Rig) -> Iterator[float]:
    if not rig.app.policy.kiosk:
        Kiosk(rig.app, Venue(rig.app.store, Config()), on_exit=rig.app.quit).start()
        rig.frame()
    while not rig.tray.rolling:
        rig.frame()
    yield from _rolling(rig)


SCENES = {
    "throw": _throws("ziltch"),
    "throw, eight-column Yamb": _throws("yamb", options=WIDEST_YAMB),
    "throw, Today's deal": _throws("classic", **_DEAL),
    "wind-up, Today's deal": _deal_wind_up,
    "throw, from a side seat": _throws("ziltch", players=(Player("Zoë", side=1), Player("Đorđe", side=3))),
    "throw, numerals": _throws("ziltch", numerals=True),
    "throw, low detail": _throws("ziltch", late=True),
    "six dice held": _rattle,
    "keeping, eight-column Yamb": _keep,
    "celebration, Classic": _celebration("classic", "roll 6 6 6 6 6", "score five_of_a_kind"),
    "celebration, eight-column Yamb": _celebration("yamb", "roll 6 6 6 6 6 1", "score free yamb", options=WIDEST_YAMB),
    "Arcade, busiest stage": _arcade(BUSIEST_STAGE),
    "Arcade, busiest boss": _arcade(BUSIEST_BOSS),
    "practice": _practice,
    "attract loop": _attract_loop,
}


def measure(name: str, rig: Rig, frames: int = FRAMES) -> Timing:
    costs: list[float] = []
    while len(costs) < frames:
        costs += SCENES[name](rig)
    rig.app.close()
    return Timing.of(name, costs)


def while_thinking(folder: Path, decisions: int = 40) -> Timing:
    """Frames at their real pace, while Sharp decides its moves on the widest Yamb card."""
    rig, costs = Rig(folder), list[float]()
    sharps = (Player("Sharp", "sharp"), Player("Sharp 2", "sharp"))
    table = rig.table("yamb", "roll 1 2 2 3 5 6", players=sharps, options=WIDEST_YAMB)
    rig.app.workers.threaded = True
    while decisions:
        table.hurry()
        cost = rig.frame()
        if table.controller.thinking:
            decisions -= 1
            costs.append(cost)
        while table.controller.thinking:
            time.sleep(max(0.0, FRAME - costs[-1]))
            costs.append(rig.frame())
    rig.app.close()
    return Timing.of("while Sharp thinks", costs)
