"""A finished deal: its score, and how it compares."""

from functools import partial
from typing import NamedTuple

from game.language.formats import day_text
from game.play.deal_friends import Week, code_for, read_week
from game.play.deal_ranking import Computers, Placing, Scored, computers_on, ranking, rivals_of
from game.play.deal_site import link_to
from game.play.match import Match
from game.rules import Player
from game.ui.engine.app import App
from game.ui.engine.i18n import _, ngettext
from game.ui.engine.sound import Sfx
from game.ui.screens.deal.calendar import streak_text
from game.ui.screens.deal.entry import DealScene
from game.ui.screens.deal.friend import FriendScene
from game.ui.screens.deal.friends import FriendsScene
from game.ui.screens.deal.parts import ScorePages, ScoreTable, score_row, small_button
from game.ui.screens.deal.pasting import take_text, takes_links
from game.ui.screens.shared import deal_status
from game.ui.screens.shared.coach.hints import strategy_notice
from game.ui.screens.shared.given_names import given_name
from game.ui.screens.shared.launch import undo_last
from game.ui.screens.shared.seats import seats_of
from game.ui.screens.shared.site_address import site_address
from game.ui.widgets import (
    Action,
    Button,
    Canvas,
    Column,
    Emoji,
    Label,
    Line,
    Panel,
    Row,
    Widget,
    icon_button,
    page,
)
from game.ui.widgets.charts import Histogram, Marker
from game.ui.widgets.effects import confetti
from game.ui.widgets.loading import LoadingScene
from game.ui.widgets.page import message

_BIN = 10
_PARTY_SECONDS = 2.6
_LEVEL_COLOURS = {"easy": 2, "normal": 1, "sharp": 4}


class Comparison(NamedTuple):
    is_practice: bool
    rivals: list[Scored]
    streak: int
    week: Week
    code: str = ""
    """For friends. Only a first attempt has one."""


