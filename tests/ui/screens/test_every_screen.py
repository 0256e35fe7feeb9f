"""Walks every screen listed in tests/screens, with large text, at each size that the game is laid out for."""

import importlib
import inspect
import pkgutil
from pathlib import Path

import pytest

import game.ui
from audit import unnamed
from driver import PHONES, SIZES
from game.ui.engine.scene import Scene

SCREENS = {
    f"{path.stem}: {name}": reach
    for path in sorted((Path(__file__).parents[2] / "screens").glob("*.py"))
    for name, reach in importlib.import_module(f"screens.{path.stem}").SCREENS.items()
}
IN_A_BROWSER = [*PHONES, (500, 700), (960, 520), (768, 1024)]
scene_of = {}


def visit(drive, name):
    driver = drive(large_text=True)
    SCREENS[name](driver)
    scene_of[name] = type(driver.scene)
    return driver


def scenes_of_the_game():
    for module in pkgutil.walk_packages(game.ui.__path__, "game.ui."):
        for _, member in inspect.getmembers(importlib.import_module(module.name), inspect.isclass):
            if issubclass(member, Scene) and member.__module__ == module.name:
                yield member


@pytest.mark.parametrize("name", SCREENS)
def test_a_screen_can_be_read_touched_and_heard_at_every_size(drive, name):
    driver = visit(drive, name)
    faults = []
    for size in [*SIZES, *IN_A_BROWSER]:
        driver.screen.is_handheld = size in IN_A_BROWSER
        driver.screen.resize(size)
        driver.step(dt=0)
        driver.step(dt=0)
        faults += [f"{size[0]}x{size[1]}: {fault}" for fault in driver.audit() + unnamed(driver.app)]
    assert not faults, "\n".join(faults)


def test_every_scene_is_among_the_screens_walked(drive):
    for name in SCREENS.keys() - scene_of.keys():
        visit(drive, name)
    walked = {base for scene in scene_of.values() for base in scene.__mro__}
    missed = sorted(f"{scene.__module__}.{scene.__name__}" for scene in scenes_of_the_game() if scene not in walked)
    assert not missed, "\n".join(missed)
