"""Writing files so that a kill or a power cut leaves the old content or the new, and keeping unusable ones."""

import contextlib
import itertools
import os
import time
from pathlib import Path

from game import disk
from game.store.notices import Fault, Kind, Notices, Unusable

SET_ASIDE = "set-aside"
_DRAFT_SUFFIX = ".draft"
_DRAFT_LIFE_S = 3600


def write_atomic(path: Path, data: bytes) -> None:
    """Replace the file in one step, making its folder if need be. Raises OSError."""
    disk.touch()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.urandom(8).hex()}{_DRAFT_SUFFIX}")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise
    _sync_folder(path.parent)


def _sync_folder(folder: Path) -> None:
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
        for draft in folder.glob(f".*{_DRAFT_SUFFIX}"):
            if time.time() - draft.stat().st_mtime > _DRAFT_LIFE_S:
                draft.unlink()


def read_at_most(path: Path, limit: int) -> bytes:
    """The file's start, one byte longer than `limit` if the file is, so that a huge one is refused quickly."""
    disk.touch()
    with path.open("rb") as file:
        return file.read(limit + 1)


def free_name(path: Path) -> Path:
    """`path`, or the first of name-2, name-3 and so on that no file has."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(2))
    return next(name for name in itertools.chain([path], numbered) if not name.exists())


def set_aside(
    path: Path, data_folder: Path, kind: Kind, fault: Fault, notices: Notices, detail: str = ""
) -> Path | None:
    """Move an unusable file to the set-aside folder and say so. Returns its new place, or None if it stays."""
    try:
        (data_folder / SET_ASIDE).mkdir(exist_ok=True)
        kept = path.rename(free_name(data_folder / SET_ASIDE / path.name))
    except FileNotFoundError:
        return None  # Another running copy was first.
    except OSError:
        notices.post(Unusable(kind, fault, path, moved=False, detail=detail))
        return None
    notices.post(Unusable(kind, fault, kept, moved=True, detail=detail))
    return kept
