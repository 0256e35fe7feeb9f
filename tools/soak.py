"""Feeds random input through the real scenes on a fast clock, as an ordinary window and as a kiosk.

It fails on any exception (the kiosk's last-resort handler is taken out), on a dead end, or if memory grows.
"""

import argparse
import ctypes
import datetime
import gc
import os
import sys
import tempfile
import traceback
from collections import Counter
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random
from unittest import mock
from weakref import WeakKeyDictionary

from game.kiosk.venue import Venue

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import pygame
from tqdm import tqdm

from game.hosts import folders
from game.hosts.headless import Headless
from game.kiosk.config import Config
from game.players import advise
from game.rules.games.classic import ClassicState
from game.rules.games.yamb import COLUMNS, YambOptions, YambState
from game.rules.games.ziltch import GOALS, ZiltchOptions, ZiltchState
from game.rules.state import State
from game.store.store import Store
from game.ui.engine.scene import Scene
from game.ui.screens.kiosk.corner import HOLD_SECONDS
from game.ui.screens.kiosk.kiosk import Kiosk
from stress.monkey import SIZES, Monkey, asks_a_sum

MODES = ("window", "kiosk")
MOST_GROWTH_MB = 10
WARM_UP = 0.25  # of the run, in which code loads and caches fill
STUCK_INPUTS = 4000  # so many on one scene, with nothing new to read on it, is a dead end
_CHECKPOINTS = 20
_PIN = "2468"
_PAINT_SHARE, _DRAW_SHARE = 0.04, 0.004  # of actions: drawing after each one would take hours


class DeadEnd(Exception):
    pass


@dataclass
class Report:
    inputs: int = 0
    scenes: Counter[str] = field(default_factory=Counter)
    faults: dict[str, str] = field(default_factory=dict)
    """A traceback for each different fault, by the line that raised it."""
    megabytes: list[float] = field(default_factory=list)

    @property
    def growth(self) -> float:
        """From the end of the warm-up to the highest reading after it."""
        warm = self.megabytes[int(len(self.megabytes) * WARM_UP) :]
        return max(warm) - warm[0] if warm else 0.0


@dataclass
class _Progress:
    seen: set[int] = field(default_factory=set)
    idle_inputs: int = 0


def resident_megabytes() -> float | None:
    """Only Linux tells. What the allocator holds but the program has freed is given back first."""
    if sys.platform != "linux":
        return None
    gc.collect()
    getattr(ctypes.CDLL(None), "malloc_trim", int)(0)
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def load_strategy_tables() -> None:
    """Part of the warm-up. Each loads once and stays, but chance may first need one at any point of a run."""
    openings: list[State] = [ClassicState.start(1)]
    openings += [ZiltchState.start(2, ZiltchOptions(goal)) for goal in GOALS]
    openings += [YambState.start(1, YambOptions(columns, dice)) for columns in (COLUMNS, ("down",)) for dice in (5, 6)]
    for opening in openings:
        advise(opening)


