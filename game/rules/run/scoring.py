"""What each pick from a throw is worth: the combinations, then each die, what was collected, and the multipliers."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from game.rules.run.account import Account, Source, Sum
from game.rules.run.charms import SIX_POINTS, ZONE_TWO_POINTS
from game.rules.run.combinations import Pick, Shown, scoring_picks
from game.rules.run.dice import GOLD_TIMES, HEAVY_POINTS, HOMING_POINTS, KINDS
from game.rules.run.items import Die, Item, Scoring
from game.rules.run.moves import Landing
from game.rules.run.runner import Working

COLLECTED_POINTS = {"hits": 25, "stars": 100, "broke": 100, "lit": 100}
VOLCANO_TIMES = 3


class Setting(NamedTuple):
    """All but the throw that bears on its score."""

    charms: tuple[Working, ...]
    twist: Item | None
    hand: int
    throws: int
    last_go: bool
    special_dice: int


def accounts(thrown: Mapping[int, Die], setting: Setting) -> tuple[Account, ...]:
    """One for each legal pick, fewest dice first. Empty for a ziltch."""
    held = {charm.id for charm in setting.charms}
    ids = [die for die in thrown if not thrown[die].landing.pit]
    ids.sort(key=lambda die: (thrown[die].face, -thrown[die].landing.times))
    picks = scoring_picks(tuple(_shown(thrown[die], held) for die in ids), "cherries" in held, "rainbow" in held)
    if not picks:
        return ()
    sums = Landing._make(map(sum, zip(*(die.landing for die in thrown.values()), strict=True)))
    most = sum(len(each.places) for each in picks[-1])
    return tuple(_account(pick, most, ids, thrown, sums, setting) for pick in picks)


def _shown(die: Die, held: set[str]) -> Shown:
    in_zone = die.landing.times > 1
    if die.face == 1:
        return Shown(1, "one", 100)
    if die.face == 2 and in_zone and "ducks" in held:
        return Shown(2, "ducks", ZONE_TWO_POINTS)
    if die.kind == "homing" and in_zone:
        return Shown(die.face, "homing", HOMING_POINTS)
    if die.face == 5:
        return Shown(5, "five", 50)
    if die.face == 6 and "ladybird" in held:
        return Shown(6, "ladybird", SIX_POINTS)
    return Shown(die.face, "", 0)


def _account(
    pick: Pick, most: int, ids: Sequence[int], thrown: Mapping[int, Die], sums: Landing, setting: Setting
) -> Account:
    score = Sum()
    shares: dict[int, float] = {}
    slots = {charm.id: charm.slot for charm in setting.charms}
    for name, places, points in pick:
        dice = tuple(sorted(ids[place] for place in places))
        score.add("combination", name, points, dice, slot=slots.get(name))
        shares |= dict.fromkeys(dice, points / len(dice))
    _score_dice(score, shares, thrown, setting)
    _score_collected(score, thrown, sums)

    kept = tuple(thrown[die] for die in shares)
    scoring = Scoring(kept, tuple(thrown.values()), sums, setting.throws, setting.last_go, setting.special_dice)
    for slot, name, does, _grown in setting.charms:
        if does.plus:
            score.add("charm", name, does.plus(scoring), slot=slot)
    for each in kept:
        if each.kind == "gold":
            score.multiply("die", "gold", GOLD_TIMES)
    for slot, name, does, grown in setting.charms:
        score.multiply("charm", name, does.times(scoring) if does.times else grown, slot)
    if setting.twist and setting.twist.id == "encore" and setting.throws == 1:
        score.multiply("twist", "encore", 0.5)
    for slot, name, does, _grown in setting.charms if len(kept) == len(thrown) else ():
        if does.id == "volcano":
            score.add("charm", name, (setting.hand + score.total) * (VOLCANO_TIMES - 1), slot=slot)
    return score.account(tuple(sorted(shares)), most - len(shares))


def _score_dice(score: Sum, shares: Mapping[int, float], thrown: Mapping[int, Die], setting: Setting) -> None:
    """Each cause in turn, for all the dice, so that a line only ever multiplies what stands above it."""
    worths = dict(shares)

    def multiply(source: Source, name: str, times_of: Callable[[Die], float], slot: int | None = None) -> None:
        for die, worth in worths.items():
            if (times := times_of(thrown[die])) != 1:
                score.add(source, name, score.rounded(worth * (times - 1)), (die,), times, slot=slot, on=worth)
                worths[die] *= times

    for die in worths:
        if thrown[die].kind == "heavy":
            score.add("die", "heavy", HEAVY_POINTS, (die,))
            worths[die] += HEAVY_POINTS
    multiply("zone", "zone", lambda die: die.landing.times)
    for kind in KINDS.values():
        if kind.die_times:
            multiply("die", kind.id, partial(_times_of_kind, kind))
    for slot, name, does, _grown in setting.charms:
        if does.die_times:
            multiply("charm", name, does.die_times, slot)
    if setting.twist and setting.twist.die_times:
        multiply("twist", setting.twist.id, setting.twist.die_times)


def _times_of_kind(kind: Item, die: Die) -> float:
    return kind.die_times(die) if kind.die_times and die.kind == kind.id else 1


def _score_collected(score: Sum, thrown: Mapping[int, Die], sums: Landing) -> None:
    for name, points in COLLECTED_POINTS.items():
        if count := getattr(sums, name):
            score.add("collected", name, count * points, number=count)
    for number, die in thrown.items():
        if (kind := KINDS.get(die.kind)) and kind.collects:
            score.add("die", kind.id, kind.collects(die.landing), (number,))
