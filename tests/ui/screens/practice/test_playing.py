import pygame
import pytest

from game.paths import LEVELS
from game.practice.progress import Progress
from game.tray.cube import side_up
from game.ui.engine import fonts
from game.ui.screens.practice.pupil import read_pupil
from game.ui.screens.practice.rewards import RewardScene
from practising import (
    answer_rightly,
    answer_wrongly,
    drop_the_dice,
    follow_the_hand,
    give,
    open_level,
    reach_task,
    throw_to,
    touch_pips,
)
from tests.practice.learners import curriculum

ONE_OF_EACH = list({level.activity: level.id for level in reversed(curriculum().levels)}.values())


@pytest.fixture(autouse=True)
def levels_read_once(monkeypatch):
    monkeypatch.setattr("game.ui.screens.practice.visit.load_curriculum", lambda folder: curriculum())


@pytest.mark.parametrize("level", curriculum().levels, ids=lambda level: level.id)
def test_a_level_is_played_to_its_end_by_touch_with_right_and_wrong_answers(drive, level):
    """The first task has two misses and then follows the hand, and the second has one. Three throws tumble."""
    driver = drive((800, 480), speech_volume=0)
    child = driver.store.profiles.create("Ada")
    scene = open_level(driver, level.id, profile=child)
    misses = []
    while reach_task(driver):
        misses.append(sum(answer_wrongly(driver) for _ in range(2 - len(misses))))
        (follow_the_hand if misses[-1] == 2 else answer_rightly)(driver)
        if len(misses) == 3:
            drop_the_dice(scene)
    attempts = driver.store.practice.attempts(child.id)
    assert isinstance(driver.scene, RewardScene)
    assert len(misses) >= level.tasks
    assert misses[:3] == [2, 1, 0]
    assert [attempt.misses for attempt in attempts] == misses
    assert Progress(attempts).stars(level.id) >= 1


@pytest.mark.parametrize("level", ONE_OF_EACH)
def test_the_hand_shows_a_new_game_and_that_task_is_not_counted(drive, level):
    driver = drive((480, 800), reduced_motion=True)
    scene = open_level(driver, level, demonstrate=True)
    reach_task(driver)
    assert driver.app.speech.said[-1] == scene.board.prompt(scene.session.task)
    follow_the_hand(driver)
    driver.wait(0.75, dt=0.25)
    assert driver.app.draw()
    reach_task(driver)
    assert (scene.pupils[0].attempts, scene.session.misses, scene.hand_target()) == ([], 0, None)


def test_nothing_can_be_answered_before_the_childs_own_throw(drive):
    driver = drive()
    scene = open_level(driver, "little-bus")
    driver.wait(20, dt=0.25)
    assert [widget.key for widget in driver.targets()] == ["back", "repeat", "tray", "throw"]
    driver.drag(scene.tray.die_rect(0), scene.tray.camera.felt.move(120, -160))
    driver.until(lambda: scene.board.asking)
    assert scene.session.task.faces == tuple(scene.tray.values.values())


def test_a_first_miss_counts_on_the_pips_and_a_second_shows_and_speaks_the_working(drive):
    driver = drive()
    scene = open_level(driver, "double-pop")
    drop_the_dice(scene, (3,))
    reach_task(driver)
    answer_wrongly(driver)
    driver.wait(7, dt=0.25)
    assert list(driver.app.speech.said)[-3:] == [("hint", 3), (4,), (5,)]
    assert driver.sees("?")
    assert not driver.sees("=")
    answer_wrongly(driver)
    driver.wait(1, dt=0.25)
    assert driver.sees("3, 4, 5, 6") and driver.sees("3 + 3 = 6")
    assert driver.app.speech.said[-1] == ("working", 3, 4, 5, 6, 3, "plus", 3, "equals", 6, "now_you")


def test_the_hint_for_a_single_pip_says_its_number(drive):
    driver = drive()
    scene = open_level(driver, "pop-to-three")
    drop_the_dice(scene, (1,))
    reach_task(driver)
    answer_wrongly(driver)
    driver.wait(5, dt=0.25)
    assert driver.app.speech.said[-1] == (1,)
    assert not driver.sees("?")


@pytest.mark.parametrize(("level", "numerals"), [("which-is-more", 2), ("pop-to-six", 0), ("big-picnic", 0)])
def test_the_numerals_setting_holds_unless_the_task_is_to_see_or_count_pips(drive, level, numerals):
    driver = drive(numerals=True)
    scene = open_level(driver, level)
    reach_task(driver)
    driver.wait(0.5, dt=0.25)
    driver.app.draw()
    assert sum(drawn.look.numerals for drawn in scene.tray._sprites._drawn.values()) == numerals


def test_a_double_tap_on_a_wrong_answer_is_one_miss(drive):
    driver = drive()
    scene = open_level(driver, "little-bus")
    reach_task(driver)
    give(driver, 10)
    give(driver, 10)
    assert scene.session.misses == 1


def test_each_pip_is_counted_once_and_aloud_before_the_numbers_can_be_touched(drive):
    driver = drive()
    scene = open_level(driver, "picnic")
    drop_the_dice(scene, (3,))
    reach_task(driver)
    assert not driver.can_tap(("answer", 3))
    touch_pips(driver)
    touch_pips(driver)
    assert list(driver.app.speech.said)[-3:] == [(1,), (2,), (3, "how_many")]
    assert driver.can_tap(("answer", 3))


