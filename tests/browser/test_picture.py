"""The page shows the pixels that Python drew, though the dice reach it as layers of their own."""

import base64
import io
from itertools import groupby, pairwise

import numpy as np
import pygame
import pytest

from browser.hands import ROLL, button, faces, python, tap

FLAT_PICTURE = """
import base64, pygame
from game.hosts.browser.layers import drawn_out
from game.ui.engine.compositor import paint
whole = pygame.Surface(app.theme.size, 0, 32)
paint(whole, drawn_out(app.sprites()), [whole.get_rect()])
base64.b64encode(pygame.image.tobytes(pygame.transform.rotate(whole, -app.viewport.rotation), "RGB")).decode()
"""
STOP_IN_MID_THROW = """
def stepped(events, time, step=app.step, app=app):
    throw = next(widget for widget in app.scene.tree.widgets if widget.key == "tray").last_throw
    app.is_stopped = bool(throw and throw.seconds > 0.3 and sum(die.still for die in throw._dice) >= {still})
    step(events, app.time + (0 if app.is_stopped else 0.05))
import random
app.step, app.is_stopped, app.dice_random = stepped, False, random.Random(1)
"""
# However slow the machine, the throw then has the same frames.
STEP_EVENLY = """
import random
app.step = lambda events, time, step=app.step, app=app: step(events, app.time + 1 / 60)
app.dice_random = random.Random(1)
"""
NOTE_EACH_FRAMES_CANVAS = """() => {
    const layer = document.getElementById("moving-dice");
    window.shown = [];
    (function note() {
        shown.push(layer.style.display ? "none" : layer.firstChild.style.visibility ? "offscreen" : "ordinary");
        requestAnimationFrame(note);
    })();
}"""


def errors(page):
    """How far each pixel of the page is from Python's own picture."""
    shown = pygame.image.tobytes(pygame.image.load(io.BytesIO(page.screenshot())), "RGB")
    drawn = base64.b64decode(python(page, FLAT_PICTURE))
    return np.abs(np.frombuffer(shown, np.uint8).astype(int) - np.frombuffer(drawn, np.uint8)).reshape(-1, 3).max(1)


def expect_the_flat_picture(page):
    for _ in range(20):  # until the dice are drawn finely, and any fade is over
        page.wait_for_timeout(300)
        if (error := errors(page).max()) <= 4:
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


@pytest.mark.parametrize(
    ("numerals", "style", "rotation", "still"), [(False, "ivory", 0, 0), (True, "ruby", 90, 0), (False, "ivory", 0, 2)]
)
def test_the_page_draws_tumbling_dice_as_python_would(visit, numerals, style, rotation, still):
    page = visit("?play=ziltch", size=(1000, 800))
    turned = f"replace(app.regime, policy=replace(app.policy, rotation={rotation}))"
    python(page, f"from dataclasses import replace\napp.regime = {turned}\napp.toasts.waiting.clear()")
    python(page, f"app.change_settings(numerals={numerals}, dice_style={style!r})")
    python(page, STOP_IN_MID_THROW.format(still=still))
    button(page, ROLL).evaluate("control => control.click()")
    page.wait_for_function("diceTray.browser.app.is_stopped", polling=100)
    page.wait_for_timeout(500)
    assert page.locator("#moving-dice").is_visible()
    covered = python(page, "sum(each.sketch.placement.size ** 2 for each in app.sprites() if each.sketch)")
    # Outlines are smoother here. One face with another's print would put this out by more.
    assert np.count_nonzero(errors(page) > 130) < 0.012 * covered
    assert np.count_nonzero(errors(page) > 30) < 0.2 * covered


def test_the_dice_go_under_a_dialog_and_come_back(visit):
    page = visit("?play=classic", size=(640, 480))
    tap(page, ROLL)
    faces(page)
    for is_flat in (True, False):
        page.keyboard.press("Escape")
        page.wait_for_function(f"diceTray.browser.app.scenes.length === {2 + is_flat}", polling=100)
        expect_the_flat_picture(page)
        assert (page.locator("#layers canvas:visible").count() == 0) == is_flat


def test_dice_leave_and_rejoin_the_other_layers_on_a_canvas_that_keeps_step_with_them(visit):
    page = visit("?play=ziltch")
    button(page, ROLL).wait_for()
    python(page, "app.toasts.waiting.clear()")
    expect_the_flat_picture(page)
    python(page, STEP_EVENLY)
    page.evaluate(NOTE_EACH_FRAMES_CANVAS)
    button(page, ROLL).evaluate("control => control.click()")
    page.wait_for_function("shown.includes('offscreen') && shown.at(-1) === 'none'", polling=50)
    shown = [each for each, _frames in groupby(page.evaluate("shown"))]
    assert shown[:3] == ["none", "ordinary", "offscreen"]
    assert ("offscreen", "none") not in pairwise(shown) and ("none", "offscreen") not in pairwise(shown)
