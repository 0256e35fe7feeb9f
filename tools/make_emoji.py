"""Makes assets/emoji hold an image of each emoji that is written in game/, and no others. Needs Pillow.

Run it on Linux: pygame's Windows wheel cannot draw this font, which is why the game ships images.
"""

import argparse
import re
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

import numpy as np
import pygame

from game.ui.engine.fonts import PICTURES, can_draw, picture_file
from run import ROOT

NOTO = Path("/usr/share/fonts/truetype/noto/NotoColorEmoji.ttf")
NOTO_SIZE = 109  # the only one that it has
_SYMBOL = "[\u2300-\u2bff\U0001f000-\U0001faff][\ufe0f\U0001f3fb-\U0001f3ff]?"
# A flag, a keycap, or symbols joined into one picture.
_EMOJI = re.compile(f"[\U0001f1e6-\U0001f1ff]{{2}}|[0-9#*]\ufe0f?\u20e3|{_SYMBOL}(?:\u200d{_SYMBOL})*")


def emoji_in(text: str) -> set[str]:
    """Without signs such as ★, which are set as text."""
    return {found for found in _EMOJI.findall(text) if len(found) > 1 or not can_draw(found)}


def wanted() -> dict[Path, str]:
    sources = (file.read_text(encoding="utf-8") for file in (ROOT / "game").rglob("*.py"))
    return {picture_file(emoji): emoji for source in sources for emoji in emoji_in(source)}


def save_small(image: pygame.Surface, file: Path) -> None:
    """With a palette, which halves the file and loses nothing: the font's own pictures have one."""
    from PIL import Image

    pixels = np.frombuffer(pygame.image.tobytes(image, "RGBA"), np.uint8).reshape(-1, 4)
    colours, indices = np.unique(pixels, axis=0, return_inverse=True)
    small = Image.frombytes("P", image.size, indices.astype(np.uint8).tobytes())
    small.putpalette(colours.tobytes(), "RGBA")
    small.save(file, optimize=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--font", type=Path, default=NOTO, help="Noto Color Emoji (default: %(default)s)")
    source = parser.parse_args().font
    if not source.is_file():
        sys.exit(f"There is no {source}. Install the package fonts-noto-color-emoji, or give --font.")
    pygame.font.init()
    font, files = pygame.Font(source, NOTO_SIZE), wanted()
    for file in set(PICTURES.glob("*.png")) - set(files):
        file.unlink()
        print(f"removed {file.name}")
    for file, emoji in sorted(files.items()):
        if file.exists():
            continue
        if font.size(emoji) != font.size("🎲") or not (image := font.render(emoji, True, "white")).get_bounding_rect():
            sys.exit(f"The font has no picture of {emoji} ({file.stem}).")
        save_small(image, file)
        print(f"added {file.name} {emoji}")


if __name__ == "__main__":
    main()
