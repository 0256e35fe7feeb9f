"""Plays the site by touch, finding things as a screen reader would."""

import json
import re

from playwright.sync_api import expect

from browser.chromium import PATIENCE_MS

expect.set_options(timeout=PATIENCE_MS)

ROLL = re.compile(r"^Roll \d")


def button(page, name):
    """The first that is in use. A text must be the start of its name."""
    pattern = re.compile(f"^{re.escape(name)}") if isinstance(name, str) else name
    return page.get_by_role("button", name=pattern, disabled=False).first


def tap(page, *names):
    for name in names:
        button(page, name).tap()


def faces(page):
    button(page, "Die showing").wait_for()
    return sorted(int(name[-1]) for name in page.get_by_role("button", name="Die showing").all_inner_texts())


def flick(page):
    """A finger drags across the felt of a tablet's table, and lets go."""
    button(page, ROLL).wait_for()
    touch = page.context.new_cdp_session(page)
    # Each event waits for a frame, so only long strides stay brisk on a busy machine.
    for step, kind in enumerate(["touchStart", "touchMove", "touchMove"]):
        point = {"x": 120 + 120 * step, "y": 500 - 120 * step}
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def hears(page, words):
    expect(page.get_by_role("log")).to_contain_text(words)


def shows(page, words):
    expect(page.locator("#controls")).to_contain_text(words)


def python(page, code):
    """For what no control tells. `app` is the running app."""
    run = "code => diceTray.py.runPython(code, {globals: diceTray.py.toPy({app: diceTray.browser.app})})"
    return page.evaluate(run, code)


def stored(page):
    """What the browser's database holds, by path."""
    rows = page.evaluate(
        """async () => {
            const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
            const database = await done(indexedDB.open((await indexedDB.databases())[0].name));
            const files = await done(database.transaction("files").objectStore("files").getAll());
            database.close();
            return files.map(({path, data}) => [path, Array.from(data)]);
        }"""
    )
    return {path: bytes(data) for path, data in rows}


def saves(page):
    return [json.loads(data) for path, data in stored(page).items() if path.startswith("games/")]


def hold_back_storage(page):
    """Until `releaseStorage()` the database takes no write, as on a slow device."""
    page.evaluate(
        """async () => {
            const request = indexedDB.open((await indexedDB.databases())[0].name);
            await new Promise((opened) => (request.onsuccess = opened));
            const files = request.result.transaction("files", "readwrite").objectStore("files");
            let held = true;
            window.releaseStorage = () => (held = false);
            (function keepBusy() {
                if (held) files.count().onsuccess = keepBusy;
            })();
        }"""
    )
