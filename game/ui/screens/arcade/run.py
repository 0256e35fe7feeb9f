"""A run in play: it turns throws and taps into moves, and shows what they cause."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect

from game.play.arcade_picks import best_pick
from game.play.campaign import Campaign, state_of
from game.play.match import Match
from game.rules.arcade_scoring import ArcadeRoll
from game.rules.events import Event, GameEnded, Stuck, TurnBegan, Ziltched
from game.rules.games.arcade import LIVES, SPARE_GO_POINTS, ArcadeState, LifeLost, StageCleared
from game.rules.moves import Faces, Stick
from game.rules.record import Record
from game.rules.ziltch_scoring import DICE
from game.tray.launch import Launch
from game.ui.engine.app import App
from game.ui.engine.i18n import _, ngettext
from game.ui.engine.input import Key
from game.ui.engine.motion import Counter
from game.ui.engine.scene import Scene
from game.ui.engine.sound import Sfx
from game.ui.screens.arcade import hud
from game.ui.screens.arcade.go_dice import GoDice
from game.ui.screens.arcade.layout import RunParts, lay_out
from game.ui.screens.arcade.parts import (
    ArcadeScreen,
    music_button,
    music_label,
    numbered_title,
    switch_music,
)
from game.ui.screens.arcade.results import RunResultsScene
from game.ui.screens.arcade.signs import clear_sign, stage_sign
from game.ui.screens.shared.launch import take_match
from game.ui.screens.shared.pause import PauseScene
from game.ui.screens.shared.stage.view import StageView
from game.ui.widgets import Button, Label, Widget, icon_button
from game.ui.widgets.effects import banner, confetti, flying, together
from game.ui.widgets.loading import LoadingScene
from game.ui.widgets.moments import Moment, Moments

_ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, 1), pygame.K_DOWN: (0, -1)}
_AIM_STEP = 0.75  # edges


def open_run(app: App, campaign: Campaign, find: Callable[[], Record], replacing: bool = False) -> None:
    """Opens a new or saved run over the present scene, or in its place. `find` runs off the frame loop."""
    show, elsewhere = app.replace if replacing else app.push, _("That run is open in another window.")
    take_match(app, find, lambda match: show(_scene(app, match, campaign)), elsewhere)


def scene_of_run(app: App, match: Match) -> Scene:
    return OpeningScene(app, match)


def _scene(app: App, match: Match, campaign: Campaign) -> Scene:
    if match.state.over:
        return RunResultsScene(app, match, campaign, lambda next_run: open_run(app, campaign, lambda: next_run, True))
    return RunScene(app, match, campaign)


class OpeningScene(LoadingScene[Campaign]):
    """Reads the stages for a run that is opened from outside Arcade, and gives way to it."""

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self._match = match
        self._gave_way = False

    def read(self) -> Campaign:
        return Campaign(self.app.store)

    def build(self) -> Widget:
        return self.stand_in()

    def enter(self) -> None:
        self._gave_way = True
        self.app.replace(_scene(self.app, self._match, self.held))

    def leave(self) -> None:
        if not self._gave_way:
            self._match.leave()


class RunPause(PauseScene):
    def game_button(self) -> Widget:
        return Button(music_label(self), lambda: switch_music(self), "music-notes").keyed("music")


class RunScene(ArcadeScreen):
    in_play = True

    def __init__(self, app: App, match: Match, campaign: Campaign) -> None:
        super().__init__(app)
        self.match, self.campaign = match, campaign
        self.shown = self.state
        """The position as far as it has been shown: after a go, the saved one is already ahead."""
        self.score, self.banked, self.hand = (
            Counter(self.state.score, 1.1),
            Counter(self.state.banked),
            Counter(0, 0.35),
        )
        self._climb = Widget()
        self._ticked_at = 0.0
        self._keyboard = self._at_results = False
        self.moments = Moments(app.sounds, self.refresh)
        self._title_card = Moments(app.sounds)  # apart from the queue, so that a newcomer's first touch can throw
        self.tray = tray = StageView(app, campaign.stage(self.state.terms))
        self.world = tray.stage.world
        tray.may_throw, tray.saved = lambda: self.deciding, lambda: match.saved
        tray.on_release, tray.on_rest, tray.on_tap = self._released, self._rested, self._toggle
        self.dice = GoDice(app, match, tray)
        if pick := self.dice.restore():
            self._offer_pick(pick)
        elif not (tray.rolling or self.state.go.throws or self.state.goes_used):
            self._title_card.add(self._announcement())

    @property
    def state(self) -> ArcadeState:
        return state_of(self.match)

    @property
    def deciding(self) -> bool:
        return not (self.moments.busy or self.tray.rolling or self.state.over)

    @property
    def is_playing_out(self) -> bool:
        return self.moments.busy

    def build(self) -> Widget:
        shown, look, compact = self.shown, self.look, self.theme.compact
        self._climb = hud.Climb(shown.terms.target, self.banked, self.hand)
        parts = RunParts(
            icon_button("pause-fill", self.back).keyed("pause"),
            Label(numbered_title(self.campaign, self.tray.stage), 32, align="left", weight="black"),
            hud.hearts(shown.lives, 1 if shown.options.alone else LIVES, 36 if compact else 50),
            music_button(self),
            self.tray,
            hud.score_board(self.score, look),
            self._climb,
            hud.goes(shown.goes_left, shown.terms.goes, look),
            hud.hand_at_risk(self.hand),
            Label(self._advice(), 23, wrap=True),
            *self._decisions(),
        )
        return Widget(lay_out(parts, self.theme, look), self._title_card, self.moments)

    def update(self, dt: float) -> None:
        if self.tray.holder or self.tray.rolling:
            self._title_card.clear()
        self.tray.aiming = self.deciding
        untouched = not self.match.record.moves and self.tray.stage is self.campaign.built_in[0]
        self.tray.teaching = untouched and self.deciding and not self._title_card.busy
        self.tray.badges = self.dice.key_badges() if self._keyboard else {}
        if not self.moments.busy:
            self.hand.run_to(self.dice.drafted().go.hand + self.tray.collected)
        for counter in (self.score, self.banked, self.hand):
            counter.update(dt)
        if self.score.running and self.app.time - self._ticked_at > 0.07:
            self._ticked_at = self.app.time
            self.app.sounds.play(Sfx.TICK, 0.5, step=self.score.value % 5)

    def skip(self) -> bool:
        return self.moments.skip()

    def on_key(self, key: Key) -> bool:
        if key.code == pygame.K_SPACE:
            self._throw()
        elif key.code == pygame.K_s:
            self._stick()
        elif key.code in _ARROWS:
            self.tray.nudge_aim(*(_AIM_STEP * step for step in _ARROWS[key.code]))
        elif key.digit is not None and 1 <= key.digit <= DICE:
            self._toggle(key.digit - 1)
        else:
            return False
        self._keyboard = True
        return True

    def back(self) -> None:
        self.app.push(RunPause(self.app, self.match))

    def leave(self) -> None:
        super().leave()
        if not self._at_results:
            self.match.leave()

    def _decisions(self) -> tuple[Widget, Widget]:
        state = self.dice.drafted() if self.deciding else self.shown
        hand, count = state.go.hand if self.deciding else 0, state.dice_to_throw
        can_stick = self.deciding and state.refusal(Stick()) is None
        clears = can_stick and hand >= state.needed
        if clears:
            banks = _("and clear the stage!")
        elif can_stick:
            banks = _("and bank {points:,}").format(points=hand)
        else:
            banks = _("{points:,} more first").format(points=state.needed - hand) if hand else ""
        throws = (
            ngettext("Throw {count} die", "Throw {count} dice", count).format(count=count)
            if self.deciding
            else _("Throw")
        )
        risks = _("and risk {points:,}").format(points=hand) if hand else ""
        return (
            hud.Decision(
                "throw", throws, risks, self._throw if self.deciding else None, "plain" if clears else "primary"
            ),
            hud.Decision(
                "stick", _("Stick"), banks, self._stick if can_stick else None, "primary" if clears else "good"
            ),
        )

    def _advice(self) -> str:
        if self.shown.options.alone:
            return _(self.tray.stage.tip)
        rolls = sum(isinstance(move, ArcadeRoll) for move in self.match.record.moves)
        if not rolls:
            return _("Drag the dice to the glow, and let go!")
        if self.dice.pick and rolls <= 2:
            return _("Ones, fives and triples score. Stick to bank them, or throw the rest.")
        if len(self.dice.pick) > 1 and rolls <= 5 and not self.shown.stage:
            return _("Tap a die on the rail to throw it again.")
        return _(self.tray.stage.tip)

    def _throw(self) -> None:
        if self.deciding:
            self.tray.throw_at_aim()

    def _stick(self) -> None:
        if self.deciding and not self.tray.holder and self.dice.drafted().refusal(Stick()) is None:
            self.shown = self.dice.drafted()
            self._show(self.match.play(*self.dice.commit(), Stick()))

    def _released(self, launch: Launch) -> None:
        self.match.throw(launch, *self.dice.commit())
        self.shown = self.state
        self.refresh()

    def _rested(self, values: dict[int, int]) -> None:
        roll = self.dice.roll(values)
        self.hand.run_to(self.state.go.hand + roll.collected)
        if events := self.match.play(roll):
            self._show(events)
        else:
            pick = best_pick(self.state)
            self.tray.celebrate_zones(self.dice.dice_of(pick))
            self.moments.add(Moment(0.55), Moment(sound=Sfx.KEEP, begin=partial(self._offer_pick, pick)))
        self.refresh()

    def _offer_pick(self, pick: Faces) -> None:
        self.dice.choose(pick)
        self.hand.run_to(self.dice.drafted().go.hand)
        if self.dice.drafted().go.all_scoring:
            self.match.play(*self.dice.commit())
            sign = banner(self._felt, _("All scoring!"), _("Throw all six again, or stick."), picture="🔥")
            self.app.announce(_("All scoring!"))
            self.moments.add(Moment(1.4, together(confetti(self._felt, 30), sign), Sfx.ALL_SCORING))
            self.moments.then(self.dice.offer)
        self.shown = self.state
        self._say_hand()

    def _say_hand(self) -> None:
        self.app.announce(_("Hand at risk: {points:,}.").format(points=self.dice.drafted().go.hand))

    def _toggle(self, die: int) -> None:
        if self.deciding and not self.tray.holder:
            self.dice.toggle(die)
            self._say_hand()
            self.refresh()

    def _felt(self) -> Rect:
        return self.tray.camera.felt

    def _show(self, events: tuple[Event, ...]) -> None:
        for event in events:
            self.moments.add(*self._moments_of(event))
        self.refresh()

    def _moments_of(self, event: Event) -> list[Moment]:
        bad, shown = self.theme.colours.bad, self.shown
        match event:
            case Ziltched(lost=lost):
                detail = _("Nothing scores. {points:,} lost.").format(points=lost) if lost else _("Nothing scores.")
                sign = banner(self._felt, _("Ziltch!"), detail, bad, "💥")
                self.app.announce(detail)
                return [Moment(0.6, hold=0.4), Moment(1.4, sign, Sfx.ZILTCH, partial(self.hand.run_to, 0))]
            case Stuck(points=points):
                self.app.announce(_("Banked {points:,}").format(points=points))
                points_fly = flying(
                    f"+{points:,}", lambda: self.tray.camera.rail or self._felt(), lambda: self._climb.rect
                )
                return [Moment(0.55, points_fly, Sfx.SCORE), Moment(0.3, begin=partial(self._bank, shown, points))]
            case StageCleared(points=points, spare_goes=spare, stars=stars):
                self.campaign.progress.note_clear(shown.terms.id, stars, points + spare * SPARE_GO_POINTS)
                bonus = ngettext("{count} go to spare: +{points:,}", "{count} goes to spare: +{points:,}", spare)
                detail = bonus.format(count=spare, points=spare * SPARE_GO_POINTS) if spare else _("Just in time!")
                self.app.announce(" ".join((_("Stage clear!"), detail)))
                sign = together(
                    clear_sign(self._felt, self.look, _("Stage clear!"), stars, detail), confetti(self._felt)
                )
                return [Moment(2.6, sign, Sfx.STAGE_CLEAR, lambda: self.score.run_to(self.state.score))]
            case LifeLost(short_by=short):
                detail = _("{points:,} short of the target.").format(points=short)
                self.app.announce(": ".join((_("Life lost"), detail)))
                return [Moment(1.6, banner(self._felt, _("Life lost"), detail, bad, "💔"), Sfx.LIFE_LOST)]
            case TurnBegan():
                return [Moment(begin=self._begin_go)]
            case GameEnded():
                return [Moment(begin=self._go_to_results)]
        return []

    def _go_to_results(self) -> None:
        self._at_results = True
        self.app.replace(_scene(self.app, self.match, self.campaign))

    def _bank(self, before: ArcadeState, points: int) -> None:
        self.score.run_to(before.score + points)
        self.banked.run_to(before.banked + points)
        self.hand.run_to(0)

    def _begin_go(self) -> None:
        state = self.shown = self.state
        self.banked.run_to(state.banked)
        if state.terms.id != self.tray.stage.id:
            self.tray.show(self.campaign.stage(state.terms))
            self.world = self.tray.stage.world
            self.enter()
        self.dice.offer()
        self.refresh()
        if not state.goes_used:
            self.moments.add(self._announcement())

    def _announcement(self) -> Moment:
        stage, terms = self.tray.stage, self.state.terms
        heading = f"{_(self.look.name)}  {self.campaign.number(stage)}".strip()
        aim = ngettext("Bank {target:,} in {goes} go", "Bank {target:,} in {goes} goes", terms.goes)
        aim = aim.format(target=terms.target, goes=terms.goes)
        self.app.announce(f"{_(stage.title)}. {aim}")
        return Moment(1.7, stage_sign(self._felt, self.look, heading, _(stage.title), aim), Sfx.HAND_OVER)
