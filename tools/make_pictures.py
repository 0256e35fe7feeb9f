"""Makes the README's animation of a real throw, and its screenshots, in docs/images. Needs Pillow."""

import os
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import pygame
from PIL import Image
from pygame import Rect, Vector2

from bench.rig import Rig
from game.players.selfplay import fair_dice, play_out, strategy
from game.rules.record import Player, Record, opening
from game.ui.engine.app import Watcher
from game.ui.engine.motion import ease_in_out
from game.ui.engine.painter import Painter, Point
from game.ui.screens.table.table import TableScene
from game.ui.tray.demonstration import paint_hand

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
PLAYERS = (Player("Red", colour=0), Player("Blue", colour=1), Player("Sharp", "sharp", colour=4))
FILM_SIZE = (880, 550)
_STROKE = ((0.5, 0.55), (0.2, 0.7), (0.4, 0.58))  # shares of the felt: the press, the wind-up and the release
FILM_STEP_MS = 30  # a GIF counts in hundredths of a second


class Finger(Watcher):
    """Shows in the film where the screen is touched."""

    def __init__(self) -> None:
        self.at: Point | None = None

    def paint(self, painter: Painter) -> None:
        if self.at:
            paint_hand(painter, self.at)


def _under_way(rig: Rig, game: str, turns: int, options: dict[str, Any] | None = None) -> TableScene:
    """A match that computers have played until the first seat has had so many turns."""
    chance, state = Random(4), opening(Record(game, PLAYERS, options=options or {}))
    _, moves = play_out(state, [strategy("normal", chance)] * len(PLAYERS), fair_dice(chance))
    played: list[str] = []
    while turns:
        before, (state, _) = state.seat, state.play(moves[len(played)])
        played.append(str(moves[len(played)]))
        turns -= state.seat < before
    table = rig.table(game, *played, players=PLAYERS, options=options)
    while not table.takes_input:
        table.skip()
        rig.wait(0.5)
    return table


def _throw(rig: Rig) -> None:
    rig.tray.throw()
    rig.frame()
    while rig.tray.busy:
        rig.wait(0.1)


def _commonest(rig: Rig) -> list[int]:
    values = rig.tray.values
    best = max(values.values(), key=lambda value: (list(values.values()).count(value), value))
    return [die for die, value in values.items() if value == best]


def _tap(rig: Rig, place: Point) -> None:
    rig.frame(rig.finger(pygame.FINGERDOWN, place))
    rig.frame(rig.finger(pygame.FINGERUP, place))
    rig.wait(0.5)


def _five_dice(game: str, turns: int, options: dict[str, Any] | None = None) -> Callable[[Rig], None]:
    def pose(rig: Rig) -> None:
        _under_way(rig, game, turns, options)
        _throw(rig)
        for die in _commonest(rig):
            _tap(rig, rig.tray.die_rect(die).center)

    return pose


def _ziltch(rig: Rig) -> None:
    _under_way(rig, "ziltch", 4)
    _throw(rig)
    for die in list(rig.tray.marks):
        _tap(rig, rig.tray.die_rect(die).center)


def _arcade(rig: Rig) -> None:
    tray = rig.stage("asteroid-belt").tray
    tray.aim_at((12, 5))
    tray.throw_at_aim()
    for _ in range(38):
        rig.frame()


def _practice(rig: Rig) -> None:
    rig.level("five-dice-pop")
    _throw(rig)
    rig.wait(1.5)


POSES: dict[str, Callable[[Rig], None]] = {
    "home": lambda rig: rig.wait(2),
    "classic": _five_dice("classic", 6),
    "yamb": _five_dice("yamb", 20),
    "ziltch": _ziltch,
    "arcade": _arcade,
    "practice": _practice,
}


def _picture(rig: Rig) -> Image.Image:
    rig.app.store.flush()
    rig.app.draw()
    return Image.frombytes("RGB", rig.screen.surface.size, pygame.image.tobytes(rig.screen.surface, "RGB"))


def _film(rig: Rig) -> list[Image.Image]:
    """A finger gathers the dice, flings them, and keeps the best."""
    _under_way(rig, "classic", 6)
    frames: list[Image.Image] = []
    rig.app.watchers.append(finger := Finger())

    def shoot(count: int, touch: int | None = None, at: Point | Vector2 | None = None) -> None:
        finger.at = None if at is None else (at[0], at[1])
        for frame in range(count):
            rig.step([rig.finger(touch, finger.at)] if touch and finger.at and not frame else [], FILM_STEP_MS / 1000)
            frames.append(_picture(rig).reduce(2))

    felt: Rect = rig.tray.camera.felt
    middle, back, out = (Vector2(felt.x + felt.width * x, felt.y + felt.height * y) for x, y in _STROKE)
    shoot(10, at=middle)
    shoot(2, pygame.FINGERDOWN, middle)
    for frame in range(1, 27):
        shake = Vector2(0, felt.height * 0.05).rotate(70 * frame) * (frame > 10)
        shoot(1, pygame.FINGERMOTION, middle.lerp(back, ease_in_out(frame / 12)) + shake)
    for frame in range(1, 5):
        shoot(1, pygame.FINGERMOTION if frame < 4 else pygame.FINGERUP, back.lerp(out, frame / 4))
    while rig.tray.busy:
        shoot(1)
    for die in _commonest(rig):
        place = rig.tray.die_rect(die).center
        shoot(6, pygame.FINGERDOWN, place)
        shoot(7, pygame.FINGERUP, place)
    shoot(50)
    return frames


def _save_film(frames: list[Image.Image], path: Path) -> None:
    """One palette and no dithering, so that what stands still costs nothing after the first frame."""
    samples = frames[:: len(frames) // 5]
    strip = Image.new("RGB", (FILM_SIZE[0], FILM_SIZE[1] * len(samples)))
    for row, sample in enumerate(samples):
        strip.paste(sample, (0, row * FILM_SIZE[1]))
    palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=4)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(path, save_all=True, append_images=rest, duration=FILM_STEP_MS, loop=0, optimize=True)


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        for name, pose in POSES.items():
            pose(rig := Rig(Path(scratch, name), (1280, 800)))
            _picture(rig).save(IMAGES / f"{name}.jpg", quality=88, subsampling=0, optimize=True)
            rig.app.close()
        _save_film(_film(rig := Rig(Path(scratch, "film"), (2 * FILM_SIZE[0], 2 * FILM_SIZE[1]))), IMAGES / "throw.gif")
        rig.app.close()
    for path in sorted(IMAGES.iterdir()):
        print(f"{path.name:14}{path.stat().st_size / 1000:7.0f} kB")


if __name__ == "__main__":
    main()
