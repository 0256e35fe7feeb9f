"""How the computers do on a day's deal. They decide as in any game, without seeing the dice to come."""

import datetime
from collections.abc import Iterator
from random import Random
from typing import cast

from game.players import plan
from game.players.selfplay import Strategy, play_out, strategy
from game.rules.deal import dealt_faces
from game.rules.games.classic import ClassicState
from game.rules.record import LEVELS

FIELD_SIZE = 100


def level_score(date: datetime.date, level: str) -> int:
    return _score(date, strategy(level, Random(level)))


def field_scores(date: datetime.date) -> Iterator[int]:
    """The scores of a hundred varied computers, the same hundred on every day and device."""
    for number in range(FIELD_SIZE):
        yield _score(date, _blend(number))


def _blend(number: int) -> Strategy:
    """A player that makes each decision as one of two neighbouring levels: from all Easy (0) to all Sharp (99)."""
    rng, skill = Random(number), number / (FIELD_SIZE - 1) * (len(LEVELS) - 1)
    return lambda state: plan(state, LEVELS[int(skill + rng.random())], rng)


def _score(date: datetime.date, player: Strategy) -> int:
    end, _ = play_out(ClassicState.start(1), [player], lambda state: dealt_faces(date, cast(ClassicState, state)))
    return end.totals[0]
