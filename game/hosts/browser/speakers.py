"""Sound through Web Audio. The page fetches each recording by its path under assets/."""

import json
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from game.hosts.browser.bridge import Page
from game.language.voices import Voice
from game.paths import ASSETS
from game.ui.engine.sound import effect_files


class BrowserSpeakers:
    """Implements `game.ui.engine.host.Speakers`."""

    def __init__(self, page: Page) -> None:
        self._speakers = page.speakers
        self._play = self._speakers.play
        self._speakers.prepare(_listed(effect_files()))
        self._listed = ""
        self._voices: list[Voice] | None = None

    @property
    def speaking(self) -> bool:
        return bool(self._speakers.speaking)

    def play(self, file: Path, left: float, right: float, speed: float) -> None:
        self._play(_name(file), left, right, speed)

    def loop(self, file: Path | None) -> None:
        self._speakers.loop(_name(file) if file else "")

    def say(self, files: Sequence[Path]) -> None:
        self._speakers.say(_listed(files))

    def voices(self) -> Sequence[Voice] | None:
        if (listed := self._speakers.voices.list()) != self._listed:
            self._listed, self._voices = listed, [Voice(*each) for each in json.loads(listed)]
        return self._voices

    def read(self, text: str, voice: Voice) -> None:
        self._speakers.read(text, voice.name)

    def set_volumes(self, music: float, speech: float) -> None:
        self._speakers.setVolumes(music, speech)

    def cut_short(self) -> None:
        self._speakers.cutShort()

    def close(self) -> None:
        self.cut_short()


@lru_cache(maxsize=128)  # several a frame in a throw, and `relative_to` is slow
def _name(file: Path) -> str:
    return file.relative_to(ASSETS).as_posix()


def _listed(files: Sequence[Path]) -> str:
    return json.dumps([_name(file) for file in files])
