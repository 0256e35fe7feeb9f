"""Each wagon is a place. A die put in it becomes that many hundreds, tens or ones of cargo."""

from collections.abc import Hashable, Iterator
from functools import partial

from pygame import Rect

from game.levels.level import Digits
from game.practice.activities.base import Answer, Task
from game.practice.activities.building import number_of
from game.practice.phrases import Speech
from game.ui.engine.i18n import N_, NP_, _, pgettext
from game.ui.engine.motion import ease_out
from game.ui.engine.painter import Painter, Point, part
from game.ui.engine.sound import Sfx
from game.ui.engine.theme import WHITE, faded
from game.ui.screens.practice import art
from game.ui.screens.practice.boards.base import KEY, Cue, PickBoard, Placed, narrowed
from game.ui.screens.practice.keys import GO, Spot
from game.ui.screens.practice.words import listed, sentences

_PLACES = (
    # Translators: these three are written on small wagons: 9 letters at most.
    (NP_("place value", "ones"), art.BRIGHT[0]),
    (NP_("place value", "tens"), art.BRIGHT[1]),
    (NP_("place value", "hundreds"), art.BRIGHT[2]),
)
_UNLOADING = (
    N_("Take {digit} out of the ones"),
    N_("Take {digit} out of the tens"),
    N_("Take {digit} out of the hundreds"),
)
_IRON = (60, 62, 78)


