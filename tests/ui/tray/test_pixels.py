"""What is drawn is read back from the screen, with no help from the code that drew it."""

import numpy as np
import pygame
import pytest

from audit import contrast
from bare_tray import bare_tray
from game.ui.tray import sprites
from game.ui.tray.die import Detail
from game.ui.tray.sprites import Mark
from game.ui.tray.styles import DICE_STYLES, FELT_STYLES


def picture(driver, rect):
    driver.app.draw()
    return driver.screen.surface.subsurface(rect).copy()


def pips_on_top(driver, view, die, ink=DICE_STYLES["ivory"].ink):
    """Counts the round spots of ink. Those on the sides are thin and pale."""
    rect = view.die_rect(die)
    around = picture(driver, rect.inflate(rect.width // 4, rect.width // 4))
    spots = pygame.mask.from_threshold(around, ink, (50, 50, 50)).connected_components(rect.width**2 // 70)
    boxes = [spot.get_bounding_rects()[0] for spot in spots]
    centre = pygame.Vector2(around.get_rect().center)
    return sum(
        centre.distance_to(box.center) < 0.55 * rect.width
        and 0.14 * rect.width < min(box.size) <= max(box.size) < 0.3 * rect.width
        and around.get_at(box.center)[1] - around.get_at(box.center)[0] - (ink[1] - ink[0]) < 8
        for box in boxes
    )


@pytest.mark.parametrize("size", [(1280, 800), (800, 1280)])
def test_the_pips_drawn_on_top_are_the_result(drive, size):
    driver, scene, view = bare_tray(drive, size, count=6)
    for _ in range(5):
        view.throw()
        driver.until(lambda: not view.busy)
        assert {die: pips_on_top(driver, view, die) for die in range(6)} == scene.results[-1]
    view.keep([range(6)])
    driver.until(lambda: not view.busy)
    assert {die: pips_on_top(driver, view, die) for die in range(6)} == scene.results[-1]


@pytest.mark.parametrize("faces", [(0, 1, 2, 3, 4, 5), (4, 5, 6, 7, 8, 9)])
def test_any_face_set_is_drawn_and_its_pips_can_be_pointed_at(drive, faces):
    driver, _, view = bare_tray(drive, count=6)
    view.lay(dict(enumerate(faces)), faces)
    driver.until(lambda: not view.busy)
    assert tuple(pips_on_top(driver, view, die) for die in range(6)) == faces
    for die, value in enumerate(faces):
        assert [driver.screen.surface.get_at(pip).r < 80 for pip in view.pip_positions(die)] == [True] * value


@pytest.mark.parametrize("kept", [[], [[0, 1]]])
def test_numerals_read_upright_however_the_dice_lie_and_six_and_nine_are_underlined(drive, kept):
    driver, _, view = bare_tray(drive, count=2, numerals=True)
    view.offer(faces=(4, 5, 6, 7, 8, 9))
    view.wanted = lambda dice: {0: 6, 1: 9}
    view.throw()
    driver.until(lambda: not view.busy)
    view.keep(kept)
    driver.until(lambda: not view.busy)
    for die in (0, 1):
        ink = pygame.mask.from_threshold(picture(driver, view.die_rect(die)), (27, 29, 40), (40, 40, 40))
        boxes = [box for box in ink.get_bounding_rects() if box.width > ink.get_size()[0] / 4]
        figure, bar = (box for box in boxes if ink.get_rect().inflate(-4, -4).contains(box))
        assert bar.top > figure.bottom
        assert bar.width > 3 * bar.height


def test_a_die_shows_its_result_before_it_stops_and_never_twists(drive):
    driver, scene, view = bare_tray(drive, count=1)
    view.wanted = lambda dice: {0: 5}
    for _ in range(3):
        view.throw()
        frames = []
        while view.busy:
            driver.step()
            driver.app.draw()
            frames.append((view.rolling, view.pip_positions(0), pips_on_top(driver, view, 0) if frames[40:] else None))
        stop = sum(rolling for rolling, *_ in frames)
        assert [pips for *_, pips in frames[stop - 2 :]] == [5] * len(frames[stop - 2 :])
        assert all(np.abs(np.subtract(pips, frames[-1][1])).max() < 1.5 for _, pips, _ in frames[stop - 2 :])
    assert scene.results == [{0: 5}] * 3


def test_a_thrown_die_never_moves_a_kept_one(drive):
    driver, _, view = bare_tray(drive)
    view.lay({0: 6, 1: 2, 2: 3, 3: 4, 4: 5})
    view.keep([[0, 3]])
    driver.until(lambda: not view.busy)
    rects = [view.die_rect(0), view.die_rect(3)]
    driver.drag(view.camera.felt.midtop, rects[0].move(0, -100), seconds=0.1)
    assert view.rolling
    while view.busy:
        driver.step(dt=0.03)
        assert [view.die_rect(0), view.die_rect(3)] == rects
    assert (pips_on_top(driver, view, 0), pips_on_top(driver, view, 3)) == (6, 4)


def test_a_still_tray_redraws_nothing_even_when_rebuilt(drive):
    driver, scene, view = bare_tray(drive)
    view.throw()
    view.marks, view.badges = {0: Mark.SCORING, 1: Mark.DIMMED}, {2: "3"}
    while view.busy:
        driver.step()
        driver.app.draw()
    scene.refresh()
    view.lay(view.values)
    view.keep([])
    driver.step()
    assert driver.app.draw() == []


def test_the_demonstrating_hand_comes_to_rest(drive):
    driver, _, view = bare_tray(drive)
    view.demonstrating = True
    for seconds, moving in ((1, True), (8, False)):
        driver.wait(seconds)
        driver.app.draw()
        driver.step()
        assert bool(driver.app.draw()) == moving


def test_late_frames_lose_detail_but_not_pace(drive):
    seen = []
    for late in (False, True):
        driver, _, view = bare_tray(drive)
        driver.app.low_detail = late
        view.throw()
        for _ in range(30):
            driver.step()
            driver.app.draw()
        seen.append(([view.die_rect(die) for die in range(5)], picture(driver, view.rect).get_buffer().raw))
    assert seen[0][0] == seen[1][0]
    assert seen[0][1] != seen[1][1]


def test_marks_differ_by_more_than_colour():
    assert len({mark.icon for mark in Mark}) == len(Mark.__members__)


def test_every_style_can_be_read():
    assert all(contrast(style.body, style.ink) >= 4.5 for style in DICE_STYLES.values())
    assert all(contrast(DICE_STYLES["ivory"].body, felt.cloth) >= 3 for felt in FELT_STYLES.values())


def test_a_still_tray_shows_each_change_at_once(drive):
    driver, _, view = bare_tray(drive)
    view.lay({0: 1, 1: 2})
    driver.until(lambda: not view.busy)
    changes = (
        lambda: setattr(view, "marks", {0: Mark.HINTED}),
        lambda: setattr(view, "badges", {1: "2"}),
        lambda: view.keep([], caption="Kept"),
        lambda: driver.press(view.die_rect(1)),
        lambda: view.hidden.add(0),
        lambda: driver.app.change_settings(dice_style="ruby"),
    )
    for change in changes:
        for _ in range(4):
            driver.step()
            driver.app.draw()
        change()
        assert driver.app.draw()


def test_one_die_can_have_a_style_of_its_own(drive):
    driver, _, view = bare_tray(drive)
    view.lay({0: 4, 1: 4})
    driver.until(lambda: not view.busy)
    for styles, red in (({}, []), ({1: DICE_STYLES["ruby"]}, [1]), ({}, [])):
        view.styles = styles
        middles = {die: picture(driver, view.die_rect(die).scale_by(0.05)).get_at((0, 0)) for die in (0, 1)}
        assert [die for die, colour in middles.items() if colour.r > 2 * colour.g] == red


def test_a_pause_for_saving_does_not_make_one_frame_redraw_every_die_finely(drive, monkeypatch):
    driver, _, view = bare_tray(drive, count=6)
    details, draw_die = [], sprites.draw_die
    driver.app.draw()
    monkeypatch.setattr(sprites, "draw_die", lambda *given: details.append(given[-1]) or draw_die(*given))
    view.throw()
    fine = []
    while view.busy:
        for _ in range(1 if view.rolling else 3):
            driver.step()
        details.clear()
        driver.app.draw()
        fine.append(details.count(Detail.STILL))
    assert max(fine) == 1
    assert sum(fine) >= 6
