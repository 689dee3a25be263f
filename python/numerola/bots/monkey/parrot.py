"""Stands in for a local AI server, and answers well and badly by turns."""

from __future__ import annotations

import json
from contextlib import suppress
from http.server import BaseHTTPRequestHandler
from itertools import cycle
from socketserver import TCPServer
from threading import Thread

from numerola.services.rooms.routes import LOOPBACK

_GOOD = {
    "data": [{"id": "small"}, {"id": "a-very-long-name-" * 9}],
    "choices": [{"message": {"content": "Hoo! What do you know already?"}}],
}
_REPLIES = cycle(
    [*[(200, json.dumps(_GOOD))] * 4, (500, ""), (200, "<html>"), (200, '{"data": null}')]
)


def start_parrot() -> str:
    """Listen on loopback until the process ends, and give the address."""
    server = TCPServer((LOOPBACK, 0), _Handler)  # `HTTPServer` would look its own name up.
    Thread(target=server.serve_forever, name="parrot", daemon=True).start()
    return f"{LOOPBACK}:{server.server_address[1]}"


class _Handler(BaseHTTPRequestHandler):
    def handle(self) -> None:
        with suppress(ConnectionError):  # The game hangs up when a test is cancelled.
            super().handle()

    def do_GET(self) -> None:
        self.rfile.read(int(self.headers.get("Content-Length", 0)))
        status, body = next(_REPLIES)
        self.send_response_only(status)
        self.end_headers()
        self.wfile.write(body.encode())

    def do_POST(self) -> None:
        self.do_GET()
