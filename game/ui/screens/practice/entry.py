"""The way into practice."""

from functools import partial

from game.store.profiles import Profile
from game.ui.engine.app import App
from game.ui.screens.practice.pictures import PictureScene
from game.ui.screens.practice.unread import with_stars
from game.ui.screens.practice.visit import Visit, read_visit


class PracticeScene(PictureScene):
    """Asks who is playing, unless there can only be a guest."""

    def __init__(self, app: App) -> None:
        super().__init__(app, self._begin)

    def enter(self) -> None:
        if self.app.policy.has_profiles:
            super().enter()
        else:
            self.app.pop()
            self._begin(None)

    def _begin(self, profile: Profile | None) -> None:
        read = partial(read_visit, self.app, profile, self.app.scene)
        with_stars(self.app, profile, read, Visit.begin, partial(Visit.begin, may_be_new=False))
