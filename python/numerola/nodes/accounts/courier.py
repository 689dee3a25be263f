"""Carries a request by the engine's HTTP, which has TLS and certificates in every build."""

from __future__ import annotations

import sys
from time import monotonic

from godot import Error, HTTPClient, HTTPRequest, Node, is_instance_valid
from numerola.services.accounts.client import Request
from numerola.services.accounts.trouble import Trouble

_SECONDS = 15
_MOST_BYTES = 2**20
_TROUBLES = {
    HTTPRequest.RESULT_TLS_HANDSHAKE_ERROR: "untrusted",
    HTTPRequest.RESULT_REDIRECT_LIMIT_REACHED: "moved",
    HTTPRequest.RESULT_BODY_SIZE_LIMIT_EXCEEDED: "unreadable",
}


async def carry(parent: Node, request: Request, language: str) -> tuple[int, bytes] | Trouble:
    sys.audit("numerola.connect", request.url)  # Python's own events miss the engine's sockets.
    http = HTTPRequest()
    http.max_redirects, http.body_size_limit, http.accept_gzip = 0, _MOST_BYTES, False
    parent.add_child(http)
    answers: list[tuple[int, bytes] | Trouble] = []

    def hear(result: int, status: int, _headers: list[str], body: bytes) -> None:
        if result == HTTPRequest.RESULT_SUCCESS:
            answers.append((status, body))
        else:
            answers.append(Trouble(_TROUBLES.get(HTTPRequest.Result(result), "unreachable")))

    http.request_completed.connect(hear)
    headers = {**request.headers, "Accept-Language": language}
    lines = [f"{name}: {value}" for name, value in headers.items()]
    method = HTTPClient.Method[f"METHOD_{request.method}"]
    # The node's own time-out counts the game's time, which need not be the network's.
    deadline = monotonic() + _SECONDS
    try:
        if http.request_raw(request.url, lines, method, request.body) == Error.OK:
            while not answers and monotonic() < deadline:
                await parent.get_tree().process_frame
    finally:
        if is_instance_valid(http):
            http.queue_free()
    return answers[0] if answers else Trouble("unreachable")
