"""What is shown over the release pad, which a throw leaves empty: the score as it climbs, and the advice to stick."""

import math
from collections.abc import Mapping

from pygame import Rect

from game.language.formats import exact, number, with_sign
from game.levels.run_tray import FAR, MID, NEAR, SIDE
from game.levels.stage import DEPTH, PAD, WIDTH
from game.rules.run.account import Line
from game.rules.run.dice import PLAIN
from game.rules.run.items import Die
from game.rules.run.moves import Landing
from game.rules.run.state import RunState
from game.rules.run.terms import ITEMS
from game.tray.cube import Point
from game.ui.engine.app import App
from game.ui.engine.i18n import _
from game.ui.engine.motion import clamp
from game.ui.engine.painter import Painter, part, square_in
from game.ui.engine.theme import WHITE, Colour, faded
from game.ui.screens.arcade.parts import paint_neon
from game.ui.screens.arcade.receipt import MULTIPLIED, line_colour, line_name, paint_line_picture
from game.ui.screens.shared.stage.view import StageView
from game.ui.screens.shared.stage.worlds import BLACK, GOLD
from game.ui.tray.demonstration import paint_hand
from game.ui.widgets import Widget, squares_in_row
from game.ui.widgets.moments import Effect

_BACK, _FRONT = DEPTH + 0.12, -0.12  # on the rims, where a label hides no die and no furniture
# The ends of each line, and the places of the labels, on the side that scores.
_BANDS: dict[str, tuple[list[tuple[Point, Point]], list[Point]]] = {
    "snail": ([((x, 0), (x, DEPTH)) for x in (NEAR - MID, NEAR + MID)], [(NEAR, _BACK)]),
    "meadow": ([((NEAR, 0), (NEAR, DEPTH))], [(NEAR + 1, _FRONT)]),
    "long_shot": ([((FAR, 0), (FAR, DEPTH))], [(FAR + 1, _BACK)]),
    "ice": ([((FAR, 0), (FAR, DEPTH))], [(FAR + 1, _FRONT)]),
    "wallflower": ([((PAD.size[0], y), (WIDTH, y)) for y in (SIDE, DEPTH - SIDE)], [(4.2, _BACK), (4.2, _FRONT)]),
}
_IN_EVERY_BAND = Die(1, PLAIN, Landing(mid=True, far=True, side=True))
_POINTING_SECONDS = 6.0  # then the hand stands still, and the screen with it


def over_pad(tray: StageView, across: float, along: float = PAD.at[0]) -> Rect:
    px, felt = tray.theme.px, tray.camera.felt
    size = (
        (px(340), px(128)) if tray.upright else (max(px(190), round(PAD.size[0] * tray.camera.edge) - px(8)), px(210))
    )
    return Rect((0, 0), size).move_to(center=tray.pixel((along, across))).clamp(felt.inflate(-px(8), -px(8)))


def dice_under(tray: StageView, rect: Rect) -> int:
    """A die that lies askew reaches beyond its square."""
    return sum(rect.colliderect(tray.die_rect(die).scale_by(1.3)) for die in tray.loose)


def clear_of_dice(tray: StageView) -> tuple[float, float]:
    """How far across and along a plate hides the fewest dice: on the pad, if it has room."""
    places = ((across, along) for along in (PAD.at[0], 0, WIDTH / 2, WIDTH) for across in (DEPTH / 2, DEPTH, 0))
    return min(places, key=lambda place: dice_under(tray, over_pad(tray, *place)))


def score_plate(tray: StageView, line: Line, faces: Mapping[int, int], is_enough: bool) -> Effect:
    """One line of an account, over the throw's total so far."""
    spot = clear_of_dice(tray)
    total = number(line.total) if line.plus == line.total else _("Total {points}").format(points=number(line.total))
    name = line_name(line) if line.times or line.plus == line.total else f"{line_name(line)} {with_sign(line.plus)}"

    def paint(painter: Painter, share: float) -> None:
        px, colour = painter.px, line_colour(line)
        swell = 0 if painter.theme.reduced_motion else round(2 * math.sin(math.pi * clamp(share * 2.5)))
        picture, words, figure = _plate(painter, over_pad(tray, *spot), colour, px(5) * swell)
        if line.source == "combination":
            shown = sorted(faces[die] for die in line.dice)
            rows = [shown[:3], shown[3:]] if len(shown) > 3 else [shown]
            for index, row in enumerate(rows):
                band = part(picture, top=index / len(rows), bottom=(index + 1) / len(rows)).inflate(0, -px(3))
                for face, place in zip(row, squares_in_row(band, len(row)), strict=True):
                    painter.face(face, place)
        else:
            paint_line_picture(painter, square_in(picture), line, faces)
        painter.text(name, words, 25, colour, weight="black", wrap=True, passing=True)
        heat = MULTIPLIED if is_enough else GOLD
        paint_neon(painter, total, figure, 56 + 6 * swell, heat, passing=True)

    return paint


