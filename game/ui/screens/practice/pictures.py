"""The screen on which children find themselves by their picture."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.language.ordering import alphabetical
from game.letters import RIGHT_TO_LEFT, initial, start_of
from game.store.profiles import PICTURES, Profile
from game.ui.engine.app import App
from game.ui.engine.i18n import _
from game.ui.engine.painter import Painter, part, square_in
from game.ui.engine.theme import CHILD_TARGET, PLAYER_COLOURS, SMALLEST_TEXT, WHITE, Colour, mix
from game.ui.screens.practice import art
from game.ui.screens.practice.guide import hand_at
from game.ui.screens.practice.keys import listen_button
from game.ui.screens.practice.new_child import NewChildScene
from game.ui.screens.practice.sizes import child_side
from game.ui.screens.shared.lock import as_adult, classroom_pin, is_locked
from game.ui.widgets import Action, Badge, Column, Grid, Label, Pages, Tile, Widget, body_size, icon_button
from game.ui.widgets.faults import fault_text
from game.ui.widgets.fitting import least_size
from game.ui.widgets.loading import LoadingScene
from game.ui.widgets.page import framed

_GAP = 12
_LARGEST_TILE = 260
_TALLNESS = 1.12


def _in_two_lines(name: str) -> str:
    """Broken at the space or hyphen nearest its middle, or else between letters, unless they may be joined."""
    half = (len(name) + 1) // 2
    breaks = [at + 1 for at, letter in enumerate(name[:-1]) if letter in " -"]
    if not breaks:
        first = start_of(name, half) or initial(name)
        hyphen = "-" if name.lower() != name.upper() else ""  # scripts without capitals do without it too
        return name if RIGHT_TO_LEFT.search(name) else f"{first}{hyphen}\n{name[len(first) :]}"
    at = min(breaks, key=lambda at: abs(at - half))
    return f"{name[:at].rstrip()}\n{name[at:]}"


class PictureTile(Tile):
    """A picture, or an icon, over a name."""

    min_target = CHILD_TARGET

    def __init__(self, name: str, picture: str, colour: Colour | None, on_tap: Action) -> None:
        super().__init__(on_tap, colour=colour, radius=28)
        self.name, self.picture, self.key = name, picture, name
        self.spoken = name

    def paint(self, painter: Painter) -> None:
        top = self.paint_surface(painter, self.colour or painter.colours.raised)
        picture = square_in(part(top, 0.07, 0.05, 0.93, 0.7))
        if self.colour:
            painter.disc(picture, mix(self.colour, WHITE, 0.62))
            painter.emoji(self.picture, square_in(picture, 0.78))
        else:
            painter.icon(self.picture, square_in(picture, 0.7))
        ink = painter.colours.ink if self.colour else painter.colours.text
        self._paint_name(painter, part(top, 0.04, 0.69, 0.96, 0.99), ink)

    def _paint_name(self, painter: Painter, rect: Rect, ink: Colour) -> None:
        name = self.name
        is_tall = rect.height >= 2 * least_size(self.theme)
        if is_tall and painter.text_width(name, SMALLEST_TEXT / self.theme.text_scale) > rect.width:
            name = _in_two_lines(name)
        painter.text(name, rect, min(32, rect.height * 0.58 / self.theme.unit), ink)


class _NewTile(PictureTile):
    """A big plus among some of the pictures that it leads to."""

    def __init__(self, on_tap: Action) -> None:
        super().__init__(_("New player"), "plus", art.CREAM, on_tap)

    def paint(self, painter: Painter) -> None:
        top = self.paint_surface(painter, art.CREAM)
        area = square_in(part(top, 0.05, 0.04, 0.95, 0.72))
        for picture, place in zip("🐶🦄🐸🚀", art.cells(area, 4, 2, area.width * 0.24), strict=True):
            painter.emoji(picture, place)
        painter.disc(square_in(area, 0.56), painter.colours.ink_good, WHITE, 4)
        painter.icon(self.picture, square_in(area, 0.4), WHITE)
        self._paint_name(painter, part(top, 0.04, 0.69, 0.96, 0.99), painter.colours.ink)


class _Present(NamedTuple):
    children: list[Profile]
    is_reset_asked: bool
    """Of the PIN. A child can ask, so a teacher must see it in passing."""


class PictureScene(LoadingScene[_Present]):
    """`on_pick` gets a profile, or None for a guest. With `without`, that child is choosing a partner."""

    def __init__(
        self, app: App, on_pick: Callable[[Profile | None], object], *, without: Profile | None = None
    ) -> None:
        super().__init__(app)
        self.on_pick, self.without = on_pick, without
        self.pages = Pages(self.refresh)

    def read(self) -> _Present:
        everyone = self.app.store.profiles.all() if self.app.policy.has_profiles else []
        children = [child for child in everyone if not self.without or child.id != self.without.id]
        if len(children) > len(PICTURES):  # Pictures repeat and pages are many, so the name has to lead.
            children.sort(key=lambda child: alphabetical(child.shown_name))
        return _Present(children, is_locked(self.app) and classroom_pin(self.app).reset_wait_left() is not None)

    def enter(self) -> None:
        self.ask()

    def build(self) -> Widget:
        tiles = [
            PictureTile(child.shown_name, child.picture, PLAYER_COLOURS[child.colour], partial(self.on_pick, child))
            for child in self.held.children
        ]
        locked, has_profiles = is_locked(self.app), self.app.policy.has_profiles
        if has_profiles and not locked:
            tiles.append(_NewTile(lambda: self.app.push(NewChildScene(self.app, self.on_pick))))
        # Under the lock a child must not play as nobody by mistake and so lose its progress.
        if not locked or self.without or not self.held.children:
            # A child who cannot read goes for colour, so a guest has it only where there is no better choice.
            picture, colour = ("smiley", None) if tiles else ("🙂", PLAYER_COLOURS[2])
            tiles.append(PictureTile(_("Guest"), picture, colour, partial(self.on_pick, None)))
        side, me = child_side(self.theme), self.without
        corner = (
            Badge(me.shown_name, me.colour, me.picture)
            if me
            # Translators: a small key that leads to the teacher's pages.
            else PictureTile(_("Adults"), "chart-bar", None, self.open_class).keyed("adults")
        )
        screen = framed(
            self.theme,
            self.way_back(side),
            _("Who is playing with you?") if me else _("Who is playing?"),
            self._grid(tiles),
            listen_button(self.app, self.ask),
            corner.sized(side) if me or has_profiles else None,
            side=side,
        )
        is_new = not (self.held.children or me or self.fault)
        return Widget(screen, hand_at(self.app, tiles[0], down=0.25) if is_new else None)  # clear of its label

    def way_back(self, side: float) -> Widget | None:
        return icon_button("arrow-left", self.back, side=side).keyed("back")

    def _grid(self, tiles: list[PictureTile]) -> Widget:
        target = child_side(self.theme)
        width, height = body_size(self.theme, target)
        note, note_height = self._note(), 80 if self.theme.compact or self.theme.portrait else 48
        height -= note_height + _GAP if note else 0
        # A phone's text cannot shrink as far, so its names need larger tiles.
        least = 136 if self.theme.compact else CHILD_TARGET + 8

        def capacity(room: float) -> int:
            return int((width + _GAP) // (least + _GAP) * ((room + _GAP) // (least * _TALLNESS + _GAP)))

        if len(tiles) > capacity(height):
            height -= target + _GAP
        shown = self.pages.showing(tiles, capacity(height))
        places = min(len(tiles), capacity(height))

        def side(columns: int) -> float:
            rows = -(-places // columns)
            return min(_LARGEST_TILE, (width + _GAP) / columns - _GAP, ((height + _GAP) / rows - _GAP) / _TALLNESS)

        # Of the shapes with the largest tiles, the one with fewest rows and then fewest gaps.
        columns = max(range(1, places + 1), key=lambda count: (side(count), places // -count, -count))
        rows, tile = -(-places // columns), side(columns)
        grid = Grid(shown, columns, rows, _GAP)
        grid.sized(columns * (tile + _GAP) - _GAP, rows * (tile * _TALLNESS + _GAP) - _GAP)
        return Column(
            grid,
            Label(note, 24, self.theme.colours.accent, wrap=True).sized(height=note_height) if note else None,
            self.pages.controls(target),
            gap=_GAP,
        )

    def _note(self) -> str:
        if self.fault:
            return fault_text(self.fault)
        if self.held.is_reset_asked:
            return _("Someone has asked to reset the PIN. Enter it under Adults to stop that.")
        return "" if self.held.children or not is_locked(self.app) else _("An adult can add the class under Adults.")

    def ask(self) -> None:
        if not self.ready:  # Back can come before the children are read, and `enter` will ask
            return
        if self.without:
            self.app.speech.say(["pick_partner"])
        elif is_locked(self.app):
            self.app.speech.say(["who_is_playing" if self.held.children else "touch_face"])
        else:
            self.app.speech.say(["who_is_playing"] * bool(self.held.children) + ["new_here"])

    def open_class(self) -> None:
        as_adult(self.app, lambda: self.app.push(self.app.routes.classroom()))
