"""Three letters for a score that has made a table."""

import string
from functools import partial

from pygame import Rect

from game.kiosk.block_list import is_blocked
from game.language.formats import number
from game.store.kiosk import NewScore, Period, match_of
from game.ui.engine.claims import Turn
from game.ui.engine.i18n import N_, _, ngettext
from game.ui.engine.painter import Painter, part
from game.ui.engine.scene import Scene
from game.ui.engine.sound import Sfx
from game.ui.screens.kiosk.desk import Desk
from game.ui.screens.kiosk.scores import ScoresScene, board_title
from game.ui.screens.shared.given_names import shown_name
from game.ui.widgets import Button, Canvas, Column, Emoji, Gap, Heading, Label, Line, Row, Widget, squares_in_row
from game.ui.widgets.effects import confetti
from game.ui.widgets.keypad import KeyGrid, Typing
from game.ui.widgets.moments import Moment, Moments

LETTERS = 3
_PRAISE = {
    # Translators: a place in the high scores, from 1 to 5.
    Period.TODAY: N_("Number {place} today!"),
    Period.WEEK: N_("Number {place} this week!"),
    Period.ALL_TIME: N_("Number {place} of all time!"),
}


class InitialsScene(Scene):
    def __init__(self, kiosk: Desk, score: NewScore) -> None:
        super().__init__(kiosk.app)
        self.kiosk, self.score = kiosk, score
        self.typing = Typing(LETTERS, self.refresh, self._unless_blocked)
        self.was_blocked = False
        self._visit = kiosk.venue.visit
        if not score.player:
            self.typing.set(self._visit.initials)
        self._moments = Moments(self.app.sounds)
        self._moments.add(Moment(2.2, confetti(lambda: self._moments.rect, 90), Sfx.BONUS))

    @property
    def whose_turn(self) -> Turn | None:
        return self.app.buttons.claims.turn_of(shown_name(self.score.player)) if self.score.player else None

    def enter(self) -> None:
        """Staff may have removed the score meanwhile."""
        self.work(partial(self.kiosk.venue.ledger.holds, self.score.id), self._close_unless)

    def _close_unless(self, is_held: bool) -> None:
        if not is_held and self.app.scene is self:
            self.app.pop()

    def build(self) -> Widget:
        score, colours, portrait = self.score, self.theme.colours, self.theme.portrait
        compact, is_low = self.theme.compact, self.theme.height < 740
        is_full = self.typing.is_full
        erase = Button("", self.typing.eraser, "backspace", size=36, radius=18)
        on_type, letter_key = None if is_full else self.typing.add, partial(Button, size=40, radius=18)
        keys = KeyGrid([*string.ascii_uppercase, erase], 7 if portrait else 9, on_type, letter_key)
        praise = Column(
            Heading(_(_PRAISE[score.period]).format(place=score.place), 50, colours.accent, weight="black"),
            Label(self._whose_points(), 40, weight="black"),
            Label(self._occasion(), 24, colours.muted, wrap=True).sized(grow=0.7),
            gap=0,
        )
        entry = Column(
            Label(self._prompt(), 28, colours.bad if self.was_blocked else colours.text).sized(height=44),
            Canvas(self._paint_slots).saying(" ".join(self.typing.text)).sized(height=110 if is_low else 140),
        )
        finish = Row(
            Button(_("Skip"), self._skip),
            Button(_("Done"), self._finish if is_full else None, "check", "primary", 34).sized(grow=2),
        )
        trophy = Emoji("🏆").sized(160, 160) if self.theme.height > 1200 or not (portrait or compact) else None
        page = Column(
            Line(
                trophy,
                praise.sized(height=200, grow=1.2).as_section(),
                entry.sized(height=196).as_section(),
                across=not portrait,
            ),
            keys.sized(height=(360 if portrait else 240) if compact else 410 if portrait else 340),
            finish.sized(720, 80 if is_low else 88),
            Gap(0),
            gap=10 if is_low else 20,
            pad=12 if compact else 24,
        )
        return Widget(page, self._moments)

    def back(self) -> None:
        """People correct a letter with a cabinet's second button, so one press too many must not skip."""
        if self.typing.eraser and not self.app.buttons.is_barred:
            self.typing.eraser()

    def leave(self) -> None:
        """Three letters count even if their owner walks away without Done."""
        if self.typing.is_full:
            self.kiosk.venue.ledger.sign(self.score.id, self.typing.text)
            if not self.score.player:
                self._visit.initials = self.typing.text

    def _whose_points(self) -> str:
        name, points = self.score.player, number(self.score.points)
        return _("{name}: {points}").format(name=shown_name(name), points=points) if name else points

    def _occasion(self) -> str:
        is_open = self.kiosk.venue.config.hours.is_open(self.app.now())
        return " · ".join(filter(None, (board_title(self.score.board), "" if is_open else _("It is closing time."))))

    def _prompt(self) -> str:
        if self.was_blocked:
            return _("Please choose other letters.")
        if 0 < (missing := LETTERS - len(self.typing.text)) < LETTERS:
            # Translators: still to be typed, of three initials.
            return ngettext("{count} more letter", "{count} more letters", missing).format(count=missing)
        return _("Enter your initials")

    def _skip(self) -> None:
        self.typing.set("")
        self._go_on(to_table=bool(self.score.player))  # which the others will want to see

    def _paint_slots(self, painter: Painter, rect: Rect) -> None:
        colours = painter.colours
        for index, slot in enumerate(squares_in_row(rect, LETTERS)):
            is_next = index == len(self.typing.text)
            painter.box(slot, colours.paper, 26, colours.accent if is_next else None, 8)
            painter.text(self.typing.text[index : index + 1], slot, 88, colours.ink, weight="black", enlarge=False)
            if is_next:
                painter.box(part(slot, 0.25, 0.76, 0.75, 0.81), colours.ink_accent, 4)

    def _unless_blocked(self, initials: str) -> str:
        self.was_blocked = is_blocked(initials, self.kiosk.venue.config.blocked_initials)
        if self.was_blocked:
            self.app.sounds.play(Sfx.REFUSE)
        return "" if self.was_blocked else initials

    def _finish(self) -> None:
        self.app.sounds.play(Sfx.SCORE)
        self._go_on(to_table=True)

    def _go_on(self, to_table: bool) -> None:
        """The table follows only the last of a match's players."""
        if to_table and not any(match_of(each.id) == match_of(self.score.id) for each in self._visit.unsigned):
            self.app.replace(ScoresScene(self.kiosk, self.score.board, self.score.id))
        else:
            self.app.pop()
