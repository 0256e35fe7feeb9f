"""A random user: taps, flicks, many fingers, lost releases, keys, resizes, idle gaps and clock jumps."""

import datetime
import zlib
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from random import Random

import pygame
from pygame import Vector2

from game.hosts.headless import FRAME, Headless
from game.ui.engine.app import SETTLING_SECONDS
from game.ui.engine.scene import Scene
from game.ui.engine.widget import Widget
from game.ui.screens.practice.keep_score import KeepScoreScene
from game.ui.screens.shared.pin import EnterPinScene, SetPinScene
from game.ui.tray.view import TrayView

PIN = "2468"
SIZES = ((800, 480), (480, 800), (1280, 800), (800, 1280), (640, 640), (1024, 480), (1920, 1080))
_PLAY_KEYS = (pygame.K_SPACE, pygame.K_SPACE, *range(pygame.K_1, pygame.K_7))
_KEYS = (
    *_PLAY_KEYS,
    *(pygame.K_RETURN, pygame.K_TAB, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN) * 2,
    *(pygame.K_ESCAPE, pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_F11, pygame.K_F4, pygame.K_0, pygame.K_9),
    *(pygame.K_z, pygame.K_v, pygame.K_h),
)
_TEXTS = ("a", "Z", "7", "0", " ", "Đ", "ë", "М", "\u0301", "🎲", "'", "=", "{x}", "%s", "\n", "\0", "W" * 40)
_SYSTEM_EVENTS = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, pygame.WINDOWEXPOSED, pygame.QUIT)


def asks_a_sum(scene: Scene) -> bool:
    """Of the scenes that open over a table, only this one leads on into the game."""
    return isinstance(scene, KeepScoreScene)


