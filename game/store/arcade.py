"""The best result on each Arcade stage, and the levels won. Whole runs are in the history, like any match."""

from dataclasses import dataclass

from game.store.store import Store

MIGRATIONS = (
    "CREATE TABLE stages (id TEXT PRIMARY KEY, stars INTEGER NOT NULL CHECK (stars BETWEEN 1 AND 3),"
    " points INTEGER NOT NULL);",
    "CREATE TABLE wins (way TEXT PRIMARY KEY, level INTEGER NOT NULL CHECK (level >= 1));",
    "CREATE TABLE lost_in (id TEXT PRIMARY KEY);",
)


@dataclass(frozen=True)
class Best:
    id: str
    stars: int
    points: int
    """0 until the stage is cleared with no charms."""


@dataclass(frozen=True)
class _Win:
    way: str
    level: int


@dataclass(frozen=True)
class _Lost:
    id: str


class Progress:
    """One for the device, as on an arcade machine."""

    def __init__(self, store: Store) -> None:
        self._database = store.database("arcade", MIGRATIONS)
        self._stars: dict[str, int] = {}
        self._won: dict[str, int] = {}
        self.lost_in: frozenset[str] = frozenset()
        """The stages where runs have ended. Like `stars`, it does not wait for the disk."""

    @property
    def stars(self) -> int:
        """In all, as last read by `cleared` and noted since. It does not wait for the disk."""
        return sum(self._stars.values())

    def level_won(self, way: str) -> int:
        """The highest, or 0. Like `stars`, it does not wait for the disk."""
        return self._won.get(way, 0)

    def cleared(self) -> dict[str, Best]:
        found = {best.id: best for best in self._database.rows(Best, "SELECT id, stars, points FROM stages")}
        self._stars = {stage: best.stars for stage, best in found.items()}
        self._won = {win.way: win.level for win in self._database.rows(_Win, "SELECT way, level FROM wins")}
        self.lost_in = frozenset(each.id for each in self._database.rows(_Lost, "SELECT id FROM lost_in"))
        return found

    def note_loss(self, stage: str) -> None:
        self.lost_in |= {stage}
        statement = "INSERT OR IGNORE INTO lost_in VALUES (?)"
        self._database.write_later(lambda connection: connection.execute(statement, (stage,)))

    def note_win(self, way: str, level: int) -> None:
        self._won = self._won | {way: max(level, self.level_won(way))}
        statement = "INSERT INTO wins VALUES (?, ?) ON CONFLICT (way) DO UPDATE SET level = max(level, excluded.level)"
        self._database.write_later(lambda connection: connection.execute(statement, (way, level)))

    def note_clear(self, stage: str, stars: int, points: int) -> None:
        """Keeps the better of this and any earlier result, so noting one twice does no harm."""
        self._stars = self._stars | {stage: max(stars, self._stars.get(stage, 0))}
        statement = (
            "INSERT INTO stages VALUES (?, ?, ?) ON CONFLICT (id)"
            " DO UPDATE SET stars = max(stars, excluded.stars), points = max(points, excluded.points)"
        )
        self._database.write_later(lambda connection: connection.execute(statement, (stage, stars, points)))
