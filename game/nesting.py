"""Refuses deep nesting before a parser sees it. Parsers recurse: depth costs them seconds, or the whole process."""

import re

MAX_DEPTH = 100

_JSON_TEXT = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_TOML_TEXT = re.compile(
    r'''"""(?:[^"\\]++|\\.|"(?!""))*+"{0,5}|\'\'\'(?:[^']++|'(?!''))*+'{0,5}|"(?:[^"\\\n]++|\\.)*+"?|'[^'\n]*+'?|#.*+''',
)
_NOT_A_BRACKET = re.compile(r"[^\[\]{}]++")
_MANY_DOTS = re.compile(rf"(?:^|[=,\n])(?:[^.=,\n]*+\.){{{MAX_DEPTH}}}")


class TooDeep(ValueError):
    def __init__(self) -> None:
        super().__init__(f"it is nested too deeply (more than {MAX_DEPTH} levels)")


def check_json(text: str) -> None:
    """Raises TooDeep."""
    _check_brackets(_JSON_TEXT.sub("", text))


def check_toml(text: str) -> None:
    """Raises TooDeep. In TOML each dot of a key nests as a bracket does."""
    bare = _TOML_TEXT.sub("", text)
    _check_brackets(bare)
    if _MANY_DOTS.search(bare):
        raise TooDeep


def _check_brackets(bare: str) -> None:
    depth = 0
    for bracket in _NOT_A_BRACKET.sub("", bare):
        depth += 1 if bracket in "[{" else -1
        if depth > MAX_DEPTH:
            raise TooDeep
        if depth < 0:
            return  # a parser stops here too, and says why
