"""The way in to Today's deal: the date, who plays, and the calendar."""

import datetime
from functools import partial

from game.language.formats import day_text
from game.play.deal_day import DealDay, deal_in_progress, next_up, read_day
from game.play.match import Match
from game.play.regulars import distinct
from game.rules import Player, Record
from game.store.deals import Attempt
from game.store.profiles import Profile
from game.ui.engine.app import App
from game.ui.engine.i18n import _
from game.ui.engine.theme import TARGET
from game.ui.screens.deal import calendar
from game.ui.screens.deal.friends import FriendsScene
from game.ui.screens.deal.parts import guest, play_deal, play_label, small_button
from game.ui.screens.deal.pasting import paster, take_text, takes_links
from game.ui.screens.shared.launch import show_match
from game.ui.screens.shared.profile_picker import ProfilePicker
from game.ui.screens.shared.regulars import regulars_of
from game.ui.screens.shared.seats import player_of, seats_of
from game.ui.screens.shared.wording import result_waits_text
from game.ui.tray.display import TrayDisplay
from game.ui.widgets import Action, Button, Column, Emoji, Gap, Label, Line, Panel, Row, Tappable, Tile, Widget, page
from game.ui.widgets.loading import LoadingScene

_BOTH_STACKED = 1240
"""Units of height that the invitation needs with the month beneath it."""


