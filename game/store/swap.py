"""Exchanges all that the data folder holds for other content, wholly or not at all, and keeps what it held.

The folders inside restoring/ say how far it got, so that `settle` can end it after a kill:

    new/               being filled, and nothing else has changed
    new/, old/         the data is moving out into old/; `settle` moves it back
    ready/, old/       the new content is moving in; `settle` finishes that, and old/ goes to replaced/
"""

import contextlib
import datetime
import os
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from game import disk
from game.store.copies import LOCKS
from game.store.files import SET_ASIDE, free_name, move, sync_folder, write_new
from game.store.notices import Notices, RestoreCutShort

REPLACED = "replaced"
_WORK = "restoring"
_DISCARDED = ".discarded-"
_STAMP = "%Y-%m-%d %H.%M.%S"


class Stuck(OSError):
    """The disk would neither finish a swap nor undo it. The next start tries again."""


@dataclass(frozen=True)
class Replaced:
    """What the data folder held until a restore at the local time `at`."""

    path: Path
    at: datetime.datetime

    def copy_to(self, target: Path) -> None:
        """Raises OSError."""
        _copy_tree(self.path, target)

    def delete(self) -> None:
        """Raises OSError."""
        _discard(self.path, self.path.parent)


def is_data(name: str) -> bool:
    """Whether an entry at the top of the data folder is something that users stored. Unknown ones are."""
    name = name.casefold().rstrip(". ")
    is_backup = name.startswith("dice-tray-backup") and name.endswith(".zip")
    return not (name in (LOCKS, "exports", REPLACED, _WORK) or name[:1] == "." or name.endswith(".log") or is_backup)


def replaced(folder: Path) -> list[Replaced]:
    """The latest first. Raises OSError."""
    disk.touch()
    found = []
    for path in _entries(folder / REPLACED):
        with contextlib.suppress(ValueError):
            found.append(Replaced(path, datetime.datetime.strptime(path.name, _STAMP)))
    return found[::-1]


def swap(folder: Path, fill: Callable[[Path], object], now: datetime.datetime) -> Replaced:
    """`fill` puts the new content in an empty folder. If anything but Stuck is raised, nothing has changed."""
    disk.touch()
    new, ready, old = _stages(folder)
    _settle(folder, now)
    try:
        (folder / REPLACED).mkdir(exist_ok=True)
        new.mkdir(parents=True)
        fill(new)
        for inner, _, _ in os.walk(new):
            sync_folder(Path(inner))
        old.mkdir()
        sync_folder(old.parent)
        _move_data(folder, old, folder)
        _step(new, ready)
        return _finish(folder, now)
    except Exception:
        try:
            if ready.exists():
                _move_data(folder, ready, folder)
                _step(ready, new)
            _settle(folder, now)
        except OSError as error:
            if _entries(old):
                raise Stuck from error
        raise


def settle(folder: Path, now: Callable[[], datetime.datetime], notices: Notices) -> None:
    """Ends a swap that a kill cut short, and says so."""
    if not os.path.lexists(folder / _WORK):
        return
    try:
        notices.post(RestoreCutShort("finished" if _settle(folder, now()) else "undone"))
    except OSError as error:
        notices.post(RestoreCutShort("stuck"))
        notices.write_failed(error)


def _settle(folder: Path, now: datetime.datetime) -> bool:
    """Returns whether the new content stands."""
    _, ready, old = _stages(folder)
    stands = ready.exists()
    if stands and old.exists():
        _finish(folder, now)
    elif old.exists():
        _move_data(old, folder, folder)
    if (folder / _WORK).exists():
        (folder / REPLACED).mkdir(exist_ok=True)
        _discard(folder / _WORK, folder / REPLACED)
    return stands


def _finish(folder: Path, now: datetime.datetime) -> Replaced:
    _, ready, old = _stages(folder)
    _move_data(ready, folder, folder)
    at = now.replace(microsecond=0, tzinfo=None)
    while (kept := folder / REPLACED / at.strftime(_STAMP)).exists():
        at += datetime.timedelta(seconds=1)
    _step(old, kept)
    with contextlib.suppress(OSError):
        _discard(folder / _WORK, kept.parent)
    return Replaced(kept, at)


def _discard(path: Path, shelf: Path) -> None:
    """It is hidden in one step, so that half of it is never taken for the whole. What a kill left hidden goes too."""
    move(path, shelf / f"{_DISCARDED}{os.urandom(8).hex()}")
    for hidden in shelf.glob(f"{_DISCARDED}*"):
        shutil.rmtree(hidden)


def _stages(folder: Path) -> tuple[Path, Path, Path]:
    return folder / _WORK / "new", folder / _WORK / "ready", folder / _WORK / "old"


def _step(source: Path, target: Path) -> None:
    move(source, target)
    sync_folder(source.parent)
    sync_folder(target.parent)


def _move_data(source: Path, target: Path, folder: Path) -> None:
    # The set-aside folder goes first, because whatever is in the way is put there.
    for path in sorted(_entries(source), key=lambda path: path.name != SET_ASIDE):
        if is_data(path.name):
            if os.path.lexists(target / path.name):
                _make_way(target / path.name, folder)
            move(path, target / path.name)
    sync_folder(source)
    sync_folder(target)


def _make_way(path: Path, folder: Path) -> None:
    """For what was written after a kill by a run that could not settle."""
    if path.name == SET_ASIDE:
        move(path, free_name(path))
    else:
        (folder / SET_ASIDE).mkdir(exist_ok=True)
        move(path, free_name(folder / SET_ASIDE / path.name))


def _entries(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except FileNotFoundError:
        return []


def _copy_tree(source: Path, target: Path) -> None:
    # shutil.copytree would neither wait for the disk nor keep the cause of an error.
    for path in source.iterdir():
        copy = target / path.name
        if path.is_symlink():
            copy.symlink_to(path.readlink())
        elif path.is_dir():
            copy.mkdir()
            _copy_tree(path, copy)
        elif path.is_file():
            with path.open("rb") as file:
                write_new(copy, file)
            shutil.copystat(path, copy)
