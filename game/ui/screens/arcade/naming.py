"""Asking for a player: one of the profiles, or else a name."""

from collections.abc import Callable, Collection

from game.rules.record import Player
from game.store.profiles import Profile
from game.ui.engine.app import App
from game.ui.engine.i18n import _
from game.ui.screens.shared.profile_picker import ProfilePicker
from game.ui.widgets.keyboard import KeyboardScene


def ask_who(app: App, title: str, then: Callable[[Player], object], taken: Collection[str | None] = ()) -> None:
    """Leaves out the profiles whose ids are `taken`."""

    def type_name() -> None:
        app.push(KeyboardScene(app, _("Your name"), lambda name: then(Player(name))))

    def ask(profiles: list[Profile]) -> None:
        if any(profile.id not in taken for profile in profiles):
            app.push(ProfilePicker(app, lambda who: then(Player(who.name, profile=who.id)), type_name, taken, title))
        else:
            type_name()

    app.wait_for(app.store.profiles.all, ask)
