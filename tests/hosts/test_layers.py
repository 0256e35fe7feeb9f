import pygame

from game.hosts.browser.layers import LayeredCompositor
from game.ui.engine.compositor import paint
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
