"""The map: a land for each skill, and a road through its levels."""

import math
from functools import partial
from itertools import pairwise
from typing import Protocol

import pygame
from pygame import Rect, Surface, Vector2

from game.levels.level import Level
from game.levels.skills import Skill
from game.practice.assignment import Assignment
from game.practice.curriculum import Curriculum
from game.practice.journey import Journey
from game.ui.engine import images
from game.ui.engine.app import App
from game.ui.engine.i18n import _, ngettext
from game.ui.engine.input import Key, Pointer
from game.ui.engine.painter import Painter, part, square_in
from game.ui.engine.scene import Scene
from game.ui.engine.sound import Sfx
from game.ui.engine.theme import CHILD_TARGET, WHITE, Colour, mix
from game.ui.screens.practice import art
from game.ui.screens.practice.atlas import WORK_FLAG, AtlasScene, paint_lock, paint_tag
from game.ui.screens.practice.boards import BOARDS
from game.ui.screens.practice.island.present import IslandKey
from game.ui.screens.practice.island.scene import visit_island
from game.ui.screens.practice.keys import BigKey, Spot, child_button
from game.ui.screens.practice.lands import LANDS, Land
from game.ui.screens.practice.pupil import Pupil
from game.ui.screens.practice.sizes import child_side, margin
from game.ui.screens.practice.words import sentences
from game.ui.screens.shared.practice_wording import level_title, skill_title, stars_text
from game.ui.widgets import Action, Canvas, Column, Gap, Label, Row, Widget

_A_PAGE = 6
_STOP = 136  # units across
_SWIPE = 110
_REREAD_SECONDS = 20  # work can arrive by a link or an import, or with a new day
_ROAD: Colour = (255, 240, 204)


class MapVisit(Protocol):
    """Whose map it is, and where its keys lead."""

    assignment: Assignment

    @property
    def pupil(self) -> Pupil: ...

    @property
    def curriculum(self) -> Curriculum: ...

    def reread_assignment(self) -> Assignment: ...

    def journey(self) -> Journey: ...

    def todays_level(self) -> Level | None: ...

    def set_work(self) -> dict[str, bool]: ...

    def choose(self, level: Level) -> None: ...

    def sprint(self, skill: Skill) -> None: ...

    def show_stickers(self) -> None: ...


def _even_pages(levels: list[Level]) -> list[list[Level]]:
    """Seven levels make pages of four and three, not six and one."""
    count = math.ceil(len(levels) / _A_PAGE)
    ends = [math.ceil(len(levels) * page / max(count, 1)) for page in range(count + 1)]
    return [levels[start:end] for start, end in pairwise(ends)]


