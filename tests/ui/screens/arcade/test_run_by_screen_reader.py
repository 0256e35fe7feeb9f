from game.ui.screens.arcade.results import RunResultsScene
from game.ui.screens.shared.launch import open_match
from runs import ready, run_with


def usable(driver, start):
    return next((each for each in driver.controls() if each.use and each.name.startswith(start)), None)


def test_a_run_is_played_to_its_end_by_named_controls_alone(drive):
    driver = drive((640, 400))
    open_match(driver.app, run_with(driver, target=600, offers=("toadstool",)))
    driver.settle()
    while not isinstance(ready(driver), RunResultsScene):
        if aid := usable(driver, ("Aim at the ×", "Move the bumper up")):
            aid.use("")
        usable(driver, ("Stick and", "Throw", "Toadstool:", "Place your bumper")).use("")
        driver.step()
    said = " ".join(driver.app.announced)
    heard = (
        "First Light",
        "A times 2 zone",
        "Thrown:",
        "Zone ×2 on ",
        "Banked",
        "You took Toadstool.",
        "BOSS: The Yeti",
    )
    assert [words for words in heard if words not in said] == []


def test_a_named_place_sets_the_aim(drive):
    driver = drive()
    open_match(driver.app, run_with(driver))
    driver.settle()
    run = ready(driver)
    usable(driver, "Aim at the ×2 zone").use("")
    assert run.tray.aim == run.tray.stage.tray.furniture[0].at
    assert usable(driver, "Aim at the ×2 zone").on
