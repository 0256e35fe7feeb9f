"""Which built-in stages a run may draw, by world and difficulty. It is kept apart so that no stage's file changes."""

from typing import Literal

from game.levels.first_ids import FIRST_RUN
from game.levels.stage import World

__all__ = ["FIRST_RUN", "POOLS", "Tier"]

Tier = Literal["easy", "middle", "hard", "boss"]

POOLS: dict[World, dict[Tier, tuple[str, ...]]] = {
    "neon": {
        "easy": ("first-light", "star-trail", "spotlight", "high-or-low", "pinata"),
        "middle": ("peg-garden", "bumper-alley", "dot-to-dot", "pop-up-shop"),
        "hard": ("bank-shot", "jackpot", "revolving-door"),
        "boss": ("the-vault", "disco-king"),
    },
    "frost": {
        "easy": ("thin-ice", "snowdrift", "ice-fishing", "drifting-floe"),
        "middle": ("crosswind", "two-slopes", "slalom", "weathervane"),
        "hard": ("the-pass", "blizzard", "cliff-edge", "icebreaker"),
        "boss": ("the-yeti", "avalanche"),
    },
    "space": {
        "easy": ("gravity-well", "moon-hop", "constellation"),
        "middle": ("wormhole", "black-hole", "airlock", "comet"),
        "hard": ("orbit", "asteroid-belt", "supernova", "event-horizon", "star-gate"),
        "boss": ("mothership", "sun-eater"),
    },
}