class LevelMapScene(Scene):
    def __init__(self, app: App, visit: MapVisit) -> None:
        super().__init__(app)
        self.visit = visit
        self.pages = [page for skill in Skill for page in _even_pages(visit.curriculum.of_skill(skill))]
        self.page = 0
        self._seen: object = None
        self._read_at = app.time
        self._catch_up()

    def _catch_up(self) -> None:
        """Turns to the suggested level, unless nothing has been played or set since the map was last seen."""
        pupil, today = self.visit.pupil, self.app.now().date()
        state = len(pupil.attempts), self.visit.assignment, today
        if self._seen == state:
            return
        self._seen = state
        self.journey = self.visit.journey()
        self.to_do, self.next_work = self.visit.set_work(), self.visit.todays_level()
        self.suggested = self.journey.suggestion(today, self.next_work)
        self.way_back = self.journey.way_back(today)
        self.page = next((at for at, levels in enumerate(self.pages) if self.suggested in levels), 0)
        self.refresh()

    def update(self, dt: float) -> None:
        if self.app.time - self._read_at > _REREAD_SECONDS:
            self._read_at = self.app.time
            self.work(self.visit.reread_assignment, self._take_assignment)

    def _take_assignment(self, assignment: Assignment) -> None:
        self.visit.assignment = assignment
        self._catch_up()

    def enter(self) -> None:
        self._catch_up()
        self.app.speech.say(("easier" if self.way_back and self.way_back is self.suggested else "map",))

    def _show_lands(self) -> None:
        levels = self.visit.curriculum.levels
        with_work = {level.skill for level in levels if self.to_do.get(level.id) is False}
        here, badge = self.pages[self.page][0].skill, self.visit.pupil.badge()
        self.app.push(AtlasScene(self.app, self.journey, here, badge, with_work, self._go_to))

    def _go_to(self, skill: Skill) -> None:
        self.turn(next(at for at, levels in enumerate(self.pages) if levels[0].skill is skill) - self.page)

    def turn(self, steps: int) -> None:
        self.page = max(0, min(len(self.pages) - 1, self.page + steps))
        if self.pages:
            self.app.announce(skill_title(self.pages[self.page][0].skill))
        self.refresh()

    def on_key(self, key: Key) -> bool:
        if key.code in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            self.turn(1 if key.code == pygame.K_PAGEDOWN else -1)
            return True
        return False

    def paint_ground(self, painter: Painter) -> None:
        if self.pages:
            scenery = LANDS[self.pages[self.page][0].skill].scenery
            if self.theme.portrait:
                scenery = scenery._replace(horizon=0.19, hills=scenery.hills / 2)
            art.paint_scenery(painter, Rect((0, 0), self.theme.size), scenery, corner=0)
        else:
            super().paint_ground(painter)

    def build(self) -> Widget:
        side, pad = child_side(self.theme), margin(self.theme)
        back = child_button(self.theme, "arrow-left", self.back, "back")
        if not self.pages:
            return Column(Row(back, Gap()).sized(height=side), Label(_("No levels are on offer."), 34), pad=pad)
        skill, last = self.pages[self.page][0].skill, len(self.pages) - 1
        may_sprint = self.journey.progress.has_medal(skill) and self.visit.curriculum.quick_level(skill)

        def key(key: str, name: str, icon: str, on_tap: Action, colour: int = 0) -> Widget:
            return BigKey(key, on_tap, icon=icon, colour=art.BRIGHT[colour]).saying(name).sized(side, side)

        header = Row(
            back,
            Canvas(partial(self._paint_title, skill)).saying(self._title_text(skill)),
            key("stickers", _("My stickers"), "📒", self.visit.show_stickers, 7),
            IslandKey(self.visit.pupil, partial(visit_island, self.visit.pupil)).sized(side, side),
            gap=10,
        )
        work = None
        if self.next_work:
            name = _("Play the game your teacher has set: {title}").format(title=level_title(self.next_work))
            work = key("work", name, WORK_FLAG, partial(self.visit.choose, self.next_work), 3)
        footer = Row(
            key("previous", _("Previous page"), "caret-left-fill", partial(self.turn, -1)) if self.page else Gap(side),
            _Lands(self, self._show_lands),
            # Translators: as many sums as a child can do in a minute.
            key("sprint", _("One-minute sprint"), "⏰", partial(self.visit.sprint, skill), 5) if may_sprint else None,
            work,
            key("next", _("Next page"), "caret-right-fill", partial(self.turn, 1)) if self.page < last else Gap(side),
            gap=10,
        )
        return Column(header.sized(height=side), _Road(self), footer.sized(height=side), gap=0, pad=pad)

    def _title_text(self, skill: Skill) -> str:
        progress = self.journey.progress
        words = _("{skill}. Stars in all: {count}.").format(skill=skill_title(skill), count=progress.total_stars)
        # Translators: the medal of a skill.
        return sentences(words, _("You have its medal.") if progress.has_medal(skill) else "")

    def choose(self, level: Level) -> None:
        if self.journey.is_open(level):
            self.visit.choose(level)
        else:
            self.app.sounds.play(Sfx.REFUSE)
            self.app.speech.say(("locked",))
            self.app.announce(_("Not open yet."))

    def _paint_title(self, skill: Skill, painter: Painter, rect: Rect) -> None:
        px, progress = painter.px, self.journey.progress
        top = art.raised(painter, rect, art.CREAM, 34)
        if rect.width < px(420):
            top = top.inflate(-px(28), -px(8))
            words, below = part(top, bottom=0.56), part(top, top=0.56)
            left, tally = below.move_to(width=below.height), below.move_to(width=px(84), right=below.right)
        else:
            top = top.inflate(-px(28), -px(28))
            left, tally = top.move_to(width=top.height), top.move_to(width=px(110), right=top.right)
            words = Rect(left.right + px(12), top.y, tally.x - left.right - px(20), top.height)
        painter.emoji("🏅" if progress.has_medal(skill) else LANDS[skill].about[0], left)
        painter.emoji("⭐", square_in(part(tally, right=0.42)))
        art.number(painter, progress.total_stars, part(tally, 0.44), min(0.8, px(36) / max(1, tally.height)))
        painter.text(skill_title(skill), words, 46, painter.colours.ink, "left", "black", wrap=True)