class DealResultScene(LoadingScene[Comparison]):
    """The match becomes final when this is left, or when its review, sharing or friends open. Until then Undo works."""

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        assert match.record.date is not None
        self.match, self.date, self.score = match, match.record.date, match.state.totals[0]
        self.player = match.record.players[0]
        self.computers: Computers | None = None
        self._computers_asked = False
        self._problem = ""
        self._place_said = False
        self._pages = ScorePages(self.refresh)
        self._shows_chart = False
        """In place of the table, where there is room for only one."""
        self._party: float | None = None

    def read(self) -> Comparison:
        if not self.app.policy.has_profiles:
            return Comparison(False, [], 0, Week([], []))
        record, deals = self.match.record, self.app.store.history.deals
        self.app.store.profiles.all()  # for the seats' pictures
        is_practice = deal_status.is_practice(self.app, record)
        streak = 0 if is_practice else deals.streak_with(self.player, self.date)
        week = read_week(self.app.store, self.date)
        friends = [(each.player, each.score) for each in week.entries if each.code and each.date == self.date]
        code = "" if is_practice else code_for(record, deals)
        return Comparison(is_practice, rivals_of(record, deals) + friends, streak, week, code)

    def on_text(self, text: str) -> None:
        take_text(self.app, text)

    def enter(self) -> None:
        if not self._computers_asked:
            self._computers_asked = True
            self.app.announce(_("The deal is over. You scored {score}.").format(score=self.score))
            self.think(partial(computers_on, self.date), self._compared, self._failed)

    def leave(self) -> None:
        if self.match.state.over:
            self.match.finalise()

    def update(self, dt: float) -> None:
        if self.ready and self.computers and not self._place_said:
            self._say_place()
        if self._party is not None:
            self._party += dt / _PARTY_SECONDS
            if self._party >= 1:
                self._party = None
                self.refresh()

    def _say_place(self) -> None:
        self._place_said, entries = True, self._placings()
        if place := next(entry.place for entry in entries if entry.own):
            count = sum(entry.place is not None for entry in entries)
            self.app.announce(_("Place {place} of {count} on the same dice.").format(place=place, count=count))
        self.app.announce(self._verdict())

    def _compared(self, computers: Computers) -> None:
        self.computers = computers
        if computers.half_beaten_by(self.score):
            self._party = 0.0
            self.app.sounds.play(Sfx.WIN)
        self.refresh()

    def _failed(self, error: Exception) -> None:
        self._problem = strategy_notice(error)
        self.refresh()

    def _swap(self) -> None:
        self._shows_chart = not self._shows_chart
        self.refresh()

    def build(self) -> Widget:
        title = deal_status.caption(self.match.record, self.held.is_practice)
        if self.theme.compact:
            icon, name = ("ranking", _("Show the table")) if self._shows_chart else ("chart-bar", _("Show the chart"))
            screen = page(self, title, self._small_body(), icon_button(icon, self._swap).saying(name))
        else:
            screen = page(self, title, self._body())
        if self._party is None:
            return screen
        burst = confetti(lambda: screen.rect)
        return Widget(screen, Canvas(lambda painter, _rect: burst(painter, self._party or 0.0), animated=True))

    def _body(self) -> Widget:
        portrait = self.theme.portrait
        story = Column(self._headline().sized(height=170), self._chart(), gap=14).sized(grow=1.4).as_section()
        body = Line(story, self._ranking().sized(grow=1.3 if portrait else 1), across=not portrait, gap=14)
        ways = [small_button(*way) if portrait else Button(*way) for way in self._other_ways()]
        return Column(body, Row(*ways, *self._main_buttons(grow=1.6 if portrait else 1)).sized(height=84), gap=16)

    def _small_body(self) -> Widget:
        shown = self._chart() if self._shows_chart else self._ranking()
        ways = Row(*(small_button(*way) for way in self._other_ways()), gap=10).sized(height=84)
        buttons = Column(ways, Row(*self._main_buttons(), gap=10), gap=10).sized(height=170)
        if self.theme.portrait:
            return Column(self._headline().sized(height=176), shown, buttons, gap=10)
        return Row(Column(self._headline(), buttons, gap=10).as_section(), shown)

    def _headline(self) -> Widget:
        colours, (seat,) = self.theme.colours, seats_of(self.app, [self.player])
        note: list[Widget] = []
        if self.held.is_practice:
            note = [Label(_("Practice does not count."), 23, colours.muted, "left", wrap=True)]
        elif self.held.streak:
            note = [
                Emoji("🔥").sized(30, 38),
                Label(streak_text(self.held.streak), 20 if self.theme.compact else 23, align="left", wrap=True),
            ]
        words = Column(Label(seat.name, 36, align="left", weight="black"), Row(*note, gap=6) if note else None, gap=0)
        side = 72 if self.theme.compact else 104
        score = Label(str(self.score), side, colours.accent, "right", "black").sized(
            side * (0.2 + 0.67 * len(str(self.score)))
        )
        score.saying(ngettext("{score} point", "{score} points", self.score).format(score=self.score))
        badge = Widget(seat.badge()).saying(_("Result")).sized(side, side)
        top = Row(badge, words.sized(height=110), score, gap=side / 6)
        if not self.theme.compact:
            return Panel(top, pad=(24, 12)).as_section()
        verdict = Label(self._verdict(), 22, colours.muted, wrap=True).sized(grow=0.5)
        return Panel(Column(top, None if self._shows_chart else verdict, gap=0), pad=(16, 8)).as_section()

    def _verdict(self) -> str:
        if self.computers is None:
            return self._problem or _("A hundred computers are playing the same dice…")
        beaten, count = self.computers.beaten_by(self.score), len(self.computers.field)
        if not beaten:
            return _("The computers did well today. Review has tips.")
        return ngettext(
            "Better than {beaten} of {count} computer player", "Better than {beaten} of {count} computer players", count
        ).format(beaten=beaten, count=count)

    def _chart(self) -> Widget:
        colours = self.theme.colours
        if self.computers is None:
            return Panel(message("🧩" if self._problem else "🤖", self._verdict())).as_section()
        (seat,), field, lines = seats_of(self.app, [self.player]), self.computers.field, 2 if self.theme.compact else 1
        # Translators: no longer than the English.
        about = _("They range from Easy to Sharp, had the same dice and could not look ahead.")
        spread = _("The computers scored from {low} to {high}.").format(low=min(field), high=max(field))
        return Panel(
            Column(
                Label(self._verdict(), 28, align="left", weight="black", wrap=lines > 1).sized(height=38 * lines),
                Label(about, 18, colours.muted, "left", "medium", wrap=True).sized(height=28 * lines),
                Histogram(field, _BIN, colours.muted, [Marker(self.score, seat.name, colours.accent)]).saying(spread),
                # Translators: under a chart. No longer than the English.
                Label(_("Bars: how many computers got each score"), 18, colours.muted, weight="medium").sized(
                    height=26
                ),
                gap=4,
            ),
            pad=(22, 16),
        ).as_section()

    def _placings(self) -> list[Placing]:
        levels = self.computers.levels if self.computers else {}
        computers = [
            (Player(given_name(0, level), level, colour=_LEVEL_COLOURS[level]), levels[level]) for level in levels
        ]
        return ranking((self.player, self.score), [*self.held.rivals, *computers], self.held.is_practice)

    def _ranking(self) -> Widget:
        entries = self._placings()
        own = [entry.own for entry in entries].index(True)
        return ScoreTable(self.app, _("On the same dice"), [self._row(entry) for entry in entries], own, self._pages)

    def _row(self, entry: Placing) -> Widget:
        if self.held.week.is_friend(entry.player):
            return score_row(self.app, entry, note=_("Friend"), on_tap=partial(self._open_friend, entry.player))
        (seat,) = seats_of(self.app, [entry.player])
        return score_row(self.app, entry, "" if entry.place else _("{name} (practice)").format(name=seat.name))

    def _other_ways(self) -> list[tuple[str, Action, str]]:
        ways: list[tuple[str, Action, str]] = []
        if self.match.can_undo:
            ways.append((_("Undo"), partial(undo_last, self.app, self.match), "arrow-counter-clockwise"))
        if not self.app.policy.has_profiles:
            return [*ways, (_("Done"), self.back, "check")]
        ways.append((_("Calendar"), self._calendar, "calendar-dots"))
        return [*ways, (_("Friends"), self._friends, "users-three")] if takes_links(self.app) else ways

    def _main_buttons(self, grow: float = 1) -> list[Widget]:
        review = Button(_("Review"), self._review, "chart-line-up", "primary").sized(grow=grow)
        share = Button(_("Share"), self._share, "share-network").sized(grow=grow)
        return [share, review] if self.app.policy.can_use_clipboard else [review]

    def _calendar(self) -> None:
        # A deal can also be finished by way of Continue on the home screen.
        if door := next((scene for scene in self.app.scenes if isinstance(scene, DealScene)), None):
            self.app.pop_to(door)
        else:
            self.app.replace(DealScene(self.app, self.player))

    def _friends(self) -> None:
        self.match.finalise()
        self.app.push(FriendsScene(self.app, self.player, self.date, just_played=True))

    def _open_friend(self, friend: Player) -> None:
        self.match.finalise()
        week = self.held.week
        self.app.push(FriendScene(self.app, friend, week, self.date, {self.date, *week.of(self.player)}))

    def _review(self) -> None:
        self.match.finalise()
        self.app.push(self.app.routes.review(self.match.record))

    def _share(self) -> None:
        self.match.finalise()
        self.refresh()
        text = self.share_text()
        if self.app.host.device.share(text):
            return
        if not self.app.host.clipboard.write(text):
            self.app.notify(_("The clipboard cannot be used here."))
        elif self.held.is_practice:
            self.app.notify(_("Your result is copied. Only a first attempt can join a friend's table."))
        else:
            self.app.notify(_("Your result is copied: paste it to a friend. It gives away no dice."))

    def share_text(self) -> str:
        """No box is named: even a five of a kind would tell a friend what to chase."""
        lines = [
            ngettext(
                "Dice Tray, the deal of {date}: {score} point",
                "Dice Tray, the deal of {date}: {score} points",
                self.score,
            ).format(date=day_text(self.date), score=self.score)
        ]
        if self.held.is_practice:
            lines[0] = _("{result} (practice)").format(result=lines[0])
        if self.computers and self.computers.beaten_by(self.score):
            lines.append(self._verdict())
        if self.held.streak > 1:
            lines.append(streak_text(self.held.streak))
        if self.held.code:
            address = site_address(self.app)
            if not address:
                lines.append(_("Paste this message into Today's deal to compare:"))
            lines.append(link_to(self.held.code, address))
        return "\n".join(lines)
