"""Chooses a server, logs in and out, and looks after an account. It shows one page at a time."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from godot import (
    OS,
    Button,
    Color,
    Control,
    Error,
    Label,
    LineEdit,
    TextureRect,
    exposed,
    onready,
    spawn,
)
from numerola.nodes.accounts.window import ServerWindow
from numerola.nodes.pad.usher import how_to_write
from numerola.nodes.resources import children_of, fill, picture
from numerola.nodes.ui.message_label import MessageLabel
from numerola.rules.devlandia.state import CHESTS
from numerola.rules.text import Message, msg
from numerola.services.accounts.address import is_exposed, read_address
from numerola.services.accounts.login import neighbours_server
from numerola.services.accounts.replies import Details, Errand
from numerola.services.accounts.trouble import Trouble

_UNEARNED = Color(0, 0, 0, 0.4)
_EXPOSED = msg(
    "This connection is not encrypted: others on the network could read your password. "
    "Use one that you use nowhere else."
)


@exposed
class AccountWindow(ServerWindow):
    pages = onready(Control, "%Pages")
    where = onready(Label, "%Where")
    warning = onready(MessageLabel, "%Warning")
    address = onready(LineEdit, "%Address")
    name_field = onready(LineEdit, "%Name")
    password = onready(LineEdit, "%Password")
    google_code = onready(LineEdit, "%GoogleCode")
    google_name = onready(LineEdit, "%GoogleName")
    reset_email = onready(LineEdit, "%ResetEmail")
    email = onready(LineEdit, "%Email")
    email_password = onready(LineEdit, "%EmailPassword")
    last_password = onready(LineEdit, "%LastPassword")
    who = onready(Label, "%Who")
    badges = onready(Control, "%Badges")
    standing = onready(MessageLabel, "%Standing")

    def __init__(self) -> None:
        super().__init__()
        self.page = ""
        self.opener: Callable[[str], Error] = OS.shell_open
        self._errand: Errand | None = None

    def _ready(self) -> None:
        self.hide()
        self.account.changed.connect(self._on_account_changed)

    async def open(self) -> None:
        self.turn_to(self._first_page)
        spawn(self._greet_server())
        await self.run(self._first_control)
        self.turn_to("")

    def cancel(self) -> None:
        if self.page == self._first_page:
            super().cancel()
        else:
            self.sound.play("back")
            self.turn_to(self._first_page)

    def button(self, name: str) -> Button:
        button = self.get_node(f"%{name}")
        assert isinstance(button, Button)
        return button

    def turn_to(self, page: str, news: Message | None = None) -> None:
        self.page = page
        self._errand = self._errand if page in ("Browser", "Naming") else None
        self.password.text = self.email_password.text = self.last_password.text = ""
        self.email.text = self.reset_email.text = ""
        if page != "Naming":
            self.google_code.text = ""
        if page == "Server":
            suggested = neighbours_server(self.session.profile_folder)
            self.address.text = self.account.server or suggested or ""
        for each in children_of(self.pages, Control):
            each.visible = each.name == f"{page}Page"
        self._show_account()
        writing = isinstance(self._first_control, LineEdit)
        self.tell(news or (how_to_write(self) if writing else None))
        if page and self.visible:
            self._first_control.grab_focus()

    @property
    def _first_page(self) -> str:
        return "Home" if self.account.token else "Login" if self.account.server else "Server"

    @property
    def _first_control(self) -> Control:
        fields = {
            "Server": self.address,
            "Login": self.name_field,
            "Browser": self.google_code,
            "Naming": self.google_name,
            "Reset": self.reset_email,
            "Email": self.email,
        }
        return fields.get(self.page) or self.button("Back")

    def _show_account(self, _typed: str = "") -> None:
        client, choosing = self.account.client, self.page == "Server"
        offer, details = client.offer, client.details
        server = read_address(self.address.text) if choosing else self.account.server
        asks_secrets = self.page in ("Server", "Login", "Email", "Delete")
        self.warning.say(_EXPOSED if asks_secrets and server and is_exposed(server) else None)
        self.where.text, self.who.text = server or "", self.account.player_name or ""
        self.standing.say(*self._standing(details) if details else ())
        self._show_badges(details)
        has_password = self.last_password.visible = details is None or details.has_password
        has_email = bool(details and (details.email or details.unconfirmed_email))
        shown = {
            "Google": bool(offer and offer.google),
            "AddEmail": bool(offer and offer.mail) and has_password and not has_email,
            "RemoveEmail": has_email,
            "ChangeServer": self.page == "Login",
            "Forget": self.account.server is not None,
        }
        for name, visible in shown.items():
            self.button(name).visible = visible

    def _show_badges(self, details: Details | None) -> None:
        icons = fill(self.badges, "accounts/badge", TextureRect, len(CHESTS) if details else 0)
        for icon, chest in zip(icons, CHESTS, strict=False):
            icon.texture = picture("devlandia_cast/badges", chest)
            icon.modulate = Color.WHITE if details and chest in details.badges else _UNEARNED

    def _standing(self, details: Details) -> list[Message]:
        kept = len(details.badges)
        lines = [msg("Badges in your account: {won}/{all}", won=kept, all=len(CHESTS))]
        if details.email:
            lines.append(msg("Email: {address}", address=details.email))
        if address := details.unconfirmed_email:
            lines.append(msg("Open the link that was sent to {address}", address=address))
        return lines

    async def _greet_server(self) -> None:
        if server := self.account.server:
            trouble = await self.account.client.connect(server)
            self._show_account()
            if trouble and trouble.code != "outdated" and not self.busy:
                self.tell(trouble.message)
            self.account.sync()

    def _on_account_changed(self) -> None:
        if self.page in ("Home", "Email", "Delete") and not self.account.token:
            self.turn_to(self._first_page, Trouble("not_logged_in").message)
        elif self.page:
            self._show_account()

    def _go_on(self, news: Message | None = None) -> None:
        """A request was done, perhaps after the window was closed."""
        self.account.sync()
        if self.page:
            self.turn_to(self._first_page, news)

    def _on_page_wanted(self, page: str) -> None:
        offer = self.account.client.offer
        if page == "Reset" and offer and not offer.mail:
            self.complain(Trouble("mail_off"))
        elif not self.busy:
            self.turn_to(page)

    async def _on_connect_pressed(self, _typed: str = "") -> None:
        if not (server := read_address(self.address.text)):
            self.complain(Trouble("bad_address"))
        elif await self.attempt(partial(self.account.client.connect, server)):
            self._go_on()

    def _on_forget_pressed(self) -> None:
        self.account.client.forget_server()
        self._go_on()

    def _on_name_submitted(self, _typed: str) -> None:
        self.password.grab_focus()

    async def _on_log_in_pressed(self, _typed: str = "") -> None:
        name, password = self.name_field.text.strip(), self.password.text
        if await self.attempt(partial(self.account.client.log_in, name, password)):
            self._go_on(msg("Welcome back!"))

    async def _on_sign_up_pressed(self) -> None:
        name, password = self.name_field.text.strip(), self.password.text
        if await self.attempt(partial(self.account.client.sign_up, name, password)):
            self._go_on(msg("Your account is ready. Remember your password!"))

    async def _on_google_pressed(self) -> None:
        if await self.attempt(self._open_browser) and self._errand:
            self.turn_to("Browser")

    async def _open_browser(self) -> Trouble | None:
        errand = await self.account.client.start_google()
        if isinstance(errand, Trouble):
            return errand
        if self.page == "Login":
            if self.opener(errand.url) != Error.OK:
                return Trouble("no_browser")
            self._errand = errand
        return None

    async def _on_code_given(self, _typed: str = "") -> None:
        if await self.attempt(self._collect) and self.account.token:
            self._go_on(msg("Welcome back!"))

    async def _on_name_chosen(self, _typed: str = "") -> None:
        if not (name := self.google_name.text.strip()):
            self.complain(Trouble("name_invalid"))
        elif await self.attempt(partial(self._collect, name)):
            self._go_on(msg("Your account is ready."))

    async def _collect(self, name: str = "") -> Trouble | None:
        errand = self._errand
        assert errand
        trouble = await self.account.client.collect_google(errand, self.google_code.text, name)
        if trouble and self._errand is errand:
            if trouble.code == "name_needed":
                self.turn_to("Naming")
                return None
            if trouble.code in ("google_expired", "google_failed"):
                self.turn_to("Login")
        return trouble

    async def _on_reset_pressed(self, _typed: str = "") -> None:
        address = self.reset_email.text.strip()
        if await self.attempt(partial(self.account.client.reset_password, address)):
            self._go_on(msg("If an account has that address, a link is on its way."))

    def _on_email_submitted(self, _typed: str) -> None:
        self.email_password.grab_focus()

    async def _on_email_given(self, _typed: str = "") -> None:
        address, password = self.email.text.strip(), self.email_password.text
        if await self.attempt(partial(self.account.client.set_email, address, password)):
            self._go_on()

    async def _on_remove_email_pressed(self) -> None:
        if await self.attempt(self.account.client.remove_email):
            self._go_on(msg("Your email address is removed."))

    def _on_log_out_pressed(self) -> None:
        spawn(self.account.client.log_out(), owner=self.account)
        self._go_on(msg("You are a guest now. Your badges stay on this device too."))

    async def _on_delete_pressed(self) -> None:
        if await self.attempt(partial(self.account.client.delete_account, self.last_password.text)):
            self._go_on(msg("The account is deleted. Your game on this device stays."))