class _Lands(Spot):
    """The key to all the lands. It shows a bead for each page near this one: gold once its land has a medal."""

    def __init__(self, scene: LevelMapScene, on_tap: Action) -> None:
        super().__init__("lands", on_tap)
        self.scene = scene
        # Translators: each skill is a land on the map.
        self.spoken = _("All the lands. Page {page} of {pages}.").format(page=scene.page + 1, pages=len(scene.pages))

    def paint(self, painter: Painter) -> None:
        px, scene = painter.px, self.scene
        pitch, sign, edge = px(32), px(56), px(16)
        count = max(1, min(len(scene.pages), (self.rect.width - sign - 2 * edge - px(8)) // pitch))
        first = max(0, min(scene.page - count // 2, len(scene.pages) - count))
        slab = art.around(self.rect.center, count * pitch + sign + 2 * edge + px(8), px(80))
        top = art.raised(painter, slab, mix(art.NIGHT, WHITE, 0.14), 99, self.pressed).inflate(-2 * edge, 0)
        painter.emoji("🗺", square_in(top.move_to(width=sign), 0.9))
        beads = [art.around((top.right - (count - at - 0.5) * pitch, top.centery), px(20)) for at in range(count)]
        for levels, bead in zip(scene.pages[first:], beads, strict=False):
            is_open = any(map(scene.journey.is_open, levels))
            colour = art.GOLD if scene.journey.progress.has_medal(levels[0].skill) else WHITE if is_open else None
            painter.disc(bead, colour, WHITE, 2)
        scene.visit.pupil.badge().paint_in(painter, beads[scene.page - first].inflate(px(22), px(22)))


class _Road(Widget):
    """The levels of one page along a winding road. A swipe turns the page."""

    interactive = is_section = keeps_order = True
    min_target = CHILD_TARGET

    def __init__(self, scene: LevelMapScene) -> None:
        super().__init__()
        self.scene, self.levels, self.key = scene, scene.pages[scene.page], "road"
        self.spoken = ngettext("{count} game", "{count} games", len(self.levels)).format(count=len(self.levels))
        self.zoom = child_side(scene.theme) / CHILD_TARGET
        """All but the names are smaller on a phone."""

    def release(self, pointer: Pointer) -> None:
        across = pointer.position[0] - pointer.start[0]
        if abs(across) > self.theme.px(_SWIPE):
            self.scene.turn(1 if across < 0 else -1)

    def _point(self, stop: float) -> Vector2:
        """Whole numbers are the levels; the road winds on before the first and after the last."""
        along, side = (stop + 0.5) / len(self.levels), math.cos(math.pi * stop)
        if self.theme.portrait:
            overhang = self.theme.px(_STOP * self.zoom / 2 + 6) - 0.45 * self.rect.height / len(self.levels)
            point = art.spot(self.rect, 0.5 - (0.12 if self.zoom == 1 else 0.06) * side, 1 - 0.9 * along)
            return point - Vector2(0, max(0, overhang))  # the first stop stays clear of the keys below
        return art.spot(self.rect, 0.02 + 0.96 * along, 0.53 + 0.15 * side if self.zoom == 1 else 0.46 + 0.13 * side)

    def arrange(self) -> None:
        self.children = [_Stop(self.scene, level) for level in self.levels]
        for stop, child in enumerate(self.children):
            child.place(art.around(self._point(stop), self.theme.px(_STOP * self.zoom)), self.theme)

    def paint(self, painter: Painter) -> None:
        land = LANDS[self.levels[0].skill]
        look = "road", self.theme.size, len(self.levels), land.scenery.land
        road, place = images.cache.get(look, partial(self._draw_road, land))
        painter.image(road, place)
        px, count = painter.px, len(self.levels)
        sky = art.spot(self.rect, 0.86, 0).x if self.theme.portrait else self._point(count - 1.5).x
        art.picture(painter, land.above, (sky, self.rect.top + px(50)), px(88))
        if not land.scenery.stars:
            art.cloud(painter, art.spot(self.rect, 0.1, 0.0) + Vector2(0, px(48)), px(150))
        for stop in range(count):
            side = -1 if stop % 2 else 1
            across = min(px(340), self.rect.width * 0.44) * side
            down = min(px(230), self.rect.height * 0.44) if side > 0 else -min(px(262), self.rect.height * 0.54)
            away = Vector2(across, 0) if self.theme.portrait else Vector2(0, -down)
            art.picture(painter, land.about[stop % len(land.about)], self._point(stop) + away, px(104 * self.zoom))

    def _draw_road(self, land: Land) -> tuple[Surface, tuple[int, int]]:
        px, count, portrait = self.theme.px, len(self.levels), self.theme.portrait
        first, last = (0.0, count - 1) if portrait else (-1.0, count)
        points = [self._point(first + (last - first) * step / 120) for step in range(121)]
        area = art.around(points[0], px(70)).unionall([art.around(point, px(70)) for point in points])
        road, points = images.blank(area.size, land.scenery.land), [point - area.topleft for point in points]
        sideways = [(after - before).normalize().rotate(90) for before, after in pairwise(points)]
        edge = mix(land.scenery.land, art.BLACK, 0.2)
        for colour, radius in ((edge, px(31)), (_ROAD, px(26))):
            left, right = (
                [point + side * reach for point, side in zip(points, sideways, strict=False)]
                for reach in (radius, -radius)
            )
            pygame.draw.polygon(road, colour, left + right[::-1])
            pygame.draw.aalines(road, colour, True, left + right[::-1])
        for point in points[:-1:2]:
            pygame.draw.aacircle(road, mix(_ROAD, edge, 0.6), point, px(4))
        return road, area.topleft


class _Stop(Spot):
    """A level: its game's picture, its stars and its name."""

    focus_radius = 99

    def __init__(self, scene: LevelMapScene, level: Level) -> None:
        super().__init__(level.id, partial(scene.choose, level))
        self.scene, self.level = scene, level
        self.is_open = scene.journey.is_open(level)
        self.animated = self.takes_focus_first = level is scene.suggested
        self.tag, note = self._tag()
        self.spoken = sentences(
            _("Game {number}: {title}.").format(
                number=scene.pages[scene.page].index(level) + 1, title=level_title(level)
            ),
            stars_text(scene.journey.progress.stars(level.id)) if self.is_open else _("Not open yet."),
            note,
            _("Play this one next.") if level is scene.suggested else "",
        )

    def _tag(self) -> tuple[str, str]:
        """A picture on its rim, and a note. On the way back a feather takes the place of the game's picture."""
        is_done = self.scene.to_do.get(self.level.id)
        if self.level is self.scene.way_back:
            return BOARDS[self.level.activity].emblem, _("This one is easier.")
        if is_done is None:
            return "", ""
        return ("✅", _("Set by your teacher, and done.")) if is_done else (WORK_FLAG, _("Set by your teacher."))

    def paint(self, painter: Painter) -> None:
        px, scene, level = painter.px, self.scene, self.level
        stars, suggested = scene.journey.progress.stars(level.id), level is scene.suggested
        painter.disc(self.rect.inflate(px(20), px(20)), art.GOLD if suggested else WHITE)
        colour = art.BRIGHT[list(BOARDS).index(level.activity) % len(art.BRIGHT)] if self.is_open else (196, 200, 212)
        top = art.raised(painter, self.rect, mix(colour, WHITE, 0.25), 999, self.pressed)
        painter.alpha = 255 if self.is_open else 110
        painter.emoji("🪶" if level is scene.way_back else BOARDS[level.activity].emblem, square_in(top, 0.64))
        painter.alpha = 255
        if not self.is_open:
            paint_lock(painter, art.around(art.spot(self.rect, 0.86, 0.2), px(52)))
        elif self.tag:
            is_badge_right = self.theme.portrait and self.rect.centerx < self.theme.size[0] / 2
            rim = art.spot(self.rect, 0.1 if is_badge_right and self.theme.compact else 0.9, 0.06)
            paint_tag(painter, art.around(rim, self.rect.width * 0.5), self.tag)
        beside = min(self.rect.left, self.theme.size[0] - self.rect.right) - px(22)
        width = min(px(186), beside) if self.theme.portrait else px(186)
        name = art.around(self.rect.center, width, px(84 if self.is_open else 60))
        if not self.theme.portrait:
            name.top = self.rect.bottom + px(2)
        elif self.rect.centerx < self.theme.size[0] / 2:
            name.midright = self.rect.left - px(16), self.rect.centery
        else:
            name.midleft = self.rect.right + px(16), self.rect.centery
        painter.box(name, art.CREAM, 18)
        words = Rect(name.x + px(6), name.bottom - px(56), name.width - px(12), px(52))
        painter.text(level_title(level), words, 21, painter.colours.ink, wrap=True)
        if self.is_open:
            art.stars(painter, art.around((name.centerx, name.y + px(12)), px(120), px(38)), stars, (206, 196, 172))
        if suggested:
            bounce = 0 if self.theme.reduced_motion else abs(math.sin(scene.app.time * 3.2)) * px(16)
            badge = art.around(
                (self.rect.centerx, self.rect.top - self.rect.height / 4 - bounce), self.rect.width * 0.59
            )
            if self.theme.portrait and self.theme.compact:  # the next stop stands too close above
                inward = 1 if name.centerx < self.rect.centerx else -1
                badge.move_ip(inward * self.rect.width * 0.9, self.rect.height * 0.75)
            painter.disc(badge.inflate(px(10), px(10)), WHITE)
            scene.visit.pupil.badge().paint_in(painter, badge)
