"""Compiles Python ahead of time, so that the browser compiles nothing."""

import ast
import marshal
import os
import sys
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from typing import NamedTuple

from website.cache import CACHE, fingerprint

_UNCHECKED_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # PEP 552: never compared with a source
_RECIPE = fingerprint(MAGIC_NUMBER, Path(__file__).read_bytes(), repr(sys._xoptions))


class Compiled(NamedTuple):
    pyc: bytes
    imports: list[str]
    """The absolute imports, wherever they stand. `from a import b` gives a and a.b, as does `a.b` after `import a`."""


def compile_module(path: str, source: bytes, *, lean: bool) -> Compiled:
    """`lean` drops docstrings and assertions. Results are kept, so an unchanged file costs little."""
    kept = CACHE / "bytecode" / fingerprint(_RECIPE, path, source, str(lean))
    if not kept.exists():
        tree = ast.parse(source, path)
        code = compile(tree, path, "exec", dont_inherit=True, optimize=2 if lean else 0)
        kept.parent.mkdir(parents=True, exist_ok=True)
        draft = kept.with_suffix(f".{os.getpid()}")
        draft.write_bytes(marshal.dumps((_UNCHECKED_HEADER + marshal.dumps(code), sorted(_imports(tree)))))
        draft.replace(kept)
    return Compiled(*marshal.loads(kept.read_bytes()))


def _imports(tree: ast.AST) -> set[str]:
    names: set[str] = set()
    bound: dict[str, str] = {}
    attributes: set[tuple[str, str]] = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
            attributes.add((node.value.id, node.attr))
        elif isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
            bound |= {alias.asname or alias.name: alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            names.update([node.module, *(f"{node.module}.{alias.name}" for alias in node.names)])
    return names | {f"{bound[name]}.{attribute}" for name, attribute in attributes if name in bound}
