"""Synthesise every effect and music loop into assets/sounds. Needs the `sounds` extra: pip install -e ".[sounds]"."""

import argparse
from collections.abc import Iterator

import numpy as np
import soundfile

from game.ui.engine.sound import SOUNDS, VARIATIONS, Surface
from synthesis import dice, effects, music
from synthesis.waves import RATE, Wave, levelled, loudness, trimmed

# Decibels at full strength. Six dice land together, so each leaves room for the others.
IMPACT_LOUDNESS = {Surface.FELT: -24.0, Surface.WOOD: -22.5, Surface.DIE: -27.0}


def every_sound() -> Iterator[tuple[str, Wave]]:
    for surface, decibels in IMPACT_LOUDNESS.items():
        for force in ("soft", "hard"):
            for variation in range(VARIATIONS):
                wave = dice.impact(surface, force == "hard", seed=variation)
                yield f"{surface}_{force}_{variation}", trimmed(levelled(wave, decibels))
    for sfx, (decibels, wave) in effects.all_effects().items():
        yield sfx, trimmed(levelled(wave, decibels))
    for track, tune in music.TUNES.items():
        yield f"music_{track}", music.render(tune)


def write(name: str, wave: Wave) -> None:
    is_music = wave.ndim == 2
    compression = 0.8 if is_music else 0.4  # clicks smear first, and they are short
    with soundfile.SoundFile(SOUNDS / f"{name}.ogg", "w", RATE, wave.ndim, compression_level=compression) as file:
        # libsndfile's Vorbis encoder overflows the stack when given a long wave at once.
        for start in range(0, len(wave), RATE):
            file.write(wave[start : start + RATE])
    level = loudness(wave.mean(axis=1) if is_music else wave)
    print(f"{name:18} {len(wave) / RATE:5.2f} s  loudness {level:5.1f} dB  peak {np.abs(wave).max():.2f}")


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    SOUNDS.mkdir(parents=True, exist_ok=True)
    for name, wave in every_sound():
        write(name, wave)


if __name__ == "__main__":
    main()
