"""Every effect, as (loudness in decibels, wave). All are in or near C, so that they sound well over each other."""

from game.ui.engine.sound import Sfx
from synthesis.dice import knock, rattle
from synthesis.instruments import (
    bass,
    bell,
    block,
    brass,
    cymbal,
    glide,
    kick,
    marimba,
    phrase,
    pluck,
    snare,
    steel_pan,
    whoosh,
)
from synthesis.waves import Wave, burst, in_room, mix

Effects = dict[Sfx, tuple[float, Wave]]

# What is heard all the time is quiet and dry; what is rare is loud and rings on.
FAINT, QUIET, CLEAR, LOUD = -29.0, -24.5, -21.0, -17.5


def _sparkle(notes: str = "C7 G6 E7 C7 G7 E7") -> Wave:
    return 0.2 * phrase(bell, notes, 0.06)


def _drum_roll(seconds: float) -> Wave:
    strokes = round(seconds / 0.045)
    return mix(*((0.045 * n, (0.15 + 0.85 * (n / strokes) ** 2) * snare(n % 5)) for n in range(strokes)))


def _in_hall(*parts: tuple[float, Wave]) -> Wave:
    return in_room(mix(*parts))


def table() -> Effects:
    return {
        Sfx.TAP: (FAINT, mix((0, block(1050)), (0, 0.4 * glide(520, 640, 0.04)))),
        Sfx.RATTLE: (QUIET, rattle()),
        Sfx.THROW: (FAINT, whoosh(500, 2200, 0.2)),
        Sfx.KEEP: (QUIET, mix((0, 0.4 * knock("wood", False, 3)), (0.004, phrase(marimba, "C5", 0.04)))),
        Sfx.RELEASE: (QUIET - 2, mix((0, glide(520, 370, 0.09)), (0.05, 0.25 * knock("felt", False, 4)))),
        Sfx.SCORE: (CLEAR, _in_hall((0, phrase(marimba, "G5 C6*2", 0.075)), (0.075, 0.5 * phrase(bell, "E6", 0.1)))),
        Sfx.ZERO: (QUIET, in_room(phrase(pluck, "Eb4 C4*2", 0.14), wet=0.1)),
        Sfx.TICK: (FAINT - 2, block(1046.5)),
        Sfx.UNDO: (QUIET, mix((0, 0.6 * whoosh(2400, 600, 0.2)), (0.04, phrase(marimba, "G5 E5 C5", 0.045)))),
        Sfx.REFUSE: (QUIET, mix((0, glide(262, 240, 0.08, overtone=0.6)), (0.11, glide(247, 208, 0.12, overtone=0.6)))),
        Sfx.HAND_OVER: (QUIET, _in_hall((0, 0.5 * whoosh(500, 1600, 0.25)), (0.1, phrase(steel_pan, "G4 D5", 0.13)))),
    }


def celebrations() -> Effects:
    straight = _in_hall((0, phrase(marimba, "C5 D5 E5 F5 G5", 0.075)), (0.4, phrase(bell, "C6+E6+G6", 0.4)))
    bonus = _in_hall((0, phrase(bell, "E6 G6 E6 G6 C7*5", 0.075)), (0.3, phrase(pluck, "C4+G4+E5", 0.6)))
    five = _in_hall(
        (0, phrase(brass, "G4 C5 E5 G5*2 E5 C5+E5+G5+C6*7", 0.105)),
        (0.63, cymbal()),
        (0.63, 0.6 * kick()),
        (0.63, 0.5 * phrase(bass, "C3", 0.7)),
        (0.75, _sparkle()),
    )
    ziltch = _in_hall((0, phrase(brass, "G3 F#3 F3", 0.17)), (0.51, 0.7 * glide(165, 123, 0.5, 0.9, wobble=0.02)))
    fifteen_hundred = _in_hall(
        (0, phrase(brass, "C5+E5 C5+E5 - D5+F5 - E5+G5+C6*5", 0.09)), (0.45, cymbal(0.2)), (0.5, _sparkle("G6 C7 E7"))
    )
    wipe = _in_hall(
        (0, 2 * whoosh(4000, 250, 0.8)),
        (0, 0.7 * phrase(marimba, "C6 Ab5 F5 D5 B4 Ab4 F4 D4 B3", 0.065)),
        (0.66, kick()),
        (0.66, phrase(pluck, "C3+Eb3+G3", 0.6)),
    )
    tension = _in_hall((0, 0.6 * _drum_roll(1.2)), (0, 0.6 * phrase(bass, "G2 G2 Ab2 Ab2 A2 A2 Bb2 B2", 0.15)))
    stolen = _in_hall(
        (0, phrase(pluck, "C4 Eb4 F#4 G4", 0.12)),
        (0.42, 0.45 * glide(390, 1560, 0.26)),
        (0.68, phrase(brass, "Ab4+C5+Eb5*2 Bb4+D5+F5*2 C5+E5+G5+C6*7", 0.11)),
        (1.12, cymbal()),
        (1.2, _sparkle()),
    )
    win = _in_hall(
        (0, phrase(brass, "C5 E5 G5*2 E5 G5 A5*2 F5 A5 B5*2 G5 B5 C6*9", 0.105)),
        (0, 0.7 * phrase(brass, "-*2 C4+E4*3 - F4+C5*3 - G4+D5*3 - E4+G4+C5*9", 0.105)),
        (0, 0.5 * phrase(bass, "-*2 C3*4 F2*4 G2*4 C3*9", 0.105)),
        (1.0, 0.35 * _drum_roll(0.45)),
        (1.47, cymbal(0.35)),
        (1.55, _sparkle("C7 G6 E7 C7 G7 E7 C7 G7")),
    )
    return {
        Sfx.STRAIGHT: (LOUD - 1, straight),
        Sfx.BONUS: (LOUD - 2, bonus),
        Sfx.FIVE_OF_A_KIND: (LOUD, five),
        Sfx.ZILTCH: (CLEAR, ziltch),
        Sfx.WARNING: (CLEAR, in_room(phrase(steel_pan, "A4+Eb5 - A4+Eb5*2", 0.1))),
        Sfx.ALL_SCORING: (LOUD - 1, _in_hall((0, phrase(steel_pan, "C5 E5 G5 A5 C6 E6*4", 0.07)), (0.4, _sparkle()))),
        Sfx.FIFTEEN_HUNDRED: (LOUD, fifteen_hundred),
        Sfx.WIPE: (CLEAR, wipe),
        Sfx.LAST_GO: (CLEAR, _in_hall((0, phrase(bell, "G4+D5+G5 G4+D5+G5*1.5", 0.42)), (0, 0.5 * kick()))),
        Sfx.TENSION: (CLEAR - 2, tension),
        Sfx.STOLEN_WIN: (LOUD, stolen),
        Sfx.WIN: (LOUD, win),
    }


