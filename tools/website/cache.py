"""What the build fetches or compiles is made once, and shared by every build that asks for the same thing."""

import hashlib
import os
import shutil
import sqlite3
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from run import ROOT

CACHE = Path(os.environ.get("DICE_TRAY_WEB_CACHE") or ROOT / "build" / "web").resolve()
LONGEST_WAIT = 3600  # seconds, for another build to finish the same thing


def fingerprint(*parts: bytes | str) -> str:
    digests = (hashlib.sha256(part.encode() if isinstance(part, str) else part).digest() for part in parts)
    return hashlib.sha256(b"".join(digests)).hexdigest()[:12]


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """SQLite's is the one lock in the standard library that every system has, and that a killed process lets go."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(path, timeout=LONGEST_WAIT)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield


def cached(name: str, recipe: str, make: Callable[[Path], object], doing: str = "") -> Path:
    """The folder that `make` fills. It is filled again if `recipe` changes, or if the last try did not finish."""
    folder = CACHE / f"{name}-{fingerprint(recipe)}"
    finished = folder / ".finished"
    if not finished.exists():
        with locked(CACHE / "locks" / folder.name):
            if not finished.exists():
                if doing:
                    print(f"{doing} (once)", file=sys.stderr, flush=True)
                shutil.rmtree(folder, ignore_errors=True)
                folder.mkdir()
                make(folder)
                finished.touch()
    return folder
