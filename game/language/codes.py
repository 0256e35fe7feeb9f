"""The languages on offer, and which of them a device's or a person's name for one means."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

ENGLISH = "en"


class Language(NamedTuple):
    name: str
    """In that language."""
    locale: str
    """For numbers and dates, unless the device names another region."""
    times: str = "×"
    divided_by: str = "÷"


LANGUAGES = {
    ENGLISH: Language("English", "en_GB"),
    "de": Language("Deutsch", "de_DE", "·", ":"),
    "es": Language("Español", "es_ES", "×", ":"),
    "fr": Language("Français", "fr_FR"),
    "hr": Language("Hrvatski", "hr_HR", "·", ":"),
    "it": Language("Italiano", "it_IT", "×", ":"),
    "sl": Language("Slovenščina", "sl_SI", "·", ":"),
    "sr_Latn": Language("Srpski", "sr_Latn_RS", "·", ":"),
    "sr": Language("Српски", "sr_Cyrl_RS", "·", ":"),
}


def _parts(tag: str) -> list[str]:
    return re.split(r"[-_.@]", tag.strip().lower())


@lru_cache(maxsize=32)  # every frame asks, several times
def code_of(tag: str) -> str | None:
    """Of `de`, `de-AT`, `sr-Latn-RS` or `sr_RS.UTF-8@latin`. None if that language is not on offer."""
    language, *rest = _parts(tag)
    if language == "sr" and ({"latn", "latin"} & {*rest} or ("me" in rest and "cyrl" not in rest)):
        return "sr_Latn"
    return language if language in LANGUAGES else None


def first_offered(tags: Iterable[str]) -> str:
    """`tags` are in order of preference."""
    return next(filter(None, map(code_of, tags)), ENGLISH)


def region_of(code: str, tags: Iterable[str]) -> str | None:
    """Where the device says that language is spoken, if it does."""
    regions = (part for tag in tags if code_of(tag) == code for part in _parts(tag)[1:])
    return next((part.upper() for part in regions if re.fullmatch("[a-z]{2}|[0-9]{3}", part)), None)
