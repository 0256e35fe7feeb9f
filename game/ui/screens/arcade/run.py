"""One stage of a run: it turns throws and taps into moves, and shows what they cause."""

from functools import partial

import pygame

from game.language.formats import day_text, number
from game.levels.bosses import BOSSES
from game.levels.run_tray import kinds_of, roll_of, tray_of
from game.play.run_picks import best_pick
from game.players.thrower.decisions import wise_to_stick
from game.rules.events import Event, GameEnded, TurnBegan, Ziltched
from game.rules.moves import Stick
from game.rules.run.account import Account, Line
from game.rules.run.charms import UMBRELLA_TIMES
from game.rules.run.events import Banked, DieLost, LifeLost, Rescued, Robbed, StageCleared, StageMissed, Tallied
from game.rules.run.moves import Place, Take
from game.rules.run.scoring import COLLECTED_POINTS
from game.rules.run.state import RunState
from game.rules.run.terms import ITEMS, TWISTS
from game.tray.cube import Point
from game.tray.furniture import Bumper, Link, Piece, Star, Target, Zone
from game.tray.launch import Launch
from game.ui.engine.app import App
from game.ui.engine.claims import Turn
from game.ui.engine.i18n import _, ngettext, pgettext
from game.ui.engine.input import Key
from game.ui.engine.motion import Counter
from game.ui.engine.pads import Direction
from game.ui.engine.sound import Sfx
from game.ui.screens.arcade import hud
from game.ui.screens.arcade.boss import BossCorner
from game.ui.screens.arcade.boss_faces import Mood
from game.ui.screens.arcade.items import Slots
from game.ui.screens.arcade.layout import RunParts, lay_out
from game.ui.screens.arcade.parts import level_text
from game.ui.screens.arcade.plates import Bands, ChoiceSign, Pointing, StickSign
from game.ui.screens.arcade.playing import PlayScene
from game.ui.screens.arcade.receipt import Receipt, carried, in_pits, left_out, on_sticking
from game.ui.screens.arcade.run_dice import RunDice
from game.ui.screens.arcade.session import Session
from game.ui.screens.arcade.signs import boss_sign
from game.ui.screens.arcade.tally import Tally
from game.ui.screens.shared.seats import turn_of
from game.ui.widgets import Widget, icon_button
from game.ui.widgets.effects import banner
from game.ui.widgets.moments import Moment

_PIECES: dict[type[Piece], str] = {Bumper: "hits", Star: "stars", Target: "broke", Link: "lit"}
_COACHED_STAGES = 2  # after these, the gold button alone says when to stick


def _costs_a_life(state: RunState) -> bool:
    """To stick now."""
    return state.goes_left == 1 and state.lives > 0 and state.banking().total < state.needed


def _stick_words(state: RunState) -> str:
    return _("Lose a life, but keep this") if _costs_a_life(state) else _("Time to stick!")


def _spoken_advice(state: RunState) -> str:
    """The sign points at its button, which a listener must be told."""
    return _("To stick now costs a life, but keeps these points.") if _costs_a_life(state) else _stick_words(state)


