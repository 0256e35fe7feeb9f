import base64
import hashlib
import shutil
import subprocess

import pytest

from browser.chromium import (
    PATIENCE_MS,
    PLAIN_HTTP_NAME,
    launch_options,
    touch_options,
    wait_for_game,
    wait_until_kept,
)
from browser.hands import ROLL, button, faces, python, tap
from browser.static_host import StaticHost
from web import SITE

NEXT = "page-0123456789ab"
VERSION = "document.querySelector('link[rel=license]').getAttribute('href').split('/')[0]"
KEPT = "async () => (await (await caches.open((await caches.keys())[0])).keys()).map((request) => request.url)"


@pytest.fixture
def next_version(tmp_path):
    """The site under another version's name, as it would be after a change to the page."""
    folder = shutil.copytree(SITE, tmp_path / "next")
    (page,) = folder.glob("page-*")
    page.rename(folder / NEXT)
    for name in ("index.html", "service-worker.js"):
        (folder / name).write_bytes((folder / name).read_bytes().replace(page.name.encode(), NEXT.encode()))
    return folder


def update(page):
    """Has the browser look for a new version. Returns how that ends: "installed" or "redundant"."""
    return page.evaluate(
        """async () => {
            const registration = await navigator.serviceWorker.ready;
            await registration.update();
            const worker = registration.installing ?? registration.waiting;
            if (worker.state === "installing") await new Promise((on) => worker.addEventListener("statechange", on));
            return worker.state;
        }"""
    )


def wait_until(page, condition):
    """For a condition that awaits, which `wait_for_function` would take as true at once."""
    for _ in range(PATIENCE_MS // 200):
        if page.evaluate(f"async () => {condition}"):
            return
        page.wait_for_timeout(200)
    pytest.fail(f"never true: {condition}")


def wait_for_next_version(page):
    page.wait_for_selector(f"link[href^={NEXT}]", state="attached")
    wait_for_game(page)


def test_after_one_visit_every_address_and_file_works_offline(site, visit):
    page = visit()
    wait_until_kept(page)
    packs = [path for path in site.paths if path.startswith("packs/")]
    assert len(packs) == len(set(packs)), "nothing large is downloaded twice"

    site.reachable = False
    page.goto(site.url + "index.html?play=classic&language=en#anything")
    wait_for_game(page)
    tap(page, ROLL)
    assert len(faces(page)) == 5
    files = [file.relative_to(SITE).as_posix() for file in SITE.glob("*/**/*.*")]
    assert set(page.evaluate("files => Promise.all(files.map(async (f) => (await fetch(f)).status))", files)) == {200}
    page.goto(site.url + "?kiosk")
    wait_for_game(page)


def test_a_new_version_is_taken_whole_and_only_between_matches(site, visit, next_version):
    page = visit("?play=classic")
    wait_until_kept(page)
    first = page.evaluate(VERSION)

    site.folder = next_version
    site.tamper = lambda path, data: data + b" " if path == f"{NEXT}/host.js" else data
    assert update(page) == "redundant"
    site.tamper = lambda path, data: data.replace(NEXT.encode(), first.encode()) if path == "index.html" else data
    assert update(page) == "redundant"
    site.tamper = lambda path, data: data
    site.sent.clear()
    assert update(page) == "installed"
    assert not [path for path in site.paths if path.startswith(("packs", "sounds"))], "only what changed is fetched"

    tap(page, ROLL)
    faces(page)
    tap(page, "Chance")
    button(page, ROLL).wait_for()
    assert page.evaluate(VERSION) == first

    site.reachable = False
    python(page, "app.go_home()")
    wait_for_next_version(page)
    assert not page.evaluate("first => performance.getEntries().some(({name}) => name.includes(first))", first)

    # The old files go though the tab stays open, as a kiosk's does.
    wait_until(page, f"(await ({KEPT})()).every((url) => !url.includes('{first}'))")
    page.reload()
    wait_for_next_version(page)
    assert page.evaluate("async () => (await fetch('manifest.webmanifest')).ok")

    # Once no tab shows the game, the browser changes workers.
    site.reachable = True
    page.goto(site.origin + "/elsewhere")
    registration = f"(await navigator.serviceWorker.getRegistration('{site.url}'))"
    wait_until(page, f"!{registration}.waiting && {registration}.active.state === 'activated'")
    site.reachable = False
    page.goto(site.url)
    wait_for_next_version(page)


def test_over_plain_http_a_new_version_is_noticed_too(site, new_page, next_version):
    page = new_page()
    page.goto(site.url.replace("127.0.0.1", PLAIN_HTTP_NAME))
    wait_for_game(page)
    assert not page.evaluate("isSecureContext")
    site.folder = next_version
    page.evaluate("setInterval(() => dispatchEvent(new Event('online')), 500)")
    wait_for_next_version(page)


def test_over_https_the_site_can_be_installed(playwright, tmp_path):
    certificate = tmp_path / "host.pem"
    request = f"openssl req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN={PLAIN_HTTP_NAME}".split()
    subprocess.run([*request, "-keyout", certificate, "-out", certificate], check=True, capture_output=True)
    key = subprocess.check_output(["openssl", "pkey", "-in", certificate, "-pubout", "-outform", "der"])
    trust = f"--ignore-certificate-errors-spki-list={base64.b64encode(hashlib.sha256(key).digest()).decode()}"
    host = StaticHost(SITE, certificate)
    # With a profile, since a private window installs nothing.
    options = launch_options(trust) | touch_options()
    with playwright.chromium.launch_persistent_context(tmp_path / "profile", **options) as context:
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        page.goto(host.url.replace("127.0.0.1", PLAIN_HTTP_NAME))
        wait_for_game(page)
        wait_until_kept(page)
        host.close()
        page.reload()
        wait_for_game(page)
        browser = context.new_cdp_session(page)
        assert browser.send("Page.getAppManifest")["manifest"]["name"] == "Dice Tray"
        assert browser.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
