"""Choosing who plays."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from game.rules.record import Player
from game.store.profiles import Profile
from game.ui.engine.app import App
from game.ui.engine.i18n import _
from game.ui.screens.shared.people import action_tile, guest_tile, profile_tile, tile_grid
from game.ui.screens.shared.profile_editor import new_profile
from game.ui.screens.shared.regulars import guests_of, not_seated
from game.ui.widgets import Action, Pages, Widget, page
from game.ui.widgets.loading import LoadingScene


class ProfilePicker(LoadingScene[list[Profile]]):
    """Closes, then gives `on_pick` the profile that was picked or made.

    With `on_guest` it also offers to play without one. Profiles whose id is in `taken` are left out.
    With `on_regular` it offers the remembered guests too, but for those who are `seated`.
    """

    def __init__(
        self,
        app: App,
        on_pick: Callable[[Profile], object],
        on_guest: Action | None = None,
        taken: Collection[str | None] = (),
        title: str = "",
        on_regular: Callable[[Player], object] | None = None,
        seated: Sequence[Player] = (),
    ) -> None:
        super().__init__(app)
        self._on_pick, self._on_guest, self._taken = on_pick, on_guest, taken
        self._on_regular, self._seated = on_regular, seated
        self._title = title or _("Who is playing?")
        self._pages = Pages(self.refresh)

    def read(self) -> list[Profile]:
        everyone = self.app.store.profiles.all() if self.app.policy.has_profiles else []
        return [profile for profile in everyone if profile.id not in self._taken]

    def build(self) -> Widget:
        tiles = [profile_tile(profile, partial(self._pick, profile)) for profile in self.held]
        if self._on_regular:
            for guest in not_seated(guests_of(self.app), self._seated):
                tiles.append(guest_tile(guest, partial(self._close_then, partial(self._on_regular, guest))))
        actions = []
        if self.app.policy.has_profiles:
            make = partial(new_profile, self.app, self._pick)
            actions.append(action_tile("user-plus", _("New player"), make, self.theme, inviting=not tiles))
        if self._on_guest:
            actions.append(action_tile("smiley", _("Guest"), partial(self._close_then, self._on_guest), self.theme))
        return page(self, self._title, tile_grid(tiles, actions, self._pages, self.theme) if actions else Widget())

    def _pick(self, profile: Profile) -> None:
        self._close_then(partial(self._on_pick, profile))

    def _close_then(self, action: Action) -> None:
        self.app.pop()
        action()
