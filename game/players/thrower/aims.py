"""Where a practised player aims: at whatever still locks the stage, and then where this build scores most."""

import statistics

from game.levels.stage import DEPTH, PAD, WIDTH
from game.players.thrower.bank import ONE_PLAIN, Bank
from game.players.thrower.hand import Aim
from game.rules.run.charms import CHARMS
from game.rules.run.dice import PLAIN
from game.rules.run.items import Die
from game.rules.run.moves import RunRoll
from game.rules.run.runner import Working
from game.rules.run.scoring import Setting, accounts
from game.tray.aiming import spots
from game.tray.cube import Point
from game.tray.launch import Tray

_FLICK = (WIDTH * 1.3, DEPTH / 2)
_FOR_CHARMS = {
    "snail": [(7.0, DEPTH / 2)],
    "meadow": [(9.0, 1.5), (9.0, DEPTH - 1.5)],
    "long_shot": [(WIDTH, DEPTH / 2)],
    "wallflower": [(9.0, 0.0), (9.0, DEPTH)],
}
_ROUNDS = ((3, 3), (9, 1))  # the trial throws behind each spot, and how many spots go on
_FOLLOW_THROUGH = 1.25  # a die must still be moving when it reaches a target


class Aims:
    def __init__(self, bank: Bank) -> None:
        self._bank = bank
        self._best: dict[tuple[Tray, tuple[str, ...]], Point] = {}

    def spot(self, tray: Tray, charms: tuple[str, ...] = ()) -> Point:
        key = tray, tuple(sorted(charm for charm in charms if CHARMS[charm].changes == "aim"))
        if key not in self._best:
            self._best[key] = _next_lock(tray) or self._search(*key)
        return self._best[key]

    def _search(self, tray: Tray, charms: tuple[str, ...]) -> Point:
        marks = spots(tray)[:4] or [(WIDTH * 0.7, DEPTH / 2)]
        extra = (spot for charm in charms for spot in _FOR_CHARMS.get(charm, ()))
        found = list(dict.fromkeys((*marks, _scaled(marks[0], 0.75), _scaled(marks[0], 1.3), _FLICK, *extra)))
        setting = Setting(tuple(Working(0, charm, CHARMS[charm], 1) for charm in charms), None, 0, 1, False, 0)

        def worth(spot: Point, throws: int) -> float:
            # Numbers below zero are never drawn in play, which would flatter the winner.
            trials = (self._bank.real(tray, Aim(spot), ONE_PLAIN * 3, -1 - number) for number in range(throws))
            return statistics.fmean(_worth(trial, setting) for trial in trials)

        for throws, going_on in _ROUNDS:
            worths = {spot: worth(spot, throws) for spot in found}
            found = sorted(found, key=worths.__getitem__, reverse=True)[:going_on]
        return found[0]


def _next_lock(tray: Tray) -> Point | None:
    left = tray.unlit()[:1] or tray.locks()
    places = [piece.at for index, piece in tray.standing() if index in left]
    return _scaled(min(places), _FOLLOW_THROUGH) if places else None


def _scaled(spot: Point, times: float) -> Point:
    return round(PAD.at[0] + (spot[0] - PAD.at[0]) * times, 2), spot[1]


def _worth(trial: RunRoll, setting: Setting) -> int:
    """If the dice showed three 5s."""
    thrown = {die: Die(5, PLAIN, landing) for die, landing in enumerate(trial.landings)}
    return max((account.total for account in accounts(thrown, setting)), default=0)
