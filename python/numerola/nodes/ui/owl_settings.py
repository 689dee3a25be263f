"""An adult's window: the AI that Owl talks through, and whether it is connected."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import replace

from godot import OS, Button, Control, Error, LineEdit, OptionButton, exposed, onready
from numerola.nodes.app.session import Session
from numerola.nodes.resources import add_scene
from numerola.nodes.ui.grown_ups_gate import is_grown_up
from numerola.nodes.ui.message_label import MessageLabel
from numerola.nodes.ui.modal import Modal
from numerola.rules.text import Message, msg
from numerola.rules.tutor.prompt import DEFAULT_RULES
from numerola.services.settings import OWL_PROVIDERS
from numerola.services.tutor import Connection, check_connection
from numerola.services.tutor.consulting import OFF
from numerola.services.tutor.programs import PROGRAMS
from numerola.services.tutor.rules_file import ensure_rules_file
from numerola.services.tutor.server import USUAL_ADDRESSES

_TITLES = {"off": msg("No AI"), "server": msg("Local server")}
_SENT_OUT = msg(
    "The question on the screen and its hints go to the AI's maker, under your account. "
    "The player's name is never sent. An AI can be wrong."
)
_SENT_TO_SERVER = msg(
    "The question on the screen and its hints go to your server. "
    "The player's name is never sent. An AI can be wrong."
)
_NOTHING_SENT = msg("Nothing is sent anywhere. With an AI, Owl can explain in its own words.")


async def open_owl_settings(screen: Control) -> None:
    if await is_grown_up(screen):
        window = add_scene(screen, "ui/owl_settings", OwlSettings)
        await window.open()
        window.queue_free()


@exposed
class OwlSettings(Modal):
    session = onready(Session, "/root/Session")
    provider = onready(OptionButton, "%Provider")
    address_row = onready(Control, "%AddressRow")
    address = onready(LineEdit, "%Address")
    model_row = onready(Control, "%ModelRow")
    model = onready(LineEdit, "%Model")
    suggest_model = onready(Button, "%SuggestModel")
    privacy = onready(MessageLabel, "%Privacy")
    status = onready(MessageLabel, "%Status")
    test = onready(Button, "%Test")

    def __init__(self) -> None:
        self.opener: Callable[[str], Error] = OS.shell_open
        self._check: Future[Connection] | None = None
        self._models: tuple[str, ...] = ()

    async def open(self) -> None:
        settings = self.session.settings
        for name in OWL_PROVIDERS:
            program = PROGRAMS.get(name)
            self.provider.add_item(program.title if program else self.session.text(_TITLES[name]))
        self.provider.select(OWL_PROVIDERS.index(settings.owl_provider))
        self.address.text, self.model.text = settings.owl_address, settings.owl_model
        self._show_provider()
        self._on_test_pressed()
        await self.run(self.provider)

    def _process(self, _delta: float) -> None:
        if self._check and self._check.done():
            connection, self._check = self._check.result(), None
            self._offer_models(connection.models or self._models)
            if self.session.settings.owl_provider == "off":
                self._report(OFF)
            elif connection.fault:
                self._report(msg("Not connected. {reason}", reason=connection.fault), "InkWrong")
            else:
                self._report(msg("Connected. Owl now talks through the AI."), "InkRight")

    def _exit_tree(self) -> None:
        self._stop_check()

    def _on_provider_selected(self, _index: int) -> None:
        self.model.text = ""
        self._on_changed()
        self._show_provider()

    def _on_suggest_address_pressed(self) -> None:
        self._suggest(self.address, USUAL_ADDRESSES)

    def _on_suggest_model_pressed(self) -> None:
        self._suggest(self.model, ("", *self._models))

    def _on_changed(self, _typed: str = "") -> None:
        self._stop_check()
        provider = OWL_PROVIDERS[self.provider.selected]
        self.session.change_settings(
            replace(
                self.session.settings,
                owl_provider=provider,
                owl_model=self.model.text.strip(),
                owl_address=self.address.text.strip(),
            )
        )
        self._report(OFF if provider == "off" else msg("The connection is not tested yet."))

    def _on_test_pressed(self, _typed: str = "") -> None:
        self._stop_check()
        self._report(msg("Testing the connection…"))
        self._check = check_connection(self.session.settings)

    def _on_rules_pressed(self) -> None:
        self._stop_check()
        self._report(self._open_rules())

    def _open_rules(self) -> Message:
        default = "\n".join(map(self.session.text, DEFAULT_RULES))
        try:
            path = ensure_rules_file(self.session.data_dir, default)
        except OSError:
            return msg("The rules cannot be saved in {folder}", folder=str(self.session.data_dir))
        if self.opener(path.absolute().as_uri()) != Error.OK:
            return msg("Open this file in a text editor: {path}", path=str(path))
        return msg("Owl follows the rules in this file: {path}", path=str(path))

    def _report(self, status: Message, style: str = "Ink") -> None:
        self.status.theme_type_variation = style
        self.status.say(status)

    def _show_provider(self) -> None:
        provider = self.session.settings.owl_provider
        program = PROGRAMS.get(provider)
        self.address_row.visible = provider == "server"
        self.model_row.visible = self.test.visible = provider != "off"
        self._offer_models(program.models if program else ())
        without_program = _SENT_TO_SERVER if provider == "server" else _NOTHING_SENT
        self.privacy.say(_SENT_OUT if program else without_program)

    def _offer_models(self, models: tuple[str, ...]) -> None:
        self._models = models
        self.suggest_model.visible = bool(models)

    def _suggest(self, field: LineEdit, choices: Sequence[str]) -> None:
        following = choices.index(field.text) + 1 if field.text in choices else 0
        field.text = choices[following % len(choices)]
        self._on_changed()

    def _stop_check(self) -> None:
        if self._check:
            self._check.cancel()
        self._check = None
