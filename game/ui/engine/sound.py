"""Effects, dice impacts and music: which recording, and how loud."""

import random
from collections import deque
from collections.abc import Callable
from enum import StrEnum, auto
from pathlib import Path
from typing import NamedTuple

from game.paths import ASSETS
from game.ui.engine.host import Speakers

SOUNDS = ASSETS / "sounds"
VARIATIONS = 4  # recordings of each impact, at each of two forces
HARD_FROM = 0.5  # a stronger impact uses the brighter recordings
FAINTEST = 0.02
MIN_GAP = 0.025  # seconds; closer repeats of one sound only add up to a louder, harsher one
MAX_STEP = 10
_MAJOR_SCALE = (0, 2, 4, 5, 7, 9, 11)


class Sfx(StrEnum):
    """Each is the file assets/sounds/<value>.ogg."""

    TAP = auto()
    RATTLE = auto()  # about 0.2 s: repeat it while the dice are shaken
    THROW = auto()
    KEEP = auto()
    RELEASE = auto()
    SCORE = auto()
    ZERO = auto()
    TICK = auto()
    UNDO = auto()
    REFUSE = auto()
    HAND_OVER = auto()

    STRAIGHT = auto()
    BONUS = auto()
    FIVE_OF_A_KIND = auto()
    ZILTCH = auto()
    WARNING = auto()
    ALL_SCORING = auto()
    FIFTEEN_HUNDRED = auto()
    WIPE = auto()
    LAST_GO = auto()
    TENSION = auto()
    STOLEN_WIN = auto()
    WIN = auto()

    RIGHT = auto()
    MISS = auto()
    STAR = auto()
    HOP = auto()
    TILE_FLIP = auto()
    LEVEL_DONE = auto()

    BUMPER = auto()
    PEG = auto()
    ARCADE_STAR = auto()
    ZONE = auto()
    PORTAL = auto()
    STAGE_CLEAR = auto()
    LIFE_LOST = auto()
    GAME_OVER = auto()


class Surface(StrEnum):
    """What a die struck."""

    FELT = auto()
    WOOD = auto()
    DIE = auto()


class Track(StrEnum):
    """Each is the loop assets/sounds/music_<value>.ogg."""

    WORLD_1 = auto()
    WORLD_2 = auto()
    WORLD_3 = auto()


def effect_files() -> list[Path]:
    """Those of a throw first."""
    impacts = [f"{surface}_{force}_{n}" for n in range(VARIATIONS) for surface in Surface for force in ("soft", "hard")]
    return [SOUNDS / f"{name}.ogg" for name in dict.fromkeys([Sfx.TAP, Sfx.RATTLE, Sfx.THROW, *impacts, *Sfx])]


class Played(NamedTuple):
    name: str
    volume: float
    step: int = 0
    pan: float = 0.0


class Sounds:
    """The one way to the speakers. `played` lists the latest audible sounds, with or without a device."""

    def __init__(self, speakers: Speakers, clock: Callable[[], float]) -> None:
        self.speakers, self.clock = speakers, clock
        self.played: deque[Played] = deque(maxlen=500)
        self.track: Track | None = None
        self._effects = self._music = self._speech = self._max_volume = 1.0
        self._muted = False
        self._latest: dict[str, tuple[float, float]] = {}
        self._variation = 0
        self._random = random.Random()

    @property
    def names(self) -> list[str]:
        """The names in `played`: `Sfx.KEEP in sounds.names`."""
        return [sound.name for sound in self.played]

    @property
    def muted(self) -> bool:
        return self._muted

    @muted.setter
    def muted(self, muted: bool) -> None:
        self._muted = muted
        if muted:
            self.speakers.cut_short()
        self._apply_volumes()

    @property
    def max_volume(self) -> float:
        """Scales every volume, so that a slider at its top is only as loud as this."""
        return self._max_volume

    @max_volume.setter
    def max_volume(self, volume: float) -> None:
        self._max_volume = _clamp(volume)
        self._apply_volumes()

    def set_volumes(self, effects: float, music: float, speech: float) -> None:
        """Each runs from 0 to 1."""
        self._effects, self._music, self._speech = _clamp(effects), _clamp(music), _clamp(speech)
        self._apply_volumes()

    def play(self, sfx: Sfx, strength: float = 1.0, step: int = 0) -> None:
        """Play an effect `step` notes up the major scale, so that a run of them climbs in tune."""
        step = max(0, min(step, MAX_STEP))
        self._start(Played(sfx, self._gain(self._effects) * _clamp(strength), step), file=sfx)

    def impact(self, kind: str, strength: float, pan: float = 0.0) -> None:
        """A die strikes "felt", "wood" or a "die". Strength runs from 0 to 1 and pan from -1 (left) to 1."""
        surface, strength = Surface(kind), _clamp(strength)
        if strength < FAINTEST:
            return
        self._variation = (self._variation + self._random.randrange(1, VARIATIONS)) % VARIATIONS
        force = "hard" if strength >= HARD_FROM else "soft"
        volume = self._gain(self._effects) * (0.08 + 0.92 * strength)
        self._start(Played(surface, volume, pan=_clamp(pan, -1.0)), file=f"{surface}_{force}_{self._variation}")

    def music(self, track: Track | None) -> None:
        """Loop a track, or stop with None. Asking for the track that is playing does not restart it."""
        if track != self.track:
            self.track = track
            self.speakers.loop(SOUNDS / f"music_{track}.ogg" if track else None)

    @property
    def speech_volume(self) -> float:
        """0 while muted."""
        return self._gain(self._speech)

    def _gain(self, volume: float) -> float:
        return 0.0 if self._muted else volume * self._max_volume

    def _apply_volumes(self) -> None:
        self.speakers.set_volumes(self._gain(self._music), self.speech_volume)

    def _start(self, sound: Played, file: str) -> None:
        if sound.volume <= 0 or self._is_masked(sound):
            return
        self.played.append(sound)
        lean = 0.6 * sound.pan  # never wholly in one speaker: a tablet may have only one
        left, right = sound.volume * min(1.0, 1 - lean), sound.volume * min(1.0, 1 + lean)
        octaves, note = divmod(sound.step, len(_MAJOR_SCALE))
        self.speakers.play(SOUNDS / f"{file}.ogg", left, right, 2 ** (octaves + _MAJOR_SCALE[note] / 12))

    def _is_masked(self, sound: Played) -> bool:
        """Whether it follows its own kind too closely to be heard apart. A much louder one always counts."""
        now, kind = self.clock(), f"{sound.name} {sound.step}"
        latest = self._latest.get(kind)
        if latest and 0 <= now - latest[0] < MIN_GAP and sound.volume < 2 * latest[1]:
            return True
        self._latest[kind] = now, sound.volume
        return False


def _clamp(value: float, lowest: float = 0.0) -> float:
    return max(lowest, min(value, 1.0))
