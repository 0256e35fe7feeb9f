"""Spoken prompts and numbers, joined from the clips that tools/render_speech.py made."""

from collections import deque
from collections.abc import Sequence

from game.paths import ASSETS
from game.ui.engine.sound import Sounds

CLIPS = ASSETS / "speech"
NUMBER_WORDS = (*range(101), *range(200, 1000, 100), *range(1000, 10_000, 1000))
"""The numbers that have a clip of their own. Others are put together from these and JOINING_WORDS."""
JOINING_WORDS = {"number-thousand": "thousand", "number-minus": "minus"}
LARGEST = 999_999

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

    def __init__(self, sounds: Sounds) -> None:
        self.said: deque[tuple[Part, ...]] = deque(maxlen=200)
        self._sounds = sounds

    @property
    def busy(self) -> bool:
        """Whether something is being said aloud, or is about to be. Never true without a device, or while muted."""
        return self._sounds.speech_volume > 0 and self._sounds.speakers.speaking

    def say(self, parts: Sequence[Part]) -> None:
        """Start a sentence in place of any other."""
        self.said.append(tuple(parts))
        names = [name for part in parts for name in (number_clips(part) if isinstance(part, int) else [part])]
        self._sounds.speakers.say([CLIPS / f"{name}.ogg" for name in names] if self._sounds.speech_volume > 0 else [])

    def stop(self) -> None:
        self._sounds.speakers.say([])
