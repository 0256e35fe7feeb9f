"""Dice thrown in the tray: from the gesture to the saved throw, and from the top faces to the move."""

import math
from collections import Counter
from collections.abc import Collection, Mapping
from typing import Any

import pygame
from pygame import Rect

from game.play.feats import box_for_feat
from game.play.kept_dice import KeptDice, dice_showing
from game.rules.moves import Roll
from game.tray.launch import Launch
from game.ui.engine.i18n import _, ngettext
from game.ui.engine.input import Key
from game.ui.engine.painter import Painter, part
from game.ui.engine.sound import Sfx
from game.ui.engine.theme import Colour
from game.ui.screens.shared.resuming import throw_owed
from game.ui.screens.table.drama import Drama
from game.ui.screens.table.narration import kept_text
from game.ui.screens.table.panel import GamePanel
from game.ui.screens.table.part import Table
from game.ui.screens.table.source import DOUBLE_TAP, Source
from game.ui.tray.sprites import Mark
from game.ui.tray.view import TrayView
from game.ui.widgets import Button, Widget
from game.ui.widgets.dialog import Answer, Dialog

_DRUMMING = 0.8  # seconds; presses closer than this to one made during a throw spend no other
_DEMONSTRATED_MOVES = 3  # until a match has this many, a hand shows the gesture
_HURRIED_SPEED = 2.5
_DOTS_BESIDE_FROM = 275  # units of width; a narrower button has them under its label


class RollButton(Button):
    """Shows the turn's throws as dots, filled once used."""

    clicks = False
    dots: tuple[int, int] | None = None

    def paint_content(self, painter: Painter, top: Rect, ink: Colour) -> None:
        used, throws = self.dots or (0, 0)
        step, side = painter.px(23), painter.px(17)
        if throws and top.width < painter.px(_DOTS_BESIDE_FROM):
            step, side, words = painter.px(18), painter.px(13), part(top, top=0.04, bottom=0.72)
            x, y = top.centerx - ((throws - 1) * step + side) // 2, words.bottom - painter.px(3)
        else:
            words = Rect(top.x, top.y, top.width - (throws * step + painter.px(12) if throws else 0), top.height)
            x, y = words.right - painter.px(12), top.centery - painter.px(8)
        super().paint_content(painter, words, ink)
        for index in range(throws):
            dot = Rect(x + index * step, y, side, side)
            painter.disc(dot, ink if index < used else None, ink)


