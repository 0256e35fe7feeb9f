"""Which version of the format a record is written in.

It is the oldest that can hold the record. A release that knows only format 1 then opens all that it can, and calls the
rest newer and leaves it be, where it would have taken an unknown move or option for damage.
"""

from game.rules.five_dice import FiveDiceState
from game.rules.moves import Points
from game.rules.record import Record, rules_of

NEWEST_FORMAT = 2

_OPTIONS_SINCE_2 = {"three_of_a_kind_bonus", "rethrown_hand", "long_last_turn", "opening"}
_COLUMNS_SINCE_2 = {"from_middle", "to_middle", "directed"}
_FIVE_DICE_PLAYERS_IN_1 = 4


def format_of(record: Record) -> int:
    rules = rules_of(record)
    needs_2 = (
        not _OPTIONS_SINCE_2.isdisjoint(record.options)
        or not _COLUMNS_SINCE_2.isdisjoint(record.options.get("columns", ()))
        or (issubclass(rules, FiveDiceState) and len(record.players) > _FIVE_DICE_PLAYERS_IN_1)
        or any(isinstance(move, Points) for move in record.moves)
    )
    return max(rules.record_format, 2 if needs_2 else 1)
