"""Who won. Until this screen is left, the last score can still be undone."""

from functools import partial

from pygame import Rect

from game.play.match import Match, rematch
from game.store.history import HighScore
from game.store.outcome import board_of
from game.ui.engine.app import App
from game.ui.engine.i18n import _
from game.ui.engine.motion import Counter
from game.ui.engine.painter import Painter, part
from game.ui.engine.scene import Scene
from game.ui.engine.sound import Sfx
from game.ui.screens.shared.games import GAMES
from game.ui.screens.shared.launch import open_match, show_match, undo_last
from game.ui.screens.shared.seats import seats_of
from game.ui.screens.table.cards import CardsScene
from game.ui.widgets import Button, Canvas, Column, Emoji, Grid, Label, Line, Row, Widget, effects
from game.ui.widgets.moments import Moment, Moments

_MEDALS = "🥇🥈🥉"


class MatchResultsScene(Scene):
    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self.match, self.state = match, match.state
        self.seats = seats_of(app, match.record.players)
        self.totals = [Counter(0, 1.2) for _ in self.seats]
        for counter, total in zip(self.totals, self.state.totals, strict=True):
            counter.run_to(total)
        self._panel = GAMES[match.record.game].panel()
        self.record_note = ""
        self._note_record()
        self.moments = Moments(app.sounds)
        self.moments.add(Moment(2.2, effects.confetti(lambda: self.moments.rect, 110), Sfx.WIN))
        app.announce(" ".join([self._headline(), *map(self._standing_text, self._order())]))

    @property
    def facing(self) -> int:
        people = [player for player in self.match.record.players if not player.computer]
        winner = self.match.record.players[self.state.winners[0]]
        return people[0].side if winner.computer and people else winner.side

    def build(self) -> Widget:
        theme, count = self.theme, len(self.seats)
        rows = [
            Canvas(partial(self._paint_standing, seat)).following(self._counted).saying(self._standing_text(seat))
            for seat in self._order()
        ]
        crowded = theme.portrait and count > (2 if theme.compact else 4)
        banner = Column(
            Emoji("🏆" if count > 1 else "🎉").sized(height=100 if crowded else 200),
            Label(self._headline(), 54, theme.colours.accent, weight="black", wrap=True).sized(
                height=80 if crowded else 150
            ),
            Label(self.record_note, 28, theme.colours.good, wrap=True).sized(height=44),
            gap=4 if theme.compact else 12,
        )
        gap, pad = (6, 16) if theme.compact else (10, 28)
        standings = Column(*(row.sized(height=104) for row in rows), gap=gap).sized(grow=1.3 if theme.compact else 1)
        if theme.portrait:
            standings.sized(680, None if crowded else 114 * count)
        banner.sized(height=(200 if theme.compact else 250) if crowded else 420)
        top = Line(banner.as_section(), standings.as_section(), across=not theme.portrait, gap=2 * gap + 4).sized(1240)
        return Widget(Column(top, self._buttons(), gap=2 * gap, pad=pad), self.moments)

    def update(self, dt: float) -> None:
        for total in self.totals:
            total.update(dt)

    def skip(self) -> bool:
        for total in self.totals:
            total.finish()
        return self.moments.skip()

    def leave(self) -> None:
        if self.match.state.over:
            self.match.finalise()

    def back(self) -> None:
        self.app.go_home()

    def _order(self) -> list[int]:
        state = self.state
        return sorted(range(len(self.seats)), key=lambda seat: (seat not in state.winners, -state.totals[seat]))

    def _note(self, seat: int) -> str:
        return self._panel.standing_note(self.state, seat, self.match.record.players[seat])

    def _standing_text(self, seat: int) -> str:
        words = _("{name}: {total} points").format(name=self.seats[seat].name, total=self.state.totals[seat])
        return ", ".join(filter(None, (words, self._note(seat)))) + "."

    def _counted(self) -> list[int]:
        return [total.value for total in self.totals]

    def _headline(self) -> str:
        names = [self.seats[seat].name for seat in self.state.winners]
        if len(self.seats) == 1:
            return _("Well played, {name}!").format(name=names[0])
        return _("{name} wins!").format(name=names[0]) if len(names) == 1 else _("A shared win!")

    def _note_record(self) -> None:
        """Asked once, before the match itself is in the history."""
        record, state, history = self.match.record, self.state, self.app.store.history
        people = [total for total, player in zip(state.totals, record.players, strict=True) if not player.computer]

        def compare(best: list[HighScore]) -> None:
            if best and max(people) > best[0].value:
                self.record_note = _("A new high score!")
                self.app.announce(self.record_note)
                self.refresh()

        if record.hints or self.match.real_dice:
            self.record_note = _("Played with hints") if record.hints else _("Played with real dice")
        elif people and not state.is_race:
            self.work(partial(history.high_scores, board_of(record), limit=1), compare)

    def _buttons(self) -> Widget:
        app, match = self.app, self.match
        others = [
            Button(_("Home"), self.back, "house"),
            Button(_("Undo"), partial(undo_last, app, match) if match.can_undo else None, "arrow-counter-clockwise"),
            Button(_("Scores"), lambda: app.push(CardsScene(app, match.record)), "table"),
            Button(_("Review"), self._review, "chart-line-up"),
        ]
        again = Button(_("Play again"), self._play_again, "arrows-clockwise", "primary", 34)
        if self.theme.portrait and self.theme.compact:
            return Column(again.sized(height=84), Grid(others, 2, gap=8), gap=8).sized(680, 240)
        if self.theme.portrait:
            return Column(again.sized(480, 92), Row(*others, gap=8).sized(height=76)).sized(height=180)
        return Row(*others, again.sized(grow=1.6)).sized(1240, 76 if self.theme.compact else 88)

    def _paint_standing(self, seat: int, painter: Painter, rect: Rect) -> None:
        colours, px, who, totals = painter.colours, painter.px, self.seats[seat], self.state.totals
        won = seat in self.state.winners
        painter.box(rect, colours.accent if won else colours.panel, 26)
        ink, inner = colours.ink if won else colours.text, rect.inflate(-px(32), -rect.height // 4)
        side = inner.height
        place = 0 if won else max(1, sum(total > totals[seat] for total in totals))
        mark = Rect(inner.x, inner.y, side, side)
        if len(totals) > 1:
            if place < len(_MEDALS):
                painter.emoji(_MEDALS[place], mark)
            else:
                painter.text(str(place + 1), mark, 30, colours.muted)
            mark = mark.move(side + px(8), 0)
        painter.disc(mark.inflate(px(6), px(6)), colours.ink)
        who.badge().paint_in(painter, mark)
        words = Rect(mark.right + px(16), inner.y, inner.right - mark.right - px(16), side)
        note = self._note(seat)
        words.inflate_ip(0, max(0, px(48) - words.height))
        name = part(words, right=0.64)
        painter.text(who.name, part(name, bottom=0.55) if note else name, 34, ink, "left")
        painter.text(note, part(name, top=0.55), 20, ink, "left", "medium")
        painter.text(str(self.totals[seat].value), part(words, 0.66), 52, ink, "right", "black")

    def _review(self) -> None:
        self.match.finalise()
        self.app.push(self.app.routes.review(self.match.record))

    def _play_again(self) -> None:
        record = rematch(self.match.record, self.app.now())
        if self.match.is_demonstration:
            show_match(self.app, Match(record, None), replacing=True)
        else:
            open_match(self.app, record, replacing=True)
