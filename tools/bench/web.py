"""The web app in Chromium, as a tablet with no graphics card, beside the desktop game at the same size."""

import importlib
import json
import statistics
import subprocess
import sys
from itertools import pairwise
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, sync_playwright

from bench import frames
from bench.figures import Results
from bench.in_page import UNMEASURED
from bench.rig import Rig
from bench.trace import CATEGORIES, Frame, frames_in
from web import SITE

# From tests/, which has no annotations.
chromium, static_host = (importlib.import_module(f"browser.{name}") for name in ("chromium", "static_host"))

SCALE = 2
SLOWDOWN = 4
_LONGEST_SCRIPT_MS = 600_000
_PERFORM = """([source, script, steady]) => {
    const {py, browser} = diceTray;
    window.performed = false;
    const mark = (name) => console.timeStamp(name), done = () => void (window.performed = true);
    const globals = py.toPy({app: browser.app, mark, done, steady});
    py.runPython(`${source}\\nperform(app, ${script}, mark, done, steady)`, {globals});
}"""


def performed(page: Page, script: str, steady: bool = False) -> list[Frame]:
    """The frames that a script of in_page.py names."""
    browser, source = page.context.browser, Path(__file__).with_name("in_page.py").read_text("utf-8")
    assert browser
    browser.start_tracing(page=page, categories=CATEGORIES)
    page.evaluate(_PERFORM, [source, script, steady])
    page.wait_for_function("performed || document.querySelector('dialog')", polling=500, timeout=_LONGEST_SCRIPT_MS)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    if not page.evaluate("performed"):
        raise RuntimeError(f"The game stopped during {script}.")
    return frames_in(events)


def _download_megabytes(page: Page, host: Any) -> float:
    """The service worker, which fetches the rest quietly, is kept from starting."""
    page.goto(host.url + "?play=classic")
    for name in ("Roll 5 dice", "Chance"):
        page.get_by_role("button", name=name, disabled=False).first.tap()
    page.wait_for_function("diceTray.browser.app.scene.match.record.moves.length > 1", polling=200)
    return float(host.gzipped_bytes / 1e6)


def _return_seconds(page: Page, host: Any) -> float:
    page.goto(host.url)
    chromium.wait_until_kept(page)
    page.goto("about:blank")
    page.goto(host.url)
    chromium.wait_for_game(page)
    return float(page.evaluate("performance.getEntriesByName('first-frame')[0].startTime") / 1000)


def _freezes(page: Page) -> list[Results]:
    measured = [frame for frame in performed(page, "freezes(app)") if frame.name != UNMEASURED]
    return [
        {
            "name": name,
            "ms": 1000 * max(frame.longest for frame in measured if frame.name == name),
            "cpu_ms": 1000 * max(frame.longest_cpu for frame in measured if frame.name == name),
        }
        for name in dict.fromkeys(frame.name for frame in measured)
    ]


def _throw(page: Page) -> Results:
    thrown = [each for each in performed(page, f"throws(app, {frames.FRAMES})", steady=True) if each.name == "throw"]
    wall = frames.Timing.of("throw", [frame.wall for frame in thrown])
    cpu = frames.Timing.of("throw", [frame.cpu for frame in thrown])
    return {
        "median_ms": wall.median_ms,
        "p99_ms": wall.p99_ms,
        "cpu_median_ms": cpu.median_ms,
        "cpu_p99_ms": cpu.p99_ms,
        "display_median_ms": 1000 * statistics.median(frame.display for frame in thrown),
    }


def _arcade(page: Page) -> Results:
    stages = {"stage_median_ms": frames.BUSIEST_STAGE, "boss_median_ms": frames.BUSIEST_BOSS}
    thrown = performed(page, f"stages(app, {list(stages.values())}, 2)", steady=True)
    return {
        key: 1000 * statistics.median(frame.wall for frame in thrown if frame.name == stage)
        for key, stage in stages.items()
    }


def _slowed_rate(page: Page) -> float:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    shown = pairwise(performed(page, f"throws(app, {frames.FRAMES})"))
    return 1 / statistics.mean(after.start - frame.start for frame, after in shown if frame.name == "throw")


def measure(scratch: Path) -> Results:
    subprocess.run([sys.executable, SITE.parents[1] / "tools" / "web.py"], stdout=sys.stderr, check=True)
    desktop = frames.measure("throw", Rig(scratch, chromium.TABLET, density=SCALE))
    host = static_host.StaticHost(SITE)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**chromium.launch_options())

        def new_device(**options: Any) -> Page:
            page = browser.new_page(**chromium.touch_options(scale=SCALE), **options)
            page.set_default_timeout(chromium.PATIENCE_MS)
            page.on("pageerror", lambda error: print(error, file=sys.stderr))
            return page

        with new_device(service_workers="block") as page:
            download = _download_megabytes(page, host)
        with new_device() as page:
            loading = {"download_mb": download, "return_s": _return_seconds(page, host)}
            freezes = _freezes(page)
            throw = _throw(page) | _arcade(page) | {"desktop_median_ms": desktop.median_ms}
            slowed = _slowed_rate(page)
    host.close()
    ratio, longest = throw["median_ms"] / desktop.median_ms, max(freeze["ms"] for freeze in freezes)
    figures = throw | {"ratio": ratio, "slowed_fps": slowed} | loading | {"freeze_ms": longest}
    return {"web": figures, "freezes": freezes}
