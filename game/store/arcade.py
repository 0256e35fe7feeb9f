"""The best result on each Arcade stage. Whole runs are in the history, like any match."""

from dataclasses import dataclass

from game.store.store import Store

MIGRATIONS = (
    "CREATE TABLE stages (id TEXT PRIMARY KEY, stars INTEGER NOT NULL CHECK (stars BETWEEN 1 AND 3),"
    " points INTEGER NOT NULL);",
)


@dataclass(frozen=True)
class Best:
    id: str
    stars: int
    points: int


class Progress:
    """One for the device, as on an arcade machine."""

    def __init__(self, store: Store) -> None:
        self._database = store.database("arcade", MIGRATIONS)
        self._stars: dict[str, int] = {}

    @property
    def stars(self) -> int:
        """In all, as last read by `cleared` and noted since. It does not wait for the disk."""
        return sum(self._stars.values())

    def cleared(self) -> dict[str, Best]:
        found = {best.id: best for best in self._database.rows(Best, "SELECT id, stars, points FROM stages")}
        self._stars = {stage: best.stars for stage, best in found.items()}
        return found

    def note_clear(self, stage: str, stars: int, points: int) -> None:
        """Keeps the better of this and any earlier result, so noting one twice does no harm."""
        self._stars = self._stars | {stage: max(stars, self._stars.get(stage, 0))}
        statement = (
            "INSERT INTO stages VALUES (?, ?, ?) ON CONFLICT (id)"
            " DO UPDATE SET stars = max(stars, excluded.stars), points = max(points, excluded.points)"
        )
        self._database.write_later(lambda connection: connection.execute(statement, (stage, stars, points)))
