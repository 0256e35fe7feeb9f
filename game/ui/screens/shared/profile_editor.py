"""A player's name, colour and picture."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import Rect

from game.play.regulars import save_player
from game.store.profiles import COLOURS, PICTURES, BadName, Profile
from game.ui.engine.app import App
from game.ui.engine.i18n import _
from game.ui.engine.outline import Control
from game.ui.engine.painter import Painter, square_in
from game.ui.engine.theme import PLAYER_COLOURS, TARGET
from game.ui.screens.shared.given_names import colour_name
from game.ui.screens.shared.lock import as_adult
from game.ui.screens.shared.people import ask_name, avatar, bad_name_text
from game.ui.screens.shared.regulars import brought_along_text
from game.ui.widgets import Action, Button, Canvas, Column, Grid, Line, Panel, Row, Tappable, Widget, body_size, page
from game.ui.widgets.faults import wait_for_write
from game.ui.widgets.loading import LoadingScene, go_on_after

_SIDE_BY_SIDE = 1040


class _Option(Tappable):
    """A colour or a picture."""

    def __init__(self, name: str, is_chosen: bool, on_tap: Action, picture: Widget) -> None:
        super().__init__(on_tap, picture)
        self.spoken, self.is_chosen = name, is_chosen

    def controls(self) -> Iterator[Control]:
        for control in super().controls():
            yield replace(control, role="toggle", on=self.is_chosen)


class ProfileEditor(LoadingScene[set[str]]):
    """Whichever way it is left, the changes are kept."""

    def __init__(self, app: App, profile: Profile, on_done: Callable[[Profile], object] | None = None) -> None:
        super().__init__(app)
        self._profiles = app.store.profiles
        self._stored = self.profile = profile
        self._on_done = on_done

    def read(self) -> set[str]:
        """The pictures that other players wear."""
        return {other.picture for other in self._profiles.all() if other.id != self.profile.id}

    def build(self) -> Widget:
        name = Button(self.profile.shown_name, self._rename, "pencil-simple", size=30).keyed("rename")
        name.saying(_("Change the name {name}").format(name=self.profile.shown_name))
        done = Button(_("Done"), self.back, "check", "primary").sized(160 if self.theme.compact else 200, TARGET)
        return page(
            self, _("Pick a picture"), self._on_phone(name) if self.theme.compact else self._on_tablet(name), done
        )

    def _on_phone(self, name: Widget) -> Widget:
        """Eight colours abreast would be too small, so they stand in two rows beneath the preview."""
        across, side = not self.theme.portrait, 4 * (TARGET + 4)
        swatches = Grid([self._swatch(colour) for colour in range(COLOURS)], COLOURS // 2, gap=2)
        preview = Line(avatar(self.profile).sized(None if across else 110), name.sized(height=84), across=not across)
        choices = Column(Panel(preview, pad=12), swatches.sized(height=side / 2)).as_section()
        room = body_size(self.theme)[0] - (side + 12) * across - 20
        pictures = self._pictures(min(12, int(room // (TARGET + 2))))
        return Line(choices.sized(*((side, None) if across else (None, side))), pictures, across=across)

    def _pictures(self, columns: int) -> Widget:
        return Panel(Grid([self._picture(picture) for picture in PICTURES], columns, gap=2), pad=10).as_section()

    def _on_tablet(self, name: Widget) -> Widget:
        wide = self.theme.width >= _SIDE_BY_SIDE
        preview: Widget
        if wide:
            preview = Column(avatar(self.profile).sized(height=250), name.sized(height=84), gap=28)
        else:
            preview = Row(avatar(self.profile).sized(150), name.sized(400, 84), gap=28)
        strip = 190 if self.theme.height > 1000 else 100
        choices = Column(
            Row(*map(self._swatch, range(COLOURS)), gap=4).sized(height=TARGET + 4),
            self._pictures(8),
        )
        framed = Panel(preview, pad=(20, 8)).sized(*((360, None) if wide else (None, strip)))
        return Line(framed, choices, across=wide, gap=16)

    def back(self) -> None:
        self._save(self._close)

    def leave(self) -> None:
        if self.profile != self._stored:
            self._profiles.change_look(self.profile)

    def _close(self) -> None:
        self.app.pop()
        if self._on_done:
            self._on_done(self.profile)

    def _swatch(self, colour: int) -> Widget:
        def paint(painter: Painter, rect: Rect) -> None:
            painter.disc(square_in(rect, 0.78), PLAYER_COLOURS[colour])
            if colour == self.profile.colour:
                painter.disc(rect, None, painter.colours.text, 4)
                painter.icon("check", square_in(rect, 0.46), painter.colours.ink)

        return _Option(
            colour_name(colour), colour == self.profile.colour, partial(self._change, colour=colour), Canvas(paint)
        ).keyed(f"colour {colour}")

    def _picture(self, picture: str) -> Widget:
        # Two children with one picture could not tell themselves apart, so a worn one is offered only as a last resort.
        free = picture not in self.held or picture == self._stored.picture or self.held >= set(PICTURES)

        def paint(painter: Painter, rect: Rect) -> None:
            if picture == self.profile.picture:
                painter.disc(rect, PLAYER_COLOURS[self.profile.colour], painter.colours.text, 4)
            painter.alpha = 255 if free else 50
            painter.emoji(picture, square_in(rect, 0.72))
            painter.alpha = 255

        taken = partial(self.app.refuse, _("Another player has that picture."))
        # A screen reader has its own name for each emoji, in the player's language.
        name = picture if free else _("{picture}, taken").format(picture=picture)
        return _Option(
            name,
            picture == self.profile.picture,
            partial(self._change, picture=picture) if free else taken,
            Canvas(paint),
        ).keyed(picture)

    def _rename(self) -> None:
        ask_name(self.app, _("Name"), lambda name: self._change(name=name), self._stored.name)

    def _change(self, **changes: Any) -> None:
        self.profile = replace(self.profile, **changes)
        if "name" in changes:
            self._save(self.refresh)
        self.refresh()

    def _save(self, then: Action) -> None:
        def saved(profile: Profile) -> None:
            self._stored = self.profile = profile
            then()

        if self.profile == self._stored:
            then()
        else:
            wait_for_write(self.app, self._write, saved)

    def _write(self) -> Profile:
        change = partial(self._profiles.change, self._stored, colour=self.profile.colour, picture=self.profile.picture)
        try:
            return change(name=self.profile.name)
        except BadName:  # Another running copy took the name meanwhile.
            return change()


def new_profile(app: App, on_made: Callable[[Profile], object] | None = None, name: str = "") -> None:
    """Asks for a name unless given one, then a picture. Under the classroom lock it asks for the PIN first."""

    def create(name: str) -> tuple[Profile, int] | BadName:
        try:
            return save_player(app.store, name)
        except BadName as bad:  # Another running copy took the name meanwhile, or a typed record's is too long.
            return bad

    def edit(name: str, made: tuple[Profile, int] | BadName) -> None:
        if isinstance(made, BadName):
            app.notify(bad_name_text(made, name))
            return
        profile, results = made
        app.push(ProfileEditor(app, profile, on_made))
        if results:
            app.notify(brought_along_text(profile.name, results))

    def named(name: str) -> None:
        go_on_after(app, partial(create, name), partial(edit, name))

    as_adult(app, lambda: named(name) if name else ask_name(app, _("What is your name?"), named))
