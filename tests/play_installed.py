"""Plays what no command reaches, by touch: an Arcade stage and a practice level. tools/check_install.py runs this."""

import os
import sys
from pathlib import Path

from driver import Driver
from game.paths import ASSETS
from game.ui.engine.sound import SOUNDS, Sfx
from game.ui.screens.shared.launch import open_match
from kiosk_driver import play_arcade
from practising import answer_rightly, open_level, reach_task
from runs import run_record


def main():
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    assert ASSETS.is_relative_to(sys.prefix), f"{ASSETS} is not in the installed copy"
    driver = Driver(Path("data"), (800, 480))
    assert driver.app.sounds.speakers.load(SOUNDS / f"{Sfx.WIN}.ogg")

    open_match(driver.app, run_record(driver, stage="first-light"))
    driver.catch_up()
    run = play_arcade(driver)
    assert run.over and run.score > 0
    print(f"Arcade stage: {run.score} points")

    driver.app.go_home()
    open_level(driver, "picnic")
    answered = 0
    while reach_task(driver):
        driver.app.draw()
        answer_rightly(driver)
        answered += 1
    assert answered > 1 and Sfx.LEVEL_DONE in driver.app.sounds.names
    print(f"practice level: {answered} tasks")
    driver.close()


if __name__ == "__main__":
    main()
