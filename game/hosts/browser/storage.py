"""The data folder lives in memory, and page/storage.js copies each change to the browser's database."""

import errno
from collections.abc import Callable
from pathlib import Path

from game.hosts.browser.bridge import Page, Replies

DATA_FOLDER = Path("/data")
FULL = "QuotaExceededError"


class BrowserStorage:
    """A `game.disk.Medium`."""

    def __init__(self, page: Page, replies: Replies) -> None:
        self._page, self._replies = page, replies

    def when_safe(self, then: Callable[[OSError | None], object]) -> None:
        self._page.storage.keep(self._replies.expect(lambda failure: then(_as_error(failure))))


def _as_error(failure: str) -> OSError | None:
    if failure == FULL:
        return OSError(errno.ENOSPC, "The browser's storage is full")
    return OSError(errno.EIO, "The browser refused to store it") if failure else None