class RunScene(PlayScene):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session)
        state = self.shown = self.state
        """The position as far as it has been shown: after a go, the saved one is already ahead."""
        self.is_party = len(self.seats) > 1
        self.dice = RunDice(app, self.match, self.tray)
        self.tally = Tally(self.tray, self.hand, self.refresh)
        self.tray.points = {piece: COLLECTED_POINTS[name] for piece, name in _PIECES.items()}
        self.tray.kinds = kinds_of(state)
        self.tray.show(session.stage, tray_of(session.stage, state))
        has_boss = session.stage.id in BOSSES and session.stage is self.campaign.shipped.get(session.stage.id)
        self.boss = BossCorner(self.tray, self.banked, state.terms.target, not self.is_party) if has_boss else None
        self._plain_aim = self.tray.aim
        self.dice.restore()
        if self.dice.pick:
            self._choose(self.dice.pick)
        elif not (self.tray.rolling or state.throws):
            self._announce()
        self.hand.run_to(self.dice.drafted().hand)
        self._ask_for_bumper()

    @property
    def state(self) -> RunState:
        return self.session.run

    @property
    def deciding(self) -> bool:
        return super().deciding and not self.tray.placing

    @property
    def whose_turn(self) -> Turn | None:
        return turn_of(self.match.record.players, self.seats, self.shown.seat)

    @property
    def _teaches(self) -> bool:
        return self.may_be_new and not self.shown.options.alone

    @property
    def _is_first_choice(self) -> bool:
        """Between sticking and throwing on."""
        return sum(isinstance(move, Take) for move in self.match.record.moves) < len(self.seats)

    def _advises_sticking(self, state: RunState) -> bool:
        """Whoever knows the game makes that call alone."""
        return self.may_be_new and wise_to_stick(state)

    def build(self) -> Widget:
        shown, look, options = self.shown, self.look, self.shown.options
        if self.boss:
            self.boss.saying(_("Boss: {name}").format(name=_(self.boss.boss.name)))
        self._slots = Slots(self.app, shown.me, shown.asleep, shown.terms.twist, self.tally.lit_slot, with_dice=True)
        state = self.dice.drafted() if self.deciding else shown
        bank = state.banking().total if self.deciding and state.refusal(Stick()) is None else 0
        self.climb = hud.Climb(shown.terms.target, self.banked, self.hand, bank - state.hand if bank else 0)
        is_wise = bank > 0 and self._advises_sticking(state)
        throw, stick = self._decisions(state, bank, is_wise)
        coaches = is_wise and (shown.stage < _COACHED_STAGES or _costs_a_life(state))
        explains = bank > 0 and self._teaches and self._is_first_choice and not coaches
        lines = (*self.tally.lines, *(on_sticking(state.banking()) if bank else ()))
        self.aside = Receipt(self.app, lines, self.tally.faces, self._advice())
        parts = RunParts(
            icon_button("pause-fill", self.back).keyed("pause").urgent(),
            hud.title(self._heading(), self.tray.stage.shown_title, look),
            hud.hearts(shown.lives, options.lives) if options.lives else None,
            None if options.alone else self._slots,
            Widget(
                self.tray,
                Bands(self.tray, shown),
                self.aims,
                StickSign(self.tray, _stick_words(state), bank) if coaches else None,
                ChoiceSign(self.tray) if explains else None,
            ),
            hud.standings(self.seats, shown.totals, shown.seat, self.score)
            if self.is_party
            else hud.score_board(self.score, look, None if options.alone else self.session.chase),
            self.climb,
            hud.goes(shown.goes_left, shown.me.goes, look),
            hud.hand_at_risk(self.hand, shown.sheltered),
            self.aside,
            throw,
            stick,
            self.boss and self.boss.perch,
        )
        pointing = Pointing(stick, self.app) if coaches else None
        return Widget(lay_out(parts, self.theme, look), self.boss, pointing, self.title_card, self.moments)

    def update(self, dt: float) -> None:
        self.session.has_aimed |= self.tray.holder is not None or self.tray.aim != self._plain_aim
        may_teach = self.deciding and self._teaches and not (self.dice.pick or self.title_card.busy)
        self.tray.teaching = may_teach and not self.session.has_aimed
        self.tray.badges = self.dice.key_badges() if self.uses_keyboard and self.deciding else {}
        super().update(dt)

    def on_key(self, key: Key) -> bool:
        if key.code == pygame.K_c and not self.shown.options.alone:
            self._slots.open()
            return True
        return super().on_key(key)

    def steer(self, direction: Direction) -> bool:
        if self.tray.placing:
            self.tray.nudge_aim(direction[0], -direction[1])
            self.tree.focus(None)
        return self.tray.placing

    def throw(self) -> None:
        if self.tray.placing:
            self.tray.confirm_bumper()
        else:
            super().throw()

    def stick(self) -> None:
        if self.deciding and not self.tray.holder and self.dice.drafted().refusal(Stick()) is None:
            self.shown = self.dice.drafted()
            events = self.match.play(*self.dice.commit(), Stick())
            self._show([event for event in events if not isinstance(event, Tallied)])

    def released(self, launch: Launch) -> None:
        self.match.throw(launch, *self.dice.commit())
        self.shown = self.state
        self.tally.show()

    def rested(self, values: dict[int, int]) -> None:
        assert self.tray.last_throw is not None
        roll = roll_of(self.tray.last_throw)
        self.dice.landed(roll)
        self.shown = self.shown.grown_by(roll)
        if fell := sum(landing.pit for landing in roll.landings):
            words = ngettext("{count} die fell in a pit.", "{count} dice fell in a pit.", fell)
            self.app.announce(words.format(count=fell))
        if events := self.match.play(roll):
            self._show(list(events))
        else:
            pick = best_pick(self.state)
            self.moments.add(*self._counting(pick), Moment(sound=Sfx.KEEP, begin=partial(self._choose, pick)))
            self.refresh()

    def toggle(self, die: int) -> None:
        if self.deciding and not self.tray.holder and (pick := self.dice.toggled(die)):
            self._choose(pick)

    def _heading(self) -> str:
        shown = self.shown
        if shown.options.alone:
            return self.session.note or _(self.look.name)
        if self.is_party:
            return f"{shown.stage + 1}/{len(shown.options.stages)} {self.seats[shown.seat].name}"
        words = _("Boss · {stage} of {stages}") if shown.terms.twist else _("Stage {stage} of {stages}")
        if shown.options.day:
            is_narrow = self.theme.portrait or self.theme.compact or self.theme.width < 1200
            # Translators: the daily run, and its stage. Very short.
            words = _("Daily {stage}/{stages}") if is_narrow else _("Daily run, {day} · {stage} of {stages}")
        day = day_text(shown.options.day) if shown.options.day else ""
        return words.format(stage=shown.stage + 1, stages=len(shown.options.stages), day=day)

    def _advice(self) -> str:
        if self.tray.placing and self.app.by_buttons:
            return _("Move your bumper, and then place it. It stays for the whole stage.")
        if self._teaches and self.app.by_buttons and not self.match.record.moves:
            return _("Aim at the glow, and throw! Ones, fives and triples score.")
        if self.tray.placing:
            return _("Tap where your bumper should stand. It stays for the whole stage.")
        if self._teaches and not self.match.record.moves:
            return _("Drag the dice to the glow, and let go! Ones, fives and triples score.")
        twist = TWISTS.get(self.shown.terms.twist or "")
        tray, tip = tray_of(self.tray.stage, self.shown), self.tray.stage.shown_tip
        if tray.unlocked:
            best = max((piece.times for _index, piece in tray.standing() if isinstance(piece, Zone)), default=0)
            tip = _("The way is clear. Aim for the ×{times}!").format(times=best) if best else _("The way is clear!")
        return " ".join(filter(None, (_(twist.text) if twist else "", tip)))

    def _decisions(self, state: RunState, bank: int, is_wise: bool) -> tuple[Widget, Widget]:
        # Translators: the second line of the button "Stick". To bank is to make points safe.
        banks = _("and bank {points}").format(points=number(bank)) if bank else ""
        risk = state.at_risk if self.deciding else 0
        stakes = self._stakes(state) if bank else ""
        throw, stick = self.decisions(state.dice_to_throw, risk, banks, bank, is_wise, stakes)
        if bank and _costs_a_life(state):
            stick = hud.costly_stick(bank, state.lives == 1, is_wise, self.stick)
        if self.tray.placing:
            # Translators: the second line of the button "Place".
            throw = hud.Decision("throw", pgettext("verb", "Place"), _("your bumper"), self.throw, "primary")
        return throw, stick

    def _stakes(self, state: RunState) -> str:
        """Of throwing on, where they are not just the hand."""
        if state.sheltered:
            # Translators: the second line of the button "Throw 3 dice". Umbrella is a charm.
            return _("under Umbrella")
        if not _costs_a_life(state):
            return ""
        if self.theme.compact:
            # Translators: the second line of the button "Throw 3 dice". Very short.
            return _("and risk the run") if state.lives == 1 else _("and risk a life")
        words = _("and risk {points} and the run") if state.lives == 1 else _("and risk {points} and a life")
        return words.format(points=number(state.at_risk))

    def _choose(self, pick: Account) -> None:
        self.dice.choose(pick)
        self.tally.show((*pick.lines, *self._notes(pick, self.state)), self.tray.values)
        self.tray.change(tray_of(self.tray.stage, self.state))
        drafted = self.dice.drafted()
        self.hand.run_to(drafted.hand)
        self.say_hand(drafted.hand)
        if drafted.go.all_scoring:
            self.match.play(*self.dice.commit())
            self.moments.add(self.all_scoring(), Moment(begin=self.dice.offer))
        elif self._advises_sticking(drafted):
            self.app.announce(_spoken_advice(drafted))
        self.shown = self.state

    def _counting(self, account: Account) -> list[Moment]:
        self.tray.scoring = {*self.tray.kept, *account.dice}
        return self.tally.counting(account, self._notes(account, self.shown), self.shown.hand, self.shown.needed)

    def _notes(self, pick: Account, state: RunState) -> list[Line]:
        """What ends the sum of a pick that is yet to be taken in that position."""
        return [*in_pits(len(self.tray.fallen)), *left_out(pick, state.banking(pick)), *carried(state.hand)]

    def _rescue(self, charm: str) -> None:
        hand = self.shown.hand
        doubled = Line("charm", charm, (), hand * (UMBRELLA_TIMES - 1), hand * UMBRELLA_TIMES, UMBRELLA_TIMES)
        self.tally.show((*carried(hand), doubled))
        self.hand.run_to(doubled.total)

    def _show(self, events: list[Event]) -> None:
        self.moments.add(*(moment for event in events for moment in self._moments_of(event)))
        if isinstance(events[-1], Rescued):  # the go goes on
            self.moments.then(self._catch_up)
        self.refresh()

    def _moments_of(self, event: Event) -> list[Moment]:
        match event:
            case Tallied(account=account):
                return [*self._counting(account), Moment(0.3, begin=partial(self.dice.set_aside, account))]
            case Banked(account=account):
                fly, count = self.banking(account.total)
                falls = account.total >= self.shown.needed and not self.is_party
                hit = self._reaction("beaten" if falls else "hurt", 0.5)
                return [*self.tally.adding(account), fly, count, *hit, *self._overtaking(event.seat)]
            case Ziltched(lost=lost):
                pause, verdict = self.ziltch(lost)
                return [pause, *self._reaction("gloating"), verdict]
            case Rescued(charm=charm):
                item, detail = ITEMS[charm], _("Nothing scores, but your hand doubles!")
                self.app.announce(detail)
                sign = banner(self.felt, _(item.name), detail, self.theme.colours.good, item.picture)
                return [Moment(0.6, hold=0.4), Moment(1.5, sign, Sfx.BONUS, partial(self._rescue, charm))]
            case DieLost(kind=kind):
                # Translators: {name} is a special die, such as Gold Die.
                title = _("{name} lost!").format(name=_(ITEMS[kind].name))
                return [self.sign(title, _("A plain die takes its place."), ITEMS[kind].picture, Sfx.WIPE)]
            case Robbed(points=points):
                thief, detail = TWISTS["thief"], _("{points} taken from your bank.").format(points=number(points))
                take = partial(self.banked.run_to, self.shown.banked - points)
                return [self.sign(_(thief.name), detail, thief.picture, Sfx.WIPE, take)]
            case StageCleared():
                return [self._cleared(event)]
            case LifeLost(short_by=short) if not self.state.over:
                words = _("{points} to go. Your bank stays.") if self.state.banked else _("{points} to go.")
                return [self.sign(_("Life lost"), words.format(points=number(short)), "💔", Sfx.LIFE_LOST)]
            case LifeLost(short_by=short) | StageMissed(short_by=short):
                detail = _("{points} short of the target.").format(points=number(short))
                return [self.sign(_("Out of goes"), detail, "💔", Sfx.LIFE_LOST)]
            case TurnBegan() | GameEnded():
                return [*self._party_verdict(), Moment(begin=self._begin_go)]
        return []

    def _party_verdict(self) -> list[Moment]:
        """A party's boss answers once, when everyone has played."""
        stars = [runner.stars[self.shown.stage :] for runner in self.state.runners]
        if not (self.is_party and all(stars)):
            return []
        return self._reaction("beaten" if any(each[0] for each in stars) else "gloating", 1.2)

    def _reaction(self, mood: Mood, seconds: float = 0) -> list[Moment]:
        return [Moment(seconds, begin=partial(self.boss.react, mood))] if self.boss else []

    def _overtaking(self, seat: int) -> list[Moment]:
        chase, total = self.session.chase, self.state.totals[seat]
        if self.is_party or chase.to_beat(total) == chase.to_beat(self.shown.score):
            return []
        words = _("Up to no. {rank}!").format(rank=chase.rank(total))
        self.app.announce(words)
        return [Moment(1.0, banner(self.felt, words, picture="🏆"), Sfx.BONUS)]

    def _cleared(self, event: StageCleared) -> Moment:
        # The map's best is for a stage played alone, which has no charms to match a run's points with.
        self.session.note_clear(self.tray.stage, event.stars, event.points if self.shown.options.alone else 0)
        self.session.note_win()
        none = Line("bonus", "", (), 0, 0)
        lines = {line.name: line for line in event.account.lines}
        goes, lives = lines.get("goes", none), lines.get("lives", none)
        more = _("Lives to spare: +{points}").format(points=number(lives.plus)) if lives.plus else ""
        title = _("Boss beaten!") if self.shown.terms.twist else _("Stage clear!")
        if self.is_party:
            title, more = _("Target reached!"), _("Bonus: +{points}").format(points=number(event.account.total))
        elif self.boss:
            # Translators: {name} is a boss's name, which cannot be inflected.
            title = _("You beat {name}!").format(name=_(self.boss.boss.name))
        return self.clearing(title, event.stars, goes.number, goes.plus, self.state.totals[event.seat], more)

    def _begin_go(self) -> None:
        before, state = self.shown, self.state
        self.session.last_sums[before.seat] = self.tally.lines, self.tally.faces
        if state.over or state.offers or state.stage != before.stage:
            self.go_on()
            return
        if state.seat != before.seat:
            self.score, self.banked = Counter(state.score, 1.1), Counter(state.banked)
            self.title_card.add(self._turn_sign())
            if self.boss:
                self.boss.banked = self.banked
        self.banked.run_to(state.banked)
        self.tally.show()
        self.tray.kinds = kinds_of(state)
        self.dice.offer()
        self._catch_up()
        self._ask_for_bumper()

    def _catch_up(self) -> None:
        self.shown = self.state
        self.tray.change(tray_of(self.tray.stage, self.state))
        self.refresh()

    def _turn_sign(self) -> Moment:
        seat = self.seats[self.state.seat]
        words = _("{name} to throw").format(name=seat.name)
        self.app.announce(words)
        return Moment(1.3, banner(self.felt, words, colour=seat.colour, picture=seat.badge()), Sfx.HAND_OVER)

    def _announce(self) -> None:
        state, stage = self.state, self.tray.stage
        if twist := TWISTS.get(state.terms.twist or ""):
            goal = self.goal(state.terms.target, state.me.goes)
            self.app.announce(_("BOSS") + f": {stage.shown_title}. {_(twist.text)} {goal}")
            entrance = Moment(3.4, boss_sign(self.felt, self.look, stage, twist, goal), Sfx.TENSION, hold=1)
            self.moments.add(entrance, *self._reaction("stern"))
        else:
            heading = f"{_(self.look.name)}  {self.campaign.place_in_run(state)}".strip()
            if state.options.day:
                heading = _("Daily run, {day}").format(day=day_text(state.options.day))
            elif state.options.level > 1:
                heading = f"{level_text(state.options.level)} · {heading}"
            self.title_card.add(self.announcement(heading, state.terms.target, state.me.goes), *self._reaction("stern"))
        self.app.announce(self.tray.describe())
        if self.is_party:
            (self.moments if twist else self.title_card).add(self._turn_sign())

    def _ask_for_bumper(self) -> None:
        if self.state.placing and not self.tray.place_bumper(self._place):
            self._place(self.tray.aim)  # the rules want a place, though this stage has no room
        elif self.tray.placing:
            self.app.announce(self._advice())

    def _place(self, place: Point) -> None:
        self.match.play(Place(*place))
        self.title_card.clear()
        self._catch_up()
