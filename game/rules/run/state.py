"""A run: Ziltch goes against a row of targets, with a pick after each stage."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import Any, Self

from game.rules.errors import IllegalMove, RecordError, Refusal
from game.rules.events import AllScoring, GameEnded, TurnBegan, Ziltched
from game.rules.moves import Move, Stick
from game.rules.run.account import Account, Sum, tens
from game.rules.run.charms import CHARMS, NEST_EGG_DICE, NEST_EGG_TIMES, PIGGY_SHARE, UMBRELLA_TIMES
from game.rules.run.dice import PLAIN
from game.rules.run.events import (
    Banked,
    DieLost,
    LifeLost,
    Picked,
    Rescued,
    Robbed,
    StageBegan,
    StageCleared,
    StageMissed,
    Tallied,
)
from game.rules.run.items import Die
from game.rules.run.moves import Pass, Pick, Place, RunRoll, Take
from game.rules.run.runner import Runner
from game.rules.run.scoring import Setting, accounts
from game.rules.run.terms import TWISTS, RunOptions, Terms
from game.rules.state import Events, SheetRow, State, replaced
from game.rules.ziltch_scoring import DICE

MAX_STARS = 3
SPARE_GO_SHARE = 0.25  # of the stage's target, for each go to spare
SPARE_LIFE_SHARE = 0.5  # of the last target, for each life left at the end
PARTY_SHARE = 0.5  # of the target, for reaching it at a party
ALL_DICE = tuple(range(DICE))


class RunRefusal(Enum):
    PICK_FIRST = "an offer must be picked or passed first"
    PLACE_FIRST = "the player's bumper must be placed first"
    NOT_OFFERED = "that is not on offer"
    ALREADY_HELD = "the player has that charm already"
    NO_ROOM = 'there is no room, so name what it replaces, as in "pick pinball for umbrella"'
    CANNOT_GIVE_UP = "only something of its kind may be given up for it, and only when there is no room"
    NOTHING_TO_PLACE = "there is no bumper to place"


@dataclass(frozen=True, slots=True)
class Go:
    hand: int = 0
    throws: int = 0
    aside: tuple[tuple[int, ...], ...] = ()
    """The ids of the dice out of play, grouped by throw. After All Scoring all six are, until the next throw."""
    faces: Mapping[int, int] = field(default_factory=dict, hash=False)
    """What each die last showed."""
    thrown: Mapping[int, Die] = field(default_factory=dict, hash=False)
    """The last throw by id, while it waits for a pick."""
    accounts: tuple[Account, ...] = ()

    @property
    def all_scoring(self) -> bool:
        return sum(map(len, self.aside)) == DICE

    @property
    def loose(self) -> tuple[int, ...]:
        taken = sum(self.aside, ())
        return tuple(die for die in ALL_DICE if die not in taken) or ALL_DICE


@dataclass(frozen=True, slots=True, kw_only=True)
class RunState(State):
    game = "arcade"
    record_format = 2
    max_players = 4
    move_kinds = (RunRoll, Take, Stick, Pick, Pass, Place)
    options_type = RunOptions
    at_table = False
    counts_if_ended_early = True

    options: RunOptions
    runners: tuple[Runner, ...]
    stage: int = 0
    """From 0. While offers wait, it is the stage just played."""
    picking: tuple[int, ...] = ()
    """The seats that have yet to pick."""
    go: Go = field(default_factory=Go)
    throws: int = 0
    """Made in this stage's tray, by everyone."""
    spent: tuple[int, ...] = ()
    """The pieces of its furniture that are used up."""

    @classmethod
    def start(cls, players: int, options: Any = None) -> Self:
        options = options or RunOptions()
        if (players > 1) != (options.way == "party"):
            raise RecordError('the way "party" takes 2 to 4 players, and every other way takes one')
        return cls.begun(options, (Runner(options.lives),) * players)

    @classmethod
    def begun(cls, options: RunOptions, runners: tuple[Runner, ...]) -> Self:
        """The first stage, for players who may have a build already."""
        return cls(options=options, runners=runners)._begin_stage(0)

    @property
    def me(self) -> Runner:
        return self.runners[self.seat]

    @property
    def terms(self) -> Terms:
        return self.options.stages[self.stage]

    @property
    def score(self) -> int:
        return self.me.score

    @property
    def lives(self) -> int:
        return self.me.lives

    @property
    def banked(self) -> int:
        return self.me.banked

    @property
    def goes_left(self) -> int:
        return self.me.goes_left

    @property
    def hand(self) -> int:
        return self.go.hand

    @property
    def needed(self) -> int:
        return self.terms.target - self.banked

    @property
    def is_party(self) -> bool:
        """Then everyone plays all their goes, so that reaching the target early costs nobody a throw."""
        return self.options.way == "party"

    @property
    def sheltered(self) -> bool:
        """Whether the umbrella would turn a ziltch away."""
        return self.holds("umbrella") and not self.me.rescued

    @property
    def at_risk(self) -> int:
        """What a ziltch would take from the hand."""
        return 0 if self.sheltered else self.hand - self._saved().total

    @property
    def offers(self) -> tuple[str, ...]:
        return self.terms.offers if self.picking else ()

    @property
    def placing(self) -> bool:
        return not (self.picking or self.me.bumper or self.over) and self.holds("toadstool")

    @property
    def completed(self) -> bool:
        return all(len(runner.stars) == len(self.options.stages) for runner in self.runners)

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(runner.score for runner in self.runners)

    @property
    def over(self) -> bool:
        return (not self.lives and not self.is_party) or self.completed

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, total in enumerate(self.totals) if self.over and total == max(self.totals))

    @property
    def dice_to_throw(self) -> int:
        return len(self.go.loose)

    @property
    def asleep(self) -> int:
        """How many charms, from the first, do nothing in this stage."""
        return int(self.terms.twist == "hush")

    def holds(self, charm: str) -> bool:
        return charm in self.me.charms[self.asleep :]

    def must_give_up(self, item: str) -> tuple[str, ...]:
        return self.me.must_give_up(item)

    def accounts(self) -> tuple[Account, ...]:
        """Every legal pick from the last throw, fewest dice first."""
        return self.go.accounts

    def account(self, dice: Iterable[int]) -> Account | None:
        """None unless those dice are a legal pick."""
        wanted = tuple(sorted(dice))
        return next((account for account in self.go.accounts if account.dice == wanted), None)

    def banking(self, pick: Account | None = None) -> Account:
        """What sticking would bank, after that pick from the last throw."""
        bank = Sum()
        bank.add("bonus", "hand", self.hand + (pick.total if pick else 0))
        if "tortoise" in self.me.charms and NEST_EGG_DICE <= self.dice_to_throw - len(pick.dice if pick else ()) < DICE:
            for charm in self.me.working(self.asleep):
                if charm.does.id == "tortoise":
                    bank.multiply("charm", charm.id, NEST_EGG_TIMES, charm.slot)
        return bank.account()

    def grown_by(self, roll: RunRoll) -> Self:
        """With the charms as they stand for scoring that throw."""
        return self._with(self.me.after_growth("piece", sum(each.broke + each.lit for each in roll.landings)))

    def sheet(self) -> list[SheetRow]:
        rows: list[SheetRow] = [
            ("stages_cleared", tuple(sum(map(bool, runner.stars)) for runner in self.runners)),
            ("stars", tuple(sum(runner.stars) for runner in self.runners)),
            ("charms", tuple(len(runner.charms) for runner in self.runners)),
            ("special_dice", tuple(DICE - runner.dice.count(PLAIN) for runner in self.runners)),
        ]
        return [*rows, ("lives", (self.lives,))] if self.options.lives else rows

    def _throw_refusal(self) -> Enum | None:
        if self.picking:
            return RunRefusal.PICK_FIRST
        if self.placing:
            return RunRefusal.PLACE_FIRST
        return Refusal.SET_ASIDE_FIRST if self.go.thrown else None

    def _candidates(self) -> Iterator[Move]:
        """A bumper may stand anywhere, so one place stands for all."""
        yield from (Take(account.dice) for account in self.go.accounts)
        yield from (Pick(item, old) for item in self.offers for old in self.must_give_up(item) or (None,))
        yield from (Stick(), Pass(), Place(8, 4))

    def _apply(self, move: Move) -> tuple[Self, Events]:
        if isinstance(move, RunRoll):
            return self._roll(move)
        if isinstance(move, Pick | Pass):
            return self._pick(move)
        if isinstance(move, Place):
            if not self.placing:
                raise IllegalMove(RunRefusal.NOTHING_TO_PLACE)
            return self._with(replace(self.me, bumper=(move.x, move.y))), ()
        if not self.go.throws:
            raise IllegalMove(RunRefusal.PICK_FIRST if self.picking else Refusal.THROW_FIRST)
        if isinstance(move, Take):
            if not self.go.thrown:
                raise IllegalMove(Refusal.ALREADY_SET_ASIDE)
            if not (account := self.account(move.dice)):
                raise IllegalMove(Refusal.DOES_NOT_SCORE if move.dice else Refusal.SET_ASIDE_FIRST)
            return self._take(account)
        if self.go.thrown:
            raise IllegalMove(Refusal.SET_ASIDE_FIRST)
        return self._with(self.me.after_growth("stick"))._end_go(self.banking(), ())

    def _with(self, me: Runner, **changes: Any) -> Self:
        return replace(self, runners=replaced(self.runners, self.seat, me), **changes)

    def _roll(self, roll: RunRoll) -> tuple[Self, Events]:
        go = self.go
        me = self.grown_by(roll).me
        me = replace(me, spent=tuple(sorted({*me.spent, *roll.spent}))) if roll.spent else me
        thrown = {
            die: Die(face, me.dice[die], landing)
            for die, face, landing in zip(go.loose, roll.faces, roll.landings, strict=True)
        }
        charms, twist = tuple(me.working(self.asleep)), TWISTS.get(self.terms.twist or "")
        setting = Setting(charms, twist, go.hand, go.throws + 1, me.goes_left == 1, DICE - me.dice.count(PLAIN))
        faces = {**go.faces, **dict(zip(thrown, roll.faces, strict=True))}
        go = Go(go.hand, go.throws + 1, () if go.all_scoring else go.aside, faces, thrown, accounts(thrown, setting))
        after = self._with(me, go=go, throws=self.throws + 1, spent=tuple(sorted({*self.spent, *roll.spent})))
        if not go.accounts:
            return after._ziltch()
        best = max(go.accounts, key=lambda account: after.banking(account).total)
        if not self._ends_stage(bank := after.banking(best)):
            return after, ()
        return after._end_go(bank, (Tallied(self.seat, best),))

    def _ends_stage(self, bank: Account) -> bool:
        return bank.total >= self.needed and not self.is_party

    def _saved(self) -> Account:
        """From a ziltch."""
        saved = Sum()
        if self.holds("piggy"):
            saved.add("charm", "piggy", tens(self.hand * PIGGY_SHARE), slot=self.me.charms.index("piggy"))
        return saved.account()

    def _take(self, account: Account) -> tuple[Self, Events]:
        go = Go(self.hand + account.total, self.go.throws, (*self.go.aside, account.dice), self.go.faces)
        tallied = Tallied(self.seat, account)
        return replace(self, go=go), (tallied, AllScoring(self.seat)) if go.all_scoring else (tallied,)

    def _ziltch(self) -> tuple[Self, Events]:
        me, seat = self.me, self.seat
        if self.hand and self.sheltered:
            go = replace(self.go, hand=self.hand * UMBRELLA_TIMES, thrown={})
            after, rescued = self._with(replace(me, rescued=True), go=go), (Rescued(seat, "umbrella"),)
            return after._end_go(bank, rescued) if self._ends_stage(bank := after.banking()) else (after, rescued)
        saved = self._saved()
        events: Events = (Ziltched(seat, self.hand - saved.total, run=1, on_purpose=False),)
        events += tuple(DieLost(seat, die, kind) for die, kind in enumerate(me.dice) if kind == "gold")
        robbed = tens(me.banked / 4) if self.terms.twist == "thief" else 0
        if robbed:
            events += (Robbed(seat, robbed),)
        dice = tuple(PLAIN if kind == "gold" else kind for kind in me.dice)
        me = replace(me.after_growth("ziltch"), dice=dice, banked=me.banked - robbed)
        return self._with(me)._end_go(saved, events)

    def _end_go(self, bank: Account, events: Events) -> tuple[Self, Events]:
        me, seat = self.me, self.seat
        me = replace(
            me,
            score=me.score + bank.total,
            banked=me.banked + bank.total,
            goes_left=me.goes_left - 1,
            goes_used=me.goes_used + 1,
            spent=(),
        )
        if bank.total:
            events += (Banked(seat, bank),)
        short = self.terms.target - me.banked
        if short <= 0 and not (self.is_party and me.goes_left):
            me, cleared = self._clear(me)
            events += (cleared,)
        elif not me.goes_left and me.lives:
            me = replace(me, lives=me.lives - 1, goes_left=me.goes if me.lives > 1 else 0)
            events += (LifeLost(seat, short),)
        elif not me.goes_left:
            me = replace(me, stars=(*me.stars, 0))
            events += (StageMissed(seat, short),)
        return self._with(me, go=Go())._pass_turn(events)

    def _clear(self, me: Runner) -> tuple[Runner, StageCleared]:
        bonus, target, spare = Sum(), self.terms.target, max(0, me.goes - me.goes_used)
        bonus.add("bonus", "goes", spare * tens(target * SPARE_GO_SHARE), number=spare)
        stars = max(1, MAX_STARS + 1 - me.goes_used)
        if self.is_party:
            bonus.add("bonus", "target", tens(target * PARTY_SHARE))
            stars = min(MAX_STARS, me.banked // target)
        points = me.banked + bonus.total
        if self.stage == len(self.options.stages) - 1 and not self.options.alone:
            bonus.add("bonus", "lives", me.lives * tens(target * SPARE_LIFE_SHARE), number=me.lives)
        me = replace(me.after_growth("clear"), score=me.score + bonus.total, stars=(*me.stars, stars))
        return me, StageCleared(self.seat, self.stage, points, stars, bonus.account())

    def _pass_turn(self, events: Events) -> tuple[Self, Events]:
        if self.over:
            return self, (*events, GameEnded(self.seat))
        for step in range(1, len(self.runners) + 1):
            seat = (self.seat + step) % len(self.runners)
            if len(self.runners[seat].stars) == self.stage:
                return replace(self, seat=seat), (*events, TurnBegan(seat))
        return self._next_pick(self._last_first() if self.terms.offers else (), events)

    def _last_first(self) -> tuple[int, ...]:
        return tuple(sorted(range(len(self.runners)), key=self.totals.__getitem__))

    def _pick(self, move: Pick | Pass) -> tuple[Self, Events]:
        if not self.picking:
            raise IllegalMove(RunRefusal.NOT_OFFERED)
        if isinstance(move, Pass):
            return self._next_pick(self.picking[1:], ())
        if move.item not in self.offers:
            raise IllegalMove(RunRefusal.NOT_OFFERED, f"the offers are {', '.join(self.offers)}")
        if move.item in self.me.charms:
            raise IllegalMove(RunRefusal.ALREADY_HELD)
        if move.instead_of not in (self.must_give_up(move.item) or (None,)):
            raise IllegalMove(RunRefusal.CANNOT_GIVE_UP if move.instead_of else RunRefusal.NO_ROOM)
        after = self._with(self.me.with_item(move.item, move.instead_of))
        return after._next_pick(self.picking[1:], (Picked(self.seat, move.item, move.instead_of),))

    def _next_pick(self, picking: tuple[int, ...], events: Events) -> tuple[Self, Events]:
        if picking:
            return replace(self, picking=picking, seat=picking[0]), (*events, TurnBegan(picking[0]))
        after = self._begin_stage(self.stage + 1)
        return after, (*events, StageBegan(after.seat, after.stage), TurnBegan(after.seat))

    def _begin_stage(self, stage: int) -> Self:
        """Whoever trails throws first, while the targets still stand."""
        after = replace(self, stage=stage, picking=(), throws=0, spent=(), seat=self._last_first()[0])
        runners = []
        for runner in self.runners:
            goes = max(1, after.terms.goes + sum(CHARMS[charm].goes for charm in runner.charms[after.asleep :]))
            runners.append(
                replace(runner, banked=0, goes=goes, goes_left=goes, goes_used=0, rescued=False, bumper=None)
            )
        return replace(after, runners=tuple(runners))
