"""What a throw did, as plain data for the rules."""

from typing import NamedTuple


class Landing(NamedTuple):
    """One die's part."""

    times: int = 1  # the best zone that it rests in
    hits: int = 0  # bumper kicks
    stars: int = 0
    broken: int = 0  # targets
    lit: int = 0  # links
    banks: int = 0  # bounces off the rim and walls
    pegs: int = 0
    portals: int = 0
    fell: bool = False  # into a pit


class Outcome(NamedTuple):
    dice: dict[int, Landing]
    spent: tuple[int, ...] = ()  # targets broken, links lit and zones used up, by index in the furniture
    unlocks: bool = False  # it broke or lit the last of them

    @property
    def hits(self) -> int:
        return sum(die.hits for die in self.dice.values())

    @property
    def stars(self) -> int:
        return sum(die.stars for die in self.dice.values())

    @property
    def broken(self) -> int:
        return sum(die.broken for die in self.dice.values())

    @property
    def lit(self) -> int:
        return sum(die.lit for die in self.dice.values())
