"""Moves, and their text in a record. `str(move)` is what `parse_move` reads."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Self

from game.rules.errors import UnreadableMove, quote

Faces = tuple[int, ...]
FACES = (1, 2, 3, 4, 5, 6)
_FACE_WORDS = {str(face): face for face in FACES}


@dataclass(frozen=True, slots=True)
class Move:
    verb: ClassVar[str]
    real_dice_only: ClassVar[bool] = False

    @classmethod
    def parse(cls, words: Sequence[str]) -> Self:
        if words:
            raise UnreadableMove(f"{cls.verb} takes nothing after it")
        return cls()

    def words(self) -> Iterable[object]:
        return ()

    def __str__(self) -> str:
        return " ".join(map(str, (self.verb, *self.words())))


@dataclass(frozen=True, slots=True)
class _FacesMove(Move):
    faces: Faces = ()

    @classmethod
    def parse(cls, words: Sequence[str]) -> Self:
        return cls(parse_faces(words))

    def words(self) -> Iterable[object]:
        return self.faces


@dataclass(frozen=True, slots=True)
class Roll(_FacesMove):
    """The faces of the dice just thrown: a move made by chance."""

    verb = "roll"


@dataclass(frozen=True, slots=True)
class Keep(_FacesMove):
    """Five dice: all the faces now kept. Ziltch: those set aside from the last throw."""

    verb = "keep"


THROW = Roll()
"""The decision to throw, before chance has filled in the faces."""


@dataclass(frozen=True, slots=True)
class Call(Move):
    verb = "call"
    box: str

    @classmethod
    def parse(cls, words: Sequence[str]) -> Self:
        if len(words) != 1:
            raise UnreadableMove('call takes one box, as in "call full_house"')
        return cls(words[0])

    def words(self) -> Iterable[object]:
        return (self.box,)


@dataclass(frozen=True, slots=True)
class Score(Move):
    verb = "score"
    box: str
    column: str | None = None

    @classmethod
    def parse(cls, words: Sequence[str]) -> Self:
        if len(words) not in (1, 2):
            raise UnreadableMove('score takes a box, or a column and a box, as in "score full_house"')
        return cls(*reversed(words))

    def words(self) -> Iterable[object]:
        return (self.column, self.box) if self.column else (self.box,)


@dataclass(frozen=True, slots=True)
class Stick(Move):
    verb = "stick"


@dataclass(frozen=True, slots=True)
class Forfeit(Move):
    verb = "forfeit"


@dataclass(frozen=True, slots=True)
class FinalDice(Move):
    """Real dice: how a turn of five dice ended, and after how many throws."""

    verb = "dice"
    real_dice_only = True
    faces: Faces
    throws: int = 3

    @classmethod
    def parse(cls, words: Sequence[str]) -> Self:
        if "throw" not in words:
            return cls(parse_faces(words))
        if words[-1] not in ("1", "2", "3") or words[-2] != "throw":
            raise UnreadableMove('the throw is 1, 2 or 3, as in "dice 1 2 3 4 5 throw 2"')
        return cls(parse_faces(words[:-2]), int(words[-1]))

    def words(self) -> Iterable[object]:
        return self.faces if self.throws == 3 else (*self.faces, "throw", self.throws)


@dataclass(frozen=True, slots=True)
class Points(Move):
    """Real dice: a whole turn of five dice, given as what it wrote. Its faces are not known."""

    verb = "points"
    real_dice_only = True
    place: Score
    points: int
    extra: bool = False
    """Classic: the dice were an extra five of a kind."""

    @classmethod
    def parse(cls, words: Sequence[str]) -> Self:
        extra = bool(words) and words[-1] == "extra"
        *place, number = words[: len(words) - extra] or [""]
        if len(place) not in (1, 2) or not (number.isascii() and number.isdigit()) or len(number) > 3:
            raise UnreadableMove(
                'points takes a box, or a column and a box, and then its points, as in "points full_house 25"'
            )
        return cls(Score.parse(place), int(number), extra)

    def words(self) -> Iterable[object]:
        return (*self.place.words(), self.points, *["extra"] * self.extra)


@dataclass(frozen=True, slots=True)
class FinalHand(Move):
    """Real dice: a whole Ziltch go that ended by sticking on these points."""

    verb = "hand"
    real_dice_only = True
    points: int

    @classmethod
    def parse(cls, words: Sequence[str]) -> Self:
        if len(words) != 1 or not (words[0].isascii() and words[0].isdigit()) or len(words[0]) > 5:
            raise UnreadableMove('hand takes its points, below 100000, as in "hand 450"')
        return cls(int(words[0]))

    def words(self) -> Iterable[object]:
        return (self.points,)


@dataclass(frozen=True, slots=True)
class FinalZiltch(Move):
    """Real dice: a whole Ziltch go that ended in a ziltch."""

    verb = "ziltch"
    real_dice_only = True


def parse_faces(words: Sequence[str]) -> Faces:
    try:
        return tuple(_FACE_WORDS[word] for word in words)
    except KeyError as error:
        raise UnreadableMove(f"{quote(error.args[0])} is not a face; write 1 to 6 with spaces between") from None


def parse_move(text: str, kinds: Sequence[type[Move]]) -> Move:
    """Reads one of a game's `kinds` of move, whatever its letter case and spacing."""
    verb, *words = unicodedata.normalize("NFKC", text).lower().split() or [""]
    for kind in kinds:
        if kind.verb == verb:
            return kind.parse(words)
    raise UnreadableMove(f"{quote(verb)} is not a move of this game; use {', '.join(kind.verb for kind in kinds)}")
