"""The scene manager. One step, given events and the time, runs without drawing."""

import math
import random
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any, TypeVar

import pygame
from pygame import Rect, Surface

from game import disk
from game.play.match import Match
from game.play.policy import Policy
from game.rules.record import Record
from game.store.kiosk import Contender
from game.store.settings import Settings
from game.store.store import Store
from game.ui.engine import fonts, images
from game.ui.engine.buttons import Buttons
from game.ui.engine.closing import Closer
from game.ui.engine.compositor import Compositor
from game.ui.engine.focus import Stop, paint_mark
from game.ui.engine.host import Host
from game.ui.engine.i18n import _
from game.ui.engine.input import (
    INTERRUPTIONS,
    CloseRequest,
    ControlUsed,
    Dropped,
    Input,
    InputReader,
    Key,
    Touch,
    Typed,
)
from game.ui.engine.languages import LanguageChoice
from game.ui.engine.navigation import Routes
from game.ui.engine.notices import notice_text
from game.ui.engine.outline import Control
from game.ui.engine.pads import ARROWS, PadEvent
from game.ui.engine.painter import Painter, Sprite
from game.ui.engine.scanning import Scanner
from game.ui.engine.scene import Scene
from game.ui.engine.shaking import Shake
from game.ui.engine.sound import Sfx, Sounds
from game.ui.engine.speech import Speech
from game.ui.engine.theme import Theme
from game.ui.engine.toasts import Toasts
from game.ui.engine.viewport import Viewport
from game.ui.engine.widget import Tappable

SETTLING_SECONDS = 0.35  # a press this soon after a scene change was meant for the scene before
_LONGEST_STEP = 0.25  # after sleep or a stall, animations go on from where they were
_LONGEST_SAVE = 0.5
_FADE_SECONDS = 0.16
_PATIENCE = 0.3  # seconds before a wait for the disk is shown
_PRESS_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE)
_DIM = (8, 10, 16, 190)

_Result = TypeVar("_Result")


class Watcher:
    """Sees every input before the scenes do, and every frame after them."""

    def see(self, event: Input) -> bool:
        """True keeps the event from the scenes."""
        return False

    def update(self, dt: float) -> None: ...

    def paint(self, painter: Painter) -> None: ...


@dataclass(frozen=True)
class Regime:
    """Whose data the app shows, what may be reached, and where home is. A kiosk brings its own for each visit."""

    store: Store
    policy: Policy
    home: Callable[["App"], Scene]
    on_error: Callable[[Exception], object] | None = None
    """The last resort for an exception in a step or a frame. Without one it ends the program."""
    play_again: Callable[[Match, Callable[[], object]], object] = lambda match, again: again()
    """Stands between a match's results and the next match. A kiosk asks there who is playing."""
    wants_initials: Callable[[Record], list[Contender]] | None = None
    """The scores of a finished match that would enter a kiosk's high scores. It waits for the disk."""


