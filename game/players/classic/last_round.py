"""The last round against rivals, played for the win and not for points."""

from functools import lru_cache

import numpy as np

from game.players.classic.values import Position, SolvedTurn, turn_for_points
from game.players.hands import Values, hands_of
from game.rules.games.classic import ClassicCard

# Small enough never to outweigh a real difference in chances, so points only settle a game already won or lost.
_POINT = 1e-11


@lru_cache(maxsize=16)
def turn_for_win(cards: tuple[ClassicCard, ...], seat: int) -> SolvedTurn:
    """A turn valued by the mover's share of the win. Exact unless two or more rivals are still to play."""
    totals = _final_totals(cards[seat])
    distinct, by_hand = np.unique(totals, return_inverse=True)
    finished = [card.total for card in cards[:seat]]
    leads = distinct >= max(finished, default=0)
    sharers = 1 + np.equal.outer(distinct, finished).sum(axis=1)
    share = leads / sharers
    for rival in cards[seat + 1 :]:
        share = share * (1 - _loss_to(rival, distinct, sharers))
    writing = share[by_hand] + _POINT * (totals - totals.max())
    return SolvedTurn.of(Position.of(cards[seat]).open, writing[None])


def _final_totals(card: ClassicCard) -> Values:
    """By hand, for a card with one open box."""
    return np.asarray(card.total + turn_for_points(Position.of(card)).writing[0])


def _loss_to(rival: ClassicCard, totals: Values, sharers: Values) -> Values:
    """The part of the win that a rival takes from each leading total, by playing to beat it."""
    lead = np.subtract.outer(_final_totals(rival), totals)
    hands = hands_of(5)
    return hands.first_throw @ hands.solve_turn((lead > 0) + (lead == 0) / (sharers + 1))[0]
