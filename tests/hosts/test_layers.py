import math
from functools import partial

import pygame

from game.hosts.browser.layers import LayeredCompositor
from game.ui.engine.compositor import Compositor, paint
from playing import flick, sit
from positions import record


def test_the_picture_and_its_layers_add_up_to_the_whole_and_a_throw_repaints_none_of_it(drive):
    driver = drive((800, 480))
    app = driver.app
    app.compositor = compositor = LayeredCompositor()
    sit(driver, record("ziltch", players=2))
    driver.wait(2)
    flick(driver)
    whole, untouched = pygame.Surface(app.theme.size, 0, 32), 0
    table, tray = app.scene, app.scene.dice_area()
    for frame in range(40):
        if frame == 35:
            table.back()
        driver.step(dt=0.06)
        sprites = app.sprites()
        patches = compositor.draw(app.viewport.canvas, sprites)
        untouched += table.rolling and not patches
        paint(whole, sprites, [whole.get_rect()])
        shown = compositor.snapshot(app.viewport.canvas)
        compared = tray if frame < 35 else whole.get_rect()  # a die may lean over the panel beside the tray
        assert len({pygame.image.tobytes(each.subsurface(compared), "RGB") for each in (shown, whole)}) == 1
        assert bool(compositor.lifted) == (frame < 35)
    assert untouched > 8


def test_a_fast_die_has_fewer_pixels_and_the_same_place_and_at_rest_it_has_them_all(drive):
    seen = {}
    for compositor in (Compositor(), LayeredCompositor(density=2)):
        driver = drive((800, 480))
        driver.app.compositor = compositor
        sit(driver, record("classic", players=2))
        driver.wait(2)
        flick(driver)
        for _ in range(12):
            driver.step()
            floating = [sprite for sprite in driver.app.sprites() if sprite.floats]
        seen[compositor.layer_zoom] = floating
        for _ in range(80):
            driver.step(dt=0.05)
            resting = driver.app.sprites()
        assert {sprite.zoom for sprite in resting} == {1}
        driver.close()
    assert {sprite.zoom for sprite in seen[0]} == {1}
    assert {sprite.zoom for sprite in seen[2]} == {2, 4}
    for whole, coarse in zip(seen[0], seen[2], strict=True):
        assert math.dist(whole.rect.center, coarse.rect.center) < 4
        assert abs(whole.rect.width - coarse.rect.width) < 8


def test_a_screen_painted_over_several_frames_is_the_same_screen(drive):
    driver = drive((800, 480))
    driver.tap("Classic")
    whole = driver.app.sprites()
    driver.scene.refresh()
    frames = 1
    while not driver.app.rehearse(partial(next, iter([True] * 10 * frames), False)):
        driver.step()
        frames += 1
    assert frames > 2
    assert driver.app.sprites() == whole
