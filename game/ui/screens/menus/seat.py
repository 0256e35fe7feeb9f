"""One seat of a match: a guest, a profile or a computer."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import count

from game.play.regulars import forget_if_unplayed
from game.rules import Player, Record
from game.rules.record import LEVELS, identity
from game.store.profiles import Profile
from game.ui.engine.app import App
from game.ui.engine.i18n import N_, NP_, _, pgettext
from game.ui.engine.scene import Scene
from game.ui.screens.shared.given_names import given_name, level_name
from game.ui.screens.shared.profile_editor import new_profile
from game.ui.screens.shared.profile_picker import ProfilePicker
from game.ui.screens.shared.regulars import called, is_unnamed, name_problem, not_seated, remember
from game.ui.screens.shared.seats import player_of, seats_of
from game.ui.widgets import Button, Choice, Column, Label, Pad, Panel, Row, Toggle, Widget
from game.ui.widgets.faults import wait_for_write
from game.ui.widgets.keyboard import KeyboardScene

SIDE_ICONS = ("arrow-line-down", "arrow-line-right", "arrow-line-up", "arrow-line-left")
SIDES = (
    NP_("side of the screen", "Bottom"),
    NP_("side of the screen", "Right"),
    NP_("side of the screen", "Top"),
    NP_("side of the screen", "Left"),
)
_ABOUT = {
    "easy": N_("New to the game: it chases the obvious."),
    "normal": N_("The best player at the kitchen table."),
    "sharp": N_("Knows all the odds. Good luck!"),
}


def named_apart(name: str, others: Sequence[Player]) -> str:
    """`name`, with a number after it if someone else has it."""
    taken = {other.name for other in others}
    return next(each for number in count(1) if (each := f"{name} {number}" if number > 1 else name) not in taken)


class SeatScene(Scene):
    """Tells `on_change` of each change at once; None removes the seat."""

    modal = True

    def __init__(
        self,
        app: App,
        choice: Record,
        index: int,
        profiles: Sequence[Profile],
        on_change: Callable[[Player | None], object],
    ) -> None:
        super().__init__(app)
        self.players, self.index, self.on_change = list(choice.players), index, on_change
        self.others = [player for at, player in enumerate(choice.players) if at != index]
        self._profiles = profiles
        self.allows_computers = choice.source != "real"

    @property
    def player(self) -> Player:
        return self.players[self.index]

    @property
    def _is_named_guest(self) -> bool:
        player = self.player
        return self.app.policy.has_profiles and not (player.computer or player.profile or is_unnamed(player))

    def build(self) -> Widget:
        player, seat = self.player, seats_of(self.app, self.players)[self.index]
        roles = {"": _("Person")} | {level: level_name(level) for level in LEVELS}
        rows = [
            Row(seat.badge().sized(72), Label(seat.name, 40, align="left", weight="black"), gap=18),
            Choice(roles, player.computer or "", self._set_role) if self.allows_computers else None,
            *(
                [Label(_(_ABOUT[player.computer]), 26, weight="medium", wrap=True)]
                if player.computer
                else self._person_rows()
            ),
            Row(
                Button(_("Remove"), self._remove, "trash", "quiet") if self.others else None,
                Button(_("Save this guest"), self._save, "user-plus") if self._is_named_guest else None,
                Button(_("Done"), self.back, "check", "primary"),
            ),
        ]
        count, (gap, pad) = len(list(filter(None, rows))), (10, 16) if self.theme.compact else (16, 28)
        panel = Panel(Column(*rows, gap=gap), colour=self.theme.colours.glow, pad=pad, radius=32)
        return Pad(panel.sized(760, 56 + 96 * count), pad=8)

    def _person_rows(self) -> list[Widget]:
        app, player = self.app, self.player
        typing = partial(KeyboardScene, app, _("Type a name"), self._rename, check=partial(name_problem, self.others))
        taken = [other.profile for other in self.others if other.profile]
        picking = partial(ProfilePicker, app, self._use_profile, taken=taken, on_regular=self._use, seated=self.others)
        rows: list[Widget] = [
            Row(
                Button(_("Type a name"), lambda: app.push(typing()), "keyboard", radius=18),
                Button(_("Saved players"), lambda: app.push(picking()), "users", radius=18)
                if app.policy.has_profiles
                else None,
            ),
            Toggle(
                _("I keep the score"),
                player.keeps_score,
                lambda on: self._set(replace(player, keeps_score=on)),
                _("Work out each score and total yourself"),
            ),
        ]
        if app.settings.tabletop:
            sides = Choice(
                {index: pgettext(*side) for index, side in enumerate(SIDES)},
                player.side,
                lambda side: self._set(replace(player, side=side)),
                22,
            )
            rows.append(
                # Translators: before the four sides of the screen. Very short.
                Row(Label(_("Sits at"), 24, align="left", wrap=True).sized(80 if self.theme.compact else 110), sides)
            )
        return rows

    def _set(self, player: Player) -> None:
        self.players[self.index] = player
        self.on_change(player)
        self.refresh()

    def _set_role(self, level: str) -> None:
        if level != (self.player.computer or ""):
            colour = seats_of(self.app, self.players)[self.index].colour_index
            name = named_apart(given_name(colour, level), self.others)
            self._set(Player(name, level or None, colour=colour))

    def _rename(self, name: str) -> None:
        before, person = self.player, called(self.app, name, self._profiles)
        self._use(person if not_seated([person], self.others) else Player(name))
        if not self.player.profile:
            remember(self.app, self.players, only=self.index)
        if not (before.profile or is_unnamed(before)) and identity(before) != identity(self.player):
            wait_for_write(self.app, partial(forget_if_unplayed, self.app.store, before.name), lambda _none: None)

    def _save(self) -> None:
        remember(self.app, self.players, only=self.index)
        new_profile(self.app, self._use_profile, self.player.name)

    def _use_profile(self, profile: Profile) -> None:
        self._use(player_of(profile))

    def _use(self, person: Player) -> None:
        colour = self.player.colour if person.colour is None else person.colour
        self._set(replace(self.player, name=person.name, profile=person.profile, colour=colour))

    def _remove(self) -> None:
        self.app.pop()
        self.on_change(None)
