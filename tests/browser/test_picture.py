"""The page shows the pixels that Python drew, though the dice reach it as layers of their own."""

import base64
import io

import numpy as np
import pygame
import pytest

from browser.hands import ROLL, button, faces, python, tap

FLAT_PICTURE = """
import base64, pygame
from game.ui.engine.compositor import paint
whole = pygame.Surface(app.theme.size, 0, 32)
paint(whole, app.sprites(), [whole.get_rect()])
base64.b64encode(pygame.image.tobytes(pygame.transform.rotate(whole, -app.viewport.rotation), "RGB")).decode()
"""


def expect_the_flat_picture(page):
    for _ in range(20):  # until the dice are drawn finely, and any fade is over
        page.wait_for_timeout(300)
        shown = pygame.image.tobytes(pygame.image.load(io.BytesIO(page.screenshot())), "RGB")
        drawn = base64.b64decode(python(page, FLAT_PICTURE))
        error = np.abs(np.frombuffer(shown, np.uint8).astype(int) - np.frombuffer(drawn, np.uint8)).max()
        if error <= 4:
            return
    pytest.fail(f"a colour is out by {error}")


@pytest.mark.parametrize(("scale", "rotation"), [(2, 0), (1, 90), (1, 270)])
def test_the_page_shows_what_was_drawn(visit, scale, rotation):
    page = visit("?play=ziltch", size=(640, 480), scale=scale)
    turned = f"replace(app.regime, policy=replace(app.policy, rotation={rotation}))"
    python(page, f"from dataclasses import replace\napp.regime = {turned}\napp.toasts.waiting.clear()")
    button(page, ROLL).evaluate("control => control.click()")
    page.wait_for_function("diceTray.browser.app.scene.match.record.moves.length", polling=200)
    expect_the_flat_picture(page)
    assert page.locator("#layers canvas:visible").count() >= 12


def test_the_dice_go_under_a_dialog_and_come_back(visit):
    page = visit("?play=classic", size=(640, 480))
    tap(page, ROLL)
    faces(page)
    for is_flat in (True, False):
        page.keyboard.press("Escape")
        page.wait_for_function(f"diceTray.browser.app.scenes.length === {2 + is_flat}", polling=100)
        expect_the_flat_picture(page)
        assert (page.locator("#layers canvas:visible").count() == 0) == is_flat
