"""The whole class at a glance, and the way to every other page for adults."""

from collections import Counter
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import Rect

from game.levels.skills import Skill
from game.practice.curriculum import Curriculum, load_curriculum
from game.practice.progress import Mastery, Progress
from game.practice.report import Standing, standing_of
from game.store.faults import DatabaseFault, watching
from game.store.losses import Loss
from game.store.profiles import Profile
from game.ui.engine.app import App
from game.ui.engine.i18n import _
from game.ui.engine.painter import Painter, part
from game.ui.engine.theme import TARGET
from game.ui.screens.school.child import ChildScene
from game.ui.screens.school.class_list import ClassListScene
from game.ui.screens.school.layout import is_low, is_narrow, list_page, list_size
from game.ui.screens.school.levels import LevelsScene
from game.ui.screens.school.lost import loss_panel
from game.ui.screens.school.marks import (
    key_entry,
    mark,
    mastery_colour,
    mastery_word,
    paint_ladder,
    skills_mastered_text,
)
from game.ui.screens.school.transfer import TransferScene, import_class
from game.ui.screens.shared import lock
from game.ui.screens.shared.leaderboards import empty_state
from game.ui.screens.shared.pin import SetPinScene
from game.ui.screens.shared.practice_wording import skill_title
from game.ui.widgets import (
    Action,
    Badge,
    Button,
    Canvas,
    Column,
    Grid,
    Icon,
    Label,
    Line,
    Pages,
    Panel,
    Row,
    Tile,
    Widget,
)
from game.ui.widgets.dialog import Answer, Dialog
from game.ui.widgets.faults import unreadable_panel
from game.ui.widgets.loading import LoadingScene

_CARD_WIDTH, _CARD_GAP = 236, 6
_KEY_HEIGHT = 26
_SKILL_HEIGHT = 38  # the least


class Lesson(NamedTuple):
    curriculum: Curriculum
    todays_level: str | None


class ChildCard(Tile):
    def __init__(self, child: Profile, standing: Standing, todays_level: str | None, on_tap: Action) -> None:
        super().__init__(on_tap, radius=16)
        self.child, self.standing, self.key = child, standing, child.name
        self.done = standing.is_done(todays_level)
        mastered = sum(mastery >= Mastery.MASTERED for mastery in standing.skills)
        notes = [child.name, skills_mastered_text(mastered)]
        notes += [_("Done today")] * self.done + [_("Needs help")] * bool(standing.needs_help)
        self.spoken = ", ".join(notes)

    def paint(self, painter: Painter) -> None:
        colours, child = painter.colours, self.child
        scale = min(self.rect.width / painter.px(_CARD_WIDTH), self.rect.height / painter.px(TARGET))

        def px(units: float) -> int:
            return painter.px(units * scale)

        inner = self.paint_surface(painter, colours.raised).inflate(-px(16), -px(12))
        badge = Rect(inner.x, inner.centery - px(24), px(48), px(48))
        Badge(child.name, child.colour, child.picture).paint_in(painter, badge)
        words = Rect(badge.right + px(8), inner.centery - px(26), inner.width - px(56), px(52))
        signs = [("check-circle-fill", colours.good)] if self.done else []
        if self.standing.needs_help:
            signs.append(("warning-fill", colours.bad))
        for place, (icon, colour) in enumerate(signs):
            painter.icon(icon, Rect(words.right - px(24), words.y + place * px(27), px(24), px(24)), colour)
        words.width -= px(26)
        painter.text(child.name, part(words, bottom=0.56), 22 * scale, align="left")
        paint_ladder(painter, part(words, top=0.62, bottom=0.96), self.standing.skills)


