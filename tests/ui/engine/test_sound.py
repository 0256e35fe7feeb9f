import numpy as np
import pygame
import pytest

from game.hosts.mixer import CHANNELS, SAMPLE_RATE, SPEECH_CHANNEL, Mixer
from game.ui.engine.sound import SOUNDS, VARIATIONS, Sfx, Sounds, Track
from game.ui.engine.workers import Workers


class Clock:
    """Moves on a second at each reading, unless told to stand."""

    def __init__(self, pace=1.0):
        self.now, self.pace = 0.0, pace

    def __call__(self):
        self.now += self.pace
        return self.now


def mixer():
    return Mixer(Workers(threaded=False), Clock())


@pytest.fixture
def use_driver(monkeypatch):
    def use(name):
        pygame.mixer.quit()
        monkeypatch.setenv("SDL_AUDIODRIVER", name)

    yield use
    pygame.mixer.quit()


@pytest.fixture
def sounds(use_driver):
    use_driver("dummy")
    return Sounds(mixer(), Clock())


def test_without_an_audio_device_everything_is_silent_and_nothing_fails(use_driver):
    use_driver("no-such-driver")
    sounds = Sounds(mixer(), Clock())
    sounds.play(Sfx.KEEP, step=3)
    sounds.impact("wood", 1.0)
    sounds.music(Track.WORLD_1)
    sounds.set_volumes(0.5, 0.5, 0.5)
    sounds.muted = True
    sounds.music(None)
    assert pygame.mixer.get_init() is None
    assert sounds.speakers.load(SOUNDS / "keep.ogg") is None
    assert sounds.names == ["keep", "wood"]


@pytest.mark.parametrize("devices", [[], ["Speakers"]])
def test_on_windows_the_mixer_is_opened_only_if_a_device_is_listed(sounds, monkeypatch, devices):
    monkeypatch.setattr("game.hosts.mixer._WAITS_FOR_A_DEVICE", True)
    monkeypatch.setattr("game.hosts.mixer.audio.get_audio_device_names", lambda _: devices)
    sounds.play(Sfx.WIN)
    assert bool(pygame.mixer.get_init() and pygame.mixer.get_busy()) == bool(devices)


def test_a_harder_impact_is_louder(sounds):
    for strength in (0.1, 0.5, 1.0):
        sounds.impact("felt", strength)
    soft, middling, hard = (sound.volume for sound in sounds.played)
    assert soft < middling < hard == 1.0


def test_knocks_in_one_instant_sound_once_unless_one_is_much_harder(sounds):
    sounds.clock = Clock(pace=0.001)
    for strength in (0.2, 0.2, 0.25, 1.0, 0.9):
        sounds.impact("die", strength)
    sounds.impact("wood", 0.2)
    assert sounds.names == ["die", "die", "wood"]


def test_the_loudest_volume_scales_effects_music_and_speech(sounds):
    sounds.max_volume = 0.5
    sounds.set_volumes(1.0, 0.5, 0.8)
    sounds.play(Sfx.WIN)
    sounds.music(Track.WORLD_2)
    assert sounds.played[0].volume == 0.5
    assert sounds.speech_volume == 0.4


def test_muting_silences_everything(sounds):
    sounds.muted = True
    sounds.music(Track.WORLD_1)
    sounds.play(Sfx.WIN)
    sounds.impact("wood", 1.0)
    assert not sounds.played
    assert sounds.speech_volume == 0


def samples(sounds, name):
    return pygame.sndarray.array(sounds.speakers.load(SOUNDS / f"{name}.ogg")) / 32768


def brightness(wave):
    """The mean pitch, weighted by power."""
    power = np.abs(np.fft.rfft(wave[:, 0])) ** 2
    return np.average(np.fft.rfftfreq(len(wave), 1 / SAMPLE_RATE), weights=power)


def test_every_effect_is_its_own_audible_unclipped_sound(sounds):
    waves = {sfx: samples(sounds, sfx) for sfx in Sfx}
    assert [sfx for sfx, wave in waves.items() if not 0.05 < np.abs(wave).max() < 0.95] == []
    assert len({wave.tobytes() for wave in waves.values()}) == len(Sfx)


@pytest.mark.parametrize("variation", range(VARIATIONS))
def test_felt_is_duller_than_wood_than_a_die_and_soft_is_duller_than_hard(sounds, variation):
    soft, hard = (
        [brightness(samples(sounds, f"{surface}_{force}_{variation}")) for surface in ("felt", "wood", "die")]
        for force in ("soft", "hard")
    )
    assert soft == sorted(soft)
    assert all(dull < bright for dull, bright in zip(soft, hard, strict=True))


def test_seven_steps_raise_an_effect_an_octave(sounds):
    sounds.play(Sfx.KEEP)
    sounds.play(Sfx.KEEP, step=7)
    low, high = (pygame.sndarray.array(pygame.mixer.Channel(n).get_sound()) for n in (1, 2))
    assert brightness(high) == pytest.approx(2 * brightness(low), rel=0.02)


def test_effects_never_take_the_speech_channel(sounds):
    for _ in range(2 * CHANNELS):
        sounds.play(Sfx.WIN)
    assert pygame.mixer.Channel(CHANNELS - 1).get_busy()
    assert not pygame.mixer.Channel(SPEECH_CHANNEL).get_busy()


@pytest.mark.parametrize("track", Track)
def test_each_world_has_music(sounds, track):
    sounds.music(track)
    assert pygame.mixer.music.get_busy()


def test_decoded_effects_are_not_kept_without_limit():
    sounds = Sounds(mixer(), Clock())
    for sfx in Sfx:
        sounds.play(sfx)
    held = [clip.get_length() for clip in sounds.speakers._effects.values()]
    assert len(held) < len(Sfx) and 10 < sum(held) < 20
