"""The desktop host, on SDL's dummy display."""

import ctypes
import os
import struct
import sys
import time

import pygame
import pytest

from game.hosts import desktop
from game.ui.screens.kiosk.attract import AttractScene
from kiosk_driver import enter_pin


@pytest.fixture
def screen():
    yield desktop.WindowScreen((800, 480))
    pygame.display.quit()


def test_only_a_kiosk_blocks_the_screensaver(screen, drive):
    driver = drive((800, 480))
    driver.screen.set_mode = screen.set_mode
    driver.app.fullscreen = True
    for key in ("Settings", "Start kiosk", "Choose a PIN"):
        driver.tap(key)
    assert pygame.display.get_allow_screensaver()
    enter_pin(driver)
    enter_pin(driver)
    assert isinstance(driver.scene, AttractScene) and not pygame.display.get_allow_screensaver()
    screen.set_mode(fullscreen=True, locked=False)
    assert pygame.display.get_allow_screensaver()


def test_text_that_the_clipboard_cannot_hold_is_refused(screen):
    clipboard = desktop.SystemClipboard()
    assert clipboard.write("José") and not clipboard.write("half a pair \ud83c")
    clipboard.read((pasted := []).append)
    assert pasted == ["José"]


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the system gives names as Unicode")
def test_a_dropped_file_whose_name_is_not_utf_8_arrives(screen):
    sdl = ctypes.CDLL(pygame.event.__file__)  # only SDL itself can post bytes
    sdl.SDL_strdup.restype = ctypes.c_void_p
    sdl.SDL_PushEvent(struct.pack("IIP", pygame.DROPFILE, 0, sdl.SDL_strdup(b"/Jos\xe9.csv")).ljust(56, b"\0"))
    dropped = [event.file for event in desktop.waiting_events() if event.type == pygame.DROPFILE]
    assert list(map(os.fsencode, dropped)) == [b"/Jos\xe9.csv"]


def test_frames_are_timed_by_the_finest_clock():
    assert time.get_clock_info(desktop._clock.__name__).resolution < 1e-4
    assert desktop._clock is not time.monotonic  # fine here, perhaps, but not on Windows
