"""A run that was saved under Arcade's first rules, which had no charms."""

from functools import partial

from game.language.formats import number
from game.play.arcade_picks import best_pick
from game.play.campaign import state_of
from game.rules.events import Event, GameEnded, Stuck, TurnBegan, Ziltched
from game.rules.games.arcade import LIVES, SPARE_GO_POINTS, ArcadeState, LifeLost, StageCleared
from game.rules.moves import Faces, Stick
from game.tray.launch import Launch
from game.ui.engine.app import App
from game.ui.engine.i18n import _
from game.ui.engine.sound import Sfx
from game.ui.screens.arcade import hud
from game.ui.screens.arcade.go_dice import GoDice
from game.ui.screens.arcade.layout import RunParts, lay_out
from game.ui.screens.arcade.parts import numbered_title
from game.ui.screens.arcade.playing import PlayScene
from game.ui.screens.arcade.receipt import Receipt
from game.ui.screens.arcade.session import Session
from game.ui.widgets import Widget, icon_button
from game.ui.widgets.moments import Moment


class FirstRunScene(PlayScene):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session)
        self.shown = self.state
        """The position as far as it has been shown: after a go, the saved one is already ahead."""
        self.dice = GoDice(app, self.match, self.tray)
        if pick := self.dice.restore():
            self._offer_pick(pick)
        elif not (self.tray.rolling or self.state.go.throws or self.state.goes_used):
            self.title_card.add(self._announcement())

    @property
    def state(self) -> ArcadeState:
        return state_of(self.match)

    def build(self) -> Widget:
        shown, look, stage = self.shown, self.look, self.tray.stage
        self.climb = hud.Climb(shown.terms.target, self.banked, self.hand)
        parts = RunParts(
            icon_button("pause-fill", self.back).keyed("pause").urgent(),
            hud.title(_(look.name), numbered_title(self.campaign, stage), look),
            hud.hearts(shown.lives, 1 if shown.options.alone else LIVES),
            None,
            Widget(self.tray, self.aims),
            hud.score_board(self.score, look, None if shown.options.alone else self.session.chase),
            self.climb,
            hud.goes(shown.goes_left, shown.terms.goes, look),
            hud.hand_at_risk(self.hand),
            Receipt(self.app, (), {}, stage.shown_tip),
            *self._decisions(),
        )
        return Widget(lay_out(parts, self.theme, look), self.title_card, self.moments)

    def update(self, dt: float) -> None:
        self.tray.badges = self.dice.key_badges() if self.uses_keyboard else {}
        if not self.moments.busy:
            self.hand.run_to(self.dice.drafted().go.hand + self.tray.collected)
        super().update(dt)

    def stick(self) -> None:
        if self.deciding and not self.tray.holder and self.dice.drafted().refusal(Stick()) is None:
            self.shown = self.dice.drafted()
            self._show(self.match.play(*self.dice.commit(), Stick()))

    def released(self, launch: Launch) -> None:
        self.match.throw(launch, *self.dice.commit())
        self.shown = self.state
        self.refresh()

    def rested(self, values: dict[int, int]) -> None:
        roll = self.dice.roll(values)
        self.hand.run_to(self.state.go.hand + roll.collected)
        if events := self.match.play(roll):
            self._show(events)
        else:
            pick = best_pick(self.state)
            self.tray.celebrate_zones(self.dice.dice_of(pick))
            self.moments.add(Moment(0.55), Moment(sound=Sfx.KEEP, begin=partial(self._offer_pick, pick)))
        self.refresh()

    def toggle(self, die: int) -> None:
        if self.deciding and not self.tray.holder:
            self.dice.toggle(die)
            self.say_hand(self.dice.drafted().go.hand)
            self.refresh()

    def _decisions(self) -> tuple[Widget, Widget]:
        state = self.dice.drafted() if self.deciding else self.shown
        hand = state.go.hand if self.deciding else 0
        can_stick = self.deciding and state.refusal(Stick()) is None
        clears = can_stick and hand >= state.needed
        if clears:
            banks = _("and clear the stage!")
        elif can_stick:
            banks = _("and bank {points}").format(points=number(hand))
        else:
            banks = _("{points} short").format(points=number(state.needed - hand)) if hand else ""
        return self.decisions(state.dice_to_throw, hand, banks, hand if can_stick else 0, clears)

    def _offer_pick(self, pick: Faces) -> None:
        self.dice.choose(pick)
        self.hand.run_to(self.dice.drafted().go.hand)
        if self.dice.drafted().go.all_scoring:
            self.match.play(*self.dice.commit())
            self.moments.add(self.all_scoring())
            self.moments.then(self.dice.offer)
        self.shown = self.state
        self.say_hand(self.dice.drafted().go.hand)

    def _show(self, events: tuple[Event, ...]) -> None:
        for event in events:
            self.moments.add(*self._moments_of(event))
        self.refresh()

    def _moments_of(self, event: Event) -> list[Moment]:
        match event:
            case Ziltched(lost=lost):
                return self.ziltch(lost)
            case Stuck(points=points):
                return self.banking(points)
            case StageCleared(points=points, spare_goes=spare, stars=stars):
                bonus = spare * SPARE_GO_POINTS
                self.session.note_clear(self.tray.stage, stars, points + bonus)
                return [self.clearing(_("Stage clear!"), stars, spare, bonus, self.state.score)]
            case LifeLost(short_by=short):
                detail = _("{points} short of the target.").format(points=number(short))
                return [self.sign(_("Life lost"), detail, "💔", Sfx.LIFE_LOST)]
            case TurnBegan():
                return [Moment(begin=self._begin_go)]
            case GameEnded():
                return [Moment(begin=self.go_on)]
        return []

    def _begin_go(self) -> None:
        state = self.shown = self.state
        self.banked.run_to(state.banked)
        if (stage := self.session.stage).id != self.tray.stage.id:
            self.tray.show(stage)
            self.world = stage.world
            self.enter()
        self.dice.offer()
        self.refresh()
        if not state.goes_used:
            self.moments.add(self._announcement())

    def _announcement(self) -> Moment:
        heading = f"{_(self.look.name)}  {self.campaign.number(self.tray.stage)}".strip()
        return self.announcement(heading, self.state.terms.target, self.state.terms.goes)
