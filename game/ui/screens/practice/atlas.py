"""All the lands at once, so that any of them is one touch away."""

from collections.abc import Callable, Collection
from functools import partial

from pygame import Rect

from game.levels.skills import Skill
from game.practice.journey import Journey
from game.ui.engine.app import App
from game.ui.engine.i18n import _
from game.ui.engine.painter import Painter, part, square_in
from game.ui.engine.scene import Scene
from game.ui.engine.theme import WHITE, faded, mix
from game.ui.screens.practice import art
from game.ui.screens.practice.keys import Spot, child_button
from game.ui.screens.practice.lands import LANDS
from game.ui.screens.practice.sizes import child_side, margin
from game.ui.screens.practice.words import sentences
from game.ui.screens.shared.practice_wording import skill_title
from game.ui.widgets import Action, Badge, Column, Grid, Widget

WORK_FLAG = "🚩"


def paint_lock(painter: Painter, rect: Rect) -> None:
    painter.disc(rect, art.NIGHT, WHITE, 3)
    painter.icon("lock-key-fill", square_in(rect, 0.66), art.GOLD)


def paint_tag(painter: Painter, rect: Rect, picture: str) -> None:
    painter.disc(rect, WHITE, art.NIGHT, 3)
    painter.emoji(picture, square_in(rect, 0.62))


class AtlasScene(Scene):
    def __init__(
        self,
        app: App,
        journey: Journey,
        here: Skill,
        badge: Badge,
        with_work: Collection[Skill],
        go_to: Callable[[Skill], object],
    ) -> None:
        super().__init__(app)
        self.journey, self.here, self.badge, self.with_work, self.go_to = journey, here, badge, with_work, go_to

    def build(self) -> Widget:
        side = child_side(self.theme)
        lands = [
            _LandKey(self, skill, partial(self._choose, skill))
            for skill in Skill
            if self.journey.curriculum.of_skill(skill)
        ]
        back = child_button(self.theme, "arrow-left", self.back, "back").sized(side, side)
        columns = 3 if self.theme.portrait else 6 if self.theme.width > 1100 or self.theme.compact else 5
        return Column(Grid([back, *lands], columns, gap=10), pad=margin(self.theme))

    def _choose(self, skill: Skill) -> None:
        self.app.pop()
        self.go_to(skill)


class _LandKey(Spot):
    def __init__(self, scene: AtlasScene, skill: Skill, on_tap: Action) -> None:
        super().__init__(skill, on_tap)
        journey = scene.journey
        self.scene, self.skill = scene, skill
        self.is_open = any(map(journey.is_open, journey.curriculum.of_skill(skill)))
        self.has_medal = journey.progress.has_medal(skill)
        self.takes_focus_first = skill is scene.here
        self.spoken = sentences(
            skill_title(skill),
            _("You have its medal.") if self.has_medal else "" if self.is_open else _("Not open yet."),
            _("Your teacher has set a game here.") if skill in scene.with_work else "",
        )

    def paint(self, painter: Painter) -> None:
        px, land, scene = painter.px, LANDS[self.skill], self.scene
        card = art.raised(painter, self.rect, art.GOLD if self.has_medal else art.CREAM, 24, self.pressed)
        card = card.inflate(-px(12), -px(12))
        view = card.move_to(height=card.height - px(52))
        art.paint_scenery(painter, view, land.scenery._replace(horizon=0.55), corner=18)
        if not self.is_open:
            painter.box(view, faded(mix(art.NIGHT, WHITE, 0.6), 150), 18)
        painter.alpha = 255 if self.is_open else 130
        painter.emoji(land.stickers[0], square_in(part(view, top=0.12), 0.74))
        painter.alpha = 255
        words = Rect(card.x, view.bottom + px(2), card.width, card.bottom - view.bottom)
        painter.text(skill_title(self.skill), words, 21, painter.colours.ink, wrap=True)
        side = min(px(56), view.height * 0.6)
        left, right = (art.around((x, view.top + side / 2), side) for x in (view.x + side / 2, view.right - side / 2))
        if self.skill in scene.with_work:
            paint_tag(painter, right, WORK_FLAG)
        elif self.has_medal:
            paint_tag(painter, right, "🏅")
        elif not self.is_open:
            paint_lock(painter, right.inflate(-side / 5, -side / 5))
        if self.skill is scene.here:
            painter.disc(left, WHITE)
            scene.badge.paint_in(painter, left.inflate(-px(8), -px(8)))
