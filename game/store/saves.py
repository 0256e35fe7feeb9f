"""Unfinished matches: one record each in games/, and a lock so that two running copies never play the same one."""

import contextlib
import datetime
import hashlib
import os
import stat
import threading
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

import filelock

from game import disk
from game.rules.errors import NewerFormat, RecordError
from game.rules.record import Record
from game.rules.record_json import MAX_BYTES, read_record, write_record
from game.store.copies import LOCKS
from game.store.files import move, read_at_most, remove, set_aside, sweep_drafts, write_atomic
from game.store.notices import Fault, Notices, Unusable
from game.store.writer import Ticket, Writer

Recorder = Callable[[Record], bool]
"""Puts a match in the history, and says whether it is now on the disk."""


@dataclass(frozen=True)
class _Save:
    record: Record
    data: bytes
    modified: float


class Saves:
    """`before_write` runs on the writer ahead of each save, for what must be on the disk by the time the save is."""

    def __init__(self, folder: Path, writer: Writer, notices: Notices, before_write: Callable[[Record], None]) -> None:
        self._folder = folder
        self._games = folder / "games"
        self._recording = folder / "recording"
        self._writer = writer
        self._notices = notices
        self._before_write = before_write
        self._parsed: dict[Path, _Save] = {}
        self._paths: dict[str, Path] = {}
        self._locks: dict[str, filelock.BaseFileLock] = {}
        self._playing: set[str] = set()
        self._written: dict[str, Record] = {}
        """The latest of each match that this copy wrote, the one written last at the end."""
        self._landed: dict[str, Record] = {}
        self._final: set[str] = set()
        self._move_ticket: Ticket | None = None
        self._unlisted: set[Path] = set()
        self._looking = threading.Lock()
        """Listing and claiming run on workers, of which there may be several."""

    @property
    def move_in_flight(self) -> bool:
        """A move is still on its way to the disk, so showing it now would show what a kill could take back.

        The start of a throw is not such a move: the tray holds back the result itself.
        """
        return self._move_ticket is not None and not self._move_ticket.done

    @property
    def durable(self) -> bool:
        """Whether the latest position of every unfinished match is on the disk."""
        return not self._ahead()

    def unsaved_files(self) -> dict[Path, bytes]:
        return {self._path_of(record): write_record(record) for record in self._ahead()}

    @property
    def unlisted(self) -> bool:
        """The last `unfinished` could not look into the folder, so there may be more matches than it gave."""
        return self._games in self._unlisted

    def unfinished(self) -> list[Record]:
        """The one last played comes first. Each has an id, even if its file has none."""
        with self._looking:
            return self._list()

    def claim(self, record: Record) -> bool:
        """Take a match for this copy. False if another copy has it, or has played on since `record` was listed."""
        disk.touch()
        with self._looking:
            return self._claim(record)

    def release(self, record: Record) -> None:
        """Leave a match for later. Another copy may take it once its last save has landed."""
        match_id = _id(record)
        self._playing.discard(match_id)
        self._writer.submit(lambda: self._unlock(match_id))

    def write(self, record: Record) -> Ticket:
        match_id = _id(record)
        self._written.pop(match_id, None)
        self._written[match_id] = record
        is_final = match_id in self._final

        def job() -> None:
            if not is_final:
                self._before_write(record)
                self._land(record)

        ticket = self._writer.submit(job)
        self._move_ticket = None if record.pending else ticket
        return ticket

    def amend(self, change: Callable[[Record], Record]) -> None:
        """Rewrite the matches that were left for later, where `change` changes them and nobody is playing them."""
        for record in reversed(self.unfinished()):
            if (changed := change(record)) != record and _id(record) not in self._playing and self.claim(record):
                self.write(changed)
                self.release(changed)

    def retire(self, record: Record, recorder: Recorder) -> Callable[[], None]:
        """Hide a match from `unfinished`, and give the job that moves it to the history.

        The save waits in recording/ meanwhile, so after a kill it is neither offered again nor lost.
        """
        match_id = _id(record)
        self._final.add(match_id)
        self._playing.discard(match_id)
        self._written.pop(match_id, None)

        def job() -> None:
            try:
                self._land(record)
                self._recording.mkdir(exist_ok=True)
                waiting = self._recording / _file_name(record)
                with contextlib.suppress(FileNotFoundError):  # Another running copy was first.
                    move(self._paths[match_id], waiting)
            except OSError as error:
                self._notices.write_failed(error)
                waiting = self._path_of(record)
            try:
                if recorder(record):
                    remove(waiting)
            finally:
                self._landed.pop(match_id, None)
                self._paths.pop(match_id, None)
                self._unlock(match_id)

        return job

    def interrupted(self) -> bool:
        """Whether a run was killed while it was recording a match."""
        return bool(self._records_in(self._recording))

    def finish_recording(self, recorder: Recorder) -> None:
        for path in self._records_in(self._recording):
            if (save := self._read(path)) and recorder(save.record):
                remove(path)

    def catch_up(self) -> None:
        """Try again what the disk refused. Call once the writer is idle."""
        for record in self._ahead():
            self.write(record)

    def close(self) -> None:
        """Call once the writer is idle."""
        for match_id in list(self._locks):
            self._unlock(match_id)
        self._playing.clear()
        sweep_drafts(self._games)

    def _list(self) -> list[Record]:
        written = reversed(self._written.copy().items())
        ahead = {match_id: record for match_id, record in written if self._is_ahead(match_id)}
        found: dict[str, Record] = {}
        saves = [(save, path) for path in self._records_in(self._games) if (save := self._read(path))]
        for save, path in sorted(
            saves, key=lambda pair: (pair[0].modified, pair[0].record.started or ""), reverse=True
        ):
            match_id = _id(save.record)
            if match_id not in found:
                found[match_id] = save.record
                self._paths[match_id] = path
        self._parsed = {path: save for save, path in saves}
        merged = ahead | {match_id: record for match_id, record in found.items() if match_id not in ahead}
        return [record for match_id, record in merged.items() if match_id not in self._final]

    def _claim(self, record: Record) -> bool:
        match_id = _id(record)
        if match_id in self._playing:
            return True
        if match_id in self._locks or match_id in self._written:
            self._writer.flush()  # Its release or its last save may still be waiting.
        if match_id in self._final or not self._lock(match_id):
            return False
        if match_id in self._paths and not self._is_ahead(match_id):
            save = self._read(self._paths[match_id])
            if save is None or (save.record.moves, bool(save.record.pending)) != (record.moves, bool(record.pending)):
                self._unlock(match_id)
                return False
        self._playing.add(match_id)
        return True

    def _ahead(self) -> list[Record]:
        written = self._written.copy().items()
        return [record for match_id, record in written if self._is_ahead(match_id) and match_id not in self._final]

    def _path_of(self, record: Record) -> Path:
        return self._paths.get(_id(record), self._games / _file_name(record))

    def _is_ahead(self, match_id: str) -> bool:
        """Whether this copy knows a later position than the disk does."""
        written = self._written.get(match_id)
        return written is not None and written is not self._landed.get(match_id)

    def _land(self, record: Record) -> None:
        match_id = _id(record)
        path = self._path_of(record)
        write_atomic(path, write_record(record))
        self._paths[match_id] = path
        self._landed[match_id] = record

    def _records_in(self, folder: Path) -> list[Path]:
        disk.touch()
        try:
            named = [path for path in folder.iterdir() if path.suffix.lower() == ".json"]
            # Not `is_file`, which answers False for some files that it cannot look at.
            records = [path for path in named if not path.name.startswith(".") and not _is_no_file(path)]
        except OSError as error:
            if not isinstance(error, FileNotFoundError | NotADirectoryError) or os.path.lexists(folder):
                self._unlisted.add(folder)
                self._notices.post(Unusable("saves", "unreadable", folder, moved=False))
                return []
            records = []
        self._unlisted.discard(folder)
        return records

    def _read(self, path: Path) -> _Save | None:
        try:
            modified = path.stat().st_mtime
            data = read_at_most(path, MAX_BYTES)
        except FileNotFoundError:
            return None
        except OSError:
            self._notices.post(Unusable("save", "unreadable", path, moved=False))
            return None
        known = self._parsed.get(path)
        if known and known.data == data:
            return replace(known, modified=modified)
        try:
            record = read_record(data)
        except RecordError as error:
            fault: Fault = "newer" if isinstance(error, NewerFormat) else "damaged"
            set_aside(path, self._folder, "save", fault, self._notices, str(error))
            return None
        if not record.id:
            # Every running copy must arrive at the same id, and the same text typed again is another match.
            record = replace(record, id=_digest(f"{path.name}/{modified}/{data!r}"))
        if not record.started:
            typed = datetime.datetime.fromtimestamp(max(modified, 86_400)).astimezone()
            record = replace(record, started=typed.isoformat(timespec="seconds"))
        return _Save(record, data, modified)

    def _lock_path(self, match_id: str) -> Path:
        return self._folder / LOCKS / f"{_digest(match_id)}.lock"

    def _lock(self, match_id: str) -> bool:
        lock = filelock.FileLock(self._lock_path(match_id), blocking=False, thread_local=False)
        try:
            self._lock_path(match_id).parent.mkdir(parents=True, exist_ok=True)
            lock.acquire()
        except filelock.Timeout:
            return False
        except OSError:
            return True  # Where no lock can be made no save can be either, so there is nothing to guard.
        self._locks[match_id] = lock
        return True

    def _unlock(self, match_id: str) -> None:
        if lock := self._locks.pop(match_id, None):
            lock.release()
            # Removing a lock's file is safe only when there is no save for another copy to be claiming.
            if match_id not in self._paths:
                with contextlib.suppress(OSError):
                    self._lock_path(match_id).unlink()


def _is_no_file(path: Path) -> bool:
    try:
        return not stat.S_ISREG(path.stat().st_mode)
    except FileNotFoundError:
        return True


def _id(record: Record) -> str:
    if not record.id:
        raise ValueError("A match needs an id before it can be saved")
    return record.id


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:20]


def _file_name(record: Record) -> str:
    # The id itself may be typed by hand, and hold anything.
    return f"{record.game}-{_digest(_id(record))}.json"
