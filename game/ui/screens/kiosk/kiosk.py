"""Runs the visits: waking, idleness, opening hours, high scores and recovery from errors."""

import logging
import math
from functools import partial
from itertools import takewhile

from game.kiosk.config import Config
from game.kiosk.meter import Meter
from game.kiosk.venue import Venue, activity_of
from game.levels.reading import plain_name
from game.play.match import Match
from game.rules.games import GAMES
from game.rules.record import Record
from game.store.kiosk_use import MENUS
from game.ui.engine.app import App, Regime, Watcher
from game.ui.engine.i18n import _
from game.ui.engine.input import ControlUsed, Input, Touch
from game.ui.engine.pads import PadEvent
from game.ui.engine.scene import Scene
from game.ui.engine.widget import Action
from game.ui.screens.kiosk.attract import AttractScene
from game.ui.screens.kiosk.closing import ClosedScene, ClosingWarnings
from game.ui.screens.kiosk.corner import PatientSwitch, StaffCorner
from game.ui.screens.kiosk.initials import InitialsScene
from game.ui.screens.kiosk.menu import MenuScene
from game.ui.screens.kiosk.resting import PlainAttractScene, StillPlayingScene
from game.ui.screens.kiosk.scores import ScoresScene
from game.ui.screens.kiosk.screen_rest import ScreenRest
from game.ui.screens.kiosk.staff import StaffScene
from game.ui.screens.kiosk.switch_hold import SwitchHold, scanning_text
from game.ui.screens.kiosk.switch_notice import SwitchNotice
from game.ui.screens.kiosk.who import WhoPlaysScene
from game.ui.screens.shared import launch
from game.ui.screens.shared.language import LanguageScene
from game.ui.screens.shared.modes import MODES
from game.ui.screens.shared.pin import EnterPinScene
from game.ui.screens.shared.wording import game_name

log = logging.getLogger(__name__)

_SIGNING_SECONDS = 300.0  # after closing time
_SECOND_HOLD_SECONDS = 20.0
_RELAPSE_SECONDS = 30.0  # a second error this soon may come from the attract loop itself


def _is_staffs(scene: Scene) -> bool:
    return isinstance(scene, StaffScene | EnterPinScene)


def _is_of_signing(scene: Scene) -> bool:
    return isinstance(scene, InitialsScene) or (isinstance(scene, ScoresScene) and bool(scene.lit))


def _has_a_player(scene: Scene) -> bool:
    return scene.in_play or hasattr(scene, "match") or isinstance(scene, InitialsScene)


