"""Sets the real app up in a given position, and times its frames by the wall clock."""

import time
from dataclasses import replace
from pathlib import Path
from typing import Any

import pygame

from game.hosts.desktop import WindowScreen
from game.hosts.headless import FRAME, Headless
from game.play.campaign import Campaign
from game.play.match import new_record
from game.play.run_plans import new_stage
from game.practice.curriculum import load_curriculum
from game.rules.moves import Move, parse_move
from game.rules.record import Player, Record, opening
from game.store.store import Store
from game.ui.screens.arcade.run import RunScene
from game.ui.screens.practice.play import PlayScene
from game.ui.screens.practice.pupil import Pupil
from game.ui.screens.shared import launch
from game.ui.screens.table.table import TableScene
from game.ui.tray.view import TrayView

SIZE = (1920, 1080)


def parsed(record: Record, text: str) -> Move:
    return parse_move(text, opening(record).move_kinds)


class Rig(Headless):
    """The real app on a real data folder."""

    def __init__(self, folder: Path, size: tuple[int, int] = SIZE, seed: int = 1, density: int = 1) -> None:
        super().__init__(Store(folder), size, seed=seed, density=density)
        self.step()

    @property
    def tray(self) -> TrayView:
        return next(widget for widget in self.app.scene.tree.widgets if isinstance(widget, TrayView))

    def frame(self, *events: pygame.Event) -> float:
        """Returns its cost in seconds."""
        self.app.store.flush()  # on this fast clock a throw would otherwise stand waiting for its save
        began = time.perf_counter()
        self._turn(events)
        return time.perf_counter() - began

    def _turn(self, events: tuple[pygame.Event, ...]) -> None:
        self.step(events)
        self.app.draw()

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / 0.1)):
            self.step(dt=0.1)
        self.frame()

    def finger(self, kind: int, place: tuple[float, float] | pygame.Vector2) -> pygame.Event:
        x, y = self.app.viewport.to_finger((place[0], place[1]))
        return pygame.Event(kind, touch_id=1, finger_id=1, x=x, y=y)

    def table(self, game: str, *moves: str, players: tuple[Player, ...] = (), **details: Any) -> TableScene:
        record = new_record(game, players or (Player("Zoë"), Player("Đorđe"), Player("Милица")), self.now(), **details)
        self.app.go_home()
        launch.open_match(self.app, replace(record, moves=tuple(parsed(record, text) for text in moves)))
        self.catch_up()
        self.wait(1.5)
        assert isinstance(self.app.scene, TableScene)
        return self.app.scene

    def stage(self, name: str) -> RunScene:
        self.app.go_home()
        campaign = Campaign(self.app.store)
        stage = next(stage for stage in campaign.on_map if stage.id == name)
        launch.open_match(self.app, new_stage(campaign, stage, launch.unnamed_player(), self.now()))
        self.catch_up()
        scene = self.app.scene
        assert isinstance(scene, RunScene)
        while not scene.deciding:
            self.wait(0.5)
        return scene

    def level(self, name: str) -> PlayScene:
        self.app.go_home()
        level = next(level for level in load_curriculum().levels if level.id == name)
        self.app.push(scene := PlayScene(self.app, level, [Pupil(self.app, None)], lambda session: None))
        while not scene.awaits_throw:
            self.wait(0.5)
        self.wait(1)
        return scene


class WindowRig(Rig):
    """Draws into the game's real window, sixty times a second. A frame's cost includes the flip."""

    def __init__(self, folder: Path, window: WindowScreen) -> None:
        super().__init__(folder)
        self.app.viewport.screen = window

    def frame(self, *events: pygame.Event) -> float:
        cost = super().frame(*events)
        time.sleep(max(0.0, FRAME - cost))
        return cost

    def _turn(self, events: tuple[pygame.Event, ...]) -> None:
        pygame.event.get()  # as the real loop does, but a stray mouse must not join in
        super()._turn(events)
