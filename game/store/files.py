"""Writing files so that a kill or a power cut leaves the old content or the new, and keeping unusable ones."""

import contextlib
import io
import itertools
import os
import shutil
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import IO, TypeVar

from game import disk
from game.store.notices import Blocked, Fault, FileBlocked, Kind, Notices, Unusable

SET_ASIDE = "set-aside"
DRAFT_SUFFIX = ".draft"
_DRAFT_LIFE_S = 3600
PAUSES_S = (0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.1, 0.2, 0.2, 0.3, 0.5)
"""Between tries at a file that is open. Another reader lets go within the first few, a virus scanner by the last."""
_ACCESS_DENIED, _SHARING_VIOLATION, _LOCK_VIOLATION = 5, 32, 33
# On Windows our own threads take turns: one that reads again and again could outlast every try at replacing its file.
_our_turn = threading.Lock() if sys.platform == "win32" else contextlib.nullcontext()

_Result = TypeVar("_Result")


def move(source: Path, target: Path) -> Path:
    """Rename a file or a folder in one step, over a file at `target` if there is one. Raises OSError."""
    try:
        return _patiently(lambda: source.replace(target))
    except PermissionError as error:
        code = getattr(error, "winerror", None)
        if code == _ACCESS_DENIED and target.is_file():
            raise FileBlocked(
                Blocked(target, "another_program" if _is_writable(target) else "its_attribute")
            ) from error
        # Windows says "access denied" of a folder with an open file in it.
        if code in (_SHARING_VIOLATION, _LOCK_VIOLATION) or (code == _ACCESS_DENIED and source.is_dir()):
            held = target if source.name.endswith(DRAFT_SUFFIX) else source
            raise FileBlocked(Blocked(held, "another_program")) from error
        raise


def remove(path: Path) -> None:
    """Delete a file, if it is there. Raises OSError."""
    try:
        _patiently(lambda: path.unlink(missing_ok=True))
    except PermissionError as error:
        code = getattr(error, "winerror", None)
        if code in (_SHARING_VIOLATION, _LOCK_VIOLATION):
            raise FileBlocked(Blocked(path, "another_program")) from error
        if code == _ACCESS_DENIED and not _is_writable(path):
            raise FileBlocked(Blocked(path, "its_attribute")) from error
        raise


def _patiently(operation: Callable[[], _Result]) -> _Result:
    """Windows refuses to replace, rename or delete a file that anyone has open, or to open one being replaced."""
    disk.touch()
    for pause in PAUSES_S if sys.platform == "win32" else ():
        with contextlib.suppress(PermissionError), _our_turn:
            return operation()
        time.sleep(pause)
    with _our_turn:
        return operation()


def _is_writable(path: Path) -> bool:
    return os.access(path, os.W_OK)


def write_atomic(path: Path, data: bytes) -> None:
    """Replace the file in one step, making its folder if need be. Raises OSError."""
    disk.touch()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.urandom(8).hex()}{DRAFT_SUFFIX}")
    try:
        write_new(draft, io.BytesIO(data))
        move(draft, path)
    except OSError:
        with contextlib.suppress(OSError):
            remove(draft)
        raise
    sync_folder(path.parent)


def sync_folder(folder: Path) -> None:
    # Makes a rename outlast a power cut. Windows and some network disks cannot do it.
    with contextlib.suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def sweep_drafts(folder: Path) -> None:
    """Remove the half-written files of killed runs. A recent one may belong to a running copy."""
    with contextlib.suppress(OSError):
        for draft in folder.glob(f".*{DRAFT_SUFFIX}"):
            if time.time() - draft.stat().st_mtime > _DRAFT_LIFE_S:
                draft.unlink()


def read_at_most(path: Path, limit: int) -> bytes:
    """The file's start, one byte longer than `limit` if the file is, so that a huge one is refused quickly."""

    def read() -> bytes:
        with path.open("rb") as file:
            return file.read(limit + 1)

    return _patiently(read)


def read_whole(path: Path) -> bytes:
    return _patiently(path.read_bytes)


def free_name(path: Path) -> Path:
    """`path`, or the first of name-2, name-3 and so on that no file has."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(2))
    return next(name for name in itertools.chain([path], numbered) if not name.exists())


def mend(path: Path, data: bytes) -> Path:
    """Replace a file, keeping a copy in the set-aside folder beside it. At no moment is it missing. Raises OSError."""
    (path.parent / SET_ASIDE).mkdir(exist_ok=True)
    kept = free_name(path.parent / SET_ASIDE / path.name)
    try:
        with path.open("rb") as original:
            write_new(kept, original)
        write_atomic(path, data)
    except OSError:
        with contextlib.suppress(OSError):
            remove(kept)
        raise
    return kept


def write_new(path: Path, source: IO[bytes]) -> None:
    """Make a file that is not there yet, and wait until it is on the disk. Raises OSError."""
    with path.open("xb") as file:
        shutil.copyfileobj(source, file)
        file.flush()
        os.fsync(file.fileno())


def set_aside(
    path: Path, data_folder: Path, kind: Kind, fault: Fault, notices: Notices, detail: str = ""
) -> Path | None:
    """Move an unusable file to the set-aside folder and say so. Returns its new place, or None if it stays."""
    try:
        (data_folder / SET_ASIDE).mkdir(exist_ok=True)
        kept = move(path, free_name(data_folder / SET_ASIDE / path.name))
    except FileNotFoundError:
        return None  # Another running copy was first.
    except OSError as error:
        notices.post(Unusable(kind, fault, path, moved=False, detail=detail))
        if isinstance(error, FileBlocked):
            notices.write_failed(error)
        return None
    notices.post(Unusable(kind, fault, kept, moved=True, detail=detail))
    return kept