def practice() -> Effects:
    done = _in_hall(
        (0, phrase(marimba, "C5 E5 G5 E5 F5 A5 G5 B5 E5+C6*4", 0.12)),
        (0, 0.6 * phrase(pluck, "C4+G4*4 F4+A4*2 G4+D5*2 C4+G4*6", 0.12)),
        (1.0, _sparkle()),
    )
    return {
        Sfx.RIGHT: (CLEAR, in_room(phrase(bell, "E5 G5 C6*2", 0.07))),
        # Soft and ending upward, like a question: a child should hear "try again", never a buzzer.
        Sfx.MISS: (QUIET - 2, in_room(phrase(marimba, "G4 A4*2", 0.16), wet=0.12)),
        Sfx.STAR: (CLEAR, _in_hall((0, 0.4 * glide(523, 1046, 0.09)), (0.07, phrase(bell, "C6+G6", 0.3)))),
        Sfx.HOP: (QUIET, glide(262, 660, 0.13, overtone=0.3)),
        Sfx.TILE_FLIP: (QUIET - 2, mix((0, 1.2 * whoosh(1200, 3000, 0.07)), (0.06, block(700)))),
        Sfx.LEVEL_DONE: (LOUD - 1, done),
    }


def arcade() -> Effects:
    clear = _in_hall(
        (0, phrase(steel_pan, "G4 C5 E5 A4 D5 F5 B4 D5 G5", 0.07)),
        (0.66, phrase(brass, "C5+E5+G5 - C5+G5+C6*5", 0.09)),
        (0.84, cymbal(0.2)),
        (0.9, _sparkle("E7 C7 G7")),
    )
    over = _in_hall(
        (0, phrase(steel_pan, "G5 E5 C5 Ab4*2 Bb4*2 G4+C5*4", 0.19)),
        (0, 0.7 * phrase(pluck, "C3+G3*3 F3+C4*2 Bb2+F3*2 C3+E4*6", 0.19)),
    )
    spring = glide(196, 392, 0.16, 0.5, wobble=0.09)
    bumper = mix((0, 0.6 * spring), (0, phrase(bell, "C5+C6", 0.01)), (0, 0.2 * burst(0.004, 900, 4000)))
    portal = mix((0, 1.5 * whoosh(300, 4000, 0.35)), (0.05, 0.5 * glide(262, 1568, 0.3, wobble=0.06)))
    return {
        Sfx.BUMPER: (CLEAR - 1, bumper),
        Sfx.PEG: (QUIET - 1, mix((0, phrase(marimba, "C6", 0.03)), (0, 0.3 * block(2093)))),
        Sfx.ARCADE_STAR: (CLEAR - 1, in_room(phrase(bell, "G5 C6 G6*2", 0.04), wet=0.15)),
        Sfx.ZONE: (CLEAR - 1, _in_hall((0, 0.4 * glide(262, 523, 0.14)), (0.08, phrase(steel_pan, "C5+G5+D6", 0.2)))),
        Sfx.PORTAL: (CLEAR - 1, in_room(portal, wet=0.3)),
        Sfx.STAGE_CLEAR: (LOUD, clear),
        Sfx.LIFE_LOST: (CLEAR - 1, _in_hall((0, glide(660, 165, 0.55, 0.4, wobble=0.03)), (0.5, 0.6 * kick()))),
        Sfx.GAME_OVER: (CLEAR, over),
    }


def all_effects() -> Effects:
    return table() | celebrations() | practice() | arcade()
