"""The app's server, which answers only this computer, and only the app's own page."""

import logging
import socket
import threading
from collections.abc import Callable, Iterable, Iterator
from http import HTTPStatus
from pathlib import Path
from queue import SimpleQueue
from wsgiref.types import StartResponse, WSGIEnvironment

from waitress.server import create_server

from mtg_dungeon.app.answer import answer, wrap
from mtg_dungeon.app.failures import describe_failure
from mtg_dungeon.app.policy import write_policy
from mtg_dungeon.app.requests import MOST_REQUEST_BYTES
from mtg_dungeon.errors import OptionError

STATIC = Path(__file__).with_name("static")
LOOPBACK = "127.0.0.1"

_MEDIA_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}


class App:
    """The WSGI application: the front end's files, and the API at `/api`."""

    def __init__(self, port: int, *, cache_dir: Path | None, offline: bool) -> None:
        self._cache_dir, self._offline = cache_dir, offline
        suffix = "" if port == 80 else f":{port}"
        self._hosts = {LOOPBACK + suffix, "localhost" + suffix}
        # An address is only ever looked up here, and never made into a path.
        self._files = {
            f"/{path.relative_to(STATIC).as_posix()}": path
            for path in STATIC.rglob("*")
            if path.suffix in _MEDIA_TYPES
        } | {"/": STATIC / "index.html"}
        self._headers = [
            ("Content-Security-Policy", f"{write_policy()}; frame-ancestors 'self'"),
            ("Cross-Origin-Opener-Policy", "same-origin"),
            ("Cross-Origin-Resource-Policy", "same-origin"),
            ("X-Content-Type-Options", "nosniff"),
            ("Referrer-Policy", "same-origin"),
            ("Cache-Control", "no-store"),
        ]
        self._one_at_a_time = threading.Lock()

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        """Answer one request."""
        status = self._check(environ)
        body: Iterable[bytes]
        if status != HTTPStatus.OK:
            media_type, body = "text/plain", [status.phrase.encode()]
        elif path := self._files.get(environ["PATH_INFO"]):
            media_type, body = _MEDIA_TYPES[path.suffix], [path.read_bytes()]
        else:
            media_type, body = "application/x-ndjson", self._stream(environ["wsgi.input"].read())
        start_response(f"{status} {status.phrase}", [("Content-Type", media_type), *self._headers])
        return body

    def _check(self, environ: WSGIEnvironment) -> HTTPStatus:
        """Return OK, or the reason to refuse a request."""
        host, method = environ.get("HTTP_HOST", "").lower(), environ["REQUEST_METHOD"]
        if host not in self._hosts or environ.get("HTTP_ORIGIN") not in (None, f"http://{host}"):
            return HTTPStatus.FORBIDDEN
        if environ["PATH_INFO"] in self._files:
            return HTTPStatus.OK if method == "GET" else HTTPStatus.METHOD_NOT_ALLOWED
        if environ["PATH_INFO"] != "/api":
            return HTTPStatus.NOT_FOUND
        if method != "POST":
            return HTTPStatus.METHOD_NOT_ALLOWED
        # Another site's form cannot send this type, and its script must first ask, and is refused.
        if environ.get("CONTENT_TYPE", "").partition(";")[0].strip() != "application/json":
            return HTTPStatus.UNSUPPORTED_MEDIA_TYPE
        return HTTPStatus.OK

    def _stream(self, request: bytes) -> Iterator[bytes]:
        """Yield each line of progress as it comes, and then the reply's."""
        lines: SimpleQueue[str | None] = SimpleQueue()

        def work() -> None:
            try:
                with self._one_at_a_time:
                    lines.put(
                        answer(request, lines.put, cache_dir=self._cache_dir, offline=self._offline)
                    )
            except ImportError as error:
                lines.put(wrap("error", describe_failure(error)))
            finally:
                lines.put(None)

        threading.Thread(target=work, daemon=True).start()
        return (f"{line}\n".encode() for line in iter(lines.get, None))


def serve(
    port: int, on_ready: Callable[[str], None], *, cache_dir: Path | None, offline: bool
) -> None:
    """Serve the app until Ctrl-C. `on_ready` is given its address. Port 0 is any that is free.

    Raises `OptionError` if the port cannot be had.
    """
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError as error:
        raise OptionError(
            f"Port {port} is in use, or not allowed. If the app is already running, open"
            f" http://{LOOPBACK}:{port}/. Otherwise pick another with --port."
        ) from error
    with listener:
        port = listener.getsockname()[1]
        server = create_server(
            App(port, cache_dir=cache_dir, offline=offline),
            sockets=[listener],
            threads=8,
            max_request_body_size=MOST_REQUEST_BYTES,
            ident="mtg-dungeon",
        )
        # It warns whenever a browser asks for more files at once than there are threads.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        on_ready(f"http://{LOOPBACK}:{port}/")
        server.run()
