"""Playing with a stick and buttons: the stick moves the focus, a button presses it, and held it throws."""

import math
from collections.abc import Hashable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from pygame import Rect

from game.ui.engine.claims import Claims, Standing, Turn
from game.ui.engine.clearing import clearest
from game.ui.engine.focus import Stop
from game.ui.engine.i18n import _
from game.ui.engine.pads import CENTRE, KEYS, Direction, PadButton, PadEvent
from game.ui.engine.painter import Painter, Point
from game.ui.engine.sound import Sfx
from game.ui.engine.theme import Colour
from game.ui.engine.widget import Throwable

if TYPE_CHECKING:
    from game.ui.engine.app import App

REPEAT_AFTER, REPEAT_EVERY = 0.4, 0.11
SHARE_SECONDS = 1.5
_HOLD_SECONDS = 0.15  # a shorter press on a throw button is a tap on it
_STUCK_SECONDS = 30.0  # a button down for so long is jammed, or has something lying on it
_DRUMMING = 0.45  # seconds; presses this close go on being meant for the animation that the first one skipped


@dataclass
class _Press:
    pad: Hashable
    button: PadButton
    at: float
    stop: Hashable = None
    """The name of the one that it will press."""
    dice: Throwable | None = None
    """In the hand."""
    asks_to_share: Turn | None = None
    has_skipped: bool = False
    """It ended an animation, so all that it can still do is pick up dice that must be thrown anyway."""


@dataclass
class _Push:
    pad: Hashable
    direction: Direction
    repeats_at: float


