"""Today's deal: dice that depend only on the date, the turn and the throw. The derivation must never change."""

import datetime
import hashlib

from game.rules.games.classic import ClassicState
from game.rules.moves import Faces

# The largest multiple of six that fits a byte: higher bytes would favour the low faces.
_FAIR_BYTES = 252


def deal_row(date: datetime.date, turn: int, throw: int) -> Faces:
    """The five faces for that turn (1 to 13) and throw (1 to 3). A throw of k dice shows the first k."""
    digest = hashlib.sha256(f"dice-tray/deal/1/{date.isoformat()}/{turn}/{throw}".encode("ascii")).digest()
    return tuple(byte % 6 + 1 for byte in digest if byte < _FAIR_BYTES)[:5]


def dealt_faces(date: datetime.date, state: ClassicState) -> Faces:
    """What the next throw shows in that day's deal."""
    return deal_row(date, state.round + 1, state.turn.throws + 1)[: state.dice_to_throw]
