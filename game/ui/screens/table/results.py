"""Who won. Until this screen is left, the last score can still be undone, and with real dice any corrected."""

from dataclasses import replace
from functools import partial

from pygame import Rect

from game.play.highlights import Highlights
from game.play.match import Match, rematch
from game.rules.record import carried_on
from game.store.history import HighScore
from game.store.kiosk import Contender
from game.store.outcome import board_of
from game.ui.engine.app import App
from game.ui.engine.i18n import _, ngettext
from game.ui.engine.motion import Counter
from game.ui.engine.painter import Painter, part, square_in
from game.ui.engine.scene import Scene
from game.ui.engine.sound import Sfx
from game.ui.screens.shared.games import GAMES
from game.ui.screens.shared.launch import open_match, show_match, undo_last
from game.ui.screens.shared.seats import seats_of
from game.ui.screens.table.cards import CardsScene
from game.ui.screens.table.highlights import Mention, mention, mention_row
from game.ui.widgets import Button, Canvas, Column, Emoji, Grid, Heading, Label, Row, Widget, effects
from game.ui.widgets.moments import Moment, Moments

_MEDALS = "🥇🥈🥉"


class MatchResultsScene(Scene):
    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self.match = match
        self.seats = seats_of(app, match.record.players)
        self.totals = [Counter(0, 1.2) for _ in self.seats]
        self._panel = GAMES[match.record.game].panel()
        self.moments = Moments(app.sounds)
        self.moments.add(Moment(2.2, effects.confetti(lambda: self.moments.rect, 110), Sfx.WIN))
        self._take_stock()

    def enter(self) -> None:
        """A correction may have changed the result, or in Ziltch left goes to play."""
        if not self.match.state.over:
            show_match(self.app, self.match, replacing=True)
        elif self.state is not self.match.state:
            self._take_stock()

    def _take_stock(self) -> None:
        match = self.match
        self.state = match.state
        for counter, total in zip(self.totals, self.state.totals, strict=True):
            counter.run_to(total)
        self._highlights = Highlights(match.record)
        self._mentions: list[Mention] = []
        players = match.record.players
        self._wins = (
            [each.wins for each in carried_on(players, self.state)]
            if len(players) > 1 and any(each.wins for each in players)
            else []
        )
        """From the second match of a sitting on."""
        self.record_note = ""
        self._note_record()
        self._can_sign = False
        if wants_initials := self.app.regime.wants_initials:
            self.work(partial(wants_initials, match.record), self._offer_to_sign)
        self.app.announce(" ".join([self._headline(), *map(self._standing_text, self._order())]))

    @property
    def _is_unsigned(self) -> bool:
        return self._can_sign and not self.match.final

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
        gap, pad = (6, 16) if theme.compact else (10, 28)
        tight = (theme.compact and (not theme.portrait or count > 2)) or (theme.portrait and count > 4)
        headline = Heading(self._headline(), 44 if tight else 54, theme.colours.accent, weight="black", wrap=True)
        trophy = Emoji("🏆" if count > 1 else "🎉")
        notes = " · ".join(filter(None, (self.record_note, self._tally_text())))
        if theme.compact:
            notes = self.record_note or notes
        banner = Column(
            None if tight else trophy.sized(height=110 if theme.compact else 150),
            Row(trophy.sized(60) if tight else None, headline).sized(height=64 if tight else 100),
            Label(notes, 28, theme.colours.good, wrap=True).sized(height=36 if tight else 44),
            gap=4,
        ).sized(height=104 if tight else 262 if theme.compact else 302)
        # Room for all three is kept, so that nothing moves when they have been found.
        mentions: Widget = Grid([mention_row(each, theme) for each in self._mentions], 1, 3, 2 if theme.compact else 8)
        if self._is_unsigned:
            mentions = Column(
                Button(_("Enter your initials"), self._sign, "trophy-fill", "primary", 34).sized(520, 110)
            )
        mentions.sized(680, (156 if theme.portrait else 220) if theme.compact else 280)
        standings = Column(*(row.sized(height=104) for row in rows), gap=gap).as_section()
        top: Widget
        if theme.portrait:
            top = Column(banner.as_section(), standings.sized(680), mentions.as_section(), gap=gap)
        else:
            top = Row(Column(banner, mentions).as_section(), standings.sized(grow=1.15), gap=2 * gap + 4).sized(1240)
        return Widget(Column(top, self._buttons(), gap=2 * gap, pad=pad), self.moments)

    def update(self, dt: float) -> None:
        for total in self.totals:
            total.update(dt)
        if not self._highlights.done:
            self._look_for_highlights()

    def _look_for_highlights(self) -> None:
        self._highlights.advance()
        if self._highlights.done:
            self._mentions = [mention(each, self.seats) for each in self._highlights.found()]
            self.app.announce(" ".join(f"{each}." for each in self._mentions))
            self.refresh()

    def skip(self) -> bool:
        """The confetti is nothing to wait for, so the press that ends it counts as well."""
        for total in self.totals:
            total.finish()
        self.moments.skip()
        return False

    def leave(self) -> None:
        if self.match.state.over:
            self.match.finalise()

    def back(self) -> None:
        self.app.go_home()

    def _order(self) -> list[int]:
        state = self.state
        return sorted(range(len(self.seats)), key=lambda seat: (seat not in state.winners, -state.totals[seat]))

    def _note(self, seat: int) -> str:
        record, player = self.match.record, self.match.record.players[seat]
        if player.handed_over:
            # Translators: no longer than the English.
            unranked = _("Unranked")
        else:
            unranked = _("With hints") if player.hinted and board_of(record).play == "tray" else ""
        return " · ".join(filter(None, (unranked, self._panel.standing_note(self.state, seat, player))))

    def _wins_text(self, seat: int) -> str:
        if not self._wins:
            return ""
        return ngettext("{count} win so far", "{count} wins so far", self._wins[seat]).format(count=self._wins[seat])

    def _tally_text(self) -> str:
        """Who leads this run of rematches."""
        if not self._wins:
            return ""
        most, runner_up, *_others = sorted(self._wins, reverse=True)
        if most == runner_up:
            names = [seat.name for seat, wins in zip(self.seats, self._wins, strict=True) if wins == most]
            words = ngettext(
                "{name} and {other} have {wins} win each", "{name} and {other} have {wins} wins each", most
            )
            if len(names) > 2:
                # Translators: {players} is such as "3 players".
                words = ngettext("{players} have {wins} win each", "{players} have {wins} wins each", most)
            players = ngettext("{count} player", "{count} players", len(names)).format(count=len(names))
            return words.format(name=names[0], other=names[1], players=players, wins=most)
        name = self.seats[self._wins.index(most)].name
        return ngettext("{name} leads with {wins} win", "{name} leads with {wins} wins", most).format(
            name=name, wins=most
        )

    def _standing_text(self, seat: int) -> str:
        words = ngettext("{name}: {total} point", "{name}: {total} points", self.state.totals[seat]).format(
            name=self.seats[seat].name, total=self.state.totals[seat]
        )
        return ", ".join(filter(None, (words, self._wins_text(seat), self._note(seat)))) + "."

    def _counted(self) -> list[int]:
        return [total.value for total in self.totals]

    def _headline(self) -> str:
        names = [self.seats[seat].name for seat in self.state.winners]
        if len(self.seats) == 1:
            return _("Well played, {name}!").format(name=names[0])
        if len(names) > 1:
            return _("A shared win!")
        stood_in = self.match.record.players[self.state.winners[0]].handed_over
        return (_("{name} and the computer win!") if stood_in else _("{name} wins!")).format(name=names[0])

    def _note_record(self) -> None:
        """Asked once, before the match itself is in the history."""
        record, state, history = self.match.record, self.state, self.app.store.history
        people = [seat for seat, player in enumerate(record.players) if not (player.computer or player.handed_over)]
        unaided = [state.totals[seat] for seat in people if not record.took_hint(seat)]
        board = board_of(record)

        def compare(best: list[HighScore]) -> None:
            if best and max(unaided) > best[0].value:
                self.record_note = _("A new high score!")
                self.app.announce(self.record_note)
                self.refresh()

        if board.play != "tray":
            self.record_note = _("Played with real dice") if self.match.real_dice else _("Played with hints")
        elif unaided and not (state.is_race or self.app.regime.wants_initials):
            self.work(partial(history.high_scores, board, limit=1), compare)

    def _offer_to_sign(self, scorers: list[Contender]) -> None:
        """Otherwise the winner would walk off, and whoever came next would be asked."""
        if scorers and not self.match.final:
            self._can_sign, self.record_note = True, self._high_score_text(scorers)
            self.app.announce(self.record_note)
            self.refresh()

    def _high_score_text(self, scorers: list[Contender]) -> str:
        (seat, points), count = scorers[0], len(scorers)
        if count > 1:
            words = ngettext("{count} player has a high score!", "{count} players have a high score!", count)
            return words.format(count=count)
        words = _("{name} has a high score!") if len(self.seats) > 1 else _("A new high score!")
        if self.state.is_race:
            # Translators: the most points in a single go make the high scores. Short.
            words = _("{name}: a top go of {points}!")
        return words.format(name=self.seats[seat].name, points=points)

    def _sign(self) -> None:
        self.match.finalise()
        self.refresh()

    def _buttons(self) -> Widget:
        app, match = self.app, self.match
        others = [
            Button(_("Home"), self.back, "house"),
            Button(_("Undo"), partial(undo_last, app, match) if match.can_undo else None, "arrow-counter-clockwise"),
            Button(_("Scores"), lambda: app.push(CardsScene(app, match.record, match=match)), "table"),
            Button(_("Review"), self._review, "chart-line-up"),
        ]
        ask = partial(self.app.regime.play_again, self.match, self._play_again)
        again = Button(_("Play again"), ask, "arrows-clockwise", "plain" if self._is_unsigned else "primary", 34)
        if self.theme.portrait and self.theme.compact and len(self.seats) > 5:
            return Column(again, Row(*others, gap=4), gap=6).sized(680, 152)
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
        side = min(inner.height, px(52 if painter.theme.compact else 72))
        place = 0 if won else max(1, sum(total > totals[seat] for total in totals))
        mark = Rect(inner.x, inner.centery - side // 2, side, side)
        if len(totals) > 1:
            if place < len(_MEDALS):
                painter.emoji(_MEDALS[place], mark)
            else:
                painter.text(str(place + 1), mark, 30, colours.muted)
            mark = mark.move(side + px(8), 0)
        painter.disc(mark.inflate(px(6), px(6)), colours.ink)
        who.badge().paint_in(painter, mark)
        words = Rect(mark.right + px(16), inner.y, inner.right - mark.right - px(16), inner.height)
        note = self._note(seat)
        words.inflate_ip(0, max(0, px(48) - words.height))
        roomy = painter.text_width(note, 20, "medium") < 0.73 * words.width
        line = part(words, bottom=0.55) if note else words
        painter.text(who.name, part(line, right=0.52 if self._wins else 0.7), 34, ink, "left")
        if self._wins and self._wins[seat]:
            tally = part(line, 0.54, right=0.74)
            painter.icon("trophy-fill", square_in(part(tally, right=0.42), 0.9), ink if won else colours.accent)
            painter.text(str(self._wins[seat]), part(tally, 0.46), 26, ink if won else colours.accent, "left")
        painter.text(note, part(words, top=0.55, right=0.73 if roomy else 1), 20, ink, "left", "medium", wrap=True)
        # The longest total sets the size, or a loser's would be the largest.
        score = part(words if roomy else line, 0.75)
        size = min(52, 50 * score.width // painter.text_width("0" * len(str(max(totals))), 52, "black"))
        painter.text(str(self.totals[seat].value), score, size, ink, "right", "black")

    def _review(self) -> None:
        if not self.match.real_dice:  # whose card may still need correcting
            self.match.finalise()
        self.app.push(self.app.routes.review(self.match.record))

    def _play_again(self) -> None:
        # Whoever had to make do with another colour keeps it, although the order changes.
        seated = zip(self.match.record.players, self.seats, strict=True)
        players = tuple(replace(player, colour=seat.colour_index) for player, seat in seated)
        record = rematch(replace(self.match.record, players=players), self.app.now())
        if self.match.is_demonstration:
            show_match(self.app, Match(record, None), replacing=True)
        else:
            open_match(self.app, record, replacing=True)
