"""The one way in to the data folder."""

import contextlib
import datetime
import os
import threading
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, Literal

import platformdirs

from game.rules.record import Record
from game.store import history_schema, practice, profiles, swap
from game.store.contents import rows_in
from game.store.copies import LOCKS, Presence
from game.store.database import Database
from game.store.files import sweep_drafts
from game.store.history import History
from game.store.losses import Loss, LossWatch
from game.store.notices import Notice, Notices
from game.store.pin import Pin
from game.store.saves import Saves
from game.store.settings import Settings, SettingsFile
from game.store.writer import Ticket, Writer

Safety = Literal["saved", "backed_up", "at_risk"]

_CLASS_DATABASES = ("profiles", "practice")
_DATABASES = (*_CLASS_DATABASES, "history", "friends", "arcade")


def is_data_folder(folder: Path) -> bool:
    """Whether the game has run on it. Other programs have a settings.json or a games/ too."""
    signs = (LOCKS, "dice-tray.log", *(f"{name}.sqlite3" for name in _DATABASES))
    return any(os.path.lexists(folder / sign) for sign in signs)


def default_folder() -> Path:
    return platformdirs.user_data_path("dice-tray", appauthor=False)


def _local_now() -> datetime.datetime:
    return datetime.datetime.now().astimezone()


class Store:
    """Nothing here raises for a fault of the disk or of a file: that becomes a notice, and play goes on.

    No database is opened until it is asked something. With `inline`, writes happen at once instead of on a thread.
    A kiosk keeps saves and settings in a `play_dir` and databases in a `records_dir` of its own.
    For a new `play_dir` it gives the settings that it `starts_with`, and nothing is read.
    """

    def __init__(
        self,
        data_dir: Path | None = None,
        *,
        play_dir: Path | None = None,
        records_dir: Path | None = None,
        starts_with: Settings | None = None,
        inline: bool = False,
        now: Callable[[], datetime.datetime] = _local_now,
    ) -> None:
        self.folder = data_dir or default_folder()
        self.inline = inline
        self.now = now
        self.notices = Notices()
        self.writer = Writer(self.notices, inline)
        self._play_dir = play_dir or self.folder
        self._records_dir = records_dir or self.folder
        self._opening = threading.Lock()
        self._presence = Presence(self.folder)
        if play_dir is None:
            with self._presence.gate() as is_ours:
                self._presence.arrive()
                if is_ours:
                    swap.settle(self.folder, now, self.notices)
        self._open(starts_with)

    def _open(self, starts_with: Settings | None = None) -> None:
        self.saves = Saves(self._play_dir, self.writer, self.notices, self._note_throw)
        self._settings = SettingsFile(self._play_dir, self.writer, self.notices, starts_with)
        self._databases: dict[str, Database] = {}
        self.backed_up: object = None
        """What `held_back` gave when the last backup was made."""
        self._history_file = self.database("history", history_schema.MIGRATIONS)
        self.history = History(self._history_file)
        self.profiles = profiles.Profiles(self.database("profiles", profiles.MIGRATIONS), self._forget)
        self.practice = practice.PracticeStore(self.database("practice", practice.MIGRATIONS))
        if starts_with is None and self.saves.interrupted():
            self._history_file.later(lambda: self.saves.finish_recording(self._record))

    @property
    def settings(self) -> Settings:
        return self._settings.current

    @property
    def databases(self) -> list[Database]:
        """Those that have been asked for."""
        return list(self._databases.copy().values())

    def change_settings(self, **changes: Any) -> None:
        self._settings.change(changes)

    def database(self, name: str, migrations: Sequence[str]) -> Database:
        """The file NAME.sqlite3 in the data folder. One name always gives the same object."""
        with self._opening:
            if name not in self._databases:
                path = self._file(name)
                self._databases[name] = Database(path, migrations, self.writer, self.notices, self._watch(path))
            return self._databases[name]

    def losses(self, names: Sequence[str] = _DATABASES) -> list[Loss]:
        """The databases that were damaged or deleted, until a restore, an import or `settle`."""
        return [loss for name in names if (loss := self._watch(self._file(name)).loss())]

    def class_losses(self) -> list[Loss]:
        return self.losses(_CLASS_DATABASES)

    def settle(self, losses: Sequence[Loss]) -> None:
        """An adult goes on without what was lost. Raises OSError."""
        for loss in losses:
            self._watch(loss.path).settle()

    def pin(self, name: str) -> Pin:
        return Pin(self.folder / name, lambda: self.now().timestamp())

    def finalise(self, record: Record) -> Ticket:
        """Move a finished or abandoned match from the saves to the history, and release it."""
        return self._history_file.later(self.saves.retire(record, self._record))

    def take_notices(self) -> list[Notice]:
        return self.notices.take()

    def flush(self) -> None:
        """Wait until every write has landed or failed."""
        self.writer.flush()

    def save_all(self) -> bool:
        """Try again what the disk refused, and wait. Returns whether everything is now on the disk."""
        self.flush()
        self.saves.catch_up()
        self._settings.catch_up()
        self.flush()
        behind = [database for database in self.databases if not database.catch_up()]
        return self.saves.durable and self._settings.durable and not behind

    def safety(self) -> Safety:
        """As `save_all`, telling also whether a backup holds all that the disk refused."""
        if self.save_all():
            return "saved"
        with contextlib.suppress(OSError):
            if self.held_back() == self.backed_up:
                return "backed_up"
        return "at_risk"

    def held_back(self) -> object:
        """Changes whenever the disk refuses something more. Raises OSError."""
        return self.unsaved_files(), {each.path: each.writes_held_back for each in self.databases if not each.durable}

    def unsaved_files(self) -> dict[Path, bytes]:
        """The saves and settings that the disk refused, as they would have been written. Raises OSError."""
        return self.saves.unsaved_files() | self._settings.unsaved_files()

    @contextlib.contextmanager
    def shut(self) -> Iterator[bool]:
        """Lets go of the folder, and reads it afresh afterwards. Gives whether no other copy is using it.

        Call `save_all` first. Nothing taken from the store before, such as `saves`, may be used after.
        """
        with self._presence.gate() as is_ours:
            self._let_go()
            try:
                yield is_ours and self._presence.is_alone()
            finally:
                self._open()

    def close(self) -> None:
        self.save_all()
        self._let_go()
        self._presence.leave()

    def _file(self, database: str) -> Path:
        return self._records_dir / f"{database}.sqlite3"

    def _watch(self, path: Path) -> LossWatch:
        # Only a child with a profile has tasks.
        return LossWatch(path, lambda: path == self._file("profiles") and bool(rows_in(self._file("practice"))))

    def _let_go(self) -> None:
        self.saves.close()
        for database in self._databases.values():
            database.close()
        sweep_drafts(self.folder)

    def _record(self, record: Record) -> bool:
        return self.history.add(record, self.now())

    def _note_throw(self, record: Record) -> None:
        self.history.deals.note_throw(record)

    def _forget(self, profile_id: str) -> None:
        self.history.forget(profile_id)
        self.practice.forget(profile_id)
