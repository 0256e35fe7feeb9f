"""The record as a JSON file: lenient about how it was typed, strict about what it means."""

import datetime
import json
import re
import unicodedata
from collections.abc import Collection, Sequence
from dataclasses import fields, replace
from typing import Any, TypeVar

from game.nesting import TooDeep, check_json
from game.rules.errors import NewerFormat, RecordError, UnreadableMove, quote
from game.rules.moves import Move, parse_move
from game.rules.record import LEVELS, SOURCES, Player, Record, move_error, opening, replay, rules_of
from game.rules.record_format import NEWEST_FORMAT, format_of
from game.text import UndecodableText, decode

MAX_BYTES = 1_000_000
MAX_MOVES = 20_000

_RECORD_KEYS = ("format", *(field.name for field in fields(Record) if field.name != "extra"))
_PLAYER_KEYS = tuple(field.name for field in fields(Player) if field.name != "extra")
_OUR_PLAYER_VALUES: dict[str, Sequence[int]] = {
    **dict.fromkeys(("keeps_score", "hinted", "handed_over"), (False, True)),
    "colour": range(8),
    "side": range(4),
    "wins": range(1_000_000),
}
_KINDS = {str: "text", int: "a whole number", bool: "true or false", list: "a list", dict: "an object"}
_Value = TypeVar("_Value")


def read_record(data: bytes | str) -> Record:
    """Reads a record and checks every move, all or nothing. Raises RecordError."""
    known, extra = _split(_document(data), _RECORD_KEYS, "a record")
    version = _required(known, "format", int)
    if version > NEWEST_FORMAT:
        raise NewerFormat(
            f"the record has format {version} and this release reads format {NEWEST_FORMAT}; update Dice Tray"
        )
    if version < 1:
        raise RecordError(f'there is no format {version}; write "format": 1')
    record = Record(
        game=_word(_required(known, "game", str)),
        players=tuple(map(_player, _required(known, "players", list))),
        options=_options(_optional(known, "options", dict) or {}),
        id=_name(known, "id"),
        started=(_optional(known, "started", str) or "").strip() or None,
        source=_choice(known, "source", SOURCES) or "tray",
        date=_date(known),
        pending=known.get("pending"),
        hints=bool(_optional(known, "hints", bool)),
        abandoned=bool(_optional(known, "abandoned", bool)),
        extra=extra,
    )
    return _with_moves(record, _required(known, "moves", list))


def write_record(record: Record) -> bytes:
    """The record as UTF-8 JSON, leaving out optional keys that hold their default."""
    document = {
        "format": format_of(record),
        "game": record.game,
        "options": dict(record.options),
        "players": [_set_keys(player, Player(""), "name") for player in record.players],
    }
    optional = _set_keys(record, Record(record.game, record.players, record.moves, record.options))
    if record.date:
        optional["date"] = record.date.isoformat()
    document |= optional | {"moves": [str(move) for move in record.moves]}
    return json.dumps(document, ensure_ascii=False).encode() + b"\n"


def _set_keys(value: Record | Player, default: Record | Player, *always: str) -> dict[str, Any]:
    names = [field.name for field in fields(value) if field.name != "extra"]
    chosen = [name for name in names if name in always or getattr(value, name) != getattr(default, name)]
    return {name: getattr(value, name) for name in chosen} | dict(value.extra)


def _document(data: bytes | str) -> Any:
    if len(data) > MAX_BYTES:
        raise RecordError(f"a record may be {MAX_BYTES:,} bytes at most")
    try:
        text = decode(data.encode() if isinstance(data, str) else data).strip()
        if not text:
            raise RecordError("the file is empty")
        check_json(text)
        document = json.loads(text, object_pairs_hook=_without_repeats)
        # What cannot be written again, such as half of a surrogate pair, must not get into a match.
        json.dumps(document, ensure_ascii=False).encode()
    except (UndecodableText, TooDeep) as error:
        raise RecordError(str(error)) from None
    except json.JSONDecodeError as error:
        raise RecordError(f"not valid JSON at line {error.lineno}, column {error.colno}: {_slip(error)}") from None
    except UnicodeEncodeError:
        raise RecordError("the text holds a broken Unicode character") from None
    except RecordError:
        raise
    except ValueError:
        raise RecordError("a number in the record has too many digits") from None
    return document


