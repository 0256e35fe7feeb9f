"""How a finished deal compares: with others on this device, with the three levels and with a hundred computers."""

import datetime
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from game.players.deal import field_scores, level_score
from game.rules.record import LEVELS, Player, Record
from game.store.deals import Deals

Scored = tuple[Player, int]


class Computers(NamedTuple):
    levels: dict[str, int]
    field: tuple[int, ...]

    def beaten_by(self, score: int) -> int:
        return sum(each < score for each in self.field)

    def half_beaten_by(self, score: int) -> bool:
        return self.beaten_by(score) * 2 >= len(self.field)


class Placing(NamedTuple):
    player: Player
    score: int
    place: int | None
    """Equal scores share one. Practice has none, and pushes nobody down."""
    own: bool


@lru_cache(maxsize=8)
def computers_on(date: datetime.date) -> Computers:
    """Slow enough for a worker. Raises StrategyError."""
    return Computers({level: level_score(date, level) for level in LEVELS}, tuple(field_scores(date)))


def rivals_of(record: Record, deals: Deals) -> list[Scored]:
    """The other first attempts at its deal. A player's own stands beside their practice."""
    attempts = deals.results(record.date) if record.date else []
    return [
        (Player(each.name, profile=each.profile), each.score or 0) for each in attempts if each.match_id != record.id
    ]


def ranking(own: Scored | None, rivals: Iterable[Scored], is_practice: bool = False) -> list[Placing]:
    """Best first, and one's own first among equals."""
    rivals = list(rivals)
    counted = [score for _, score in (rivals if is_practice or not own else [own, *rivals])]

    def place(score: int) -> int:
        return 1 + sum(other > score for other in counted)

    placings = [Placing(*own, None if is_practice else place(own[1]), own=True)] if own else []
    placings += [Placing(player, score, place(score), own=False) for player, score in rivals]
    return sorted(placings, key=lambda placing: -placing.score)