class Soak:
    def __init__(self, folder: Path, mode: str, seed: int) -> None:
        self.report = Report()
        self._folder, self._mode, self._rng = folder, mode, Random(seed)
        self._progress: WeakKeyDictionary[Scene, _Progress] = WeakKeyDictionary()
        (folder / "junk.json").write_text('{"format": 1, "game": 7')
        (folder / "class.txt").write_text("Zoë\nĐorđe\n\n=1+1\n")
        self._start()

    def run(self, inputs: int, show_progress: bool = False) -> Report:
        report = self.report
        if show_progress:
            load_strategy_tables()
        # Exports must not reach the real Documents folder, or a drive that is plugged in.
        with (
            mock.patch.object(folders, "_drives", list),
            mock.patch.dict(os.environ, HOME=str(self._folder), USERPROFILE=str(self._folder), XDG_CONFIG_HOME=""),
        ):
            for checkpoint in tqdm(range(1, _CHECKPOINTS + 1), self._mode, disable=None if show_progress else True):
                while report.inputs < inputs * checkpoint / _CHECKPOINTS:
                    self._act()
                if show_progress:
                    self._weigh()
            self._run.app.close()
        return report

    def _start(self) -> None:
        store = Store(self._folder / "data", inline=True, now=lambda: self._run.now())
        self._run = run = Headless(store, SIZES[0], seed=self._rng.getrandbits(32))
        run.epoch = datetime.datetime(2026, 3, 14, 15, 0).astimezone()
        files = tuple(self._folder / name for name in ("junk.json", "class.txt", "missing.json", "data"))
        self._monkey = Monkey(run, self._rng, files)
        if self._mode == "kiosk":
            venue = Venue(store, Config())
            venue.pin.set(_PIN)
            Kiosk(run.app, venue, on_exit=lambda: None).start()
            run.app.regime = replace(run.app.regime, on_error=None)
        run.step()

    def _act(self) -> None:
        monkey, app, rng = self._monkey, self._run.app, self._rng
        before, scene = monkey.inputs, app.scene
        try:
            if rng.random() < 1 / 600:
                monkey.keen = rng.random() < 0.5
            if self._mode == "kiosk" and rng.random() < 1 / 4000:
                self._open_staff_menu()
            monkey.act()
            app.regime = replace(app.regime, on_error=None)
            progress = self._progress.setdefault(scene, _Progress())
            # A menu has done its job once it leads somewhere; a game must move on, at least as far as a sum.
            served = app.scene is not scene and (asks_a_sum(app.scene) or not scene.in_play)
            progress.idle_inputs = 0 if served else progress.idle_inputs + monkey.inputs - before
            name = type(app.scene).__name__
            self.report.scenes[name] += 1
            chance = rng.random() * min(1, self.report.scenes[name] / 200)  # rare scenes are drawn more often
            if chance < _PAINT_SHARE:
                self._look(draw=chance < _DRAW_SHARE)
        except Exception as error:
            where = traceback.extract_tb(error.__traceback__)[-1]
            key = str(error) if isinstance(error, DeadEnd) else f"{where.filename}:{where.lineno}"
            self.report.faults.setdefault(key, f"After {self.report.inputs} inputs:\n{traceback.format_exc()}")
            app.store.close()
            self._start()
        self.report.inputs += monkey.inputs - before

    def _look(self, draw: bool) -> None:
        app = self._run.app
        if draw:
            app.draw()
        texts = tuple(sprite.caption.text for sprite in app.scene.tree.sprites(app.theme, app.time) if sprite.caption)
        progress = self._progress.setdefault(app.scene, _Progress())
        if hash(texts) not in progress.seen:
            progress.seen.add(hash(texts))
            progress.idle_inputs = 0
        if progress.idle_inputs > STUCK_INPUTS:
            raise DeadEnd(f"nothing new on {type(app.scene).__name__}: {texts}")

    def _open_staff_menu(self) -> None:
        monkey, corner = self._monkey, pygame.Vector2(10, 10)
        monkey.send(monkey.finger(pygame.FINGERDOWN, corner))
        monkey.pause(HOLD_SECONDS + 1)
        monkey.send(monkey.finger(pygame.FINGERUP, corner))
        for key in (*_PIN, "check"):
            if button := next((each for each in monkey.targets() if each.key == key), None):
                monkey.tap(pygame.Vector2(button.rect.center))

    def _weigh(self) -> None:
        """Always at home and at one size, so that readings can be compared."""
        self._run.screen.resize(SIZES[0])
        self._run.app.go_home()
        self._run.step()
        self._run.app.draw()
        if megabytes := resident_megabytes():
            self.report.megabytes.append(megabytes)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=1_000_000, help="in all, shared between the modes")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--mode", choices=MODES, help="only this one")
    args = parser.parse_args()
    modes, passed = [args.mode] if args.mode else MODES, True
    for mode in modes:
        with tempfile.TemporaryDirectory() as folder:
            report = Soak(Path(folder), mode, args.seed).run(args.inputs // len(modes), show_progress=True)
        print(*report.faults.values(), sep="\n")
        print(f"{mode}: {report.inputs:,} inputs, {len(report.scenes)} kinds of scene, {len(report.faults)} faults")
        print("  actions:", ", ".join(f"{name} {count}" for name, count in report.scenes.most_common()))
        print("  MB:", *(f"{each:.0f}" for each in report.megabytes), f"(grew {report.growth:.1f} after warm-up)")
        passed &= not report.faults and report.growth <= MOST_GROWTH_MB
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
