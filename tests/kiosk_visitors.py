"""A kiosk on a wall clock that can be set wrong, and visitors who play it by touch. For tools/kiosk_month.py."""

import datetime
import string
from itertools import count

from driver import Driver
from game.store.store import Store
from game.ui.screens.arcade.results import RunResultsScene
from game.ui.screens.kiosk.initials import InitialsScene
from game.ui.screens.kiosk.menu import MenuScene
from game.ui.screens.kiosk.scores import ScoresScene
from game.ui.screens.kiosk.who import WhoPlaysScene
from game.ui.screens.practice.rewards import RewardScene
from game.ui.screens.table.table import TableScene
from kiosk_driver import start_kiosk_on, wake
from playing import play_by_touch, wait_for_turn
from practising import answer_rightly, is_playing, reach_task
from runs import lit_target, ready

_DRAW_EVERY = 60  # steps


class Cabinet(Driver):
    """Each step waits for the threads: on this fast clock they would seem to take minutes."""

    def __init__(self, folder, size, config, zone, booted, seed, threads):
        self.zone, self.booted = zone, booted
        """In UTC. Moving it sets the clock."""
        self.time, self.frames = 0.0, 0
        self._steps = count()
        super().__init__(None, size, store=Store(folder, inline=not threads, now=self.now), seed=seed)
        start_kiosk_on(self, config, pin=None)

    def now(self):
        """With a fixed offset, as the system's clock gives it."""
        local = (self.booted + datetime.timedelta(seconds=self.time)).astimezone(self.zone)
        return local.replace(tzinfo=datetime.timezone(local.utcoffset()))

    def step(self, *args, **named):
        visit = self.store
        super().step(*args, **named)
        self.workers.join()
        visit.flush()
        self.store.flush()
        if next(self._steps) % _DRAW_EVERY == 0:
            self.frames += bool(self.app.draw())

    def close(self):
        super().close()
        self.workers.join()
        self.venue.close()
        self.data.close()


class Visitor:
    def __init__(self, cabinet, rng, game):
        self.cabinet, self.rng, self.game = cabinet, rng, game
        self.records = {}
        """By id, each match as the visitor last saw it."""
        self.finished = 0

    def arrive(self):
        cabinet = self.cabinet
        wake(cabinet)
        cabinet.tap(self.game)
        if self.game == "deal":
            cabinet.tap(lit_target(cabinet))
        elif self.game == "practice":
            level = self.rng.choice(cabinet.venue.config.practice_levels)
            while not cabinet.can_tap(level) and cabinet.can_tap("previous"):
                cabinet.tap("previous")
            while not cabinet.can_tap(level):
                cabinet.tap("next")
            cabinet.tap(level)

    def play(self, seconds=3600):
        """Until the game ends, or the first pause after so long. Returns whether it ended."""
        cabinet, until = self.cabinet, self.cabinet.time + seconds
        if self.game == "practice":
            while is_playing(cabinet) and cabinet.time < until and reach_task(cabinet):
                answer_rightly(cabinet)
            is_over = isinstance(cabinet.scene, RewardScene)
        else:
            match = cabinet.scene.match
            if isinstance(cabinet.scene, TableScene):
                wait_for_turn(cabinet)
                play_by_touch(cabinet, lambda: cabinet.time > until)
            else:
                while ready(cabinet) and not match.state.over and cabinet.time < until:
                    cabinet.tap(lit_target(cabinet))
            self.records[match.record.id], is_over = match.record, match.state.over
        if is_over:
            self.finished += 1
            cabinet.wait(3, dt=0.25)
            self.sign()
        return is_over

    def play_again(self):
        """As the same player or a new one. Practice and the deal ask nobody, and are simply opened again."""
        cabinet = self.cabinet
        if self.game in ("practice", "deal"):
            self._go_to_menu()
            cabinet.tap("Finish")
            cabinet.tap("Finish")
            cabinet.settle()
            self.arrive()
            return
        if isinstance(cabinet.scene, RunResultsScene):
            cabinet.scene.skip()
        if cabinet.can_tap("Enter your initials"):
            cabinet.tap("Enter your initials")
            self.sign()
        cabinet.tap(lit_target(cabinet))
        self.sign()
        cabinet.tap(self.rng.choice(("Continue", "New player")))

    def finish(self):
        self._go_to_menu()
        self.cabinet.tap("Finish")
        self.cabinet.tap("Finish")
        self.sign()

    def walk_away(self):
        cabinet = self.cabinet
        cabinet.until(lambda: not cabinet.kiosk.has_visitor, limit=600, dt=20)
        cabinet.settle()

    def sign(self):
        cabinet = self.cabinet
        cabinet.settle()
        while isinstance(cabinet.scene, InitialsScene | ScoresScene):
            if isinstance(cabinet.scene, ScoresScene):
                cabinet.tap("back")
            else:
                cabinet.tap(self.rng.choice(string.ascii_uppercase) if not cabinet.can_tap("Done") else "Done")
            cabinet.settle()

    def _go_to_menu(self):
        cabinet = self.cabinet
        for _ in range(10):
            if isinstance(cabinet.scene, MenuScene):
                return
            if isinstance(cabinet.scene, WhoPlaysScene):
                cabinet.tap("Menu" if cabinet.can_tap("Menu") else "Continue")
            else:
                cabinet.scene.back()
            self.sign()
        raise AssertionError(f"no way to the menu from {type(cabinet.scene).__name__}")
