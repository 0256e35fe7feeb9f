"""Runs the app with no display, on a clock of its own: for `demo --shots`, tests and tools."""

import datetime
from collections.abc import Callable, Iterable
from pathlib import Path

import pygame

from game.hosts.folders import Folders
from game.hosts.mixer import Mixer
from game.hosts.pace import FRAME
from game.play.policy import Policy
from game.store.store import Store
from game.ui.engine.app import App
from game.ui.engine.host import Device
from game.ui.engine.scene import Scene
from game.ui.engine.viewport import MemoryScreen
from game.ui.engine.workers import Workers
from game.ui.routes import Router

__all__ = ["FRAME", "Headless"]


class MemoryClipboard:
    text = ""

    def read(self, on_text: Callable[[str], object]) -> None:
        on_text(self.text)

    def write(self, text: str) -> bool:
        self.text = text
        return True


class Headless:
    def __init__(
        self,
        store: Store,
        size: tuple[int, int] = (1280, 800),
        *,
        home: Callable[[App], Scene] | None = None,
        policy: Policy | None = None,
        seed: int | None = None,
        density: int = 1,
        threaded: bool = False,
    ) -> None:
        self.screen = MemoryScreen(size, density)
        self.data = store
        self.workers = Workers(threaded)
        self.clipboard = MemoryClipboard()
        self.files = Folders(store.folder)
        self.device = Device()
        self.speakers = Mixer(self.workers, lambda: self.time)
        self.time = 0.0
        self.epoch = datetime.datetime.now().astimezone()
        """The date and time of day at `time` 0. Moving it makes the wall clock jump."""
        self.app = App(self, Router, home=home, policy=policy, seed=seed)

    def now(self) -> datetime.datetime:
        return self.epoch + datetime.timedelta(seconds=self.time)

    def step(self, events: Iterable[pygame.Event] = (), dt: float = FRAME) -> None:
        self.time += dt
        self.app.step(events, self.time)

    def catch_up(self) -> None:
        """Waits for the slow work under way, and for whatever that starts, without moving the clock."""
        while self.workers.busy:
            self.workers.join()
            self.step(dt=0)

    def shot(self, path: Path | str) -> None:
        self.app.draw()
        pygame.image.save(self.screen.surface, path)
