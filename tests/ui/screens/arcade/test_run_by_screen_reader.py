from game.play.campaign import Campaign
from game.ui.screens.arcade.results import RunResultsScene
from game.ui.screens.shared.launch import open_match
from runs import run_record


def usable(driver, start):
    return next((each for each in driver.controls() if each.use and each.name.startswith(start)), None)


def test_a_stage_is_played_to_its_end_by_named_controls_alone(drive):
    driver = drive((640, 400))
    open_match(driver.app, run_record(driver, stage=Campaign(driver.store).built_in[0].id))
    driver.settle()
    for _decision in range(60):
        driver.until(lambda: usable(driver, ("Throw", "Done")), dt=0.25)
        if isinstance(driver.scene, RunResultsScene):
            break
        (usable(driver, "Stick and") or usable(driver, "Throw")).use("")
        driver.step()
    assert isinstance(driver.scene, RunResultsScene)
    said = " ".join(driver.app.announced)
    assert all(words in said for words in ("First Light", "Thrown:", "Hand at risk:", "Banked"))
    assert any(each.name.endswith("of 3 stars") for each in driver.controls())
