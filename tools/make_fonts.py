"""Cuts the shipped fonts down from their sources and copies their licences. Needs fonttools.

The sources are the unpacked npm packages @expo-google-fonts/m-plus-rounded-1c and @phosphor-icons/web.
"""

import argparse
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

FONTS = Path(__file__).resolve().parent.parent / "assets" / "fonts"
WEIGHTS = {"medium": "500Medium", "bold": "700Bold", "black": "900Black"}
# Latin, Greek, Cyrillic, punctuation, arrows, arithmetic signs and stars.
LETTERS = "20-24F,2BB-2BC,300-30C,370-4FF,1E00-1EFF,2010-203A,20AC,2190-2193,2212,2248,2260-2265,2605-2606,2713"


def subset(source: Path, name: str, characters: str) -> None:
    command = [sys.executable, "-m", "fontTools.subset", str(source), f"--unicodes={characters}", "--name-IDs=*"]
    subprocess.run([*command, "--no-hinting", f"--output-file={FONTS / name}"], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for source in ("m_plus", "phosphor"):
        parser.add_argument(source, type=Path)
    args = parser.parse_args()
    FONTS.mkdir(parents=True, exist_ok=True)

    for weight, style in WEIGHTS.items():
        subset(args.m_plus / style / f"MPLUSRounded1c_{style}.ttf", f"text-{weight}.ttf", LETTERS)
    shutil.copy(args.m_plus / "LICENSE_FONT", FONTS / "LICENCE-m-plus-rounded-1c.txt")

    sheet = (args.phosphor / "src" / "bold" / "style.css").read_text(encoding="utf-8")
    codes = re.findall(r'\.ph-([\w-]+):before \{\s*content: "\\(\w+)"', sheet)
    icons = {name: int(code, 16) for name, code in codes if not name.endswith("-logo")}
    (FONTS / "icons.json").write_text(json.dumps(icons, separators=(",", ":")) + "\n", encoding="ascii")
    for style in ("bold", "fill"):
        font = args.phosphor / "src" / style / f"Phosphor-{style.title()}.ttf"
        subset(font, f"icons-{style}.ttf", ",".join(f"{code:X}" for code in icons.values()))
    shutil.copy(args.phosphor / "LICENSE", FONTS / "LICENCE-phosphor-icons.txt")


if __name__ == "__main__":
    main()
