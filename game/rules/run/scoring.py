"""What each pick from a throw is worth: the combinations, then each die, what was collected, and the multipliers."""

from collections.abc import Mapping, Sequence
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
    return tuple(_account(pick, ids, thrown, sums, setting) for pick in picks)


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


def _account(pick: Pick, ids: Sequence[int], thrown: Mapping[int, Die], sums: Landing, setting: Setting) -> Account:
    score = Sum()
    shares: dict[int, float] = {}
    for name, places, points in pick:
        dice = tuple(sorted(ids[place] for place in places))
        score.add("combination", name, points, dice)
        shares |= dict.fromkeys(dice, points / len(dice))
    for die, share in shares.items():
        _score_die(score, die, thrown[die], share, setting)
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
    return score.account(tuple(sorted(shares)))


def _score_die(score: Sum, number: int, die: Die, worth: float, setting: Setting) -> None:
    def multiply(source: Source, name: str, times: float, slot: int | None = None) -> None:
        nonlocal worth
        if times != 1:
            score.add(source, name, score.rounded(worth * (times - 1)), (number,), times, slot=slot)
            worth *= times

    if die.kind == "heavy":
        score.add("die", "heavy", HEAVY_POINTS, (number,))
        worth += HEAVY_POINTS
    multiply("zone", "zone", die.landing.times)
    if (kind := KINDS.get(die.kind)) and kind.die_times:
        multiply("die", kind.id, kind.die_times(die))
    for slot, name, does, _grown in setting.charms:
        if does.die_times:
            multiply("charm", name, does.die_times(die), slot)
    if setting.twist and setting.twist.die_times:
        multiply("twist", setting.twist.id, setting.twist.die_times(die))


def _score_collected(score: Sum, thrown: Mapping[int, Die], sums: Landing) -> None:
    for name, points in COLLECTED_POINTS.items():
        if count := getattr(sums, name):
            score.add("collected", name, count * points, number=count)
    for number, die in thrown.items():
        if (kind := KINDS.get(die.kind)) and kind.collects:
            score.add("die", kind.id, kind.collects(die.landing), (number,))
