"""One visitor's saves, settings and history, in a folder that is thrown away when they leave."""

import os
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec

from game.rules.record import Record
from game.store.store import Store
from game.store.writer import Ticket

_PREFIX = "visit-"


def kiosk_folder(data_dir: Path) -> Path:
    return data_dir / "kiosk"


class VisitStore(Store):
    """`house` is the kiosk's own store, whose settings each visitor starts from."""

    def __init__(
        self, house: Store, keeps_profiles: bool, on_final: Callable[[Record], object], resume: bool = False
    ) -> None:
        self._house, self._on_final = house, on_final
        self.is_staff = False
        """While it is set, a change of settings holds for later visitors too."""
        left_behind = _visit_folders(house) if resume else []
        # A new name each time: on a disk that refuses to delete, the next visitor still starts afresh.
        visit = left_behind[-1] if left_behind else kiosk_folder(house.folder) / f"{_PREFIX}{os.urandom(6).hex()}"
        records = house.folder if keeps_profiles else visit
        super().__init__(house.folder, play_dir=visit, records_dir=records, inline=house.inline, now=house.now)
        if not left_behind:
            super().change_settings(**msgspec.structs.asdict(house.settings))

    def change_settings(self, **changes: Any) -> None:
        super().change_settings(**changes)
        if self.is_staff:
            self._house.change_settings(**changes)

    def finalise(self, record: Record) -> Ticket:
        self._on_final(record)
        return super().finalise(record)

    def discard(self) -> None:
        """A match that was left on its results screen still counts."""
        for record in self.saves.unfinished():
            self._on_final(record)
        self.close()
        for folder in _visit_folders(self._house):
            shutil.rmtree(folder, ignore_errors=True)


def _visit_folders(house: Store) -> list[Path]:
    """The oldest first."""
    try:
        return sorted(kiosk_folder(house.folder).glob(f"{_PREFIX}*"), key=lambda folder: folder.stat().st_mtime)
    except OSError:
        return []
