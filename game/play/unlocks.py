"""Stars unlock charms. They are the device's best on each stage, so those of the first rules count too.

A win opens the next level of its way to play.
"""

from game.rules.run.charms import CHARMS, Charm
from game.rules.run.terms import TOP_LEVEL

WAYS_WITH_LEVELS = ("short", "full")


def level_after(won: int) -> int:
    return min(won + 1, TOP_LEVEL)


def unlocked(stars: int) -> list[str]:
    return [charm.id for charm in CHARMS.values() if charm.stars <= stars]


def locked(stars: int) -> list[Charm]:
    """The nearest first."""
    return sorted((charm for charm in CHARMS.values() if charm.stars > stars), key=lambda charm: charm.stars)


def newly_unlocked(before: int | None, stars: int) -> list[Charm]:
    """`before` is a run's `options.stars`."""
    return [] if before is None else [charm for charm in locked(before) if charm.stars <= stars]
