"""A static host on loopback that keeps the site under a sub-path, and counts what it sends."""

import gzip
import ssl
import threading
from contextlib import suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

SUB_PATH = "/games/dice/"
# Like the plainest hosts, it knows no other type and compresses nothing.
TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".png": "image/png"}


@cache
def gzipped_size(data):
    return len(gzip.compress(data, 6))


class StaticHost:
    """Point `folder` elsewhere to publish another version. `tamper(path, data)` may change an answer, or give None."""

    def __init__(self, folder, certificate=None):
        self.folder = folder
        self.tamper = lambda path, data: data
        self.reachable = True
        self.sent = []
        """The path and the bytes of each file served."""
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.host = self
        if certificate:
            tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            tls.load_cert_chain(certificate)
            self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)
        self.origin = f"{'https' if certificate else 'http'}://127.0.0.1:{self._server.server_port}"
        self.url = self.origin + SUB_PATH
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    @property
    def paths(self):
        return [path for path, _data in self.sent]

    @property
    def gzipped_bytes(self):
        """What a host that compresses would have sent so far."""
        return sum(min(len(data), gzipped_size(data)) for _path, data in list(self.sent))

    def close(self):
        self._server.shutdown()
        self._server.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host = self.server.host
        if not host.reachable:
            return
        address = unquote(urlsplit(self.path).path)
        path = address.removeprefix(SUB_PATH) or "index.html"
        file = host.folder / path
        is_there = address.startswith(SUB_PATH) and ".." not in path and file.is_file()
        data = host.tamper(path, file.read_bytes()) if is_there else None
        with suppress(ConnectionError):  # the page has gone
            if data is None:
                self.send_error(404)
                return
            host.sent.append((path, data))
            self.send_response(200)
            self.send_header("Content-Type", TYPES.get(file.suffix, "application/octet-stream"))
            self.send_header("Content-Length", str(len(data)))
            self.end_headers()
            self.wfile.write(data)

    def log_message(self, *_arguments):
        pass
