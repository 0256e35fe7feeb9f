"""A child at practice: how they look on screen, and their attempts."""

from dataclasses import replace

from game.practice.attempts import Attempt
from game.practice.curriculum import Curriculum, load_curriculum
from game.practice.journey import Journey
from game.practice.progress import Progress
from game.store.profiles import Profile
from game.ui.engine.app import App
from game.ui.engine.i18n import _
from game.ui.widgets import Badge

_GUESTS = ((2, "🐸"), (3, "🐥"))


class Pupil:
    """A guest's attempts last only as long as this object."""

    def __init__(self, app: App, profile: Profile | None, beside: "Pupil | None" = None) -> None:
        self.app, self.profile = app, profile
        if profile:
            self.name, self.colour, self.picture = profile.name, profile.colour, profile.picture
        else:
            self.name = _("Friend") if beside else _("Guest")
            self.colour, self.picture = next(guest for guest in _GUESTS if not beside or beside.picture != guest[1])
        self.attempts = app.store.practice.attempts(profile.id) if profile else []

    def badge(self) -> Badge:
        return Badge(self.name, self.colour, self.picture)

    def record(self, attempt: Attempt) -> None:
        self.attempts.append(attempt)
        if self.profile:
            self.app.store.practice.record(self.profile.id, attempt)

    def progress(self) -> Progress:
        return Progress(self.attempts)

    def journey(self, curriculum: Curriculum) -> Journey:
        store = self.app.store.practice
        opened = set(store.opened(self.profile.id if self.profile else None))
        opened.add(store.todays_level(self.app.now().date()) or "")
        if self.app.policy.practice_levels is not None:
            # A kiosk that picks its levels means each of them to be played.
            opened.update(level.id for level in curriculum.levels)
        return Journey(curriculum, self.progress(), opened)


def offered_curriculum(app: App) -> Curriculum:
    curriculum = load_curriculum(app.store.folder)
    return replace(curriculum, levels=tuple(each for each in curriculum.levels if app.policy.offers_level(each.id)))