class Monkey:
    """A keen one stays at a game and so finishes it; otherwise it prefers what it has tried least."""

    def __init__(self, run: Headless, rng: Random, files: tuple[Path, ...] = ()) -> None:
        """`files` may be dropped on the window."""
        self.run, self.rng, self.files = run, rng, files
        self.inputs = 0
        self.keen = False
        self._tried: Counter[tuple[type, type, int]] = Counter()
        self._ways_out: Counter[tuple[type, type, int]] = Counter()
        self._down: dict[int, Vector2] = {}
        habits: list[tuple[Callable[[], object], float, float]] = [  # how often: at large, and when keen
            (self._tap_target, 30, 46),
            (self._use_tray, 8, 30),
            (self._tap_anywhere, 5, 0.5),
            (self._use_a_spare_finger, 30, 6),
            (self._click, 4, 0.5),
            (self._press_key, 12, 5),
            (self._type, 3, 0),
            (self._wait, 5, 10),
            (self._interrupt, 0.5, 0.1),
            (self._resize, 0.12, 0.04),
            (self._leave_it_alone, 0.1, 0),
            (self._jump_the_clock, 0.1, 0.02),
        ]
        self._habits, self._at_large, self._when_keen = zip(*habits, strict=True)

    def act(self) -> None:
        if self.rng.random() < 0.3:  # on this fast clock the threads would otherwise seem to take minutes
            self.run.workers.join()
            self.run.app.store.flush()
        if isinstance(self.run.app.scene, EnterPinScene | SetPinScene) and self.rng.random() < 0.3:
            self.give_pin()
        keen = self.keen and self.run.app.scene.in_play
        self.rng.choices(self._habits, self._when_keen if keen else self._at_large)[0]()

    def targets(self) -> list[Widget]:
        scene = self.run.app.scene
        scene.tree.prepare(self.run.app.theme)
        return [widget for widget in scene.tree.widgets if widget.interactive]

    def send(self, *events: pygame.Event, dt: float = FRAME) -> None:
        self.inputs += len(events)
        self.run.step(events, dt)

    def finger(self, kind: int, place: Vector2, finger: int = 0) -> pygame.Event:
        x, y = self.run.app.viewport.to_finger((place.x, place.y))
        return pygame.Event(kind, touch_id=1, finger_id=finger, x=x, y=y, dx=0, dy=0)

    def tap(self, place: Vector2) -> None:
        scene = self.run.app.scene
        down, up = self.finger(pygame.FINGERDOWN, place), self.finger(pygame.FINGERUP, place + self._offset(6))
        if self.rng.random() < 0.3:
            self.send(down)
            self.send(up, dt=0.1)
        else:
            self.send(down, up, dt=0.1)
        if self.run.app.scene is not scene and self.rng.random() < 0.9:
            self.pause(SETTLING_SECONDS + 0.05)

    def give_pin(self) -> None:
        """As an adult would, on whichever pad is showing. A new PIN is wanted twice."""
        pad = self.run.app.scene
        for key in ("backspace",) * 8 + (*PIN, "check") * (2 if isinstance(pad, SetPinScene) else 1):
            if self.run.app.scene is pad and (button := next((b for b in self.targets() if b.key == key), None)):
                self.tap(Vector2(button.rect.center))

    def pause(self, seconds: float, dt: float = 0.25) -> None:
        for _ in range(1 + int(seconds / dt)):
            self.run.step(dt=dt)

    def _offset(self, reach: float) -> Vector2:
        return Vector2(self.rng.uniform(-reach, reach), self.rng.uniform(-reach, reach))

    def _somewhere(self, rect: pygame.Rect | None = None) -> Vector2:
        rect = rect or self.run.app.viewport.canvas.get_rect()
        return Vector2(self.rng.uniform(rect.left, rect.right), self.rng.uniform(rect.top, rect.bottom))

    def _tap_target(self) -> None:
        scene, targets = self.run.app.scene, self.targets()
        if not targets:
            self._tap_anywhere()
            return
        # Keys such as a match's id are endless, and remembering them would pass for a leak.
        names = [(type(scene), type(each), zlib.crc32(ascii(each.key).encode()) % 128) for each in targets]
        if self.keen and scene.in_play:
            weights = [0.01 if 2 * self._ways_out[name] > self._tried[name] else 1.0 for name in names]
        else:
            weights = [(1 + self._tried[name]) ** -0.5 for name in names]
        [(target, name)] = self.rng.choices(list(zip(targets, names, strict=True)), weights)
        self.tap(place := self._somewhere(target.rect.scale_by(0.9)))
        if self.rng.random() < 0.15:  # a Yamb cell is written by its second tap
            self.tap(place)
        self._tried[name] += 1
        self._ways_out[name] += 4 * (self.run.app.scene is not scene and not asks_a_sum(self.run.app.scene))

    def _use_tray(self) -> None:
        tray = next((each for each in self.targets() if isinstance(each, TrayView)), None)
        if tray is None:
            self._tap_target()
        elif tray.values and self.rng.random() < 0.7:
            self.tap(Vector2(tray.die_rect(self.rng.choice(list(tray.values))).center))
        else:
            place, step = self._somewhere(tray.camera.felt), self._offset(self.rng.choice((30, 90, 600)))
            self.send(self.finger(pygame.FINGERDOWN, place))
            for _ in range(self.rng.randint(1, 5)):
                place += step
                self.send(self.finger(pygame.FINGERMOTION, place))
            self.send(self.finger(pygame.FINGERUP, place), dt=self.rng.choice((FRAME, FRAME, 0.25)))

    def _tap_anywhere(self) -> None:
        self.tap(self._somewhere())

    def _use_a_spare_finger(self) -> None:
        finger, chance = self.rng.randint(1, 9), self.rng.random()
        if finger not in self._down:
            self._down[finger] = self._somewhere()
            self.send(self.finger(pygame.FINGERDOWN, self._down[finger], finger))
        elif chance < 0.65:
            self._down[finger] += self._offset(self.rng.choice((4, 60, 300)))
            self.send(self.finger(pygame.FINGERMOTION, self._down[finger], finger))
        elif chance < 0.92:
            self.send(self.finger(pygame.FINGERUP, self._down.pop(finger), finger))
        else:
            del self._down[finger]  # its release is lost

    def _click(self) -> None:
        kind = self.rng.choice((pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP))
        width, height = self.run.screen.size
        place = self.rng.randint(-20, width + 20), self.rng.randint(-20, height + 20)
        button, echo = self.rng.choice((1, 1, 1, 3)), self.rng.random() < 0.2
        self.send(pygame.Event(kind, pos=place, button=button, touch=echo))

    def _press_key(self) -> None:
        key = self.rng.choice(_PLAY_KEYS if self.keen and self.run.app.scene.in_play else _KEYS)
        held = self.rng.choice((0, 0, 0, 0, pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL, pygame.KMOD_LALT))
        self.send(pygame.Event(pygame.KEYDOWN, key=key, mod=held))

    def _type(self) -> None:
        self.send(pygame.Event(pygame.TEXTINPUT, text=self.rng.choice(_TEXTS)))

    def _wait(self) -> None:
        self.pause(self.rng.uniform(0.2, 2))

    def _interrupt(self) -> None:
        if self.files and self.rng.random() < 0.2:
            self.send(pygame.Event(pygame.DROPFILE, file=str(self.rng.choice(self.files))))
        else:
            self.send(pygame.Event(self.rng.choice(_SYSTEM_EVENTS)))

    def _resize(self) -> None:
        self.inputs += 1
        self.run.screen.resize(self.rng.choices(SIZES, (6, 4, 2, 2, 1, 1, 0.5))[0])
        self.run.step()

    def _leave_it_alone(self) -> None:
        self.inputs += 1
        self.pause(self.rng.choice((15, 70, 130, 200)), dt=5)

    def _jump_the_clock(self) -> None:
        """The calendar is set wrong, or the machine sleeps."""
        self.inputs += 1
        if self.rng.random() < 0.7:
            self.run.epoch += datetime.timedelta(hours=self.rng.choice((1, 24, 24 * 400)) * self.rng.uniform(-1, 1))
        else:
            self.run.step(dt=self.rng.choice((0.5, 600, 40_000)))
