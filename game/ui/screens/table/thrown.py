"""Dice thrown in the tray: from the gesture to the saved throw, and from the top faces to the move."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from game.rules.moves import THROW, Faces, Roll
from game.tray.launch import BadLaunch, Launch
from game.ui.engine.i18n import _, ngettext
from game.ui.engine.input import Key
from game.ui.engine.painter import Painter
from game.ui.engine.sound import Sfx
from game.ui.engine.theme import Colour
from game.ui.screens.table.source import DOUBLE_TAP, Source
from game.ui.tray.sprites import Mark
from game.ui.tray.view import TrayView
from game.ui.widgets import Button, Widget

if TYPE_CHECKING:
    from game.ui.screens.table.table import TableScene

_DRUMMING = 0.8  # seconds; presses closer than this to one made during a throw spend no other
_DEMONSTRATED_MOVES = 3  # until a match has this many, a hand shows the gesture


class RollButton(Button):
    """Shows the turn's throws as dots, filled once used."""

    clicks = False
    dots: tuple[int, int] | None = None

    def paint_content(self, painter: Painter, top: Rect, ink: Colour) -> None:
        used, throws = self.dots or (0, 0)
        step = painter.px(23)
        words = Rect(top.x, top.y, top.width - throws * step - painter.px(12) * bool(throws), top.height)
        super().paint_content(painter, words, ink)
        for index in range(throws):
            dot = Rect(words.right - painter.px(12) + index * step, top.centery - painter.px(8), *[painter.px(17)] * 2)
            painter.disc(dot, ink if index < used else None, ink)


