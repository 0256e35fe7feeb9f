"""The two cards that set-up offers at one tap."""

from game.rules.games.yamb import ALL_COLUMNS, YambOptions

FAMILY = YambOptions()
CLUB = YambOptions(columns=ALL_COLUMNS, dice=6, three_of_a_kind_bonus=20, rethrown_hand=True, long_last_turn=True)
