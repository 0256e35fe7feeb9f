"""Serves the site to this machine, or to the home network."""

import contextlib
import socket
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from website.toolchain import BuildError, run

PLAIN_HTTP = "Over plain HTTP the game plays, but installing, offline use and shaking need HTTPS: see docs/web.md."


class Handler(SimpleHTTPRequestHandler):
    def guess_type(self, path: object) -> str:
        # Windows' registry often calls scripts plain text.
        return "text/javascript" if str(path).endswith(".js") else super().guess_type(str(path))

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """The address stays on the screen."""


def lan_address() -> str:
    """This machine's, on the network that leads out."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(("192.0.2.1", 9))  # an address kept for examples; this picks a route and sends nothing
        except OSError:
            raise BuildError("This machine is on no network, so --lan has nobody to serve.") from None
        return str(probe.getsockname()[0])


def invitation(url: str) -> str:
    code = run(sys.executable, "-X", "utf8", "-m", "segno.cli", "--compact", url)
    return f"{code}\nScan this with a tablet on the same network, or open {url}\n{PLAIN_HTTP}"


def serve(folder: Path, port: int, *, lan: bool) -> None:
    host = lan_address() if lan else "localhost"
    try:
        server = ThreadingHTTPServer(("" if lan else "127.0.0.1", port), partial(Handler, directory=str(folder)))
    except OSError as error:
        raise BuildError(f"Cannot serve on port {port}: {error.strerror}. Choose another with --port.") from None
    url = f"http://{host}:{server.server_port}/"
    print(invitation(url) if lan else f"Open {url}", "Ctrl+C stops it.", sep="\n", flush=True)
    with server, contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()