class DealScene(LoadingScene[DealDay]):
    """Given no `player`, it opens on an unfinished attempt, or else on today for someone who has yet to play."""

    def __init__(self, app: App, player: Player | None = None, friends_on: datetime.date | None = None) -> None:
        super().__init__(app)
        self._friends_on = friends_on
        """A date whose table opens as soon as it is known who plays."""
        self._today = app.now().date()
        self._chosen = (player, self._today) if player else None
        """Who plays and which date. `held` follows it as soon as the disk allows."""
        self._tray = TrayDisplay(app, rail=False, die_size=52)

    def read(self) -> DealDay:
        store, has_profiles = self.app.store, self.app.policy.has_profiles
        people = [player_of(profile) for profile in store.profiles.all()] if has_profiles else []
        # With nobody saved, a streak built as the nameless guest is not to be broken by oversight.
        on_a_streak = has_profiles and not people and store.history.deals.streak(guest(), self._today)
        people = distinct([*([guest()] if on_a_streak else []), *regulars_of(self.app), *people])
        player, date = self._chosen or next_up(store, people, guest(), self._today)
        if has_profiles:
            return read_day(store, player, date, self._today)
        return DealDay(player, date, deal_in_progress(store, player, date))

    def loaded(self) -> None:
        self._chosen = self.held.player, self.held.date

    def enter(self) -> None:
        if date := self._friends_on:
            self._friends_on = None
            self.show_friends(date)

    def show_friends(self, date: datetime.date) -> None:
        self.app.push(FriendsScene(self.app, self.held.player, date))

    def on_text(self, text: str) -> None:
        take_text(self.app, text)

    def update(self, dt: float) -> None:
        if (today := self.app.now().date()) != self._today:
            moves_on = self.held.date >= min(today, self._today) and not self.held.in_progress
            self._today = today
            self._choose(today if moves_on else self.held.date)

    @property
    def _is_small(self) -> bool:
        """The month has no room here, and gets a screen of its own."""
        return self.theme.compact or (self.theme.portrait and self.theme.height < _BOTH_STACKED)

    def build(self) -> Widget:
        theme, title, ways = self.theme, _("Today's deal"), self._other_ways()
        if self._is_small and theme.portrait:
            buttons = Row(*(small_button(*way) for way in ways), gap=10).sized(height=88) if ways else None
            return page(self, title, Column(self._invitation(), buttons))
        corner = [Button(*way, size=24).sized(205) for way in ways]
        if theme.compact:
            return page(self, title, self._invitation(), *corner)
        if not self.app.policy.has_profiles:
            return page(self, title, Widget(self._invitation().sized(720, 676)))
        sheet = calendar.month_sheet(self.app, self.held, self._choose, self._choose)
        sheet.sized(None if theme.portrait else calendar.WIDTH, calendar.HEIGHT if theme.portrait else None)
        return page(self, title, Line(self._invitation(), sheet, across=not theme.portrait, gap=16), *corner)

    def _other_ways(self) -> list[tuple[str, Action, str]]:
        app, ways = self.app, list[tuple[str, Action, str]]()
        if self._is_small and app.policy.has_profiles:
            month = partial(calendar.CalendarScene, app, self.held, self._choose)
            ways.append((_("Calendar"), lambda: app.push(month()), "calendar-dots"))
        if paste := paster(app):
            ways.append((_("Paste a link"), paste, "clipboard-text"))
        if takes_links(app):
            ways.append((_("Friends"), partial(self.show_friends, self.held.date), "users-three"))
        return ways

    def _invitation(self) -> Widget:
        theme, attempt, has_profiles = self.theme, self.held.attempt, self.app.policy.has_profiles
        colours, beside = theme.colours, theme.compact and not theme.portrait
        has_tray = self._is_small or not (theme.portrait and has_profiles)
        date = Label(day_text(self.held.date), 48, colours.accent, weight="black").sized(height=60)
        tray = Tappable(self._play, self._tray).keyed("tray").saying(_("Go to the tray")) if has_tray else None
        standing = Label(self._standing(attempt), 24, weight="medium", wrap=True)
        notice = Row(
            Emoji("🙈").sized(56, 56),
            Label(_("Watching? Look away until you have played it yourself."), 22, colours.muted, "left", wrap=True),
        )
        rest = [
            standing.sized(height=None if beside or not has_tray else 100 if theme.compact else 72),
            self._who().sized(height=86) if has_profiles else None,
            notice.sized(height=68 if theme.compact else 60),
            Row(*self._actions()).sized(height=90),
        ]
        if beside:
            halves = Column(date, tray, gap=10).as_section(), Column(*rest, gap=10).sized(grow=1.15).as_section()
            return Panel(Row(*halves, gap=20)).as_section()
        return Panel(Column(date, tray, *rest, gap=10), pad=16 if theme.compact else 24).as_section()

    def _standing(self, attempt: Attempt | None) -> str:
        if not self.app.policy.has_profiles:
            return _("Everyone gets the same dice today. Can you beat the computers?")
        if attempt is None and self.held.date == self._today:
            return _("The same dice for everyone! Your first attempt counts from its first throw, with no hints.")
        if attempt is None:
            return _("This day has gone by, so its deal is for practice.")
        if attempt.score is not None:
            return _("You scored {score}. Playing it again is practice.").format(score=attempt.score)
        if (record := self.held.in_progress) and record.id == attempt.match_id:
            return result_waits_text(record) or _("Your attempt is waiting just as you left it.")
        return _("Your first attempt was not finished. Playing it again is practice.")

    def _who(self) -> Widget:
        (seat,) = seats_of(self.app, [self.held.player])
        picker = partial(ProfilePicker, self.app, self._pick, partial(self._pick, None), on_regular=self._play_as)
        contents = Row(
            seat.badge().sized(TARGET, TARGET),
            Label(seat.name, 32, align="left"),
            Label(_("Change"), 22, self.theme.colours.accent, "right").sized(130),
            Gap(4),
            pad=(14, 12),
        )
        tile = Tile(lambda: self.app.push(picker()), contents).keyed("player")
        return tile.saying(_("Playing as {name}. Change").format(name=seat.name))

    def _actions(self) -> list[Widget]:
        label, finished = play_label(self.app, self.held), self.held.finished
        play = Button(label, self._play, "play-fill", "plain" if finished else "primary", 34)
        if finished is None:
            return [play]
        return [play, Button(_("Result"), partial(self._show_result, finished), "chart-bar-fill", "primary", 34)]

    def _show_result(self, record: Record) -> None:
        match = Match(record, None)
        match.finalise()
        show_match(self.app, match)

    def _play(self) -> None:
        play_deal(self.app, self.held.player, self.held.date)

    def _pick(self, profile: Profile | None) -> None:
        self._play_as(player_of(profile) if profile else guest())

    def _play_as(self, player: Player) -> None:
        self._chosen = player, self._today
        self.reload()

    def _choose(self, date: datetime.date) -> None:
        self._chosen = self._chosen[0] if self._chosen else self.held.player, date
        self.reload()
