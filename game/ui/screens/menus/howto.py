"""How to play each game: a few picture cards to a page."""

import math
from functools import partial

from pygame import Rect

from game.ui.engine.app import App
from game.ui.engine.fonts import LINE_HEIGHT, Align
from game.ui.engine.i18n import _
from game.ui.engine.input import Pointer
from game.ui.engine.painter import Painter, square_in
from game.ui.engine.scene import Scene
from game.ui.engine.theme import TARGET, WHITE, Colour, mix
from game.ui.screens.menus import howto_arcade
from game.ui.screens.shared.games import GAMES
from game.ui.screens.shared.howto_notes import Note, Page
from game.ui.screens.shared.wording import game_name
from game.ui.widgets import (
    Button,
    Canvas,
    Choice,
    Column,
    Grid,
    Line,
    Pages,
    Panel,
    Row,
    Widget,
    page,
    squares_in_row,
)

_FELT: Colour = (20, 104, 72)
_SWIPE = 90  # units that a finger travels sideways to turn the page
_LARGEST_DIE = 80
_RAGGED_EDGE = 1.15  # wrapped text needs this much more width than one long line


def pages_of(game: str) -> list[Page]:
    return howto_arcade.pages() if game == "arcade" else GAMES[game].how_to()


class HowToScene(Scene):
    """One game's pages, or with no game named those of every game on offer."""

    def __init__(self, app: App, game: str | None = None) -> None:
        super().__init__(app)
        every = [*GAMES, "arcade"]
        self.games = [game] if game else list(filter(app.policy.offers, every)) or every
        self.game = self.games[0]
        self.pages = Pages(self.refresh)
        self.in_play = bool(app.scenes) and app.scene.in_play

    def build(self) -> Widget:
        (shown,) = self.pages.showing(pages_of(self.game), 1)
        tabs = None
        if len(self.games) > 1:
            tabs = Choice({game: game_name(game) for game in self.games}, self.game, self._choose).sized(height=TARGET)
        cards = _Swipe(self.pages, self._cards(shown.notes))
        title = _("{game}: {topic}").format(game=game_name(self.game), topic=shown.title)
        if self.theme.portrait or not tabs:
            return page(self, title, Column(tabs, cards, self._footer(), gap=16))
        return page(self, title, Column(cards, self._footer(), gap=16), tabs.sized(140 * len(self.games), TARGET))

    def _cards(self, notes: tuple[Note, ...]) -> Widget:
        columns = 1 if self.theme.portrait else 3 if len(notes) == 3 else 2
        cards = [self._card(note, upright=columns == 3, roomy=len(notes) <= 4) for note in notes]
        return Grid(cards, columns, gap=14)

    def _card(self, note: Note, upright: bool, roomy: bool) -> Widget:
        words = Canvas(partial(_paint_words, note, 28 if roomy else 24, upright))
        picture = Canvas(partial(_paint_picture, note)).sized(grow=1.4 if upright else 0.86)
        return Panel(Line(picture, words, across=not upright, gap=10), colour=self.theme.colours.paper, pad=12)

    def _footer(self) -> Widget:
        index, last = self.pages.index, self.pages.index == self.pages.count - 1
        earlier = Button(_("Back"), partial(self.pages.turn, -1) if index else None, "caret-left")
        if last:
            onward = Button(_("Got it!"), self.back, "check", "primary")
        else:
            onward = Button(_("Next"), partial(self.pages.turn, 1), "caret-right", "primary")
        dots = Canvas(self._paint_dots)
        return Row(earlier.keyed("earlier").sized(220), dots, onward.keyed("onward").sized(220)).sized(height=76)

    def _paint_dots(self, painter: Painter, rect: Rect) -> None:
        strip = Rect(rect.x, rect.centery - painter.px(12), rect.width, painter.px(24))
        for index, place in enumerate(squares_in_row(strip, self.pages.count, gap=0.35)):
            if index == self.pages.index:
                painter.disc(place, painter.colours.accent)
            else:
                painter.disc(square_in(place, 0.55), painter.colours.muted)

    def _choose(self, game: str) -> None:
        self.game, self.pages.index = game, 0
        self.refresh()


class _Swipe(Widget):
    interactive = True

    def __init__(self, pages: Pages, cards: Widget) -> None:
        super().__init__(cards)
        self.pages, self.key = pages, "cards"

    def release(self, pointer: Pointer) -> None:
        travel = pointer.position[0] - pointer.start[0]
        if abs(travel) > self.theme.px(_SWIPE):
            self.pages.turn(1 if travel < 0 else -1)


def _paint_words(note: Note, size: int, upright: bool, painter: Painter, rect: Rect) -> None:
    """The heading and its text, kept together in the middle unless cards stand side by side."""
    space = rect.inflate(-painter.px(16), 0)
    align: Align = "center" if upright else "left"
    heading = Rect(space.topleft, (space.width, painter.px(size * 1.8)))
    lines = math.ceil(painter.text_width(note.text, size, "medium") * _RAGGED_EDGE / max(1, space.width))
    wanted = painter.px(lines * size * painter.theme.text_scale * LINE_HEIGHT)
    text_height = min(wanted, space.height - heading.height)
    heading.y += painter.px(10) if upright else (space.height - heading.height - text_height) // 2
    text = Rect(heading.bottomleft, (space.width, min(text_height, space.bottom - heading.bottom)))
    painter.text(note.heading, heading, size + 4, painter.colours.ink, align, "black")
    painter.text(note.text, text, size, painter.colours.ink, align, "medium", wrap=True)


def _paint_picture(note: Note, painter: Painter, rect: Rect) -> None:
    """Dice or a picture on felt. Dice that count are gold, and the others smaller."""
    px = painter.px
    painter.box(rect, _FELT, 16, mix(_FELT, painter.colours.ink, 0.45), 3)
    stage = rect.inflate(-px(24), -px(16))
    tag_height = min(px(48), round(stage.height * 0.32)) if note.tag else 0
    room = Rect(stage.topleft, (stage.width, stage.height - tag_height))
    if note.lit or note.unlit:
        _paint_dice(note, painter, room)
    elif note.picture.isascii():
        painter.icon(note.picture, square_in(room, 0.6), WHITE)
    else:
        painter.emoji(note.picture, square_in(room, 0.66))
    painter.text(note.tag, Rect(room.bottomleft, (room.width, tag_height)), 30, WHITE, weight="black")


def _paint_dice(note: Note, painter: Painter, room: Rect) -> None:
    """In one row or in two, if that makes them much larger."""
    dice = note.lit + note.unlit
    in_two_rows = len(dice) > 3 and room.height / 3.4 > room.width / (len(dice) * 1.14)
    counts = [3, len(dice) - 3] if in_two_rows else [len(dice)]
    limit = Rect(0, 0, room.width, min(painter.px(_LARGEST_DIE), round(room.height / (len(counts) * 1.15))))
    side = squares_in_row(limit, counts[0])[0].height
    step = round(side * 1.14)
    top = room.centery - (step * (len(counts) - 1) + side) // 2
    rows = [squares_in_row(Rect(room.x, top + row * step, room.width, side), count) for row, count in enumerate(counts)]
    for index, place in enumerate(place for row in rows for place in row):
        lit = index < len(note.lit)
        die = place if lit or not note.lit else square_in(place, 0.82)
        shadow = die.move(0, max(1, side // 14))
        painter.box(shadow, mix(_FELT, (0, 0, 0), 0.5), die.width * 0.22 / painter.theme.unit)
        painter.face(dice[index], die, painter.colours.accent if lit else WHITE)
