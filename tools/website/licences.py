"""One text with the licence of everything that the site holds."""

import sysconfig
import zipfile
from collections.abc import Iterator, Mapping
from pathlib import Path

from run import ROOT

SHIPPING = ROOT / "tools" / "shipping"
IN_VENDORED = ("@noble/hashes", "@eshaz/web-worker", "codec-parser", "simple-yenc")


def licence_text(npm: Path, wheels: Mapping[str, Path]) -> bytes:
    parts = (f"==== {title}\n\n".encode() + text for title, text in _licences(npm, wheels))
    # With the mark, browsers read it as UTF-8 whatever the host says.
    return "\ufeffDice Tray is made with the works below.\n\n".encode() + b"\n\n".join(parts)


def _licences(npm: Path, wheels: Mapping[str, Path]) -> Iterator[tuple[str, bytes]]:
    for file in sorted((ROOT / "assets").glob("*/LICEN[CS]E*")):
        yield f"{file.parent.name}: {file.name}", file.read_bytes()
    yield "Pyodide and the Ogg Vorbis decoder", (SHIPPING / "web-libraries.txt").read_bytes()
    yield "Python", Path(sysconfig.get_path("stdlib"), "LICENSE.txt").read_bytes()
    for package in IN_VENDORED:
        yield package, (npm / "node_modules" / package / "LICENSE").read_bytes()
    for _name, wheel in sorted(wheels.items()):
        with zipfile.ZipFile(wheel) as opened:
            for path in opened.namelist():
                release, _, inside = path.partition(".dist-info/")
                if inside.lower().startswith(("licen", "copying")) and not path.endswith("/"):
                    yield f"{release}: {inside.removeprefix('licenses/')}", opened.read(path)
