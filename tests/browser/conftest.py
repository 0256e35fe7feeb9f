"""The tests here play dist/web in Chromium. They run only when this folder is named: see docs/web.md."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import sync_playwright

from browser.chromium import PATIENCE_MS, PLAIN_HTTP_NAME, TABLET, launch_options, touch_options, wait_for_game
from browser.static_host import StaticHost
from web import SITE


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def chromium(playwright):
    browser = playwright.chromium.launch(**launch_options())
    yield browser
    browser.close()


@pytest.fixture
def site():
    """The host of dist/web."""
    if not (SITE / "index.html").exists():
        pytest.fail("Build the site first: python3 tools/web.py")
    host = StaticHost(SITE)
    yield host
    host.close()


@pytest.fixture
def page_errors():
    """Uncaught errors, and requests to other hosts. The test fails if it leaves any here."""
    errors = []
    yield errors
    assert not errors


@pytest.fixture
def new_page(chromium, page_errors):
    """Makes a blank touch page on a new device: `new_page(PHONE, scale=2)`. Other options go to `new_context`.

    `page.context.new_page()` is a second tab on the same device, and is watched too.
    """
    contexts = []

    def note_request(request):
        address = urlsplit(request.url)
        if address.scheme not in ("blob", "data") and address.hostname not in ("127.0.0.1", PLAIN_HTTP_NAME):
            page_errors.append(f"asked another host for {request.url}")

    def note_message(message):
        # The page's policy stops most such requests before they are made.
        if "Content Security Policy" in message.text:
            page_errors.append(message.text)

    def make(size=TABLET, scale=1, **options):
        context = chromium.new_context(**touch_options(size, scale) | options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("request", note_request)
        context.on("console", note_message)
        context.on("weberror", lambda event: page_errors.append(event.error.stack or event.error.message))
        return context.new_page()

    yield make
    for context in contexts:
        context.close()


@pytest.fixture
def visit(site, new_page):
    """Opens the game on a new device and waits for its first frame: `visit("?play=classic", size=PHONE)`."""

    def open_game(address="", **options):
        page = new_page(**options)
        page.goto(site.url + address)
        wait_for_game(page)
        return page

    return open_game
