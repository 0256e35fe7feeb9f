"""The player's choices, kept in settings.json."""

import contextlib
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from game.store.files import read_at_most, set_aside, write_atomic
from game.store.notices import Fault, Notices
from game.store.writer import Writer
from game.text import decode

FORMAT = 1
MAX_BYTES = 100_000

Volume = Annotated[float, msgspec.Meta(ge=0, le=1)]
Pace = Literal["slow", "normal", "fast"]


class Settings(msgspec.Struct, frozen=True, kw_only=True):
    fullscreen: bool = False
    effects_volume: Volume = 0.8
    music_volume: Volume = 0.4
    speech_volume: Volume = 1.0
    large_text: bool = False
    high_contrast: bool = False
    reduced_motion: bool = False
    left_handed: bool = False
    numerals: bool = False
    computer_pace: Pace = "normal"
    dice_style: str = "ivory"
    felt_style: str = "green"
    mark_scoring_dice: bool = True
    show_risk: bool = False
    tabletop: bool = False
    classroom_lock: bool = False
    last_setup: dict[str, Any] = msgspec.field(default_factory=dict)
    """By game name: what the set-up screen last held, as plain JSON."""


class SettingsFile:
    """Holds the current settings. A change rewrites only its own keys, so unknown ones and another copy's stay."""

    def __init__(self, folder: Path, writer: Writer, notices: Notices, initial: Settings | None = None) -> None:
        self._path = folder / "settings.json"
        self._writer = writer
        self._notices = notices
        self._unsaved: dict[str, Any] = {}
        self.current = initial or Settings()
        if initial:
            self.change(msgspec.structs.asdict(initial))
        else:
            with contextlib.suppress(OSError):
                self.current = msgspec.convert(self._read(), Settings, strict=False)

    def change(self, changes: dict[str, Any]) -> None:
        """Raises TypeError for an unknown setting and ValueError for a value that it cannot have."""
        changed = msgspec.structs.replace(self.current, **changes)
        self.current = msgspec.json.decode(msgspec.json.encode(changed), type=Settings)
        stored = msgspec.to_builtins(self.current)
        self._writer.submit(lambda: self._save({key: stored[key] for key in changes}))

    def catch_up(self) -> None:
        """Try again what the disk refused."""
        if self._unsaved:
            self._writer.submit(lambda: self._save({}))

    def _save(self, changes: dict[str, Any]) -> None:
        self._unsaved |= changes
        self._write(self._read() | self._unsaved)
        self._unsaved = {}

    def _write(self, stored: dict[str, Any]) -> None:
        write_atomic(self._path, msgspec.json.format(msgspec.json.encode({"format": FORMAT} | stored)) + b"\n")

    def _read(self) -> dict[str, Any]:
        try:
            data = read_at_most(self._path, MAX_BYTES)
        except (FileNotFoundError, NotADirectoryError):
            return {}
        usable, fault, detail = _parse(data)
        if fault and set_aside(self._path, self._path.parent, "settings", fault, self._notices, detail) and usable:
            self._writer.submit(lambda: self._write(usable | self._read()))
        return usable


def _parse(data: bytes) -> tuple[dict[str, Any], Fault | None, str]:
    """The usable keys, and what was wrong if anything was: one bad value does not cost the others."""
    if len(data) > MAX_BYTES:
        return {}, "damaged", f"the file may be {MAX_BYTES:,} bytes at most"
    try:
        stored = dict(map(_tidy, msgspec.json.decode(decode(data), type=dict[str, Any]).items()))
        version = msgspec.convert(stored.get("format", FORMAT), int, strict=False)
    except (ValueError, RecursionError) as error:
        return {}, "damaged", str(error)
    if version != FORMAT:
        return {}, "newer" if version > FORMAT else "damaged", f"it has format {version}"
    refused = [key for key, value in stored.items() if not _allowed(key, value)]
    usable = {key: value for key, value in stored.items() if key not in refused}
    return usable, "damaged" if refused else None, f"{', '.join(refused)} has an impossible value"


def _tidy(entry: tuple[str, Any]) -> tuple[str, Any]:
    """Known keys and their values are read whatever their letter case and spacing."""
    key, value = entry[0].strip().lower(), entry[1]
    if key not in ("format", *Settings.__struct_fields__):
        return entry
    return key, value.strip().lower() if isinstance(value, str) else value


def _allowed(key: str, value: object) -> bool:
    try:
        msgspec.convert({key: value}, Settings, strict=False)
    except msgspec.ValidationError:
        return False
    return True
