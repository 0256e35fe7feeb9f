"""The app in a page. page/host.js calls `frame` once for each animation frame."""

import datetime
import gc
import hashlib
import json
import time
from collections.abc import Callable
from functools import partial
from typing import Any
from urllib.parse import parse_qs, urlsplit

import pygame

from game import disk
from game.hosts.browser.bridge import Page, Replies
from game.hosts.browser.device import BrowserClipboard, BrowserDevice, Downloads
from game.hosts.browser.events import translated
from game.hosts.browser.layers import LayeredCompositor
from game.hosts.browser.mirror import Mirror
from game.hosts.browser.preloading import Preloader
from game.hosts.browser.screen import CanvasScreen
from game.hosts.browser.speakers import BrowserSpeakers
from game.hosts.browser.storage import DATA_FOLDER, FULL, BrowserStorage
from game.hosts.browser.workers import BrowserWorkers
from game.hosts.pace import Pace
from game.language.codes import code_of
from game.language.current import language_tag
from game.play.policy import Policy
from game.rules.games import GAMES
from game.store.notices import CannotSave
from game.store.pin import STAFF_PIN_FILE
from game.store.store import Store
from game.ui.engine.app import App
from game.ui.engine.i18n import _
from game.ui.engine.input import CONTROL_USED, DEVICE_MOVED
from game.ui.routes import Router
from game.ui.screens.shared import launch, lock

_ADVISED = "storage-advised"
_LONG_FRAME = 0.025  # seconds; what a new screen still needs after that long waits for the next frame
_BUSY_FRAME = 0.004  # the same while dice move, and more each time: as they land the table is also built again
_MOST_PUT_OFF = 8  # frames in a row, so that a slow device still shows something
_QUIET_SECONDS = 3.0  # at home, before a new version may take the page's place


