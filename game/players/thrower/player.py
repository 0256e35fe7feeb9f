"""Plays a run's stages."""

import random
from dataclasses import dataclass

from game.levels.run_tray import furniture_of, kinds_of, tray_of
from game.levels.stage import Stage
from game.players.thrower.aims import Aims
from game.players.thrower.bank import Bank
from game.players.thrower.decisions import decide
from game.players.thrower.hand import Aim, throw
from game.rules.moves import Move, Stick
from game.rules.run.moves import Place, Take
from game.rules.run.state import RunState


@dataclass(frozen=True)
class Thrower:
    bank: Bank
    aims: Aims
    error: float | None = 1
    """Times a skilled player's; None for one who does not aim."""
    blind: Aim = Aim(None)  # noqa: RUF009
    """How such a one throws."""
    minds_charms: bool = True
    """When aiming."""
    real: bool = False
    """Makes every throw afresh, with just the dice that are owed."""

    def moves(self, state: RunState, stage: Stage, rng: random.Random) -> tuple[Move, ...]:
        """The next one or two, in a stage."""
        if state.go.thrown:
            pick, sticks = decide(state)
            return (Take(pick.dice), Stick()) if sticks else (Take(pick.dice),)
        aim = self.blind
        if self.error is not None:
            charms = state.me.charms[state.asleep :] if self.minds_charms else ()
            aim = Aim(self.aims.spot(furniture_of(stage, state), charms), self.error)
        if state.placing:
            x, y = aim.spot or (8, 4)
            return (Place(min(x, stage.tray.width), y),)
        owned = kinds_of(state)
        kinds = [owned[die] for die in state.go.loose]
        return ((throw if self.real else self.bank.roll)(tray_of(stage, state), aim, kinds, rng),)

    def play_stage(self, state: RunState, stage: Stage, rng: random.Random) -> tuple[RunState, list[Move]]:
        """Until the stage is behind the player, or the run is over."""
        number, played = state.stage, []
        while not (state.over or state.picking) and state.stage == number:
            for move in self.moves(state, stage, rng):
                state = state.play(move)[0]
                played.append(move)
        return state, played


def skilled(seed: object) -> Thrower:
    bank = Bank(seed)
    return Thrower(bank, Aims(bank))
