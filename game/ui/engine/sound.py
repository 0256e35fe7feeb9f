"""Effects, dice impacts, music and speech. Without an audio device everything here is silent and nothing fails."""

import logging
import random
import time
from collections import deque
from collections.abc import Callable
from enum import StrEnum, auto
from pathlib import Path
from typing import NamedTuple

import pygame

from game.paths import ASSETS

log = logging.getLogger(__name__)

SOUNDS = ASSETS / "sounds"
SAMPLE_RATE = 44_100
BUFFER_SAMPLES = 512  # 12 ms: short enough that a knock is heard with its frame
CHANNELS = 24
SPEECH_CHANNEL = 0
VARIATIONS = 4  # recordings of each impact, at each of two forces
HARD_FROM = 0.5  # a stronger impact uses the brighter recordings
FAINTEST = 0.02
MIN_GAP = 0.025  # seconds; closer repeats of one sound only add up to a louder, harsher one
MUSIC_FADE_MS = 400
MAX_STEP = 10
_CACHED_SECONDS = 16  # of decoded effects: about 3 MB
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


class Played(NamedTuple):
    name: str
    volume: float
    step: int = 0
    pan: float = 0.0


class Sounds:
    """The one way to the speakers. `played` lists the latest audible sounds, with or without a device."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.clock = clock
        self.played: deque[Played] = deque(maxlen=500)
        self.track: Track | None = None
        self._effects = self._music = self._speech = self._max_volume = 1.0
        self._muted = False
        self._has_device: bool | None = None
        self._loaded: dict[tuple[str, int], pygame.mixer.Sound | None] = {}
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
        if muted and self._is_open():
            pygame.mixer.stop()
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
        if track == self.track:
            return
        self.track = track
        if track is None:
            if self._is_open():
                pygame.mixer.music.fadeout(MUSIC_FADE_MS)
        elif self._open():
            try:
                pygame.mixer.music.stop()  # loading would otherwise wait for a fade to end
                pygame.mixer.music.load(SOUNDS / f"music_{track}.ogg")
                self._apply_volumes()
                pygame.mixer.music.play(loops=-1, fade_ms=MUSIC_FADE_MS)
            except (pygame.error, OSError) as error:
                log.warning("Cannot play the music %s: %s", track, error)

    def load_clip(self, path: Path) -> pygame.mixer.Sound | None:
        """A sound file in the mixer's format, or None without a device or a readable file."""
        if not self._open():
            return None
        try:
            return pygame.mixer.Sound(path)
        except (pygame.error, OSError) as error:
            log.warning("Cannot load %s: %s", path, error)
            return None

    def speech_channel(self) -> pygame.mixer.Channel | None:
        """The channel that effects never take, or None without a device. Playing on it resets its volume."""
        return pygame.mixer.Channel(SPEECH_CHANNEL) if self._open() else None

    @property
    def speech_volume(self) -> float:
        """The volume to set on the speech channel after each `play`: 0 while muted."""
        return self._gain(self._speech)

    def _gain(self, volume: float) -> float:
        return 0.0 if self._muted else volume * self._max_volume

    def _apply_volumes(self) -> None:
        if self._is_open():
            pygame.mixer.music.set_volume(self._gain(self._music))
            pygame.mixer.Channel(SPEECH_CHANNEL).set_volume(self.speech_volume)

    def _start(self, sound: Played, file: str) -> None:
        if sound.volume <= 0 or self._is_masked(sound):
            return
        self.played.append(sound)
        clip = self._clip(file, sound.step) if self._open() else None
        channel = clip.play() if clip else None
        if channel:
            lean = 0.6 * sound.pan  # never wholly in one speaker: a tablet may have only one
            channel.set_volume(sound.volume * min(1.0, 1 - lean), sound.volume * min(1.0, 1 + lean))

    def _is_masked(self, sound: Played) -> bool:
        """Whether it follows its own kind too closely to be heard apart. A much louder one always counts."""
        now, kind = self.clock(), f"{sound.name} {sound.step}"
        latest = self._latest.get(kind)
        if latest and 0 <= now - latest[0] < MIN_GAP and sound.volume < 2 * latest[1]:
            return True
        self._latest[kind] = now, sound.volume
        return False

    def _clip(self, file: str, step: int) -> pygame.mixer.Sound | None:
        """`_loaded` runs from the least recently used clip to the latest."""
        if (file, step) in self._loaded:
            clip = self._loaded.pop((file, step))
        else:
            clip = self._clip(file, 0) if step else self.load_clip(SOUNDS / f"{file}.ogg")
            clip = _raised(clip, step) if clip and step else clip
            while sum(each.get_length() for each in self._loaded.values() if each) > _CACHED_SECONDS:
                del self._loaded[next(iter(self._loaded))]
        self._loaded[file, step] = clip
        return clip

    def _is_open(self) -> bool:
        return bool(self._has_device and pygame.mixer.get_init())

    def _open(self) -> bool:
        """Open the device at the first sound, which keeps it out of the launch time. A failure is not retried."""
        if self._has_device is not False and not self._is_open():
            self._loaded.clear()
            try:
                pygame.mixer.init(SAMPLE_RATE, -16, 2, BUFFER_SAMPLES, allowedchanges=0)
            except pygame.error as error:
                log.info("No audio device, so no sound: %s", error)
                self._has_device = False
            else:
                pygame.mixer.set_num_channels(CHANNELS)
                pygame.mixer.set_reserved(SPEECH_CHANNEL + 1)
                self._has_device = True
        return self._has_device is True


def _clamp(value: float, lowest: float = 0.0) -> float:
    return max(lowest, min(value, 1.0))


def _raised(clip: pygame.mixer.Sound, step: int) -> pygame.mixer.Sound:
    """The clip played faster, by `step` notes of the major scale."""
    import numpy as np

    octaves, note = divmod(step, len(_MAJOR_SCALE))
    samples = pygame.sndarray.array(clip)
    positions = np.arange(len(samples))
    wanted = np.arange(0, len(samples) - 1, 2 ** (octaves + _MAJOR_SCALE[note] / 12))
    channels = [np.interp(wanted, positions, channel) for channel in samples.T]
    return pygame.sndarray.make_sound(np.stack(channels, axis=1).astype(samples.dtype))