class ThrownDice(Source):
    def __init__(self, table: "TableScene") -> None:
        super().__init__(table)
        self.tray = tray = TrayView(self.app, table.panel.dice)
        tray.may_throw, tray.wanted, tray.saved = self._may_throw, self._wanted, lambda: table.match.saved
        tray.on_release, tray.on_rest = self._released, self._rested
        tray.on_tap, tray.on_tap_felt = self._tapped, lambda place: self._tapped_felt()
        self._chosen: list[int] = []
        self._locked: list[int] = []
        self._shows_keys = False
        self._drumming = False
        self._pressed_at = self._released_at = -math.inf

    @property
    def area(self) -> Rect:
        return self.tray.camera.felt

    @property
    def rolling(self) -> bool:
        return self.tray.rolling

    def widget(self) -> Widget:
        table, tray = self.table, self.tray
        tray.marks = self._marks()
        tray.badges = {die: str(die + 1) for die in tray.values if self._shows_keys and die not in self._locked}
        new_match = len(table.match.record.moves) < _DEMONSTRATED_MOVES
        tray.demonstrating = new_match and table.takes_input and not tray.values
        return tray

    def buttons(self) -> list[Widget]:
        table, panel = self.table, self.table.panel
        if table.computer.playing:
            return [Button(_("Hurry"), table.computer.hurry, "fast-forward-fill").sized(grow=2)]
        count, allowed = panel.dice_to_throw(), table.takes_input and not panel.throw_objection()
        label = ngettext("Roll {count} die", "Roll {count} dice", count).format(count=count) if allowed else _("Roll")
        roll = RollButton(label, self._roll, style="primary" if allowed else "quiet", size=32)
        roll.dots, roll.takes_focus_first = panel.throws_used(), True
        return [roll.keyed("roll").sized(grow=2), *panel.buttons()]

    def prompt(self) -> str:
        return self.table.panel.prompt()

    def show(self, thrown_ids: Iterable[int] = ()) -> None:
        """Which of two equal dice is kept is not in the record: those already on the rail stay there."""
        spread, tray = self.table.panel.spread(), self.tray
        on_rail = [*(face for group in spread.locked for face in group), *spread.chosen]
        if not (spread.loose or on_rail):
            self._chosen, self._locked = [], []
            tray.offer()
            tray.keep([], caption=self.table.panel.rail_caption())
            return
        if thrown_ids or Counter(tray.values.values()) != Counter([*on_rail, *spread.loose]):
            ids = sorted(range(self.table.panel.dice), key=lambda die: die in thrown_ids)
            tray.lay(dict(zip(ids, [*on_rail, *spread.loose], strict=True)))
            self._chosen, self._locked = [], ids[: len(on_rail)]
        free = list(dict.fromkeys([*self._locked, *self._chosen, *tray.values]))
        groups = [self._take(faces, free) for faces in (*spread.locked, spread.chosen)]
        self._locked, self._chosen = [die for group in groups[:-1] for die in group], groups[-1]
        tray.keep(groups, len(spread.locked), self.table.panel.rail_caption())

    def resume(self) -> None:
        match = self.table.match
        if not match.record.pending:
            return
        launch = self._stored_launch()
        if match.state.refusal(THROW):
            match.play()
        elif launch:
            self.show([die.id for die in launch.dice])
            self.tray.resume(launch)
        else:
            # Nobody has seen its result, so a throw that cannot be run again is simply made afresh.
            self.tray.throw()

    def skip(self) -> bool:
        quick = self.app.time - self._pressed_at < _DRUMMING
        self._drumming, self._pressed_at = self.rolling or (self._drumming and quick), self.app.time
        # The second half of a double tap on Roll should not cost anyone the sight of their throw.
        if self.rolling and self.app.time - self._released_at > DOUBLE_TAP:
            self.tray.skip()
        return self.rolling

    def on_key(self, key: Key) -> bool:
        # Any key shows the numbers, since they are the keyboard's way to the dice.
        self._shows_keys = True
        self.table.refresh()
        if key.code == pygame.K_SPACE:
            self._roll()
        elif key.digit and key.digit - 1 in self.tray.values:
            self._tapped(key.digit - 1)
        else:
            return False
        return True

    def _stored_launch(self) -> Launch | None:
        """None for one from another program, and in a deal, whose dice must be steered on this machine."""
        match = self.table.match
        try:
            launch = Launch.from_json(match.record.pending)
        except BadLaunch:
            return None
        fits = len(launch.dice) == match.state.dice_to_throw and all(
            die.id < self.table.panel.dice for die in launch.dice
        )
        return launch if fits and not launch.tray.furniture and not match.dealt_faces else None

    def _take(self, faces: Faces, free: list[int]) -> list[int]:
        """Removes from `free` the first dice that show `faces`."""
        wanted, taken = Counter(faces), []
        for die in list(free):
            if wanted[face := self.tray.values[die]] > 0:
                wanted[face] -= 1
                taken.append(die)
                free.remove(die)
        return taken

    def _marks(self) -> dict[int, Mark]:
        table, values = self.table, self.tray.values
        lit = (
            (Mark.HINTED, table.coach.hint.dice) if table.coach.hint and table.coach.hint.dice else table.panel.marks()
        )
        if not lit or self.rolling:
            return {}
        free = [die for die in dict.fromkeys([*self._chosen, *values]) if die in values and die not in self._locked]
        return dict.fromkeys(self._take(lit[1], free), lit[0])

    def _may_throw(self) -> bool:
        if not self.table.takes_input:
            return False
        if objection := self.table.panel.throw_objection():
            self.table.refuse(objection)
        return not objection

    def _roll(self) -> None:
        if self.table.computer.playing:
            self.table.computer.hurry()
        elif not self._drumming and self._may_throw():
            self.tray.throw()
            self.table.refresh()

    def _wanted(self, dice: list[int]) -> Mapping[int, int] | None:
        self.table.refresh()
        dealt = self.table.match.dealt_faces
        return dict(zip(dice, dealt, strict=True)) if dealt else None

    def _released(self, launch: Launch) -> None:
        self._released_at = self.app.time
        self.table.begin_throw(launch.to_json())
        spread = self.table.panel.spread()
        if spread.locked:
            self._locked, self._chosen = [*self._locked, *self._chosen], []
            free = list(self._locked)
            self.tray.keep([self._take(faces, free) for faces in spread.locked], len(spread.locked))

    def _rested(self, values: dict[int, int]) -> None:
        self.tray.speed = 1.0
        self.table.play(Roll(tuple(values.values())))

    def _tapped(self, die: int) -> None:
        self._drumming = False
        if self.table.computer.playing:
            self.table.computer.nudge()
        elif die in self._locked:
            self.table.refuse(_("Dice set aside on an earlier throw stay there."))
        elif self.table.takes_input:
            releasing, before = die in self._chosen, self._chosen
            self._chosen = [other for other in before if other != die] if releasing else [*before, die]
            self.table.panel.choose(tuple(self.tray.values[each] for each in self._chosen))
            if not self.table.objection:
                self.app.sounds.play(Sfx.RELEASE if releasing else Sfx.KEEP, step=0 if releasing else len(before))

    def _tapped_felt(self) -> None:
        if self.table.computer.playing:
            self.table.computer.nudge()
        elif self.table.takes_input and not self.tray.values:
            self.table.refuse(_("Keep your finger down and swipe, or tap Roll."), quietly=True)
