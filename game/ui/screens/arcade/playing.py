"""A stage in play, under either rules: the tray, the keys, the counters, and the signs that both show."""

from abc import abstractmethod
from functools import partial

import pygame
from pygame import Rect

from game.language.formats import number
from game.rules.ziltch_scoring import DICE
from game.tray.launch import Launch
from game.ui.engine.app import App
from game.ui.engine.i18n import _, ngettext
from game.ui.engine.input import Key
from game.ui.engine.motion import Counter
from game.ui.engine.painter import Painter
from game.ui.engine.sound import Sfx
from game.ui.screens.arcade import hud
from game.ui.screens.arcade.aims import Aims
from game.ui.screens.arcade.pause import RunPause
from game.ui.screens.arcade.plates import dice_under
from game.ui.screens.arcade.session import Session, SessionScreen
from game.ui.screens.arcade.signs import clear_sign, stage_sign
from game.ui.screens.shared.stage.view import StageView
from game.ui.widgets import Action, Widget
from game.ui.widgets.effects import banner, confetti, flying, together
from game.ui.widgets.moments import Moment, Moments

_ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, 1), pygame.K_DOWN: (0, -1)}
_AIM_STEP = 0.75  # edges
_BANNER_HEIGHT = 156  # units, with its shadow


class PlayScene(SessionScreen):
    in_play = True

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session)
        state = session.state
        self.score, self.banked, self.hand = Counter(state.score, 1.1), Counter(state.banked), Counter(0, 0.35)
        self.climb = Widget()
        self.aside: Widget | None = None
        """Off the tray: a sign may cover it when the dice leave no room."""
        self.uses_keyboard = False
        self.moments = Moments(app.sounds, self.refresh)
        self.title_card = Moments(app.sounds)  # apart from the queue, so that a newcomer's first touch can throw
        self.tray = tray = StageView(app, session.stage).as_section()
        tray.may_throw, tray.saved = lambda: self.deciding, lambda: self.match.saved
        tray.on_release, tray.on_rest, tray.on_tap = self.released, self.rested, self.toggle
        self.aims = Aims(tray)
        self._ticked_at = 0.0

    @abstractmethod
    def released(self, launch: Launch) -> None: ...

    @abstractmethod
    def rested(self, values: dict[int, int]) -> None: ...

    @abstractmethod
    def toggle(self, die: int) -> None: ...

    @abstractmethod
    def stick(self) -> None: ...

    @property
    def deciding(self) -> bool:
        return not (self.moments.busy or self.tray.rolling or self.match.state.over)

    @property
    def is_playing_out(self) -> bool:
        return self.moments.busy

    def update(self, dt: float) -> None:
        if self.tray.holder or self.tray.rolling:
            self.title_card.clear()
        self.tray.aiming = self.deciding
        for counter in (self.score, self.banked, self.hand):
            counter.update(dt)
        if self.score.running and self.app.time - self._ticked_at > 0.07:
            self._ticked_at = self.app.time
            self.app.sounds.play(Sfx.TICK, 0.5, step=self.score.value % 5)

    def skip(self) -> bool:
        return self.moments.skip()

    def on_key(self, key: Key) -> bool:
        if key.code == pygame.K_SPACE:
            self.throw()
        elif key.code == pygame.K_s:
            self.stick()
        elif key.code == pygame.K_a:
            self.aims.aim_at_next()
        elif key.code in _ARROWS:
            self.tray.nudge_aim(*(_AIM_STEP * step for step in _ARROWS[key.code]))
        elif key.digit is not None and 1 <= key.digit <= DICE:
            self.toggle(key.digit - 1)
        else:
            return False
        self.uses_keyboard = True
        return True

    def back(self) -> None:
        self.app.push(RunPause(self))

    def throw(self) -> None:
        if self.deciding:
            self.tray.throw_at_aim()

    def felt(self) -> Rect:
        return self.tray.camera.felt

    def decisions(
        self, count: int, hand: int, banks: str, bank: int, should: bool, stakes: str = ""
    ) -> tuple[Widget, Widget]:
        """Throw and Stick. `banks` puts `bank` in words, and `should` makes Stick the one to press.

        `stakes` says what a throw risks, where that is not just the hand.
        """
        throws = ngettext("Throw {count} die", "Throw {count} dice", count).format(count=count)
        # Translators: the second line of the button "Throw 3 dice".
        risks = stakes or (_("and risk {points}").format(points=number(hand)) if hand else "")
        throw, stick = self.throw if self.deciding else None, self.stick if bank else None
        button = hud.Decision(
            "throw",
            throws if throw else _("Throw"),
            risks,
            throw,
            "paper" if should else "primary",
            0 if stakes else hand,
        )
        button.brief = _("Throw")
        return (
            button.throwing(self.tray),
            # Translators: a button: stop throwing and keep the points, as in pontoon.
            hud.Decision("stick", _("Stick"), banks, stick, "primary" if should else "good", bank),
        )

    def say_hand(self, points: int) -> None:
        self.app.announce(_("Hand at risk: {points}.").format(points=number(points)))

    def sign(self, title: str, detail: str, picture: str, sound: Sfx, begin: Action | None = None) -> Moment:
        """Bad news."""
        self.app.announce(title)
        self.app.announce(detail)
        return Moment(1.5, banner(self.felt, title, detail, self.theme.colours.bad, picture), sound, begin)

    def ziltch(self, lost: int) -> list[Moment]:
        detail = _("Nothing scores. {points} lost.").format(points=number(lost)) if lost else _("Nothing scores.")
        self.app.announce(" ".join((_("Ziltch!"), detail)))

        def paint(painter: Painter, share: float) -> None:
            place = self._beside_dice()
            picture = "💥" if place.width > painter.px(440) else None
            banner(lambda: place, _("Ziltch!"), detail, painter.colours.bad, picture)(painter, share)

        return [Moment(0.6, hold=0.4), Moment(1.5, paint, Sfx.ZILTCH, partial(self.hand.run_to, 0))]

    def _beside_dice(self) -> Rect:
        """Room for a banner that leaves the dice to be read."""
        frame = self.tray.camera.frame
        middle = Rect(0, 0, frame.width, self.theme.px(_BANNER_HEIGHT)).move_to(center=self.felt().center)
        places = [middle, middle.move_to(bottom=frame.bottom), middle.move_to(top=frame.top)]
        if self.aside:
            places.append(self.aside.rect.inflate(self.theme.px(36), 0))
        return min(places, key=partial(dice_under, self.tray))

    def all_scoring(self) -> Moment:
        sign = banner(self.felt, _("All scoring!"), _("Throw all six again, or stick."), picture="🔥")
        self.app.announce(_("All scoring!"))
        return Moment(1.4, together(confetti(self.felt, 30), sign), Sfx.ALL_SCORING)

    def banking(self, points: int) -> list[Moment]:
        def bank() -> None:
            self.score.run_to(self.score.target + points)
            self.banked.run_to(self.banked.target + points)
            self.hand.run_to(0)

        self.app.announce(_("Banked {points}").format(points=number(points)))
        points_fly = flying(f"+{number(points)}", lambda: self.tray.camera.rail or self.felt(), lambda: self.climb.rect)
        return [Moment(0.55, points_fly, Sfx.SCORE), Moment(0.3, begin=bank)]

    def clearing(self, title: str, stars: int, spare: int, bonus: int, score: int, more: str = "") -> Moment:
        """`bonus` is for `spare` goes, and `score` is the total with it."""
        words = ngettext("{count} go to spare: +{points}", "{count} goes to spare: +{points}", spare)
        detail = " · ".join(filter(None, (words.format(count=spare, points=number(bonus)) if spare else "", more)))
        detail = detail or _("Just in time!")
        self.app.announce(f"{title} {detail}")
        sign = together(clear_sign(self.felt, self.look, title, stars, detail), confetti(self.felt))
        return Moment(2.3, sign, Sfx.STAGE_CLEAR, partial(self.score.run_to, score), hold=0.5)

    def goal(self, target: int, goes: int) -> str:
        words = ngettext("Bank {target} in {goes} go", "Bank {target} in {goes} goes", goes)
        return words.format(target=number(target), goes=goes)

    def announcement(self, heading: str, target: int, goes: int) -> Moment:
        title, aim = self.tray.stage.shown_title, self.goal(target, goes)
        self.app.announce(f"{title}. {aim}")
        return Moment(1.7, stage_sign(self.felt, self.look, heading, title, aim), Sfx.HAND_OVER)