class App:
    def __init__(
        self,
        host: Host,
        routes: Callable[["App"], Routes],
        *,
        home: Callable[["App"], Scene] | None = None,
        policy: Policy | None = None,
        seed: int | None = None,
    ) -> None:
        """`seed` is for tests and demonstrations; in play the dice use the system's random source."""
        self.host, self.now, self.routes = host, host.now, routes(self)
        self.regime = Regime(host.data, policy or Policy(), home or (lambda app: app.routes.home()))
        self.dice_random: random.Random = random.SystemRandom() if seed is None else random.Random(seed)
        self.computer_random = random.Random(None if seed is None else seed + 1)
        self.decoration_random = random.Random(None if seed is None else seed + 2)
        self.time = 0.0
        """Seconds on a clock that never goes back. `now()` gives the date and the time of day."""
        self.sounds = Sounds(host.speakers, lambda: self.time)
        self.workers = host.workers
        self.speech = Speech(self.sounds)
        self.toasts = Toasts()
        self.announced: deque[str] = deque(maxlen=50)
        """For the host to take, if it has a screen reader to give them to."""
        self.viewport = Viewport(host.screen)
        self.theme = Theme(host.screen.surface.size)
        self.scenes: list[Scene] = []
        self.watchers: list[Watcher] = []
        self.running = True
        self.fullscreen = self.settings.fullscreen
        self.low_detail = False
        """Set by the loop while frames run late."""
        self.shows_focus = False
        self.rests_scanning = False
        """While a kiosk's staff are at the screen: they do not need it, and could not type under it."""
        self.buttons, self.scanner = Buttons(self), Scanner(self)
        self._input = InputReader(self.viewport)
        self._closer = Closer(self)
        self.compositor = Compositor()
        self._scene_age = self._saved_at = 0.0
        self._drawn_at = -math.inf
        self._awaited = 0
        self._waited = 0.0
        self._fading: Surface | None = None
        """The last picture of the scene before."""
        self.language_choice = LanguageChoice(host.device.languages)
        self._applied: tuple[Settings, Policy, str, int] | None = None
        self._adapt()

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def store(self) -> Store:
        return self.regime.store

    @property
    def policy(self) -> Policy:
        return self.regime.policy

    @property
    def settings(self) -> Settings:
        return self.store.settings

    @property
    def language(self) -> str:
        return self.language_choice.code(self.settings.language, self.policy)

    @property
    def is_waiting(self) -> bool:
        """A job of `wait_for` is under way."""
        return self._awaited > 0

    @property
    def is_settling(self) -> bool:
        return self._scene_age < SETTLING_SECONDS

    @property
    def scans(self) -> bool:
        return self.settings.one_switch and not self.rests_scanning

    @property
    def by_buttons(self) -> bool:
        """The player has a pad or a switch, and so can neither point nor type."""
        return self.buttons.active is not None or self.scans

    @property
    def ignores_presses(self) -> bool:
        scene = self.scene
        return self.is_settling or self.is_waiting or (scene.ready and scene.is_playing_out)

    def change_settings(self, **changes: Any) -> None:
        self.store.change_settings(**changes)
        self._adapt()

    def ask_for_language(self, code: str | None) -> None:
        """For this run only."""
        self.language_choice.asked = code
        self._adapt()

    def choose_language(self, code: str) -> None:
        """An empty code follows the device."""
        self.language_choice.is_chosen, self.language_choice.for_staff = True, None
        self.change_settings(language=code)

    def speak_to_staff(self, stored: str) -> None:
        """They may not read the language that a kiosk's visitor chose. `stored` is the kiosk's own setting."""
        self.language_choice.for_staff = self.language_choice.unchosen(stored, self.policy)
        self._adapt()

    def set_fullscreen(self, on: bool) -> None:
        self.fullscreen = on
        self.change_settings(fullscreen=on)

    def notify(self, text: str) -> None:
        if text:
            self.toasts.add(text)
            self.announce(text)

    def refuse(self, why: str) -> None:
        """A notice that makes sense only on this scene, and goes with it."""
        self.toasts.add(why, is_refusal=True)
        self.announce(why)

    def announce(self, text: str) -> None:
        """Has a screen reader say it, after whatever it is saying."""
        if text:
            self.announced.append(text)

    def outline(self) -> list[Control]:
        """The top scene for a screen reader. What a finger could not use just now is out of use."""
        controls = self._prepared().tree.outline(self.theme, self.time)
        if not self.ignores_presses:
            return controls
        is_shut = self.is_settling or self.is_waiting
        return [
            each if each.role == "textbox" or (each.is_urgent and not is_shut) else replace(each, use=None)
            for each in controls
        ]

    def press(self, stop: Stop) -> None:
        if isinstance(stop.widget, Tappable) and stop.widget.clicks:
            self.sounds.play(Sfx.TAP)
        stop.press()

    def quit(self) -> None:
        self.running = False

    def adopt(self, regime: Regime) -> None:
        """Closes every scene, under the regime that opened it, and goes to the new one's home."""
        self._restack([], regime=regime)

    def wait_for(self, job: Callable[[], _Result], then: Callable[[_Result], object]) -> None:
        """Runs `job` off the frame loop, and `then` in it. No press or key counts meanwhile, so nothing is done twice.

        `then` is dropped if the scene that asked has left the stack.
        """
        asking = self.scenes[-1:]
        self._awaited += 1

        def still_wanted() -> bool:
            self._awaited -= 1
            return all(scene in self.scenes for scene in asking)

        self.workers.start(job, then, None, still_wanted)

    def push(self, scene: Scene) -> None:
        self._restack(self.scenes, scene)

    def pop(self) -> None:
        """The home scene stays."""
        if len(self.scenes) > 1:
            self._restack(self.scenes[:-1])

    def pop_to(self, scene: Scene) -> None:
        self._restack(self.scenes[: self.scenes.index(scene) + 1])

    def replace(self, scene: Scene) -> None:
        self._restack(self.scenes[:-1], scene)

    def go_home(self) -> None:
        self._restack([])

    def close(self) -> None:
        """Lets every scene finish, and waits for what is being saved."""
        while self.scenes:
            self.scenes.pop().leave()
        self.host.speakers.close()
        self.store.close()

    @disk.frame_loop()
    def step(self, events: Iterable[pygame.Event], time: float) -> None:
        dt = max(0.0, min(time - self.time, _LONGEST_STEP))
        self.time = time
        self._scene_age += dt
        self._waited = self._waited + dt if self._awaited else 0.0
        if self._scene_age >= _FADE_SECONDS:
            self._fading = None
        try:
            if not self.scenes:
                self.go_home()
            self._adapt()
            for event in events:
                if event.type == pygame.WINDOWEXPOSED:
                    self.compositor.forget()
                elif event.type in INTERRUPTIONS:
                    self.buttons.cancel()
                for each in self._input.read(event, time):
                    self._handle(each)
            for each in self._input.lapses(time):
                self._handle(each)
            self._advance(dt)
        except Exception as error:
            self._recover(error)

    def sprites(self) -> list[Sprite]:
        """The whole picture, from back to front."""
        self._adapt()
        painter, shown = Painter(self.theme), self._visible_scenes()
        shown[0].paint_ground(painter)
        for scene in shown:
            if scene is not shown[0]:
                painter.box(Rect((0, 0), self.theme.size), _DIM, 0)
            painter.sprites += scene.tree.sprites(self.theme, self.time)
        self._paint_focus(painter)
        if self._fading:
            painter.floating = True
            painter.image(self._fading, (0, 0), round(255 * (1 - self._scene_age / _FADE_SECONDS)))
            painter.floating = False
        if self._waited > _PATIENCE:
            _paint_waiting(painter)
        self.toasts.paint(painter, self.scene.tree)
        for watcher in self.watchers:
            watcher.paint(painter)
        return painter.sprites

    @disk.frame_loop()
    def draw(self) -> list[Rect]:
        """Repaints what has changed and returns where. A still screen costs no drawing at all."""
        if self._awaits_save() or self._awaits_scene():
            return []
        try:
            sprites = self.sprites()
            patches = self.compositor.draw(self.viewport.canvas, sprites)
        except Exception as error:
            self._recover(error)
            return []
        self._drawn_at = self.time
        if patches:
            self.viewport.show(patches)
        return patches

    @disk.frame_loop()
    def rehearse(self, has_time: Callable[[], bool]) -> bool:
        """Lets a host spread a new picture's painting over several frames. False means: do not `draw` yet."""
        try:
            if self._awaits_save() or self._awaits_scene():
                return True
            return all(scene.tree.rehearse(self.theme, has_time) for scene in self._visible_scenes())
        except Exception as error:
            self._recover(error)
            return True

    def paint_backdrop(self, painter: Painter) -> None:
        look = self.theme.size, painter.colours.backdrop, painter.colours.glow
        painter.image(images.cache.get(("backdrop", look), lambda: images.backdrop(*look)), (0, 0))

    def _awaits_save(self) -> bool:
        """A move is shown only once a kill could not take it back, unless the disk hangs."""
        if not self.store.saves.move_in_flight:
            self._saved_at = self.time
            return False
        return self.time - self._saved_at < _LONGEST_SAVE

    def _awaits_scene(self) -> bool:
        """The scene before stays up for a moment, so that a quick read shows no stand-in."""
        return bool(self.scenes) and not self.scene.ready and self._scene_age < _PATIENCE

    def _recover(self, error: Exception) -> None:
        if self.regime.on_error is None:
            raise error
        self.regime.on_error(error)

    def _visible_scenes(self) -> list[Scene]:
        return self.scenes[max((at for at, scene in enumerate(self.scenes) if not scene.modal), default=0) :]

    def _restack(self, staying: list[Scene], added: Scene | None = None, regime: Regime | None = None) -> None:
        if self.scenes:
            self.scene.tree.cancel_touches()
        self.buttons.cancel()
        self.speech.stop()
        self.toasts.withdraw_refusals()
        fades = self._drawn_at >= self.time - _FADE_SECONDS and not (self.theme.reduced_motion or self.low_detail)
        self._fading = self.compositor.snapshot(self.viewport.canvas) if fades else None
        leaving, self.scenes = self.scenes[len(staying) :], list(staying)
        for scene in reversed(leaving):
            scene.leave()
        if regime:
            self.regime, self.language_choice.is_chosen = regime, False
            self._adapt()  # before the new home words anything
        if added or not self.scenes:
            self.scenes.append(added or self.regime.home(self))
        for scene in self.scenes[: -len(self._visible_scenes())]:
            scene.tree.release_images()
        if len(self.scenes) == 1 and not self.scene.in_play:
            self.buttons.claims.clear()
        if regime:
            self.buttons.knows_holding = False
        self._scene_age = 0.0
        self.scene.refresh()
        self._adapt()
        self.scene.reload()
        if self.scene.ready:
            self.scene.enter()

    def _adapt(self) -> None:
        """Follows the window, the settings, the policy and the side that the scene faces."""
        self.viewport.screen.set_mode(self.fullscreen or self.policy.kiosk, locked=self.policy.kiosk)
        side = next((scene.facing for scene in reversed(self.scenes) if scene.facing is not None), 0)
        settings, turned = self.settings, self.viewport.adjust(self.policy.rotation - 90 * side)
        language, lettering = self.language, fonts.follow(self.host.device.typesetter)
        if not turned and self._applied == (settings, self.policy, language, lettering):
            return
        self._applied = settings, self.policy, language, lettering
        self.language_choice.use(language)
        self.viewport.screen.show_pointer(self.policy.shows_pointer)
        if self._input.keys_are_pad == self.policy.can_use_keyboard:
            self._input.keys_are_pad = not self.policy.can_use_keyboard
            list(self._input.forget_keys())
        self.shows_focus |= not self.policy.can_touch
        size = self.viewport.canvas.size
        looks = settings.large_text, settings.high_contrast, settings.reduced_motion, settings.left_handed
        hues = self.policy.background, self.policy.accent
        self.theme = Theme(size, *looks, settings.numerals, self.viewport.point, *hues, language, lettering)
        self.sounds.max_volume = self.policy.max_volume
        self.sounds.set_volumes(settings.effects_volume, settings.music_volume, settings.speech_volume)
        # Room for a few screenfuls, so that nothing on one screen pushes out the rest of it.
        images.cache.budget = 8_000_000 + size[0] * size[1] * 4 * 4
        if turned:
            self._fading = None
            self.compositor.forget()
            if self.scenes:
                self.scene.tree.cancel_touches()

    def _advance(self, dt: float) -> None:
        self._closer.update()
        self.workers.deliver()
        if self.speech.update():
            for each in self.scenes:
                each.refresh()
        self.buttons.update(dt)
        scene = self._prepared()
        if scene.ready:
            scene.update(dt)
        if scene is self.scene:
            self._prepared().tree.update(dt)
        for notice in self.store.take_notices():
            self.notify(notice_text(notice))
        self.toasts.update(dt)
        for watcher in list(self.watchers):
            watcher.update(dt)
        self._prepared()
        if self.scans:
            self.scanner.update(dt)

    def _prepared(self) -> Scene:
        self._adapt()
        self.scene.tree.prepare(self.theme)
        return self.scene

    def _handle(self, event: Input) -> None:
        if not self._admits(event) or any(watcher.see(event) for watcher in list(self.watchers)):
            return
        scene = self._prepared()
        match event:
            case PadEvent(kind="plugged" | "lost"):
                self.buttons.handle(event)
            case Touch() | Key() | PadEvent() | Typed() if self.scans:
                if _is_switch(event):
                    self.scanner.switch()
            case PadEvent():
                self.buttons.handle(event)
            case CloseRequest() if self.policy.can_quit:
                self._closer.request()
            case Touch(phase=phase) if self._awaited and phase in ("press", "release"):
                scene.tree.touch(Touch("cancel", event.pointer))
            case Touch():
                self._touch(scene, event)
            case _ if self._awaited or not (scene.ready or event == Key(pygame.K_ESCAPE)):
                pass
            case Key() if self.policy.can_use_keyboard:
                self._key(scene, event)
            case Typed(text) if self.policy.can_use_keyboard:
                scene.on_text(text)
            case ControlUsed(action):
                action()
            case Shake() if self.settings.shake_to_throw:
                scene.tree.shake(event)
            case Dropped(path) if self.policy.can_use_files:
                scene.on_drop(path)

    def _admits(self, event: Input) -> bool:
        if isinstance(event, PadEvent):
            return self.policy.can_use_buttons or event.kind in ("plugged", "lost")
        return self.policy.can_touch or not isinstance(event, Touch)

    def _paint_focus(self, painter: Painter) -> None:
        if self.scans:
            self.scanner.paint(painter)
        elif self.shows_focus:
            stop, turn = self.scene.tree.focused_stop, self.buttons.turn if self.by_buttons else None
            if stop and not stop.fills_screen:
                paint_mark(painter, stop.rect, stop.widget.focus_radius, turn.colour if turn else None)
            self.buttons.paint(painter, stop)

    def _touch(self, scene: Scene, touch: Touch) -> None:
        if touch.phase == "press":
            self.shows_focus = False
            self.buttons.use(None)
            if self.is_settling or self.toasts.dismiss(touch.pointer.position):
                return
            target = scene.tree.target_of(touch.pointer)
            skips = scene.ready and not (target and target[1].is_urgent) and scene.skip()
            if skips and not (target and target[1].types_ahead and scene is self.scene):
                return
        widget = scene.tree.touch(touch)
        if touch.phase == "press" and isinstance(widget, Tappable) and widget.clicks:
            self.sounds.play(Sfx.TAP)

    def _key(self, scene: Scene, key: Key) -> None:
        self.buttons.use(None)
        if key.code == pygame.K_F11:
            if self.policy.can_quit:
                self.set_fullscreen(not self.fullscreen)
        elif (key.code in _PRESS_KEYS and (self.is_settling or scene.skip())) or (scene.ready and scene.on_key(key)):
            return
        elif key.code == pygame.K_ESCAPE:
            scene.back()
        elif key.code == pygame.K_v and key.control and self.policy.can_use_clipboard:
            self.host.clipboard.read(scene.on_text)
        elif key.code in (pygame.K_TAB, *ARROWS, *_PRESS_KEYS) and (focused := scene.tree.focused_stop):
            if not self.shows_focus:
                # The first key only shows where the focus is: nothing may be pressed unseen.
                self.shows_focus = True
            elif key.code == pygame.K_TAB:
                scene.tree.focus_next(-1 if key.shift else 1)
            elif key.code in _PRESS_KEYS:
                scene.tree.focus_on(focused)
                focused.press()
            else:
                scene.tree.focus_toward(ARROWS[key.code])


def _is_switch(event: Touch | Key | PadEvent | Typed) -> bool:
    match event:
        case Touch(phase="press") | Key(repeats=False) | PadEvent(kind="down" | "pushed"):
            return True
    return False


def _paint_waiting(painter: Painter) -> None:
    sign = Rect(0, 0, painter.px(420), painter.px(140)).move_to(center=Rect((0, 0), painter.theme.size).center)
    painter.box(sign, painter.colours.panel, 32, painter.colours.muted)
    painter.text(_("One moment…"), sign, 32, passing=True)
