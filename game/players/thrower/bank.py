"""Real throws, made when first wanted and then used again with fresh faces, which do not depend on the motion."""

import math
import random
from collections import Counter
from collections.abc import Sequence

from game.players.thrower.hand import Aim, throw
from game.rules.moves import FACES
from game.rules.run.moves import Landing, RunRoll
from game.tray.furniture import Zone
from game.tray.kinds import TRAITS, Kind
from game.tray.launch import Tray

_Key = tuple[Tray, Aim, tuple[Kind, ...]]
ONE_PLAIN: tuple[Kind, ...] = ("plain",)
_SPECIAL: tuple[Kind, ...] = tuple(kind for kind in TRAITS if kind != "plain")


class Bank:
    def __init__(self, seed: object) -> None:
        self.throws: dict[tuple[_Key, int], RunRoll] = {}
        self._seed = seed
        self._uses: Counter[_Key] = Counter()

    def real(self, tray: Tray, aim: Aim, kinds: tuple[Kind, ...], number: int) -> RunRoll:
        """Each number is another throw."""
        key = (tray, aim, kinds), number
        if key not in self.throws:
            self.throws[key] = throw(tray, aim, kinds, random.Random(f"{self._seed}/{key}"))
        return self.throws[key]

    def roll(self, tray: Tray, aim: Aim, kinds: Sequence[Kind], rng: random.Random) -> RunRoll:
        """Plain dice come from one throw of three or six, and special ones from a throw of one of each kind."""
        plain = ONE_PLAIN * (3 if len(kinds) <= 3 else 6)
        landings: dict[int, Landing] = {}
        spent: set[int] = set()
        for thrown in (plain, _SPECIAL):
            if dice := [die for die, kind in enumerate(kinds) if kind in thrown]:
                roll = self._draw((tray, aim, thrown), rng)
                shuffled = rng.sample(range(len(thrown)), len(dice))
                places = shuffled if thrown is plain else [thrown.index(kinds[die]) for die in dice]
                taken = [roll.landings[place] for place in places]
                landings |= zip(dice, taken, strict=True)
                spent |= _spent_by(taken, roll, tray)
        faces = tuple(rng.choices(FACES, k=len(kinds)))
        return RunRoll(faces, tuple(landings[die] for die in range(len(kinds))), tuple(sorted(spent)))

    def _draw(self, key: _Key, rng: random.Random) -> RunRoll:
        """A throw's share of the bank grows as the square root of its use."""
        self._uses[key] += 1
        return self.real(*key, int(rng.random() * (1 + math.isqrt(self._uses[key]))))


def _spent_by(landings: Sequence[Landing], roll: RunRoll, tray: Tray) -> set[int]:
    """The part of what a throw used up that falls to those of its dice."""
    zones = {index: piece.times for index in roll.spent if isinstance(piece := tray.furniture[index], Zone)}
    locks = [index for index in roll.spent if index not in zones]
    rested = {landing.times for landing in landings}
    struck = sum(landing.broke + landing.lit for landing in landings)
    return {*locks[:struck], *(index for index, times in zones.items() if times in rested)}
