"""Standard output and error that may be closed, full, or a pipe that nobody reads any more."""

import contextlib
import errno
import io
import os
import sys
from collections.abc import Iterator
from typing import TextIO

# Windows reports a closed pipe as an invalid argument.
_READER_LEFT = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)


class OutputFailed(Exception):
    def __init__(self, error: OSError) -> None:
        super().__init__(error.strerror)
        self.reader_left = error.errno in _READER_LEFT


class _Guarded(io.TextIOBase):
    """A failure of a stream that `matters` raises OutputFailed, which no other fault of a file can be taken for."""

    def __init__(self, stream: TextIO | None, matters: bool) -> None:
        self._stream, self._matters = stream, matters
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")

    @property
    def encoding(self) -> str:  # type: ignore[override]
        return self._stream.encoding if self._stream else "utf-8"

    @property
    def closed(self) -> bool:
        return bool(self._stream and self._stream.closed)

    def isatty(self) -> bool:
        return bool(self._stream and self._stream.isatty())

    def fileno(self) -> int:
        return self._stream.fileno() if self._stream else super().fileno()

    def write(self, text: str) -> int:
        with self._watching():
            if self._stream is None:
                raise OSError(errno.EBADF, "it is closed")
            self._stream.write(text)
        return len(text)

    def flush(self) -> None:
        with self._watching():
            if self._stream and not self._stream.closed:
                self._stream.flush()

    @contextlib.contextmanager
    def _watching(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            if self._stream:  # or else Python would try the rest again as it exits, and complain
                os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())
            if self._matters:
                raise OutputFailed(error) from None


@contextlib.contextmanager
def guarded_streams() -> Iterator[None]:
    before = sys.stdout, sys.stderr
    sys.stdout, sys.stderr = _Guarded(sys.stdout, matters=True), _Guarded(sys.stderr, matters=False)
    try:
        yield
    finally:
        sys.stdout, sys.stderr = before
