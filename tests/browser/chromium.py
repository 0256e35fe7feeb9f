"""Chromium as a touch device, for the tests and the benchmark."""

import os
import shutil

TABLET, PHONE = (1180, 820), (360, 640)
PATIENCE_MS = 120_000
# Leads to this machine, but is not trusted as 127.0.0.1 is, so a page there is as on the home network.
PLAIN_HTTP_NAME = "lan.test"
FLAGS = (
    "--disable-gpu", f"--host-resolver-rules=MAP {PLAIN_HTTP_NAME} 127.0.0.1", "--disable-quic", "--no-first-run",
    "--disable-background-networking", "--disable-component-update", "--disable-sync",
)  # fmt: skip


def launch_options(*flags):
    """For Playwright's `launch`: the program that DICE_TRAY_CHROMIUM names, or the one on PATH, or its own."""
    names = (os.environ.get("DICE_TRAY_CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    return {"executable_path": next(filter(None, map(shutil.which, names)), None), "args": [*FLAGS, *flags]}


def touch_options(size=TABLET, scale=1):
    """For Playwright's `new_context`."""
    width, height = size
    viewport = {"width": width, "height": height}
    return {"viewport": viewport, "device_scale_factor": scale, "has_touch": True, "is_mobile": True}


def loader_state(page):
    """Waits until loading ends. None once the first frame is drawn, or else "unreachable", "broken" or "old"."""
    ended = "!/loading|starting/.test(document.getElementById('loader')?.dataset.state)"
    page.wait_for_function(f"document.readyState !== 'loading' && {ended}", polling=50)
    return page.evaluate("document.getElementById('loader')?.dataset.state")


def wait_for_game(page):
    assert loader_state(page) is None, page.inner_text("#loader")


def wait_until_kept(page):
    """Until the whole site is there for offline use."""
    page.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'", polling=100)