class StickSign(Widget):
    """It says stop on the tray itself, where the player is looking, unless it would hide a die."""

    def __init__(self, tray: StageView, words: str, points: int) -> None:
        super().__init__()
        self._tray, self._words, self._points = tray, words, points
        self.animated, self.spoken = True, _("{name}: {prompt}").format(name=_("Stick"), prompt=words)

    def look(self) -> object:
        return self._place()

    def paint(self, painter: Painter) -> None:
        if place := self._place():
            picture, words, figure = _plate(painter, place, painter.colours.accent)
            painter.emoji("✋", square_in(picture))
            painter.text(self._words, words, 25, WHITE, weight="black", wrap=True, passing=True)
            paint_neon(painter, number(self._points), figure, 50, GOLD, passing=True)

    def _place(self) -> Rect | None:
        place = over_pad(self._tray, *clear_of_dice(self._tray))
        return None if self._tray.holder or dice_under(self._tray, place) else place


class ChoiceSign(StickSign):
    """Explains a newcomer's first choice, and the word that the charms and bosses will use."""

    def __init__(self, tray: StageView) -> None:
        words = _("Stick to bank your hand. Or throw on: if nothing scores, that is a ziltch, and you lose it.")
        super().__init__(tray, words, 0)
        self.spoken = words

    def paint(self, painter: Painter) -> None:
        if place := self._place():
            _plate(painter, place, painter.colours.accent)
            painter.text(
                self._words, place.inflate(-painter.px(20), -painter.px(14)), 23, WHITE, wrap=True, passing=True
            )

    def _place(self) -> Rect | None:
        """It comes only once, so it is shown even if it must touch a die."""
        return None if self._tray.holder else over_pad(self._tray, *clear_of_dice(self._tray))


class Bands(Widget):
    """Marks the parts of the tray that the player's charms and dice reward."""

    def __init__(self, tray: StageView, state: RunState) -> None:
        super().__init__()
        self._tray, self.animated = tray, True
        self._held = [item for item in _BANDS if state.holds(item) or item in state.me.dice]

    def look(self) -> object:
        return self._tray.camera

    def paint(self, painter: Painter) -> None:
        px, pixel = painter.px, self._tray.pixel
        if "snail" in self._held:
            (x0, y0), (x1, y1) = pixel((NEAR - MID, 0)), pixel((NEAR + MID, DEPTH))
            painter.box(Rect(min(x0, x1), min(y0, y1), abs(x1 - x0), abs(y1 - y0)), faded(WHITE, 26), 0)
        for item in self._held:
            lines, labels = _BANDS[item]
            for start, end in lines:
                (x0, y0), (x1, y1) = pixel(start), pixel(end)
                line = Rect(min(x0, x1), min(y0, y1), abs(x1 - x0), abs(y1 - y0)).inflate(px(3), px(3))
                painter.box(line, faded(WHITE, 90), 0)
            for place in labels:
                self._paint_label(painter, item, pixel(place))

    def _paint_label(self, painter: Painter, item: str, at: Point) -> None:
        px, times = painter.px, ITEMS[item].die_times
        chip = Rect(0, 0, px(64), px(30)).move_to(center=at).clamp(self._tray.camera.frame)
        painter.box(chip, faded(BLACK, 220), 99)
        painter.emoji(ITEMS[item].picture, square_in(part(chip, 0.06, right=0.48), 0.9))
        if times:
            words = f"×{exact(times(_IN_EVERY_BAND))}"
            painter.text(words, part(chip, 0.46, right=0.96), 19, WHITE, weight="black", enlarge=False, passing=True)


class Pointing(Widget):
    """A hand that bobs at the corner of a button."""

    animated = True

    def __init__(self, at: Widget, app: App) -> None:
        super().__init__()
        self._at, self._app, self._since = at, app, app.time

    def look(self) -> tuple[float, bool]:
        age = _POINTING_SECONDS if self.theme.reduced_motion else min(self._app.time - self._since, _POINTING_SECONDS)
        return age, self._app.shows_focus or self._app.by_buttons

    def paint(self, painter: Painter) -> None:
        px, (age, has_ring), button = painter.px, self.look(), self._at.rect
        bob = round(px(7) * math.sin(age * math.tau))
        if not has_ring:  # or two buttons would look chosen
            painter.box(button.inflate(px(10), px(10)), None, 33, WHITE, 4)
        if button.width > px(330):  # on a narrower one it would hide the points
            paint_hand(painter, (button.right - px(38), button.top + px(12) + bob))


def _plate(painter: Painter, rect: Rect, rim: Colour, swell: int = 0) -> tuple[Rect, Rect, Rect]:
    """Paints the ground, and returns the places of a picture, some words and a figure."""
    painter.box(rect.inflate(swell, swell), faded(BLACK, 225), 22, rim, 4)
    inner = rect.inflate(-painter.px(20), -painter.px(20))
    if rect.width > 2 * rect.height:
        beside = part(inner, 0.36)
        return part(inner, top=0.1, right=0.33, bottom=0.9), part(beside, bottom=0.4), part(beside, top=0.38)
    return part(inner, 0.05, 0, 0.95, 0.34), part(inner, top=0.35, bottom=0.64), part(inner, top=0.62)
