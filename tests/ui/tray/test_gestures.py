import math

import pygame
import pytest
from pygame import Vector2

from bare_tray import bare_tray
from game.tray.furniture import Area
from game.ui.engine.sound import Sfx

LYING = {0: 1, 1: 2, 2: 3, 3: 4, 4: 5}


@pytest.fixture
def table(drive):
    driver, scene, view = bare_tray(drive)
    view.lay(LYING)
    driver.until(lambda: not view.busy)
    return driver, scene, view


def places(view):
    return {die: view.die_rect(die) for die in view.values}


def bare_felt(view):
    return Vector2(view.camera.felt.bottomleft) + Vector2(60, -50)


def mean_velocity(launch):
    return sum((Vector2(die.velocity[:2]) for die in launch.dice), Vector2()) / len(launch.dice)


def test_dragging_gathers_the_dice_under_the_finger_and_rattles_them(table):
    driver, scene, view = table
    finger = Vector2(view.camera.felt.center) + Vector2(200, 0)
    driver.press(bare_felt(view))
    driver.move(finger)
    driver.wait(0.5)
    assert math.dist(view.camera.to_screen(*view.origin), finger) < 40
    assert Sfx.RATTLE in driver.app.sounds.names
    assert driver.sees("put the dice back")
    assert not scene.launches


@pytest.mark.parametrize("stroke", [(300, 0), (0, -250), (200, -200)])
def test_a_throw_goes_the_way_of_the_gesture(table, stroke):
    driver, scene, view = table
    driver.drag(bare_felt(view), bare_felt(view) + stroke)
    assert mean_velocity(scene.launches[0]).normalize().dot(Vector2(stroke[0], -stroke[1]).normalize()) > 0.97


def test_a_faster_gesture_throws_harder(table):
    driver, scene, view = table
    for seconds in (0.6, 0.2):
        driver.drag(bare_felt(view), bare_felt(view) + Vector2(400, 0), seconds)
        driver.until(lambda: not view.busy)
    slow, fast = (mean_velocity(launch).length() for launch in scene.launches)
    assert fast > 2 * slow


def test_a_flick_that_arrives_within_one_frame_throws(table):
    driver, scene, view = table
    start = bare_felt(view)
    driver.step([driver.finger(pygame.FINGERDOWN, start), driver.finger(pygame.FINGERUP, start + Vector2(2000, -300))])
    driver.until(lambda: scene.results)
    assert all(view.camera.frame.contains(rect) for rect in places(view).values())


@pytest.mark.parametrize("seconds", [0.03, 1.0])
def test_a_tap_that_slides_is_still_a_tap(table, seconds):
    driver, scene, view = table
    start = Vector2(view.die_rect(2).center)
    driver.drag(start, start + Vector2(60, -60), seconds)
    assert (scene.taps, scene.launches) == ([2], [])


def test_a_tap_that_slides_on_bare_felt_throws_nothing(table):
    driver, scene, view = table
    before = places(view)
    driver.drag(bare_felt(view), bare_felt(view) + Vector2(80, 0), 0.05)
    driver.until(lambda: not view.busy)
    assert (scene.launches, len(scene.felt_taps), places(view)) == ([], 1, before)


@pytest.mark.parametrize("ending", ["on the rail", "outside", "focus lost", "release lost", "resized"])
def test_dice_go_back_as_they_lay_unless_they_are_thrown(table, ending):
    driver, scene, view = table
    before = places(view)
    end = {"on the rail": view.camera.rail.center, "outside": (5, 5)}.get(ending, view.camera.felt.center)
    driver.press(bare_felt(view))
    driver.move(end)
    driver.wait(0.3)
    assert places(view) != before
    if ending == "focus lost":
        driver.step([pygame.Event(pygame.WINDOWFOCUSLOST)])
    elif ending == "release lost":
        driver.wait(15, dt=1)
    elif ending == "resized":
        driver.resize((1280, 800))
    else:
        assert driver.sees("Let go to put the dice back")
        driver.lift(end)
    driver.until(lambda: not view.busy)
    assert (scene.launches, scene.taps, places(view), view.values) == ([], [], before, LYING)


def test_a_slow_release_on_the_felt_drops_the_dice(table):
    driver, scene, view = table
    driver.drag(bare_felt(view), view.camera.felt.center, pause=0.3)
    assert mean_velocity(scene.launches[0]).length() < 2


def test_a_refusal_is_asked_for_once_and_moves_nothing(table):
    driver, scene, view = table
    asked, before = [], places(view)
    view.may_throw = lambda: asked.append(1)
    driver.drag(bare_felt(view), view.camera.felt.center)
    assert (len(asked), scene.launches, places(view)) == (1, [], before)


def test_leave_to_throw_can_be_withdrawn_while_the_dice_are_held(table):
    driver, scene, view = table
    driver.press(bare_felt(view))
    driver.move(view.camera.felt.center)
    view.may_throw = lambda: False
    driver.lift(view.camera.felt.center)
    assert not scene.launches


def test_overlapping_taps_on_two_dice_both_count(table):
    driver, scene, view = table
    one, other = view.die_rect(0), view.die_rect(3)
    driver.press(one, finger=1)
    driver.press(other, finger=2)
    driver.lift(one, finger=1)
    driver.lift(other, finger=2)
    assert scene.taps == [0, 3]


def test_a_resting_palm_blocks_nothing_and_does_nothing(table):
    driver, scene, view = table
    palm = Vector2(view.die_rect(4).center)
    driver.press(palm, finger=99)
    driver.tap(view.die_rect(1))
    driver.wait(4, dt=0.25)
    driver.move(palm + Vector2(150, 0), finger=99)
    driver.lift(palm + Vector2(150, 0), finger=99)
    assert (scene.taps, scene.launches) == ([1], [])
    driver.press(palm, finger=99)
    driver.drag(bare_felt(view), view.camera.felt.center)
    assert len(scene.launches) == 1


