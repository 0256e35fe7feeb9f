"""How to play each game: a few picture cards to a page."""

import math
from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.ui.engine.app import App
from game.ui.engine.fonts import Align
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


def pages_of(game: str) -> list[Page]:
    return howto_arcade.pages() if game == "arcade" else GAMES[game].how_to()


def in_short_pages(pages: list[Page]) -> Iterator[Page]:
    """For a phone: at most three notes to a page, and never one left alone."""
    for title, notes in ((each.title, each.notes) for each in pages):
        size = math.ceil(len(notes) / math.ceil(len(notes) / 3))
        yield from (Page(title, notes[start : start + size]) for start in range(0, len(notes), size))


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
        pages = pages_of(self.game)
        (shown,) = self.pages.showing(list(in_short_pages(pages)) if self.theme.compact else pages, 1)
        tabs = None
        if len(self.games) > 1:
            tabs = Choice({game: game_name(game) for game in self.games}, self.game, self._choose).sized(height=TARGET)
            for game, tab in zip(self.games, tabs.children, strict=True):
                tab.sized(grow=max(1, len(game_name(game)) / 7))
        cards = _Swipe(self.pages, self._cards(shown.notes))
        title = _("{game}: {topic}").format(game=game_name(self.game), topic=shown.title)
        if self.theme.portrait or not tabs:
            return page(self, title, Column(tabs, cards, self._footer(), gap=16))
        return page(self, title, Column(cards, self._footer(), gap=16), tabs.sized(140 * len(self.games), TARGET))

    def _cards(self, notes: tuple[Note, ...]) -> Widget:
        columns = 1 if self.theme.portrait else 3 if len(notes) == 3 else 2
        is_upright = columns == 3 or (self.theme.compact and columns > 1)
        cards = [self._card(note, upright=is_upright, roomy=len(notes) <= 4) for note in notes]
        return Grid(cards, columns, gap=14)

    def _card(self, note: Note, upright: bool, roomy: bool) -> Widget:
        words = Canvas(partial(_paint_words, note, 28 if roomy else 24, upright))
        picture = Canvas(partial(_paint_picture, note))
        picture.sized(grow=(0.75 if upright else 0.7) if self.theme.compact else 1.4 if upright else 0.86)
        card = Panel(Line(picture, words, across=not upright, gap=10), colour=self.theme.colours.paper, pad=12)
        return card.saying(_in_words(note))

    def _footer(self) -> Widget:
        index, last = self.pages.index, self.pages.index == self.pages.count - 1
        earlier = Button(_("Back"), partial(self.pages.turn, -1) if index else None, "caret-left")
        earlier.saying(_("Previous page"))
        if last:
            onward = Button(_("Got it!"), self.back, "check", "primary")
        else:
            onward = Button(_("Next"), partial(self.pages.turn, 1), "caret-right", "primary")
        spoken = _("Page {page} of {pages}").format(page=index + 1, pages=self.pages.count)
        dots, width = Canvas(self._paint_dots).saying(spoken), min(220, self.theme.width * 0.31)
        return Row(earlier.keyed("earlier").sized(width), dots, onward.keyed("onward").sized(width)).sized(height=76)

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


def _in_words(note: Note) -> str:
    lit, unlit = (", ".join(map(str, faces)) for faces in (note.lit, note.unlit))
    example = _("For example {lit}, with {unlit} left over.") if lit and unlit else _("For example {faces}.")
    parts = (
        f"{note.heading}.",
        note.text,
        example.format(lit=lit, unlit=unlit, faces=lit or unlit) if lit or unlit else "",
        note.tag,
    )
    return " ".join(filter(None, parts))


def _paint_words(note: Note, size: int, upright: bool, painter: Painter, rect: Rect) -> None:
    """The heading and its text, kept together in the middle unless cards stand side by side."""
    space = rect.inflate(-painter.px(16), 0)
    align: Align = "center" if upright else "left"
    heading = Rect(space.topleft, (space.width, painter.px(size * 1.8)))
    wanted = painter.text_height(note.text, size, space.width, "medium")
    text_height = min(wanted, space.height - heading.height)
    heading.y += painter.px(10) if upright else (space.height - heading.height - text_height) // 2
    text = Rect(heading.bottomleft, (space.width, min(text_height, space.bottom - heading.bottom)))
    painter.text(note.heading, heading, size + 4, painter.colours.ink, align, "black", wrap=True)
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
    painter.text(note.tag, Rect(room.bottomleft, (room.width, tag_height)), 30, WHITE, weight="black", wrap=True)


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
