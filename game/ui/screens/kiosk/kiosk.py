"""Runs the visits: waking, idleness, opening hours, high scores and recovery from errors."""

import datetime
import logging
from collections import deque
from dataclasses import replace

from game.kiosk.config import Config
from game.kiosk.visit import VisitStore, kiosk_folder
from game.rules.record import Record
from game.store.kiosk import MIGRATIONS, DayOfUse, Ledger, NewScore
from game.store.outcome import outcome_of
from game.store.pin import Pin
from game.store.store import Store
from game.ui.engine.app import App, Regime, Watcher
from game.ui.engine.i18n import _
from game.ui.engine.input import Input, Touch
from game.ui.engine.scene import Scene
from game.ui.engine.widget import Action
from game.ui.screens.kiosk.attract import AttractScene
from game.ui.screens.kiosk.corner import StaffCorner
from game.ui.screens.kiosk.initials import InitialsScene
from game.ui.screens.kiosk.menu import MenuScene
from game.ui.screens.kiosk.resting import ClosedScene, PlainAttractScene, StillPlayingScene
from game.ui.screens.kiosk.staff import StaffScene
from game.ui.screens.shared import launch
from game.ui.screens.shared.lock import STAFF_PIN_FILE
from game.ui.screens.shared.pin import EnterPinScene

log = logging.getLogger(__name__)

_RELAPSE_SECONDS = 30.0  # a second error this soon may come from the attract loop itself


def staff_pin(app: App) -> Pin:
    return Pin(app.store.folder / STAFF_PIN_FILE, lambda: app.now().timestamp())


class Kiosk(Watcher):
    """Takes over an app. The app's own store is left alone, and `stop` gives it back."""

    def __init__(self, app: App, config: Config, on_exit: Action) -> None:
        self.app, self.config, self.on_exit = app, config, on_exit
        folder = kiosk_folder(app.store.folder)
        self.house = Store(app.store.folder, play_dir=folder, records_dir=folder, inline=app.store.inline, now=app.now)
        self.ledger = Ledger(self.house.database("kiosk", MIGRATIONS))
        self.pin = staff_pin(app)
        self.has_visitor = False
        self._ordinary = app.regime
        self._is_open = config.hours.is_open(app.now())
        self._watchers = [self, StaffCorner(app, self._ask_for_pin, lambda: not self.pin.is_set or self._has_staff())]
        self._unsigned: deque[NewScore] = deque()
        self._idle = 0.0
        self._watched_until = self._touched_at = self._counted_until = app.time
        self._failed_at: float | None = None
        self._is_plain = False

    @property
    def today(self) -> datetime.date:
        return self.app.now().date()

    def start(self) -> None:
        """Shows the attract loop, or else the match that a power cut broke off."""
        app = self.app
        self._leave_scenes()
        self.visit = VisitStore(self.house, self.config.classroom_lock, self._note_final, resume=True)
        app.regime = Regime(self.visit, self.config.policy(), self._home, self._recover)
        app.watchers[:0] = self._watchers
        try:
            saves = self.visit.saves.unfinished()
            if saves and self._is_open:
                self._welcome()
                launch.open_match(app, saves[0])
            else:
                self.end_visit()
        except Exception as error:
            self._recover(error)

    def stop(self) -> None:
        app = self.app
        self._clear_visit()
        self.house.close()
        app.watchers[:] = [watcher for watcher in app.watchers if watcher not in self._watchers]
        app.sounds.muted = False
        app.adopt(self._ordinary)

    def wake(self) -> None:
        self._welcome()
        self._count_use(visits=1)

    def end_visit(self) -> None:
        """Clears the visitor's match, names and settings, and waits for the next."""
        self._clear_visit()
        self.visit = VisitStore(self.house, self.config.classroom_lock, self._note_final)
        self.app.adopt(replace(self.app.regime, store=self.visit))

    def see(self, event: Input) -> bool:
        # Drags do not count: a smudge on the glass can tremble all night.
        if isinstance(event, Touch) and event.phase in ("press", "release"):
            self._idle = 0.0
            self._watched_until = self._touched_at = self.app.time
        return False

    def update(self, dt: float) -> None:
        is_open = self.config.hours.is_open(self.app.now())
        if is_open != self._is_open and not self._has_staff():
            self._is_open = is_open
            self.end_visit()
        if self._unsigned and not any(isinstance(scene, InitialsScene) for scene in self.app.scenes):
            self.app.push(InitialsScene(self, self._unsigned.popleft()))
            self._idle = 0.0
        self._watch_idleness()

    def _home(self, app: App) -> Scene:
        app.sounds.muted = not self.has_visitor
        if self.has_visitor:
            return MenuScene(self)
        if not self._is_open:
            return ClosedScene(app)
        return PlainAttractScene(self) if self._is_plain else AttractScene(self)

    def _welcome(self) -> None:
        self.has_visitor, self._is_plain = True, False
        self._counted_until = self.app.time
        self.app.go_home()

    def _clear_visit(self) -> None:
        self._leave_scenes()
        self.visit.discard()
        if self.has_visitor:
            self._count_use()
        self.has_visitor, self._idle = False, 0.0
        self._unsigned.clear()
        self.app.toasts.waiting.clear()
        self.app.speech.stop()
        self.app.sounds.music(None)

    def _leave_scenes(self) -> None:
        while self.app.scenes:
            try:
                self.app.scenes.pop().leave()
            except Exception:
                log.exception("A scene failed as it closed")

    def _watch_idleness(self) -> None:
        scene, times = self.app.scene, self.config.idle
        passed, self._watched_until = self.app.time - self._watched_until, self.app.time
        is_resting = not self.has_visitor and len(self.app.scenes) == 1
        if is_resting or isinstance(scene, StillPlayingScene) or not scene.waiting_for_person:
            return
        self._idle += passed
        if self._idle < (times.play if scene.in_play else times.menu):
            return
        self._idle = 0.0
        if self.has_visitor and not self.visit.is_staff:
            self.app.push(StillPlayingScene(self))
        else:  # whoever answered would find the staff menu open
            self.end_visit()

    def _has_staff(self) -> bool:
        return any(isinstance(scene, StaffScene | EnterPinScene) for scene in self.app.scenes)

    def _ask_for_pin(self) -> None:
        if isinstance(self.app.scene, StillPlayingScene):
            self.app.pop()
        self.app.push(EnterPinScene(self.app, self.pin, lambda: self.app.push(StaffScene(self)), _("Staff")))

    def _note_final(self, record: Record) -> None:
        if outcome_of(record).finished:
            self._unsigned += self.ledger.enter(record, self.today)
            self._count_use(matches=1)

    def _count_use(self, visits: int = 0, matches: int = 0) -> None:
        seconds = max(0, round(self._touched_at - self._counted_until))
        self._counted_until += seconds
        self.ledger.count(DayOfUse(self.today, visits, matches, seconds))

    def _recover(self, error: Exception) -> None:
        log.error("Returning to the attract loop after an error", exc_info=error)
        self._is_plain = self._failed_at is not None and self.app.time - self._failed_at < _RELAPSE_SECONDS
        self._failed_at = self.app.time
        try:
            self.end_visit()
        except Exception:
            log.exception("The attract loop failed too, so a plain one stands in")
            self._is_plain = True
            self.end_visit()
