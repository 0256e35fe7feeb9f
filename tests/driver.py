"""Plays the real app through posted events on a fake clock, as a person with a touch screen would."""

import datetime
from itertools import count

import pygame

from audit import audit
from game.hosts.headless import FRAME, Headless
from game.store.store import Store
from game.ui.engine.app import SETTLING_SECONDS
from game.ui.engine.widget import Widget

SIZES = [(800, 480), (1280, 800), (800, 1280), (1920, 1080)]
PHONES = [(360, 640), (640, 360), (412, 840), (840, 390)]
LONGEST_NAMES = ["Maximilianus", "Александрина", "Wilhelmina W", "Đorđe Mumović"[:12], "Konstantinos", "Mohammed Ali"]
LONGEST_NAMES += ["Anne-Madelon", "Bartholomäus"]


class Driver(Headless):
    def __init__(self, folder, size=(1280, 800), *, home=None, store=None, policy=None, seed=1, density=1, **settings):
        store = store or Store(folder, inline=True, now=self.now)
        if settings:
            store.change_settings(**settings)
        super().__init__(store, size, home=home, policy=policy, seed=seed, density=density, threaded=not store.inline)
        self.epoch = datetime.datetime(2026, 3, 14, 15, 0).astimezone()
        self._fingers = count(1)
        self.step()
        self.settle()

    @property
    def scene(self):
        return self.app.scene

    @property
    def store(self):
        return self.app.store

    def open(self, scene):
        self.app.push(scene)
        self.settle()
        return scene

    def settle(self):
        """Waits out the moment after a scene change in which presses are ignored."""
        self.catch_up()
        self.wait(SETTLING_SECONDS + 0.05, dt=0.2)

    def wait(self, seconds, dt=0.05):
        for _ in range(max(1, round(seconds / dt))):
            self.step(dt=dt)

    def until(self, condition, limit=30, dt=0.1):
        """Lets time pass until `condition()` holds."""
        deadline = self.time + limit
        while not condition():
            assert self.time < deadline, f"still waiting after {limit} s on {type(self.scene).__name__}: {self.texts()}"
            self.step(dt=dt)

    def resize(self, size):
        self.screen.resize(size)
        self.step()

    def close(self):
        self.app.close()

    # Looking

    def captions(self):
        """The top scene's text sprites."""
        self.app.sprites()
        return [sprite for sprite in self.scene.tree.sprites(self.app.theme, self.time) if sprite.caption]

    def texts(self):
        return [sprite.caption.text for sprite in self.captions()]

    def sees(self, words):
        """Whether any text of the top scene, or a notice, contains `words`."""
        texts = *self.texts(), *self.app.toasts.waiting
        return any(words in text or words in text.replace("\N{NO-BREAK SPACE}", " ") for text in texts)

    def targets(self):
        self.scene.tree.prepare(self.app.theme)
        return [widget for widget in self.scene.tree.widgets if widget.interactive]

    def find(self, name):
        """The widget with that key (a button's is its label, or else its icon), or the target showing that text."""
        targets = self.targets()
        for widget in (*targets, *self.scene.tree.widgets):
            if widget.key == name:
                return widget
        for sprite in self.captions():
            for widget in reversed(targets):
                if sprite.caption.text == name and widget.rect.collidepoint(sprite.rect.center):
                    return widget
        keys = [widget.key for widget in targets]
        raise AssertionError(f"no {name!r} on {type(self.scene).__name__}; keys: {keys}; texts: {self.texts()}")

    def controls(self):
        """The top scene as a screen reader has it."""
        return self.app.outline()

    def can_tap(self, key):
        return any(widget.key == key for widget in self.targets())

    def audit(self):
        """What is wrong with the top scene's layout, text and contrast; empty if nothing is."""
        return audit(self.app)

    # Touching. A place is a widget, a rectangle, a pygame.Vector2 or an (x, y) of numbers; anything else is a key.

    def point(self, place):
        if isinstance(place, pygame.Vector2) or (
            isinstance(place, tuple) and len(place) == 2 and all(isinstance(each, int | float) for each in place)
        ):
            return tuple(place)
        if isinstance(place, pygame.Rect):
            return place.center
        return (place if isinstance(place, Widget) else self.find(place)).rect.center

    def finger(self, kind, place, finger=0):
        x, y = self.app.viewport.to_finger(self.point(place))
        return pygame.Event(kind, touch_id=1, finger_id=finger, x=x, y=y, dx=0, dy=0)

    def press(self, place, finger=0):
        self.step([self.finger(pygame.FINGERDOWN, place, finger)])

    def move(self, place, finger=0):
        self.step([self.finger(pygame.FINGERMOTION, place, finger)])

    def lift(self, place, finger=0):
        self.step([self.finger(pygame.FINGERUP, place, finger)])

    def tap(self, place):
        """Also waits out a scene change that the tap caused."""
        point, finger, before = self.point(place), next(self._fingers), self.scene
        self.press(point, finger)
        self.lift(point, finger)
        if self.app.is_waiting:
            self.catch_up()
        if self.scene is not before:
            self.settle()

    def drag(self, start, end, seconds=0.2, pause=0.0):
        """A flick, or with `pause` before lifting a slow release."""
        start, end, finger = pygame.Vector2(self.point(start)), self.point(end), next(self._fingers)
        frames = max(1, round(seconds / FRAME))
        self.press(start, finger)
        for frame in range(1, frames + 1):
            self.move(start.lerp(end, frame / frames), finger)
        if pause:
            self.wait(pause)
        self.lift(end, finger)

    def key(self, code, mod=0):
        before = self.scene
        self.step([pygame.Event(pygame.KEYDOWN, key=code, mod=mod), pygame.Event(pygame.KEYUP, key=code, mod=mod)])
        if self.scene is not before:
            self.settle()

    def type(self, text):
        self.step([pygame.Event(pygame.TEXTINPUT, text=char) for char in text])
