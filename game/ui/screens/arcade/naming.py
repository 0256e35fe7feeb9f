"""Asking for a player: one of the profiles or remembered guests, or else a name."""

from collections.abc import Callable, Sequence
from functools import partial

from game.rules.record import Player
from game.store.profiles import Profile
from game.ui.engine.app import App
from game.ui.engine.i18n import _
from game.ui.screens.shared.profile_picker import ProfilePicker
from game.ui.screens.shared.regulars import called, guests_of, name_problem, not_seated, remember
from game.ui.screens.shared.seats import player_of
from game.ui.widgets.keyboard import KeyboardScene


def ask_who(app: App, title: str, then: Callable[[Player], object], seated: Sequence[Player] = ()) -> None:
    """Leaves out those who are `seated`."""

    def choose(person: Player) -> None:
        remember(app, [person])
        then(person)

    def ask(profiles: list[Profile]) -> None:
        def typed(name: str) -> None:
            choose(called(app, name, profiles))

        def type_name() -> None:
            app.push(KeyboardScene(app, _("Your name"), typed, check=partial(name_problem, seated)))

        if not_seated([*map(player_of, profiles), *guests_of(app)], seated):
            taken = [each.profile for each in seated]
            app.push(ProfilePicker(app, lambda who: choose(player_of(who)), type_name, taken, title, choose, seated))
        else:
            type_name()

    app.wait_for(app.store.profiles.all, ask)
