"""A child at practice: how they look on screen, and their attempts."""

from collections.abc import Iterable

from game.practice.attempts import Attempt
from game.practice.progress import Progress
from game.store.profiles import Profile
from game.ui.engine.app import App
from game.ui.engine.i18n import _
from game.ui.widgets import Badge

_GUESTS = ((2, "🐸"), (3, "🐥"))


class Pupil:
    """A guest's attempts last only as long as this object."""

    def __init__(
        self, app: App, profile: Profile | None, beside: "Pupil | None" = None, attempts: Iterable[Attempt] = ()
    ) -> None:
        self.app, self.profile = app, profile
        if profile:
            self.name, self.colour, self.picture = profile.name, profile.colour, profile.picture
        else:
            self.name = _("Friend") if beside else _("Guest")
            self.colour, self.picture = next(guest for guest in _GUESTS if not beside or beside.picture != guest[1])
        self.attempts = list(attempts)

    def badge(self) -> Badge:
        return Badge(self.name, self.colour, self.picture)

    def record(self, attempt: Attempt) -> None:
        self.attempts.append(attempt)
        if self.profile:
            self.app.store.practice.record(self.profile.id, attempt)

    def progress(self) -> Progress:
        return Progress(self.attempts)


def read_pupil(app: App, profile: Profile | None, beside: Pupil | None = None) -> Pupil:
    """For a job: it waits for the disk."""
    return Pupil(app, profile, beside, app.store.practice.attempts(profile.id) if profile else ())
