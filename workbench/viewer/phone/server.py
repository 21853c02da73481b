"""The server: one page and one kind of upload, at one secret address.

GET gives the page. POST, with a picture's bytes as the body, gives the best words as text; or, with
`Accept: application/json`, what `Answer.as_json` gives, or else `error`. Its query may name what `Asked` has.
"""

import asyncio
import base64
import errno
import hashlib
import hmac
import logging
import math
import socket
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import fields
from functools import cache
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application, RequestHandler, stream_request_body

from workbench.core.errors import InputError, NoBoardError, SetupError, WorkbenchError
from workbench.ui.scripts import script, stylesheet
from workbench.viewer.phone import address
from workbench.viewer.phone.answer import Answer, Asked, warm_up

USUAL_PORT = 8642
MAX_BYTES = 40 * 2**20
MAX_A_MINUTE = 30
MAX_AT_ONCE = 3
STALL_SECONDS = 2  # an upload that has been silent for so long gives way to a new one
PAGE_MEDIA_TYPE = "application/vnd.workbench.page+json"  # what page.js asks for

_NOTICE = (
    "This is plain HTTP on your local network, so others on it could see the pictures and the address. "
    "Whoever has the address can send pictures. No picture is kept."
)

_TOO_LARGE = f"This file is too large: the limit is {MAX_BYTES // 2**20} MB."

Solve = Callable[[bytes, Asked], Answer]

_log = logging.getLogger(__name__)


