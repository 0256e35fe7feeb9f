"""Plays matches at random until it is killed, and prints a line of JSON for each save and each that has been shown.

Run by kills.py, with a data folder and a seed.
"""

import json
import os
import sys
import time
from collections.abc import Iterable
from pathlib import Path
from random import Random
from unittest import mock

import pygame

from game.hosts.headless import FRAME, Headless
from game.play.match import new_record
from game.rules.record import Player, Record
from game.store.store import Store
from game.ui.engine.app import App
from game.ui.screens.shared import launch
from game.ui.tray.flight import UNSAVED_SECONDS
from game.ui.tray.view import TrayView
from stress.monkey import SIZES, Monkey


def position(record: Record) -> list[object]:
    """All of a save that a kill must not lose."""
    return [[str(move) for move in record.moves], record.pending, record.extra.get("picked")]


def _say(kind: str, *facts: object) -> None:
    os.write(sys.stdout.fileno(), json.dumps([kind, *facts]).encode() + b"\n")


def _tray(app: App) -> TrayView | None:
    return next((widget for widget in app.scene.tree.widgets if isinstance(widget, TrayView)), None)


def _start_a_match(app: App, rng: Random) -> None:
    app.go_home()
    game = rng.choice(("classic", "yamb", "ziltch", "arcade"))
    if game == "arcade":
        launch.play(app, game)
    else:
        players = [Player("Zoë"), rng.choice((Player("Đorđe"), Player("Easy", "easy")))]
        launch.open_match(app, new_record(game, players, app.now()))


class Watched(Headless):
    """Draws after every step, and says which saves those frames have shown."""

    def __init__(self, folder: Path, seed: int) -> None:
        super().__init__(Store(folder), SIZES[0], seed=seed)
        self._unseen: Record | None = None
        self._write = self.app.store.saves.write
        mock.patch.object(self.app.store.saves, "write", self._note_and_write).start()

    def step(self, events: Iterable[pygame.Event] = (), dt: float = FRAME) -> None:
        # The clock is fast but the disk is not: while a move is being saved, time passes at its real pace.
        began = time.monotonic()
        while self.app.store.saves.move_in_flight and time.monotonic() - began < dt:
            time.sleep(0.001)
        super().step(events, dt)
        if self.app.draw() and (record := self._unseen):
            # A throw shows nothing until it has run far enough to be read.
            tray = _tray(self.app)
            if not record.pending or (tray and tray.last_throw and tray.last_throw.seconds > UNSAVED_SECONDS):
                self._unseen = None
                _say("shown", record.id)

    def _note_and_write(self, record: Record) -> object:
        _say("saving", record.id, position(record))
        self._unseen = record
        return self._write(record)


def play(folder: Path, seed: int) -> None:
    rng, run = Random(seed), Watched(folder, seed)
    app, monkey = run.app, Monkey(run, rng)
    monkey.keen = True
    run.step()
    for record in app.store.saves.unfinished()[:1]:
        launch.open_match(app, record)
        run.catch_up()
        if record.pending and not record.abandoned:
            tray = _tray(app)
            _say("rethrown", bool(tray and tray.last_throw and tray.last_throw.launch.to_json() == record.pending))
    while True:
        if not app.scene.in_play or rng.random() < 0.01:
            _start_a_match(app, rng)
            run.catch_up()
        monkey.act()


if __name__ == "__main__":
    play(Path(sys.argv[1]), int(sys.argv[2]))
