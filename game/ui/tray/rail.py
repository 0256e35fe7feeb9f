"""The rail at the front of the tray, where kept dice lie in groups and nothing can move them."""

from dataclasses import dataclass
from functools import cache

from pygame import Rect

from game.tray.cube import REST_HEIGHT, ROTATIONS, Quaternion, side_up
from game.ui.engine.painter import Painter
from game.ui.engine.theme import Colour
from game.ui.tray.camera import Camera, Placement
from game.ui.tray.die import axes_of
from game.ui.widgets.fitting import fits

_PITCH = 1.27  # edges from one die to the next
_GROUP_GAP = 0.3
_END = 0.16
_LEAN = 0.13  # just enough to show each die's front
_CAPTION = 24  # units, like the next two
_NARROWEST_CAPTION = 130
_NARROWEST_NOTICE = 270
_PALE = (232, 240, 236)


@cache
def _upright(side: int) -> Quaternion:
    """Square with the rail, with the print on that side reading the right way up."""
    across = min(side, 5 - side) - 2
    return max((turn for turn in ROTATIONS if side_up(turn) == side), key=lambda turn: axes_of(turn)[across][0])


@dataclass(frozen=True)
class Rail:
    groups: tuple[tuple[int, ...], ...] = ()
    locked: int = 0  # how many groups, from the left, cannot be taken back
    caption: str = ""

    @property
    def dice(self) -> list[int]:
        return [die for group in self.groups for die in group]

    def slots(self, camera: Camera, count: int) -> list[Rect]:
        """A square for each of `count` dice: first the kept ones, in order, then those still empty."""
        if camera.rail is None:
            return []
        starts = [index > 0 and at == 0 for index, group in enumerate(self.groups) for at in range(len(group))]
        starts += [at == 0 and 0 < len(self.groups) <= self.locked for at in range(count - len(starts))]
        length = count * _PITCH + sum(starts) * _GROUP_GAP + 2 * _END
        edge = min(camera.rail.height / 1.42, camera.rail.width / length, camera.edge * 1.15)
        side, x, slots = round(edge * _PITCH), camera.rail.x + _END * edge, []
        for starts_group in starts:
            x += _GROUP_GAP * edge * starts_group
            slots.append(Rect(round(x), camera.rail.centery - side // 2, side, side))
            x += _PITCH * edge
        return slots

    def paint(self, painter: Painter, well: Rect, slots: list[Rect], with_room: bool) -> None:
        """What lies under the dice. Without `with_room`, the empty part is left bare for a notice."""
        for plate in self._locked_plates(slots):
            painter.box(plate, (0, 0, 0, 110), 14)
        if not with_room:
            return
        kept = len(self.dice)
        room = self._room(painter, well, slots)
        caption = self.caption if room.width >= painter.px(_NARROWEST_CAPTION) else ""
        shown, label = slots[kept:], Rect(room)
        if caption:
            wanted = max(painter.text_width(caption, _CAPTION), painter.px(_NARROWEST_CAPTION) // 2)
            # It takes the place of empty slots only where it must.
            beyond = well.right - slots[-1].right - painter.px(28)
            width = min(room.width, wanted if beyond < wanted / 1.5 else max(beyond, 1))
            label = Rect(room.right - width, room.y, width, room.height)
        # Inside the last slot it hides none, so the rail does not seem to take fewer dice.
        last = slots[-1].scale_by(0.76)
        inside = bool(shown) and slots[-1].right > label.left and fits(painter.theme, caption, last.width)
        for slot in shown:
            if inside or not caption or slot.right <= label.left:
                inset = -round(slot.width * 0.14)
                painter.box(slot.inflate(inset, inset), (0, 0, 0, 34), 14, (255, 255, 255, 48))
        if caption and inside:
            painter.text(caption, last, _CAPTION, _PALE, silent=True)
        elif caption:
            painter.text(caption, label, _CAPTION, _PALE, "right", wrap=True, silent=True)

    def paint_locks(self, painter: Painter, slots: list[Rect]) -> None:
        for plate in self._locked_plates(slots):
            badge = Rect(0, 0, painter.px(26), painter.px(26))
            reach = min(painter.px(21), round(0.28 * plate.height))  # short of a small die's first pip
            badge.bottomright = plate.x + reach, plate.y + reach
            painter.disc(badge, (24, 26, 34), _PALE, 1.5)
            painter.icon("lock-simple-fill", badge.inflate(-painter.px(10), -painter.px(10)), _PALE)

    def paint_notice(self, painter: Painter, camera: Camera, slots: list[Rect], text: str, lit: bool) -> None:
        """Says what letting go of held dice would do. With no rail to say it on, only a lit notice is shown."""
        ground: Colour = (0, 0, 0, 70)
        if camera.rail:
            room = self._room(painter, camera.rail, slots)
            if room.width < painter.px(_NARROWEST_NOTICE):
                room, ground = self._room(painter, camera.rail, []), (12, 22, 22, 235)
        elif lit:
            room = Rect(0, 0, min(camera.felt.width, painter.px(420)), painter.px(64))
            room.midbottom = camera.felt.move(0, -painter.px(8)).midbottom
        else:
            return
        fill, ink = (painter.colours.accent, painter.colours.ink) if lit else (ground, _PALE)
        painter.box(room, fill, 16)
        painter.text(text, room.inflate(-painter.px(20), -painter.px(4)), _CAPTION, ink, wrap=True)

    def _room(self, painter: Painter, well: Rect, slots: list[Rect]) -> Rect:
        """The part of the rail to the right of the kept dice."""
        taken = slots[: len(self.dice)]
        left = (taken[-1].right if taken else well.left) + painter.px(10)
        return Rect(left, well.y + painter.px(7), well.right - painter.px(14) - left, well.height - painter.px(14))

    def _locked_plates(self, slots: list[Rect]) -> list[Rect]:
        plates, first = [], 0
        for group in self.groups[: self.locked]:
            plates.append(slots[first].union(slots[first + len(group) - 1]))
            first += len(group)
        return plates


def in_slot(slot: Rect, orientation: Quaternion) -> Placement:
    edge = slot.width / _PITCH
    foot = slot.centery + _LEAN * REST_HEIGHT * edge
    return Placement(slot.centerx, foot, REST_HEIGHT, edge, 0.0, _LEAN, _upright(side_up(orientation)))
