"""Real dice in Classic and Yamb: the entries so far stand in the tray's place, newest first, to be corrected."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.play.corrections import Entry
from game.rules.events import ExtraFiveOfAKind
from game.rules.five_dice import FiveDiceState
from game.rules.moves import Faces as Dice
from game.ui.engine.i18n import _
from game.ui.engine.input import Key
from game.ui.engine.theme import TARGET
from game.ui.screens.games.score_picker import ScorePicker
from game.ui.screens.shared.coach.phrases import place_name
from game.ui.screens.table.part import Table
from game.ui.screens.table.source import Source
from game.ui.widgets import Column, Emoji, Faces, Grid, Icon, Label, Pages, Panel, Row, Tile, Widget, icon_button


class ScorePad(Source):
    def __init__(self, table: Table, game_buttons: Callable[[], list[Widget]]) -> None:
        super().__init__(table)
        self._game_buttons = game_buttons
        self._pages = Pages(table.refresh)
        self._panel = Widget()
        self._shown: list[Entry] = []

    @property
    def area(self) -> Rect:
        return self._panel.rect

    @property
    def can_give_way(self) -> bool:
        return not self._dice

    def widget(self) -> Widget:
        if self._dice:
            inside: Widget = Faces(self._dice).sized(100 * len(self._dice), 92)
        elif self._shown:
            inside = self._entries()
        else:
            words = Label(_("Throw your own dice, then tap a box and its score."), 28, wrap=True)
            inside = Column(Emoji("🎲").sized(height=96), words.sized(420, 110))
        self._panel = Panel(inside, pad=12, radius=32)
        return self._panel

    def buttons(self) -> list[Widget]:
        return self._game_buttons()

    def prompt(self) -> str:
        return _("Tap a box for these dice, or undo them.") if self._dice else _("Tap a box, then its score.")

    def show(self) -> None:
        if len(self._shown) != len(self.match.entries):
            self._pages.index = 0
        self._shown = self.match.entries[::-1]

    def on_key(self, key: Key) -> bool:
        return False

    @property
    def _dice(self) -> Dice:
        """Those of a turn that the record gives by its faces, and has not finished."""
        state = self.table.shown
        assert isinstance(state, FiveDiceState)
        return state.turn.dice

    def _entries(self) -> Widget:
        rows, pages = 3 if self.theme.compact or self.table.stacked else 5, self._pages
        tiles = [self._tile(entry) for entry in pages.showing(self._shown, rows)]
        heading: list[Widget] = [Label(_("Tap one to correct it"), 23, self.theme.colours.muted, "left", wrap=True)]
        if pages.count > 1:
            newer = icon_button("caret-up", partial(pages.turn, -1) if pages.index else None)
            older = icon_button("caret-down", partial(pages.turn, 1) if pages.index < pages.count - 1 else None)
            heading += [newer.saying(_("Newer entries")), older.saying(_("Older entries"))]
        top = Row(*heading, gap=8, pad=(8, 0)).sized(height=TARGET)
        return Column(top, Grid(tiles, 1, rows, gap=6), gap=6).sized(720, TARGET + 92 * rows).as_section()

    def _tile(self, entry: Entry) -> Widget:
        who, scored, place, colours = self.table.seats[entry.seat], entry.scored, entry.place, self.theme.colours
        assert scored and place
        extra = "".join(f" + {event.points}" for event in entry.events if isinstance(event, ExtraFiveOfAKind))
        points, turn = f"{scored.points}{extra}", _("{name}, turn {turn}").format(name=who.name, turn=entry.number)
        line = Row(
            who.badge().sized(44, 44),
            Column(Label(place_name(place), 25, align="left"), Label(turn, 19, align="left", weight="medium"), gap=0),
            Label(points, 34, align="right", weight="black").sized(124 if extra else 56),
            Icon("pencil-simple", colours.muted).sized(28, 28),
            gap=8,
            pad=(12, 6),
        )
        tile = Tile(partial(self._correct, entry), line, radius=18).keyed(("entry", entry.seat, entry.number))
        tile.types_ahead = True
        said = _("Correct {points} in {box}, written by {name} on turn {turn}")
        return tile.saying(said.format(points=points, box=place_name(place), name=who.name, turn=entry.number))

    def _correct(self, entry: Entry) -> None:
        if self.table.still and entry.place:
            self.app.push(ScorePicker(self.app, self.match, entry.place, entry))
