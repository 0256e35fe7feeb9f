"""Facts that must outlast the loss of the file they are about. Each is an empty file, which nothing can damage."""

import os
from pathlib import Path

from game.store.files import remove, sync_folder

MARKS = "marks"


class Mark:
    """One fact about the file at `subject`. Changing it raises OSError."""

    def __init__(self, subject: Path, fact: str) -> None:
        self._path = subject.parent / MARKS / f"{subject.stem}.{fact}"

    @property
    def since(self) -> float | None:
        """When it was set, in seconds since 1970."""
        return changed_at(self._path)

    @property
    def is_set(self) -> bool:
        return self.since is not None

    def set(self, since: float | None = None) -> None:
        if not self.is_set:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._path.touch()
            if since is not None:
                os.utime(self._path, (since, since))
            sync_folder(self._path.parent)

    def clear(self) -> None:
        if self.is_set:
            remove(self._path)
            sync_folder(self._path.parent)


def changed_at(path: Path) -> float | None:
    try:
        return path.stat().st_mtime
    except OSError:
        return None