def _slip(error: json.JSONDecodeError) -> str:
    """Names the usual typing slips, which the parser reports only as an unexpected character."""
    found = error.doc[error.pos : error.pos + 1]
    if found and found in "“”‘’'":
        return 'use straight double quotes (")'
    if found and found in "/#":
        return "JSON has no comments"
    if found and found in "]}" and error.doc[: error.pos].rstrip().endswith(","):
        return "remove the comma before the closing bracket"
    return error.msg.removesuffix(" at") if found else "the file ends too early"


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    entries: dict[str, Any] = {}
    for key, value in pairs:
        if key in entries:
            raise RecordError(f"the key {quote(key)} is given twice")
        entries[key] = value
    return entries


def _word(text: str) -> str:
    return unicodedata.normalize("NFKC", text).strip().lower()


def _split(entries: Any, keys: Collection[str], what: str) -> tuple[dict[str, Any], dict[str, Any]]:
    """The known keys, whatever their case, and the unknown ones as they came."""
    if not isinstance(entries, dict):
        raise RecordError(f"{what} must be a JSON object, in braces")
    known = _without_repeats([(_word(key), value) for key, value in entries.items() if _word(key) in keys])
    return known, {key: value for key, value in entries.items() if _word(key) not in keys}


def _optional(entries: dict[str, Any], key: str, kind: type[_Value]) -> _Value | None:
    value = entries.get(key)
    if kind is int and isinstance(value, float | str) and re.fullmatch(r"\s*-?[0-9]{1,9}(\.0)?\s*", str(value)):
        value = int(float(value))
    if value is None or type(value) is kind:
        return value
    raise RecordError(f'"{key}" must be {_KINDS[kind]}, not {quote(json.dumps(value))[1:-1]}')


def _required(entries: dict[str, Any], key: str, kind: type[_Value]) -> _Value:
    value = _optional(entries, key, kind)
    if value is None:
        raise RecordError(f'the key "{key}" is missing')
    return value


def _name(entries: dict[str, Any], key: str) -> str | None:
    """An id, which people may well type as a number."""
    return str(entries[key]) if type(entries.get(key)) is int else _optional(entries, key, str)


def _choice(entries: dict[str, Any], key: str, choices: Collection[str]) -> str | None:
    value = _optional(entries, key, str)
    if value is not None and _word(value) not in choices:
        raise RecordError(f'"{key}" must be one of {", ".join(choices)}, not {quote(value)}')
    return value and _word(value)


def _date(entries: dict[str, Any]) -> datetime.date | None:
    text = _optional(entries, "date", str)
    try:
        return None if text is None else datetime.date.fromisoformat(text.strip())
    except ValueError:
        raise RecordError(f'"date" must be a day written as YYYY-MM-DD, not {quote(text)}') from None


def _player(entries: Any) -> Player:
    known, extra = _split(entries, _PLAYER_KEYS, 'a player, such as {"name": "Red"},')
    # Other programs may use these names for keys of their own, which are then kept like any unknown key.
    for key, values in _OUR_PLAYER_VALUES.items():
        if key in known and (type(known[key]) is not type(values[0]) or known[key] not in values):
            extra[key] = known.pop(key)
    return Player(
        name=_required(known, "name", str).strip(),
        computer=_choice(known, "computer", LEVELS),
        profile=_name(known, "profile"),
        tokens=_optional(known, "tokens", int) or 0,
        keeps_score=known.get("keeps_score", False),
        colour=known.get("colour"),
        side=known.get("side", 0),
        hinted=known.get("hinted", False),
        handed_over=known.get("handed_over", False),
        wins=known.get("wins", 0),
        extra=extra,
    )


def _options(entries: dict[str, Any]) -> dict[str, Any]:
    def tidy(value: Any) -> Any:
        return _word(value) if isinstance(value, str) else value

    return _without_repeats(
        [
            (_word(key), list(map(tidy, value)) if isinstance(value, list) else tidy(value))
            for key, value in entries.items()
        ]
    )


def _with_moves(record: Record, texts: list[Any]) -> Record:
    opening(record)
    if len(texts) > MAX_MOVES:
        raise RecordError(f"a record may hold {MAX_MOVES:,} moves at most")
    moves: list[Move] = []
    unreadable = None
    for number, text in enumerate(texts, 1):
        try:
            if not isinstance(text, str):
                raise UnreadableMove('a move is text in quotes, such as "roll 1 2 3 4 5"')
            moves.append(parse_move(text, rules_of(record).move_kinds))
        except UnreadableMove as error:
            unreadable = move_error(number, text, error)
            break
    record = replace(record, moves=tuple(moves))
    # An illegal move before the unreadable one is the first fault.
    replay(record)
    if unreadable:
        raise unreadable
    return record
