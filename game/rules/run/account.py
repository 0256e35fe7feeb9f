"""A score, item by item."""

from typing import Literal, NamedTuple

MAX_POINTS = 999_999_990  # of one account, so that any total fits a database and a screen

Source = Literal["combination", "zone", "die", "collected", "charm", "twist", "bonus", "left_out"]


class Line(NamedTuple):
    source: Source
    name: str
    """The id of the charm, kind of die, twist or combination, or of what was collected or earned."""
    dice: tuple[int, ...]
    """The dice to light."""
    plus: int
    """What this line adds, however it came about."""
    total: int
    times: float | None = None
    """Set where the line multiplies: its `dice` if it has any, or else everything above it."""
    number: int = 0
    """How many hits, stars, goes or lives it is for."""
    slot: int | None = None
    """The charm to light."""
    on: float = 0
    """What its `dice` were worth before it multiplied them."""


class Account(NamedTuple):
    dice: tuple[int, ...]
    lines: tuple[Line, ...]
    total: int
    left_out: int = 0
    """How many more dice of the throw could have scored."""


class Sum:
    """Writes an account."""

    def __init__(self) -> None:
        self.total = 0
        self._lines: list[Line] = []
        self._rounded_off = 0.0

    def add(
        self,
        source: Source,
        name: str,
        plus: int,
        dice: tuple[int, ...] = (),
        times: float | None = None,
        number: int = 0,
        slot: int | None = None,
        on: float = 0,
    ) -> None:
        if plus:
            plus = min(plus, MAX_POINTS - self.total)
            self.total += plus
            self._lines.append(Line(source, name, dice, plus, self.total, times, number, slot, on))

    def rounded(self, points: float) -> int:
        """To tens, carrying what is left into the next, so that three thirds of 1,000 make 1,000."""
        whole = tens(points + self._rounded_off)
        self._rounded_off += points - whole
        return whole

    def multiply(self, source: Source, name: str, times: float, slot: int | None = None) -> None:
        if times != 1:
            self.add(source, name, tens(self.total * (times - 1)), times=round(times, 2), slot=slot)

    def account(self, dice: tuple[int, ...] = (), left_out: int = 0) -> Account:
        return Account(dice, tuple(self._lines), self.total, left_out)


def tens(points: float) -> int:
    return int((points + 5.001) // 10) * 10
