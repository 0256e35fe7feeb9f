"""The way in to Today's deal: the date, who plays, and the calendar."""

import datetime
from functools import partial

from game.play.match import Match, new_record
from game.rules import Player, Record
from game.store.deals import Attempt
from game.store.profiles import Profile
from game.ui.engine.app import App
from game.ui.engine.i18n import _
from game.ui.engine.scene import Scene
from game.ui.engine.theme import TARGET
from game.ui.screens.deal import calendar
from game.ui.screens.shared.launch import open_match, show_match
from game.ui.screens.shared.profile_picker import ProfilePicker
from game.ui.screens.shared.seats import player_of, seats_of
from game.ui.screens.shared.wording import day_text
from game.ui.tray.display import TrayDisplay
from game.ui.widgets import Button, Column, Emoji, Gap, Label, Line, Panel, Row, Tappable, Tile, Widget, page


class DealScene(Scene):
    """Given no `player`, it opens on an unfinished attempt, or else on today for someone who has yet to play."""

    def __init__(self, app: App, player: Player | None = None) -> None:
        super().__init__(app)
        self.date = self._today = app.now().date()
        self._tray = TrayDisplay(app, rail=False, die_size=52)
        self._unfinished = self._unfinished_deals()
        people = [player_of(profile) for profile in app.store.profiles.all()] if app.policy.has_profiles else []
        waiting = [each for each in people if app.store.history.deals.attempt(self.date, each) is None]
        self.player = player or next(iter(waiting or people), _guest())
        for record in () if player else self._unfinished:
            known = [each for each in (*people, _guest()) if _same(each, record.players[0])]
            if known and record.date and app.store.history.deals.counts(record):
                self.player, self.date = known[0], record.date
                break

    def enter(self) -> None:
        self._unfinished = self._unfinished_deals()

    def update(self, dt: float) -> None:
        if (today := self.app.now().date()) != self._today:
            if self.date >= min(today, self._today) and not self._in_progress():
                self.date = today
            self._today = today
            self.refresh()

    def build(self) -> Widget:
        portrait = self.theme.portrait
        if not self.app.policy.has_profiles:
            return page(self, _("Today's deal"), Widget(self._invitation().sized(720, 676)))
        sheet = calendar.month_sheet(self.app, self.player, self.date, self._choose)
        sheet.sized(None if portrait else calendar.WIDTH, calendar.HEIGHT if portrait else None)
        return page(self, _("Today's deal"), Line(self._invitation(), sheet, across=not portrait, gap=16))

    def _invitation(self) -> Widget:
        colours = self.theme.colours
        attempt = self._attempt()
        roomy = not (self.theme.portrait and self.app.policy.has_profiles)
        notice = Row(
            Emoji("🙈").sized(56, 56),
            Label(_("Watching? Look away until you have played it yourself."), 22, colours.muted, "left", wrap=True),
        )
        return Panel(
            Column(
                Label(day_text(self.date), 48, colours.accent, weight="black").sized(height=60),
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
        if attempt is None and self.date == self._today:
            return _("The same dice for everyone! Your first attempt counts from its first throw, with no hints.")
        if attempt is None:
            return _("This day has gone by, so its deal is for practice.")
        if attempt.score is not None:
            return _("You scored {score}. Playing it again is practice.").format(score=attempt.score)
        if (record := self._in_progress()) and record.id == attempt.match_id:
            return _("Your attempt is waiting just as you left it.")
        return _("Your first attempt was not finished. Playing it again is practice.")

    def _who(self) -> Widget:
        (seat,) = seats_of(self.app, [self.player])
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
        if self._in_progress():
            label = _("Continue")
        elif not self.app.policy.has_profiles or (attempt is None and self.date == self._today):
            label = _("Play")
        else:
            label = _("Practise")
        finished = self.app.store.history.record(attempt.match_id) if attempt and attempt.score is not None else None
        play = Button(label, self._play, "play-fill", "plain" if finished else "primary", 34)
        if finished is None:
            return [play]
        return [play, Button(_("Result"), partial(self._show_result, finished), "chart-bar-fill", "primary", 34)]

    def _show_result(self, record: Record) -> None:
        match = Match(record, None)
        match.finalise()
        show_match(self.app, match)

    def _play(self) -> None:
        fresh = new_record("classic", [self.player], self.app.now(), source="deal", date=self.date)
        open_match(self.app, self._in_progress() or fresh)

    def _pick(self, profile: Profile | None) -> None:
        self.player = player_of(profile) if profile else _guest()
        self._choose(self._today)

    def _choose(self, date: datetime.date) -> None:
        self.date = date
        self.refresh()

    def _attempt(self) -> Attempt | None:
        return self.app.store.history.deals.attempt(self.date, self.player) if self.app.policy.has_profiles else None

    def _in_progress(self) -> Record | None:
        own = (record for record in self._unfinished if _same(record.players[0], self.player))
        return next((record for record in own if record.date == self.date), None)

    def _unfinished_deals(self) -> list[Record]:
        return [record for record in self.app.store.saves.unfinished() if record.source == "deal"]


def _guest() -> Player:
    return Player(_("Guest"))


def _same(one: Player, other: Player) -> bool:
    return (one.profile or one.name) == (other.profile or other.name)
