"""The backup's format: a ZIP file of a manifest and a data/ folder. docs/data.md describes it."""

import contextlib
import datetime
import io
import os
import re
import sys
import zipfile
import zlib
from collections.abc import Container, Iterable, Iterator
from pathlib import Path
from typing import IO, Annotated, Literal, NamedTuple

import msgspec

from game import disk
from game.nesting import check_json
from game.store.files import write_new
from game.store.swap import is_data
from game.text import decode

FORMAT = 1
MAX_BYTES = 1_000_000_000
"""Of all the files, unpacked."""
MAX_FILES = 20_000
_MANIFEST = "dice-tray-backup.json"
_DATA = "data/"
_MAX_LIST_BYTES = 8_000_000
"""Of the manifest, and of the ZIP file's own list of names."""
_MAX_PARTS = 32
_ENCRYPTED = 1  # a ZIP entry's flag
_NOT_ON_WINDOWS = re.compile(r'[<>:"|?*\x01-\x1f]|[. ]$|^(?=(?:con|prn|aux|nul|com\d|lpt\d) *(?:\.|$))', re.IGNORECASE)
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, RuntimeError, OverflowError)

Reason = Literal[
    "not_a_backup", "password", "damaged", "newer", "too_big", "bad_name", "in_use", "unsaved", "other_copy"
]


class Refused(Exception):
    """`file` is the one at fault inside the data folder or the backup, if it is one file."""

    def __init__(self, reason: Reason, file: str = "") -> None:
        super().__init__(reason, file)
        self.reason, self.file = reason, file


class Member(NamedTuple):
    name: str
    """From the data folder, with / between its parts."""
    data: bytes
    modified: float


class _Version(msgspec.Struct):
    format: Annotated[int, msgspec.Meta(ge=1)]


class _Manifest(_Version):
    made: datetime.datetime
    files: dict[str, Annotated[float, msgspec.Meta(ge=0, lt=2**33)]]
    """When each was last changed, which orders the unfinished matches. A ZIP file's own times have no zone."""


def pack(members: Iterable[Member], made: datetime.datetime) -> bytes:
    """Raises Refused for whatever `Backup` would refuse."""
    packed, times = io.BytesIO(), {}
    with zipfile.ZipFile(packed, "w") as archive:

        def add(name: str, data: bytes) -> None:
            entry = zipfile.ZipInfo(name, max(made.timetuple()[:6], (1980, 1, 1, 0, 0, 0)))
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED, 1)

        for name, data, modified in members:
            _check_name(name)
            add(_DATA + name, data)
            times[name] = min(max(modified, 0), 2**33 - 1)
        add(_MANIFEST, msgspec.json.format(msgspec.json.encode(_Manifest(FORMAT, made.replace(microsecond=0), times))))
    Backup(_Bounded(packed))
    return packed.getvalue()


@contextlib.contextmanager
def opened(path: Path) -> Iterator["Backup"]:
    """Raises Refused or OSError."""
    disk.touch()
    if path.exists() and not path.is_file():
        raise Refused("not_a_backup")
    with path.open("rb", buffering=0) as file:
        yield Backup(_Bounded(file))


def is_backup(path: Path) -> bool:
    try:
        with opened(path):
            return True
    except (Refused, OSError):
        return False


class _Bounded(io.BufferedReader):
    """zipfile reads its list of names in one go, however long the file says that it is, and believes any offset."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size is not None and size > _MAX_LIST_BYTES:
            raise Refused("too_big")
        return super().read(size)

    def seek(self, offset: int, whence: int = os.SEEK_SET, /) -> int:
        if whence == os.SEEK_SET and not 0 <= offset <= 2 * MAX_BYTES:
            raise Refused("damaged" if offset < 0 else "too_big")
        return super().seek(offset, whence)

    def close(self) -> None:
        """The file is its opener's."""


class Backup:
    """Making one checks all that can be known without unpacking. Raises Refused or OSError."""

    def __init__(self, file: _Bounded) -> None:
        is_zip = file.seek(0) == 0 and file.read(2) == b"PK"
        with _reading("damaged" if is_zip else "not_a_backup"):
            self._archive = zipfile.ZipFile(file)
        entries = {entry.filename: entry for entry in self._archive.infolist() if not entry.filename.endswith("/")}
        if any(entry.flag_bits & _ENCRYPTED for entry in entries.values()):
            raise Refused("password")
        # One that was unpacked and packed again lies in a folder of its own.
        manifest = min((name for name in entries if name.rpartition("/")[2] == _MANIFEST), key=len, default=None)
        if manifest is None:
            raise Refused("not_a_backup")
        self._manifest = self._read_manifest(entries[manifest])
        root = manifest.removesuffix(_MANIFEST) + _DATA
        self._files = {name.removeprefix(root): entry for name, entry in entries.items() if name.startswith(root)}
        check_size(len(self._files), sum(entry.file_size for entry in self._files.values()))
        for name in entries:
            _check_name(name.removeprefix(root))
        if missing := self._manifest.files.keys() - self._files.keys():
            raise Refused("damaged", min(missing))

    @property
    def made(self) -> datetime.datetime:
        return self._manifest.made

    @property
    def names(self) -> list[str]:
        return list(self._files)

    def unpack(self, folder: Path, only: Container[str] | None = None) -> None:
        """Into an empty folder. Each file's checksum is tested on the way. Raises Refused or OSError."""
        for name, entry in self._files.items():
            parts = [_NOT_ON_WINDOWS.sub("_", part) if sys.platform == "win32" else part for part in name.split("/")]
            if is_data(parts[0]) and (only is None or name in only):
                path = folder.joinpath(*parts)
                path.parent.mkdir(parents=True, exist_ok=True)
                with _reading("damaged", name), self._open(entry) as source:
                    write_new(path, source)
                if modified := self._manifest.files.get(name):
                    os.utime(path, (modified, modified))

    def _open(self, entry: zipfile.ZipInfo) -> IO[bytes]:
        # zipfile keeps only these two methods to the size that was declared.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Refused("damaged", entry.filename)
        return self._archive.open(entry)

    def _read_manifest(self, entry: zipfile.ZipInfo) -> _Manifest:
        if entry.file_size > _MAX_LIST_BYTES:
            raise Refused("too_big")
        with _reading("damaged", _MANIFEST), self._open(entry) as file:
            text = decode(file.read(_MAX_LIST_BYTES))
            check_json(text)
            if msgspec.json.decode(text, type=_Version).format > FORMAT:
                raise Refused("newer")
            return msgspec.json.decode(text, type=_Manifest)


def check_size(files: int, size: int) -> None:
    if files > MAX_FILES or size > MAX_BYTES:
        raise Refused("too_big")


def _check_name(name: str) -> None:
    """It must stay inside the data folder on every system."""
    parts = name.split("/")
    is_odd = re.search(r"[\\\0\ud800-\udfff]|^[A-Za-z]:", name) or len(parts) > _MAX_PARTS
    if is_odd or not all(part.strip(". ") for part in parts):
        raise Refused("bad_name", name.encode(errors="replace").decode().replace("\0", "?"))


@contextlib.contextmanager
def _reading(reason: Reason, file: str = "") -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        raise Refused(reason, file) from error