class Kiosk(Watcher):
    """Takes over an app. The app's own store is left alone, and `stop` gives it back."""

    def __init__(self, app: App, venue: Venue, on_exit: Action) -> None:
        self.app, self.venue, self._on_exit = app, venue, on_exit
        self._ordinary = app.regime
        self._is_open = self.config.hours.is_open(app.now())
        self._games = self.config.games
        self._watchers = [
            self,
            ScreenRest(app, self._is_shut),
            StaffCorner(app, venue.pin, self._ask_for_pin, self._has_staff),
            SwitchNotice(app),
            SwitchHold(app, self._heeds_a_hold, self._answer_hold),
            PatientSwitch(app),
        ]
        self._meter, self._warnings = Meter(venue.usage, app.now), ClosingWarnings(app)
        self._idle = 0.0
        self._watched_until = app.time
        self._held_at = -math.inf
        self._match: Match | None = None
        """The latest that the visitor was in."""
        self._left: dict[str, Record] = {}
        """By game, the match that was left for later. Nobody is put into one unasked."""
        self._leaves_by: float | None = None
        """Set once the visit is over but for its initials."""
        self._failed_at: float | None = None
        self._is_plain = False

    @property
    def config(self) -> Config:
        return self.venue.config

    @property
    def has_visitor(self) -> bool:
        return self.venue.visit.has_visitor

    @property
    def game_in_play(self) -> str | None:
        return self._meter.game if self.has_visitor and self._meter.game != MENUS else None

    def has_left(self, game: str) -> bool:
        return game in self._left

    def start(self) -> None:
        """Shows the attract loop, or else offers the match that a power cut broke off."""
        self._leave_scenes()
        self.app.watchers[:0] = self._watchers
        try:
            if self.venue.broken_off and self._is_open:
                self._welcome(is_new=False)
                self._offer(self.venue.broken_off)
            else:
                self.end_visit()
        except Exception as error:
            self._recover(error)

    def stop(self) -> None:
        """Gives the app back. The venue is then for the caller to close."""
        app = self.app
        self._clear_visit()
        app.watchers[:] = [watcher for watcher in app.watchers if watcher not in self._watchers]
        app.sounds.muted = False
        app.adopt(self._ordinary)

    def exit(self) -> None:
        self._on_exit()

    def wake(self, game: str | None = None) -> None:
        """Starts a visit, in that game or else the only one, if there is such."""
        self._welcome(is_new=True)
        self._go_straight_to(game)

    def wake_for_language(self) -> None:
        self._welcome(is_new=True)
        self.app.push(LanguageScene(self.app, self._go_straight_to))

    def _go_straight_to(self, game: str | None = None) -> None:
        games = self.app.policy.games
        if (game or len(games) == 1) and isinstance(self.app.scene, MenuScene):
            self.open(game or games[0])

    def new_player(self, game: str | None = None) -> None:
        if not self._is_open:
            self.end_visit()
            return
        scans = self.app.scans  # whoever answered with a switch would be stranded without it; others can turn it off
        self._clear_visit()
        self.venue.next_visit()
        self.wake(game)
        if scans:
            self._start_scanning()

    def open(self, game: str, together: bool = False) -> None:
        app = self.app
        if game in self._left and not together:
            self._offer(self._left[game], next_plays=game)
            return
        self._meter.turn_to(game)
        if together and game == "arcade":
            app.routes.start_party()
        elif together:
            launch.open_setup(app, game)
        elif game in GAMES:
            launch.play(app, game)
        else:
            MODES[game].opener(app)()

    def finish(self) -> None:
        """Ends the visit, once any score in it has had the chance of initials."""
        self._leaves_by = math.inf if self._is_open else self.app.time + _SIGNING_SECONDS
        self._idle, self._watched_until = 0.0, self.app.time  # or a menu's shorter patience could be over at once
        self.app.go_home()
        self.app.wait_for(self.venue.visit.wind_up, lambda _done: None)

    def end_visit(self) -> None:
        """Clears the visitor's match, names and settings, and waits for the next. Their scores are kept."""
        self._clear_visit()
        self.venue.next_visit()
        self._go_home()

    def see(self, event: Input) -> bool:
        # Drags do not count: a smudge on the glass can tremble all night.
        is_touch = isinstance(event, Touch) and event.phase in ("press", "release")
        if is_touch or isinstance(event, ControlUsed) or (isinstance(event, PadEvent) and event.is_deliberate):
            self._idle, self._watched_until = 0.0, self.app.time
            if self.has_visitor:
                self._meter.touch(self.app.time)
        return False

    def update(self, dt: float) -> None:
        app, visit = self.app, self.venue.visit
        if not self._has_staff():
            self._hand_back()
            self._follow_games()
            self._follow_hours()
        if visit.unsigned and not any(map(_is_of_signing, app.scenes)):
            app.push(InitialsScene(self, visit.unsigned.popleft()))
            self._idle = 0.0
        self._match = getattr(app.scene, "match", self._match)
        is_back = isinstance(app.scene, MenuScene) and not app.is_waiting
        if self._leaves_by is not None:
            if (is_back or app.time > self._leaves_by) and not self._has_staff():
                self.end_visit()
        elif is_back and self._meter.game != MENUS:
            self._come_back()
        self._watch_idleness()

    def _follow_games(self) -> None:
        """Staff may have switched off the game that is being played or shown."""
        if self.config.games == self._games:
            return
        before, self._games = self._games, self.config.games
        if not self.has_visitor or self._is_classroom:
            self.end_visit()
        elif self._meter.game in map(plain_name, before) and not self.app.policy.offers(self._meter.game):
            self.finish()
            self.app.notify(_("Staff have switched this game off."))

    def _heeds_a_hold(self) -> bool:
        """A held button may also be aiming dice, or among several players asking to share a pad."""
        buttons = self.app.buttons
        return self._is_open and not (self._has_staff() or buttons.holds_dice or buttons.asks_to_share)

    def _answer_hold(self) -> None:
        """Among several players it may be one of them fidgeting, so it takes a second hold."""
        # Translators: for a visitor who can use only a single button.
        app, again = self.app, _("Only one switch? Hold it down once more.")
        app.toasts.withdraw_refusals()
        if app.buttons.turn and app.time - self._held_at > _SECOND_HOLD_SECONDS:
            self._held_at = app.time
            app.notify(again)
        else:
            app.toasts.withdraw([again])
            self._start_scanning()

    def _start_scanning(self) -> None:
        if not self.has_visitor:
            self.wake()
        self.app.change_settings(one_switch=True)
        self.app.notify(scanning_text())

    def _is_shut(self) -> bool:
        return not (self._is_open or self.has_visitor or self._has_staff())

    def _follow_hours(self) -> None:
        if self.has_visitor:
            self._warnings.follow(self.config.hours)
        if (is_open := self.config.hours.is_open(self.app.now())) == self._is_open:
            return
        self._is_open = is_open
        if is_open or not self.has_visitor or self._is_classroom:
            self.end_visit()
        else:
            signing = [scene for scene in self.app.scenes if isinstance(scene, InitialsScene)]
            self.finish()
            for scene in signing:
                self.app.push(scene)
            self.app.notify(_("It is closing time."))

    def _come_back(self) -> None:
        """From a game to the menu, which is where one visitor gives way to the next."""
        match, self._match, game = self._match, None, self._meter.game
        self._meter.turn_to(MENUS)
        if match and not match.final and (match.record.moves or match.record.pending):
            self._offer(match.record)
        elif (match and match.record.moves) or (game == "practice" and not self.app.policy.has_profiles):
            self._ask_who()

    def _ask_who(self) -> None:
        app, games = self.app, self.app.policy.games

        def play_on() -> None:
            app.pop()
            self.open(games[0])

        same, other = (play_on, app.pop) if len(games) == 1 else (app.pop, None)
        app.push(WhoPlaysScene(app, same, self.new_player, other))

    def _offer(self, left: Record, next_plays: str | None = None) -> None:
        app, game = self.app, activity_of(left)
        self._left[game] = left

        def go_on() -> None:
            app.pop()
            del self._left[game]
            self._meter.turn_to(game)
            launch.open_match(app, left)

        words = _("Back to my game: {game}").format(game=game_name(game))
        app.push(WhoPlaysScene(app, go_on, partial(self.new_player, next_plays), app.pop, words))

    def _play_again(self, match: Match, again: Action) -> None:
        app, game = self.app, activity_of(match.record)
        match.abandon()  # which makes it final, so that its initials are asked for before anyone else steps up

        def go_on() -> None:
            app.pop()
            self._meter.turn_to(game)
            again()

        def to_menu() -> None:
            self._meter.turn_to(MENUS)
            self._match = None
            app.go_home()

        is_solo = len(match.record.players) == 1
        app.push(WhoPlaysScene(app, go_on, partial(self.new_player, game if is_solo else None), to_menu))
        app.wait_for(self.venue.visit.flush, lambda _done: None)  # a slow disk must not cost the initials

    @property
    def _is_classroom(self) -> bool:
        policy = self.config.policy()
        return policy.classroom_lock and policy.games == ("practice",)

    def _home(self, app: App) -> Scene:
        app.sounds.muted = not self.has_visitor
        if self.has_visitor:
            return app.routes.practice() if self._is_classroom else MenuScene(self)
        if not self._is_open:
            return ClosedScene(self)
        return PlainAttractScene(self) if self._is_plain else AttractScene(self)

    def _welcome(self, is_new: bool) -> None:
        self.venue.visit.has_visitor, self._is_plain = True, False
        self._meter.arrive(self.app.time, is_new)
        self._warnings.start_afresh()
        if self._is_classroom:
            self._meter.turn_to("practice")
        self._go_home()

    def _go_home(self) -> None:
        visit, policy = self.venue.visit, self.config.policy()
        self.app.adopt(Regime(visit, policy, self._home, self._recover, self._play_again, self.venue.high_scorers))

    def _clear_visit(self) -> None:
        self._leave_scenes()
        self._hand_back()
        if self.has_visitor:
            self._meter.settle()
        self.venue.visit.has_visitor, self._idle = False, 0.0
        self._match = self._leaves_by = None
        self._left.clear()
        self.app.toasts.waiting.clear()
        self.app.speech.stop()
        self.app.sounds.music(None)

    def _leave_scenes(self) -> None:
        while self.app.scenes:
            try:
                self.app.scenes.pop().leave()
            except Exception:
                log.exception("A scene failed as it closed")

    def _watch_idleness(self) -> None:
        scene, times = self.app.scene, self.config.idle
        passed, self._watched_until = self.app.time - self._watched_until, self.app.time
        is_resting = not self.has_visitor and len(self.app.scenes) == 1
        if is_resting or isinstance(scene, StillPlayingScene) or not scene.waiting_for_person:
            return
        self._idle += passed
        if self._idle < (times.play if scene.in_play else times.menu):
            return
        self._idle = 0.0
        if self._has_staff() and any(map(_has_a_player, self.app.scenes)):  # who may still be there
            self.app.pop_to(list(takewhile(lambda each: not _is_staffs(each), self.app.scenes))[-1])
            self._hand_back()
        if self.has_visitor and self._is_open and not self.venue.visit.is_staff:
            self.app.push(StillPlayingScene(self))
        else:  # whoever answered would find the staff menu open, or the kiosk closed
            self.end_visit()

    def _has_staff(self) -> bool:
        return any(map(_is_staffs, self.app.scenes))

    def _ask_for_pin(self) -> None:
        if isinstance(self.app.scene, StillPlayingScene):
            self.app.pop()
        self.app.rests_scanning = True
        if self.has_visitor:  # so that the figures include the visit under way
            self._meter.settle()
        self.app.speak_to_staff(self.venue.house.settings.language)
        self.app.push(EnterPinScene(self.app, self.venue.pin, lambda: self.app.push(StaffScene(self)), _("Staff")))

    def _hand_back(self) -> None:
        """From staff to the visitor, as it was."""
        self.app.language_choice.for_staff, self.app.rests_scanning = None, False

    def _recover(self, error: Exception) -> None:
        log.error("Returning to the attract loop after an error", exc_info=error)
        self._is_plain = self._failed_at is not None and self.app.time - self._failed_at < _RELAPSE_SECONDS
        self._failed_at = self.app.time
        try:
            self.end_visit()
        except Exception:
            log.exception("The attract loop failed too, so a plain one stands in")
            self._is_plain = True
            self.end_visit()