class TrainBoard(PickBoard):
    emblem = "🚂"
    scenery = art.Scenery((150, 200, 250), (255, 236, 214), (206, 176, 110), 0.56, 0.04)
    least_size = (640, 550)
    touches_dice = True

    def set_up(self) -> None:
        self.settings = narrowed(self.session.level.settings, Digits)

    def toggle(self, thing: int) -> None:
        if thing in self.picked or not self.is_complete:
            super().toggle(thing)

    def touch_die(self, die: int, place: Point) -> None:
        """A die that is carried to another wagon than the next must not turn up in that one."""
        if Rect(place, (1, 1)).collidelist(self._wagons()) in (-1, len(self.picked)):
            super().touch_die(die, place)
        else:
            self.play.app.sounds.play(Sfx.REFUSE)
            self.play.app.refuse(self._order_text())

    def next_touch(self, task: Task) -> Hashable:
        if self.session.activity.accepts(task, tuple(self.picked)):
            return GO
        wanted = narrowed(task.solution, tuple)
        on_track = tuple(self.picked) == wanted[: len(self.picked)]
        return self.picks, wanted[len(self.picked)] if on_track else self.picked[-1]

    def _wagons(self) -> list[Rect]:
        scene, count, px = self.split(KEY)[0], self.settings.places, self.theme.px
        width = min(px(190), (scene.width - px(170)) // count - px(10))
        left = scene.centerx + px(85) - (width + px(10)) * count // 2
        return [
            Rect(left + px(10) + at * (width + px(10)), scene.bottom - px(176), width, px(132)) for at in range(count)
        ]

    def keys(self) -> Iterator[Placed]:
        for at, (die, wagon) in enumerate(zip(self.picked, self._wagons(), strict=False)):
            digit = self.task.faces[die] if self.task else ""
            name = _(_UNLOADING[self.settings.places - 1 - at]).format(digit=digit)
            yield Spot(("wagon", die), partial(self.toggle, die) if self.asking else None).saying(name), wagon
        yield from super().keys()

    @property
    def is_complete(self) -> bool:
        return len(self.picked) == self.settings.places

    def prompt(self, task: Task) -> Speech:
        """To say the number would be to read the picture for the child, so that waits for a miss."""
        prompt = super().prompt(task)
        return ("build_picture", *prompt[2:]) if self.settings.goal == "named" and not self.session.misses else prompt

    def praise(self, answer: Answer, phrase: str) -> Speech:
        if self.task is None or self.settings.goal != "nearest":
            return (phrase,)
        return number_of(self.task.faces, narrowed(answer, tuple)), "closer_to", self.task.given, phrase

    def _how_near(self) -> str:
        """After an answer that was to come close."""
        if self.task is None or self.settings.goal != "nearest" or (self.right is None and self.picked):
            return ""
        if (answer := self.right or self.wrong) is None:
            return ""
        built = number_of(self.task.faces, narrowed(answer, tuple))
        # Translators: from the number that was to be built.
        words = _("{number} is only {gap} away") if self.right else _("{number} is {gap} away. Get closer!")
        return words.format(number=built, gap=abs(built - self.task.given))

    def cheer_seconds(self) -> float:
        return 2.0

    def cues(self) -> Iterator[Cue]:
        for puff in range(4):
            yield 0.8 + puff * 0.2, Sfx.HOP, puff

    def _place_names(self) -> list[str]:
        return [pgettext(*name) for name, _colour in reversed(_PLACES[: self.settings.places])]

    def _order_text(self) -> str:
        return _("The wagons fill in this order: {places}.").format(places=listed(self._place_names()))

    def describe(self) -> str:
        places, words = self._place_names(), self._order_text()
        if self.task is None or self.settings.goal != "named":
            return sentences(words, self._how_near())
        digits = str(self.task.given).zfill(len(places))
        blocks = (
            # Translators: as in "tens: 3".
            _("{place}: {count}").format(place=place, count=digit)
            for place, digit in zip(places, digits, strict=True)
        )
        # Translators: {blocks} is like "tens: 3, ones: 5".
        return sentences(words, _("The picture shows {blocks}.").format(blocks=listed(blocks)))

    def paint_game(self, painter: Painter) -> None:
        px, scene, wagons = painter.px, self.split(KEY)[0], self._wagons()
        art.cloud(painter, art.spot(scene, 0.2, 0.44), px(170))
        art.picture(painter, "🌵", art.spot(scene, 0.93, 0.62), px(96))
        self._paint_order(painter, part(scene, 0.06, 0.0, 0.94, 0.36 if self.settings.goal == "named" else 0.25))
        rail = Rect(self.rect.x, scene.bottom - px(14), self.rect.width, px(8))
        for sleeper in range(14):
            painter.box(art.around(art.spot(rail, (sleeper + 0.5) / 14, 1.3), px(26), px(12)), (120, 80, 48), 3)
        painter.box(rail, _IRON, 0)
        arriving = 1 - ease_out(self.since(0, 0.8)) if self.task is None else 0.0
        shift = self.rect.width * (arriving - self.cheered(0.8, 1.1) ** 2) + self.wobble()
        engine = (wagons[0].x - px(90) + shift, rail.y - px(78))
        painter.box(Rect(engine[0], rail.y - px(50), wagons[-1].centerx - wagons[0].x + px(90), px(10)), _IRON, 0)
        art.picture(painter, "🚂", engine, px(176))
        digits = [self.task.faces[die] for die in self.shown] if self.task else []
        for at, wagon in enumerate(wagons):
            digit = digits[at] if at < len(digits) else None
            self._paint_wagon(
                painter, wagon.move(shift, 0), len(wagons) - 1 - at, digit, wagon.top - scene.y - scene.height * 0.37
            )
        self.burst(painter, wagons[0].midtop)
        painter.box(self.slate, art.CREAM, 24)
        worths = (str(digit * 10 ** (len(wagons) - 1 - at)) for at, digit in enumerate(digits))
        art.number(painter, self._how_near() or " + ".join(worths), self.slate.inflate(-px(24), 0), 0.5)

    def _paint_order(self, painter: Painter, rect: Rect) -> None:
        """What the station wants: a number with its blocks, or an elephant's or a mouse's load."""
        top, goal = art.raised(painter, rect, art.CREAM, 30), self.settings.goal
        if goal in ("biggest", "smallest"):
            big = goal == "biggest"
            art.picture(painter, "🐘" if big else "🐁", art.spot(top, 0.18, 0.5), top.height * (0.9 if big else 0.5))
            art.number(
                painter,
                pgettext("number to build", "Biggest") if big else pgettext("number to build", "Smallest"),
                part(top, 0.34, 0, 0.96, 1),
                0.44,
            )
        elif self.task is None:
            art.picture(painter, "📦", top.center, top.height * 0.7)
        elif goal == "nearest":
            art.picture(painter, "🎯", art.spot(top, 0.13, 0.5), top.height * 0.7)
            art.number(
                painter, _("Closest to {number}").format(number=self.task.given), part(top, 0.26, 0, 0.96, 1), 0.5
            )
        else:
            # Blocks alone: the numeral would only have to be copied.
            digits, load = str(self.task.given), top.inflate(-painter.px(40), -painter.px(20))
            for at, digit in enumerate(digits):
                heap = part(load, at / len(digits), 0, (at + 1) / len(digits), 1).inflate(-painter.px(12), 0)
                _paint_blocks(painter, heap, len(digits) - 1 - at, int(digit), len(digits))

    def _paint_wagon(self, painter: Painter, rect: Rect, power: int, digit: int | None, headroom: float) -> None:
        px, (name, colour) = painter.px, _PLACES[power]
        if digit:
            height = min(headroom, px(190))
            _paint_blocks(
                painter,
                Rect(rect.x + px(6), rect.y - height, rect.width - px(12), height),
                power,
                digit,
                self.settings.places,
            )
        for across in (0.25, 0.75):
            painter.disc(art.around((art.spot(rect, across, 0).x, rect.bottom + px(6)), px(48)), _IRON, WHITE, 4)
        top = art.raised(painter, rect, colour, 16)
        slot = art.around(art.spot(top, 0.5, 0.39), top.height * 0.66)
        painter.box(slot, faded(WHITE, 90) if digit is None else WHITE, 16, painter.colours.ink, 2)
        if self.rect.contains(top):
            art.number(painter, "" if digit is None else digit, slot, 0.8)
            art.number(painter, pgettext(*name), part(top, 0.03, 0.74, 0.97, 0.98), 0.78)


def _paint_blocks(painter: Painter, rect: Rect, power: int, count: int, places: int) -> None:
    """`count` cubes, rods of ten or slabs of a hundred, standing on the bottom of `rect`."""
    colour, unit = _PLACES[power][1], max(2, min(rect.height / 10, rect.width / (15 if places > 2 else 9)))
    if power == 2:
        # As tall as a rod, so they overlap like a fan of cards.
        slab = Rect(0, 0, int(unit) * 10, int(unit) * 10).move_to(bottom=rect.bottom)
        step = min(slab.width + painter.px(6), (rect.width - slab.width) / max(count - 1, 1))
        for index in range(count):
            place = slab.move_to(centerx=rect.centerx + step * (index - (count - 1) / 2))
            place.y -= min(painter.px(12), (rect.height - slab.height) / max(count - 1, 1)) * (count - 1 - index)
            art.ruled(painter, place, colour, 10, 10)
            painter.box(place.inflate(painter.px(6), painter.px(6)), None, 0, WHITE, 3)
        return
    side = int(unit * (1 if power else 1.3))
    columns = count if power else min(count, 5)
    pitch = min(side * 3 // 2, rect.width // max(columns, 1))
    for block in range(count):
        x, height = rect.centerx - columns * pitch // 2 + block % columns * pitch, side * 10**power
        art.ruled(painter, Rect(x, rect.bottom - height - block // columns * pitch, side, height), colour, 1, 10**power)
