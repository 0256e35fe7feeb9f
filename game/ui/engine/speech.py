"""Spoken prompts and numbers, joined from the clips that tools/render_speech.py made."""

import math
import threading
from collections import deque
from collections.abc import Sequence
from functools import lru_cache, partial

import pygame

from game.paths import ASSETS
from game.ui.engine.sound import Sounds
from game.ui.engine.workers import Workers

CLIPS = ASSETS / "speech"
NUMBER_WORDS = (*range(101), *range(200, 1000, 100), *range(1000, 10_000, 1000))
"""The numbers that have a clip of their own. Others are put together from these and JOINING_WORDS."""
JOINING_WORDS = {"number-thousand": "thousand", "number-minus": "minus"}
LARGEST = 999_999
CACHED_CLIPS = 8

Part = str | int
"""A key of game.practice.phrases.PHRASES, or a whole number."""


def number_clips(number: int) -> list[str]:
    """The clips that say a number: 1250 is one thousand, two hundred, fifty. None does past LARGEST."""
    if abs(number) > LARGEST:
        return []
    if number < 0:
        return ["number-minus", *number_clips(-number)]
    if number in NUMBER_WORDS:
        return [f"number-{number}"]
    if number < 1000:
        start, rest = number_clips(number - number % 100), number % 100
    else:
        thousands, rest = divmod(number, 1000)
        start = number_clips(thousands * 1000) if thousands < 10 else [*number_clips(thousands), "number-thousand"]
    return [*start, *number_clips(rest)] if rest else start


class Speech:
    """One voice. `said` lists the latest sentences asked for, with or without an audio device."""

    def __init__(self, sounds: Sounds, workers: Workers) -> None:
        self.said: deque[tuple[Part, ...]] = deque(maxlen=200)
        self._sounds, self._workers = sounds, workers
        self._ends_at = -math.inf
        self._wanted: list[str] | None = None
        self._decoding = threading.Lock()
        self._load = lru_cache(maxsize=CACHED_CLIPS)(lambda name: sounds.load_clip(CLIPS / f"{name}.ogg"))

    @property
    def busy(self) -> bool:
        """Whether something is being said aloud, or is about to be. Never true without a device, or while muted."""
        return self._sounds.speech_volume > 0 and self._sounds.clock() < self._ends_at

    def say(self, parts: Sequence[Part]) -> None:
        """Start a sentence in place of any other. It sounds once a worker has decoded it, a frame or two later."""
        self.stop()
        self.said.append(tuple(parts))
        if self._sounds.speech_volume > 0 and self._sounds.speech_channel():
            names = [name for part in parts for name in (number_clips(part) if isinstance(part, int) else [part])]
            self._wanted, self._ends_at = names, math.inf
            self._workers.start(partial(self._join, names), self._play, None, lambda: self._wanted is names)

    def stop(self) -> None:
        self._wanted, self._ends_at = None, -math.inf
        channel = self._sounds.speech_channel() if self.said else None
        if channel is not None:
            channel.stop()

    def close(self) -> None:
        """Waits for a worker that is decoding: the mixer must not be shut beneath it."""
        with self._decoding:
            self._wanted = None

    def _join(self, names: list[str]) -> pygame.mixer.Sound | None:
        """A channel queues only one sound, and one joined sound needs no attention from the frame loop."""
        with self._decoding:
            clips = [clip for name in names if self._wanted is names and (clip := self._load(name)) is not None]
            return pygame.mixer.Sound(buffer=b"".join(clip.get_raw() for clip in clips)) if clips else None

    def _play(self, sentence: pygame.mixer.Sound | None) -> None:
        channel, self._ends_at = self._sounds.speech_channel(), -math.inf
        if sentence is not None and channel is not None:
            self._ends_at = self._sounds.clock() + sentence.get_length()
            channel.play(sentence)
            channel.set_volume(self._sounds.speech_volume)