class ThrownDice(Source):
    def __init__(self, table: Table, panel: GamePanel[Any]) -> None:
        super().__init__(table)
        self._panel = panel
        self.tray = tray = TrayView(self.app, panel.dice)
        tray.may_throw, tray.wanted, tray.saved = self._may_throw, self._wanted, lambda: self.match.saved
        tray.on_release, tray.on_rest = self._released, self._rested
        tray.on_tap, tray.on_tap_felt = self._tapped, lambda place: self._tapped_felt()
        self._kept = KeptDice()
        self._drama = Drama(table, tray)
        self._refused: tuple[int, str] | None = None
        """The die whose tap was last refused, and why."""
        self._shows_keys = False
        self._drumming = self._skipping = False
        self._pressed_at = self._released_at = -math.inf

    @property
    def area(self) -> Rect:
        return self.tray.camera.felt

    @property
    def rolling(self) -> bool:
        return self.tray.rolling

    @property
    def busy(self) -> bool:
        return self.tray.busy or self.tray.cheer is not None

    def dice_rects(self) -> list[Rect]:
        return self.tray.dice_rects() if self.tray.values else []

    def widget(self) -> Widget:
        table, tray = self.table, self.tray
        tray.marks = self._marks()
        tray.crossed = self._refused[0] if self._refused and self._refused[1] == table.objection else None
        tray.badges = {die: str(die + 1) for die in tray.values if self._shows_keys and not self._kept.is_locked(die)}
        new_match = len(self.match.record.moves) < _DEMONSTRATED_MOVES
        tray.demonstrating = new_match and table.takes_input and not tray.values
        # A flick begun under "Mia to play" both ends that banner and throws.
        tray.types_ahead = not (tray.values or table.computer_playing)
        return tray

    def buttons(self) -> list[Widget]:
        table, panel = self.table, self._panel
        if table.computer_playing:
            # Translators: a button: make the computer play faster.
            return [Button(_("Hurry"), table.hurry, "fast-forward-fill").urgent().sized(grow=2)]
        count, allowed = panel.dice_to_throw(), table.takes_input and not panel.throw_objection()
        # Translators: the main button. Very short.
        label = ngettext("Roll {count} die", "Roll {count} dice", count).format(count=count) if allowed else _("Roll")
        others = panel.buttons()
        is_main = not any(other.takes_focus_first for other in others)
        # Gold must not invite a child to throw a large straight or a triple away.
        is_gold = allowed and is_main and not (box_for_feat(table.shown) or panel.throw_doubt())
        roll = RollButton(label, self._roll, style="primary" if is_gold else "quiet", size=32)
        roll.dots, roll.takes_focus_first, roll.is_dim = panel.throws_used(), is_main, not allowed
        return [roll.throwing(self.tray if allowed else None).keyed("roll").sized(grow=2), *others]

    def prompt(self) -> str:
        return self._panel.prompt()

    def show(self, flying: Collection[int] = ()) -> None:
        spread, tray, kept = self._panel.spread(), self.tray, self._kept
        tray.cheer = None
        if not spread.faces:
            kept.clear()
            tray.offer()
            tray.keep([], caption=self._panel.rail_caption())
            return
        if flying or Counter(tray.values.values()) != Counter(spread.faces):
            tray.lay(kept.lay(spread, flying))
        else:
            kept.follow(spread, tray.values)
        tray.keep(kept.groups, len(kept.locked), self._panel.rail_caption())

    def resume(self) -> None:
        owed = throw_owed(self.app, self.match, self._panel.dice)
        if isinstance(owed, Launch):
            self.show([die.id for die in owed.dice])
            self.tray.resume(owed)
            self._drama.thrown()
        elif owed:
            self.throw()

    def throw(self) -> None:
        self.tray.throw()

    def hasten(self) -> None:
        self.tray.cheer = None
        if self.rolling:
            self.tray.speed = _HURRIED_SPEED

    def skip(self) -> bool:
        self.tray.cheer, self._skipping = None, not self.table.still
        quick = self.app.time - self._pressed_at < _DRUMMING
        self._drumming, self._pressed_at = self.rolling or (self._drumming and quick), self.app.time
        # The second half of a double tap on Roll should not cost anyone the sight of their throw.
        if self.rolling and self.app.time - self._released_at > DOUBLE_TAP:
            self.tray.skip()
        return self.rolling

    def on_key(self, key: Key) -> bool:
        # Any key shows the numbers, since they are the keyboard's way to the dice. Escape is also a tablet's Back.
        self._shows_keys |= key.code != pygame.K_ESCAPE
        self.table.refresh()
        if key.code == pygame.K_SPACE:
            self._roll()
        elif key.digit and key.digit - 1 in self.tray.values:
            self._tapped(key.digit - 1)
        else:
            return False
        return True

    def _marks(self) -> dict[int, Mark]:
        hint, values = self.table.hint, self.tray.values
        lit = (Mark.HINTED, hint.dice) if hint and hint.dice else self._panel.marks()
        if not lit or self.rolling:
            return {}
        mark, faces = lit
        return dict.fromkeys(dice_showing(faces, values, self._kept.in_play(values)), mark)

    def _may_throw(self) -> bool:
        if not self.table.takes_input:
            return False
        if objection := self._panel.throw_objection():
            self.table.refuse(objection)
        elif doubt := self._panel.throw_doubt():
            answers = [doubt.instead, Answer(_("Throw anyway"), self.tray.throw), Answer(_("Cancel"))]
            self.app.push(Dialog(self.app, doubt.title, doubt.message, answers))
            return False
        return not objection

    def _roll(self) -> None:
        if self.table.computer_playing:
            self.table.hurry()
        elif not self._drumming and self._may_throw():
            self.tray.throw()
            self.table.refresh()

    def _wanted(self, dice: list[int]) -> Mapping[int, int] | None:
        self.table.refresh()
        dealt = self.match.dealt_faces
        return dict(zip(dice, dealt, strict=True)) if dealt else None

    def _released(self, launch: Launch) -> None:
        self._released_at = self.app.time
        self.app.announce(kept_text(self.who.name, self._panel.spread().chosen))
        self.match.throw(launch, *self._panel.draft())
        self.table.objection, self.table.hint = "", None
        self.table.reveal(self.match.state)
        self._refused = None
        self._panel.thrown()
        self._drama.thrown()
        if self._panel.spread().locked:
            self._kept.lock()
            self.tray.keep(self._kept.locked, len(self._kept.locked))

    def _rested(self, values: dict[int, int]) -> None:
        self.tray.speed = 1.0
        self.table.play(Roll(tuple(values.values())))
        self._drama.rested(self._kept.in_play(self.tray.values))
        if self._panel.throw_objection():  # the ring would wait on a button that is of no use
            self.table.tree.focus(None)

    def _tapped(self, die: int) -> None:
        self._drumming, self._refused = False, None
        if self.table.computer_playing:
            self.table.nudge()
        elif self._kept.is_locked(die):
            self.table.refuse(_("Dice set aside on an earlier throw stay there."))
        elif self.table.takes_input:
            releasing, before = die in self._kept.chosen, len(self._kept.chosen)
            if not releasing and (why := self._panel.keep_objection(self.tray.values[die])):
                self._refused = die, why
                self.table.refuse(why)
                return
            self._kept.toggle(die)
            self._panel.choose(tuple(self.tray.values[each] for each in self._kept.chosen))
            if not self.table.objection:
                self.app.sounds.play(Sfx.RELEASE if releasing else Sfx.KEEP, step=0 if releasing else before)

    def _tapped_felt(self) -> None:
        if self.table.computer_playing:
            self.table.nudge()
        elif self.table.takes_input and not (self.tray.values or self._skipping):
            self.table.refuse(_("Keep your finger down and swipe, or tap Roll."), quietly=True)
