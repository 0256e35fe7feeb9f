"""One loop for each Arcade world: sixteen bars of tune, chords, bass and light drums, quiet enough for the dice."""

from dataclasses import dataclass

import numpy as np

from game.ui.engine.sound import Track
from synthesis import instruments as band
from synthesis.instruments import Instrument, phrase
from synthesis.waves import RATE, Wave, in_room, levelled, mix

LOUDNESS = -28.0
EIGHTHS = 8  # in a bar

# Bass root, bass fifth, then three chord notes from low to high.
_CHORDS = {
    "C": "C3 G2 G3 C4 E4",
    "Dm": "D3 A2 A3 D4 F4",
    "Em": "E2 B2 G3 B3 E4",
    "F": "F2 C3 A3 C4 F4",
    "G": "G2 D3 G3 B3 D4",
    "Am": "A2 E2 A3 C4 E4",
}


@dataclass(frozen=True)
class Tune:
    """Lengths are in eighths. In the patterns, {0} to {4} are the notes of the bar's chord."""

    beats_a_minute: int
    chords: str
    lead: Instrument
    melody: str
    backing: Instrument
    backing_pattern: str
    bass_pattern: str
    drums: str  # a letter an eighth: k kick, b block, s snare, . shaker alone
    pad_gain: float
    echo: float


TUNES = {
    Track.WORLD_1: Tune(
        beats_a_minute=124,
        chords="C Am F G  C Am Dm G  F G Em Am  Dm G C C",
        lead=band.chip,
        melody="""E5 G5 - E5 C5*2 D5 E5 | C5*2 A4*2 -*2 A4 C5 | F5 A5 - F5 C5*2 D5 F5 | D5*4 -*2 G4*2
                  E5 G5 - E5 C6*2 B5 G5 | A5*2 E5*2 -*2 C5 E5 | F5*2 E5 D5 A4*2 D5 F5 | G5*4 -*4
                  A5*3 G5 F5*2 A5*2 | G5*3 F5 D5*2 B4*2 | E5 G5 B5*2 G5*2 E5*2 | A5*4 -*2 E5*2
                  F5 E5 D5*2 A5*2 F5*2 | D5 E5 F5*2 D5*2 B4*2 | C5*4 G4*2 E5*2 | C5*4 -*4""",
        backing=band.pluck,
        backing_pattern="-*2 {2}+{3}+{4} - - {2}+{3}+{4}*0.5 -*0.5 {2}+{3}+{4} -",
        bass_pattern="{0}*2 -*2 {1}*2 -*2",
        drums="k.s.k.s.",
        pad_gain=0.08,
        echo=0.15,
    ),
    Track.WORLD_2: Tune(
        beats_a_minute=100,
        chords="Am F C G  Am F Dm Em  F G Am C  Dm F G G",
        lead=band.bell,
        melody="""E5*3 A5*3 B5*2 | C6*4 A5*4 | G5*3 E5*3 G5*2 | D5*4 -*4
                  E5*3 A5*3 B5*2 | C6*3 A5*3 F5*2 | D5*2 F5*2 A5*2 F5*2 | E5*4 -*4
                  A5*2 G5 F5 C5*4 | B5*2 A5 G5 D5*4 | C6*2 B5 A5 E5*2 A5*2 | G5*4 -*2 E5*2
                  F5*3 A5*3 D6*2 | C6*3 A5*3 F5*2 | G5*4 D5*2 B4*2 | D5*4 -*4""",
        backing=band.pluck,
        backing_pattern="{2} {3} {4} {3} {2} {4} {3} {4}",
        bass_pattern="{0}*3 {0} {0}*2 {1}*2",
        drums="k...b...",
        pad_gain=0.22,
        echo=0.28,
    ),
    Track.WORLD_3: Tune(
        beats_a_minute=128,
        chords="Am Am F G  Am Am Dm Em  F G Am Am  Dm F Em Em",
        lead=band.steel_pan,
        melody="""A4*3 C5*3 E5*2 | D5 C5 A4*4 -*2 | A4*3 C5*3 F5*2 | D5*4 B4*2 G4*2
                  A4*3 C5*3 E5*2 | A5*3 G5*3 E5*2 | F5*3 E5*3 D5*2 | E5*4 -*4
                  - F5 F5 E5 F5*2 A5*2 | - G5 G5 F5 G5*2 D5*2 | E5*3 C5*3 A4*2 | E5*4 -*2 C5 E5
                  F5*3 D5*3 A4*2 | C5*3 F5*3 A5*2 | G5*3 E5*3 B4*2 | B4*4 -*4""",
        backing=band.chip,
        backing_pattern="{4} {2} {3} {4} {2} {3} {4} {3}",
        bass_pattern="{0} {0} {0} {0} {0} {0} {1} {0}",
        drums="k.s.kks.",
        pad_gain=0.18,
        echo=0.25,
    ),
}


def _drums(tune: Tune, eighth: float, bars: int) -> Wave:
    kit = {"k": 0.5 * band.kick(), "b": 0.13 * band.block(784), "s": 0.2 * band.snare()}
    strokes = list(enumerate(tune.drums * bars))
    shakes = [(n * eighth, (0.16 if n % 2 else 0.09) * band.shaker(n % 7)) for n, _ in strokes]
    return mix(*shakes, *((n * eighth, kit[letter]) for n, letter in strokes if letter in kit))


def _wrapped(wave: Wave, samples: int) -> Wave:
    """Fold what rings past the end back onto the start, so that the loop has no seam."""
    folded: Wave = np.pad(wave, (0, -len(wave) % samples)).reshape(-1, samples).sum(axis=0)
    return folded


def render(tune: Tune) -> Wave:
    """The loop in stereo, as rows of (left, right)."""
    eighth = 30 / tune.beats_a_minute
    chords = [_CHORDS[name].split() for name in tune.chords.split()]

    def follow_chords(instrument: Instrument, pattern: str) -> Wave:
        return phrase(instrument, " ".join(pattern.format(*chord) for chord in chords), eighth)

    lead = 0.55 * phrase(tune.lead, tune.melody.replace("|", " "), eighth)
    parts = [  # (wave, share that goes to the right)
        (lead, 0.44),
        (mix((3 * eighth, tune.echo * lead)), 0.8),
        (0.3 * follow_chords(tune.backing, tune.backing_pattern), 0.66),
        (tune.pad_gain * follow_chords(band.pad, "{2}+{3}+{4}*8"), 0.35),
        (0.45 * follow_chords(band.bass, tune.bass_pattern), 0.5),
        (_drums(tune, eighth, len(chords)), 0.5),
    ]
    left = in_room(mix(*((0, wave * (1 - right)) for wave, right in parts)), decay=0.25, seed=1)
    right = in_room(mix(*((0, wave * right) for wave, right in parts)), decay=0.25, seed=2)
    samples = round(len(chords) * EIGHTHS * eighth * RATE)
    both = levelled(np.concatenate([_wrapped(left, samples), _wrapped(right, samples)]), LOUDNESS)
    return both.reshape(2, samples).T