def test_a_kept_die_dragged_onto_the_felt_is_tapped_and_nothing_is_thrown(table):
    driver, scene, view = table
    view.keep([[1]])
    driver.until(lambda: not view.busy)
    driver.drag(view.die_rect(1), view.camera.felt.center)
    assert (scene.taps, scene.launches) == ([1], [])


def test_a_finger_that_lands_during_a_throw_keeps_nothing(table):
    driver, scene, view = table
    view.throw()
    driver.wait(0.9)
    assert view.rolling
    where = view.die_rect(0)
    driver.press(where)
    driver.until(lambda: scene.results)
    driver.lift(where)
    assert not scene.taps


def test_drumming_cannot_spend_a_throw_before_the_last_was_seen_at_rest(table):
    driver, scene, view = table
    frames_at_rest = 0
    while len(scene.launches) < 2:
        view.throw()
        driver.step()
        frames_at_rest += not view.rolling
    assert len(scene.results) == 1
    assert frames_at_rest >= 24


@pytest.mark.parametrize(("short_of_rail", "seconds"), [(-60, 0.1), (-60, 0.8), (20, 0.2), (-160, 0.1)])
def test_dragging_a_die_to_the_rail_taps_it_and_throws_nothing(table, short_of_rail, seconds):
    driver, scene, view = table
    die = min(view.values, key=lambda die: view.die_rect(die).y)
    driver.drag(view.die_rect(die), (view.camera.rail.x + 100, view.camera.felt.bottom - short_of_rail), seconds)
    assert (scene.taps, scene.launches) == ([die], [])


def test_dice_picked_up_by_one_of_them_and_carried_about_go_back_from_the_rail(table):
    driver, scene, view = table
    driver.press(view.die_rect(0))
    for place in (view.camera.felt.topright, view.camera.felt.topleft, view.camera.rail.center):
        driver.move(place)
    driver.lift(view.camera.rail.center)
    assert (scene.taps, scene.launches) == ([], [])


@pytest.mark.parametrize(("reach", "throws"), [(60, 1), (20, 0), (4, 0)])
def test_a_small_shake_is_a_throw_but_a_rocking_finger_is_not(table, reach, throws):
    driver, scene, view = table
    start = bare_felt(view) + Vector2(40, 0)
    driver.press(start)
    for frame in range(60):
        driver.move(start + Vector2(reach * math.sin(frame / 2), 0))
    driver.lift(start)
    assert len(scene.launches) == throws


def test_a_finger_that_rocks_on_a_die_taps_it(table):
    driver, scene, view = table
    start = Vector2(view.die_rect(2).center)
    driver.press(start)
    for frame in range(90):
        driver.move(start + Vector2(50 * math.sin(frame / 4), 0))
    driver.lift(start)
    assert (scene.taps, scene.launches) == ([2], [])


@pytest.mark.parametrize(("distance", "throws"), [(120, 0), (320, 1)])
def test_a_creeping_contact_throws_only_after_a_long_way(table, distance, throws):
    driver, scene, view = table
    driver.drag(bare_felt(view), bare_felt(view) + Vector2(distance, 0), seconds=distance / 52)
    assert (len(scene.launches), scene.felt_taps) == (throws, [])


@pytest.mark.parametrize("rest", [3.2, 8, 30])
@pytest.mark.parametrize("on_a_die", [False, True])
def test_a_finger_that_rests_and_then_flicks_throws(table, rest, on_a_die):
    driver, scene, view = table
    start = Vector2(view.die_rect(0).center) if on_a_die else bare_felt(view)
    driver.press(start)
    driver.move(start + Vector2(16, 0))
    driver.wait(rest, dt=0.4)
    for frame in range(1, 13):
        driver.move(start + Vector2(16 + 15 * frame, 0))
    driver.lift(start + Vector2(196, 0))
    assert (len(scene.launches), scene.taps) == (1, [])
    assert mean_velocity(scene.launches[0]).x > 4


@pytest.mark.parametrize("rest", [4, 30])
@pytest.mark.parametrize("slide", [0, 60, 320])
def test_a_lone_palm_that_rests_and_slides_off_does_nothing(table, rest, slide):
    driver, scene, view = table
    palm = Vector2(view.die_rect(0).center)
    driver.press(palm)
    driver.wait(rest, dt=0.5)
    for step in range(1, 31):
        driver.move(palm + Vector2(slide * step / 30, 0))
        driver.wait(0.1, dt=0.1)
        assert view.holder is None
    driver.lift(palm + Vector2(slide, 0))
    assert (scene.launches, scene.taps, scene.felt_taps) == ([], [], [])


def test_a_resting_finger_throws_beside_a_palm(table):
    driver, scene, view = table
    driver.press(view.camera.felt.move(-40, 40).topright, finger=99)
    driver.press(bare_felt(view))
    driver.wait(4, dt=0.5)
    driver.move(view.camera.felt.center)
    driver.lift(view.camera.felt.center)
    assert len(scene.launches) == 1


def test_a_hard_flick_scatters_unless_it_is_aimed_from_a_pad(table):
    driver, scene, view = table
    for pad in (None, Area((3, 3), (5, 5))):
        view.set_tray(None, pad)
        driver.drag(bare_felt(view), bare_felt(view) + Vector2(500, 0), 0.1)
        driver.until(lambda: not view.busy)
    assert [launch.elasticity for launch in scene.launches] == [0.95, None]
