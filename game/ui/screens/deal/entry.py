"""The way in to Today's deal: the date, who plays, and the calendar."""

import datetime
from functools import partial

from game.play.deal_day import DealDay, deal_in_progress, next_up, read_day
from game.play.match import Match, new_record
from game.rules import Player, Record
from game.store.deals import Attempt
from game.store.profiles import Profile
from game.ui.engine.app import App
from game.ui.engine.i18n import _
from game.ui.engine.theme import TARGET
from game.ui.screens.deal import calendar
from game.ui.screens.shared.launch import show_match, take_match
from game.ui.screens.shared.profile_picker import ProfilePicker
from game.ui.screens.shared.seats import player_of, seats_of
from game.ui.screens.shared.wording import day_text
from game.ui.tray.display import TrayDisplay
from game.ui.widgets import Button, Column, Emoji, Gap, Label, Line, Panel, Row, Tappable, Tile, Widget, page
from game.ui.widgets.loading import LoadingScene


class DealScene(LoadingScene[DealDay]):
    """Given no `player`, it opens on an unfinished attempt, or else on today for someone who has yet to play."""

    def __init__(self, app: App, player: Player | None = None) -> None:
        super().__init__(app)
        self._today = app.now().date()
        self._chosen = (player, self._today) if player else None
        """Who plays and which date. `held` follows it as soon as the disk allows."""
        self._tray = TrayDisplay(app, rail=False, die_size=52)

    def read(self) -> DealDay:
        store, has_profiles = self.app.store, self.app.policy.has_profiles
        people = [player_of(profile) for profile in store.profiles.all()] if has_profiles else []
        player, date = self._chosen or next_up(store, people, _guest(), self._today)
        if has_profiles:
            return read_day(store, player, date, self._today)
        return DealDay(player, date, deal_in_progress(store, player, date))

    def loaded(self) -> None:
        self._chosen = self.held.player, self.held.date

    def update(self, dt: float) -> None:
        if (today := self.app.now().date()) != self._today:
            moves_on = self.held.date >= min(today, self._today) and not self.held.in_progress
            self._today = today
            self._choose(today if moves_on else self.held.date)

    def build(self) -> Widget:
        portrait = self.theme.portrait
        if not self.app.policy.has_profiles:
            return page(self, _("Today's deal"), Widget(self._invitation().sized(720, 676)))
        sheet = calendar.month_sheet(self.app, self.held, self._choose)
        sheet.sized(None if portrait else calendar.WIDTH, calendar.HEIGHT if portrait else None)
        return page(self, _("Today's deal"), Line(self._invitation(), sheet, across=not portrait, gap=16))

    def _invitation(self) -> Widget:
        colours, attempt = self.theme.colours, self.held.attempt
        roomy = not (self.theme.portrait and self.app.policy.has_profiles)
        notice = Row(
            Emoji("🙈").sized(56, 56),
            Label(_("Watching? Look away until you have played it yourself."), 22, colours.muted, "left", wrap=True),
        )
        return Panel(
            Column(
                Label(day_text(self.held.date), 48, colours.accent, weight="black").sized(height=60),
                Tappable(self._play, self._tray).keyed("tray") if roomy else None,
                Label(self._standing(attempt), 24, weight="medium", wrap=True).sized(height=72 if roomy else None),
                self._who().sized(height=86) if self.app.policy.has_profiles else None,
                notice.sized(height=60),
                Row(*self._actions(attempt)).sized(height=90),
                gap=10,
            ),
            pad=24,
        )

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
            return _("Your attempt is waiting just as you left it.")
        return _("Your first attempt was not finished. Playing it again is practice.")

    def _who(self) -> Widget:
        (seat,) = seats_of(self.app, [self.held.player])
        picker = partial(ProfilePicker, self.app, self._pick, partial(self._pick, None))
        contents = Row(
            seat.badge().sized(TARGET, TARGET),
            Label(seat.name, 32, align="left"),
            Label(_("Change"), 22, self.theme.colours.accent, "right").sized(130),
            Gap(4),
            pad=(14, 12),
        )
        return Tile(lambda: self.app.push(picker()), contents).keyed("player")

    def _actions(self, attempt: Attempt | None) -> list[Widget]:
        if self.held.in_progress:
            label = _("Continue")
        elif not self.app.policy.has_profiles or (attempt is None and self.held.date == self._today):
            label = _("Play")
        else:
            label = _("Practise")
        finished = self.held.finished
        play = Button(label, self._play, "play-fill", "plain" if finished else "primary", 34)
        if finished is None:
            return [play]
        return [play, Button(_("Result"), partial(self._show_result, finished), "chart-bar-fill", "primary", 34)]

    def _show_result(self, record: Record) -> None:
        match = Match(record, None)
        match.finalise()
        show_match(self.app, match)

    def _play(self) -> None:
        """Looks for the save again: what is held may be from before the last visit to the table."""
        store, player, date = self.app.store, self.held.player, self.held.date
        fresh = new_record("classic", [player], self.app.now(), source="deal", date=date)
        take_match(self.app, lambda: deal_in_progress(store, player, date) or fresh, partial(show_match, self.app))

    def _pick(self, profile: Profile | None) -> None:
        self._chosen = player_of(profile) if profile else _guest(), self._today
        self.reload()

    def _choose(self, date: datetime.date) -> None:
        self._chosen = self._chosen[0] if self._chosen else self.held.player, date
        self.reload()


def _guest() -> Player:
    return Player(_("Guest"))
