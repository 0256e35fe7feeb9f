"""How the special dice look, and what is drawn on and over a stage's dice: badges, spotlights and falls."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from pygame import Rect

from game.rules.run.dice import KINDS
from game.tray.cube import Point
from game.tray.kinds import Kind
from game.ui.engine import images
from game.ui.engine.motion import clamp, ease_out, lerp
from game.ui.engine.painter import Painter
from game.ui.engine.theme import WHITE, Colour, mix
from game.ui.screens.shared.stage import glow
from game.ui.screens.shared.stage.furniture_art import Plan
from game.ui.screens.shared.stage.worlds import BLACK, ZONE_COLOURS
from game.ui.tray.styles import DICE_STYLES, DiceStyle

STYLES: dict[Kind, DiceStyle] = {
    "plain": DICE_STYLES["ivory"],
    "heavy": DiceStyle((92, 98, 114), (255, 255, 255), gloss=1.0, shade=0.55),
    "bouncy": DiceStyle((104, 224, 72), (14, 44, 12), gloss=0.9),
    "gold": DiceStyle((255, 190, 30), (72, 32, 0), gloss=1.0, shade=0.5),
    "ice": DiceStyle((150, 226, 255), (8, 48, 104), gloss=1.0, shade=0.3),
    "sticky": DiceStyle((206, 40, 140), (255, 255, 255), gloss=0.9),
    "homing": DiceStyle((255, 128, 56), (40, 12, 0), gloss=0.7),
    "feather": DiceStyle((204, 176, 255), (48, 20, 104), gloss=0.1, shade=0.25),
}
SPOTLIGHT_SECONDS = 0.7
FALL_SECONDS = 0.5
_ALIKE = 130  # apart, in red, green and blue


def plain_style(own: DiceStyle, kinds: Iterable[Kind]) -> DiceStyle:
    """The player's own, unless it could pass for one of those special dice."""
    is_alike = any(math.dist(own.body, STYLES[kind].body) < _ALIKE for kind in kinds)
    return STYLES["plain"] if is_alike else own


@dataclass
class Spotlight:
    words: str
    colour: Colour
    age: float = 0.0

    def paint(self, painter: Painter, die: Rect, within: Rect) -> None:
        share, colour = self.age / SPOTLIGHT_SECONDS, self.colour
        painter.alpha = round(255 * clamp(3 * (1 - share)))
        ring = (0.62, colour, 0), (0.76, colour, 170), (0.8, WHITE, 255), (0.85, colour, 220), (1.1, colour, 0)
        painter.centred(glow.disc(die.width, *ring), die.center)
        if self.words:
            lift = die.height * (1.05 + (0 if painter.theme.reduced_motion else 0.3 * ease_out(share)))
            plate = Rect(0, 0, painter.text_width(self.words, 26, "black") + painter.px(24), painter.px(40))
            plate = plate.move_to(center=(die.centerx, die.centery - lift)).clamp(within)
            painter.box(plate, BLACK, 99, colour)
            painter.text(self.words, plate, 26, WHITE, weight="black", enlarge=False, passing=True)
        painter.alpha = 255


@dataclass
class Fall:
    """A die shrinks and darkens on its way from the lip of a pit into it."""

    start: Point
    end: Point
    style: DiceStyle
    value: int
    age: float = 0.0

    def paint(self, painter: Painter, plan: Plan) -> None:
        share = round(8 * self.age / FALL_SECONDS) / 8  # in steps, so that few pictures are made
        side = max(4, round(plan.edge * (1 - 0.8 * share)))
        look = self.value, side, mix(self.style.body, BLACK, 0.8 * share), mix(self.style.ink, BLACK, share), None
        slid = ease_out(self.age / FALL_SECONDS)
        at = lerp(self.start[0], self.end[0], slid), lerp(self.start[1], self.end[1], slid)
        painter.centred(images.cache.get(("falling", look), lambda: images.flat_die(*look)), plan.at(at))


def paint_times(painter: Painter, die: Rect, times: int, on_rail: bool = False) -> None:
    """On the rail, where dice stand close, it sits above the die and hides no face."""
    chip = Rect(0, 0, painter.px(44), painter.px(28)).move_to(center=die.topright)
    if on_rail:
        chip = chip.inflate(-painter.px(6), -painter.px(3)).move_to(
            bottomright=die.move(painter.px(4), painter.px(3)).topright
        )
    painter.box(chip, ZONE_COLOURS[times], 99, painter.colours.ink, 2)
    painter.text(f"×{times}", chip, 21, painter.colours.ink, weight="black", enlarge=False, passing=True)


def paint_emblem(painter: Painter, die: Rect, kind: Kind) -> None:
    """So that colour is not all that tells the kinds apart."""
    side = round(die.width * 0.52)
    badge, style = Rect(0, 0, side, side).move_to(center=die.bottomright), STYLES[kind]
    painter.disc(badge, mix(style.body, BLACK, 0.75), style.body)
    painter.emoji(KINDS[kind].picture, badge.inflate(-side // 4, -side // 4))
