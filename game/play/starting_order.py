"""Throwing for the order of play: the highest goes first, and those who tie throw again among themselves."""

DICE = 2


class StartingOrder:
    def __init__(self, players: int) -> None:
        self.throws: list[list[int]] = [[] for _ in range(players)]
        """For each seat, the sum of each of its throws."""

    @property
    def thrower(self) -> int | None:
        """Whose throw it is, or None once the order is settled."""
        waiting = [seat for seat in range(len(self.throws)) if self._must_throw(seat)]
        return min(waiting, key=lambda seat: len(self.throws[seat]), default=None)

    @property
    def order(self) -> list[int]:
        """The seats, from the one that starts."""
        return sorted(range(len(self.throws)), key=lambda seat: self.throws[seat], reverse=True)

    def add(self, total: int) -> None:
        assert self.thrower is not None
        self.throws[self.thrower].append(total)

    def _must_throw(self, seat: int) -> bool:
        mine = self.throws[seat]
        return any(theirs[: len(mine)] == mine for other, theirs in enumerate(self.throws) if other != seat)
