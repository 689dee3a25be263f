"""A local OpenAI-compatible server. `http.client` follows no redirect and knows no proxy.

The routes follow Ollama's `openai.md` and llama.cpp's `tools/server/README.md`.
"""

from __future__ import annotations

import json
import socket
from contextlib import closing, suppress
from dataclasses import dataclass
from http import HTTPStatus
from ipaddress import ip_address, ip_network
from threading import Event, Thread
from urllib.parse import quote, urlsplit

from numerola.rules.text import msg
from numerola.rules.tutor.prompt import Prompt
from numerola.services.tutor.limits import (
    MOST_BYTES,
    POLL_SECONDS,
    TOO_LONG,
    UNREADABLE,
    Deadline,
    ProviderError,
)

USUAL_ADDRESSES = ("localhost:11434", "localhost:8080")
"""Where Ollama and llama.cpp listen unless told otherwise. They are only ever suggested."""

_LOCAL = ("127.0.0.0/8", "::1/128", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16")
_SECONDS_TO_CONNECT = 5


@dataclass(frozen=True)
class Server:
    host: str
    port: int
    path: str

    @staticmethod
    def at(address: str) -> Server:
        """Read an address on this device or a private network. Raises `ProviderError`."""
        address = address.strip()
        with suppress(ValueError):
            url = urlsplit(address if "://" in address else f"http://{address}")
            host = ip_address("127.0.0.1" if url.hostname == "localhost" else url.hostname or "")
            is_local = any(host in ip_network(network) for network in _LOCAL)
            if is_local and url.scheme == "http" and url.username is None:
                path = url.path.rstrip("/").removesuffix("/chat/completions")
                return Server(str(host), url.port or 80, quote(path) or "/v1")
        raise ProviderError(
            msg(
                "Give an address on this device or your own network, such as {example}.",
                example=USUAL_ADDRESSES[0],
            )
        )

    def models(self, deadline: Deadline) -> tuple[str, ...]:
        match self._exchange("models", None, deadline):
            case {"data": list(entries)}:
                names = (entry.get("id") for entry in entries if isinstance(entry, dict))
                return tuple(name for name in names if isinstance(name, str))
            case {"data": None}:
                return ()
        raise ProviderError(UNREADABLE)

    def ask(self, prompt: Prompt, model: str, deadline: Deadline) -> str:
        """Ask `model`, or else the first that the server lists."""
        model = model or next(iter(self.models(deadline)), "")
        if not model:
            raise ProviderError(msg("The server has no models."))
        messages = [
            {"role": "system", "content": prompt.rules},
            {"role": "user", "content": prompt.request},
        ]
        body = json.dumps({"model": model, "messages": messages, "stream": False}).encode()
        match self._exchange("chat/completions", body, deadline):
            case {"choices": [{"message": {"content": str(reply)}}, *_]}:
                return reply
        raise ProviderError(UNREADABLE)

    def _exchange(self, route: str, body: bytes | None, deadline: Deadline) -> object:
        from http.client import HTTPException  # Late, for it brings 5 MB of TLS with it.

        deadline.check()
        try:
            status, content = self._request(f"{self.path}/{route}", body, deadline)
        except (OSError, HTTPException):
            deadline.check()
            raise ProviderError(msg("No server answers at that address.")) from None
        deadline.check()
        if status != HTTPStatus.OK:
            reason = msg("The server replied with error {code}. Check the model.", code=status)
            raise ProviderError(reason)
        if len(content) > MOST_BYTES:
            raise ProviderError(TOO_LONG)
        try:
            return json.loads(content)
        except (ValueError, RecursionError):
            raise ProviderError(UNREADABLE) from None

    def _request(self, path: str, body: bytes | None, deadline: Deadline) -> tuple[int, bytes]:
        from http.client import HTTPConnection

        with closing(HTTPConnection(self.host, self.port, _SECONDS_TO_CONNECT)) as connection:
            connection.connect()
            connection.sock.settimeout(None)
            done = Event()
            Thread(target=_hang_up, args=(connection.sock, deadline, done), daemon=True).start()
            try:
                headers = {"Content-Type": "application/json"}
                connection.request("POST" if body else "GET", path, body, headers)
                with connection.getresponse() as response:
                    return response.status, response.read(MOST_BYTES + 1)
            finally:
                done.set()


def _hang_up(line: socket.socket, deadline: Deadline, done: Event) -> None:
    """End an exchange at the deadline. A socket's own timeout starts again with every byte."""
    while not done.wait(POLL_SECONDS):
        if not deadline.seconds_left:
            with suppress(OSError):
                line.shutdown(socket.SHUT_RDWR)
            return