def test_the_hidden_die_is_never_drawn_at_rest_until_it_is_named(drive):
    driver = drive()
    scene = open_level(driver, "big-cup")
    throw_to(scene, (4, 9))
    driver.tap("throw")
    driver.until(lambda: scene.tray.last_throw and scene.tray.last_throw.seconds > 0.35, dt=0.05)
    assert scene.tray.hidden == {1}
    reach_task(driver)
    driver.wait(0.5)
    assert driver.texts().count("9") == 1  # its key
    assert scene.tray.hidden == {1}
    answer_rightly(driver)
    driver.wait(0.8)
    assert scene.tray.values[1] == 9 and not scene.tray.hidden


def test_progress_is_saved_after_each_task(drive):
    driver = drive()
    child = driver.store.profiles.create("Ada")
    open_level(driver, "pop-to-six", profile=child)
    reach_task(driver)
    answer_rightly(driver)
    assert len(driver.store.practice.attempts(child.id)) == 1


@pytest.mark.parametrize("level", ["first-race", "little-box", "little-pig"])
def test_two_children_take_turns_and_both_earn_stars(drive, level):
    driver = drive()
    ada, ben = (driver.store.profiles.create(name) for name in ("Ada", "Ben"))
    open_level(driver, level, profile=ada, partner=read_pupil(driver.app, ben), tasks=2)
    while reach_task(driver):
        answer_rightly(driver)
    assert [Progress(driver.store.practice.attempts(each.id)).stars(level) for each in (ada, ben)] == [3, 3]


def test_a_task_can_be_played_from_the_keyboard_and_survives_a_turn_of_the_screen(drive):
    driver = drive()
    scene = open_level(driver, "grand-garden")
    driver.key(pygame.K_SPACE)
    driver.until(lambda: scene.board.asking)
    for digit in str(scene.session.task.solution):
        driver.key(pygame.K_0 + int(digit))
        driver.resize((800, 1280))
    driver.key(pygame.K_RETURN)
    assert [attempt.misses for attempt in scene.pupils[0].attempts] == [0]


def test_every_picture_in_practice_is_in_the_shipped_font():
    sources = (LEVELS.parent / "game/ui/screens/practice").rglob("*.py")
    pictures = {char for file in sources for char in file.read_text(encoding="utf-8") if ord(char) > 0x2300}
    assert len(pictures) > 100
    assert [picture for picture in pictures if not fonts.picture(picture, 16).get_bounding_rect()] == []


@pytest.mark.parametrize("level", ["pop-to-three", "big-twins", "full-bus", "five-dice-pop"])
def test_the_task_is_set_by_the_faces_that_the_physics_gave_and_shown_on_those_dice(drive, level):
    driver = drive((800, 480))
    scene = open_level(driver, level)
    tray, fell, on_rest = scene.tray, [], scene.tray.on_rest

    def note(values):
        poses = tray.last_throw.poses().items()
        fell.extend(tray._dice.sides[die][side_up(pose.orientation)] for die, pose in poses)
        assert tray.wanted(tray.loose) is None
        on_rest(values)

    tray.on_rest = note
    reach_task(driver)
    faces = scene.session.task.faces
    assert sorted(faces) == sorted(fell * 2 if level == "big-twins" else fell)
    assert tuple(tray.values[die] for die in tray.big.ids) == faces
    driver.wait(1, dt=0.25)
    assert not tray.hidden
    assert [place.center for place in tray.big.die_places()] == [tray.die_rect(die).center for die in tray.big.ids]


def test_a_missed_fact_is_openly_laid_out_in_a_pair_and_the_game_goes_on_from_where_it_was(drive):
    driver = drive()
    ada, ben = (driver.store.profiles.create(name) for name in ("Ada", "Ben"))
    scene = open_level(driver, "race-to-twenty", profile=ada, partner=read_pupil(driver.app, ben))
    drop_the_dice(scene, (2,))
    reach_task(driver)
    answer_wrongly(driver)
    for _ in range(6):
        answer_rightly(driver)
        reach_task(driver)
    assert driver.sees("Once more. The game waits.") and driver.app.speech.said[-1][0] == "game_waits"
    assert (scene.session.seat, scene.session.task.solution) == (0, 2)
    answer_rightly(driver)
    reach_task(driver)
    assert (scene.session.seat, scene.session.task.solution) == (0, 8)
    assert [attempt.returned for attempt in driver.store.practice.attempts(ada.id)] == [False] * 3 + [True]


@pytest.mark.parametrize("level", ["little-bus", "greedy-pig", "fuel-ten"])
def test_the_prompt_fits_on_a_tablet_of_four_by_three(drive, level):
    driver = drive((1024, 768))
    open_level(driver, level)
    reach_task(driver)
    driver.wait(1, dt=0.25)
    assert not driver.audit()


@pytest.mark.parametrize(("wagon", "picked"), [(0, [1]), (2, [])])
def test_a_die_that_is_carried_to_the_train_goes_into_no_other_wagon(drive, wagon, picked):
    driver = drive(speech_volume=0)
    scene = open_level(driver, "hundreds-train")
    reach_task(driver)
    driver.wait(1)
    driver.drag(driver.find(("die", 1)).rect.center, scene.board._wagons()[wagon].center)
    assert list(scene.board.picked) == picked
    assert driver.sees("The wagons fill in this order") == (not picked)