class Browser:
    def __init__(self, page: Page, address: str) -> None:
        self._page, self._replies = page, Replies()
        self.reply = self._replies.give
        disk.use(BrowserStorage(page, self._replies))
        hashlib.scrypt = partial(_scrypt, page)  # Pyodide has no OpenSSL
        self.screen = CanvasScreen(page)
        self.data = Store(DATA_FOLDER, inline=True)
        self.workers = BrowserWorkers(page, self._replies)
        self.clipboard = BrowserClipboard(page, self._replies, self._in_frame)
        self.device = BrowserDevice(page, self._replies, self._in_frame)
        self.files = Downloads(page)
        self.speakers = BrowserSpeakers(page)
        self.app = App(self, Router, policy=Policy(can_quit=False))
        self.app.compositor = self._compositor = LayeredCompositor()
        self._mirror, self.pace = Mirror(page, self.app), Pace()
        self._origin: float | None = None
        self._began = self._busy_at = 0.0
        self._told: object = None
        self._told_language = ""
        self._put_off = _MOST_PUT_OFF  # the loader waits for the first frame, so that one is drawn whole
        self._preloader = Preloader()
        self._open(address)
        gc.freeze()

    def now(self) -> datetime.datetime:
        return datetime.datetime.now().astimezone()

    def frame(self, seconds: float, reports: str) -> bool:
        """`reports` is what has happened since the last, as JSON. Returns whether anything was drawn."""
        app, self._began = self.app, time.perf_counter()
        self._origin = seconds if self._origin is None else self._origin
        events = [event for report in (json.loads(reports) if reports else ()) for event in self._heard(report)]
        app.step(events, max(app.time, seconds - self._origin))
        has_drawn = self._show()
        if not (has_drawn or events or app.is_waiting or app.store.saves.move_in_flight):
            self._preloader.go_on()
        self._tell_page(is_touched=any(event.type != DEVICE_MOVED for event in events))
        return has_drawn

    def storage_failed(self, failure: str) -> None:
        self.app.store.notices.post(CannotSave("browser_full" if failure == FULL else "browser_refused"))

    def _has_time(self) -> bool:
        allowed = _BUSY_FRAME * (1 + self._put_off) if self.screen.sketches.is_showing else _LONG_FRAME
        return time.perf_counter() - self._began < allowed or self._put_off >= _MOST_PUT_OFF

    def _show(self) -> bool:
        """Building a screen, painting it, copying it and mirroring it would together freeze the page."""
        if not self.app.rehearse(self._has_time):
            self._put_off += 1
            self._mirror.suspend()
            return True
        has_drawn = self._draw()
        self._mirror.follow(has_drawn, may_wait=self.screen.sketches.is_showing or not self._has_time())
        self._put_off = 0
        return has_drawn

    def _draw(self) -> bool:
        app, viewport = self.app, self.app.viewport
        patches = app.draw()
        self.screen.copy_out(map(viewport.on_screen, patches))
        is_whole = patches == [viewport.canvas.get_rect()]  # the page may have a new size, or have lost its pixels
        has_drawn = self.screen.lay_over(self._compositor.lifted, viewport.rotation, afresh=is_whole) or bool(patches)
        # A whole new picture is slow here on any device, and must not cost the next throw its detail.
        if has_drawn and not is_whole:
            self.pace.note(time.perf_counter() - self._began)
            app.low_detail = self.pace.late
        return has_drawn

    def _heard(self, report: list[Any]) -> list[pygame.Event]:
        """Acts on what is the host's own business, and returns the events for the rest."""
        match report:
            case ["resized"]:
                self.screen.follow_page()
            case ["use", name, value]:
                return [pygame.Event(CONTROL_USED, action=partial(self._mirror.use, name, value))]
            case ["ringed"] if not self.app.by_buttons:  # by the browser, and two rings would be one too many
                self.app.shows_focus = False
            case ["link", address]:
                self.app.routes.open_link(address)
            case ["windowed"] if self.app.fullscreen:
                self.app.set_fullscreen(False)
                self.app.scene.refresh()
        return list(translated(report, self.screen.size))

    def _open(self, address: str) -> None:
        app, parts = self.app, urlsplit(address)
        asked = parse_qs(parts.query, keep_blank_values=True)
        game = asked.get("play", [""])[0].strip().lower()
        language = asked.get("language", [""])[0]
        app.ask_for_language(code_of(language))
        app.go_home()
        if language and not code_of(language):
            app.notify(_("Dice Tray does not have that language."))
        # Without a PIN there would be no way out of a kiosk that came back by itself.
        if "kiosk" in asked or (self._page.device.remembers("kiosk") and self.data.pin(STAFF_PIN_FILE).is_set):
            # An address that is rewritten at once, so that no reload offers a visitor the PIN.
            app.routes.open_kiosk(offers_pin=asked.get("kiosk") == ["setup"])
            return
        self._page.device.setKiosk(False)
        app.routes.open_link(address)
        if game in GAMES:
            lock.outside_practice(app, partial(launch.play, app, game))
        elif game:
            app.notify(_("There is no game of that name here."))
        self._advise()

    def _advise(self) -> None:
        """What can lose a player their games is said each time; the rest once, and afterwards in Settings."""
        is_first = not self._page.device.remembers(_ADVISED)
        self._page.device.remember(_ADVISED, True)
        if self._page.storage.forgetful or (is_first and self._page.device.isSafari):
            self.app.notify(self.device.storage_warning())
        if is_first:
            self.app.notify(self.device.plain_http_warning())

    def _tell_page(self, is_touched: bool) -> None:
        app = self.app
        if language_tag() != self._told_language:
            self._told_language = language_tag()
            self._page.useLanguage(self._told_language)
        at_home = len(app.scenes) == 1
        if is_touched or not at_home:
            self._busy_at = app.time
        # A visitor's menu is a home screen too, but only the attract loop is silent.
        is_quiet = app.time - self._busy_at > _QUIET_SECONDS and (app.sounds.muted or not app.policy.kiosk)
        may_leave = at_home and not (app.policy.kiosk or lock.is_locked(app))
        state = may_leave, is_quiet, app.settings.shake_to_throw and app.scene.in_play
        if state != self._told:
            self._told = state
            self._page.device.setState(*state)

    def _in_frame(self, callback: Callable[[str], object]) -> Callable[[str], object]:
        scene = self.app.scene
        return lambda answer: self.workers.hand_back(partial(callback, answer), lambda: self.app.scene is scene)


def _scrypt(page: Page, password: bytes, *, salt: bytes, n: int, r: int, p: int, dklen: int) -> bytes:
    return bytes.fromhex(page.scrypt(password.hex(), salt.hex(), n, r, p, dklen))