class ClassScene(LoadingScene[Lesson]):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.pages = Pages(self.refresh)
        self.by_skill = False
        self.standings: dict[Profile, Standing] | None = None
        """A large class takes seconds to read, so the page opens without them."""
        self.unread: DatabaseFault | list[Loss] | None = None
        """Why there are no standings. The tools stay, since importing may be the cure."""

    @property
    def curriculum(self) -> Curriculum:
        return self.held.curriculum

    def read(self) -> Lesson:
        curriculum = self.curriculum if self.ready else load_curriculum(self.app.store.folder)
        return Lesson(curriculum, self.app.store.practice.todays_level(self.app.now().date()))

    def loaded(self) -> None:
        if self.fault and self.fault.reason != "damaged":
            self._show(self.fault)
        else:
            self.work(self._read_standings, self._show)

    def warn(self, fault: DatabaseFault) -> None:
        """The page itself says it."""

    def build(self) -> Widget:
        app, level = self.app, self.curriculum.get(self.held.todays_level)
        today = _("Today: {title}").format(title=level.title) if level else _("Set today's level")
        tools = [
            self._tool(_("Add children"), "user-plus", lambda: app.push(ClassListScene(app))),
            self._tool(_("By child") if self.by_skill else _("By skill"), "chart-bar-horizontal", self._switch_view),
            self._tool(_("Files"), "export", lambda: app.push(TransferScene(app)))
            if app.policy.can_use_files
            else None,
        ]
        levels = self._tool(today, "calendar-star", lambda: app.push(LevelsScene(app, self.curriculum))).keyed("levels")
        rows = 2 if self.theme.width < 1100 and not is_low(self.theme) else 1
        bar = Line(levels, Row(*tools).sized(grow=1 if rows == 2 else 2), across=rows == 1)
        bar.sized(height=rows * (TARGET + 12) - 12)
        key = self._key()
        room = list_size(self.theme)[1] - rows * (TARGET + 12) - (key.height or 0) - 12
        if not self.standings:
            body = self._empty()
        elif self.by_skill:
            body = self._skills(self.standings, room)
        else:
            body = self._cards(self.standings, room)
        locked = lock.is_locked(app)
        switch = Button(
            _("Lock is on") if locked else _("Lock is off"),
            self._ask_about_lock,
            "lock-key-fill" if locked else "lock-key-open",
            "good" if locked else "plain",
            24,
        )
        return list_page(
            self,
            _("Class"),
            Column(bar, body, key if self.standings else None),
            self.pages if self.standings else None,
            switch.sized(220).keyed("lock"),
        )

    def on_drop(self, path: Path) -> None:
        if path.suffix.lower() in (".json", ".zip"):
            import_class(self.app, path)
        else:
            self.app.push(ClassListScene(self.app, dropped=path))

    def _read_standings(self) -> dict[Profile, Standing] | DatabaseFault | list[Loss]:
        store, today = self.app.store, self.app.now().date()
        with watching() as faults:
            children = sorted(store.profiles.all(), key=lambda child: child.name.casefold())
            standings = {child: standing_of(Progress(store.practice.attempts(child.id)), today) for child in children}
        return store.class_losses() or (faults[0] if faults else self.fault) or standings

    def _show(self, found: dict[Profile, Standing] | DatabaseFault | list[Loss]) -> None:
        self.standings, self.unread = (found, None) if isinstance(found, dict) else (None, found)
        self.refresh()

    def _tool(self, label: str, icon: str, action: Action) -> Button:
        return Button(label, action, icon, size=24, radius=18)

    def _switch_view(self) -> None:
        self.by_skill, self.pages.index = not self.by_skill, 0
        self.refresh()

    def _empty(self) -> Widget:
        if isinstance(self.unread, list):
            return loss_panel(self.app, self.unread, self.reload)
        if self.unread:
            return unreadable_panel(self.theme, _("The class could not be read"), self.unread, self.reload)
        if self.standings is None:
            return Panel(Label(_("Reading the class…"), 28, self.theme.colours.muted))
        words = _("Add the class in one go: type the names, paste them, or read them from a file.")
        add = Button(_("Add the class"), lambda: self.app.push(ClassListScene(self.app)), "user-plus", "primary")
        return empty_state(self.theme, "🏫", _("No children yet"), words, add)

    def _cards(self, standings: dict[Profile, Standing], room: float) -> Widget:
        everyone = list(standings)
        most_columns = int((list_size(self.theme)[0] + _CARD_GAP) // (_CARD_WIDTH + _CARD_GAP))
        most_rows = int((room + _CARD_GAP) // (TARGET + _CARD_GAP))
        # A small class gets larger cards.
        grids = [(round(most_columns / zoom), round(most_rows / zoom)) for zoom in (1.7, 1.25, 1)]
        columns, rows = next((grid for grid in grids if grid[0] * grid[1] >= len(everyone)), grids[-1])
        cards = [
            ChildCard(child, standings[child], self.held.todays_level, partial(self._open_child, child))
            for child in self.pages.showing(everyone, columns * rows)
        ]
        return Grid(cards, columns, rows, _CARD_GAP)

    def _open_child(self, child: Profile) -> None:
        self.app.push(ChildScene(self.app, child, self.curriculum))

    def _skills(self, standings: dict[Profile, Standing], room: float) -> Widget:
        def row(index: int, skill: Skill) -> Widget:
            counts = Counter(each.skills[index] for each in standings.values())
            title = Label(skill_title(skill), 22, align="left", wrap=True).sized(180 if is_narrow(self.theme) else 290)
            words = ", ".join(_share_text(*share) for share in _shares(counts).items())
            return Row(title, Canvas(partial(_paint_shares, counts)).saying(words))

        per_page = min(len(Skill), int((room - 32) // _SKILL_HEIGHT))
        rows = [row(*each) for each in self.pages.showing(list(enumerate(Skill)), per_page)]
        return Panel(Grid(rows, 1, per_page, 6))

    def _key(self) -> Widget:
        colours = self.theme.colours
        shown = list(Mastery)[:3] if self.by_skill else list(Mastery)
        entries = [key_entry(mark(mastery), mastery_word(mastery), colours.muted) for mastery in shown]
        if not self.by_skill:
            done = _("Done today")
            entries.append(key_entry(Icon("check-circle-fill", colours.good).sized(22), done, colours.muted))
            entries.append(key_entry(Icon("warning-fill", colours.bad).sized(22), _("Needs help"), colours.muted))
        if is_narrow(self.theme):
            return Grid(entries, 3, gap=4).sized(height=len(entries) // 3 * (_KEY_HEIGHT + 4))
        return Row(*entries, gap=6).sized(170 * len(entries), _KEY_HEIGHT)

    def _ask_about_lock(self) -> None:
        app = self.app
        changed = partial(app.notify, _("The PIN is changed."))
        change = Answer(_("Change the PIN"), lambda: app.push(SetPinScene(app, lock.classroom_pin(app), changed)))
        if not lock.is_locked(app):
            turn_on = partial(lock.turn_on, app, lambda: app.push(ClassScene(app)))
            answers = [Answer(_("Cancel")), Answer(_("Choose a PIN"), turn_on, "primary")]
        elif app.policy.classroom_lock:
            answers = [Answer(_("Cancel")), change]
        else:
            answers = [change, Answer(_("Turn the lock off"), self._unlock, "danger"), Answer(_("Cancel"))]
        words = _("Children pick their own picture and play. Profiles, settings and these pages need an adult's PIN.")
        app.push(Dialog(app, _("Classroom lock"), words, answers, "🔒"))

    def _unlock(self) -> None:
        self.app.change_settings(classroom_lock=False)


def _shares(counts: Counter[Mastery]) -> dict[Mastery, int]:
    """Those who have mastered a skill, those learning it, and the rest."""
    mastered = counts[Mastery.MASTERED] + counts[Mastery.CONFIRMED]
    shares = {Mastery.MASTERED: mastered, Mastery.LEARNING: counts[Mastery.LEARNING], Mastery.NEW: counts[Mastery.NEW]}
    return {mastery: count for mastery, count in shares.items() if count}


def _share_text(mastery: Mastery, count: int) -> str:
    return f"{count} {mastery_word(mastery).lower()}"


def _paint_shares(counts: Counter[Mastery], painter: Painter, rect: Rect) -> None:
    """The class as one bar."""
    shares = _shares(counts)
    least, gap, left = painter.px(56), painter.px(4), rect.x
    spare = rect.width - least * len(shares) - gap * (len(shares) - 1)
    for mastery, count in shares.items():
        piece = Rect(left, rect.y, least + spare * count // counts.total(), rect.height)
        begun = mastery is not Mastery.NEW
        painter.box(piece, mastery_colour(mastery, painter.colours) if begun else painter.colours.raised, 8)
        words = _share_text(mastery, count)
        fits = painter.text_width(words, 20) < piece.width - 3 * gap
        painter.text(words if fits else str(count), piece, 20, painter.colours.ink if begun else painter.colours.text)
        left = piece.right + gap
