"""A bus whose decks are ten-frames. It leaves once the child has said how far it fills."""

from collections.abc import Iterator

import pygame
from pygame import Rect, Vector2

from game.levels.level import MOST_PIPS, Bus
from game.practice.help import largest_first
from game.ui.engine.i18n import _, ngettext
from game.ui.engine.motion import ease_out
from game.ui.engine.painter import Painter, part
from game.ui.engine.sound import Sfx
from game.ui.engine.theme import CHILD_TARGET, WHITE, mix
from game.ui.screens.practice import art
from game.ui.screens.practice.boards.base import ActivityBoard, Cue, Placed, narrowed
from game.ui.screens.practice.keys import Spot

PASSENGERS = "🐱🐶🐸🐷🐵🐰🦊🐼"
_PAINTS = ((228, 62, 66), (250, 176, 40), (30, 160, 120), (150, 96, 220))
_GLASS = (222, 242, 255)
_BOARDING = 0.9  # seconds
_JUMP = 0.45
_DECK_GAP = 26


class BusBoard(ActivityBoard):
    emblem = "🚌"
    scenery = art.Scenery((120, 196, 255), (226, 244, 255), (136, 204, 116), 0.42, 0.02)
    least_size = (640, 648)

    @property
    def _seat_count(self) -> int:
        return narrowed(self.session.level.settings, Bus).seats

    def _seats(self) -> list[Rect]:
        px, decks = self.theme.px, self._seat_count // 10
        room = self.rect.height - px(150 + _DECK_GAP * (decks - 1))
        pitch = int(min(px(CHILD_TARGET + 18), (self.rect.width - px(40)) / 5, room / (2 * decks)))
        left, floor = self.rect.centerx - pitch * 5 // 2, self.rect.bottom - px(112)
        top = floor - 2 * decks * pitch - px(_DECK_GAP) * (decks - 1)
        return [
            Rect(left + seat % 5 * pitch, top + seat // 5 * pitch + seat // 10 * px(_DECK_GAP), pitch, pitch)
            for seat in range(self._seat_count)
        ]

    def keys(self) -> Iterator[Placed]:
        for seat, place in enumerate(self._seats(), 1):
            yield Spot(("answer", seat), self.answering(seat)).saying(_("Seat {number}").format(number=seat)), place

    def cheer_seconds(self) -> float:
        return _BOARDING + 1.3

    def _passengers(self) -> tuple[list[str], int]:
        """Who sits where, a kind to each die, and how many are aboard already so that the child can count on."""
        faces = sorted(self.task.faces, reverse=True) if self.task else []
        riders = [
            PASSENGERS[(self.moves + die) % len(PASSENGERS)] for die, face in enumerate(faces) for _ in range(face)
        ]
        return riders, faces[0] if len(faces) > 1 and self.session.level.dice.show == "pips" else 0

    def cues(self) -> Iterator[Cue]:
        riders, aboard = self._passengers()
        for rider in range(len(riders) - aboard):
            yield _BOARDING * rider / (len(riders) - aboard), Sfx.TICK, rider

    def describe(self) -> str:
        count = self._seat_count
        return ngettext(
            "A bus with {count} seat. The dice say how many get on.",
            "A bus with {count} seats. The dice say how many get on.",
            count,
        ).format(count=count)

    def paint_game(self, painter: Painter) -> None:
        px, seats = painter.px, self._seats()
        art.cloud(painter, art.spot(self.rect, 0.14, 0.07), px(150))
        art.picture(painter, "🌞", art.spot(self.rect, 0.89, 0.08), px(96))
        for across, house in ((0.12, "🏠"), (0.88, "🏫")):
            art.picture(painter, house, (art.spot(self.rect, across, 0).x, self.rect.bottom - px(450)), px(130))
        road = Rect(self.rect.x, self.rect.bottom - px(64), self.rect.width, px(64))
        painter.box(road, (84, 88, 104), art.CORNER)
        painter.box(part(road, bottom=0.5), (84, 88, 104), 0)
        arriving = 1 - ease_out(self.since(0, 0.7)) if self.task is None else 0.0
        drive = self.rect.width * (self.cheered(_BOARDING + 0.5, 0.8) ** 2 - arriving)
        self._paint_bus(painter, seats[0].union(seats[-1]).move(drive, 0))
        (riders, aboard), counted = self._passengers(), self.dice.counted_so_far()
        for seat, place in enumerate(seats):
            window = place.move(drive + self.wobble(seat + 1), 0).inflate(-px(10), -px(10))
            lit = seat + 1 == self.right or seat + 1 in counted
            painter.box(window, art.GOLD if lit else _GLASS, 20, art.outline(painter), 3)
            boarded = seat < aboard
            if aboard <= seat < len(riders):
                boarded = self._jumped(seat) == 1
            if not boarded:
                art.number(painter, seat + 1, window, 0.54)
                continue
            art.picture(painter, riders[seat], art.spot(window, 0.5, 0.42), window.width * 0.74)
            tag = part(window, 0.56, 0.64, 1, 1)
            painter.box(tag, WHITE, 14)
            art.number(painter, seat + 1, tag, 0.76)
        if self.right is not None:
            self.burst(painter, seats[narrowed(self.right, int) - 1].center, _BOARDING)

    def paint_above(self, painter: Painter) -> None:
        """Those still to board wait on the dots of the dice, and jump from there to their seats."""
        if not self.task or len(self.dice.ids) != len(self.task.faces):
            return
        (riders, aboard), faces, seats = self._passengers(), self.task.faces, self._seats()
        dots = [(die, pip) for die in largest_first(faces) for pip in range(faces[die])]
        for seat, (die, pip) in list(enumerate(dots))[aboard:]:
            place, is_numeral = self.dice.die_places()[die], self.dice.shows_numeral(die) or faces[die] > MOST_PIPS
            share = self._jumped(seat)
            if share < 1 and (share or not (is_numeral or self.dice.misses)):
                start = place.center if is_numeral else self.dice.pip_place(die, pip)
                size = pygame.math.lerp(place.width * 0.24, seats[seat].width * 0.68, round(share, 1))
                art.picture(painter, riders[seat], art.arc(start, seats[seat].center, share, painter.px(60)), size)

    def _jumped(self, seat: int) -> float:
        riders, aboard = self._passengers()
        return self.cheered(_BOARDING * (seat - aboard) / (len(riders) - aboard), _JUMP)

    def _paint_bus(self, painter: Painter, windows: Rect) -> None:
        px, colour = painter.px, _PAINTS[self.moves % len(_PAINTS)]
        body = Rect(windows.x - px(12), windows.y - px(18), windows.width + px(24), windows.height + px(88))
        headroom = min(px(84), body.top - self.rect.top)
        if headroom > px(56) and self.session.level.dice.count > 1:
            route = Rect(0, 0, px(330), headroom).move_to(midbottom=(body.centerx, body.top + px(8)))
            painter.box(route, art.NIGHT, 22, mix(colour, art.BLACK, 0.2), 8)
            if self.task and len(self.task.faces) > 1:
                addends = " + ".join(map(str, self.task.faces))
                art.number(painter, addends, route.inflate(-px(30), -px(8)), 0.66, art.GOLD)
        art.raised(painter, body, colour, 44)
        stripes = [windows.bottom + px(8)]
        if self._seat_count > 10:
            stripes.append(windows.centery - px(6))
        for top in stripes:
            painter.box(Rect(body.x, top, body.width, px(12)), mix(colour, WHITE, 0.75), 0)
        painter.box(art.around((body.right - px(14), body.bottom - px(32)), px(26), px(22)), (255, 244, 160), 9)
        for across in (0.2, 0.8):
            hub = Vector2(body.x + body.width * across, body.bottom - px(6))
            painter.disc(art.around(hub, px(80)), (40, 42, 54))
            painter.disc(art.around(hub, px(38)), (214, 220, 230), (150, 156, 170), 5)
