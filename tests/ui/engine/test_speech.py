import json

import pygame
import pytest

from game.hosts.mixer import SPEECH_CHANNEL, Mixer
from game.practice.phrases import PHRASES
from game.ui.engine.sound import Sounds
from game.ui.engine.speech import CLIPS, JOINING_WORDS, NUMBER_WORDS, Speech, number_clips
from game.ui.engine.workers import Workers

CHECKS = json.loads((CLIPS / "clips.json").read_text("utf-8"))


@pytest.fixture
def sounds(monkeypatch, workers):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    sounds = Sounds(Mixer(workers, lambda: sounds.clock()), lambda: 0.0)
    yield sounds
    pygame.mixer.quit()


@pytest.fixture
def workers():
    return Workers(threaded=False)


def test_every_phrase_has_a_clip_of_its_present_words():
    wanted = PHRASES | JOINING_WORDS
    assert {name: CHECKS.get(name, {}).get("text") for name in wanted} == wanted, "run tools/render_speech.py"
    assert {path.stem for path in CLIPS.glob("*.ogg")} == {*wanted, *(f"number-{each}" for each in NUMBER_WORDS)}


def test_the_recogniser_understood_every_clip():
    assert [name for name, check in CHECKS.items() if not check["understood"]] == []


def test_the_clips_stay_within_four_megabytes():
    assert sum(path.stat().st_size for path in CLIPS.iterdir()) <= 4_000_000


@pytest.mark.parametrize(
    ("number", "words"),
    [
        (0, "zero"),
        (47, "forty-seven"),
        (305, "three hundred five"),
        (1050, "one thousand fifty"),
        (4300, "four thousand three hundred"),
        (10_650, "ten thousand six hundred fifty"),
        (-12, "minus twelve"),
    ],
)
def test_a_number_is_said_as_people_say_it(number, words):
    assert " ".join(CHECKS[name]["text"] for name in number_clips(number)) == words


def test_every_number_that_a_game_can_reach_has_its_clips():
    assert {name for number in range(-200, 20_000) for name in number_clips(number)} == {
        name for name in CHECKS if name.startswith("number-")
    }


def test_a_sentence_plays_as_one_sound_at_the_speech_volume_until_stopped(sounds, workers):
    speech = Speech(sounds)
    sounds.set_volumes(effects=1, music=1, speech=0.5)
    speech.say([3, "plus", 104])
    workers.deliver()
    names = ["number-3", "plus", "number-100", "number-4"]
    channel = pygame.mixer.Channel(SPEECH_CHANNEL)
    assert channel.get_sound().get_raw() == b"".join(sounds.speakers.load(CLIPS / f"{n}.ogg").get_raw() for n in names)
    assert speech.busy and channel.get_volume() == 0.5
    speech.stop()
    assert not speech.busy


def test_speech_is_busy_for_as_long_as_its_clips_by_the_apps_clock(sounds, workers):
    speech, length = Speech(sounds), sounds.speakers.load(CLIPS / "throw.ogg").get_length()
    sounds.clock = lambda: 10.0
    speech.say(["throw"])
    workers.deliver()
    for time, busy in (10 + length - 0.01, True), (10 + length + 0.01, False):
        sounds.clock = lambda time=time: time
        assert speech.busy is busy


def test_a_sentence_that_is_stopped_while_it_is_decoded_is_never_heard(sounds, workers):
    speech = Speech(sounds)
    speech.say(["throw"])
    assert speech.busy
    speech.stop()
    workers.deliver()
    assert not speech.busy and not pygame.mixer.Channel(SPEECH_CHANNEL).get_busy()


def test_muted_speech_keeps_nobody_waiting(sounds, workers):
    speech, sounds.muted = Speech(sounds), True
    speech.say(["throw"])
    assert not speech.busy


def test_without_an_audio_device_speech_is_silent(sounds, workers, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    speech = Speech(sounds)
    speech.say(["throw", 6])
    assert list(speech.said) == [("throw", 6)]
    assert not speech.busy
