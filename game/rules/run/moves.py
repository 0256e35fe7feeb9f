"""A run's moves. Dice differ, so moves name them: by id from 0 here, and by number from 1 in a record."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from game.rules.errors import UnreadableMove, quote
from game.rules.moves import Move, Roll, parse_faces

MAX_COUNT = 99  # of anything that one die collects in one throw
MAX_PIECE = 99
_DIE = re.compile(r"([1-6])(?:x([2-5]))?((?:\+[a-z]+[0-9]{0,2})*)")
_NOTE = re.compile(r"\+([a-z]+)([0-9]*)")
_COUNTS = ("hits", "stars", "broke", "lit", "banks")
_FLAGS = ("pit", "near", "mid", "far", "side", "close")
_EXAMPLE = '"roll 1 5x2+hits2 3+far spent 4"'


class Landing(NamedTuple):
    """What the tray reported of one die."""

    times: int = 1
    """The zone under it."""
    hits: int = 0
    stars: int = 0
    broke: int = 0
    lit: int = 0
    banks: int = 0
    """Bounces off the rim, walls and pegs."""
    pit: bool = False
    near: bool = False
    mid: bool = False
    """It rests on the stripe across the middle."""
    far: bool = False
    side: bool = False
    """It rests beside one of the long rims."""
    close: bool = False
    """It rests beside another die."""

    def __str__(self) -> str:
        counts = (f"+{name}{getattr(self, name)}" for name in _COUNTS if getattr(self, name))
        flags = (f"+{name}" for name in _FLAGS if getattr(self, name))
        return "".join((f"x{self.times}" if self.times > 1 else "", *counts, *flags))


@dataclass(frozen=True, slots=True)
class RunRoll(Roll):
    """The thrown dice in the order of their ids, and the pieces of furniture that they used up."""

    landings: tuple[Landing, ...] = ()
    """One for each face. If left out, every die is on plain felt."""
    spent: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        if not self.landings:
            object.__setattr__(self, "landings", (Landing(),) * len(self.faces))

    @classmethod
    def parse(cls, words: Sequence[str]) -> Self:
        end = words.index("spent") if "spent" in words else len(words)
        dice, pieces = [word.replace("×", "x") for word in words[:end]], words[end + 1 :]
        if not all(re.fullmatch("[0-9]{1,2}", piece) for piece in pieces):
            raise UnreadableMove(f"spent takes numbers up to {MAX_PIECE}, as in {_EXAMPLE}")
        landings = tuple(map(_landing, dice))
        return cls(parse_faces([word[0] for word in dice]), landings, tuple(map(int, pieces)))

    def words(self) -> Iterable[object]:
        yield from (f"{face}{landing}" for face, landing in zip(self.faces, self.landings, strict=True))
        if self.spent:
            yield from ("spent", *self.spent)


def _landing(word: str) -> Landing:
    if not (die := _DIE.fullmatch(word)):
        raise UnreadableMove(f"{quote(word)} is not a die; write them as in {_EXAMPLE}")
    notes = dict(_NOTE.findall(die[3]))
    for name, count in notes.items():
        if name not in (_COUNTS if count else _FLAGS):
            known = ", ".join((*(f"{each}N" for each in _COUNTS), *_FLAGS))
            raise UnreadableMove(f"{quote(name + count)} is not something that a die does; use {known}")
    counts = (int(notes.get(name, 0)) for name in _COUNTS)
    return Landing._make((int(die[2] or 1), *counts, *(name in notes for name in _FLAGS)))


@dataclass(frozen=True, slots=True)
class Take(Move):
    """Sets these dice aside from the last throw."""

    verb = "take"
    dice: tuple[int, ...] = ()

    @classmethod
    def parse(cls, words: Sequence[str]) -> Self:
        if not all(re.fullmatch("[1-6]", word) for word in words):
            raise UnreadableMove('take names dice by their numbers from 1 to 6, as in "take 1 4"')
        return cls(tuple(int(word) - 1 for word in words))

    def words(self) -> Iterable[object]:
        return (die + 1 for die in self.dice)


@dataclass(frozen=True, slots=True)
class Pick(Move):
    verb = "pick"
    item: str
    instead_of: str | None = None

    @classmethod
    def parse(cls, words: Sequence[str]) -> Self:
        if len(words) != 1 and (len(words) != 3 or words[1] != "for"):
            raise UnreadableMove('pick takes a charm or a die, as in "pick gold" or "pick pinball for umbrella"')
        return cls(*words[::2])

    def words(self) -> Iterable[object]:
        return (self.item, "for", self.instead_of) if self.instead_of else (self.item,)


@dataclass(frozen=True, slots=True)
class Pass(Move):
    """Takes none of the offers."""

    verb = "pass"


@dataclass(frozen=True, slots=True)
class Place(Move):
    """Where the player's own bumper stands in this stage, in die edges."""

    verb = "place"
    x: float
    y: float

    @classmethod
    def parse(cls, words: Sequence[str]) -> Self:
        if len(words) != 2 or not all(re.fullmatch(r"[0-9]{1,2}(\.[0-9]{1,4})?", word) for word in words):
            raise UnreadableMove('place takes x and y, as in "place 7.5 4"')
        return cls(*map(float, words))

    def words(self) -> Iterable[object]:
        return f"{round(self.x, 4):g}", f"{round(self.y, 4):g}"
