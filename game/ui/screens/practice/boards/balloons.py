"""Each popped balloon lets a passenger float down to the meadow."""

from collections.abc import Iterator

import pygame
from pygame import Rect, Surface, Vector2

from game.practice.activities.counting import Balloons
from game.ui.engine.i18n import _
from game.ui.engine.motion import ease_in_out, ease_out
from game.ui.engine.painter import Painter, part
from game.ui.engine.sound import Sfx
from game.ui.engine.theme import WHITE, Colour, mix
from game.ui.screens.practice import art, big_dice
from game.ui.screens.practice.boards.base import ActivityBoard, Cue, Placed, narrowed
from game.ui.screens.practice.keys import Spot
from game.ui.screens.practice.words import dots

PASSENGERS = "🐥🐰🐶🐱🐷🐨🐸🐵🦊🐼🐯🐭"
_IN_A_ROW = 10


class BalloonsBoard(ActivityBoard):
    emblem = "🎈"
    scenery = art.Scenery((84, 170, 250), (206, 236, 255), (112, 200, 100), 0.8, 0.02)

    def set_up(self) -> None:
        self.rules = narrowed(self.session.activity, Balloons)

    def _places(self, count: int) -> list[Rect]:
        sky = part(self.inner, bottom=0.8)
        columns, rows = min(count, 3), -(-count // 3)
        width, height = sky.width / 3, sky.height / 2
        side = min(width * 0.9, height * 0.68)
        middles = (
            (sky.centerx + (at % 3 - (columns - 1) / 2) * width, sky.centery + (at // 3 - (rows - 1) / 2) * height)
            for at in range(count)
        )
        return [
            art.around((x, y + height * (0.04 if at % 3 == 1 else -0.07)), side, side * 1.16)
            for at, (x, y) in enumerate(middles)
        ]

    def keys(self) -> Iterator[Placed]:
        choices = self.task.choices if self.task else ()
        for value, place in zip(choices, self._places(len(choices)), strict=True):
            label = value if self.rules.settings.labels == "numerals" else dots(value)
            name = _("Balloon: {label}").format(label=label)
            yield Spot(("answer", value), self.answering(value)).saying(name), place

    def cues(self) -> Iterator[Cue]:
        yield 0.0, Sfx.BUMPER, 4
        yield 1.3, Sfx.HOP, 2

    def describe(self) -> str:
        return _("Balloons float over a meadow.")

    def paint_game(self, painter: Painter) -> None:
        for across, down, width in ((0.2, 0.1, 190), (0.8, 0.44, 230), (0.3, 0.7, 150)):
            art.cloud(painter, art.spot(self.rect, across, down), painter.px(width))
        for passenger in range(max(0, self.moves - 2 * _IN_A_ROW), self.moves):
            art.picture(painter, PASSENGERS[passenger % len(PASSENGERS)], self._seat(passenger), painter.px(62))
        values = self.task.choices if self.task else (None,) * self.rules.balloon_count
        for at, (value, place) in enumerate(zip(values, self._places(len(values)), strict=True)):
            drift = Vector2(0 if value is None else self.wobble(value), self.sway(7, at * 1.9))
            if value is not None and value == self.right:
                self._paint_passenger(painter, place)
                continue
            if self.task is None:
                drift.y += self.rect.height * (1 - ease_out(self.since(at * 0.05, 0.7)))
            drift.y -= self.rect.height * self.cheered(0.5 + at * 0.05, 0.9) ** 2
            self._paint_balloon(painter, place.move(drift), art.BRIGHT[(at + self.moves) % len(art.BRIGHT)], value)

    def _seat(self, passenger: int) -> Vector2:
        row, column = divmod(passenger % (2 * _IN_A_ROW), _IN_A_ROW)
        return art.spot(self.inner, (column + 0.4 + row * 0.25) / _IN_A_ROW, 0.875 + 0.08 * row)

    def _paint_passenger(self, painter: Painter, balloon: Rect) -> None:
        fall = ease_in_out(self.cheered(0.25, 1.1))
        place, side = Vector2(balloon.center).lerp(self._seat(self.moves), fall), painter.px(110 - 48 * fall)
        if fall < 1:
            art.picture(painter, "☂", place - Vector2(0, side * 0.75), side)
        art.picture(painter, PASSENGERS[self.moves % len(PASSENGERS)], place, side)
        self.burst(painter, balloon.center)

    def _paint_balloon(self, painter: Painter, place: Rect, colour: Colour, value: int | None) -> None:
        def draw(surface: Surface) -> None:
            wide, high = surface.width, surface.width * 1.16
            string = [(wide * (0.5 + 0.03 * (-1) ** bend), high * (1 + 0.075 * bend)) for bend in range(1, 5)]
            pygame.draw.lines(surface, WHITE, False, [(wide / 2, high), *string], max(2, wide // 50))
            dark = mix(colour, art.BLACK, 0.16)
            knot = [(wide / 2, high * 0.94), (wide * 0.43, high * 1.06), (wide * 0.57, high * 1.06)]
            pygame.draw.polygon(surface, dark, knot)
            pygame.draw.ellipse(surface, dark, (0, 0, wide, high))
            pygame.draw.ellipse(surface, colour, (wide * 0.015, high * 0.008, wide * 0.93, high * 0.945))
            pygame.draw.ellipse(surface, mix(colour, WHITE, 0.7), (wide * 0.2, high * 0.11, wide * 0.17, high * 0.1))

        painter.drawing(("balloon", colour), Rect(place.topleft, (place.width, place.height * 1.32)), draw, colour)
        labels, face = self.rules.settings.labels, art.around(place.center, place.width * 0.6)
        if value is None:
            return
        if labels == "pips":
            big_dice.paint_die(painter, value, face, self.dice.numerals)
        elif labels == "dots":
            strip = art.around(place.center, place.width * 0.92, place.width * 0.42)
            painter.box(strip, WHITE, 16)
            art.dots(painter, strip.center, strip.width * 0.18, value, painter.colours.ink)
        else:
            art.number(painter, value, face.inflate(face.width // 3, 0), 0.86)
