"""One visitor's saves, settings and history, in a folder that is thrown away when they leave."""

import contextlib
import os
import shutil
from collections import deque
from dataclasses import replace
from pathlib import Path
from typing import Any, Protocol

from game.play.chase import Chase
from game.rules.record import Record, replay
from game.store.kiosk import PLACES, NewScore, Score
from game.store.outcome import Leaderboard
from game.store.settings import Settings
from game.store.store import Store
from game.store.writer import Ticket

_PREFIX = "visit-"
_uncleared: set[Path] = set()
"""The folders of the present visit, and of any that a writer has yet to clear."""


class Scorer(Protocol):
    """The public high scores."""

    def enter(self, record: Record) -> list[NewScore]: ...

    def sign(self, score_id: str, initials: str) -> None: ...

    def leaders_today(self, board: Leaderboard) -> list[Score]: ...


def kiosk_folder(data_dir: Path) -> Path:
    return data_dir / "kiosk"


class Visit(Store):
    """`house` is the kiosk's own store, whose settings each visitor starts from. A new visit reads nothing."""

    def __init__(self, house: Store, keeps_profiles: bool, scorer: Scorer, resumed: Path | None = None) -> None:
        self._house, self._scorer = house, scorer
        self.is_staff = False
        """While it is set, the settings shown and changed are those that visitors start with."""
        self.has_visitor = False
        """While it is set, its own settings are the visitor's, which staff leave alone."""
        self.unsigned: deque[NewScore] = deque()
        """High scores that wait for their initials."""
        self.initials = ""
        """Those last given for a game played alone, which need not be typed again."""
        # A new name each time: on a disk that refuses to delete, the next visitor still starts afresh.
        self._own = resumed or kiosk_folder(house.folder) / f"{_PREFIX}{os.urandom(6).hex()}"
        _uncleared.add(self._own)
        super().__init__(
            house.folder,
            play_dir=self._own,
            records_dir=house.folder if keeps_profiles else self._own,
            starts_with=None if resumed else house.settings,
            inline=house.inline,
            now=house.now,
        )

    @property
    def settings(self) -> Settings:
        return self._house.settings if self.is_staff else super().settings

    def change_settings(self, **changes: Any) -> None:
        if not (self.is_staff and self.has_visitor):
            super().change_settings(**changes)
        if self.is_staff:
            self._house.change_settings(**changes)

    def chase(self, board: Leaderboard) -> Chase:
        """Today's public scores, without their initials, which staff may have blocked. Waits for the disk."""
        return Chase((("", score.points) for score in self._scorer.leaders_today(board)), PLACES)

    def finalise(self, record: Record) -> Ticket:
        return self._retire(record, record)

    def wind_up(self) -> None:
        """Ends what was left unfinished, so that a score in it can be signed. Waits for the disk."""
        self.flush()
        for record in self.saves.unfinished():
            self._retire(record, replace(record, pending=None, abandoned=not replay(record).over))
        self.flush()

    def discard(self) -> Ticket:
        """In the background, after whatever is still being saved."""
        return self.writer.submit(self._clear)

    def _retire(self, scored: Record, kept: Record) -> Ticket:
        # Ahead of retiring the save, so that a power cut between the two costs no score.
        self.writer.submit(lambda: self.unsigned.extend(self._scorer.enter(scored)))
        return super().finalise(kept)

    def _clear(self) -> None:
        try:
            for record in self.saves.unfinished():
                self.unsigned.extend(self._scorer.enter(record))  # walking away costs no score
            for score in self.unsigned:
                if self.initials and not score.player:
                    self._scorer.sign(score.id, self.initials)
        finally:
            self._let_go()
            _uncleared.discard(self._own)
            # Earlier ones too: a worker that was still reading may have made a cleared visit's folder again.
            for folder in _visit_folders(self._house):
                if folder not in _uncleared:
                    shutil.rmtree(folder, ignore_errors=True)


def resume_visit(house: Store, keeps_profiles: bool, scorer: Scorer) -> Visit:
    """The latest visit that was never cleared, or else a new one. Any older ones are cleared now."""
    folders = _visit_folders(house)
    with contextlib.suppress(OSError):
        folders.sort(key=lambda folder: folder.stat().st_mtime)
    visits = [Visit(house, keeps_profiles, scorer, folder) for folder in folders]
    for visit in visits[:-1]:
        visit.discard()
    return visits[-1] if visits else Visit(house, keeps_profiles, scorer)


def _visit_folders(house: Store) -> list[Path]:
    try:
        return list(kiosk_folder(house.folder).glob(f"{_PREFIX}*"))
    except OSError:
        return []
