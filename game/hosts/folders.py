"""The folders that a finger can export to and import from, on a tablet with no file dialog."""

import os
import sys
from collections.abc import Iterable, Sequence
from itertools import islice
from pathlib import Path

import platformdirs

from game import disk
from game.store.files import free_name, write_atomic
from game.ui.engine.host import Place

MAX_LOOKED_AT = 5000
"""Entries of one folder, so that a huge one cannot stall the screen."""


def places(data_folder: Path) -> list[Place]:
    """Plugged-in drives, the user's own folders, and the data folder's exports/, which is always offered."""
    found = [
        *(Place("drive", drive) for drive in _drives()),
        Place("documents", platformdirs.user_documents_path()),
        Place("downloads", platformdirs.user_downloads_path()),
        Place("desktop", platformdirs.user_desktop_path()),
    ]
    unique = {place.path: place for place in found if os.path.isdir(place.path)}  # noqa: PTH112 (never raises)
    return [*unique.values(), Place("data", data_folder / "exports")]


def files_in(folders: Iterable[Place], suffixes: Sequence[str]) -> list[tuple[Place, Path]]:
    """The files at the top of these folders whose name ends so, newest first."""
    found = []
    for place in folders:
        for path in _entries(place.path):
            try:
                if path.suffix.lower() in suffixes and not path.name.startswith(".") and path.is_file():
                    found.append((path.stat().st_mtime, place, path))
            except OSError:
                continue
    return [(place, path) for _, place, path in sorted(found, key=lambda each: (-each[0], each[2]))]


def save_new(place: Place, name: str, data: bytes) -> Path:
    """Never over another file: one stick may collect the exports of many tablets. Raises OSError."""
    if place.kind != "data":
        place.path.stat()  # Writing would make the folder of a stick that was pulled out, on the device's own disk.
    path = free_name(place.path / name)
    write_atomic(path, data)
    return path


class Folders:
    """Implements `game.ui.engine.host.Files`."""

    only_place = None

    def __init__(self, data_folder: Path) -> None:
        self._data_folder = data_folder

    def places(self) -> list[Place]:
        return places(self._data_folder)

    def find(self, suffixes: Sequence[str]) -> list[tuple[Place, Path]]:
        return files_in(self.places(), suffixes)

    def save(self, place: Place, name: str, data: bytes) -> Path:
        return save_new(place, name, data)


def _drives() -> list[Path]:
    if sys.platform == "win32":
        system = os.environ.get("SYSTEMDRIVE", "C:").upper()
        return [Path(f"{letter}:/") for letter in "DEFGHIJKLMNOPQRSTUVWXYZ" if f"{letter}:" != system]
    mounts = [entry for root in ("/media", "/run/media", "/Volumes") for entry in _entries(Path(root))]
    mounts = [mount for mount in mounts if not os.path.islink(mount)]  # noqa: PTH114 (never raises)
    mounts += [entry for folder in mounts if not os.path.ismount(folder) for entry in _entries(folder)]
    return sorted(mount for mount in mounts if os.path.ismount(mount))


def _entries(folder: Path) -> list[Path]:
    disk.touch()
    try:
        return list(islice(folder.iterdir(), MAX_LOOKED_AT))
    except OSError:
        return []
