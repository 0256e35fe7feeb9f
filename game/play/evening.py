"""The count of wins, taken up again when the same people set up another match soon after their last."""

import datetime
from collections.abc import Sequence
from dataclasses import replace

from game.rules.record import Player, identity
from game.store.history import History

LONGEST_BREAK = datetime.timedelta(hours=3)


def with_wins_so_far(history: History, players: Sequence[Player], now: datetime.datetime) -> list[Player]:
    """In any game and any order of seats."""
    table = sorted(map(identity, players))
    for past in history.matches() if len(set(table)) == len(table) > 1 else ():
        seated = [identity(Player(seat.name, profile=seat.profile)) for seat in past.seats]
        is_recent = abs(now.timestamp() - past.ended.timestamp()) <= LONGEST_BREAK.total_seconds()
        if is_recent and sorted(seated) == table and (record := history.record(past.id)):
            counts = zip(seated, record.players, past.seats, strict=False)
            wins = {who: player.wins + (seat.won and not seat.handed_over) for who, player, seat in counts}
            return [replace(player, wins=wins.get(identity(player), 0)) for player in players]
    return list(players)