class Buttons:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.claims = Claims()
        self.active: Hashable = None
        """The pad last played with, until a touch or a key comes."""
        self.knows_holding = False
        self._told: tuple[str, ...] = ()
        self._sticks: dict[Hashable, Point] = {}
        self._press: _Press | None = None
        self._push: _Push | None = None
        self._skipped: tuple[object, float] = None, -math.inf
        """The scene in which a press last skipped something, and when."""
        self._tip_place: tuple[object, Rect] = None, Rect()
        """What the tip was last placed for, and where."""

    @property
    def turn(self) -> Turn | None:
        """A dialog over a game belongs to the same turn, and the pause menu to nobody's."""
        for scene in reversed(self._app.scenes):
            if scene.ready and (turn := scene.whose_turn):
                return turn
            if scene.is_everybodys or not (scene.modal or scene.in_play):
                break
        return None

    @property
    def holds_dice(self) -> bool:
        return bool(self._press and self._press.dice)

    @property
    def asks_to_share(self) -> bool:
        return bool(self._press and self._press.asks_to_share)

    @property
    def is_barred(self) -> bool:
        """The pad last used is another player's."""
        return self.active is not None and self._standing(self.active) == "barred"

    @property
    def _has_dice_to_keep(self) -> bool:
        return any(stop.control.row for stop in self._app.scene.tree.stops())

    def handle(self, event: PadEvent) -> None:
        pad, press = event.pad, self._press
        match event.kind:
            case "plugged" if pad != KEYS:
                self.claims.plugged.add(pad)
                self._tell()
                self._app.scene.refresh()
            case "lost":
                self._lose(pad)
            case "pushed" | "leaned":
                self._tilt(event)
            case "down" if event.button:
                self._begin(pad, event.button)
            case "up" if press and (press.pad, press.button) == (pad, event.button):
                self._finish(press)

    def update(self, dt: float) -> None:
        now, press, push = self._app.time, self._press, self._push
        if press and now - press.at > _STUCK_SECONDS:
            self.cancel()
        elif press and press.dice:
            press.dice.sway(self._sticks.get(press.pad, CENTRE), dt)
        elif press and press.asks_to_share:
            if now - press.at >= SHARE_SECONDS:
                self._press = None
                self._claim(press.pad, press.asks_to_share)
        elif press and now - press.at >= _HOLD_SECONDS:
            self._take_up(press)
        if push and now >= push.repeats_at:
            push.repeats_at = now + REPEAT_EVERY
            self._step(push.pad, push.direction)

    def cancel(self) -> None:
        """Whatever is held does nothing, and dice in the hand go back."""
        press, self._press, self._push = self._press, None, None
        if press and self._app.scenes:
            self._app.scene.tree.pushed = None
        if press and press.dice:
            press.dice.put_down()

    def rumble(self, strength: float, seconds: float) -> None:
        """Of the pad in use, unless a computer is playing. `strength` is from 0 to 1."""
        app = self._app
        is_felt = app.settings.vibration and not app.sounds.muted and app.scene.waiting_for_person
        if is_felt and self.active in self.claims.plugged and self._standing(self.active) in ("plays", "free"):
            app.host.device.rumble(self.active, strength, seconds)

    def use(self, pad: Hashable) -> None:
        """None is a finger or the keyboard. Some screens are worded or laid out for the one or the other."""
        if (pad is None) != (self.active is None):
            self._app.scene.refresh()
        self.active = pad

    def paint(self, painter: Painter, focus: Stop | None) -> None:
        if self.active is None or self._app.ignores_presses:
            return
        dice = focus.widget.throws if focus else None
        if (turn := self.turn) and self.claims.awaits(turn):
            words = _("{name}: press a button on your pad").format(name=turn.name)
            self._paint_tip(painter, words, focus.rect if dice and focus else None, turn.colour)
        elif focus and dice and dice.can_throw and not (self.knows_holding or self._has_dice_to_keep):
            self._paint_tip(painter, _("Hold the button, aim, let go!"), focus.rect, painter.colours.paper)

    def _paint_tip(self, painter: Painter, words: str, above: Rect | None, colour: Colour) -> None:
        """Over a button, or else at the foot of the screen, and as much higher as it takes to hide nothing."""
        px, screen = painter.px, Rect((0, 0), painter.theme.size).inflate(-painter.px(12), -painter.px(12))
        tip = Rect(0, 0, min(screen.width, painter.text_width(words, 22) + px(84)), px(46))
        tip = tip.move_to(midbottom=above.move(0, -px(14)).midtop if above else screen.midbottom).clamp(screen)
        tree = self._app.scene.tree
        if self._tip_place[0] != (placed_for := (tip, tree.widgets[0])):
            higher = (tip.move_to(top=top) for top in range(tip.top, screen.top, -max(1, px(12))))
            self._tip_place = placed_for, clearest(tip, higher, tree.landmarks())
        tip = self._tip_place[1]
        painter.box(tip, colour, 99, painter.colours.ink, 2)
        painter.icon("game-controller-fill", Rect(tip.x + px(16), tip.y + px(7), px(32), px(32)), painter.colours.ink)
        room = Rect(tip.x + px(54), tip.y, tip.width - px(68), tip.height)
        painter.text(words, room, 22, painter.colours.ink, passing=True)

    def _standing(self, pad: Hashable) -> Standing:
        return self.claims.standing(pad, self.turn)

    def _lose(self, pad: Hashable) -> None:
        self._sticks.pop(pad, None)
        if self._press and self._press.pad == pad:
            self.cancel()
        if self._push and self._push.pad == pad:
            self._push = None
        gone = _("{name}, your pad is gone. Connect it again, or use another.")
        self._tell(*(gone.format(name=owner.name) for owner in self.claims.unplug(pad)))

    def _tell(self, *notices: str) -> None:
        """In place of the last news of the pads, which no longer holds."""
        self._app.toasts.withdraw(self._told)
        self._told = notices
        for notice in notices:
            self._app.notify(notice)

    def _claim(self, pad: Hashable, turn: Turn) -> None:
        self.claims.claim(pad, turn)
        self.use(pad)
        if len(self.claims.plugged) > 1:
            self._app.toasts.waiting.clear()
            self._tell(_("{name} plays with this pad.").format(name=turn.name))
            self._app.sounds.play(Sfx.KEEP)
            self.rumble(0.7, 0.25)

    def _wake(self, pad: Hashable) -> bool:
        """Shows the focus. Returns whether it could be seen already."""
        was_shown, self._app.shows_focus = self._app.shows_focus, True
        self.use(pad)
        return was_shown

    def _tilt(self, event: PadEvent) -> None:
        pad = event.pad
        self._sticks[pad] = event.stick
        if self._push and self._push.pad == pad and self._push.direction != event.direction:
            self._push = None
        if event.kind == "pushed" and not self._press and self._standing(pad) in ("plays", "free"):
            self._push = _Push(pad, event.direction, self._app.time + REPEAT_AFTER)
            if self._wake(pad):
                self._step(pad, event.direction)

    def _step(self, pad: Hashable, direction: Direction) -> None:
        app, scene = self._app, self._app.scene
        if app.is_waiting or not scene.ready or self._standing(pad) not in ("plays", "free"):
            return
        scene.tree.prepare(app.theme)
        if scene.steer(direction) or scene.tree.focus_toward(direction):
            app.sounds.play(Sfx.TICK, 0.35)

    def _begin(self, pad: Hashable, button: PadButton) -> None:
        if self._press and self._press.pad == pad:  # a second button calls the first off
            self.cancel()
        elif not (self.holds_dice or self._app.is_waiting) and (button == "back" or self._may_play(pad, button)):
            self.cancel()
            self._press_down(_Press(pad, button, self._app.time), self._wake(pad))

    def _may_play(self, pad: Hashable, button: PadButton) -> bool:
        """Among several pads, the press that claims one does nothing else."""
        turn, standing = self.turn, self._standing(pad)
        if turn is None or standing == "plays":
            return True
        if standing == "free":
            self._claim(pad, turn)
            if len(self.claims.plugged) == 1:
                return True
            self._wake(pad)
        elif standing == "barred":
            self._app.refuse(_("{name} is playing, with another pad.").format(name=turn.name))
        else:
            words = _("{name} is to play. Take a free pad, or keep this button down to share this one.")
            self._app.refuse(words.format(name=turn.name))
            self._press = self._press or _Press(pad, button, self._app.time, asks_to_share=turn)
        return False

    def _press_down(self, press: _Press, is_seen: bool) -> None:
        app, scene = self._app, self._app.scene
        tree, (skipped_in, skipped_at) = scene.tree, self._skipped
        tree.prepare(app.theme)
        stop = tree.focused_stop
        if press.button == "back" and not (stop and stop.fills_screen):
            self._press = None if app.is_settling else press
            return
        if skipped_in is not scene and press.at - skipped_at < _DRUMMING:
            self._skipped = skipped_in, press.at
            return
        if app.is_settling or not scene.ready:
            return
        if scene.skip():
            self._skipped = scene, press.at
            if not stop or scene is not app.scene:
                return
            if not stop.widget.types_ahead:
                self._press, press.stop, press.has_skipped = press, stop.name, True
                return
        if press.button == "throw":
            stop = next((each for each in tree.stops() if each.widget.throws), stop)
        # Nothing may be pressed unseen, but for what is plainly on offer.
        if stop and stop.control.use and (is_seen or stop.fills_screen or stop.widget.throws):
            tree.focus_on(stop)
            self._press, press.stop, tree.pushed = press, stop.name, stop.name

    def _pressed_stop(self, press: _Press) -> Stop | None:
        tree = self._app.scene.tree
        tree.prepare(self._app.theme)
        return next((stop for stop in tree.stops() if stop.name == press.stop), None)

    def _take_up(self, press: _Press) -> None:
        stop = self._pressed_stop(press)
        if press.has_skipped and not (self._app.scene.must_throw and self._standing(press.pad) == "plays"):
            self._press = None
        elif stop and (dice := stop.widget.throws) and dice.can_throw:
            if dice.take_up():
                press.dice, self.knows_holding = dice, True
            else:
                self.cancel()

    def _finish(self, press: _Press) -> None:
        app = self._app
        self._press = app.scene.tree.pushed = None
        if press.dice:
            press.dice.let_fly()
        elif press.asks_to_share or press.has_skipped or app.is_waiting:
            pass
        elif press.stop is None:
            app.scene.back()
        elif stop := self._pressed_stop(press):
            app.press(stop)