class PhoneServer:
    """Listens, in a thread, from when it is made until `close()`. `solve` is given each picture's bytes.

    With no `host` it takes this machine's address on the local network. With no `port` it takes the usual
    one, or any that is free if another program has that.
    """

    def __init__(self, solve: Solve, host: str | None = None, port: int | None = None) -> None:
        self.solve = solve
        self.reader = ThreadPoolExecutor(1, "Reading the phone's picture")
        self.uploads: set[_Handler] = set()
        self.recent: deque[float] = deque(maxlen=MAX_A_MINUTE)
        host = host or address.local_addresses()[0]
        self.host = address.local_addresses()[0] if host in ("0.0.0.0", "::") else host
        address.secret()  # fail before listening if it can't be kept
        sockets = _bind(host, port)
        self.port: int = sockets[0].getsockname()[1]
        moved = f"Port {USUAL_PORT} is in use, so a Shortcut that you made earlier won't reach this address."
        self.notice = f"{_NOTICE} {moved}" if port is None and self.port != USUAL_PORT else _NOTICE
        self._closing = threading.Event()
        self._thread = threading.Thread(target=asyncio.run, args=[self._serve(sockets)], daemon=True)
        self._thread.start()
        self.reader.submit(warm_up)

    @property
    def url(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"http://{host}:{self.port}/{address.secret()}"

    def close(self) -> None:
        self._closing.set()
        self._thread.join()

    async def _serve(self, sockets: list[socket.socket]) -> None:
        # Tornado's own log of requests would print the secret.
        app = Application([(r".*", _Handler, {"server": self})], log_function=lambda _: None)
        server = HTTPServer(app, max_body_size=MAX_BYTES, idle_connection_timeout=20, body_timeout=60)
        server.add_sockets(sockets)
        while not self._closing.is_set():
            await asyncio.sleep(0.05)
        server.stop()
        await server.close_all_connections()
        self.reader.shutdown(wait=False, cancel_futures=True)


def _bind(host: str, port: int | None) -> list[socket.socket]:
    try:
        return bind_sockets(USUAL_PORT if port is None else port, host)
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            if port is None:
                return _bind(host, 0)
            raise SetupError(f"Port {port} is in use.", "Choose another with --port.") from None
        cause = getattr(error, "strerror", None) or error
        raise SetupError(f"Can't listen on {host}: {cause}.", "Give an address of this machine.") from None


@cache
def _page() -> tuple[str, str]:
    """The whole page, so that no file is served, and a policy that lets it talk to this server alone."""
    code = script("viewer/phone/page.js")
    digest = base64.b64encode(hashlib.sha256(code.encode()).digest()).decode()
    styles = "ui/system_theme.css", "grid/widgets/board_view.css", "viewer/hints.css", "viewer/phone/page.css"
    html = f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<title>Word Game Workbench</title>
<link rel="icon" href="data:,">
<style>{stylesheet(*styles)}</style>
<body data-type="{PAGE_MEDIA_TYPE}" data-max-bytes="{MAX_BYTES}" data-too-large="{_TOO_LARGE}">
<script type="module">{code}</script>
"""
    policy = (
        f"default-src 'none'; script-src 'sha256-{digest}' blob:; style-src 'unsafe-inline'; "
        "img-src data:; connect-src 'self'; frame-ancestors 'none'"
    )
    return html, policy


@stream_request_body
class _Handler(RequestHandler):
    """Streaming lets `prepare` refuse a request by its headers, before any of its body is taken."""

    def initialize(self, server: PhoneServer) -> None:
        self._server, self._picture = server, bytearray()
        self._heard_at = time.monotonic()

    def set_default_headers(self) -> None:
        self.clear_header("Server")
        self.set_header("Cache-Control", "no-store")
        self.set_header("Referrer-Policy", "no-referrer")
        self.set_header("X-Content-Type-Options", "nosniff")

    def prepare(self) -> None:
        server, length = self._server, self.request.headers.get("Content-Length", "")
        if not hmac.compare_digest(self.request.path.strip("/").encode(), address.secret().encode()):
            self._refuse(404, "Nothing is at this address. Scan the code on the computer again.")
        elif self.request.method == "GET":
            return
        elif self.request.method != "POST":
            self._refuse(405, "Send a picture with POST.")
        elif length.isdecimal() and (len(length) > 20 or int(length) > MAX_BYTES):
            self._refuse(413, _TOO_LARGE)
        elif wait := self._seconds_to_wait():
            self.set_header("Retry-After", wait)
            self._refuse(429, f"Too many pictures have come. Send it again in {wait} s.")
        else:
            server.recent.append(time.monotonic())
            server.uploads.add(self)

    def data_received(self, chunk: bytes) -> None:
        if self in self._server.uploads:
            self._picture += chunk
            self._heard_at = time.monotonic()

    def get(self) -> None:
        html, policy = _page()
        self.set_header("Content-Security-Policy", policy)
        self.finish(html)

    async def post(self) -> None:
        self._heard_at = math.inf  # it has all come, so it can't stall
        if self.request.headers.get("Content-Type", "").startswith("multipart/"):
            self._refuse(415, "Send the picture itself as the body, not a form. In a Shortcut, choose File.")
            return
        asked = Asked(*(self.get_query_argument(field.name, "", strip=False) for field in fields(Asked)))
        accepted = self.request.headers.get("Accept", "")

        def answer(picture: bytes) -> Any:
            answer = self._server.solve(picture, asked)
            if PAGE_MEDIA_TYPE in accepted:
                return answer.for_page()
            return answer.as_json() if "json" in accepted else answer.as_text()

        try:
            self._reply(await asyncio.wrap_future(self._server.reader.submit(answer, bytes(self._picture))))
        except WorkbenchError as error:
            statuses = {NoBoardError: 422, InputError: 400}
            status = next((status for kind, status in statuses.items() if isinstance(error, kind)), 500)
            self._refuse(status, f"{error.cause} Try another picture." if status == 422 else str(error))

    def on_finish(self) -> None:
        self._server.uploads.discard(self)
        self._picture = bytearray()

    def on_connection_close(self) -> None:
        super().on_connection_close()
        self.on_finish()

    def write_error(self, status_code: int, **_: Any) -> None:
        self._refuse(status_code, "The workbench failed on this request.")

    def log_exception(self, kind: Any, error: Any, traceback: Any) -> None:
        if self in self._server.uploads:
            _log.error("A picture from the phone failed", exc_info=(kind, error, traceback))

    def _seconds_to_wait(self) -> int:
        recent = self._server.recent
        if len(recent) == recent.maxlen and (left := recent[0] + 60 - time.monotonic()) > 0:
            return math.ceil(left)
        if len(uploads := self._server.uploads) < MAX_AT_ONCE:
            return 0
        quietest = min(uploads, key=lambda upload: upload._heard_at)
        if time.monotonic() - quietest._heard_at < STALL_SECONDS:
            return STALL_SECONDS
        quietest.on_finish()
        quietest.detach().close()
        return 0

    def _refuse(self, status: int, reason: str) -> None:
        self.set_status(status)
        self._reply({"error": reason} if "json" in self.request.headers.get("Accept", "") else reason)

    def _reply(self, answer: dict[str, Any] | str) -> None:
        if isinstance(answer, str):
            self.set_header("Content-Type", "text/plain; charset=utf-8")
        self.finish(answer)
