"""The copies of the game that run on one data folder. Each holds a lock, so that none is restored over."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path

import filelock

LOCKS = "locks"
_GATE_WAIT_S = 10.0


class Presence:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._own = _lock(folder / LOCKS / f"copy-{os.urandom(8).hex()}.lock")

    @contextlib.contextmanager
    def gate(self) -> Iterator[bool]:
        """No other copy starts or restores meanwhile. Gives False if one would not let go."""
        gate, is_ours = _lock(self._folder / LOCKS / "gate.lock"), True
        try:
            (self._folder / LOCKS).mkdir(parents=True, exist_ok=True)
            gate.acquire(_GATE_WAIT_S, blocking=True)
        except filelock.Timeout:
            is_ours = False
        except OSError:
            pass  # Where no lock can be made nothing can be restored either.
        try:
            yield is_ours
        finally:
            gate.release()

    def arrive(self) -> None:
        """Call inside `gate`. It also clears the locks of copies that were killed."""
        with contextlib.suppress(OSError):
            self._own.acquire()
            for path in self._others(f"{LOCKS}/copy-*.lock"):
                if not _is_held(path):
                    path.unlink(missing_ok=True)

    def is_alone(self) -> bool:
        """Call inside `gate`, with no match claimed. A match's or a kiosk's lock gives away an older release too."""
        return not any(map(_is_held, [*self._others(f"{LOCKS}/*.lock"), *self._others("kiosk/running.lock")]))

    def leave(self) -> None:
        self._own.release(force=True)
        with contextlib.suppress(OSError):
            Path(self._own.lock_file).unlink()

    def _others(self, pattern: str) -> list[Path]:
        ours = ("gate.lock", Path(self._own.lock_file).name)
        return [path for path in self._folder.glob(pattern) if path.name not in ours]


def _lock(path: Path) -> filelock.BaseFileLock:
    return filelock.FileLock(path, blocking=False, thread_local=False)


def _is_held(path: Path) -> bool:
    try:
        with _lock(path):
            return False
    except OSError as error:
        return isinstance(error, filelock.Timeout)
