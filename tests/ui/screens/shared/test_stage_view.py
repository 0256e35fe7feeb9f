import dataclasses

import pytest

from game.tray.furniture import Pit, Target, Wall, Zone
from game.tray.launch import Tray
from game.tray.trials import deepest_overlap
from game.ui.tray.styles import DICE_STYLES
from tests.bare_stage import BareStage, stages

BOTH_WAYS = pytest.mark.parametrize("size", [(640, 400), (360, 640)])


def staged(drive, *furniture, size=(640, 400)):
    stage = dataclasses.replace(stages()["spotlight"], tray=Tray(13, 8, furniture))
    driver = drive(size, home=lambda app: BareStage(app, stage))
    driver.settle()
    return driver, driver.scene.view


def pixels(driver):
    driver.app.draw()
    return driver.screen.surface.get_buffer().raw


def throw(driver, view, hurried=False):
    driver.until(lambda: view.can_throw)
    view.throw_at_aim()
    if hurried:
        view.skip()
    driver.until(lambda: not view.rolling)
    return view.last_throw.outcome()


def test_special_dice_are_thrown_as_what_they_are_and_all_look_different(drive):
    driver, view = staged(drive)
    view.kinds = {0: "gold", 1: "plain", 2: "ice"}
    throw(driver, view)
    assert [die.kind for die in driver.scene.launches[0].dice][:3] == ["gold", "plain", "ice"]
    assert len({view.styles[die] for die in range(3)}) == 3


@pytest.mark.parametrize("hurried", [False, True])
def test_dice_in_a_pit_are_out_of_sight_until_the_next_throw(drive, hurried):
    driver, view = staged(drive, Pit((8.2, 4), (9.6, 8), when="odd"))
    throw(driver, view, hurried)
    assert view.fallen == set(range(6))
    assert not [control for control in driver.controls() if "Die showing" in control.name]
    view.change(view.tray.after())
    throw(driver, view)
    assert not view.fallen


@BOTH_WAYS
def test_dice_get_out_of_the_way_of_furniture_that_arrives(drive, size):
    driver, view = staged(drive, *(Wall((x, 0), (x, 8), when="even") for x in (5, 6, 7, 8, 9)), size=size)
    throw(driver, view)
    view.change(view.tray.after())
    assert deepest_overlap(view.camera.tray, list(view.last_throw.poses().values())) > 0.1
    assert deepest_overlap(view.camera.tray, list(view._dice.poses.values())) < 0.03


def test_only_dice_that_score_wear_a_badge_and_a_spotlight_passes(drive):
    driver, view = staged(drive)
    throw(driver, view)
    view.times, view.scoring = {0: 2, 1: 5}, {1}
    view.spotlight(1, "+400")
    driver.wait(0.1)
    assert (driver.sees("×2"), driver.sees("×5"), driver.sees("+400")) == (False, True, True)
    driver.wait(1)
    assert not driver.sees("+400")


@BOTH_WAYS
def test_a_bumper_is_dragged_to_a_free_place_and_stood_there_by_a_tap(drive, size):
    driver, view = staged(drive, Target((6, 4)), size=size)
    placed = []
    assert view.place_bumper(placed.append)
    driver.wait(0.5)
    driver.drag(view.pixel((11, 2)), view.pixel((6.6, 4)))
    assert (view.bumper, placed, driver.scene.launches) == ((8.5, 4), [], [])
    view.nudge_aim(*((0, 0.5) if view.upright else (0.5, 0)))
    driver.tap(view.pixel((9, 4)))
    assert (placed, view.placing) == ([(9, 4)], False)


def test_the_tray_is_described_as_it_now_stands(drive):
    _, view = staged(drive, Target((5, 7)), Zone((11, 4), (3, 3), 4, when="unlocked"))
    assert view.describe() == "A target: near left."
    view.change(view.tray.after((0,)))
    assert view.describe() == "A times 4 zone: far centre."


def test_every_stage_can_be_drawn_as_it_unlocks(drive):
    driver, view = staged(drive, size=(360, 640))
    for stage in stages().values():
        if (later := stage.tray.after(stage.tray.locks())) != stage.tray:
            view.show(stage)
            driver.wait(0.05)
            before = pixels(driver)
            view.change(later)
            driver.wait(0.6, dt=0.3)
            assert pixels(driver) != before, stage.id


@pytest.mark.parametrize(("kind", "plain"), [("gold", "ruby"), ("sticky", "ivory")])
def test_plain_dice_keep_the_players_style_unless_a_special_one_looks_like_it(drive, kind, plain):
    driver, view = staged(drive)
    driver.app.change_settings(dice_style="ruby")
    view.kinds = {0: kind}
    assert view.styles[1] == DICE_STYLES[plain]


@BOTH_WAYS
@pytest.mark.parametrize(("spot", "throws"), [((13.2, 4), True), ((9, 8.2), False)])
def test_dice_let_go_off_the_felt_are_thrown_just_when_the_guide_shows(drive, size, spot, throws):
    driver, view = staged(drive, size=size)
    end = view.camera.to_screen(*view._in_tray(spot))
    assert not view.camera.felt.collidepoint(end)
    driver.press(view.camera.to_screen(*view.origin))
    driver.move(end)
    driver.wait(0.5)
    assert view.holder and bool(view._guided()) == throws
    driver.lift(end)
    assert bool(driver.scene.launches) == throws


def test_a_style_chosen_in_mid_stage_shows_and_a_special_die_is_named(drive):
    driver, view = staged(drive)
    view.kinds = {0: "gold"}
    driver.app.change_settings(dice_style="sapphire")
    throw(driver, view)
    assert view.styles[1] == DICE_STYLES["sapphire"]
    assert [each.name.endswith(", Gold Die") for each in view.controls()] == [True, *[False] * 5]
