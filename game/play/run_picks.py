"""In a run the pick is always legal: the best is made for the player, and a tap moves to the nearest other."""

from collections.abc import Collection

from game.rules.run.account import Account
from game.rules.run.state import RunState


def best_pick(state: RunState) -> Account:
    return max(state.accounts(), key=lambda account: account.total)


def toggled(state: RunState, pick: Collection[int], die: int) -> Account | None:
    """The nearest legal pick with that die added or taken out: a triple comes and goes whole."""
    others = [account for account in state.accounts() if (die in account.dice) != (die in pick)]
    if die in pick:
        others = [account for account in others if set(account.dice) < set(pick)]
    return min(others, key=lambda account: (len(set(account.dice) ^ set(pick)), -account.total), default=None)
