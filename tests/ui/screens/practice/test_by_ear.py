"""Practice as a screen reader has it."""

import pytest

from audit import unnamed
from practising import answer_wrongly, open_level, reach_task
from tests.practice.learners import curriculum

ONE_OF_EACH = list({level.activity: level.id for level in curriculum().levels}.values())


@pytest.fixture(autouse=True)
def levels_read_once(monkeypatch):
    monkeypatch.setattr("game.ui.screens.practice.visit.load_curriculum", lambda folder: curriculum())


def use(driver, name):
    next(control for control in driver.controls() if control.name == name).use("")
    driver.step()


def throw(driver, level):
    """Returns the task, and all that is said or can be read from the throw on."""
    scene = open_level(driver, level)
    driver.until(lambda: scene.tray.can_throw)
    driver.app.announced.clear()
    use(driver, "Throw the dice")
    reach_task(driver)
    return scene.session.task, [*driver.app.announced, *(control.name for control in driver.controls())]


@pytest.mark.parametrize("level", ONE_OF_EACH)
def test_a_game_says_its_dice_its_board_and_its_task_and_names_every_control(drive, level):
    driver = drive((800, 480), speech_volume=0)
    throw(driver, level)
    dice_and_board, prompt = list(driver.app.announced)[-2:]
    assert dice_and_board.startswith("Dice: ")
    assert dice_and_board.endswith(". " + driver.scene.board.describe())
    assert prompt in driver.texts()
    assert not unnamed(driver.app)


def test_pips_that_are_the_question_are_read_one_by_one(drive):
    driver = drive(speech_volume=0)
    task, words = throw(driver, "pop-to-three")
    about_dice = [each for each in words if each.startswith(("Dice", "Die", "Thrown"))]
    assert about_dice[-1] == f"Dice: {', '.join(['dot'] * task.solution)}."
    assert not any(character.isdigit() for character in "".join(about_dice))


def test_the_die_under_the_cup_is_not_given_away(drive):
    driver = drive(speech_volume=0)
    task, words = throw(driver, "hidden-factor")
    said = f"Dice: {task.faces[0]}; a die under the cup."
    about_dice = [each for each in words if each.startswith(("Dice", "Die", "Thrown"))]
    assert about_dice == [f"{said} {task.faces[0]} × the hidden die = {task.given}.", said]


def test_a_miss_is_told_its_hint_and_then_its_working_and_the_answer_can_be_given(drive):
    driver = drive(speech_volume=0)
    task, _ = throw(driver, "double-decker")
    answer_wrongly(driver)
    assert driver.app.announced[-1].startswith("Not yet.")
    answer_wrongly(driver)
    assert driver.app.announced[-1].endswith(f"= {task.solution}. Now you try.")
    use(driver, f"Seat {task.solution}")
    assert driver.scene.board.right == task.solution
    assert driver.scene.is_playing_out
