"""One profile's dealings with its server. Every request gives its result or a `Trouble`."""

from __future__ import annotations

import json
import os
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, replace
from http import HTTPStatus
from pathlib import Path
from typing import TypeAlias

from numerola.services.accounts import replies
from numerola.services.accounts.login import TOKEN, Login, read_login, write_login
from numerola.services.accounts.replies import Board, Details, Errand, Offer
from numerola.services.accounts.trouble import Trouble

_UNREADABLE = Trouble("unreadable")
_NOT_HEARD = ("unreachable", "untrusted", "moved", "rate_limited", "outdated")
_THIS_RUN = os.urandom(8).hex()
"""Tells this game's wrong passwords from those of classmates at the same address. Never stored."""


@dataclass(frozen=True)
class Request:
    method: str
    url: str
    headers: Mapping[str, str]
    body: bytes = b""


Transport: TypeAlias = Callable[[Request], Awaitable[tuple[int, bytes] | Trouble]]
"""Gives the status and the body. It follows no redirect, and bounds the size and the time."""


class Client:
    def __init__(self, transport: Transport, folder: Path | None, tell: Callable[[], None]) -> None:
        """Keep the login in `folder`, and call `tell` when it or the details change."""
        self._transport, self._folder, self._tell = transport, folder, tell
        self._closed = False
        self.login = read_login(folder)
        self.offer: Offer | None = None
        self.details: Details | None = None
        """The account as the server last told it in this run."""

    def close(self) -> None:
        """The profile is left: whatever is still on its way is dropped."""
        self._closed = True

    def remember(self, login: Login) -> None:
        if login != self.login and not self._closed:
            self.login = login
            self.details = self.details if login.token else None
            if self._folder:
                write_login(self._folder, login)
            self._tell()

    async def connect(self, server: str) -> Trouble | None:
        """Choose a server, if it answers. A login never follows to another."""
        reply = await self._json("GET", "server", login=Login(server))
        if isinstance(reply, Trouble) and reply.code in _NOT_HEARD:
            return reply
        if not (offer := replies.read_offer(reply)):
            return Trouble("not_numerola")
        self.offer = offer
        if server != self.login.server:
            self.remember(Login(server))
        return None

    def forget_server(self) -> None:
        self.offer = None
        self.remember(Login())

    async def sign_up(self, name: str, password: str) -> Trouble | None:
        return self._admit(await self._json("POST", "signup", {"name": name, "password": password}))

    async def log_in(self, name: str, password: str) -> Trouble | None:
        if not (name and password):
            return Trouble("incomplete")
        return self._admit(await self._json("POST", "login", {"name": name, "password": password}))

    async def log_out(self) -> None:
        """The login is forgotten at once, whether or not the server can be told."""
        login = self.login
        self.remember(Login(login.server))
        await self._json("POST", "logout", {}, login)

    async def start_google(self) -> Errand | Trouble:
        reply = await self._json("POST", "google", {})
        return reply if isinstance(reply, Trouble) else replies.read_errand(reply) or _UNREADABLE

    async def collect_google(self, errand: Errand, code: str, name: str = "") -> Trouble | None:
        """Give the code that the browser showed. A new player's trouble is "name_needed"."""
        body = {"secret": errand.secret, "code": code, "name": name}
        return self._admit(await self._json("POST", "google/collect", body))

    async def reset_password(self, email: str) -> Trouble | None:
        reply = await self._json("POST", "password-reset", {"email": email})
        return reply if isinstance(reply, Trouble) else None

    async def delete_account(self, password: str) -> Trouble | None:
        reply = await self._json("DELETE", "account", {"password": password})
        if isinstance(reply, Trouble):
            return reply
        self.remember(Login(self.login.server))
        return None

    async def refresh(self) -> Trouble | None:
        return await self._change("GET", "account")

    async def send_badges(self, challenges: Mapping[str, object]) -> Trouble | None:
        badges = [{"chest": chest, "challenge": it} for chest, it in challenges.items()]
        return await self._change("POST", "badges", {"badges": badges})

    async def set_look(self, look: str) -> Trouble | None:
        return await self._change("PATCH", "account", {"class": look})

    async def set_hidden(self, hidden: bool) -> Trouble | None:
        return await self._change("PATCH", "account", {"hidden": hidden})

    async def set_email(self, email: str, password: str) -> Trouble | None:
        return await self._change("PUT", "email", {"email": email, "password": password})

    async def remove_email(self) -> Trouble | None:
        return await self._change("DELETE", "email")

    async def set_photo(self, jpeg: bytes) -> Trouble | None:
        return await self._change("PUT", "photo", jpeg)

    async def remove_photo(self) -> Trouble | None:
        return await self._change("DELETE", "photo")

    async def top(self) -> Board | Trouble:
        reply = await self._json("GET", "leaderboard")
        return reply if isinstance(reply, Trouble) else replies.read_board(reply) or _UNREADABLE

    async def photo(self, key: str) -> bytes | None:
        if not replies.PHOTO_KEY.fullmatch(key):
            return None
        match await self._exchange("GET", f"photos/{key}", None, Login(self.login.server)):
            case HTTPStatus.OK, bytes(picture):
                return picture
        return None

    def _admit(self, reply: object) -> Trouble | None:
        match reply:
            case Trouble():
                return reply
            case {"token": str(token), "account": account} if TOKEN.fullmatch(token):
                if details := replies.read_details(account):
                    self.details = details
                    self.remember(Login(self.login.server, details.name, token))
                    return None
        return _UNREADABLE

    async def _change(self, method: str, route: str, body: object = None) -> Trouble | None:
        """Make a request whose answer is the account."""
        reply = await self._json(method, route, body)
        if isinstance(reply, Trouble):
            return reply
        if not (details := replies.read_details(reply)):
            return _UNREADABLE
        self.details = details
        self.remember(replace(self.login, name=details.name))
        self._tell()
        return None

    async def _json(
        self, method: str, route: str, body: object = None, login: Login | None = None
    ) -> object:
        answer = await self._exchange(method, route, body, login or self.login)
        if isinstance(answer, Trouble):
            return answer
        status, content = answer
        try:
            reply = json.loads(content)
        except (ValueError, RecursionError):
            reply = _UNREADABLE
        if HTTPStatus.OK <= status < HTTPStatus.MULTIPLE_CHOICES:
            return reply
        if HTTPStatus.MULTIPLE_CHOICES <= status < HTTPStatus.BAD_REQUEST:
            return Trouble("moved")
        match reply:
            case {"error": str(code)}:
                if code == "not_logged_in" and login is None:
                    self.remember(Login(self.login.server))
                return Trouble(code)
        return Trouble("unreachable" if status >= HTTPStatus.BAD_GATEWAY else "failed")

    async def _exchange(
        self, method: str, route: str, body: object, login: Login
    ) -> tuple[int, bytes] | Trouble:
        if not login.server or self._closed:
            return Trouble("no_server")
        headers = {"X-Session-Token": login.token} if login.token else {}
        headers["X-Game-Run"] = _THIS_RUN
        if isinstance(body, bytes):
            headers["Content-Type"], content = "image/jpeg", body
        else:
            headers["Content-Type"] = "application/json"
            content = b"" if body is None else json.dumps(body).encode()
        before = self.login.server, self.login.token
        url = f"{login.server}/api/{route}"
        answer = await self._transport(Request(method, url, headers, content))
        if self._closed or before != (self.login.server, self.login.token):
            return Trouble("outdated")
        return answer
